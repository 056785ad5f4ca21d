//! What the player has chosen. `docs/playing.md` lists the file's keys.

use audio::Volumes;
use input::Bindings;
use serde::{Deserialize, Serialize};
use video::{ColorFilter, Scaling};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Without one, the system's.
    pub language: Option<String>,
    pub scaling: Scaling,
    pub full_screen: bool,
    /// These four are percentages.
    pub master_volume: u32,
    pub music_volume: u32,
    pub effects_volume: u32,
    pub game_speed: u32,
    #[serde(alias = "colour_filter")]
    pub color_filter: ColorFilter,
    pub reduce_flashing: bool,
    /// The address to host on. Without one, every interface at the usual port.
    pub listen: Option<String>,
    /// Of the last game that was joined.
    pub last_address: Option<String>,
    /// In ticks. Without one, it follows the ping.
    pub input_delay: Option<u32>,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            scaling: Scaling::default(),
            full_screen: false,
            master_volume: 100,
            music_volume: 100,
            effects_volume: 100,
            game_speed: 100,
            color_filter: ColorFilter::default(),
            reduce_flashing: false,
            listen: None,
            last_address: None,
            input_delay: None,
            controls: Bindings::default(),
        }
    }
}

impl Settings {
    pub const SLOWEST: u32 = 50;

    /// Squared, so that equal steps sound about equal.
    pub fn volumes(&self) -> Volumes {
        let gain = |own: u32| (self.master_volume.min(100) as f32 * own.min(100) as f32 / 1e4).powi(2);
        Volumes { music: gain(self.music_volume), effects: gain(self.effects_volume) }
    }

    pub fn speed(&self) -> f32 {
        self.game_speed.clamp(Self::SLOWEST, 100) as f32 / 100.0
    }
}

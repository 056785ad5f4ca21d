//! `audio`, and sounds.

use std::sync::Arc;

use crate::binding::{Library, Result, Ticks};
use crate::objects::{Handle, Object};
use crate::{Console, MUSIC_SLOT, Voice, library, options, record};

pub const LIBRARY: Library = library! {
    /// 64 voices and one tune. When every voice is busy, a new sound takes the oldest one's, sparing loops.
    audio {
        /// Starts a sound, and gives its voice's number.
        play(sound, options);
        /// Plays a tune in a loop, in place of the last one. `fade` cross-fades between them. The tune that is
        /// playing already carries on, with the new options. Gives its voice's number.
        music(sound, options);
        /// Changes the options that are given, over `fade` ticks.
        adjust(voice, options);
        /// Ends a voice, fading it over `fade` ticks.
        stop(voice, fade);
        /// Ends the tune, fading it over `fade` ticks.
        stop_music(fade);
        /// Whether a voice is still sounding. This is worked out from ticks, so it is the same on every run.
        playing(voice);
    }
};

pub const SOUND_METHODS: Library = library! {
    /// From `assets.sound`.
    Sound {}
};

#[derive(Clone)]
pub struct Sound {
    pub sound: Arc<cart::sound::Sound>,
    pub file: cart::FileId,
}

record! {
    /// A sound's fields.
    pub struct SoundFields {
        /// Its length at its own pitch.
        seconds: f64,
    }
}

impl Object for Sound {
    type Fields = SoundFields;

    fn fields(&self) -> SoundFields {
        SoundFields { seconds: self.sound.seconds() }
    }
}

options! {
    /// How a sound is played.
    struct SoundOptions {
        /// From 0 to 4. At 1, the default, the sound keeps its own loudness in each ear.
        volume: f64,
        /// From -1 (left) to 1 (right).
        pan: f64,
        /// The speed, from 1/16 to 16. 2 is an octave up.
        pitch: f64,
        /// Whether it repeats. By default music does and effects do not.
        r#loop: bool,
        /// How many ticks it takes to fade in, or to reach these settings.
        fade: Ticks,
    }
}

impl SoundOptions {
    fn fade_ticks(&self) -> u32 {
        self.fade.unwrap_or_default().0
    }

    fn apply(&self, voice: &mut Voice) {
        let set = |setting: &mut f32, wanted: Option<f64>, least: f64, most: f64| {
            if let Some(wanted) = wanted.filter(|wanted| !wanted.is_nan()) {
                *setting = wanted.clamp(least, most) as f32;
            }
        };
        set(&mut voice.volume, self.volume, 0.0, 4.0);
        set(&mut voice.pan, self.pan, -1.0, 1.0);
        set(&mut voice.pitch, self.pitch, 1.0 / 16.0, 16.0);
        voice.looped = self.r#loop.unwrap_or(voice.looped);
    }
}

fn start(console: &mut Console, slot: usize, sound: Handle<Sound>, options: &SoundOptions) -> f64 {
    let (Sound { sound, file }, id) = (console.state.objects.get(sound).clone(), console.state.voices.next_id());
    let mut voice = Voice { file: Some(file), looped: slot == MUSIC_SLOT, ..Voice::new(id, sound) };
    options.apply(&mut voice);
    *console.state.voices.change(slot, options.fade_ticks()) = Some(voice);
    id as f64
}

fn play(console: &mut Console, sound: Handle<Sound>, options: Option<SoundOptions>) -> Result<f64> {
    let slot = console.state.voices.slot_for_effect();
    Ok(start(console, slot, sound, &options.unwrap_or_default()))
}

fn music(console: &mut Console, sound: Handle<Sound>, options: Option<SoundOptions>) -> Result<f64> {
    let wanted = console.state.objects.get(sound).file;
    match (
        console.state.voices.get(MUSIC_SLOT).filter(|tune| tune.file == Some(wanted)).map(|tune| tune.id as f64),
        options,
    ) {
        (Some(tune), None) => Ok(tune),
        (Some(tune), Some(options)) => adjust(console, tune, options).map(|()| tune),
        (None, options) => Ok(start(console, MUSIC_SLOT, sound, &options.unwrap_or_default())),
    }
}

fn adjust(console: &mut Console, voice: f64, options: SoundOptions) -> Result<()> {
    let voices = &mut console.state.voices;
    if let Some(voice) = voices.find(voice as u64).and_then(|slot| voices.change(slot, options.fade_ticks()).as_mut()) {
        options.apply(voice);
    }
    Ok(())
}

fn stop(console: &mut Console, voice: f64, fade: Option<Ticks>) -> Result<()> {
    if let Some(slot) = console.state.voices.find(voice as u64) {
        *console.state.voices.change(slot, fade.unwrap_or_default().0) = None;
    }
    Ok(())
}

fn stop_music(console: &mut Console, fade: Option<Ticks>) -> Result<()> {
    let tune = console.state.voices.get(MUSIC_SLOT).map_or(0, |tune| tune.id);
    stop(console, tune as f64, fade)
}

fn playing(console: &mut Console, voice: f64) -> Result<bool> {
    Ok(console.state.voices.find(voice as u64).is_some())
}

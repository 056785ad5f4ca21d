//! MOD and XM modules.

use xmrs::prelude::Module;
use xmrsplayer::xmrsplayer::XmrsPlayer;

use super::{Format, Sink, Stream};

const RATE: u32 = 48_000;
/// The player can jump only to a row, with no notes sounding, so it jumps this far short and plays on unheard.
const RUN_UP_SECONDS: f64 = 2.0;

pub struct Tracker {
    module: Module,
    format: Format,
}

impl Tracker {
    pub(crate) fn open(bytes: &[u8]) -> Result<Self, String> {
        let loaded = if bytes.starts_with(b"Extended ") { Module::load_xm(bytes) } else { Module::load_mod(bytes) };
        let module = loaded.map_err(|error| format!("cannot be read as a MOD or XM module: {error}"))?;
        let mut player = XmrsPlayer::new(&module, RATE, 0);
        let in_frames = |seconds: f64| (seconds * f64::from(RATE)).round() as u64;
        let frames = in_frames(player.duration_seconds());
        let restart = module.song_loop_to.filter(|&tick| player.goto_tick(tick)).map(|_| player.position_seconds());
        let loop_start = restart.map(in_frames).filter(|&start| start < frames).unwrap_or(0);
        drop(player);
        Ok(Self { module, format: Format { rate: RATE, channels: 2, frames, loop_start }.checked()? })
    }
}

impl Stream for Tracker {
    fn format(&self) -> Format {
        self.format
    }

    fn decode(&self, start: u64, sink: Sink) -> Result<(), String> {
        let mut player = XmrsPlayer::new(&self.module, RATE, 0);
        let jump = start as f64 / f64::from(RATE) - RUN_UP_SECONDS;
        let landed = if jump > 0.0 && player.seek_seconds(jump) { player.position_seconds() } else { 0.0 };
        let early = start.saturating_sub((landed * f64::from(RATE)) as u64);
        let mut frames = std::iter::from_fn(|| player.sample(true)).skip(early as usize).map(<[i16; 2]>::from);
        let mut block = Vec::new();
        loop {
            block.clear();
            block.extend(frames.by_ref().take(512));
            if block.is_empty() || !sink(block.as_flattened()) {
                return Ok(());
            }
        }
    }
}

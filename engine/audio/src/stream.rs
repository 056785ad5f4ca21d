//! Plays a long sound from a thread that decodes a little ahead.

use std::sync::Arc;
use std::thread::{self, Thread};
use std::time::Duration;

use cart::sound::{Format, Stream};
use synth::Stereo;

use crate::source::resample;

/// In frames.
const AHEAD: usize = 1 << 15;
const WINDOW: usize = 1024;
/// The interpolation reads one frame behind and two ahead, and one more covers rounding.
const MARGIN: usize = 4;

pub struct Feed {
    format: Format,
    frames: rtrb::Consumer<[i16; 2]>,
    decoder: Option<Thread>,
    /// Whether to wait for the decoder. A sound card cannot, and a file must.
    patient: bool,
    /// The frames about `position`. It never grows past its first capacity.
    window: Vec<[i16; 2]>,
    position: f64,
    /// Which frame of the sound comes next from the decoder.
    next: u64,
    /// How many frames of silence follow the sound's end in `window`.
    past_end: usize,
}

/// The decoder always loops, since a script may turn looping on at the last moment.
fn decode(stream: &dyn Stream, mut start: u64, mut frames: rtrb::Producer<[i16; 2]>) {
    let Format { channels, loop_start, .. } = stream.format();
    while !frames.is_abandoned() {
        let mut send = |samples: &[i16]| {
            samples.chunks(channels).all(|frame| {
                while frames.push([frame[0], frame[channels - 1]]).is_err() {
                    if frames.is_abandoned() {
                        return false;
                    }
                    thread::park_timeout(Duration::from_millis(500));
                }
                true
            })
        };
        // Damage partway leaves the rest silent. `check` reports it.
        stream.play(std::mem::replace(&mut start, loop_start), &mut send).ok();
    }
}

impl Feed {
    pub fn new(stream: &Arc<dyn Stream>, seconds: f64, patient: bool) -> Self {
        let (format, stream) = (stream.format(), stream.clone());
        let wanted = (seconds * f64::from(format.rate)).round() as u64;
        let next = wanted
            .checked_sub(format.frames)
            .map_or(wanted, |over| format.loop_start + over % (format.frames - format.loop_start).max(1));
        let (producer, frames) = rtrb::RingBuffer::new(AHEAD);
        let decoder =
            (format.frames > 0).then(|| thread::Builder::new().spawn(move || decode(&*stream, next, producer)));
        let mut window = Vec::with_capacity(WINDOW + MARGIN);
        window.push([0; 2]);
        let decoder = decoder.and_then(Result::ok).map(|decoder| decoder.thread().clone());
        Self { format, frames, decoder, patient, window, position: 1.0, next, past_end: 0 }
    }

    /// As [`crate::source::Source::render`].
    pub fn render(&mut self, mut out: &mut [Stereo], rate: f64, looped: bool) -> bool {
        let step = (f64::from(self.format.rate) / rate).min((WINDOW / 2) as f64);
        out.fill([0.0; 2]);
        while !out.is_empty() {
            let count = out.len().min(((WINDOW - MARGIN) as f64 / step) as usize);
            if !self.fill((self.position + step * count as f64) as usize + MARGIN, looped) {
                return self.decoder.is_some() && !self.frames.is_abandoned();
            }
            let (now, later) = out.split_at_mut(count);
            resample(&self.window, &mut self.position, step, false, now);
            let spent = self.position as usize - 1;
            self.window.drain(..spent);
            self.position -= spent as f64;
            out = later;
        }
        self.past_end <= 2 * MARGIN
    }

    /// Says whether the window now has `length` frames.
    fn fill(&mut self, length: usize, looped: bool) -> bool {
        let Some(decoder) = &self.decoder else { return false };
        if self.frames.slots() < AHEAD / 2 {
            decoder.unpark();
        }
        while self.window.len() < length {
            if self.next == self.format.frames && looped {
                self.next = self.format.loop_start;
            }
            if self.next == self.format.frames {
                self.window.push([0; 2]);
                self.past_end += 1;
            } else if let Ok(frame) = self.frames.pop() {
                self.window.push(frame);
                self.next += 1;
            } else if self.patient && !self.frames.is_abandoned() {
                thread::yield_now();
            } else {
                return false;
            }
        }
        true
    }
}

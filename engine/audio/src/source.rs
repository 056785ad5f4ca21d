//! Where a voice's frames come from.

use std::sync::Arc;

use cart::sound::Sound;
use synth::{Player, Samples, Stereo};

use crate::stream::Feed;

const PHASE_BITS: u32 = 10;

pub enum Source {
    /// `position` is in frames.
    Samples {
        samples: Arc<Samples>,
        position: f64,
    },
    Song(Box<Player>),
    Stream(Box<Feed>),
}

impl Source {
    /// Starts `seconds` in. If it is `patient`, it waits for a decoder that is behind.
    pub fn new(sound: &Sound, seconds: f64, looped: bool, patient: bool) -> Self {
        match sound {
            Sound::Samples(samples) => {
                Self::Samples { samples: samples.clone(), position: (seconds * f64::from(samples.rate)).round() }
            }
            Sound::Stream(stream) => Self::Stream(Box::new(Feed::new(stream, seconds, patient))),
            Sound::Song(song) => Self::Song(Box::new(Player::new(song.clone(), seconds, looped))),
        }
    }

    /// Fills `out` with frames that are `1 / rate` seconds of the sound apart, and says whether there is more.
    pub fn render(&mut self, out: &mut [Stereo], rate: f64, looped: bool) -> bool {
        match self {
            Self::Stream(feed) => feed.render(out, rate, looped),
            Self::Song(player) => player.render(out, rate as f32, looped),
            Self::Samples { samples, position } => {
                let step = f64::from(samples.rate) / rate;
                match samples.channels {
                    1 => resample::<1>(samples.data.as_chunks().0, position, step, looped, out),
                    _ => resample::<2>(samples.data.as_chunks().0, position, step, looped, out),
                }
            }
        }
    }
}

pub fn resample<const CHANNELS: usize>(
    frames: &[[i16; CHANNELS]],
    position: &mut f64,
    step: f64,
    looped: bool,
    mut out: &mut [Stereo],
) -> bool {
    const ONE: f64 = (1u64 << 32) as f64;
    let length = frames.len() as f64;
    while !out.is_empty() {
        if *position >= length {
            if !looped || frames.is_empty() {
                out.fill([0.0; 2]);
                return false;
            }
            *position %= length;
        }
        // The frames whose four neighbours are all inside the sound take the quick way.
        let inside = if *position >= 1.0 { (((length - 2.0 - *position) / step) as usize).min(out.len()) } else { 0 };
        let (now, later) = out.split_at_mut(inside.max(1));
        let index = *position as usize;
        if inside == 0 {
            let wrapped = |at: usize| if looped { (at + frames.len() - 1) % frames.len() } else { at.wrapping_sub(1) };
            let near = [0, 1, 2, 3].map(|offset| frames.get(wrapped(index + offset)).copied().unwrap_or([0; CHANNELS]));
            now[0] = interpolate(&near, (position.fract() * ONE) as u32);
        } else if step == 1.0 && position.fract() == 0.0 {
            let level = |sample: i16| f32::from(sample) / Samples::FULL_SCALE;
            now.iter_mut()
                .zip(&frames[index..])
                .for_each(|(out, frame)| *out = [level(frame[0]), level(frame[CHANNELS - 1])]);
        } else {
            let (mut fixed, stride) = ((*position * ONE) as u64, (step * ONE) as u64);
            for out in now.iter_mut() {
                let near = frames[(fixed >> 32) as usize - 1..].first_chunk().unwrap_or(&[[0; CHANNELS]; 4]);
                *out = interpolate(near, fixed as u32);
                fixed += stride;
            }
        }
        *position += step * now.len() as f64;
        out = later;
    }
    true
}

/// The weights of the cubic through four frames, at each step between the middle two.
static WEIGHTS: [[f32; 4]; 1 << PHASE_BITS] = {
    let mut weights = [[0.0; 4]; 1 << PHASE_BITS];
    let mut phase = 0;
    while phase < weights.len() {
        let (t, half) = (phase as f32 / weights.len() as f32, 0.5 / Samples::FULL_SCALE);
        let (square, cube) = (t * t, t * t * t);
        weights[phase] = [
            half * (2.0 * square - cube - t),
            half * (3.0 * cube - 5.0 * square + 2.0),
            half * (4.0 * square - 3.0 * cube + t),
            half * (cube - square),
        ];
        phase += 1;
    }
    weights
};

/// `between` is a fraction of a frame, in 32 bits.
#[inline(always)]
fn interpolate<const CHANNELS: usize>(near: &[[i16; CHANNELS]; 4], between: u32) -> Stereo {
    let weights = &WEIGHTS[(between >> (32 - PHASE_BITS)) as usize];
    let part = |frame: usize, ear: usize| f32::from(near[frame][ear]) * weights[frame];
    let sum = |ear: usize| (part(0, ear) + part(2, ear)) + (part(1, ear) + part(3, ear));
    [sum(0), sum(CHANNELS - 1)]
}

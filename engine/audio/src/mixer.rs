//! Sums the voices. Nothing here allocates or frees, so it can run in the sound card's callback.

use std::sync::Arc;

use cart::sound::Sound;
use machine::{MUSIC_SLOT, Voice};
use synth::{Stereo, balance};

use crate::limiter::Limiter;
use crate::source::Source;

const BLOCK: usize = 256;
/// Any change of level takes at least this long, so that it does not click.
const LEAST_FADE_SECONDS: f32 = 0.006;
/// Every slot of both buses, and as many again fading out.
pub const MOST_VOICES: usize = 4 * (MUSIC_SLOT + 1);

/// The cart's sounds wait while the console's own go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bus {
    Cart,
    Console,
}

/// The player's own levels, as gains.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// A command with everything that it needs already allocated.
pub struct Cue(Order);

enum Order {
    Play(Playing, f32),
    Adjust { slot: usize, gain: Stereo, pitch: f32, looped: bool, fade: f32 },
    Stop(usize, f32),
    PauseCart(bool),
    StopCart,
    Volumes(Volumes),
}

fn gain_of(voice: &Voice) -> Stereo {
    balance(voice.pan).map(|ear| ear * voice.volume)
}

impl Cue {
    /// Fades are in seconds.
    pub(crate) fn play(bus: Bus, slot: usize, voice: &Voice, fade: f32, patient: bool) -> Self {
        let Voice { pitch, looped, position, .. } = *voice;
        let (source, gain) = (Source::new(&voice.sound, position, looped, patient), Ramp::at(gain_of(voice)));
        // A sound has its own beginning. One that is joined partway needs a fade.
        let fade = if position > 0.0 { fade.max(LEAST_FADE_SECONDS) } else { fade };
        let is_music = slot == MUSIC_SLOT;
        Self(Order::Play(
            Playing { bus, slot: Some(slot), is_music, source, gain, pitch: Ramp::at([pitch]), looped },
            fade,
        ))
    }

    pub(crate) fn adjust(slot: usize, voice: &Voice, fade: f32) -> Self {
        Self(Order::Adjust { slot, gain: gain_of(voice), pitch: voice.pitch, looped: voice.looped, fade })
    }

    pub(crate) fn stop(slot: usize, fade: f32) -> Self {
        Self(Order::Stop(slot, fade))
    }

    pub(crate) fn stop_cart() -> Self {
        Self(Order::StopCart)
    }

    /// One of the console's own sounds, which replaces the last in its `slot`.
    pub fn chime(slot: usize, sound: Arc<Sound>) -> Self {
        Self::play(Bus::Console, slot, &Voice::new(0, sound), 0.0, false)
    }

    pub fn pause_cart(paused: bool) -> Self {
        Self(Order::PauseCart(paused))
    }

    pub fn volumes(volumes: Volumes) -> Self {
        Self(Order::Volumes(volumes))
    }
}

#[derive(Clone, Copy)]
struct Ramp<const N: usize> {
    now: [f32; N],
    target: [f32; N],
    seconds_left: f32,
}

impl<const N: usize> Ramp<N> {
    fn at(value: [f32; N]) -> Self {
        Self { now: value, target: value, seconds_left: 0.0 }
    }

    fn aim(&mut self, target: [f32; N], seconds: f32) {
        if target != self.target || seconds > 0.0 {
            (self.target, self.seconds_left) = (target, seconds.max(LEAST_FADE_SECONDS));
        }
    }

    /// Moves on, and gives the values before and after.
    fn advance(&mut self, seconds: f32) -> [[f32; N]; 2] {
        let (before, part) = (self.now, seconds / self.seconds_left);
        self.now = if part < 1.0 {
            std::array::from_fn(|i| before[i] + (self.target[i] - before[i]) * part)
        } else {
            self.target
        };
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        [before, self.now]
    }
}

pub struct Playing {
    bus: Bus,
    /// `None` once it is fading out.
    slot: Option<usize>,
    is_music: bool,
    source: Source,
    gain: Ramp<2>,
    pitch: Ramp<1>,
    looped: bool,
}

impl Playing {
    fn release(&mut self, fade: f32) {
        self.slot = None;
        self.gain.aim([0.0; 2], fade.max(LEAST_FADE_SECONDS));
    }
}

pub struct Mixer {
    voices: Vec<Playing>,
    cart_gain: Ramp<1>,
    /// Effects, then music.
    volumes: Ramp<2>,
    limiter: Limiter,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            voices: Vec::with_capacity(MOST_VOICES),
            cart_gain: Ramp::at([1.0]),
            volumes: Ramp::at([1.0; 2]),
            limiter: Limiter::default(),
        }
    }
}

impl Mixer {
    fn in_slot(&mut self, bus: Bus, slot: Option<usize>) -> Option<&mut Playing> {
        self.voices.iter_mut().find(|voice| (voice.bus, voice.slot) == (bus, slot))
    }

    /// `retire` gets whatever must be freed.
    pub fn apply(&mut self, cue: Cue, mut retire: impl FnMut(Playing)) {
        match cue.0 {
            Order::Play(mut new, fade) => {
                if let Some(old) = self.in_slot(new.bus, new.slot) {
                    old.release(if new.is_music { fade } else { 0.0 });
                }
                if fade > 0.0 {
                    new.gain = Ramp { now: [0.0; 2], seconds_left: fade, ..new.gain };
                }
                if self.voices.len() == MOST_VOICES {
                    let oldest_fading = self.voices.iter().position(|voice| voice.slot.is_none());
                    retire(self.voices.remove(oldest_fading.unwrap_or(0)));
                }
                self.voices.push(new);
            }
            Order::Adjust { slot, gain, pitch, looped, fade } => {
                if let Some(voice) = self.in_slot(Bus::Cart, Some(slot)) {
                    voice.gain.aim(gain, fade);
                    voice.pitch.aim([pitch], fade);
                    voice.looped = looped;
                }
            }
            Order::Stop(slot, fade) => {
                self.in_slot(Bus::Cart, Some(slot)).into_iter().for_each(|voice| voice.release(fade))
            }
            Order::Volumes(Volumes { music, effects }) => self.volumes.aim([effects, music], 0.0),
            Order::PauseCart(paused) => self.cart_gain.aim([f32::from(!paused)], 0.0),
            Order::StopCart => {
                let silent = self.cart_gain.now == [0.0];
                self.voices.extract_if(.., |voice| silent && voice.bus == Bus::Cart).for_each(retire);
                self.voices.iter_mut().filter(|voice| voice.bus == Bus::Cart).for_each(|voice| voice.release(0.0));
                self.cart_gain.aim([1.0], 0.0);
            }
        }
    }

    pub fn render(&mut self, out: &mut [Stereo], rate: u32, mut retire: impl FnMut(Playing)) {
        let mut scratch = [[0.0; 2]; BLOCK];
        for block in out.chunks_mut(BLOCK) {
            block.fill([0.0; 2]);
            let (frames, seconds) = (&mut scratch[..block.len()], block.len() as f32 / rate as f32);
            let cart_gain = self.cart_gain.advance(seconds).map(|[gain]| gain);
            let volumes = self.volumes.advance(seconds);
            let finished = |voice: &mut Playing| {
                let bus_gain = if voice.bus == Bus::Cart { cart_gain } else { [1.0; 2] };
                if bus_gain == [0.0; 2] {
                    return false;
                }
                let [[pitch], _] = voice.pitch.advance(seconds);
                let more = voice.source.render(frames, f64::from(rate) / f64::from(pitch), voice.looped);
                let [from, to] = voice.gain.advance(seconds);
                let [before, after] = [0, 1].map(|end| bus_gain[end] * volumes[end][usize::from(voice.is_music)]);
                add(block, frames, from.map(|ear| ear * before), to.map(|ear| ear * after));
                !more || voice.slot.is_none() && to == [0.0; 2]
            };
            self.voices.extract_if(.., finished).for_each(&mut retire);
            self.limiter.process(block, rate as f32);
        }
    }
}

fn add(mix: &mut [Stereo], frames: &[Stereo], from: Stereo, to: Stereo) {
    let slope = [0, 1].map(|ear| (to[ear] - from[ear]) / mix.len() as f32);
    for (step, (sum, frame)) in mix.iter_mut().zip(frames).enumerate() {
        let step = step as i32 as f32;
        sum[0] += frame[0] * (from[0] + slope[0] * step);
        sum[1] += frame[1] * (from[1] + slope[1] * step);
    }
}

//! One sounding note. Pitch, envelope and filters move once a block, and the level glides within it.

use std::f32::consts::{PI, TAU};

use libm::{exp2f, expf};

use crate::instrument::{Instrument, Wave};
use crate::wavetable::{self, Cycle, read};

pub const BLOCK: usize = 32;
/// Any quicker and an edge is heard as a click.
const LEAST_ATTACK: f32 = 0.001;
const LEAST_RELEASE: f32 = 0.005;
const GLIDE_TIME: f32 = 0.04;
/// Noise takes a new value this many times in each cycle of its pitch.
const NOISE_CLOCK: f32 = 32.0;
const OFFSET_CUTOFF: f32 = 10.0;
const WHOLE_TURN: f32 = (1u64 << 32) as f32;

/// A note as it is written.
#[derive(Debug, Clone, Copy)]
pub struct Note {
    /// In seconds, as is `gate`.
    pub start: f64,
    /// How long it is held before its release.
    pub gate: f32,
    pub instrument: usize,
    pub pitch: f32,
    /// Semitones away from `pitch` that it slides in from.
    pub glide: f32,
    pub volume: f32,
    pub pan: f32,
}

impl Note {
    /// A sound that plays out whole, at its own pitch.
    pub fn struck(start: f64, index: usize, instrument: &Instrument) -> Self {
        let (gate, pitch) = (LEAST_ATTACK + instrument.settling_time(), instrument.pitch);
        Self {
            start: start + f64::from(instrument.delay),
            gate,
            instrument: index,
            pitch,
            glide: 0.0,
            volume: 1.0,
            pan: 0.0,
        }
    }

    /// Seconds from its start to silence.
    pub fn length(&self, instrument: &Instrument) -> f32 {
        let released = self.gate + instrument.release.max(LEAST_RELEASE);
        let decayed = instrument.attack.max(LEAST_ATTACK) + instrument.hold + instrument.decay.max(LEAST_RELEASE);
        if instrument.sustain == 0.0 { released.min(decayed) } else { released }
    }
}

#[derive(Clone, Copy)]
pub struct Sounding {
    pub note: Note,
    pub age: f32,
    level: f32,
    /// The oscillator, its detuned twin, and the modulator.
    phases: [u32; 3],
    /// In a sample's frames, or in noise's steps.
    position: f64,
    random: u32,
    noise: f32,
    offset: f32,
    lowpass: [f32; 2],
    highpass: [f32; 2],
}

impl Sounding {
    pub fn new(note: Note, age: f32) -> Self {
        let random = 0x2545_f491 ^ (note.instrument as u32).wrapping_mul(0x9e37_79b9);
        Self {
            note,
            age,
            level: 0.0,
            phases: [0; 3],
            position: 0.0,
            random,
            noise: 0.0,
            offset: 0.0,
            lowpass: [0.0; 2],
            highpass: [0.0; 2],
        }
    }

    /// Fills a block of at most [`BLOCK`] samples.
    pub fn render(&mut self, instrument: &Instrument, rate: f32, block: &mut [f32]) {
        let semitones = self.semitones(instrument, self.age + block.len() as f32 / (2.0 * rate));
        let step = 440.0 * exp2f((semitones - 69.0) / 12.0) / rate;
        self.oscillate(instrument, step, block);
        if instrument.noise > 0.0 {
            block.iter_mut().for_each(|sample| *sample += (self.white() - *sample) * instrument.noise);
        }
        if instrument.drive > 0.0 {
            let drive = instrument.drive;
            block.iter_mut().for_each(|sample| *sample *= (1.0 + drive) / (1.0 + drive * sample.abs()));
        }
        if instrument.drive > 0.0 || instrument.fm > 0.0 {
            // Both make the wave lopsided, which would sit on the mix as a steady offset.
            let follow = (TAU * OFFSET_CUTOFF / rate).min(1.0);
            for sample in block.iter_mut() {
                self.offset += (*sample - self.offset) * follow;
                *sample -= self.offset;
            }
        }
        if instrument.lowpass > 0.0 {
            let cutoff =
                instrument.lowpass * exp2f(instrument.lowpass_sweep * expf(-self.age / instrument.lowpass_time));
            filter::<true>(&mut self.lowpass, cutoff / rate, instrument.resonance, block);
        }
        if instrument.highpass > 0.0 {
            filter::<false>(&mut self.highpass, instrument.highpass / rate, 0.0, block);
        }
        self.age += block.len() as f32 / rate;
        let target = self.envelope(instrument) * instrument.volume * self.note.volume;
        let slope = (target - self.level) / block.len() as f32;
        block.iter_mut().zip(1u8..).for_each(|(sample, step)| *sample *= self.level + slope * f32::from(step));
        self.level = target;
    }

    fn envelope(&self, instrument: &Instrument) -> f32 {
        let fall = |time: f32, length: f32| (1.0 - time / length.max(LEAST_RELEASE)).clamp(0.0, 1.0).powi(2);
        let (held, attack) = (self.age.min(self.note.gate), instrument.attack.max(LEAST_ATTACK));
        let decayed =
            instrument.sustain + (1.0 - instrument.sustain) * fall(held - attack - instrument.hold, instrument.decay);
        (held / attack).min(1.0) * decayed * fall(self.age - self.note.gate, instrument.release)
    }

    fn semitones(&self, instrument: &Instrument, age: f32) -> f32 {
        let time = if instrument.repeat > 0.0 { age % instrument.repeat } else { age };
        let mut semitones = self.note.pitch + instrument.transpose + instrument.slide * time;
        if let Some(last) = instrument.arpeggio.len().checked_sub(1) {
            semitones += instrument.arpeggio[((time / instrument.arpeggio_time) as usize).min(last)];
        }
        for (distance, time) in [(instrument.bend, time / instrument.bend_time), (self.note.glide, age / GLIDE_TIME)] {
            if distance != 0.0 {
                semitones += distance * expf(-time);
            }
        }
        if instrument.vibrato > 0.0 && age > instrument.vibrato_delay {
            let turns = (age - instrument.vibrato_delay) * instrument.vibrato_rate;
            semitones += instrument.vibrato * read(wavetable::sine(), phase(turns));
        }
        semitones.clamp(-48.0, 160.0)
    }

    /// `step` is in cycles a sample.
    fn oscillate(&mut self, instrument: &Instrument, step: f32, block: &mut [f32]) {
        match &instrument.wave {
            Wave::Noise => block.iter_mut().for_each(|sample| {
                self.position += f64::from(step * NOISE_CLOCK);
                if self.position >= 1.0 {
                    (self.position, self.noise) = ((self.position - 1.0).min(1.0), self.white());
                }
                *sample = self.noise;
            }),
            Wave::Sample(samples) => {
                let own_hertz = 440.0 * exp2f((instrument.pitch - 69.0) / 12.0);
                let frames_a_sample = f64::from(step * samples.rate as f32 / own_hertz);
                let frame = |index: usize| {
                    let ears =
                        samples.data.get(index * samples.channels..(index + 1) * samples.channels).unwrap_or_default();
                    ears.iter().map(|&ear| f32::from(ear)).sum::<f32>()
                        / (crate::Samples::FULL_SCALE * samples.channels as f32)
                };
                for sample in block {
                    let (index, between) = (self.position as usize, self.position.fract() as f32);
                    *sample = frame(index) + (frame(index + 1) - frame(index)) * between;
                    self.position += frames_a_sample;
                }
            }
            Wave::Pulse(table) | Wave::Table(table) => {
                let modulator = step * instrument.fm_ratio;
                let fading = if instrument.fm_decay > 0.0 { expf(-self.age / instrument.fm_decay) } else { 1.0 };
                // Carson's rule, with a margin, says how far the sidebands reach. The depth shrinks to keep them in band.
                let depth = (instrument.fm * fading).min((0.5 - step) / modulator.max(f32::EPSILON) - 3.0).max(0.0);
                let spread = exp2f(instrument.detune / 24.0);
                let Some(cycle) = table.cycle_for(step * spread + depth * modulator) else { return block.fill(0.0) };
                let duty = matches!(instrument.wave, Wave::Pulse(_)).then(|| {
                    // The duty turns back at its ends.
                    let swept = (instrument.duty + instrument.duty_slide * self.age - 0.02).rem_euclid(1.92);
                    phase(0.02 + swept.min(1.92 - swept))
                });
                self.tone(cycle, [step / spread, step * spread, modulator].map(phase), depth, duty, block);
            }
        }
    }

    fn tone(&mut self, cycle: &Cycle, steps: [u32; 3], depth: f32, duty: Option<u32>, block: &mut [f32]) {
        let wave =
            |at: u32| duty.map_or_else(|| read(cycle, at), |duty| read(cycle, at) - read(cycle, at.wrapping_add(duty)));
        let (sine, swing) = (wavetable::sine(), depth / TAU * WHOLE_TURN);
        for sample in block {
            let [first, twin, modulator] = self.phases;
            let bent = if depth > 0.0 { (read(sine, modulator) * swing) as i64 as u32 } else { 0 };
            *sample = wave(first.wrapping_add(bent));
            if steps[0] != steps[1] {
                *sample = 0.6 * (*sample + wave(twin.wrapping_add(bent).wrapping_add(1 << 30)));
            }
            self.phases = [0, 1, 2].map(|index| self.phases[index].wrapping_add(steps[index]));
        }
    }

    fn white(&mut self) -> f32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random as i32 as f32 * (2.0 / WHOLE_TURN)
    }
}

fn phase(turns: f32) -> u32 {
    (turns * WHOLE_TURN) as i64 as u32
}

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
fn filter<const LOW: bool>(state: &mut [f32; 2], cutoff: f32, resonance: f32, block: &mut [f32]) {
    let (gain, damping) = (libm::tanf(PI * cutoff.min(0.45)), 1.414 - 1.25 * resonance);
    let scale = 1.0 / (1.0 + gain * (gain + damping));
    let [mut band_state, mut low_state] = *state;
    for sample in block {
        // The tiny offset keeps the state out of the slow range of floats when the input falls silent.
        let high = (*sample + 1e-12 - (gain + damping) * band_state - low_state) * scale;
        let band = gain * high + band_state;
        let low = gain * band + low_state;
        (band_state, low_state) = (band + gain * high, low + gain * band);
        *sample = if LOW { low } else { high };
    }
    *state = [band_state, low_state];
}

//! The settings of one sound: an effect's layer, a song's instrument or a drum.

use std::sync::Arc;

use crate::sections::{self, Line};
use crate::wavetable::{self, SAW, SINE, TRIANGLE, Wavetable};
use crate::{LoadSample, Mistake, Samples};

const PRESETS: &str = include_str!("presets.sfx");
const LONGEST_LIST: usize = 64;

#[derive(Clone)]
pub enum Wave {
    /// Made from two of this saw.
    Pulse(Arc<Wavetable>),
    Table(Arc<Wavetable>),
    Noise,
    Sample(Arc<Samples>),
}

macro_rules! settings {
    ($($name:ident = $default:literal in $least:literal to $most:literal;)*) => {
        /// `docs/sound.md` says what each setting does.
        #[derive(Clone)]
        pub struct Instrument {
            pub wave: Wave,
            /// In semitones, where 69 is 440 Hz.
            pub pitch: f32,
            pub arpeggio: Vec<f32>,
            $(pub $name: f32,)*
        }

        impl Instrument {
            const NUMBERS: &str = concat!($(", ", stringify!($name)),*);

            fn plain() -> Self {
                // Built here so that the audio callback never has to.
                wavetable::sine();
                Self { wave: Wave::Pulse(SAW.clone()), pitch: 69.0, arpeggio: Vec::new(), $($name: $default,)* }
            }

            fn number(&mut self, name: &str) -> Option<(&mut f32, f32, f32)> {
                match name {
                    $(stringify!($name) => Some((&mut self.$name, $least, $most)),)*
                    _ => None,
                }
            }
        }
    };
}

settings! {
    volume = 0.5 in 0.0 to 4.0;
    pan = 0.0 in -1.0 to 1.0;
    delay = 0.0 in 0.0 to 10.0;
    attack = 0.0 in 0.0 to 10.0;
    hold = 0.0 in 0.0 to 10.0;
    decay = 0.2 in 0.0 to 10.0;
    sustain = 0.0 in 0.0 to 1.0;
    release = 0.05 in 0.0 to 10.0;
    transpose = 0.0 in -96.0 to 96.0;
    slide = 0.0 in -2000.0 to 2000.0;
    bend = 0.0 in -96.0 to 96.0;
    bend_time = 0.05 in 0.001 to 10.0;
    vibrato = 0.0 in 0.0 to 24.0;
    vibrato_rate = 6.0 in 0.0 to 100.0;
    vibrato_delay = 0.0 in 0.0 to 10.0;
    arpeggio_time = 0.06 in 0.002 to 10.0;
    repeat = 0.0 in 0.0 to 10.0;
    detune = 0.0 in 0.0 to 24.0;
    duty = 0.5 in 0.02 to 0.98;
    duty_slide = 0.0 in -20.0 to 20.0;
    fm = 0.0 in 0.0 to 20.0;
    fm_ratio = 1.0 in 0.0 to 32.0;
    fm_decay = 0.0 in 0.0 to 10.0;
    noise = 0.0 in 0.0 to 1.0;
    drive = 0.0 in 0.0 to 20.0;
    lowpass = 0.0 in 0.0 to 20000.0;
    lowpass_sweep = 0.0 in -10.0 to 10.0;
    lowpass_time = 0.2 in 0.001 to 10.0;
    resonance = 0.0 in 0.0 to 1.0;
    highpass = 0.0 in 0.0 to 20000.0;
    echo = 0.0 in 0.0 to 1.0;
}

impl Instrument {
    /// `sustain` is the level that it holds unless its settings say otherwise.
    pub fn parse(lines: &[Line], sustain: f32, load: LoadSample) -> Result<Self, Mistake> {
        let settings = lines.iter().map(|line| Ok((*line, line.setting()?))).collect::<Result<Vec<_>, _>>()?;
        let mut instrument = match settings.iter().find(|(_, (name, _))| name == "preset") {
            Some((line, (_, name))) => Self::preset(&name.to_lowercase()).map_err(|message| line.mistake(message))?,
            None => Self { sustain, ..Self::plain() },
        };
        for (line, (name, value)) in settings {
            instrument.set(line, &name, value, load)?;
        }
        Ok(instrument)
    }

    pub fn preset(name: &str) -> Result<Self, String> {
        let presets = &sections::split(PRESETS)[1..];
        let Some(preset) = presets.iter().find(|preset| preset.name == name) else {
            let names: Vec<_> = presets.iter().map(|preset| preset.name.as_str()).collect();
            return Err(format!("there is no preset `{name}`; the choices are {}", names.join(", ")));
        };
        Self::parse(&preset.lines, 0.0, &|_| Err("presets have no samples".into())).map_err(|mistake| mistake.message)
    }

    fn set(&mut self, line: Line, name: &str, value: &str, load: LoadSample) -> Result<(), Mistake> {
        let list = |least, most| {
            let items: Vec<_> = value.split([' ', ',', '\t']).filter(|item| !item.is_empty()).collect();
            if !(1..=LONGEST_LIST).contains(&items.len()) {
                return Err(line.mistake(format!("`{name}` takes 1 to {LONGEST_LIST} numbers")));
            }
            items.into_iter().map(|item| line.number(name, item, least, most)).collect::<Result<Vec<_>, _>>()
        };
        match name {
            "preset" => {}
            "wave" => {
                self.wave = match value.to_lowercase().as_str() {
                    "pulse" | "square" => Wave::Pulse(SAW.clone()),
                    "triangle" => Wave::Table(TRIANGLE.clone()),
                    "saw" => Wave::Table(SAW.clone()),
                    "sine" => Wave::Table(SINE.clone()),
                    "noise" => Wave::Noise,
                    _ => {
                        return Err(
                            line.mistake(format!("`wave` is pulse, triangle, saw, sine or noise, not `{value}`"))
                        );
                    }
                }
            }
            "table" => self.wave = Wave::Table(Wavetable::from_steps(&list(-65536.0, 65536.0)?)),
            "sample" => self.wave = Wave::Sample(load(value).map_err(|message| line.mistake(message))?),
            "arpeggio" => self.arpeggio = list(-96.0, 96.0)?,
            "pitch" => {
                let hertz =
                    || line.number(name, value, 1.0, 20_000.0).map(|hertz| 69.0 + 12.0 * libm::log2f(hertz / 440.0));
                let mistake =
                    |_| line.mistake(format!("`pitch` is a note such as c#5, or 1 to 20000 Hz, not `{value}`"));
                self.pitch = note_named(value).map_or_else(hertz, Ok).map_err(mistake)?;
            }
            _ => {
                let Some((setting, least, most)) = self.number(name) else {
                    let choices = "preset, wave, table, sample, pitch, arpeggio";
                    return Err(line
                        .mistake(format!("there is no setting `{name}`; the choices are {choices}{}", Self::NUMBERS)));
                };
                *setting = line.number(name, value, least, most)?;
            }
        }
        Ok(())
    }

    /// Seconds until the envelope reaches its sustain level.
    pub fn settling_time(&self) -> f32 {
        self.attack + self.hold + self.decay
    }
}

/// Semitones from C up to a note's letter.
pub fn letter_semitones(letter: char) -> Option<i32> {
    "c d ef g a b".find(letter.to_ascii_lowercase()).filter(|_| letter != ' ').map(|semitones| semitones as i32)
}

fn note_named(name: &str) -> Option<f32> {
    let mut characters = name.chars();
    let letter = letter_semitones(characters.next()?)?;
    let (accidental, octave) = match characters.as_str().as_bytes() {
        [octave] => (0, octave),
        [b'#' | b'+', octave] => (1, octave),
        [b'b' | b'-', octave] => (-1, octave),
        _ => return None,
    };
    Some((12 * (char::from(*octave).to_digit(10)? as i32 + 1) + letter + accidental) as f32)
}

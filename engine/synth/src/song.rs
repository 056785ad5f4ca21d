//! `.song` files: settings, instruments, drums, patterns and channels, compiled to a list of notes.

use std::collections::BTreeMap;

use crate::instrument::Instrument;
use crate::mml::{Score, Sheet};
use crate::note::Note;
use crate::sections::{self, Line, Section};
use crate::{LoadSample, Mistake};

const MOST_INSTRUMENTS: usize = 128;
const SETTINGS: &str = "tempo, meter, loop, swing, volume, echo_time, echo_feedback";

pub struct Song {
    /// To the end of the longest channel, where it loops.
    pub seconds: f64,
    pub(crate) seconds_with_tail: f64,
    pub(crate) loop_start: f64,
    pub(crate) volume: f32,
    pub(crate) echo_seconds: f32,
    pub(crate) echo_feedback: f32,
    pub(crate) instruments: Vec<Instrument>,
    /// In order of their starts.
    pub(crate) notes: Vec<Note>,
}

impl Default for Song {
    fn default() -> Self {
        Self {
            seconds: 0.0,
            seconds_with_tail: 0.0,
            loop_start: 0.0,
            volume: 0.4,
            echo_seconds: 0.25,
            echo_feedback: 0.35,
            instruments: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl Song {
    pub fn parse(text: &str, load: LoadSample) -> Result<Self, Mistake> {
        let sections = sections::split(text);
        let mut song = Self::default();
        let mut sheet = Sheet { whole_note: 2.0, bar: 1.0, swing: 0.0, patterns: BTreeMap::new() };
        let (mut echo_time, mut loop_bar) = (3.0 / 16.0, None);
        for &line in &sections[0].lines {
            let (name, value) = line.setting()?;
            let number = |least, most| line.number(&name, value, least, most);
            match name.as_str() {
                "tempo" => sheet.whole_note = 240.0 / f64::from(number(20.0, 600.0)?),
                "meter" => sheet.bar = number(0.125, 4.0)?.into(),
                "swing" => sheet.swing = number(0.0, 1.0)?.into(),
                "loop" => loop_bar = Some((line, number(1.0, 10_000.0)?)),
                "volume" => song.volume = Self::default().volume * number(0.0, 4.0)?,
                "echo_time" => echo_time = number(1.0 / 128.0, 0.5)?,
                "echo_feedback" => song.echo_feedback = number(0.0, 0.8)?,
                _ => return Err(line.mistake(format!("there is no song setting `{name}`; the choices are {SETTINGS}"))),
            }
        }
        song.echo_seconds = (echo_time * sheet.whole_note as f32).min(2.0);

        let mut score = Score::default();
        let mut channels = Vec::new();
        for section in &sections[1..] {
            match section.kind.as_str() {
                "channel" | "drums" => channels.push(section),
                _ => define(section, &mut sheet, &mut score, load)?,
            }
        }
        for channel in channels {
            song.seconds = song.seconds.max(score.add_channel(&sheet, &channel.lines, channel.kind == "drums")?);
        }
        if score.notes.is_empty() {
            return Err(Line { number: 1, text: "" }.mistake("the song has no notes; put some under `== channel`"));
        }
        if let Some((line, bar)) = loop_bar {
            song.loop_start = f64::from(bar - 1.0) * sheet.bar * sheet.whole_note;
            if song.loop_start > song.seconds - 1e-3 {
                return Err(line.mistake(format!("the song ends before bar {bar}")));
            }
        }
        (song.instruments, song.notes) = (score.instruments, score.notes);
        song.finish();
        Ok(song)
    }

    pub(crate) fn finish(&mut self) {
        self.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let repeats = libm::logf(0.003) / libm::logf(self.echo_feedback.max(0.003));
        let end = |note: &Note| {
            let instrument = &self.instruments[note.instrument];
            let echoes = if instrument.echo > 0.0 { self.echo_seconds * repeats } else { 0.0 };
            note.start + f64::from(note.length(instrument) + echoes)
        };
        self.seconds_with_tail = self.notes.iter().map(end).fold(self.seconds, f64::max);
    }

    /// About how much memory it holds.
    pub fn byte_size(&self) -> usize {
        const LARGEST_INSTRUMENT: usize = 132 << 10;
        size_of_val(&self.notes[..]) + self.instruments.len() * LARGEST_INSTRUMENT
    }
}

fn define<'a>(section: &'a Section, sheet: &mut Sheet<'a>, score: &mut Score, load: LoadSample) -> Result<(), Mistake> {
    let Section { heading, kind, name, lines } = section;
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let is_new = match kind.as_str() {
        "pattern" | "instrument" if !is_word => {
            return Err(heading.mistake(format!("name the {kind} with one word, as in `== {kind} verse`")));
        }
        "drum" if !is_word || name.len() > 1 || "lv".contains(name) => {
            return Err(heading.mistake("name the drum with one letter other than l or v, as in `== drum k`"));
        }
        "instrument" | "drum" if score.instruments.len() >= MOST_INSTRUMENTS => {
            return Err(heading.mistake(format!("a song is limited to {MOST_INSTRUMENTS} instruments")));
        }
        "pattern" => sheet.patterns.insert(name, lines).is_none(),
        "instrument" => score.define(&format!("@{name}"), Instrument::parse(lines, 0.7, load)?),
        "drum" => score.define(name, Instrument::parse(lines, 0.0, load)?),
        _ => {
            return Err(
                heading.mistake(format!("a heading is instrument, drum, pattern, channel or drums, not `{kind}`"))
            );
        }
    };
    if is_new { Ok(()) } else { Err(heading.mistake(format!("there is already a {kind} `{name}`"))) }
}

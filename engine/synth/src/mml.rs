//! Reads the notes of a channel, or the steps of a drum channel.

use std::collections::BTreeMap;

use crate::Mistake;
use crate::instrument::{Instrument, letter_semitones};
use crate::note::Note;
use crate::sections::Line;

const MOST_NOTES: usize = 200_000;
const MOST_COMMANDS: usize = 4_000_000;
const DEEPEST: usize = 16;
const LONGEST_SECONDS: f64 = 20.0 * 60.0;
const DRUMS: [(&str, &str); 8] = [
    ("k", "kick"),
    ("s", "snare"),
    ("h", "hat"),
    ("o", "open_hat"),
    ("c", "crash"),
    ("t", "low_tom"),
    ("m", "high_tom"),
    ("p", "clap"),
];
/// A drum's loudness when its letter is not a capital.
const UNACCENTED: f32 = 0.7;

/// What every channel reads from. Lengths are in whole notes.
pub struct Sheet<'a> {
    /// In seconds.
    pub whole_note: f64,
    pub bar: f64,
    pub swing: f64,
    pub patterns: BTreeMap<&'a str, &'a [Line<'a>]>,
}

impl Sheet<'_> {
    /// Swing stretches the first eighth of each beat, to two thirds of it at most.
    fn seconds(&self, time: f64) -> f64 {
        let within_beat = (time * 4.0).fract();
        (time + self.swing * within_beat.min(1.0 - within_beat) / 12.0) * self.whole_note
    }
}

/// What the channels add up to.
#[derive(Default)]
pub struct Score {
    pub instruments: Vec<Instrument>,
    pub notes: Vec<Note>,
    /// Instruments under `@name`, and drums under their letters.
    names: BTreeMap<String, usize>,
    commands: usize,
}

impl Score {
    /// Says whether the name is new.
    pub fn define(&mut self, name: &str, instrument: Instrument) -> bool {
        self.instruments.push(instrument);
        self.names.insert(name.into(), self.instruments.len() - 1).is_none()
    }

    /// A name that the song does not define may be a preset.
    fn find(&mut self, name: &str, preset: &str) -> Result<usize, String> {
        if !self.names.contains_key(name) {
            self.define(name, Instrument::preset(preset)?);
        }
        Ok(self.names[name])
    }

    /// Gives the channel's length in seconds.
    pub fn add_channel(&mut self, sheet: &Sheet, lines: &[Line], drums: bool) -> Result<f64, Mistake> {
        let length = if drums { 1.0 / 16.0 } else { 1.0 / 4.0 };
        let voice = Voice { instrument: None, octave: 4, length, volume: 1.0, pan: 0.0, gate: 0.9, transpose: 0 };
        let mut channel = Channel { sheet, score: self, drums, voice, time: 0.0, last_pitch: None, depth: 0 };
        channel.phrase(&mut Cursor { lines, line: Line { number: 1, text: "" } }, false)?;
        Ok(sheet.seconds(channel.time))
    }
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    /// What is left of the current line, and the lines after it.
    line: Line<'a>,
    lines: &'a [Line<'a>],
}

impl<'a> Cursor<'a> {
    fn next(&mut self) -> Option<char> {
        loop {
            let mut characters = self.line.text.trim_start().chars();
            if let Some(next) = characters.next() {
                self.line.text = characters.as_str();
                return Some(next);
            }
            self.line = *self.lines.split_off_first()?;
        }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.line.text) =
            self.line.text.split_at(self.line.text.find(|c| !wanted(c)).unwrap_or(self.line.text.len()));
        taken
    }

    fn name(&mut self) -> String {
        self.take_while(|c| c.is_ascii_alphanumeric() || c == '_').to_lowercase()
    }

    fn number(&mut self, what: &str, least: i32, most: i32) -> Result<Option<i32>, Mistake> {
        let sign = if least < 0 { self.take_while(|c| c == '-' || c == '+') } else { "" };
        match format!("{sign}{}", self.take_while(|c| c.is_ascii_digit())) {
            digits if digits.is_empty() => Ok(None),
            digits => match digits.parse().ok().filter(|number| (least..=most).contains(number)) {
                None => Err(self.line.mistake(format!("{what} is from {least} to {most}, not {digits}"))),
                number => Ok(number),
            },
        }
    }

    fn required(&mut self, what: &str, least: i32, most: i32) -> Result<i32, Mistake> {
        self.number(what, least, most)?
            .ok_or_else(|| self.line.mistake(format!("{what} needs a number from {least} to {most}")))
    }

    /// A length such as `8`, `4.` or nothing, in whole notes.
    fn length(&mut self, default: f64, dotted: bool) -> Result<f64, Mistake> {
        let plain = self.number("a length", 1, 192)?.map_or(default, |parts| 1.0 / f64::from(parts));
        let dots = if dotted { self.take_while(|c| c == '.').len().min(8) } else { 0 };
        Ok(plain * (2.0 - 0.5f64.powi(dots as i32)))
    }
}

#[derive(Clone, Copy)]
struct Voice {
    instrument: Option<usize>,
    octave: i32,
    length: f64,
    volume: f32,
    pan: f32,
    gate: f64,
    transpose: i32,
}

struct Channel<'a> {
    sheet: &'a Sheet<'a>,
    score: &'a mut Score,
    drums: bool,
    voice: Voice,
    /// In whole notes.
    time: f64,
    last_pitch: Option<f32>,
    depth: usize,
}

impl Channel<'_> {
    /// Reads to the end, or to the `]` of a repeat.
    fn phrase(&mut self, cursor: &mut Cursor, in_repeat: bool) -> Result<(), Mistake> {
        let opening = cursor.line;
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(opening
                .mistake(format!("repeats and patterns nest {DEEPEST} deep at most; does a pattern play itself?")));
        }
        loop {
            self.score.commands += 1;
            if self.score.commands > MOST_COMMANDS
                || self.score.notes.len() > MOST_NOTES
                || self.sheet.seconds(self.time) > LONGEST_SECONDS
            {
                return Err(cursor.line.mistake(format!("a song is limited to 20 minutes and {MOST_NOTES} notes")));
            }
            match cursor.next() {
                Some(']') if in_repeat => break,
                Some(']') => return Err(cursor.line.mistake("this `]` has no `[`")),
                None if in_repeat => return Err(opening.mistake("this `[` has no `]`")),
                None => break,
                Some(command) => self.command(command, cursor)?,
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn command(&mut self, command: char, cursor: &mut Cursor) -> Result<(), Mistake> {
        match command.to_ascii_lowercase() {
            '[' => return self.repeat(cursor),
            '$' => return self.pattern(cursor),
            '|' => return self.check_bar(cursor),
            'l' => self.voice.length = cursor.length(self.voice.length, !self.drums)?,
            'v' => self.voice.volume = cursor.required("`v`, the volume,", 0, 15)? as f32 / 15.0,
            _ if self.drums => return self.step(command, cursor),
            'o' => self.voice.octave = cursor.required("`o`, the octave,", 0, 9)?,
            'p' => self.voice.pan = cursor.required("`p`, the pan,", -10, 10)? as f32 / 10.0,
            'q' => self.voice.gate = f64::from(cursor.required("`q`, the tenths of a note that sound,", 1, 10)?) / 10.0,
            'k' => self.voice.transpose = cursor.required("`k`, the transposition,", -48, 48)?,
            '>' | '<' => self.shift_octave(command),
            '@' => {
                let name = cursor.name();
                let found = self.score.find(&format!("@{name}"), &name);
                let unknown =
                    |presets| cursor.line.mistake(format!("the song has no instrument `{name}`, and {presets}"));
                self.voice.instrument = Some(found.map_err(unknown)?);
            }
            '~' => match cursor.next() {
                Some(letter) => return self.notes(letter, cursor, true),
                None => return Err(cursor.line.mistake("`~` needs a note after it")),
            },
            _ => return self.notes(command, cursor, false),
        }
        Ok(())
    }

    fn shift_octave(&mut self, direction: char) {
        self.voice.octave = (self.voice.octave + if direction == '>' { 1 } else { -1 }).clamp(-1, 10);
    }

    fn repeat(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let (start, voice) = (*cursor, self.voice);
        self.phrase(cursor, true)?;
        for _ in 1..cursor.number("a repeat count", 1, 999)?.unwrap_or(2) {
            self.voice = voice;
            self.phrase(&mut { start }, true)?;
        }
        Ok(())
    }

    fn pattern(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let (name, voice) = (cursor.name(), self.voice);
        let Some(&lines) = self.sheet.patterns.get(name.as_str()) else {
            let names: Vec<_> = self.sheet.patterns.keys().copied().collect();
            return Err(cursor
                .line
                .mistake(format!("there is no pattern `{name}`; the song has: {}", names.join(", "))));
        };
        self.voice.transpose += cursor.number("a pattern's transposition", -48, 48)?.unwrap_or(0);
        self.phrase(&mut Cursor { line: Line { text: "", ..cursor.line }, lines }, false)?;
        self.voice = voice;
        Ok(())
    }

    fn check_bar(&self, cursor: &Cursor) -> Result<(), Mistake> {
        let bars = self.time / self.sheet.bar;
        let sixteenths = (bars - bars.round()) * self.sheet.bar * 16.0;
        if sixteenths.abs() < 1e-3 {
            return Ok(());
        }
        let (amount, side) =
            ((sixteenths.abs() * 100.0).round() / 100.0, if sixteenths > 0.0 { "long" } else { "short" });
        Err(cursor.line.mistake(format!("bar {} is {amount}/16 too {side} at this `|`", bars.round().max(1.0))))
    }

    /// One character of a drum channel, or several in brackets.
    fn step(&mut self, first: char, cursor: &mut Cursor) -> Result<(), Mistake> {
        let letters = if first == '(' { self.bracketed(cursor)?.into() } else { first.to_string() };
        for letter in letters.chars().filter(|letter| !matches!(letter, '.' | '-' | ' ')) {
            let name = letter.to_lowercase().to_string();
            let preset = DRUMS.iter().find(|(known, _)| *known == name).map_or("", |(_, preset)| preset);
            let drum = self.score.find(&name, preset).map_err(|_| {
                let built_in = DRUMS.map(|(letter, preset)| format!("{letter} ({preset})")).join(", ");
                cursor.line.mistake(format!(
                    "there is no drum `{letter}`; the built-in ones are {built_in}, and `.` is a rest"
                ))
            })?;
            let volume = self.voice.volume * if letter.is_uppercase() { 1.0 } else { UNACCENTED };
            self.score.notes.push(Note {
                volume,
                ..Note::struck(self.sheet.seconds(self.time), drum, &self.score.instruments[drum])
            });
        }
        self.time += self.voice.length;
        Ok(())
    }

    fn bracketed<'a>(&self, cursor: &mut Cursor<'a>) -> Result<&'a str, Mistake> {
        let inside = cursor.take_while(|c| c != ')');
        cursor.line.text =
            cursor.line.text.strip_prefix(')').ok_or_else(|| cursor.line.mistake("this `(` has no `)` on its line"))?;
        if inside.len() > 100 {
            Err(cursor.line.mistake("there is too much between these brackets"))
        } else {
            Ok(inside)
        }
    }

    fn pitch(&self, letter: char, cursor: &mut Cursor) -> Result<f32, Mistake> {
        let semitones = letter_semitones(letter).ok_or_else(|| {
            cursor.line.mistake(format!(
                "`{letter}` is not a note (a to g), a rest (r) or a command (o l v p q k @ < > ~ ^ $ | [ ( )"
            ))
        })?;
        let accidentals =
            cursor.take_while(|c| matches!(c, '+' | '#' | '-')).chars().map(|sign| if sign == '-' { -1 } else { 1 });
        Ok((12 * (self.voice.octave + 1) + semitones + accidentals.sum::<i32>() + self.voice.transpose) as f32)
    }

    /// A note, a chord or a rest, with its length and ties.
    fn notes(&mut self, first: char, cursor: &mut Cursor, glides: bool) -> Result<(), Mistake> {
        let mut pitches = Vec::new();
        match first {
            'r' | 'R' => {}
            '(' => {
                let (voice, text) = (self.voice, self.bracketed(cursor)?);
                let mut chord = Cursor { line: Line { text, ..cursor.line }, lines: &[] };
                while let Some(letter) = chord.next() {
                    if matches!(letter, '>' | '<') {
                        self.shift_octave(letter)
                    } else {
                        pitches.push(self.pitch(letter, &mut chord)?)
                    }
                }
                self.voice = voice;
            }
            letter => pitches.push(self.pitch(letter, cursor)?),
        }
        let start = self.sheet.seconds(self.time);
        self.time += cursor.length(self.voice.length, true)?;
        self.ties(cursor)?;
        for &pitch in &pitches {
            let Voice { instrument, volume, pan, gate, .. } = self.voice;
            let instrument = instrument
                .map_or_else(|| self.score.find("@lead", "lead"), Ok)
                .map_err(|message| cursor.line.mistake(message))?;
            let glide = self.last_pitch.filter(|_| glides).map_or(0.0, |last| last - pitch);
            let gate = ((self.sheet.seconds(self.time) - start) * gate) as f32;
            let start = start + f64::from(self.score.instruments[instrument].delay);
            self.score.notes.push(Note { start, gate, instrument, pitch, glide, volume, pan });
        }
        self.last_pitch = pitches.last().copied().or(self.last_pitch);
        Ok(())
    }

    /// Each `^` lengthens the note, across a bar line too.
    fn ties(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        loop {
            let mut ahead = *cursor;
            let mut next = ahead.next();
            if next == Some('|') {
                self.check_bar(&ahead)?;
                next = ahead.next();
            }
            if next != Some('^') {
                return Ok(());
            }
            self.time += ahead.length(self.voice.length, true)?;
            *cursor = ahead;
        }
    }
}

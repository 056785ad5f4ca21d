//! Plays a song from any point, at any rate, without allocating.

use std::sync::Arc;

use crate::note::{BLOCK, Note, Sounding};
use crate::{Song, Stereo, balance};

const MOST_NOTES: usize = 48;
/// The echo keeps its time up to this sample rate.
const FASTEST_ECHO_RATE: f32 = 96_000.0;

pub struct Player {
    song: Arc<Song>,
    /// Seconds from the song's start.
    time: f64,
    next_note: usize,
    sounding: Vec<(Sounding, Stereo)>,
    echoes: Vec<Stereo>,
    echo_cursor: usize,
    dulled_echo: Stereo,
}

impl Player {
    /// `position` counts every pass round the loop.
    pub fn new(song: Arc<Song>, position: f64, looped: bool) -> Self {
        let repeats = looped && position >= song.seconds;
        let time = if repeats {
            song.loop_start + (position - song.seconds) % (song.seconds - song.loop_start)
        } else {
            position
        };
        let has_echo = song.instruments.iter().any(|instrument| instrument.echo > 0.0);
        let echoes = vec![[0.0; 2]; if has_echo { (song.echo_seconds * FASTEST_ECHO_RATE) as usize + 1 } else { 0 }];
        let sounding = Vec::with_capacity(MOST_NOTES);
        Self { song, time, next_note: 0, sounding, echoes, echo_cursor: 0, dulled_echo: [0.0; 2] }
    }

    /// Fills `out`, and says whether there is more to hear.
    pub fn render(&mut self, mut out: &mut [Stereo], rate: f32, looped: bool) -> bool {
        let sample_time = 1.0 / f64::from(rate);
        while !out.is_empty() {
            // An event belongs to the sample nearest to it.
            let now = self.time + sample_time / 2.0;
            if looped && now >= self.song.seconds {
                self.time -= self.song.seconds - self.song.loop_start;
                self.next_note = self.song.notes.partition_point(|note| note.start < self.song.loop_start - 1e-9);
                continue;
            }
            while let Some(&note) = self.song.notes.get(self.next_note).filter(|note| note.start <= now) {
                self.next_note += 1;
                self.begin(note);
            }
            let loop_end = if looped { self.song.seconds } else { f64::INFINITY };
            let next_event = self.song.notes.get(self.next_note).map_or(loop_end, |note| note.start.min(loop_end));
            let frames = (((next_event - now) / sample_time).ceil() as usize).clamp(1, BLOCK.min(out.len()));
            let (block, rest) = out.split_at_mut(frames);
            self.mix(block, rate);
            self.time += frames as f64 * sample_time;
            out = rest;
        }
        looped || self.time < self.song.seconds_with_tail
    }

    fn begin(&mut self, note: Note) {
        let (age, instrument) = ((self.time - note.start).max(0.0) as f32, &self.song.instruments[note.instrument]);
        if age < note.length(instrument) && self.sounding.len() < MOST_NOTES {
            self.sounding
                .push((Sounding::new(note, age), balance(note.pan + instrument.pan).map(|ear| ear * self.song.volume)));
        }
    }

    fn mix(&mut self, out: &mut [Stereo], rate: f32) {
        let (mut voice, mut sent) = ([0.0; BLOCK], [0.0; BLOCK]);
        out.fill([0.0; 2]);
        self.sounding.retain_mut(|(sounding, ears)| {
            let instrument = &self.song.instruments[sounding.note.instrument];
            sounding.render(instrument, rate, &mut voice[..out.len()]);
            for ((frame, sent), sample) in out.iter_mut().zip(&mut sent).zip(voice) {
                *frame = [frame[0] + sample * ears[0], frame[1] + sample * ears[1]];
                *sent += sample * instrument.echo;
            }
            sounding.age < sounding.note.length(instrument)
        });
        if self.echoes.is_empty() {
            return;
        }
        let length = ((self.song.echo_seconds * rate) as usize).clamp(1, self.echoes.len());
        let dulling = (20_000.0 / rate).min(1.0);
        for (frame, sent) in out.iter_mut().zip(sent) {
            self.echo_cursor = if self.echo_cursor + 1 < length { self.echo_cursor + 1 } else { 0 };
            let echo = &mut self.echoes[self.echo_cursor];
            self.dulled_echo =
                [0, 1].map(|ear| self.dulled_echo[ear] + (echo[ear] + 1e-12 - self.dulled_echo[ear]) * dulling);
            let [left, right] = self.dulled_echo;
            *frame = [frame[0] + left + 0.4 * right, frame[1] + right + 0.4 * left];
            // Each repeat crosses to the other ear.
            *echo = [sent * self.song.volume + right * self.song.echo_feedback, left * self.song.echo_feedback];
        }
    }
}

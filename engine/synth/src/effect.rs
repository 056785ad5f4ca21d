//! `.sfx` files: one or more layers that are struck together.

use std::sync::Arc;

use crate::instrument::Instrument;
use crate::note::Note;
use crate::{LoadSample, Mistake, Player, Samples, Song, sections};

const RATE: u32 = 48_000;
const MOST_LAYERS: usize = 16;

pub fn effect(text: &str, load: LoadSample) -> Result<Samples, Mistake> {
    let mut song = Song { volume: 1.0, echo_seconds: 0.11, ..Song::default() };
    let sections = sections::split(text);
    for layer in sections.iter().filter(|layer| !layer.lines.is_empty()) {
        if !["", "layer"].contains(&layer.kind.as_str()) {
            return Err(layer.heading.mistake("the only heading in an effect is `== layer`"));
        }
        if song.notes.len() == MOST_LAYERS {
            return Err(layer.heading.mistake(format!("an effect is limited to {MOST_LAYERS} layers")));
        }
        let instrument = Instrument::parse(&layer.lines, 0.0, load)?;
        song.notes.push(Note::struck(0.0, song.notes.len(), &instrument));
        song.instruments.push(instrument);
    }
    if song.notes.is_empty() {
        return Err(sections[0].heading.mistake("the effect is empty; try `preset = coin`"));
    }
    song.finish();
    let mut frames = vec![[0.0; 2]; (song.seconds_with_tail * f64::from(RATE)).ceil() as usize];
    Player::new(Arc::new(song), 0.0, false).render(&mut frames, RATE as f32, false);
    // Layers that add up past full scale are turned down together, not clipped.
    let loudest = frames.as_flattened().iter().fold(1.0f32, |loudest, sample| loudest.max(sample.abs() / 0.95));
    let channels = if frames.iter().all(|[left, right]| left == right) { 1 } else { 2 };
    let data = frames.iter().flat_map(|frame| &frame[..channels]).map(|sample| Samples::quantise(sample / loudest));
    Ok(Samples { rate: RATE, channels, data: data.collect() })
}

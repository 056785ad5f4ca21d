//! The layout that effects, songs and presets share: `name = value` lines under `== kind name` headings.

use crate::Mistake;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Trimmed, and without its comment.
    pub text: &'a str,
}

pub struct Section<'a> {
    pub heading: Line<'a>,
    /// In lower case, as is the name. Both are empty before the first heading.
    pub kind: String,
    pub name: String,
    pub lines: Vec<Line<'a>>,
}

impl<'a> Line<'a> {
    pub fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { line: self.number, message: message.into() }
    }

    /// The name in lower case, and the value.
    pub fn setting(self) -> Result<(String, &'a str), Mistake> {
        let (name, value) =
            self.text.split_once(['=', ':']).or_else(|| self.text.split_once([' ', '\t'])).unwrap_or((self.text, ""));
        match value.trim().trim_matches('"') {
            "" => Err(self.mistake(format!("expected `name = value`, not `{}`", self.text))),
            value => Ok((name.trim().to_lowercase().replace([' ', '-'], "_"), value)),
        }
    }

    /// A number from `least` to `most`, which may be written as a fraction.
    pub fn number(self, name: &str, value: &str, least: f32, most: f32) -> Result<f32, Mistake> {
        let plain = |text: &str| text.trim().replace(',', ".").parse::<f32>().ok();
        let number = match value.split_once('/') {
            Some((above, below)) => plain(above).zip(plain(below)).map(|(above, below)| above / below),
            None => plain(value),
        };
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| self.mistake(format!("`{name}` is a number from {least} to {most}, not `{value}`")))
    }
}

/// The first section is what comes before any heading.
pub fn split(text: &str) -> Vec<Section<'_>> {
    let start = Line { number: 1, text: "" };
    let mut sections = vec![Section { heading: start, kind: String::new(), name: String::new(), lines: Vec::new() }];
    for (written, number) in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..) {
        // After a note, `#` is a sharp.
        let comment = written
            .match_indices('#')
            .find(|&(at, _)| written[..at].chars().next_back().is_none_or(char::is_whitespace));
        let line = Line { number, text: written[..comment.map_or(written.len(), |(at, _)| at)].trim() };
        if line.text.starts_with("==") {
            let heading = line.text.trim_matches('=').trim().to_lowercase();
            let (kind, name) = heading.split_once(char::is_whitespace).unwrap_or((&heading, ""));
            sections.push(Section { heading: line, kind: kind.into(), name: name.trim().into(), lines: Vec::new() });
        } else if let Some(section) = sections.last_mut().filter(|_| !line.text.is_empty()) {
            section.lines.push(line);
        }
    }
    sections
}

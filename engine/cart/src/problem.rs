use std::fmt;

pub type Result<T> = std::result::Result<T, Problem>;

/// Something wrong with a file, worded for its author.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    /// Counts from 1.
    pub line: Option<u32>,
    pub message: String,
}

impl Problem {
    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, message: message.to_string() }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line as u32), ..self }
    }

    pub fn at_byte(self, text: &[u8], offset: usize) -> Self {
        let before = &text[..offset.min(text.len())];
        self.at_line(1 + before.iter().filter(|&&byte| byte == b'\n').count())
    }

    pub fn from_toml(file: &str, text: &str, error: &toml::de::Error) -> Self {
        let problem = Self::new(file, error.message().trim_end());
        match error.span() {
            Some(span) => problem.at_byte(text.as_bytes(), span.start),
            None => problem,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            _ if self.file.is_empty() => f.write_str(&self.message),
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for Problem {}

/// The choice that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 200;
    if typed.len() > LONGEST_COMPARED {
        return None;
    }
    let typed = typed.to_lowercase();
    let likeness = |choice: &str| strsim::normalized_damerau_levenshtein(&typed, &choice.to_lowercase());
    choices
        .into_iter()
        .filter(|choice| choice.len() <= LONGEST_COMPARED)
        .map(|choice| (likeness(choice), choice))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, choice)| choice)
}

/// `text` without the control codes that would let a cart drive a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

//! Reads one cell as its column's type.

use super::Column;
use crate::{Data, Rgba};

/// The largest whole number that a script holds exactly.
const LARGEST_INTEGER: f64 = (1u64 << 53) as f64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Integer,
    Number,
    Boolean,
    Color,
}

impl Kind {
    pub const NAMES: [(&str, Self); 5] = [
        ("text", Self::Text),
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("boolean", Self::Boolean),
        ("color", Self::Color),
    ];

    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Integer | Self::Number)
    }
}

/// What the rest of the file says about points and commas in numbers.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub separator: u8,
    pub commas_in_numbers: bool,
}

pub(super) fn read(written: &str, column: &Column, marks: Marks) -> Result<Data, String> {
    let text = written.trim();
    match column.kind {
        _ if text.is_empty() && column.optional => Ok(Data::Nil),
        _ if text.is_empty() => Err("the cell is empty; fill it, or end the column's type with `?`".into()),
        // A line break inside a cell is saved in the style of the system that saved it.
        Kind::Text => Ok(Data::Text(text.replace("\r\n", "\n").replace('\r', "\n"))),
        Kind::Boolean => match text.to_lowercase().as_str() {
            "true" | "yes" | "y" | "1" => Ok(Data::Boolean(true)),
            "false" | "no" | "n" | "0" => Ok(Data::Boolean(false)),
            _ => Err(format!("`{text}` is not true, false, yes, no, 1 or 0")),
        },
        Kind::Color => match Rgba::from_hex(text) {
            Some(color) => Ok(Data::Number(color.to_rgb().into())),
            None => Err(format!("`{text}` is not a colour such as #ff8800")),
        },
        Kind::Number => number(text, column.kind, marks).map(Data::Number),
        Kind::Integer => match number(text, column.kind, marks)? {
            value if value.fract() != 0.0 => Err(format!("`{text}` is not a whole number")),
            value if value.abs() > LARGEST_INTEGER => {
                Err(format!("`{text}` is too large to hold exactly; make it text"))
            }
            value => Ok(Data::Number(value)),
        },
    }
}

fn number(text: &str, kind: Kind, marks: Marks) -> Result<f64, String> {
    let plain = text.replace('\u{2212}', "-");
    if let Some(value) = plain.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
        return Ok(value.into());
    }
    let could_be_thousands = |mark: char| {
        plain.trim_start_matches(['-', '+']).split_once(mark).is_some_and(|(before, after)| {
            (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
        })
    };
    let decimal_commas = marks.separator == b';';
    let ambiguous = could_be_thousands(',') && (!decimal_commas || kind == Kind::Integer)
        || could_be_thousands('.') && (marks.commas_in_numbers || kind == Kind::Integer);
    match plain.replace(',', ".").parse::<f64>() {
        Ok(_) if ambiguous => Err(format!(
            "`{text}` could be a fraction or thousands; save numbers without a thousands separator, and fractions with one kind of mark"
        )),
        Ok(value) if value.is_finite() => Ok(value),
        _ => Err(format!("`{text}` is not a plain number such as 1250 or 0.5")),
    }
}

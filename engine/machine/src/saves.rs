//! Save slots, and the bytes that a script's table becomes. Equal tables give equal bytes.

use std::collections::BTreeMap;
use std::sync::Arc;

use cart::limits::NESTING;
use luau::{Filled, Push, Slot, Table, Value};

pub const MOST_SLOTS: usize = 64;
pub const SLOT_BYTES: usize = 4 << 20;
pub const LONGEST_NAME: usize = 64;

/// Every value holds bytes that [`is_valid`] accepts.
pub type Slots = BTreeMap<String, Arc<[u8]>>;

// Saves and replays on disk hold these tags.
const FALSE: u8 = 0;
const TRUE: u8 = 1;
/// An `f64`.
const NUMBER: u8 = 2;
/// A `u32` length and that many bytes.
const STRING: u8 = 3;
const BUFFER: u8 = 4;
/// Two `u32` counts, the values at 1, 2, 3 and so on, then the other keys, each before its value.
const TABLE: u8 = 5;

pub fn encode(table: Table) -> Result<Arc<[u8]>, String> {
    let mut encoder = Encoder { bytes: Vec::new(), open: Vec::new(), path: Vec::new() };
    match encoder.value(Value::Table(table)) {
        Ok(()) => Ok(encoder.bytes.into()),
        Err(reason) => {
            let steps = encoder.path.iter().take(8).map(|key| match key {
                Value::String(name) => format!(".{}", String::from_utf8_lossy(&name[..name.len().min(40)])),
                Value::Number(index) => format!("[{index}]"),
                other => format!("[{}]", other.type_name()),
            });
            Err(format!("`table{}` {reason}", steps.collect::<String>()))
        }
    }
}

struct Encoder<'a> {
    bytes: Vec<u8>,
    open: Vec<u32>,
    /// The keys that lead to the value being written.
    path: Vec<Value<'a>>,
}

impl<'a> Encoder<'a> {
    fn write(&mut self, parts: &[&[u8]]) -> Result<(), String> {
        if self.bytes.len() + parts.iter().map(|part| part.len()).sum::<usize>() > SLOT_BYTES {
            self.path.clear();
            return Err(format!("is too large: a save slot is limited to {} MiB", SLOT_BYTES >> 20));
        }
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
        Ok(())
    }

    fn value(&mut self, value: Value<'a>) -> Result<(), String> {
        match value {
            Value::Boolean(flag) => self.write(&[&[if flag { TRUE } else { FALSE }]]),
            // Processors differ in the bits of a NaN.
            Value::Number(number) => {
                self.write(&[&[NUMBER], &if number.is_nan() { f64::NAN } else { number }.to_le_bytes()])
            }
            Value::String(bytes) => self.write(&[&[STRING], &(bytes.len() as u32).to_le_bytes(), bytes]),
            Value::Buffer(bytes) => self.write(&[&[BUFFER], &(bytes.len() as u32).to_le_bytes(), bytes]),
            Value::Table(table) if table.handle().is_none() => self.table(table),
            other => Err(format!(
                "is {}; a save holds only booleans, numbers, strings, buffers and tables",
                crate::binding::describe(other)
            )),
        }
    }

    fn table(&mut self, table: Table<'a>) -> Result<(), String> {
        if self.open.contains(&table.identity()) {
            return Err("contains itself".into());
        }
        if self.open.len() == NESTING {
            return Err(format!("is too deep: nesting is limited to {NESTING} levels"));
        }
        self.open.push(table.identity());
        let mut entries: Vec<_> = table
            .entries()
            .take(SLOT_BYTES)
            .map(|(key, value)| Some((rank(key)?, key, value)))
            .collect::<Option<_>>()
            .ok_or("has a key that is not a string, a number or a boolean")?;
        entries.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
        let listed = entries
            .iter()
            .zip(1u32..)
            .take_while(|((_, key, _), index)| matches!(key, Value::Number(key) if *key == f64::from(*index)))
            .count();
        self.write(&[&[TABLE], &(listed as u32).to_le_bytes(), &((entries.len() - listed) as u32).to_le_bytes()])?;
        for (place, (_, key, value)) in entries.into_iter().enumerate() {
            self.path.push(key);
            if place >= listed {
                self.value(key)?;
            }
            self.value(value)?;
            self.path.pop();
        }
        self.open.pop();
        Ok(())
    }
}

/// Sorts the numbers from 1 up first, so that a list comes before the other keys.
fn rank(key: Value<'_>) -> Option<(u8, f64, &[u8])> {
    match key {
        Value::Number(number) => Some((u8::from(number < 1.0 || number.fract() != 0.0), number, &[])),
        Value::Boolean(flag) => Some((2, f64::from(flag), &[])),
        Value::String(bytes) => Some((3, 0.0, bytes)),
        _ => None,
    }
}

enum Token<'a> {
    Boolean(bool),
    Number(f64),
    String(&'a [u8]),
    Buffer(&'a [u8]),
    Table { items: usize, fields: usize },
}

fn token<'a>(bytes: &mut &'a [u8]) -> Option<Token<'a>> {
    fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
        bytes.split_off(..N)?.try_into().ok()
    }
    let count = |bytes: &mut &[u8]| take(bytes).map(|count| u32::from_le_bytes(count) as usize);
    Some(match take::<1>(bytes)?[0] {
        FALSE => Token::Boolean(false),
        TRUE => Token::Boolean(true),
        NUMBER => Token::Number(f64::from_le_bytes(take(bytes)?)),
        STRING => Token::String(count(bytes).and_then(|length| bytes.split_off(..length))?),
        BUFFER => Token::Buffer(count(bytes).and_then(|length| bytes.split_off(..length))?),
        TABLE => Token::Table { items: count(bytes)?, fields: count(bytes)? },
        _ => return None,
    })
}

/// Whether `bytes` are one whole table within the limits.
pub fn is_valid(mut bytes: &[u8]) -> bool {
    fn skip(bytes: &mut &[u8], depth: usize) -> Option<()> {
        match token(bytes)? {
            Token::Table { .. } if depth == NESTING => None,
            Token::Table { items, fields } => {
                (0..items as u64 + 2 * fields as u64).try_for_each(|_| skip(bytes, depth + 1))
            }
            _ => Some(()),
        }
    }
    bytes.len() <= SLOT_BYTES && bytes.first() == Some(&TABLE) && skip(&mut bytes, 0).is_some() && bytes.is_empty()
}

/// A slot's bytes, on their way to a script.
pub struct Saved(pub Arc<[u8]>);

crate::typed! { "any": Saved; }

impl Push for Saved {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        Decoded(&mut &self.0[..]).put(slot)
    }
}

/// The next value in valid bytes.
struct Decoded<'a, 'b>(pub &'b mut &'a [u8]);

impl Push for Decoded<'_, '_> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        let bytes = self.0;
        match token(bytes) {
            None => slot.nil(),
            Some(Token::Boolean(flag)) => slot.boolean(flag),
            Some(Token::Number(number)) => slot.number(number),
            Some(Token::String(text)) => slot.string(text),
            Some(Token::Buffer(contents)) => slot.buffer(contents),
            Some(Token::Table { items, fields }) => slot.table(items, fields, |table| {
                (0..items).for_each(|_| table.append(Decoded(bytes)));
                for _ in 0..fields {
                    // A key is one token.
                    let mut key = *bytes;
                    token(bytes);
                    table.set(Decoded(&mut key), Decoded(bytes));
                }
            }),
        }
    }
}

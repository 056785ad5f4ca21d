//! Checks and converts what a script passes.

use std::borrow::Cow;

use cart::{Rgba, nearest};
use luau::{Table, Value};

use super::{Result, Typed, Types, within};
use crate::{PLAYERS, objects, typed};

const FARTHEST: f64 = 1e12;
const LONGEST_TEXT: usize = 1 << 20;

pub trait Argument<'a>: Typed + Sized {
    /// The error goes after the argument's name: "must be a number, not nil".
    fn read(value: Value<'a>) -> Result<Self>;
}

pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['A', 'E', 'I', 'O', 'U']) { "an" } else { "a" })
}

/// A value as an error message mentions it.
pub fn describe(value: Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Number(number) if number.abs() >= 1e15 => format!("{number:e}"),
        Value::Number(number) => number.to_string(),
        Value::String(text) => format!("{:?}", String::from_utf8_lossy(&text[..text.len().min(60)])),
        Value::Table(table) => with_article(table.handle().map_or("table", objects::class_name)),
        other => with_article(other.type_name()),
    }
}

#[cold]
pub fn expected(wanted: &str, value: Value) -> String {
    format!("must be {wanted}, not {}", describe(value))
}

/// Says that `value` is none of the `choices`, which are each a `noun`.
#[cold]
pub fn unknown_choice(noun: &str, value: Value, choices: &[&str]) -> String {
    let typed = if let Value::String(text) = value { str::from_utf8(text).ok() } else { None };
    let hint = typed.and_then(|typed| nearest(typed, choices.iter().copied()));
    let hint = hint.map(|choice| format!(" (did you mean {choice:?}?)")).unwrap_or_default();
    let choices = if choices.is_empty() { "none".into() } else { choices[..choices.len().min(40)].join(", ") };
    format!("has no {noun} {}{hint}; the choices are {choices}", describe(value))
}

/// A position or length, rounded down to a pixel.
#[derive(Clone, Copy)]
pub struct Coordinate(pub i32);

/// A number for the rules, held within a trillion of zero. NaN is a mistake that would spread, so it is refused.
#[derive(Clone, Copy)]
pub struct Finite(pub f64);

/// Held between 0 and 1. `true` is 1.
#[derive(Clone, Copy)]
pub struct Fraction(pub f32);

/// A count of ticks, rounded down. Less than none is none.
#[derive(Clone, Copy, Default)]
pub struct Ticks(pub u32);

/// A whole number that must lie in a range.
#[derive(Clone, Copy)]
pub struct Whole<const LEAST: u32, const MOST: u32>(pub u32);

/// A seat, from 0. Scripts count from 1, and may leave it out.
#[derive(Clone, Copy)]
pub struct Player(pub usize);

/// A string or a number, to be shown.
pub struct Text<'a>(pub Cow<'a, str>);

/// A table of names, sorted by name.
pub struct Keyed<'a, T>(pub Vec<(&'a str, T)>);

typed! {
    "number": Coordinate, Finite, Fraction, Ticks;
    "number?": Player;
    "string | number": Text<'_>;
}

macro_rules! arguments {
    ($($kind:ty, $wanted:literal { $($pattern:pat $(if $guard:expr)? => $result:expr),+ $(,)? })*) => {$(
        impl<'a> Argument<'a> for $kind {
            #[inline(always)]
            fn read(value: Value<'a>) -> Result<Self> {
                match value {
                    $($pattern $(if $guard)? => $result,)+
                    _ => Err(expected($wanted, value)),
                }
            }
        }
    )*};
}

arguments! {
    f64, "a number" { Value::Number(number) => Ok(number) }
    Finite, "a number" { Value::Number(number) if !number.is_nan() => Ok(Self(number.clamp(-FARTHEST, FARTHEST))) }
    f32, "a number" { Value::Number(number) if !number.is_nan() => Ok(number.clamp(-FARTHEST, FARTHEST) as f32) }
    bool, "true or false" { Value::Boolean(flag) => Ok(flag) }
    Table<'a>, "a table" { Value::Table(table) if table.handle().is_none() => Ok(table) }
    &'a [u8], "a buffer" { Value::Buffer(bytes) => Ok(bytes) }
    &'a str, "a string" {
        Value::String(bytes) => str::from_utf8(short_enough(bytes)?).map_err(|_| "must be UTF-8 text".into())
    }
    Rgba, "a colour from 0x000000 to 0xffffff" {
        Value::Number(number) if (0.0..16_777_216.0).contains(&number) => Ok(Rgba::rgb(number as u32))
    }
    Coordinate, "a number" { Value::Number(number) => Ok(Self(canvas::pixel(number))) }
    Ticks, "a number of ticks" { Value::Number(number) => Ok(Self(number as u32)) }
    Fraction, "a number from 0 to 1" {
        Value::Number(number) => Ok(Self(if number > 0.0 { number.min(1.0) as f32 } else { 0.0 })),
        Value::Boolean(flag) => Ok(Self(flag.into())),
    }
    Player, "1, 2, 3 or 4" {
        Value::Nil => Ok(Self(0)),
        Value::Number(number) if (1..=PLAYERS).any(|player| player as f64 == number) => Ok(Self(number as usize - 1)),
    }
    Text<'a>, "a string or a number" {
        Value::String(bytes) => Ok(Self(String::from_utf8_lossy(short_enough(bytes)?))),
        Value::Number(number) => Ok(Self((number + 0.0).to_string().into())),
    }
}

#[inline]
fn short_enough(bytes: &[u8]) -> Result<&[u8]> {
    if bytes.len() > LONGEST_TEXT { Err("is too long: text is limited to 1 MiB".into()) } else { Ok(bytes) }
}

impl<'a> Argument<'a> for Value<'a> {
    fn read(value: Value<'a>) -> Result<Self> {
        Ok(value)
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Option<T> {
    #[inline(always)]
    fn read(value: Value<'a>) -> Result<Self> {
        if let Value::Nil = value { Ok(None) } else { T::read(value).map(Some) }
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Vec<T> {
    fn read(value: Value<'a>) -> Result<Self> {
        let items = Table::read(value).ok().and_then(Table::list).ok_or_else(|| expected("a list", value))?;
        let read =
            |(item, index): (Value<'a>, u32)| T::read(item).map_err(|reason| within(&format!("[{index}]"), reason));
        items.into_iter().zip(1..).map(read).collect()
    }
}

impl<T: Typed> Typed for Keyed<'_, T> {
    fn luau_type(types: &mut Types) -> String {
        format!("{{ [string]: {} }}", T::luau_type(types))
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Keyed<'a, T> {
    fn read(value: Value<'a>) -> Result<Self> {
        let named = Table::read(value)?.entries().map(|(key, item)| {
            let name = <&str>::read(key).map_err(|_| format!("must have names as its keys, not {}", describe(key)))?;
            Ok((name, T::read(item).map_err(|reason| within(&format!(".{name}"), reason))?))
        });
        let mut named = named.collect::<Result<Vec<_>>>()?;
        named.sort_by_key(|(name, _)| *name);
        Ok(Self(named))
    }
}

impl<const LEAST: u32, const MOST: u32> Typed for Whole<LEAST, MOST> {
    fn luau_type(_: &mut Types) -> String {
        "number".into()
    }
}

impl<const LEAST: u32, const MOST: u32> Argument<'_> for Whole<LEAST, MOST> {
    #[inline]
    fn read(value: Value) -> Result<Self> {
        match value {
            Value::Number(number) if number == f64::from((number as u32).clamp(LEAST, MOST)) => Ok(Self(number as u32)),
            _ => Err(expected(&format!("a whole number from {LEAST} to {MOST}"), value)),
        }
    }
}

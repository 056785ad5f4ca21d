//! How the API is declared. One line a function gives its binding, its Luau type and its reference entry;
//! the types come from the Rust function that the line names.

mod arguments;
mod declare;
pub mod manual;
mod results;
mod types;

pub use arguments::{
    Argument, Coordinate, Finite, Fraction, Keyed, Player, Text, Ticks, Whole, describe, expected, unknown_choice,
    with_article,
};
pub use declare::{Class, Entry, Library, Probe, field_name, misused, unknown_field, within, within_field};
pub use luau;
pub use results::{Fresh, Give, Record};
pub use types::{Definition, Field, Signature, Typed, Types};

/// The error is what the cart's author reads.
pub type Result<T> = std::result::Result<T, String>;

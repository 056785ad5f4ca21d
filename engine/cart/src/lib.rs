//! Turns a folder or a zip into a manifest and decoded assets, or says what is wrong with it.
//!
//! Open one with [`Cart::open`], then ask it for pictures, sounds, maps and data by path.

mod archive;
mod assets;
mod blend;
mod bytes;
mod cartridge;
mod data;
mod files;
mod font;
mod grid;
pub mod limits;
mod manifest;
pub mod map;
pub mod packing;
pub mod path;
mod picture;
mod problem;
pub mod sheet;
pub mod sound;
mod stored;
mod swap;
pub mod table;
mod xml;

pub use assets::{Kind, MapChoice};
pub use cartridge::{Cart, Origin};
pub use data::{Data, Key};
pub use files::{FileId, Files};
pub use font::{Font, Glyph, Rendering};
pub use grid::Grid;
pub use manifest::Manifest;
pub use picture::{Picture, Rgba};
pub use problem::{Problem, Result, nearest, printable};
pub use swap::Swaps;

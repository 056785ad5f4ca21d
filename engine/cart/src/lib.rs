//! Turns a folder or a zip into a manifest and decoded assets, or says what is wrong with it.
//!
//! Open one with [`Cart::open`], then ask it for pictures, sounds, maps and data by path.

mod archive;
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
mod recording;
pub mod sound;
pub mod table;

pub use cartridge::{Cart, Origin};
pub use data::{Data, Key};
pub use files::{FileId, Files};
pub use font::{Font, Glyph};
pub use grid::Grid;
pub use manifest::Manifest;
pub use picture::{Picture, Rgba};
pub use problem::{Problem, Result, nearest, printable};

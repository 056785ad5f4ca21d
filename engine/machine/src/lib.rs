//! The console without its devices: a running cart as a pure function of its files, launch and input.
//!
//! Make a [`Machine`], `start` it, then `tick` it with an [`Input`] and read its frame and [`Output`].
//! `save` and `restore` copy all of its state.

pub mod api;
pub mod binding;
mod console;
mod input;
mod look;
mod machine;
pub mod modules;
mod objects;
mod output;
pub mod saves;
mod voices;

pub use console::Console;
pub use input::{Button, Buttons, Device, Input, PLAYERS, Pad};
pub use look::Look;
pub use luau::{Fault, TraceLine};
pub use machine::{Launch, Machine, Program, Snapshot};
pub use output::{Output, Rumble};
pub use voices::{MUSIC_SLOT, SoundCommand, Voice};

pub const TICKS_PER_SECOND: u32 = 60;

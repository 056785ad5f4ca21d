//! The window: its 60 Hz loop, the launcher, the system menu and the error screen.
//!
//! Call [`run`]. The [`Shell`] inside it knows no device, and draws through `canvas` as a cart does.

mod chimes;
mod failure;
mod launcher;
mod menu;
mod shell;
mod theme;
mod window;
mod words;

pub use shell::{Effect, Options, Settings, Shell};
pub use window::run;

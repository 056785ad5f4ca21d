//! The window: its 60 Hz loop, the launcher, the menus, and all that a player can do to a running cart.
//!
//! Call [`run`]. The [`Shell`] inside it knows no device, and draws through `canvas` as a cart does.

mod binder;
mod capture;
mod chimes;
mod entry;
mod failure;
mod graphics;
mod hotkeys;
mod launcher;
mod lobby;
mod menu;
mod options;
mod overlays;
mod pages;
mod play;
mod reload;
mod running;
mod settings;
mod shell;
mod states;
mod tester;
mod theme;
mod window;
mod words;

pub use hotkeys::Hotkey;
pub use options::{Options, Start};
pub use settings::Settings;
pub use shell::{Effect, Shell, View};
pub use window::run;

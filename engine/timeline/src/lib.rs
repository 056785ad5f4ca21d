//! A machine over time: the library, saves on disk, recording, rewind, netplay and the tick clock.
//!
//! A [`Session`] runs one cart to a [`Plan`], with or without a window. [`net`] runs one with other consoles.

mod clock;
mod history;
mod home;
mod library;
pub mod net;
pub mod preferences;
mod replay;
mod script;
mod session;
pub mod store;
mod sync_test;
mod watcher;

pub use clock::Clock;
pub use home::{Home, dated, write_new};
pub use library::{Library, Shelved};
pub use replay::Replay;
pub use script::Script;
pub use session::{Bookmark, Feed, Observer, Plan, Session};
pub use sync_test::{Rewindable, SyncTest};
pub use watcher::Watcher;

/// Recordings name it, and netplay needs the same on every console.
pub const ENGINE: &str = env!("CARGO_PKG_VERSION");

//! A machine over time: the library, saves on disk, scripted input, recording and the tick clock.
//!
//! A [`Session`] runs one cart to a [`Plan`], with or without a window.

mod clock;
mod home;
mod library;
mod replay;
mod script;
mod session;
pub mod store;
mod sync_test;

pub use clock::Clock;
pub use home::Home;
pub use library::{Library, Shelved};
pub use replay::Replay;
pub use script::Script;
pub use session::{Feed, Observer, Plan, Session};
pub use sync_test::{Rewindable, SyncTest};

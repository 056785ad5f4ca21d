//! Rollback netplay. `docs/netplay.md` describes the protocol.
//!
//! [`Host::listen`] or [`Guest::knock`] opens the one socket, on a thread of its own. When the lobby gives a
//! [`Round`], make a [`Match`] of it and a session, and `advance` that in place of stepping the session.

mod code;
mod download;
mod guest;
mod host;
mod link;
mod packet;
mod rollback;
mod seal;
mod versus;

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use code::Code;
pub use guest::{Guest, Stage};
pub use host::Host;
pub use link::{Link, Round};
pub use packet::Offer;
pub use versus::{Advanced, Match, News};

pub const USUAL_PORT: u16 = 7447;
pub const MOST_DELAY: u32 = 10;
/// A console that has been silent for this long has gone.
const PATIENCE: Duration = Duration::from_secs(3);
const HEARTBEAT: Duration = Duration::from_millis(50);

/// Why a game could not be joined.
#[derive(Debug, Clone, PartialEq)]
pub enum Trouble {
    NoAnswer(String),
    /// With the host's version.
    OtherEngine(String),
    OtherCart(Offer),
    Full,
    HostLeft,
    Broken(String),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoAnswer(address) => write!(
                f,
                "no answer from {address} in ten seconds: either the address is wrong or cannot be reached, or the code is wrong"
            ),
            Self::OtherEngine(theirs) => write!(
                f,
                "the engine's version differs: the host has Cartwheel {theirs}, and this is {}",
                crate::ENGINE
            ),
            Self::OtherCart(offer) => {
                write!(f, "the cart differs: the host has {} ({}) with the hash {}", offer.title, offer.id, offer.hash)
            }
            Self::Full => f.write_str("that game is full, or has started"),
            Self::HostLeft => f.write_str("the host has left"),
            Self::Broken(cause) => f.write_str(cause),
        }
    }
}

fn lock<T: ?Sized>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

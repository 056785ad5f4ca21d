//! Turns the keyboard, pads and mouse into one pad per player.
//!
//! Give [`Controls`] each [`Event`] from [`key_event`] and [`Pads`], and `poll` it once a tick.

mod controller;
mod controls;
mod keys;
mod pads;
mod seats;

pub use controls::{Controls, Poll};
pub use keys::key_event;
pub use pads::Pads;

use machine::{Button, Device};

/// Where presses come from. The keyboard counts as three.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    LeftKeys,
    RightKeys,
    /// Z, X, C, V and Enter, which serve whoever is alone at the keyboard.
    SharedKeys,
    Mouse,
    Pad(usize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Button {
        source: Source,
        button: Button,
        down: bool,
    },
    /// `stick` 0 is the left, and `axis` 0 is x. `lean` is from -1 to 1, with down and right positive.
    Stick {
        pad: usize,
        stick: usize,
        axis: usize,
        lean: f32,
    },
    /// In cart pixels.
    Pointer([i16; 2]),
    /// Identical pads share a `model`.
    Connected {
        pad: usize,
        model: [u8; 16],
        device: Device,
    },
    Disconnected {
        pad: usize,
    },
    /// Esc, or a pad's Guide button.
    SystemMenu,
    FocusLost,
}

//! Turns the keyboard, pads and mouse into one pad per player.
//!
//! Give [`Controls`] each [`Event`] from the window and from [`Pads`], and `poll` it once a tick.

mod bindings;
mod controller;
mod controls;
mod pads;
mod seats;

pub use bindings::{Action, Bindings, Control, Layout, short_name};
pub use controls::{Controls, Poll, Reading};
pub use gilrs::Button as PadButton;
use machine::{Button, Device};
pub use pads::Pads;
use winit::keyboard::KeyCode;

/// Where presses come from. The keyboard counts as three.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// Z, X, C, V and Enter, which serve whoever is alone at the keyboard.
    SharedKeys,
    LeftKeys,
    RightKeys,
    Mouse,
    Pad(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    /// Identical pads share one.
    pub id: [u8; 16],
    pub name: String,
    pub device: Device,
    /// Whether the system can tell which of its buttons is which.
    pub is_known: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// Pass no auto-repeats.
    Key {
        key: KeyCode,
        down: bool,
    },
    /// What a key has written, auto-repeats included. A backspace is `'\u{8}'`.
    Typed(char),
    Pad {
        pad: usize,
        control: Control,
        down: bool,
    },
    /// One that needs no binding, such as the mouse's.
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
    Connected {
        pad: usize,
        model: Model,
    },
    Disconnected {
        pad: usize,
    },
    FocusLost,
}

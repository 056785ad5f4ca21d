//! The keyboard's layouts, by physical key.

use machine::Button;
use winit::keyboard::KeyCode;

use crate::{Event, Source};

/// What a key going down or up means. Pass no auto-repeats.
pub fn key_event(key: KeyCode, down: bool) -> Option<Event> {
    use {Button::*, KeyCode::*, Source::*};
    let (source, button) = match key {
        Escape => return down.then_some(Event::SystemMenu),

        KeyW => (LeftKeys, Up),
        KeyS => (LeftKeys, Down),
        KeyA => (LeftKeys, Left),
        KeyD => (LeftKeys, Right),
        KeyJ => (LeftKeys, A),
        KeyK => (LeftKeys, B),
        KeyL => (LeftKeys, X),
        KeyI => (LeftKeys, Y),
        KeyU => (LeftKeys, L),
        KeyO => (LeftKeys, R),
        Space => (LeftKeys, Start),
        KeyQ => (LeftKeys, Button::Select),

        ArrowUp => (RightKeys, Up),
        ArrowDown => (RightKeys, Down),
        ArrowLeft => (RightKeys, Left),
        ArrowRight => (RightKeys, Right),
        Numpad1 | Comma => (RightKeys, A),
        Numpad2 | Period => (RightKeys, B),
        Numpad3 | Slash => (RightKeys, X),
        Numpad5 | Semicolon => (RightKeys, Y),
        Numpad4 | BracketLeft => (RightKeys, L),
        Numpad6 | BracketRight => (RightKeys, R),
        NumpadEnter | ShiftRight => (RightKeys, Start),
        Numpad0 | Quote => (RightKeys, Button::Select),

        KeyZ => (SharedKeys, A),
        KeyX => (SharedKeys, B),
        KeyC => (SharedKeys, X),
        KeyV => (SharedKeys, Y),
        Enter => (SharedKeys, Start),
        _ => return None,
    };
    Some(Event::Button { source, button, down })
}

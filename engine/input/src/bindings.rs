//! Which key or pad control does what: the usual layouts, and the player's changes to them.

use std::collections::BTreeMap;
use std::fmt;

use machine::Button;
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use crate::Source;

/// The first twelve are a cart's buttons, in their order. The rest are the console's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    L,
    R,
    Start,
    Select,
    Rewind,
    FastForward,
    Menu,
}

impl Action {
    pub const ALL: [Self; 15] = {
        use Action::*;
        [Up, Down, Left, Right, A, B, X, Y, L, R, Start, Select, Rewind, FastForward, Menu]
    };

    pub fn button(self) -> Option<Button> {
        (self <= Self::Select).then(|| Button::ALL[self as usize])
    }
}

/// Something that can be pressed. Settings hold it as it is displayed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Control {
    /// By its place on the keyboard.
    Key(KeyCode),
    /// A button of a pad whose layout is known.
    Named(gilrs::Button),
    /// By the system's raw code.
    Button(u32),
    /// By its raw code, and whether it is pushed the positive way.
    Axis(u32, bool),
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "{key:?}"),
            Self::Named(button) => write!(f, "{button:?}"),
            Self::Button(code) => write!(f, "Button {}", code & 0xffff),
            Self::Axis(code, positive) => write!(f, "Axis {}{}", code & 0xffff, if *positive { '+' } else { '-' }),
        }
    }
}

/// `M` for `KeyM`, `1` for `Digit1` and `Up` for `ArrowUp`.
pub fn short_name(control: &str) -> &str {
    ["Key", "Digit", "Arrow"].iter().find_map(|prefix| control.strip_prefix(prefix)).unwrap_or(control)
}

fn is_name_of(name: &str, control: &str) -> bool {
    short_name(name).eq_ignore_ascii_case(short_name(control)) || name.eq_ignore_ascii_case(control)
}

/// The controls of one player: a part of the keyboard, or a pad.
#[derive(Debug, Clone, PartialEq)]
pub struct Layout {
    pub source: Source,
    /// Its name in the settings.
    pub name: String,
}

/// Each action's controls, in the order of [`Action::ALL`]. `|` parts alternatives, and `-` is none.
const LEFT: &str = "KeyW KeyS KeyA KeyD KeyJ KeyK KeyL KeyI KeyU KeyO Space KeyQ";
const RIGHT: &str = "ArrowUp ArrowDown ArrowLeft ArrowRight Comma|Numpad1 Period|Numpad2 Slash|Numpad3 \
                     Semicolon|Numpad5 BracketLeft|Numpad4 BracketRight|Numpad6 ShiftRight|NumpadEnter Quote|Numpad0";
const SHARED: &str = "- - - - KeyZ KeyX KeyC KeyV - - Enter - Backspace Tab";
/// By position, so `a` is the bottom face button on every pad.
const PAD: &str = "DPadUp DPadDown DPadLeft DPadRight South East West North LeftTrigger RightTrigger Start Select \
                   LeftTrigger2 RightTrigger2 Mode";

impl Layout {
    pub fn keyboard() -> [Self; 3] {
        [(Source::SharedKeys, "keyboard"), (Source::LeftKeys, "keyboard_left"), (Source::RightKeys, "keyboard_right")]
            .map(|(source, name)| Self { source, name: name.into() })
    }

    fn usual(&self) -> impl Iterator<Item = &'static str> + use<> {
        let all = match self.source {
            Source::LeftKeys => LEFT,
            Source::RightKeys => RIGHT,
            Source::Pad(_) => PAD,
            _ => SHARED,
        };
        all.split_whitespace()
    }

    pub fn actions(&self) -> &'static [Action] {
        &Action::ALL[..self.usual().count()]
    }

    /// Those that draw on the same controls, itself included.
    pub fn neighbours(&self) -> Vec<Self> {
        if let Source::Pad(_) = self.source { vec![self.clone()] } else { Self::keyboard().into() }
    }
}

/// The changes alone, by layout.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, BTreeMap<Action, Vec<String>>>);

impl Bindings {
    pub fn controls(&self, layout: &Layout, action: Action) -> Vec<String> {
        let usual = || {
            layout.usual().nth(action as usize).into_iter().flat_map(|all| all.split('|')).filter(|&name| name != "-")
        };
        self.0
            .get(&layout.name)
            .and_then(|changes| changes.get(&action))
            .cloned()
            .unwrap_or_else(|| usual().map(String::from).collect())
    }

    /// All that `control` does, on the device that has `layout`.
    pub fn uses(&self, layout: &Layout, control: &str) -> Vec<(Layout, Action)> {
        let all = layout
            .neighbours()
            .into_iter()
            .flat_map(|layout| layout.actions().iter().map(move |&action| (layout.clone(), action)));
        all.filter(|(layout, action)| self.controls(layout, *action).iter().any(|name| is_name_of(name, control)))
            .collect()
    }

    /// An action that had the control gets this action's old one in exchange, so that the menus stay within reach.
    /// Gives that action.
    pub fn bind(&mut self, layout: &Layout, action: Action, control: &str) -> Option<(Layout, Action)> {
        let old = self.controls(layout, action).into_iter().next().filter(|old| old != control);
        let mut displaced = self.uses(layout, control);
        displaced.retain(|(other_layout, other)| (other_layout, *other) != (layout, action));
        // Whoever is alone at the keyboard has both halves' keys already, and need not take one from its half.
        if layout.source == Source::SharedKeys && matches!(displaced[..], [(_, same)] if same == action) {
            self.0.entry(layout.name.clone()).or_default().insert(action, Vec::new());
            return None;
        }
        for (other_layout, other) in &displaced {
            let kept = self.controls(other_layout, *other).into_iter().filter(|name| !is_name_of(name, control));
            self.0
                .entry(other_layout.name.clone())
                .or_default()
                .insert(*other, old.clone().into_iter().chain(kept).collect());
        }
        self.0.entry(layout.name.clone()).or_default().insert(action, vec![control.into()]);
        displaced.pop()
    }

    pub fn is_changed(&self, layout: &Layout) -> bool {
        self.0.contains_key(&layout.name)
    }

    /// Keys pass between the keyboard's layouts, so those go back together.
    pub fn reset(&mut self, layout: &Layout) {
        layout.neighbours().iter().for_each(|layout| drop(self.0.remove(&layout.name)));
    }
}

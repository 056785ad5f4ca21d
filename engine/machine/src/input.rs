//! Everything that reaches a cart from outside during a tick.

pub const PLAYERS: usize = 4;
/// The stick works the d-pad past the first of these, until it is back within the second.
const DPAD_PRESS: f32 = 0.5;
const DPAD_RELEASE: f32 = 0.35;
/// The sine of 22.5 degrees, which makes the eight directions equally wide.
const DIAGONAL: f32 = 0.383;

crate::choices! {
    /// A pad's buttons. `click` and `right_click` are the pointer's, on player 1.
    pub enum Button {
        Up = "up", Down = "down", Left = "left", Right = "right",
        A = "a", B = "b", X = "x", Y = "y", L = "l", R = "r", Start = "start", Select = "select",
        Click = "click", RightClick = "right_click",
    }
}

crate::choices! {
    /// What a player is holding. The keyboard has a left and a right half when two play on it.
    pub enum Device {
        Keyboard = "keyboard", KeyboardLeft = "keyboard_left", KeyboardRight = "keyboard_right",
        Pad = "pad", PlayStation = "playstation", Nintendo = "nintendo",
    }
}

/// A set of buttons. Replays store these bits, so a button keeps its place in the list above.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Buttons(pub u16);

impl Buttons {
    pub const DIRECTIONS: Self = Self(0b1111);

    pub fn has(self, button: Button) -> bool {
        self.0 & 1 << button as u16 != 0
    }

    pub fn set(&mut self, button: Button, held: bool) {
        self.0 = self.0 & !(1 << button as u16) | u16::from(held) << button as u16;
    }

    /// The directions that the left stick holds at this lean, if it held `self` before.
    pub fn steered(self, [x, y]: [f32; 2]) -> Self {
        let length = (x * x + y * y).sqrt();
        let engaged = length >= if self == Self::default() { DPAD_PRESS } else { DPAD_RELEASE };
        let leans = [(Button::Left, -x), (Button::Right, x), (Button::Up, -y), (Button::Down, y)];
        let holds =
            |&(button, lean): &(Button, f32)| lean > (DIAGONAL + if self.has(button) { -0.05 } else { 0.05 }) * length;
        leans.into_iter().filter(|lean| engaged && holds(lean)).map(|(button, _)| button).collect()
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl std::ops::BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().fold(0, |bits, button| bits | 1 << button as u16))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pad {
    /// `None` while the seat is empty.
    pub device: Option<Device>,
    pub buttons: Buttons,
    /// The left stick and the right, each x and y from -127 to 127.
    pub sticks: [[i8; 2]; 2],
}

impl Pad {
    pub const STICK_RANGE: f64 = 127.0;

    /// Rounds a stick's lean, from -1 to 1, to what carts and replays hold.
    pub fn quantise(lean: f64) -> i8 {
        (lean.clamp(-1.0, 1.0) * Self::STICK_RANGE).round() as i8
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Input {
    pub pads: [Pad; PLAYERS],
    /// In cart pixels.
    pub pointer: [i16; 2],
}

impl Input {
    /// Player 1 at the keyboard, touching nothing.
    pub fn idle() -> Self {
        let mut input = Self::default();
        input.pads[0].device = Some(Device::Keyboard);
        input
    }

    /// Only the players, sticks and pointer that the manifest asks for.
    pub fn limited_to(mut self, manifest: &cart::Manifest) -> Self {
        self.pads[manifest.players..].fill(Pad::default());
        for (seat, pad) in self.pads.iter_mut().enumerate() {
            if !manifest.sticks {
                pad.sticks = [[0; 2]; 2];
            }
            if !manifest.pointer || seat > 0 {
                pad.buttons = pad.buttons.without(Buttons::from_iter([Button::Click, Button::RightClick]));
            }
        }
        let inside = |axis: usize| self.pointer[axis].clamp(0, manifest.resolution[axis] as i16 - 1);
        self.pointer = if manifest.pointer { [inside(0), inside(1)] } else { [0; 2] };
        self
    }
}

/// This tick's input and how it differs from the ticks before.
#[derive(Clone, Default)]
pub struct History {
    pub now: Input,
    pub before: [Buttons; PLAYERS],
    /// For how many ticks before this one each button has been down.
    pub held_for: [[u32; Button::ALL.len()]; PLAYERS],
}

impl History {
    pub fn advance(&mut self, input: Input) {
        self.before = self.now.pads.map(|pad| pad.buttons);
        self.now = input;
        for (counts, before) in self.held_for.iter_mut().zip(self.before) {
            for (count, button) in counts.iter_mut().zip(Button::ALL) {
                *count = if before.has(button) { count.saturating_add(1) } else { 0 };
            }
        }
    }
}

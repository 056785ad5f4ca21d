//! One source's buttons and sticks, between ticks.

use machine::{Button, Buttons, Pad};

const DEAD_ZONE: f32 = 0.2;
/// A button is never more than this many ticks behind, however long the console stalls.
const MOST_QUEUED: u8 = 3;

#[derive(Default)]
pub struct Controller {
    keys: Buttons,
    stick_keys: Buttons,
    sticks: [[f32; 2]; 2],
    /// What the last tick saw.
    shown: Buttons,
    /// Each button's changes since. A tick takes one, so a press shorter than a tick still counts.
    queued: [u8; Button::ALL.len()],
}

impl Controller {
    /// Says whether anything went down.
    pub fn set_button(&mut self, button: Button, down: bool) -> bool {
        self.change(|controller| controller.keys.set(button, down))
    }

    /// Says whether anything went down.
    pub fn set_stick(&mut self, stick: usize, axis: usize, lean: f32) -> bool {
        self.sticks[stick][axis] = lean;
        self.change(|controller| controller.stick_keys = controller.stick_keys.steered(controller.sticks[0]))
    }

    pub fn held(&self) -> Buttons {
        Buttons(self.keys.0 | self.stick_keys.0)
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) -> bool {
        let before = self.held();
        change(self);
        let after = self.held();
        for (queued, _) in
            self.queued.iter_mut().zip(Button::ALL).filter(|&(_, button)| before.has(button) != after.has(button))
        {
            *queued = if *queued < MOST_QUEUED { *queued + 1 } else { *queued - 1 };
        }
        after.without(before) != Buttons::default()
    }

    /// Moves on a tick. Gives the buttons that are down, and those of them that have just gone down.
    pub fn advance(&mut self) -> (Buttons, Buttons) {
        let before = self.shown;
        for (queued, button) in self.queued.iter_mut().zip(Button::ALL).filter(|(queued, _)| **queued > 0) {
            *queued -= 1;
            self.shown.set(button, !before.has(button));
        }
        (self.shown, self.shown.without(before))
    }

    /// Rescaled so that they rise from nothing at the dead zone's edge.
    pub fn sticks(&self) -> [[i8; 2]; 2] {
        self.sticks.map(|[x, y]| {
            let length = x.hypot(y);
            let scale =
                if length > DEAD_ZONE { ((length - DEAD_ZONE) / (1.0 - DEAD_ZONE)).min(1.0) / length } else { 0.0 };
            [x, y].map(|lean| Pad::quantise((lean * scale).into()))
        })
    }
}

//! Waits for the control that an action should have. It gives up by itself, since any button might be the answer.

use canvas::Rect;
use canvas::text::Style;
use input::{Action, Control, Layout, Poll};
use machine::TICKS_PER_SECOND;

use crate::theme::{DUSK, GOLD, MIST, Painter, WIDTH, centered};
use crate::words::fill;

const PATIENCE: u32 = 5 * TICKS_PER_SECOND;

pub struct Binder {
    pub layout: Layout,
    /// The last is the one being asked for.
    actions: Vec<Action>,
    waited: u32,
}

impl Binder {
    pub fn new(layout: Layout, actions: &[Action]) -> Self {
        Self { layout, actions: actions.iter().rev().copied().collect(), waited: 0 }
    }

    /// A control's name as a player knows it.
    pub fn label(control: &str) -> &str {
        match control {
            "LeftTrigger" => "Left shoulder",
            "RightTrigger" => "Right shoulder",
            "LeftTrigger2" => "Left trigger",
            "RightTrigger2" => "Right trigger",
            "Mode" => "Guide",
            "DPadUp" => "D-pad up",
            "DPadDown" => "D-pad down",
            "DPadLeft" => "D-pad left",
            "DPadRight" => "D-pad right",
            "South" => "Bottom button",
            "East" => "Right button",
            "West" => "Left button",
            "North" => "Top button",
            _ => input::short_name(control),
        }
    }

    /// Gives an action with the control that has been pressed for it.
    pub fn update(&mut self, poll: &Poll) -> Option<(Action, Control)> {
        self.waited += 1;
        let heard = poll.heard.as_ref().filter(|(device, _)| device.neighbours().contains(&self.layout));
        if heard.is_none() && self.waited < PATIENCE {
            return None;
        }
        self.waited = 0;
        self.actions.pop().zip(heard.map(|(_, control)| *control))
    }

    pub fn is_done(&self) -> bool {
        self.actions.is_empty()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (words, Some(&action)) = (painter.words, self.actions.last()) else { return };
        let left = PATIENCE - self.waited;
        let inside = painter.dialog(
            &words.layout(&self.layout),
            [330, 52],
            &fill(words.press_or_wait, left.div_ceil(TICKS_PER_SECOND)),
        );
        painter.canvas.text(
            &fill(words.press_for, words.action(action)),
            WIDTH / 2,
            inside.top + 12,
            &Style { shadow: Some(DUSK), ..centered(GOLD) },
        );
        painter.bar(
            Rect::new(inside.left + 40, inside.top + 36, inside.width() - 80, 3),
            left as f32 / PATIENCE as f32,
            MIST,
        );
    }
}

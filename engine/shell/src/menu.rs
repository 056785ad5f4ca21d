//! A list to choose from, in a panel over whatever is behind it.

use canvas::Rect;
use canvas::text::{Align, Style};
use input::Poll;
use machine::{Button, Buttons};

use crate::theme::{DUSK, GOLD, HEIGHT, INK, MIST, PAPER, Painter, WIDTH, centered};

const ROW: i32 = 19;
const REPEAT_DELAY: u32 = 20;
const REPEAT_INTERVAL: u32 = 7;

/// What the player wants of a menu on this tick.
#[derive(Default)]
pub struct Intent {
    pub across: isize,
    pub down: isize,
    pub confirm: bool,
    pub back: bool,
    held_ticks: u32,
}

impl Intent {
    pub fn update(&mut self, poll: &Poll) {
        self.held_ticks =
            if poll.held.without(poll.pressed).0 & Buttons::DIRECTIONS.0 == 0 { 0 } else { self.held_ticks + 1 };
        let repeats =
            self.held_ticks >= REPEAT_DELAY && (self.held_ticks - REPEAT_DELAY).is_multiple_of(REPEAT_INTERVAL);
        let moving = if repeats { poll.held } else { poll.pressed };
        let step = |less, more| isize::from(moving.has(more)) - isize::from(moving.has(less));
        (self.across, self.down) = (step(Button::Left, Button::Right), step(Button::Up, Button::Down));
        self.confirm = poll.pressed.has(Button::A) || poll.pressed.has(Button::Start) && !poll.held.has(Button::Select);
        self.back = poll.pressed.has(Button::B);
    }
}

pub struct Menu<T> {
    pub choices: Vec<T>,
    selected: usize,
}

impl<T: Copy> Menu<T> {
    pub fn new(choices: impl Into<Vec<T>>) -> Self {
        Self { choices: choices.into(), selected: 0 }
    }

    /// Gives what was chosen.
    pub fn update(&mut self, intent: &Intent) -> Option<T> {
        self.selected = (self.selected as isize + intent.down).rem_euclid(self.choices.len() as isize) as usize;
        intent.confirm.then(|| self.choices[self.selected])
    }

    pub fn draw(&self, painter: &mut Painter, heading: &str, explanation: &[&str], label: impl Fn(T) -> &'static str) {
        let width = if explanation.is_empty() { 190 } else { 330 };
        let style = Style { width: Some(width - 24), ..centered(MIST) };
        let heights = explanation
            .iter()
            .map(|text| painter.canvas.measure(text, &style).height.min(2 * style.font.line_height) + 4);
        let height = 54 + heights.sum::<i32>() + ROW * self.choices.len() as i32;
        let area = Rect::new((WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
        painter.panel(area);
        painter.rounded(Rect { bottom: area.top + 22, ..area }, DUSK);
        painter.fitted(heading, [area.left + 8, area.top + 4, width - 16], 1, centered(PAPER));
        let mut y = area.top + 27;
        for text in explanation {
            y += painter.fitted(text, [area.left + 12, y, width - 24], 2, style) + 4;
        }
        for (index, &choice) in self.choices.iter().enumerate() {
            if index == self.selected {
                painter.rounded(Rect::new(area.left + 8, y, width - 16, ROW - 1), GOLD);
            }
            painter.canvas.text(
                label(choice),
                WIDTH / 2,
                y + 2,
                &centered(if index == self.selected { INK } else { PAPER }),
            );
            y += ROW;
        }
        painter.canvas.fill_rect(Rect::new(area.left + 8, y + 3, width - 16, 1), DUSK);
        painter.hints(painter.words.menu_hints, WIDTH / 2, y + 9, Align::Center);
    }
}

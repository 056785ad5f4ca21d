//! Shows what the console makes of every key, button and stick.

use canvas::{Look, Rect, Shape};
use input::{Action, Poll, Reading, Source};
use machine::{Button, Pad};

use crate::binder::Binder;
use crate::theme::*;
use crate::words::fill;

const LEAVING_TICKS: u32 = 45;
const CARD: [i32; 2] = [146, 78];

/// Where each action's light is on a card, in the order of [`Action::ALL`].
const LIGHTS: [[i32; 4]; 15] = [
    [22, 36, 9, 9],
    [22, 54, 9, 9],
    [13, 45, 9, 9],
    [31, 45, 9, 9],
    [115, 55, 9, 9],
    [125, 45, 9, 9],
    [105, 45, 9, 9],
    [115, 35, 9, 9],
    [13, 26, 27, 5],
    [106, 26, 27, 5],
    [80, 36, 12, 5],
    [54, 36, 12, 5],
    [17, 19, 19, 5],
    [110, 19, 19, 5],
    [70, 26, 6, 6],
];

#[derive(Default)]
pub struct Tester {
    leaving: u32,
    last: String,
}

impl Tester {
    /// Says whether the player has left.
    pub fn update(&mut self, poll: &Poll) -> bool {
        if let Some((_, control)) = &poll.heard {
            self.last = Binder::label(&control.to_string()).into();
        }
        self.leaving = if poll.held.has(Button::B) { self.leaving + 1 } else { 0 };
        self.leaving >= LEAVING_TICKS
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (words, mut readings) = (painter.words, painter.controls.readings());
        // With many pads, those come before the keyboard.
        readings.sort_by_key(|reading| !matches!(reading.layout.source, Source::Pad(_)));
        readings.truncate(6);
        let rows = readings.len().div_ceil(3) as i32;
        let inside = painter.dialog(words.test, [462, rows * (CARD[1] + 4) + 18], words.test_hints);
        for (reading, place) in readings.iter().zip(0..) {
            draw_card(
                painter,
                reading,
                inside.left + place % 3 * (CARD[0] + 4),
                inside.top + place / 3 * (CARD[1] + 4),
            );
        }
        painter.canvas.text(&fill(words.last_pressed, &self.last), WIDTH / 2, inside.bottom - 16, &centered(MIST));
        if self.leaving > 0 {
            painter.bar(
                Rect { top: inside.bottom + 2, bottom: inside.bottom + 4, ..inside },
                self.leaving as f32 / LEAVING_TICKS as f32,
                GOLD,
            );
        }
    }
}

fn draw_card(painter: &mut Painter, reading: &Reading, left: i32, top: i32) {
    painter.rounded(Rect::new(left, top, CARD[0], CARD[1]), DUSK);
    let name = painter.words.layout(&reading.layout);
    painter.fitted(
        &name,
        [left + 3, top + 2, CARD[0] - 6],
        1,
        centered(if reading.held.is_empty() { MIST } else { PAPER }),
    );
    for (action, [x, y, width, height]) in Action::ALL.into_iter().zip(LIGHTS).take(reading.layout.actions().len()) {
        let (area, color) =
            (Rect::new(left + x, top + y, width, height), if reading.held.contains(&action) { GOLD } else { STEEL });
        match action {
            Action::A | Action::B | Action::X | Action::Y | Action::Menu => {
                painter.canvas.shape(Shape::Ellipse(area), true, Look::tinted(color))
            }
            _ => painter.rounded(area, color),
        }
    }
    for (lean, x) in
        reading.sticks.into_iter().zip([58, 88]).filter(|_| matches!(reading.layout.source, Source::Pad(_)))
    {
        let [across, down] = lean.map(|lean| (f64::from(lean) / Pad::STICK_RANGE * 8.0).round() as i32);
        painter.canvas.shape(Shape::circle(left + x, top + 60, 11), true, Look::tinted(NIGHT));
        painter.canvas.shape(
            Shape::circle(left + x + across, top + 60 + down, 4),
            true,
            Look::tinted(if lean == [0; 2] { STEEL } else { TEAL }),
        );
    }
}

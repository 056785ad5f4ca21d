//! A line of text, typed on the keyboard or picked with a pad.

use std::rc::Rc;

use canvas::Rect;
use canvas::text::Style;
use input::Poll;
use machine::Button;

use crate::Shell;
use crate::menu::Intent;
use crate::theme::*;

const COLUMNS: usize = 14;
const KEY: [i32; 2] = [22, 19];
const LONGEST: usize = 80;

type Done = dyn Fn(&mut Shell, &str);

pub struct Entry {
    pub title: &'static str,
    /// Shown while the text is empty.
    pub example: &'static str,
    pub text: String,
    /// ASCII.
    pub keys: &'static str,
    pub selected: usize,
    pub done: Rc<Done>,
}

#[derive(PartialEq)]
pub enum Outcome {
    Done,
    Cancelled,
}

impl Entry {
    pub fn update(&mut self, poll: &Poll, intent: Intent) -> Option<Outcome> {
        let (rows, row, column) = (self.keys.len().div_ceil(COLUMNS), self.selected / COLUMNS, self.selected % COLUMNS);
        let wrapped = |at: usize, step: isize, count: usize| (at as isize + step).rem_euclid(count as isize) as usize;
        let row = wrapped(row, intent.down, rows);
        let columns = (self.keys.len() - row * COLUMNS).min(COLUMNS);
        self.selected = row * COLUMNS + wrapped(column.min(columns - 1), intent.across, columns);
        let picked = poll.pressed.has(Button::A).then(|| char::from(self.keys.as_bytes()[self.selected]));
        for character in poll.typed.chars().chain(picked) {
            match character {
                '\u{8}' => _ = self.text.pop(),
                '!'..='~' if self.text.len() < LONGEST => self.text.push(character),
                _ => {}
            }
        }
        if intent.back && self.text.pop().is_none() {
            return Some(Outcome::Cancelled);
        }
        poll.pressed.has(Button::Start).then_some(Outcome::Done)
    }

    pub fn draw(&self, painter: &mut Painter) {
        let rows = self.keys.len().div_ceil(COLUMNS) as i32;
        let (rows, hints) =
            if painter.is_on_keyboard() { (0, painter.words.typing_hints) } else { (rows, painter.words.entry_hints) };
        let inside = painter.dialog(self.title, [COLUMNS as i32 * KEY[0] + 16, 24 + rows * (KEY[1] + 1)], hints);
        let field = Rect { bottom: inside.top + 20, ..inside };
        painter.rounded(field, INK);
        let visible = &self.text[self.text.ceil_char_boundary(self.text.len().saturating_sub(40))..];
        if self.text.is_empty() {
            painter.canvas.text(self.example, field.left + 10, field.top + 3, &Style::plain(STEEL));
        }
        let width = painter.canvas.text(visible, field.left + 6, field.top + 3, &Style::plain(PAPER)).width;
        painter.canvas.fill_rect(Rect::new(field.left + 7 + width, field.top + 4, 1, 12), GOLD);
        for (index, key) in self.keys.chars().enumerate().filter(|_| rows > 0) {
            let [column, row] = [index % COLUMNS, index / COLUMNS].map(|place| place as i32);
            let area =
                Rect::new(inside.left + column * KEY[0] + 1, inside.top + 26 + row * KEY[1], KEY[0] - 2, KEY[1] - 2);
            let (cap, ink) = if index == self.selected { (GOLD, INK) } else { (DUSK, PAPER) };
            painter.rounded(area, cap);
            painter.canvas.text(&key.to_string(), area.left + area.width() / 2 + 1, area.top + 1, &centered(ink));
        }
    }
}

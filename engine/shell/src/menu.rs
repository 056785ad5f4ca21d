//! A page of rows to choose from, in a panel over whatever is behind it.

use std::rc::Rc;
use std::sync::Arc;

use canvas::text::{Align, Style};
use canvas::{Look, Rect, whole};
use cart::Picture;
use input::Poll;
use machine::{Button, Buttons};

use crate::Shell;
use crate::chimes::Chime;
use crate::theme::*;

const ROW: i32 = 17;
const MOST_ROWS: usize = 11;
const REPEAT_DELAY: u32 = 20;

/// What the player wants of a menu on this tick.
#[derive(Default, Clone, Copy)]
pub struct Intent {
    pub across: isize,
    pub down: isize,
    /// By the shoulder buttons.
    pub leap: isize,
    pub confirm: bool,
    pub back: bool,
    /// The X button.
    pub other: bool,
    held_ticks: u32,
}

impl Intent {
    pub fn update(&mut self, poll: &Poll) {
        let repeating = Buttons::DIRECTIONS.0 | Buttons::from_iter([Button::L, Button::R]).0;
        self.held_ticks = if poll.held.without(poll.pressed).0 & repeating == 0 { 0 } else { self.held_ticks + 1 };
        let interval = if self.held_ticks < 100 { 7 } else { 3 };
        let repeats = self.held_ticks >= REPEAT_DELAY && (self.held_ticks - REPEAT_DELAY).is_multiple_of(interval);
        let moving = if repeats { poll.held } else { poll.pressed };
        let step = |less, more| isize::from(moving.has(more)) - isize::from(moving.has(less));
        (self.across, self.down, self.leap) =
            (step(Button::Left, Button::Right), step(Button::Up, Button::Down), step(Button::L, Button::R));
        self.confirm = poll.pressed.has(Button::A) || poll.pressed.has(Button::Start) && !poll.held.has(Button::Select);
        (self.back, self.other) = (poll.pressed.has(Button::B), poll.pressed.has(Button::X));
    }
}

type Act = Rc<dyn Fn(&mut Shell, isize)>;

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Shows the value as something wrong.
    pub alarms: bool,
    pub picture: Option<Arc<Picture>>,
    pub confirm: Option<Act>,
    /// Gets -1 for left, and 1 for right.
    pub adjust: Option<Act>,
    pub other: Option<Act>,
}

impl Row {
    pub fn new(label: impl Into<String>, act: impl Fn(&mut Shell) + 'static) -> Self {
        Self { label: label.into(), confirm: Some(Rc::new(move |shell, _| act(shell))), ..Self::default() }
    }

    pub fn opening(label: impl Into<String>, page: impl Fn(&Shell) -> Page + Clone + 'static) -> Self {
        Self::new(label, move |shell| shell.open(page.clone()))
    }

    pub fn adjusting(
        label: impl Into<String>,
        value: impl Into<String>,
        act: impl Fn(&mut Shell, isize) + 'static,
    ) -> Self {
        let act: Act = Rc::new(act);
        Self {
            label: label.into(),
            value: value.into(),
            confirm: Some(act.clone()),
            adjust: Some(act),
            ..Self::default()
        }
    }

    pub fn showing(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub notes: Vec<String>,
    pub rows: Vec<Row>,
    pub hints: Option<&'static str>,
    /// Whether the chosen row's picture has a place beside the rows.
    pub is_illustrated: bool,
}

impl Page {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title: title.into(), rows: rows.into_iter().collect(), ..Self::default() }
    }
}

pub struct Menu {
    /// Called again whenever what it shows may have changed.
    build: Rc<dyn Fn(&Shell) -> Page>,
    page: Page,
    pub selected: usize,
}

impl Menu {
    pub fn new(shell: &Shell, build: impl Fn(&Shell) -> Page + 'static) -> Self {
        Self { page: build(shell), build: Rc::new(build), selected: 0 }
    }

    pub fn refresh(&mut self, shell: &Shell) {
        self.page = (self.build)(shell);
        self.selected = self.selected.min(self.page.rows.len().saturating_sub(1));
    }

    /// Gives what to do, with its sound.
    pub fn update(&mut self, intent: Intent) -> Option<(Chime, Option<(Act, isize)>)> {
        let count = self.page.rows.len() as isize;
        let row = self.page.rows.get(self.selected)?;
        let (chime, act, step) = match intent {
            Intent { confirm: true, .. } => (Chime::Confirm, &row.confirm, 1),
            Intent { other: true, .. } => (Chime::Confirm, &row.other, 1),
            Intent { down: 0, leap: 0, across, .. } => (Chime::Move, &row.adjust, across),
            Intent { down, leap, .. } => {
                self.selected =
                    (self.selected as isize + down).rem_euclid(count).saturating_add(leap * 10).clamp(0, count - 1)
                        as usize;
                return Some((Chime::Move, None));
            }
        };
        act.clone().filter(|_| step != 0).map(|act| (chime, Some((act, step))))
    }

    pub fn draw(&self, painter: &mut Painter) {
        let Page { title, notes, rows, hints, is_illustrated } = &self.page;
        let has_values = rows.iter().any(|row| !row.value.is_empty());
        let width = match (is_illustrated, has_values || !notes.is_empty()) {
            (true, _) => 420,
            (_, true) => 330,
            _ => 210,
        };
        let style = Style { width: Some(width - 24), lines: 3, ..centered(MIST) };
        let notes_height: i32 = notes.iter().map(|note| painter.canvas.measure(note, &style).height + 4).sum();
        let shown = rows.len().clamp(1, MOST_ROWS - (notes_height + ROW - 1) as usize / ROW as usize);
        let rows_height = (ROW * shown as i32).max(i32::from(*is_illustrated) * (THUMBNAIL[1] + 2));
        let row = rows.get(self.selected);
        let usual = if row.is_some_and(|row| row.adjust.is_some()) {
            painter.words.adjust_hints
        } else {
            painter.words.menu_hints
        };
        let mut inside = painter.dialog(title, [width, notes_height + rows_height], hints.unwrap_or(usual));
        for note in notes {
            inside.top += painter.fitted(note, [inside.left + 4, inside.top, width - 24], 3, style) + 4;
        }
        if *is_illustrated {
            let frame = Rect::new(inside.right - THUMBNAIL[0] - 1, inside.top + 1, THUMBNAIL[0], THUMBNAIL[1]);
            painter.canvas.fill_rect(frame.grown(1), STEEL);
            painter.canvas.fill_rect(frame, INK);
            if let Some(picture) = row.and_then(|row| row.picture.as_ref()) {
                painter.canvas.stretched(picture, whole(picture), fit(picture, frame), Look::PLAIN, 0);
            }
            inside.right = frame.left - 8;
        }
        if rows.is_empty() {
            painter.canvas.text(painter.words.nothing, WIDTH / 2, inside.top + 1, &centered(MIST));
        }
        let first = self.selected.saturating_sub(shown / 2).min(rows.len().saturating_sub(shown));
        if rows.len() > shown {
            let along = |row: usize| inside.top + (row * rows_height as usize / rows.len()) as i32;
            painter.canvas.fill_rect(Rect::new(inside.right + 3, inside.top, 2, rows_height), DUSK);
            painter.canvas.fill_rect(
                Rect::new(inside.right + 3, along(first), 2, (along(first + shown) - along(first)).max(2)),
                MIST,
            );
        }
        for ((index, row), y) in
            rows.iter().enumerate().skip(first).take(shown).zip((inside.top..).step_by(ROW as usize))
        {
            draw_row(painter, row, Rect { top: y, bottom: y + ROW - 1, ..inside }, index == self.selected, has_values);
        }
    }
}

fn draw_row(painter: &mut Painter, row: &Row, area: Rect, is_selected: bool, has_values: bool) {
    if is_selected {
        painter.rounded(area, if row.alarms { CORAL } else { GOLD });
    }
    let color = |usual| if is_selected { INK } else { usual };
    let value = if is_selected && row.adjust.is_some() { format!("< {} >", row.value) } else { row.value.clone() };
    let style = Style { align: Align::Right, ..Style::plain(color(if row.alarms { CORAL } else { TEAL })) };
    let taken = painter.canvas.measure(&value, &style).width.min(area.width() * 2 / 3);
    painter.fitted(&value, [area.right - 6 - taken - 1, area.top + 1, taken + 1], 1, style);
    let label = if has_values { Style::plain(color(PAPER)) } else { centered(color(PAPER)) };
    painter.fitted(&row.label, [area.left + 6, area.top + 1, area.width() - 12 - taken], 1, label);
}

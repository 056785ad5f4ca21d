//! The error screen.

use std::path::PathBuf;

use canvas::Rect;
use canvas::text::{Align, Style};
use cart::{Cart, printable};
use machine::Fault;

use crate::theme::{CORAL, DUSK, FOOTER, GOLD, INK, MIST, NIGHT, PAPER, Painter, STEEL, TEAL, WIDTH, small};
use crate::words::fill;

const MARGIN: i32 = 16;
const INNER: i32 = WIDTH - 2 * MARGIN;

pub struct Failure {
    title: String,
    fault: Fault,
    /// The line that failed and its neighbours, with their numbers.
    excerpt: Vec<(u32, String)>,
    /// Whether saving a file will try again.
    awaits_fix: bool,
    /// One that leads here.
    pub replay: Option<PathBuf>,
}

impl Failure {
    pub fn new(cart: Option<&Cart>, fault: Fault, awaits_fix: bool) -> Self {
        let excerpt = cart.zip(fault.place.as_ref()).and_then(|(cart, (module, line))| {
            let source = cart.files.find(module).and_then(|file| cart.files.text(file)).ok()?;
            let near = (1u32..).zip(source.lines()).filter(|(number, _)| number.abs_diff(*line) <= 1);
            Some(near.map(|(number, text)| (number, printable(text).chars().take(200).collect())).collect())
        });
        let title = cart.map(|cart| cart.manifest.title.clone()).unwrap_or_default();
        Self { title, fault, excerpt: excerpt.unwrap_or_default(), awaits_fix, replay: None }
    }

    pub fn draw(&self, painter: &mut Painter) {
        painter.canvas.clear(NIGHT);
        painter.canvas.fill_rect(Rect::new(0, 0, WIDTH, 26), CORAL);
        painter.canvas.text(painter.words.stopped, MARGIN, 6, &Style::plain(INK));
        painter.fitted(&self.title, [WIDTH / 2, 6, INNER / 2], 1, Style { align: Align::Right, ..Style::plain(INK) });

        let mut y = 34;
        if let Some((module, line)) = &self.fault.place {
            y += painter.fitted(&format!("{module}:{line}"), [MARGIN, y, INNER], 1, Style::plain(GOLD)) + 2;
        }
        let room = if self.fault.trace.is_empty() { 9 } else { 6 };
        y += painter.fitted(&self.fault.message, [MARGIN, y, INNER], room, Style::plain(PAPER)) + 6;
        if !self.excerpt.is_empty() {
            y = self.draw_excerpt(painter, y) + 7;
        }
        let mut bottom = FOOTER;
        if let Some(file) = &self.replay {
            let (text, style) =
                (fill(painter.words.failure_replay, file.display()), Style { width: Some(INNER), ..small(TEAL) });
            bottom -= painter.canvas.measure(&text, &style).height + 4;
            painter.canvas.text(&text, MARGIN, bottom, &style);
        }
        for (line, y) in self.fault.trace.iter().zip((y..bottom - 10).step_by(11)) {
            painter.fitted(&line.to_string(), [MARGIN, y, INNER], 1, small(MIST));
        }
        painter.footer(painter.words.failure_hints);
        if self.awaits_fix {
            painter.hints(painter.words.fix_hint, WIDTH - 12, FOOTER + 4, Align::Right);
        }
    }

    /// Gives its bottom.
    fn draw_excerpt(&self, painter: &mut Painter, top: i32) -> i32 {
        let area = Rect::new(MARGIN, top, INNER, 14 * self.excerpt.len() as i32 + 4);
        painter.rounded(area, INK);
        painter.canvas.set_clip(Some(area.grown(-2)));
        for ((number, text), y) in self.excerpt.iter().zip((top + 2..).step_by(14)) {
            let failed = self.fault.place.as_ref().is_some_and(|(_, line)| line == number);
            if failed {
                painter.canvas.fill_rect(Rect::new(MARGIN, y, INNER, 14), DUSK);
            }
            let gutter = Style { align: Align::Right, ..Style::plain(if failed { CORAL } else { STEEL }) };
            painter.canvas.text(&number.to_string(), MARGIN + 30, y, &gutter);
            painter.canvas.text(text, MARGIN + 38, y, &Style::plain(if failed { PAPER } else { MIST }));
        }
        painter.canvas.set_clip(None);
        area.bottom
    }
}

//! What lies over a running cart to show how its time is moving.

use canvas::text::{Align, Style};
use canvas::{Look, Rect, Shape};
use cart::Rgba;

use super::{Motion, Play};
use crate::theme::*;
use crate::words::{clock, fill};

enum Symbol {
    Back,
    Forward,
    Pause,
}

/// A small plate in the top right corner.
fn badge(painter: &mut Painter, symbol: Option<Symbol>, text: &str) {
    let text_width = painter.canvas.measure(text, &Style::plain(PAPER)).width;
    let width = text_width + if symbol.is_some() { 34 } else { 14 };
    let area = Rect::new(WIDTH - 8 - width, 8, width, 20);
    painter.rounded(area, INK.with_alpha(220));
    painter.canvas.text(text, area.right - 7 - text_width, area.top + 3, &Style::plain(PAPER));
    let (left, top) = (area.left + 7, area.top + 5);
    for x in [left, left + 7] {
        let shape = match symbol {
            Some(Symbol::Back) => Shape::Triangle([[x, top + 5], [x + 6, top], [x + 6, top + 10]]),
            Some(Symbol::Forward) => Shape::Triangle([[x + 6, top + 5], [x, top], [x, top + 10]]),
            Some(Symbol::Pause) => Shape::Rectangle(Rect::new(x + 1, top, 4, 10)),
            None => return,
        };
        painter.canvas.shape(shape, true, Look::tinted(GOLD));
    }
}

impl Play {
    /// `is_asleep` is a pause that the player did not ask for.
    pub fn draw(&self, painter: &mut Painter, is_asleep: bool) {
        let (words, now) = (painter.words, self.session.machine.ticks());
        let goal = self.seeking.as_ref().map(|(goal, _)| *goal);
        self.inspector.iter().for_each(|inspector| inspector.draw(painter, &self.session));
        if let Some(online) = self.online.as_ref().filter(|online| !online.is_alone()) {
            if online.is_connecting() {
                return badge(painter, None, words.connecting);
            }
            let text = format!(
                "P{}  {} {} ms  {} {}",
                online.seat() + 1,
                words.ping,
                online.ping,
                words.rollback,
                self.rollback.0
            );
            // Games keep their meters in the corners.
            let (width, style) = (painter.canvas.measure(&text, &small(PAPER)).width, small(PAPER));
            let plate = Rect::new((WIDTH - width) / 2 - 4, HEIGHT - 11, width + 7, 12);
            painter.rounded(plate, INK.with_alpha(190));
            painter.canvas.text(&text, plate.left + 4, plate.top + 1, &style);
        } else if let Some(replay) = self.session.watched()
            && (self.hints_left > 0 || self.is_paused || self.session.is_finished())
        {
            self.draw_transport(painter, goal.unwrap_or(now), replay.ticks);
        }
        match (self.motion, goal) {
            (Motion::Rewinding(_), _) => badge(painter, Some(Symbol::Back), &clock(goal.unwrap_or(now))),
            (_, Some(goal)) => badge(
                painter,
                Some(Symbol::Forward),
                &format!("{} {}%", words.catching_up, 100 * u64::from(now) / u64::from(goal.max(1))),
            ),
            (Motion::Hurrying, _) if !self.session.is_finished() => badge(painter, Some(Symbol::Forward), &clock(now)),
            _ if is_asleep || self.is_paused => badge(painter, Some(Symbol::Pause), words.paused),
            _ if self.rate < 1.0 => badge(painter, None, &format!("1/{}x", self.rate.recip())),
            _ => {}
        }
    }

    fn draw_transport(&self, painter: &mut Painter, now: u32, length: u32) {
        painter.canvas.fill_rect(Rect::new(0, FOOTER - 14, WIDTH, HEIGHT), INK.with_alpha(225));
        let track = Rect::new(12, FOOTER - 7, WIDTH - 24, 3);
        let along =
            |tick: u32| track.left + (i64::from(track.width()) * i64::from(tick) / i64::from(length.max(1))) as i32;
        painter.bar(track, now as f32 / length.max(1) as f32, GOLD);
        let mut mark = |tick: u32, color: Rgba| painter.rounded(Rect::new(along(tick) - 2, track.top - 3, 5, 9), color);
        self.session.departure().into_iter().for_each(|tick| mark(tick, CORAL));
        mark(now, PAPER);
        let action = match painter.words {
            words if now >= length => words.again,
            words if self.is_paused => words.resume,
            words => words.pause,
        };
        painter.hints(&fill(painter.words.replay_hints, action), 12, FOOTER + 4, Align::Left);
        let place = format!("{}x  {} / {}", self.rate, clock(now), clock(length));
        painter.canvas.text(&place, WIDTH - 12, FOOTER + 4, &Style { align: Align::Right, ..Style::plain(PAPER) });
    }
}

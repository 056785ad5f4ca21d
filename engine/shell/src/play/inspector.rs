//! An author's view of a running cart. It only reads, so the cart runs the same with it open.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use canvas::Rect;
use canvas::text::{Align, Style};
use machine::{Machine, TraceLine};
use timeline::Session;
use video::Statistics;

use crate::theme::*;

const GRAPH: [i32; 2] = [180, 34];
const FRAME_MILLISECONDS: f32 = 1000.0 / 60.0;
const PRINTED_LINES: usize = 6;
const COSTLIEST: usize = 6;
const LINE: i32 = 10;
/// Old samples count for half after about three seconds.
const FADING: f32 = 0.996;

#[derive(Default)]
pub struct Inspector {
    /// Each tick's milliseconds in the script, then in handing its frame to the GPU.
    times: VecDeque<[f32; 2]>,
    drawn: (Statistics, Duration),
    costs: BTreeMap<TraceLine, f32>,
    printed: VecDeque<String>,
}

impl Inspector {
    pub fn note_tick(&mut self, machine: &Machine, time: Duration) {
        if self.times.len() == GRAPH[0] as usize {
            self.times.pop_front();
        }
        self.times.push_back([time, self.drawn.1].map(|time| time.as_secs_f32() * 1e3));
        self.costs.retain(|_, cost| {
            *cost *= FADING;
            *cost > 0.05
        });
        machine
            .profile(true)
            .into_iter()
            .for_each(|(function, samples)| *self.costs.entry(function).or_default() += samples as f32);
        self.note_printed(machine);
    }

    pub fn note_printed(&mut self, machine: &Machine) {
        let lines: Vec<_> = machine.output().printed.lines().rev().take(PRINTED_LINES).collect();
        self.printed.extend(lines.into_iter().rev().map(|line| line.chars().take(200).collect()));
        self.printed.drain(..self.printed.len().saturating_sub(PRINTED_LINES));
    }

    pub fn note_drawing(&mut self, statistics: Statistics, time: Duration) {
        self.drawn = (statistics, time);
    }

    /// The costliest first, each with its share of the script's time.
    pub fn costliest(&self) -> Vec<(&TraceLine, f32)> {
        let total: f32 = self.costs.values().sum();
        let mut costs: Vec<_> = self.costs.iter().map(|(function, cost)| (function, cost / total)).collect();
        costs.sort_by(|a, b| b.1.total_cmp(&a.1));
        costs.truncate(COSTLIEST);
        costs
    }

    pub fn draw(&self, painter: &mut Painter, session: &Session) {
        let (left, width, costs) = (8, GRAPH[0], self.costliest());
        painter.rounded(Rect::new(4, 4, width + 8, GRAPH[1] + (7 + COSTLIEST as i32) * LINE + 18), INK.with_alpha(225));
        self.draw_graph(painter, Rect::new(left, 8, width, GRAPH[1]));
        let recent = |part: usize| self.times.iter().rev().take(30).map(move |times| times[part]);
        let time = |part: usize| {
            format!(
                "{:.2} ms, worst {:.2}",
                recent(part).sum::<f32>() / recent(part).len().max(1) as f32,
                recent(part).fold(0.0, f32::max)
            )
        };
        let mebibytes = |bytes: usize| format!("{:.2} MiB", bytes as f32 / (1 << 20) as f32);
        let figures = [
            ("script", time(0), GOLD),
            ("drawing", time(1), TEAL),
            ("quads, draw calls", format!("{}, {}", self.drawn.0.quads, self.drawn.0.draw_calls), MIST),
            ("heap", mebibytes(session.machine.heap_bytes()), MIST),
            ("rewind", mebibytes(session.history_bytes()), MIST),
            ("tick", session.machine.ticks().to_string(), MIST),
        ];
        let mut y = GRAPH[1] + 11;
        for (name, value, color) in figures {
            painter.canvas.text(name, left, y, &small(color));
            painter.canvas.text(&value, left + width, y, &Style { align: Align::Right, ..small(PAPER) });
            y += LINE;
        }
        for ((function, share), y) in costs.into_iter().zip((y + 3..).step_by(LINE as usize)) {
            painter.canvas.fill_rect(Rect::new(left, y, (share * width as f32) as i32, LINE - 1), STEEL);
            let file = function.module.rsplit('/').next().unwrap_or_default().trim_end_matches(".luau");
            let name = format!("{} {file}:{}", function.function.as_deref().unwrap_or_default(), function.line);
            painter.fitted(name.trim(), [left + 1, y, width - 28], 1, small(PAPER));
            painter.canvas.text(
                &format!("{:.0}%", share * 100.0),
                left + width,
                y,
                &Style { align: Align::Right, ..small(GOLD) },
            );
        }
        painter.canvas.text(painter.words.inspector_hints, left, y + COSTLIEST as i32 * LINE + 5, &small(MIST));

        let top = HEIGHT - 6 - LINE * self.printed.len() as i32;
        if !self.printed.is_empty() {
            painter.rounded(Rect::new(4, top - 2, WIDTH - 8, HEIGHT - 2 - top), INK.with_alpha(225));
        }
        for (line, y) in self.printed.iter().zip((top..).step_by(LINE as usize)) {
            painter.fitted(line, [left, y, WIDTH - 16], 1, small(PAPER));
        }
    }

    /// Its height is a power of two times a sixteenth of a frame, and a line marks a whole frame.
    fn draw_graph(&self, painter: &mut Painter, area: Rect) {
        let worst = self.times.iter().map(|[script, drawing]| script + drawing).fold(0.0, f32::max);
        let top = FRAME_MILLISECONDS / 16.0
            * ((worst / FRAME_MILLISECONDS * 16.0).ceil() as u32).clamp(1, 1 << 16).next_power_of_two() as f32;
        let height = |milliseconds: f32| (milliseconds / top * area.height() as f32).ceil() as i32;
        painter.canvas.fill_rect(area, NIGHT);
        for (&[script, drawing], x) in self.times.iter().rev().zip((area.left..area.right).rev()) {
            for (time, color) in [(script + drawing, TEAL), (script, GOLD)] {
                painter.canvas.fill_rect(Rect::new(x, area.bottom - height(time), 1, height(time)), color);
            }
        }
        if top >= FRAME_MILLISECONDS {
            painter
                .canvas
                .fill_rect(Rect::new(area.left, area.bottom - height(FRAME_MILLISECONDS), area.width(), 1), CORAL);
        }
        painter.canvas.text(
            &format!("{top:.1} ms"),
            area.left + 2,
            area.top + 1,
            &Style { outline: Some(INK), ..small(PAPER) },
        );
    }
}

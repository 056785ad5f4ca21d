//! Many small things that move by the same rules.
//!
//! Each property is its own array, and the loops over them have no branches, so they become vector instructions.

mod burst;
mod motion;

pub use burst::Burst;

use crate::{Area, Random, Space};

pub const FOREVER: u32 = u32::MAX;

/// What happens at the bounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Remove,
    Bounce,
    Wrap,
    Ignore,
}

#[derive(Debug, Clone)]
pub struct Rules {
    /// More items than this are not added.
    pub capacity: usize,
    /// The least and greatest x, then y.
    pub bounds: [[f32; 2]; 2],
    pub edge: Edge,
    /// The part of its speed that a bounce leaves an item.
    pub bounciness: f32,
    pub gravity: [f32; 2],
    /// The part of its speed that an item loses each tick.
    pub drag: f32,
    pub radius: f32,
}

/// How an item looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub frame: u32,
    pub tint: [u8; 4],
}

/// What the moving loops do not read.
#[derive(Debug, Clone, Copy)]
pub struct Details {
    pub style: Style,
    pub tag: f64,
    /// By the swarm's clock.
    pub born: u32,
    pub dies: u32,
    /// Whether a query with `once` has reported it.
    marked: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Item {
    pub position: [f32; 2],
    pub velocity: [f32; 2],
    pub details: Details,
}

/// What a query does with the items that it finds.
#[derive(Debug, Clone, Copy)]
pub struct Query {
    pub remove: bool,
    /// Passes over items that such a query has reported before.
    pub once: bool,
    pub limit: usize,
}

#[derive(Clone)]
pub struct Swarm {
    pub rules: Rules,
    /// How many steps it has taken.
    clock: u32,
    position: [Vec<f32>; 2],
    velocity: [Vec<f32>; 2],
    /// What each velocity is multiplied by on each step, as a complex number. Empty until an item turns or speeds up.
    steering: [Vec<f32>; 2],
    details: Vec<Details>,
    next_death: u32,
    /// The style of every item, until they differ.
    shared_style: Option<Style>,
    random: Random,
}

impl Swarm {
    pub const BYTES_EACH: usize = 24 + size_of::<Details>();

    pub fn new(rules: Rules, random: Random) -> Self {
        let [position, velocity, steering] = Default::default();
        Self {
            rules,
            clock: 0,
            position,
            velocity,
            steering,
            details: Vec::new(),
            next_death: FOREVER,
            shared_style: None,
            random,
        }
    }

    pub fn len(&self) -> usize {
        self.details.len()
    }

    pub fn is_empty(&self) -> bool {
        self.details.is_empty()
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn positions(&self) -> [&[f32]; 2] {
        [&self.position[0], &self.position[1]]
    }

    pub fn shared_style(&self) -> Option<Style> {
        self.shared_style
    }

    #[inline]
    fn item(&self, index: usize) -> Item {
        let pair = |columns: &[Vec<f32>; 2]| [columns[0][index], columns[1][index]];
        Item { position: pair(&self.position), velocity: pair(&self.velocity), details: self.details[index] }
    }

    /// Oldest first.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        (0..self.len()).map(|index| self.item(index))
    }

    fn push(&mut self, item: Item, steering: [f32; 2]) {
        if self.len() >= self.rules.capacity {
            return;
        }
        let style = Some(item.details.style);
        self.shared_style = style.filter(|_| self.is_empty() || self.shared_style == style);
        self.next_death = self.next_death.min(item.details.dies);
        let steers = steering != [1.0, 0.0] || !self.steering[0].is_empty();
        for axis in 0..2 {
            if steers {
                self.steering[axis].resize(self.details.len(), [1.0, 0.0][axis]);
                self.steering[axis].push(steering[axis]);
            }
            self.position[axis].push(item.position[axis]);
            self.velocity[axis].push(item.velocity[axis]);
        }
        self.details.push(item.details);
    }

    pub fn clear(&mut self) {
        self.position.iter_mut().chain(&mut self.velocity).chain(&mut self.steering).for_each(Vec::clear);
        self.details.clear();
    }

    /// `doomed` is in rising order. The rest keep theirs, so that what is on top stays on top.
    fn remove(&mut self, doomed: &[usize]) {
        fn close_gaps<T: Copy>(column: &mut Vec<T>, doomed: &[usize]) {
            let length = column.len();
            for (gaps, (&gap, end)) in doomed.iter().zip(doomed.iter().skip(1).copied().chain([length])).enumerate() {
                column.copy_within(gap + 1..end, gap - gaps);
            }
            column.truncate(length - doomed.len());
        }
        let columns = self.position.iter_mut().chain(&mut self.velocity).chain(&mut self.steering);
        columns.filter(|column| !column.is_empty()).for_each(|column| close_gaps(column, doomed));
        close_gaps(&mut self.details, doomed);
    }

    /// The places of the items whose positions pass `test`. Runs with none are skipped at vector speed.
    #[inline(always)]
    fn select(&self, test: impl Fn(f32, f32) -> bool) -> Vec<usize> {
        const RUN: usize = 64;
        let mut found = Vec::new();
        for (run, (xs, ys)) in self.position[0].chunks(RUN).zip(self.position[1].chunks(RUN)).enumerate() {
            let passes = xs.iter().zip(ys).map(|(&x, &y)| test(x, y));
            if passes.clone().fold(false, |any, passes| any | passes) {
                found.extend(passes.zip(run * RUN..).filter(|(passes, _)| *passes).map(|(_, index)| index));
            }
        }
        found
    }

    /// The items that reach within `radius` of `area`.
    pub fn touching(&mut self, area: Area, radius: f32, query: Query) -> Vec<Item> {
        let [left, top, right, bottom] =
            [area.corner[0], area.corner[1], area.end(0), area.end(1)].map(|side| side as f32);
        let reach = radius + self.rules.radius;
        let gap = |low: f32, high: f32, at: f32| {
            if at < low {
                low - at
            } else if at > high {
                at - high
            } else {
                0.0
            }
        };
        let found = self.select(|x, y| gap(left, right, x).powi(2) + gap(top, bottom, y).powi(2) <= reach * reach);
        self.report(found.into_iter().map(|index| (index, ())).collect(), query)
            .into_iter()
            .map(|(item, ())| item)
            .collect()
    }

    /// The items that touch a box, each with the id of the nearest that it touches.
    pub fn touching_any(&mut self, space: &Space, query: Query) -> Vec<(Item, i64)> {
        let target = |index| space.nearest(self.item(index).position.map(f64::from), self.rules.radius.into(), None);
        let found = (0..self.len()).filter_map(|index| Some((index, target(index)?.0))).collect();
        self.report(found, query)
    }

    fn report<T: Copy>(&mut self, mut found: Vec<(usize, T)>, query: Query) -> Vec<(Item, T)> {
        found.retain(|&(index, _)| !(query.once && self.details[index].marked));
        found.truncate(query.limit);
        found.iter().for_each(|&(index, _)| self.details[index].marked |= query.once);
        let reported = found.iter().map(|&(index, extra)| (self.item(index), extra)).collect();
        if query.remove {
            self.remove(&found.iter().map(|&(index, _)| index).collect::<Vec<_>>());
        }
        reported
    }
}

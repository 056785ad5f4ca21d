//! Numbered boxes, indexed for overlap queries.
//!
//! There is a grid for each power of two. A box sits in one cell, of the finest grid whose cells are as large as
//! it is, so nothing needs tuning and moving a box is cheap.

use rustc_hash::FxHashMap;

use crate::{Area, floor};

const FINEST: u32 = 5;
const LEVELS: usize = 34;
const NONE: u32 = u32::MAX;

/// The level, then the column and row.
type Cell = (u8, i32, i32);

#[derive(Clone)]
struct Body {
    id: i64,
    area: Area,
    cell: Cell,
    /// Its neighbours in its bucket's list.
    previous: u32,
    next: u32,
}

#[derive(Clone, Default)]
pub struct Space {
    bodies: Vec<Body>,
    places: FxHashMap<i64, u32>,
    /// The first body of each list. Cells are hashed into these, so one list may hold several cells.
    buckets: Vec<u32>,
    /// Each level in use, with how many boxes it has and the largest side that it has held.
    levels: Vec<(u8, usize, f64)>,
}

fn line_of(level: u8, coordinate: f64) -> i32 {
    // The float that is exactly one over the cell's side, which spares a division.
    floor(coordinate * f64::from_bits((1023 - u64::from(level)) << 52))
}

impl Space {
    pub const BYTES_EACH: usize = 144;

    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty()
    }

    pub fn clear(&mut self) {
        // It is likely to be filled as far again.
        self.empty_buckets();
        self.bodies.clear();
        self.places.clear();
        self.levels.clear();
    }

    fn empty_buckets(&mut self) {
        self.buckets.clear();
        self.buckets.resize((6 * self.bodies.len()).next_power_of_two(), NONE);
    }

    /// The cells of a row go in neighbouring buckets, and the golden ratio spreads the rows' starts evenly.
    #[inline(always)]
    fn bucket(&self, (level, column, row): Cell) -> usize {
        let turn = (row as u32).wrapping_add(1000 * u32::from(level)).wrapping_mul(0x9e37_79b9);
        let start = (u64::from(turn) * self.buckets.len() as u64) >> 32;
        (start as usize).wrapping_add(column as usize) & (self.buckets.len() - 1)
    }

    /// Adds a box, or moves the one that has this id.
    pub fn put(&mut self, id: i64, area: Area) {
        let side = area.size[0].max(area.size[1]);
        let level = ((side as u64).max(1).ilog2() + 1).clamp(FINEST, LEVELS as u32) as u8;
        let cell = (level, line_of(level, area.corner[0]), line_of(level, area.corner[1]));
        match self.places.get(&id).map(|&place| (place, &mut self.bodies[place as usize])) {
            Some((place, body)) if body.area.size == area.size => {
                body.area = area;
                if body.cell != cell {
                    self.unlink(place);
                    self.bodies[place as usize].cell = cell;
                    self.link(place);
                }
                return;
            }
            Some(_) => self.remove(id),
            None => {}
        }
        let place = self.bodies.len() as u32;
        self.bodies.push(Body { id, area, cell, previous: NONE, next: NONE });
        self.places.insert(id, place);
        if 6 * self.bodies.len() > self.buckets.len() {
            self.empty_buckets();
            (0..place).for_each(|place| self.link(place));
        }
        self.link(place);
        match self.levels.iter_mut().find(|(known, ..)| *known == level) {
            Some((_, count, largest)) => (*count, *largest) = (*count + 1, largest.max(side)),
            None => self.levels.push((level, 1, side)),
        }
    }

    pub fn remove(&mut self, id: i64) {
        let Some(place) = self.places.remove(&id) else { return };
        self.unlink(place);
        let cell = self.bodies.swap_remove(place as usize).cell;
        if let Some(moved) = self.bodies.get(place as usize) {
            self.places.insert(moved.id, place);
            self.point_neighbours_at(place, place, place);
        }
        self.levels.retain_mut(|(level, count, _)| {
            *count -= usize::from(*level == cell.0);
            *count > 0
        });
    }

    fn link(&mut self, place: u32) {
        let next = self.buckets[self.bucket(self.bodies[place as usize].cell)];
        let body = &mut self.bodies[place as usize];
        (body.previous, body.next) = (NONE, next);
        self.point_neighbours_at(place, place, place);
    }

    fn unlink(&mut self, place: u32) {
        let Body { previous, next, .. } = self.bodies[place as usize];
        self.point_neighbours_at(place, next, previous);
    }

    /// Makes what comes before the body at `place` lead to `forward`, and what comes after it lead back to `back`.
    fn point_neighbours_at(&mut self, place: u32, forward: u32, back: u32) {
        let Body { previous, next, cell, .. } = self.bodies[place as usize];
        let bucket = self.bucket(cell);
        match self.bodies.get_mut(previous as usize) {
            Some(before) => before.next = forward,
            None => self.buckets[bucket] = forward,
        }
        if let Some(after) = self.bodies.get_mut(next as usize) {
            after.previous = back;
        }
    }

    /// Visits, in no set order and perhaps twice, every box that could touch `area`, and some that do not.
    ///
    /// The lists are walked side by side from a queue, because a branch at the end of each would be mispredicted.
    #[inline(always)]
    fn candidates(&self, area: Area, mut visit: impl FnMut(&Body)) {
        const QUEUE: usize = 32;
        let (mut queue, mut front, mut back) = ([NONE; QUEUE], 0, 0);
        let mut take = |queue: &mut [u32; QUEUE], front: &mut usize, back: &mut usize| {
            let body = &self.bodies[queue[*front % QUEUE] as usize];
            visit(body);
            queue[*back % QUEUE] = body.next;
            (*front, *back) = (*front + 1, *back + usize::from(body.next != NONE));
        };
        let mut cells = 0usize;
        for &(level, _, largest) in &self.levels {
            let lines = |axis: usize| line_of(level, area.corner[axis] - largest)..line_of(level, area.end(axis)) + 1;
            let (columns, rows) = (lines(0), lines(1));
            cells = cells.saturating_add(columns.len().saturating_mul(rows.len()));
            if cells > self.bodies.len() / 2 {
                return self.bodies.iter().for_each(visit);
            }
            for row in rows {
                for column in columns.clone() {
                    while back - front == QUEUE - 1 {
                        take(&mut queue, &mut front, &mut back);
                    }
                    queue[back % QUEUE] = self.buckets[self.bucket((level, column, row))];
                    back += usize::from(queue[back % QUEUE] != NONE);
                }
            }
        }
        while front < back {
            take(&mut queue, &mut front, &mut back);
        }
    }

    #[inline(always)]
    fn sorted(&self, area: Area, accept: impl Fn(&Body) -> bool) -> Vec<i64> {
        let mut ids = Vec::with_capacity(64);
        self.candidates(
            area,
            #[inline(always)]
            |body| {
                // Whether a box is accepted is too random to branch on.
                ids.push(body.id);
                ids.truncate(ids.len() - usize::from(!accept(body)));
            },
        );
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The ids of the boxes that overlap `area`, lowest first.
    pub fn overlapping(&self, area: Area) -> Vec<i64> {
        self.sorted(area, |body| body.area.overlaps(area))
    }

    /// The ids of the boxes that reach within `radius` of `point`, lowest first.
    pub fn near(&self, point: [f64; 2], radius: f64) -> Vec<i64> {
        self.sorted(Area::around(point, radius), |body| body.area.distance_squared(point) <= radius * radius)
    }

    /// The nearest box within `radius` and its distance. The lowest id wins a tie.
    #[inline]
    pub fn nearest(&self, point: [f64; 2], radius: f64, except: Option<i64>) -> Option<(i64, f64)> {
        let mut best = (radius * radius, i64::MAX);
        self.candidates(Area::around(point, radius), |body| {
            let candidate = (body.area.distance_squared(point), body.id);
            if candidate < best && Some(body.id) != except {
                best = candidate;
            }
        });
        (best.1 != i64::MAX).then(|| (best.1, best.0.sqrt()))
    }

    /// Every two boxes that overlap, sorted, unless there are more than `most`.
    pub fn pairs(&self, most: usize) -> Option<Vec<[i64; 2]>> {
        let mut pairs = Vec::new();
        for body in &self.bodies {
            let others = self.sorted(body.area, |other| body.id < other.id && body.area.overlaps(other.area));
            pairs.extend(others.into_iter().map(|other| [body.id, other]));
            if pairs.len() > most {
                return None;
            }
        }
        pairs.sort_unstable();
        Some(pairs)
    }
}

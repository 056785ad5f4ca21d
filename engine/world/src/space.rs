//! Numbered boxes, indexed for overlap queries.
//!
//! There is a grid for each power of two. A box sits in one cell, of the finest grid whose cells are as large as
//! it is, so nothing needs tuning and moving a box is cheap.

use rustc_hash::FxHashMap;

use crate::Area;

const FINEST: u32 = 4;
const LEVELS: usize = 34;
const NONE: u32 = u32::MAX;

/// The level, then the column and row.
type Cell = (u8, i32, i32);

#[derive(Clone)]
struct Body {
    id: i64,
    area: Area,
    cell: Cell,
    /// Its neighbours in the cell's list.
    previous: u32,
    next: u32,
}

#[derive(Clone, Default)]
pub struct Space {
    bodies: Vec<Body>,
    places: FxHashMap<i64, u32>,
    first_in: FxHashMap<Cell, u32>,
    /// Each level in use, with how many boxes it has and the largest side that it has held.
    levels: Vec<(u8, usize, f64)>,
}

fn line_of(level: u8, coordinate: f64) -> i32 {
    // The float that is exactly one over the cell's side, which spares a division.
    let scaled = coordinate * f64::from_bits((1023 - u64::from(level)) << 52);
    let truncated = scaled as i32;
    truncated.saturating_sub(i32::from(scaled < f64::from(truncated)))
}

impl Space {
    pub const BYTES_EACH: usize = 128;

    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty()
    }

    pub fn clear(&mut self) {
        self.bodies.clear();
        self.places.clear();
        self.first_in.clear();
        self.levels.clear();
    }

    /// Adds a box, or moves the one that has this id.
    pub fn put(&mut self, id: i64, area: Area) {
        let side = area.size[0].max(area.size[1]);
        let level = ((side as u64).max(1).ilog2() + 1).clamp(FINEST, LEVELS as u32) as u8;
        let cell = (level, line_of(level, area.corner[0]), line_of(level, area.corner[1]));
        match self.places.get(&id).map(|&place| &mut self.bodies[place as usize]) {
            Some(body) if body.cell == cell && body.area.size == area.size => return body.area = area,
            Some(_) => self.remove(id),
            None => {}
        }
        let place = self.bodies.len() as u32;
        let next = self.first_in.insert(cell, place).unwrap_or(NONE);
        self.bodies.push(Body { id, area, cell, previous: NONE, next });
        self.places.insert(id, place);
        self.point_neighbours_at(place, place, place);
        match self.levels.iter_mut().find(|(known, ..)| *known == level) {
            Some((_, count, largest)) => (*count, *largest) = (*count + 1, largest.max(side)),
            None => self.levels.push((level, 1, side)),
        }
    }

    pub fn remove(&mut self, id: i64) {
        let Some(place) = self.places.remove(&id) else { return };
        let Body { previous, next, cell, .. } = self.bodies[place as usize];
        self.point_neighbours_at(place, next, previous);
        self.bodies.swap_remove(place as usize);
        if let Some(moved) = self.bodies.get(place as usize) {
            self.places.insert(moved.id, place);
            self.point_neighbours_at(place, place, place);
        }
        self.levels.retain_mut(|(level, count, _)| {
            *count -= usize::from(*level == cell.0);
            *count > 0
        });
    }

    /// Makes what comes before the body at `place` lead to `forward`, and what comes after it lead back to `back`.
    fn point_neighbours_at(&mut self, place: u32, forward: u32, back: u32) {
        let Body { previous, next, cell, .. } = self.bodies[place as usize];
        match self.bodies.get_mut(previous as usize) {
            Some(before) => before.next = forward,
            None if forward == NONE => drop(self.first_in.remove(&cell)),
            None => drop(self.first_in.insert(cell, forward)),
        }
        if let Some(after) = self.bodies.get_mut(next as usize) {
            after.previous = back;
        }
    }

    /// Visits, in no set order, every box that could touch `area`, and some that do not.
    #[inline]
    fn candidates(&self, area: Area, mut visit: impl FnMut(&Body)) {
        for &(level, _, largest) in &self.levels {
            let [columns, rows] =
                [0, 1].map(|axis| line_of(level, area.corner[axis] - largest)..=line_of(level, area.end(axis)));
            let span = |lines: &std::ops::RangeInclusive<i32>| u64::from(lines.end().abs_diff(*lines.start())) + 1;
            if span(&columns).saturating_mul(span(&rows)) > self.bodies.len() as u64 / 2 {
                self.bodies.iter().filter(|body| body.cell.0 == level).for_each(&mut visit);
                continue;
            }
            for row in rows {
                for column in columns.clone() {
                    let mut place = self.first_in.get(&(level, column, row)).copied().unwrap_or(NONE);
                    while let Some(body) = self.bodies.get(place as usize) {
                        visit(body);
                        place = body.next;
                    }
                }
            }
        }
    }

    fn sorted(&self, area: Area, accept: impl Fn(&Body) -> bool) -> Vec<i64> {
        let mut ids = Vec::new();
        self.candidates(area, |body| ids.extend(accept(body).then_some(body.id)));
        ids.sort_unstable();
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
            self.candidates(body.area, |other| {
                pairs.extend((body.id < other.id && body.area.overlaps(other.area)).then_some([body.id, other.id]))
            });
            if pairs.len() > most {
                return None;
            }
        }
        pairs.sort_unstable();
        Some(pairs)
    }
}

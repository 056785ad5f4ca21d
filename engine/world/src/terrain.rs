//! Moving boxes and casting rays against a grid of tiles.

use std::ops::RangeInclusive;

use crate::{Area, floor};

/// A box that rounding has left this far inside a wall is resting against it.
const SLACK: f64 = 1e-6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    #[default]
    Open,
    /// Blocks only what falls onto it from above.
    OneWay,
    Solid,
}

pub trait Terrain {
    fn tile_size(&self) -> [f64; 2];
    /// The columns and the rows that exist. All cells beyond them are alike.
    fn extent(&self) -> [RangeInclusive<i32>; 2];
    fn ground(&self, cell: [i32; 2]) -> Ground;

    /// What it takes to enter a cell, at least 1.
    fn cost(&self, _cell: [i32; 2]) -> f32 {
        1.0
    }
}

/// The cells that `area` covers along an axis. One cell past each end of the map stands for all the rest.
fn covered(terrain: &impl Terrain, area: Area, axis: usize) -> RangeInclusive<i32> {
    let side = terrain.tile_size()[axis];
    let first = floor((area.corner[axis] + SLACK) / side);
    let last = floor((area.end(axis) - SLACK) / side).max(first);
    near(terrain, axis, first)..=near(terrain, axis, last)
}

#[inline(always)]
fn near(terrain: &impl Terrain, axis: usize, cell: i32) -> i32 {
    let extent = &terrain.extent()[axis];
    cell.clamp(extent.start() - 1, extent.end() + 1)
}

pub fn is_blocked(terrain: &impl Terrain, area: Area) -> bool {
    covered(terrain, area, 1)
        .any(|row| covered(terrain, area, 0).any(|column| terrain.ground([column, row]) == Ground::Solid))
}

/// Moves along x and then y, stopping at the first wall on each however long the step. Says which axes it hit on.
///
/// Only cells that the box enters can stop it, so one that starts inside a wall can walk out.
pub fn slide(terrain: &impl Terrain, area: &mut Area, step: [f64; 2], drop_through: bool) -> [bool; 2] {
    let floors = if step[1] > 0.0 && !drop_through { Ground::OneWay } else { Ground::Solid };
    [slide_along::<0>(terrain, area, step[0], Ground::Solid), slide_along::<1>(terrain, area, step[1], floors)]
}

#[inline(always)]
fn slide_along<const AXIS: usize>(
    terrain: &impl Terrain,
    area: &mut Area,
    distance: f64,
    least_stopping: Ground,
) -> bool {
    let (side, extent) = (terrain.tile_size()[AXIS], &terrain.extent()[AXIS]);
    // The lines of cells that the leading edge enters. Most steps enter none.
    let (ahead, behind) = (area.end(AXIS), area.corner[AXIS]);
    let (first, last) = std::hint::select_unpredictable(
        distance > 0.0,
        (floor((ahead - SLACK) / side) + 1, -floor(-(ahead + distance) / side) - 1),
        (floor((behind + distance) / side), floor((behind + SLACK) / side) - 1),
    );
    let mut entered = first.max(extent.start() - 1)..last.min(extent.end() + 1) + 1;
    let stop = if entered.is_empty() || distance == 0.0 {
        None
    } else {
        let across = covered(terrain, *area, 1 - AXIS);
        let stops = |&line: &i32| {
            let cell = |other| if AXIS == 0 { [line, other] } else { [other, line] };
            across.clone().any(|other| terrain.ground(cell(other)) >= least_stopping)
        };
        if distance > 0.0 {
            entered.find(stops).map(|line| f64::from(line) * side - area.size[AXIS])
        } else {
            entered.rfind(stops).map(|line| f64::from(line + 1) * side)
        }
    };
    area.corner[AXIS] = stop.unwrap_or(area.corner[AXIS] + distance);
    stop.is_some()
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RayHit {
    pub point: [f64; 2],
    pub cell: [i32; 2],
    /// Out of the face that was hit. Zero if the ray starts inside a wall.
    pub normal: [i32; 2],
}

/// The first solid cell on the segment.
pub fn cast_ray(terrain: &impl Terrain, from: [f64; 2], to: [f64; 2]) -> Option<RayHit> {
    let (side, extent) = (terrain.tile_size(), terrain.extent());
    let direction = [to[0] - from[0], to[1] - from[1]];
    let mut cell = [0, 1].map(|axis| near(terrain, axis, floor(from[axis] / side[axis])));
    let (mut part, mut normal) = (0.0, [0, 0]);
    while terrain.ground(cell) != Ground::Solid {
        // The part of the segment at which it leaves the cell. The cells beyond the map go on for ever.
        let leaves = [0, 1].map(|axis| match direction[axis] {
            forward if forward > 0.0 && cell[axis] <= *extent[axis].end() => {
                (f64::from(cell[axis] + 1) * side[axis] - from[axis]) / forward
            }
            back if back < 0.0 && cell[axis] >= *extent[axis].start() => {
                (f64::from(cell[axis]) * side[axis] - from[axis]) / back
            }
            _ => f64::INFINITY,
        });
        let axis = usize::from(leaves[1] < leaves[0]);
        if leaves[axis] > 1.0 {
            return None;
        }
        (part, normal) = (leaves[axis], [0, 0]);
        normal[axis] = if direction[axis] > 0.0 { -1 } else { 1 };
        cell[axis] -= normal[axis];
    }
    let point = [0, 1].map(|axis| match normal[axis] {
        0 => from[axis] + direction[axis] * part,
        facing => f64::from(cell[axis] + facing.max(0)) * side[axis],
    });
    Some(RayHit { point, cell, normal })
}

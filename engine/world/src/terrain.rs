//! Moving boxes and casting rays against a grid of tiles.

use std::ops::RangeInclusive;

use crate::Area;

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
    let first = ((area.corner[axis] + SLACK) / side).floor();
    let last = (((area.end(axis) - SLACK) / side).floor()).max(first);
    near(terrain, axis, first)..=near(terrain, axis, last)
}

fn near(terrain: &impl Terrain, axis: usize, cell: f64) -> i32 {
    let extent = &terrain.extent()[axis];
    (cell as i32).clamp(extent.start() - 1, extent.end() + 1)
}

pub fn is_blocked(terrain: &impl Terrain, area: Area) -> bool {
    covered(terrain, area, 1)
        .any(|row| covered(terrain, area, 0).any(|column| terrain.ground([column, row]) == Ground::Solid))
}

/// Moves along x and then y, stopping at the first wall on each however long the step. Says which axes it hit on.
///
/// Only cells that the box enters can stop it, so one that starts inside a wall can walk out.
pub fn slide(terrain: &impl Terrain, area: &mut Area, step: [f64; 2], drop_through: bool) -> [bool; 2] {
    [0, 1].map(|axis| {
        let (side, across, distance) = (terrain.tile_size()[axis], covered(terrain, *area, 1 - axis), step[axis]);
        let least_stopping = if axis == 1 && distance > 0.0 && !drop_through { Ground::OneWay } else { Ground::Solid };
        let stops = |line: &i32| {
            across
                .clone()
                .any(|other| terrain.ground(if axis == 0 { [*line, other] } else { [other, *line] }) >= least_stopping)
        };
        // The lines of cells that the leading edge enters.
        let extent = &terrain.extent()[axis];
        let entered =
            |first: f64, last: f64| (first as i32).max(extent.start() - 1)..=(last as i32).min(extent.end() + 1);
        let stop = if distance > 0.0 {
            let (from, to) = ((area.end(axis) - SLACK) / side, (area.end(axis) + distance) / side);
            entered(from.floor() + 1.0, to.ceil() - 1.0)
                .find(stops)
                .map(|line| f64::from(line) * side - area.size[axis])
        } else if distance < 0.0 {
            let (from, to) = ((area.corner[axis] + SLACK) / side, (area.corner[axis] + distance) / side);
            entered(to.floor(), from.floor() - 1.0).rfind(stops).map(|line| f64::from(line + 1) * side)
        } else {
            None
        };
        area.corner[axis] = stop.unwrap_or(area.corner[axis] + distance);
        stop.is_some()
    })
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
    let mut cell = [0, 1].map(|axis| near(terrain, axis, (from[axis] / side[axis]).floor()));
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

//! The cheapest way across a grid, by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::terrain::{Ground, Terrain};

/// Costs are whole numbers, so that ties fall the same way everywhere.
const STRAIGHT: u64 = 1000;
const DIAGONAL: u64 = 1414;
const STEPS: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];

/// The cells after `start`, up to and including `goal`. A diagonal step never cuts a wall's corner.
///
/// Gives up after looking at `most_cells`.
pub fn find(
    terrain: &impl Terrain,
    start: [i32; 2],
    goal: [i32; 2],
    diagonal: bool,
    most_cells: usize,
) -> Option<Vec<[i32; 2]>> {
    let [columns, rows] = terrain.extent();
    let inside = |[column, row]: [i32; 2]| columns.contains(&column) && rows.contains(&row);
    let is_open = |cell| inside(cell) && terrain.ground(cell) != Ground::Solid;
    if !inside(start) || !is_open(goal) {
        return None;
    }
    let width = columns.clone().count();
    let index = |[column, row]: [i32; 2]| (row - rows.start()) as usize * width + (column - columns.start()) as usize;
    let estimate = |[column, row]: [i32; 2]| {
        let (across, down) = (u64::from(column.abs_diff(goal[0])), u64::from(row.abs_diff(goal[1])));
        STRAIGHT * (across + down) - if diagonal { (2 * STRAIGHT - DIAGONAL) * across.min(down) } else { 0 }
    };
    // Each cell's cost from the start, plus one, over the step that reached it. Zeroed memory costs nothing until
    // it is touched, so a short path on a huge map is still quick.
    let mut reached = vec![0u64; width * rows.clone().count()];
    reached[index(start)] = 1 << 3;
    // Of equal totals, the one nearest the goal goes first.
    let mut frontier = BinaryHeap::from([Reverse((estimate(start), estimate(start), start))]);
    let mut looked_at = 0;
    while let Some(Reverse((total, remaining, cell))) = frontier.pop().filter(|_| looked_at < most_cells) {
        let cost = total - remaining;
        if cost + 1 > reached[index(cell)] >> 3 {
            continue;
        }
        if cell == goal {
            let back = |&[column, row]: &[i32; 2]| {
                let [across, down] = STEPS[reached[index([column, row])] as usize & 7];
                ([column, row] != start).then_some([column - across, row - down])
            };
            let mut path: Vec<_> = std::iter::successors(Some(goal), back).take_while(|&cell| cell != start).collect();
            path.reverse();
            return Some(path);
        }
        looked_at += 1;
        let open = [0, 1, 2, 3].map(|step| is_open([cell[0] + STEPS[step][0], cell[1] + STEPS[step][1]]));
        for (step, [across, down]) in STEPS.into_iter().enumerate().take(if diagonal { 8 } else { 4 }) {
            let next = [cell[0] + across, cell[1] + down];
            if open
                .get(step)
                .copied()
                .unwrap_or_else(|| open[usize::from(across < 0)] && open[2 + usize::from(down < 0)] && is_open(next))
            {
                let cost = cost + (if step < 4 { STRAIGHT } else { DIAGONAL } as f32 * terrain.cost(next)) as u64;
                let known = &mut reached[index(next)];
                if *known == 0 || cost + 1 < *known >> 3 {
                    *known = (cost + 1) << 3 | step as u64;
                    frontier.push(Reverse((cost + estimate(next), estimate(next), next)));
                }
            }
        }
    }
    None
}

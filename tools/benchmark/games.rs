//! The bundled games with no window: ticks, snapshots, rollback and rewind.

use std::sync::Arc;

use machine::{Input, Machine, Snapshot, TICKS_PER_SECOND};
use timeline::{Plan, Replay, Session};

use crate::carts::{GAMES, boot, copy, open, random_input};
use crate::console::Deaf;
use crate::programs::resident_mebibytes;
use crate::{Filter, median, timed};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn slowest(mut times: Vec<f64>, per_mille: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * per_mille / 1000]
}

fn ticks(mut machine: Machine, count: u32, input: impl Fn(u32) -> Input) -> String {
    let (mut times, mut copies, mut snapshot) = (Vec::new(), Vec::new(), Snapshot::default());
    for tick in 0..count {
        let input = input(tick);
        times.push(timed(|| machine.tick(input).expect("the game runs")));
        if tick % 100 == 0 {
            copies.push(timed(|| {
                machine.save(&mut snapshot);
                machine.restore(&snapshot);
            }));
        }
    }
    let speed = f64::from(count) / f64::from(TICKS_PER_SECOND) * 1e3 / times.iter().sum::<f64>();
    format!(
        "{speed:.0}x real time; 99.9% of ticks within {:.2} ms; snapshot and restore {:.2} ms",
        slowest(times, 999),
        median(copies)
    )
}

/// What netplay does: a restore, then a snapshot, a tick and a checksum eight times.
fn rollback(mut machine: Machine) -> String {
    let (mut snapshots, mut times): ([Snapshot; 8], _) = (Default::default(), Vec::new());
    for first in (0..3000).step_by(8) {
        machine.save(&mut snapshots[0]);
        times.push(timed(|| {
            machine.restore(&snapshots[0]);
            for (snapshot, tick) in snapshots.iter_mut().zip(first..) {
                machine.save(snapshot);
                machine.tick(random_input(tick)).expect("the game runs");
                std::hint::black_box(machine.checksum(0));
            }
        }));
    }
    format!("{:.2} ms; 99% within {:.2} ms", median(times.clone()), slowest(times, 990))
}

/// Plays for an hour as a window does, then goes back through the last ten minutes at rewind's top speed.
fn rewind(id: &str) -> String {
    let folder = copy(id, None);
    let mut session =
        Session::new(open(folder.path()), Default::default(), Plan { rewind: true, ..Plan::default() }, None)
            .expect("it compiles");
    let mut memory = Vec::new();
    for tick in 0..=60 * MINUTE {
        session.step(random_input(tick), &mut Deaf).expect("the game runs");
        if tick > 0 && tick % (20 * MINUTE) == 0 {
            memory.push(resident_mebibytes(std::process::id()));
        }
    }
    let times: Vec<f64> =
        (50 * MINUTE..60 * MINUTE).rev().step_by(16).map(|tick| timed(|| drop(session.seek(tick, None)))).collect();
    format!(
        "{:+.0} MiB from 20 to 60 minutes, with {} MiB of history; a step back {:.1} ms, and at worst {:.0}",
        memory[2] - memory[0],
        session.history_bytes() >> 20,
        median(times.clone()),
        slowest(times, 1000)
    )
}

pub fn report(filter: &Filter) {
    for (id, scene) in GAMES {
        let (game, staged) = (copy(id, None), copy(id, Some(scene)));
        filter.row(&format!("Game: {id}, random play"), || ticks(boot(&game), 60_000, random_input));
        filter.row(&format!("Game: {id}, its demo"), || {
            let cart = open(game.path());
            let demo = Arc::new(Replay::demo(&cart).expect("it has a demo").expect("the demo opens"));
            let mut machine = Machine::new(cart, &demo.launch).expect("it compiles");
            machine.start().expect("it starts");
            ticks(machine, demo.ticks, |tick| demo.input_at(tick))
        });
        filter.row(&format!("Game: {id}, its densest scene"), || ticks(boot(&staged), 3000, random_input));
        if open(game.path()).manifest.players > 1 {
            filter.row(&format!("Rollback of 8 ticks: {id}, its densest scene"), || rollback(boot(&staged)));
        }
    }
    GAMES.into_iter().for_each(|(id, _)| filter.row(&format!("An hour with rewind: {id}"), || rewind(id)));
}

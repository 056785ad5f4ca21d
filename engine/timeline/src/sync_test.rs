//! Proves that a run can be rewound: after every tick, go back, run the ticks again and compare.

use std::collections::VecDeque;

use machine::{Fault, Input, Machine, Snapshot};

const DISTANCE: usize = 8;

pub trait Rewindable {
    type Snapshot: Default;

    fn save(&self, snapshot: &mut Self::Snapshot);
    fn restore(&mut self, snapshot: &Self::Snapshot);
    /// Runs a tick, and gives its checksum and what it printed.
    fn run(&mut self, input: Input) -> Result<(u64, String), Fault>;
}

impl Rewindable for Machine {
    type Snapshot = Snapshot;

    fn save(&self, snapshot: &mut Snapshot) {
        Machine::save(self, snapshot);
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        Machine::restore(self, snapshot);
    }

    fn run(&mut self, input: Input) -> Result<(u64, String), Fault> {
        self.tick(input).map(|()| (self.checksum(0), self.output().printed.clone()))
    }
}

struct Past<M: Rewindable> {
    before: M::Snapshot,
    input: Input,
    outcome: (u64, String),
}

pub struct SyncTest<M: Rewindable> {
    recent: VecDeque<Past<M>>,
    ticks: usize,
}

impl<M: Rewindable> Default for SyncTest<M> {
    fn default() -> Self {
        Self { recent: VecDeque::new(), ticks: 0 }
    }
}

impl<M: Rewindable> SyncTest<M> {
    /// Leaves `machine` one tick on, as a plain tick would.
    pub fn tick(&mut self, machine: &mut M, input: Input) -> Result<(), Fault> {
        let oldest = if self.recent.len() == DISTANCE { self.recent.pop_front() } else { None };
        let mut before = oldest.map(|past| past.before).unwrap_or_default();
        machine.save(&mut before);
        self.recent.push_back(Past { before, input, outcome: machine.run(input)? });
        self.ticks += 1;

        let first = self.ticks - self.recent.len();
        machine.restore(&self.recent[0].before);
        for (past, tick) in self.recent.iter().zip(first..) {
            if machine.run(past.input).as_ref() != Ok(&past.outcome) {
                return Err(Fault::new(format!(
                    "the sync test failed: tick {tick} went differently after going back to tick {first}"
                )));
            }
        }
        Ok(())
    }
}

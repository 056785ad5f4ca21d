//! Keyframes of a run. Any tick is reached from the keyframe before it, by running the recorded input again.

use machine::{Machine, Snapshot};

/// Ticks between keyframes, for each [`USUAL_HEAP`] of heap.
const INTERVAL: u32 = 60;
const USUAL_HEAP: usize = 8 << 20;
const KEPT_BYTES: usize = 64 << 20;
/// Going back a tick at a time would run up to a whole interval for each, so a seek leaves stepping stones.
const STONE_BYTES: usize = 16 << 20;
const MOST_STONES: usize = 12;
/// When memory is short, keyframes this many ticks away may be twice as far apart as near ones.
const HORIZON: f64 = 7200.0;

/// A machine between two ticks.
#[derive(Default)]
pub struct Keyframe {
    pub snapshot: Snapshot,
    pub checksum: u64,
}

impl Keyframe {
    pub fn of(machine: &Machine, checksum: u64) -> Self {
        let mut snapshot = Snapshot::default();
        machine.save(&mut snapshot);
        Self { snapshot, checksum }
    }

    fn tick(&self) -> u32 {
        self.snapshot.ticks()
    }
}

#[derive(Default)]
pub struct History {
    /// By tick, and compressed. The first is the start of the run, so nothing is ever out of reach.
    kept: Vec<Keyframe>,
    stones: Vec<Keyframe>,
}

fn interval(machine: &Machine) -> u32 {
    INTERVAL * machine.heap_bytes().div_ceil(USUAL_HEAP).max(1) as u32
}

impl History {
    /// Whether a keyframe of `machine` at `tick` is worth making.
    pub fn wants(&self, machine: &Machine, tick: u32) -> bool {
        tick.is_multiple_of(interval(machine))
            && self.kept.iter().all(|kept| kept.tick() != tick && !kept.snapshot.is_being_compressed())
    }

    pub fn keep(&mut self, mut keyframe: Keyframe) {
        let now = keyframe.tick();
        keyframe.snapshot.compress();
        self.kept.insert(self.kept.partition_point(|kept| kept.tick() < now), keyframe);
        while self.kept.len() > 2 && bytes(&self.kept) > KEPT_BYTES {
            let loss = |index: usize| {
                let [before, this, after] = [index - 1, index, index + 1].map(|index| self.kept[index].tick());
                f64::from(after - before) / (f64::from(this.abs_diff(now)) + HORIZON)
            };
            let least_missed = (1..self.kept.len() - 1).min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
            self.kept.remove(least_missed.unwrap_or(1));
        }
    }

    /// Call it before each tick of a seek back to `goal`.
    pub fn pass(&mut self, machine: &Machine, checksum: u64, goal: u32) {
        let (tick, room) = (machine.ticks(), (STONE_BYTES / machine.snapshot_bytes()).min(MOST_STONES));
        let stride = interval(machine) / room.max(1) as u32;
        let is_near = goal - tick <= interval(machine) && goal - tick > stride / 2;
        if is_near && room > 0 && tick.is_multiple_of(stride) && self.stones.iter().all(|stone| stone.tick() != tick) {
            // The farthest lends its memory.
            let farthest = (0..self.stones.len()).max_by_key(|&index| self.stones[index].tick().abs_diff(goal));
            let mut stone = farthest
                .filter(|_| self.stones.len() >= room)
                .map(|index| self.stones.swap_remove(index))
                .unwrap_or_default();
            machine.save(&mut stone.snapshot);
            self.stones.push(Keyframe { checksum, ..stone });
        }
    }

    /// The latest at `tick` or before.
    pub fn latest(&self, tick: u32) -> Option<&Keyframe> {
        self.kept
            .iter()
            .chain(&self.stones)
            .filter(|keyframe| keyframe.tick() <= tick)
            .max_by_key(|keyframe| keyframe.tick())
    }

    pub fn forget_after(&mut self, tick: u32) {
        self.kept.truncate(self.kept.partition_point(|kept| kept.tick() <= tick));
        self.stones.clear();
    }

    pub fn byte_size(&self) -> usize {
        bytes(&self.kept) + bytes(&self.stones)
    }
}

fn bytes(keyframes: &[Keyframe]) -> usize {
    keyframes.iter().map(|keyframe| keyframe.snapshot.byte_size()).sum()
}

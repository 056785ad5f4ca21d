//! Interrupts a script from another thread: to stop one that runs too long, or to see where its time goes.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use crate::TraceLine;

const POLL: Duration = Duration::from_millis(50);
const SAMPLING: Duration = Duration::from_micros(100);

#[derive(Clone)]
pub struct Watchdog(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// The address of the VM's interrupt callback, while a script runs.
    interrupt: Option<usize>,
    /// Counted down a poll at a time, so that a suspended process is not charged for its sleep.
    left: Duration,
    paused: bool,
    expired: bool,
    /// While profiling, how often each function was found running.
    samples: Option<BTreeMap<TraceLine, u32>>,
    sample_due: bool,
}

impl State {
    fn interrupt(&self) {
        if let Some(interrupt) = self.interrupt {
            // SAFETY: the VM withdraws the address, under the lock on this state, before its call returns.
            unsafe { crate::arena::set_interrupt(std::ptr::with_exposed_provenance_mut(interrupt), true) };
        }
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch(state: Weak<Mutex<State>>) {
    while let Some(shared) = state.upgrade() {
        std::thread::sleep(POLL);
        let mut state = lock(&shared);
        if state.interrupt.is_some() && !state.paused {
            state.expired = state.left.is_zero();
            state.left = state.left.saturating_sub(POLL);
            if state.expired {
                state.interrupt();
            }
        }
    }
}

fn sample(state: Weak<Mutex<State>>) {
    while let Some(shared) = state.upgrade().filter(|shared| lock(shared).samples.is_some()) {
        std::thread::sleep(SAMPLING);
        let mut state = lock(&shared);
        state.sample_due = state.interrupt.is_some() && !state.paused;
        state.interrupt();
    }
}

impl Default for Watchdog {
    fn default() -> Self {
        let state = Arc::default();
        let watched = Arc::downgrade(&state);
        std::thread::spawn(move || watch(watched));
        Self(state)
    }
}

impl Watchdog {
    /// Sets the time that the next calls may take together.
    pub fn allow(&self, time: Duration) {
        let mut state = lock(&self.0);
        *state = State { left: time, samples: state.samples.take(), ..State::default() };
    }

    /// Runs `work` without charging its time to the script.
    pub fn excuse<T>(&self, work: impl FnOnce() -> T) -> T {
        lock(&self.0).paused = true;
        let result = work();
        lock(&self.0).paused = false;
        result
    }

    /// Gives how often each function has been found running since the last call. Sampling goes on while `wanted`.
    pub fn profile(&self, wanted: bool) -> BTreeMap<TraceLine, u32> {
        let samples = std::mem::replace(&mut lock(&self.0).samples, wanted.then(BTreeMap::new));
        if wanted && samples.is_none() {
            let sampled = Arc::downgrade(&self.0);
            std::thread::spawn(move || sample(sampled));
        }
        samples.unwrap_or_default()
    }

    pub(crate) fn take_sample(&self, running: impl FnOnce() -> Option<TraceLine>) {
        let state = &mut *lock(&self.0);
        if let Some(samples) = state.samples.as_mut().filter(|_| std::mem::take(&mut state.sample_due)) {
            running().into_iter().for_each(|function| *samples.entry(function).or_default() += 1);
        }
    }

    pub(crate) fn follow(&self, interrupt: Option<*mut *mut c_void>) {
        lock(&self.0).interrupt = interrupt.map(|slot| slot.expose_provenance());
    }

    pub(crate) fn expired(&self) -> bool {
        lock(&self.0).expired
    }
}

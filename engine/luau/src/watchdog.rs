//! Stops a script that runs too long, at no cost to one that does not.

use std::ffi::c_void;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(50);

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
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch(state: Weak<Mutex<State>>) {
    while let Some(shared) = state.upgrade() {
        std::thread::sleep(POLL);
        let mut state = lock(&shared);
        if let Some(interrupt) = state.interrupt.filter(|_| !state.paused) {
            state.expired = state.left.is_zero();
            state.left = state.left.saturating_sub(POLL);
            if state.expired {
                // SAFETY: the VM withdraws the address, under this lock, before its call returns.
                unsafe { crate::arena::set_interrupt(std::ptr::with_exposed_provenance_mut(interrupt), true) };
            }
        }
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
        *lock(&self.0) = State { left: time, ..State::default() };
    }

    /// Runs `work` without charging its time to the script.
    pub fn excuse<T>(&self, work: impl FnOnce() -> T) -> T {
        lock(&self.0).paused = true;
        let result = work();
        lock(&self.0).paused = false;
        result
    }

    pub(crate) fn follow(&self, interrupt: Option<*mut *mut c_void>) {
        lock(&self.0).interrupt = interrupt.map(|slot| slot.expose_provenance());
    }

    pub(crate) fn expired(&self) -> bool {
        lock(&self.0).expired
    }
}

//! Writes saves on another thread, so that a slow disk never costs a frame.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use cart::Problem;

use super::{Store, displaced, slot_file};

struct Change {
    slot: String,
    table: Option<Arc<[u8]>>,
    /// Whether what the slot holds may be from a later moment of the game, and must be kept.
    displaces: bool,
}

/// Only a slot's newest contents wait, however fast the cart writes, unless they are about to be displaced.
fn enqueue(queue: &mut VecDeque<Change>, change: Change) {
    match queue.iter_mut().rfind(|waiting| waiting.slot == change.slot) {
        Some(waiting) if !change.displaces => waiting.table = change.table,
        _ => queue.push_back(change),
    }
}

/// Dropping it waits for the disk.
pub struct Writer {
    pending: Arc<Mutex<VecDeque<Change>>>,
    thread: Option<(SyncSender<()>, JoinHandle<()>)>,
    failures: Receiver<Problem>,
    /// The slots written since the last jump in time, if there has been one.
    since_jump: Option<BTreeSet<String>>,
}

impl Writer {
    pub(super) fn start(mut store: Store) -> Self {
        let pending = Arc::new(Mutex::new(VecDeque::new()));
        let ((wake, woken), (report, failures), queue) = (sync_channel(1), channel(), pending.clone());
        let thread = std::thread::spawn(move || {
            let mut unwritten = VecDeque::new();
            // What failed is tried again with each later write, and once more at the end.
            for () in woken.into_iter().chain([()]) {
                let was_failing = !unwritten.is_empty();
                queue
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .drain(..)
                    .for_each(|change| enqueue(&mut unwritten, change));
                if let (Err(problem), false) = (write_all(&mut store, &mut unwritten), was_failing) {
                    report.send(problem).ok();
                }
            }
        });
        Self { pending, thread: Some((wake, thread)), failures, since_jump: None }
    }

    /// The next write to each slot keeps what it displaces.
    pub fn note_jump(&mut self) {
        self.since_jump = Some(BTreeSet::new());
    }

    pub fn write(&mut self, changes: &BTreeMap<String, Option<Arc<[u8]>>>) {
        let Some((wake, _)) = self.thread.as_ref().filter(|_| !changes.is_empty()) else { return };
        let mut pending = self.pending.lock().unwrap_or_else(PoisonError::into_inner);
        for (slot, table) in changes {
            let displaces = self.since_jump.as_mut().is_some_and(|written| written.insert(slot.clone()));
            enqueue(&mut pending, Change { slot: slot.clone(), table: table.clone(), displaces });
        }
        wake.try_send(()).ok();
    }

    /// Waits until everything is on the disk, and gives any failure. Later writes are dropped.
    pub fn finish(&mut self) -> Option<String> {
        if let Some((wake, thread)) = self.thread.take() {
            drop(wake);
            thread.join().ok();
        }
        self.take_failure()
    }

    /// A failure since the last call, worded for the player.
    pub fn take_failure(&mut self) -> Option<String> {
        self.failures
            .try_recv()
            .ok()
            .map(|problem| format!("the game was not saved, and the old save is kept: {problem}"))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

fn write_all(store: &mut Store, changes: &mut VecDeque<Change>) -> cart::Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let folder = store.claim()?;
    while let Some(Change { slot, table, displaces }) = changes.front() {
        let file = slot_file::path(&folder, slot);
        if *displaces {
            displaced::keep(&file, table.as_deref().map(slot_file::encode).as_deref())?;
        }
        slot_file::store(&file, table.as_deref())?;
        changes.pop_front();
    }
    Ok(())
}

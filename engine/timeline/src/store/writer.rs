//! Writes saves on another thread, so that a slow disk never costs a frame.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use cart::Problem;

use super::{Store, slot_file};

type Changes = BTreeMap<String, Option<Arc<[u8]>>>;

/// Dropping it waits for the disk.
pub struct Writer {
    /// Only each slot's newest contents wait here, however fast the cart writes.
    pending: Arc<Mutex<Changes>>,
    thread: Option<(SyncSender<()>, JoinHandle<()>)>,
    failures: Receiver<Problem>,
}

impl Writer {
    pub(super) fn start(mut store: Store) -> Self {
        let pending = Arc::new(Mutex::new(Changes::new()));
        let ((wake, woken), (report, failures), queue) = (sync_channel(1), channel(), pending.clone());
        let thread = std::thread::spawn(move || {
            let mut unwritten = Changes::new();
            // What failed is tried again with each later write, and once more at the end.
            for () in woken.into_iter().chain([()]) {
                let was_failing = !unwritten.is_empty();
                unwritten.append(&mut queue.lock().unwrap_or_else(PoisonError::into_inner));
                if let (Err(problem), false) = (write_all(&mut store, &mut unwritten), was_failing) {
                    report.send(problem).ok();
                }
            }
        });
        Self { pending, thread: Some((wake, thread)), failures }
    }

    pub fn write(&mut self, changes: &Changes) {
        if let Some((wake, _)) = self.thread.as_ref().filter(|_| !changes.is_empty()) {
            self.pending.lock().unwrap_or_else(PoisonError::into_inner).extend(changes.clone());
            wake.try_send(()).ok();
        }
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

fn write_all(store: &mut Store, changes: &mut Changes) -> cart::Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let folder = store.claim()?;
    while let Some(change) = changes.first_entry() {
        slot_file::store(&slot_file::path(&folder, change.key()), change.get().as_deref())?;
        change.remove();
    }
    Ok(())
}

//! Notices when an author saves a file in a cart's folder.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// Editors save in several steps.
const QUIET: Duration = Duration::from_millis(30);

pub struct Watcher {
    _watcher: RecommendedWatcher,
    changes: Receiver<Instant>,
    last_change: Option<Instant>,
}

impl Watcher {
    pub fn new(folder: &Path) -> Result<Self, String> {
        let ((changed, changes), root) = (channel(), folder.to_path_buf());
        let matters = move |file: &Path| {
            let mut parts = file.strip_prefix(&root).unwrap_or(file).iter();
            !parts.any(|part| cart::path::is_clutter(&part.to_string_lossy()))
        };
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| {
                event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(|file| matters(file))
            }) {
                changed.send(Instant::now()).ok();
            }
        });
        let watching =
            watcher.and_then(|mut watcher| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher));
        let watcher =
            watching.map_err(|error| format!("edits to {} will not be noticed: {error}", folder.display()))?;
        Ok(Self { _watcher: watcher, changes, last_change: None })
    }

    /// Whether files have changed since it last said so, and have now settled.
    pub fn poll(&mut self) -> bool {
        self.last_change = self.changes.try_iter().last().or(self.last_change);
        self.last_change.take_if(|moment| moment.elapsed() >= QUIET).is_some()
    }
}

//! A copy of the arena, which can be compressed for keeping.

use std::sync::{Arc, OnceLock};

/// It is valid only for the VM that made it.
#[derive(Default)]
pub struct Snapshot {
    pub(crate) vm: u64,
    size: usize,
    plain: Vec<u8>,
    /// Filled in by another thread, while `plain` is empty.
    compressed: Option<Arc<OnceLock<Vec<u8>>>>,
}

impl Snapshot {
    pub(crate) fn fill(&mut self, vm: u64, arena: &[u8]) {
        (self.vm, self.size, self.compressed) = (vm, arena.len(), None);
        self.plain.clear();
        self.plain.extend_from_slice(arena);
    }

    /// How much of the arena it covers.
    pub(crate) fn extent(&self) -> usize {
        self.size
    }

    pub(crate) fn copy_to(&self, arena: &mut [u8]) {
        match &self.compressed {
            None => arena.copy_from_slice(&self.plain),
            Some(bytes) => {
                let size = zstd::bulk::decompress_to_buffer(bytes.wait(), arena);
                assert_eq!(size.ok(), Some(self.size), "a snapshot expands to what it was");
            }
        }
    }

    /// Starts to compress it on another thread. It can be restored at any time.
    pub fn compress(&mut self) {
        if self.compressed.is_none() {
            let (plain, result) = (std::mem::take(&mut self.plain), self.compressed.insert(Arc::default()).clone());
            std::thread::spawn(move || {
                // The result has the capacity of the worst case.
                result.get_or_init(|| zstd::bulk::compress(&plain, 1).expect("memory compresses").to_vec());
            });
        }
    }

    pub fn is_being_compressed(&self) -> bool {
        self.compressed.as_ref().is_some_and(|bytes| bytes.get().is_none())
    }

    /// The memory that it takes now.
    pub fn byte_size(&self) -> usize {
        self.compressed.as_ref().and_then(|bytes| bytes.get()).map_or(self.size, Vec::len)
    }
}

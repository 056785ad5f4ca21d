//! Fetches a parcel from the host in chunks, asking again for those that are lost.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::packet::{CHUNK_BYTES, Parcel};

/// How many chunks may be on their way. More would overflow a socket's buffer.
const WINDOW: usize = 80;

pub struct Download {
    pub parcel: Parcel,
    most_bytes: u64,
    /// `None` until the first chunk tells it.
    size: Option<usize>,
    /// It grows only as chunks arrive, whatever size is claimed.
    bytes: Vec<u8>,
    /// When each chunk on its way was last asked for.
    asked: BTreeMap<u32, Instant>,
    next: u32,
}

impl Download {
    pub fn new(parcel: Parcel, most_bytes: u64) -> Self {
        Self { parcel, most_bytes, size: None, bytes: Vec::new(), asked: BTreeMap::new(), next: 0 }
    }

    fn chunks(&self) -> u32 {
        self.size.map_or(1, |size| size.div_ceil(CHUNK_BYTES).max(1) as u32)
    }

    /// The chunks to ask for now. One that has taken longer than `patience` is taken to be lost.
    pub fn wanted(&mut self, patience: Duration) -> Vec<u32> {
        let mut wanted: Vec<u32> =
            self.asked.iter().filter(|(_, asked)| asked.elapsed() > patience).map(|(&index, _)| index).collect();
        if self.asked.len() <= WINDOW * 3 / 4 {
            let end = self.chunks().min(self.next + (WINDOW - self.asked.len()) as u32);
            wanted.extend(std::mem::replace(&mut self.next, end)..end);
        }
        self.asked.extend(wanted.iter().map(|&index| (index, Instant::now())));
        wanted
    }

    /// Gives the parcel once it is whole.
    pub fn add(&mut self, size: u64, index: u32, chunk: &[u8]) -> Result<Option<Vec<u8>>, String> {
        if size > self.most_bytes {
            return Err(format!("the host sent {size} bytes, and the limit is {} MiB", self.most_bytes >> 20));
        }
        let (size, start) = (*self.size.get_or_insert(size as usize), index as usize * CHUNK_BYTES);
        if chunk.len() != size.saturating_sub(start).min(CHUNK_BYTES) || self.asked.remove(&index).is_none() {
            return Ok(None);
        }
        self.bytes.resize(self.bytes.len().max(start + chunk.len()), 0);
        self.bytes[start..][..chunk.len()].copy_from_slice(chunk);
        Ok((self.asked.is_empty() && self.next == self.chunks()).then(|| std::mem::take(&mut self.bytes)))
    }

    /// From 0 to 1.
    pub fn part_done(&self) -> f32 {
        (self.next as usize - self.asked.len()) as f32 / self.chunks() as f32
    }
}

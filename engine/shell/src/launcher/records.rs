//! Favourites and play times.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub favourite: bool,
    pub seconds: u64,
    /// Seconds since 1970, or 0 for never.
    pub last_played: u64,
}

/// By [`timeline::Shelved::key`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    carts: BTreeMap<String, Record>,
}

impl Records {
    pub fn of(&self, key: &str) -> Record {
        self.carts.get(key).copied().unwrap_or_default()
    }

    pub fn set_favourite(&mut self, key: &str, favourite: bool) {
        self.carts.entry(key.into()).or_default().favourite = favourite;
    }

    pub fn add_play(&mut self, key: &str, seconds: u64) {
        let record = self.carts.entry(key.into()).or_default();
        record.seconds = record.seconds.saturating_add(seconds);
        record.last_played = SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.as_secs());
    }
}

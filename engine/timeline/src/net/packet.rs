//! What consoles say to each other. A guest repeats its report and the host answers each, so none needs resending.

use bincode::Options;
use serde::{Deserialize, Serialize};

use super::seal::LARGEST_DATAGRAM;
use crate::ENGINE;

pub const CHUNK_BYTES: usize = 1100;

#[derive(Serialize, Deserialize)]
pub enum Packet {
    Report(Report),
    Lobby(Lobby),
    Full,
    Want(Parcel, Vec<u32>),
    Chunk {
        parcel: Parcel,
        size: u64,
        index: u32,
        bytes: Vec<u8>,
    },
    /// The rollback library's own. The host passes on those that are for another guest.
    Game {
        round: u32,
        from: usize,
        to: usize,
        message: ggrs::Message,
    },
    Goodbye,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Parcel {
    Cart,
    /// The replay that a round goes on from.
    Log(u32),
}

#[derive(Default, Clone, Serialize, Deserialize)]
pub struct Report {
    /// Milliseconds by the guest's clock, which come back in the answer.
    pub sent_at: u64,
    pub ping: Option<u32>,
    /// Whether it has the cart.
    pub equipped: bool,
    pub progress: Progress,
}

/// How far a console has got.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// 0 before the first.
    pub round: u32,
    /// How many are confirmed.
    pub ticks: u32,
    pub checksum: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub id: String,
    pub title: String,
    pub hash: String,
    /// Of all its files, unpacked.
    pub bytes: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lobby {
    pub echo: u64,
    pub offer: Offer,
    /// How many are ready, and how many are wanted.
    pub present: [usize; 2],
    pub round: Option<Seating>,
    /// The fewest ticks that any console has confirmed.
    pub slowest: u32,
    /// The tick by which two consoles had come to differ.
    pub desync: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    /// From 1. A new round starts whenever a player drops out.
    pub number: u32,
    /// Those in use, in order.
    pub seats: Vec<usize>,
    pub own: usize,
    pub delay: u32,
}

fn format() -> impl Options {
    bincode::options().with_limit(LARGEST_DATAGRAM as u64)
}

impl Packet {
    /// Every version begins with a line that names it, so that any two can tell that they differ.
    pub fn encode(&self) -> Vec<u8> {
        [ENGINE.as_bytes(), b"\n", &format().serialize(self).unwrap_or_default()].concat()
    }

    /// The error is the sender's version, if that is another.
    pub fn decode(mut bytes: &[u8]) -> Result<Self, Option<String>> {
        let version = bytes
            .iter()
            .position(|&byte| byte == b'\n')
            .and_then(|end| bytes.split_off(..=end))
            .ok_or(None)?
            .trim_ascii();
        if version != ENGINE.as_bytes() {
            return Err(Some(String::from_utf8_lossy(&version[..version.len().min(40)]).into()));
        }
        format().deserialize(bytes).map_err(|_| None)
    }
}

//! What a match needs of the network, whether this console is the host or a guest.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::packet::{Progress, Seating};
use super::seal::LARGEST_DATAGRAM;
use super::{HEARTBEAT, lock};
use crate::Replay;

/// More than any honest match leaves waiting.
const MOST_WAITING: usize = 4096;

/// A stretch of play with one set of players.
#[derive(Clone)]
pub struct Round {
    pub(super) seating: Seating,
    /// All that was played before it. It begins with the host's seed, language and saves.
    pub log: Arc<Replay>,
}

#[derive(Default)]
pub(super) struct Standing {
    pub round: Option<Round>,
    /// The seats still in touch. It changes before the round does.
    pub seats: Vec<usize>,
    pub slowest: u32,
    pub desync: Option<u32>,
    /// Milliseconds, to the farthest console that this one talks to.
    pub ping: u32,
}

#[derive(Default)]
pub(super) struct Inbox(Vec<(u32, usize, ggrs::Message)>);

impl Inbox {
    pub fn push(&mut self, round: u32, from: usize, message: ggrs::Message) {
        if self.0.len() < MOST_WAITING {
            self.0.push((round, from, message));
        }
    }

    pub fn take(&mut self, wanted: u32) -> Vec<(usize, ggrs::Message)> {
        self.0.drain(..).filter(|(round, ..)| *round == wanted).map(|(_, from, message)| (from, message)).collect()
    }
}

pub(super) trait End: Send + 'static {
    fn receive(&mut self, datagram: &[u8], from: SocketAddr);
    /// Called at least every [`HEARTBEAT`] or so.
    fn maintain(&mut self);
    fn send_game(&mut self, round: u32, to: usize, message: &ggrs::Message);
    fn inbox(&mut self) -> &mut Inbox;
    fn standing(&self) -> Standing;
    /// Called for every confirmed tick, in order.
    fn note_progress(&mut self, progress: Progress);
    /// Only a host can: starts a round for those who are left, from `log`. `stalled` seats are left out too.
    fn reseat(&mut self, log: Replay, stalled: &[usize]);
}

/// Dropping the last copy says goodbye, and closes the socket.
#[derive(Clone)]
pub struct Link(pub(super) Arc<Mutex<dyn End>>);

impl Link {
    /// The newest round that this console is ready for.
    pub fn round(&self) -> Option<Round> {
        lock(&self.0).standing().round
    }
}

/// Hands `end` what arrives on `socket`, until it is dropped.
pub(super) fn serve<E: End>(socket: &UdpSocket, end: &Arc<Mutex<E>>) -> io::Result<()> {
    let (socket, end) = (socket.try_clone()?, Arc::downgrade(end));
    socket.set_read_timeout(Some(HEARTBEAT / 2))?;
    socket.set_write_timeout(Some(Duration::from_millis(2)))?;
    std::thread::Builder::new().spawn(move || {
        // One byte more shows that a datagram is too long.
        let mut buffer = [0; LARGEST_DATAGRAM + 1];
        loop {
            let received = socket.recv_from(&mut buffer);
            let Some(end) = end.upgrade() else { return };
            let mut end = lock(&end);
            received.into_iter().for_each(|(size, from)| end.receive(&buffer[..size], from));
            end.maintain();
        }
    })?;
    Ok(())
}

//! The console that others join. It seats them, serves the cart, passes on their packets and compares checksums.

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use cart::Cart;
use machine::{Launch, TICKS_PER_SECOND};

use super::link::{End, Inbox, Link, Round, Standing, serve};
use super::packet::{CHUNK_BYTES, Lobby, Offer, Packet, Parcel, Progress, Report, Seating};
use super::seal::{Direction, GuestId, Opened, Seal, Seen};
use super::{Code, PATIENCE, USUAL_PORT, lock};
use crate::Replay;

/// Of those who have known the code. Each is remembered, so that its datagrams cannot be played back later.
const MOST_CALLERS: usize = 256;
const REMEMBERED_TICKS: usize = 1024;
/// How long a guest may take to start the cart, or to catch up with a new round.
const LOADING_TIME: Duration = Duration::from_secs(30);

pub struct Host {
    /// What to tell the guests.
    pub address: SocketAddr,
    pub code: Code,
    state: Arc<Mutex<State>>,
}

struct Visitor {
    id: GuestId,
    address: SocketAddr,
    heard_at: Instant,
    report: Report,
    /// The oldest of its checksums that the host has not yet caught up with.
    unchecked: Option<Progress>,
    seat: Option<usize>,
}

struct State {
    socket: UdpSocket,
    seal: Seal,
    callers: BTreeMap<GuestId, Seen>,
    visitors: Vec<Visitor>,
    players: usize,
    cart: Arc<Cart>,
    offer: Offer,
    packed: Option<Arc<OnceLock<Vec<u8>>>>,
    log: Arc<Replay>,
    /// The host's own seating, the log as it is sent, and when the round was called.
    round: Option<(Seating, Vec<u8>, Instant)>,
    confirmed: VecDeque<Progress>,
    desync: Option<u32>,
    inbox: Inbox,
}

/// This machine's address on its network, for a socket that listens on all of them.
fn reachable(bound: SocketAddr) -> SocketAddr {
    let interfaces = || {
        if_addrs::get_if_addrs().into_iter().flatten().filter(|found| !found.is_loopback() && !found.is_link_local())
    };
    let own = || interfaces().map(|found| found.ip()).find(IpAddr::is_ipv4).unwrap_or(Ipv4Addr::LOCALHOST.into());
    if bound.ip().is_unspecified() { SocketAddr::new(own(), bound.port()) } else { bound }
}

impl Host {
    /// Without an `address`, it listens on every interface at the usual port, or at any if that is taken.
    pub fn listen(address: Option<&str>, cart: Arc<Cart>, launch: Launch, players: usize) -> Result<Self, String> {
        let manifest = &cart.manifest;
        match manifest.players {
            1 => return Err(format!("{} is for one player, so it cannot be played online", manifest.title)),
            most if players > most => return Err(format!("{} is for at most {most} players", manifest.title)),
            _ => {}
        }
        let anywhere = |port| UdpSocket::bind((Ipv4Addr::UNSPECIFIED, port));
        let bound = match address {
            Some(address) => super::guest::resolve(address).and_then(UdpSocket::bind),
            None => anywhere(USUAL_PORT).or_else(|_| anywhere(0)),
        };
        let failed = |error| format!("cannot listen on {}: {error}", address.unwrap_or("the network"));
        let (socket, code) = (bound.map_err(failed)?, Code::random());
        let offer = Offer {
            id: manifest.id.clone(),
            title: manifest.title.chars().take(80).collect(),
            hash: cart.hash().map_err(|problem| problem.to_string())?.into(),
            bytes: cart.files.ids().map(|file| cart.files.size(file)).sum(),
        };
        let state = Arc::new(Mutex::new(State {
            socket: socket.try_clone().map_err(failed)?,
            seal: Seal::new(code, Direction::ToGuest),
            callers: BTreeMap::new(),
            visitors: Vec::new(),
            players,
            offer,
            packed: None,
            log: Arc::new(Replay::new(&cart, launch)),
            cart,
            round: None,
            confirmed: VecDeque::new(),
            desync: None,
            inbox: Inbox::default(),
        }));
        serve(&socket, &state).map_err(failed)?;
        Ok(Self { address: reachable(socket.local_addr().map_err(failed)?), code, state })
    }

    /// How many are ready, the host included, and how many are wanted. The game starts when all are.
    pub fn present(&self) -> [usize; 2] {
        lock(&self.state).present()
    }

    /// Starts with those who are ready.
    pub fn stop_waiting(&self) {
        let mut state = lock(&self.state);
        state.players = state.present()[0].max(2);
    }

    pub fn into_link(self) -> Link {
        Link(self.state)
    }

    pub fn link(&self) -> Link {
        Link(self.state.clone())
    }
}

impl Visitor {
    fn is_ready(&self) -> bool {
        self.report.equipped && self.report.ping.is_some()
    }
}

impl State {
    fn send(&mut self, id: GuestId, address: SocketAddr, packet: &Packet) {
        self.socket.send_to(&self.seal.close(id, &packet.encode()), address).ok();
    }

    fn present(&self) -> [usize; 2] {
        [1 + self.visitors.iter().filter(|visitor| visitor.is_ready()).count(), self.players]
    }

    fn seats(&self) -> Vec<usize> {
        std::iter::once(0).chain(self.visitors.iter().filter_map(|visitor| visitor.seat)).collect()
    }

    fn slowest(&self) -> u32 {
        let own = self.confirmed.back().map_or(0, |progress| progress.ticks);
        self.visitors.iter().map(|visitor| visitor.report.progress.ticks).fold(own, u32::min)
    }

    /// Enough to hide the longest way between two players, less the two ticks that a rollback hides unnoticed.
    fn suitable_delay(&self) -> u32 {
        let mut pings: Vec<u32> =
            self.visitors.iter().map(|visitor| visitor.report.ping.unwrap_or(0).min(5000)).collect();
        pings.sort_unstable();
        (pings.iter().rev().take(2).sum::<u32>() * TICKS_PER_SECOND).div_ceil(2000).saturating_sub(2).clamp(1, 6)
    }

    fn call_round(&mut self) {
        let number = self.round.as_ref().map_or(1, |(seating, ..)| seating.number + 1);
        let seating = Seating { number, seats: self.seats(), own: 0, delay: self.suitable_delay() };
        self.round = Some((seating, self.log.to_bytes(None), Instant::now()));
        self.confirmed.clear();
    }

    fn lobby(&self, visitor: &Visitor) -> Packet {
        let round =
            self.round.as_ref().zip(visitor.seat).map(|((seating, ..), own)| Seating { own, ..seating.clone() });
        let (echo, offer) = (visitor.report.sent_at, self.offer.clone());
        Packet::Lobby(Lobby {
            echo,
            offer,
            present: self.present(),
            round,
            slowest: self.slowest(),
            desync: self.desync,
        })
    }

    fn serve_chunks(&mut self, id: GuestId, address: SocketAddr, parcel: Parcel, indexes: &[u32]) {
        let whole = match (parcel, &self.round) {
            (Parcel::Log(wanted), Some((seating, log, _))) if seating.number == wanted => Some(log),
            (Parcel::Log(_), _) => None,
            (Parcel::Cart, _) => {
                let pack = || {
                    let (cart, packed) = (self.cart.clone(), Arc::new(OnceLock::new()));
                    let result = packed.clone();
                    std::thread::spawn(move || {
                        drop(result.set(cart::packing::pack_in_memory(&cart).unwrap_or_default()))
                    });
                    packed
                };
                self.packed.get_or_insert_with(pack).get()
            }
        };
        let Some(whole) = whole else { return };
        for &index in indexes {
            let bytes = whole.chunks(CHUNK_BYTES).nth(index as usize).unwrap_or_default().to_vec();
            let chunk = Packet::Chunk { parcel, size: whole.len() as u64, index, bytes };
            self.socket.send_to(&self.seal.close(id, &chunk.encode()), address).ok();
        }
    }

    fn admit(&mut self, id: GuestId, address: SocketAddr) -> Option<usize> {
        let known = self.visitors.iter().position(|visitor| visitor.id == id);
        if known.is_some() || self.round.is_some() || self.visitors.len() + 1 >= self.players {
            return known;
        }
        self.visitors.push(Visitor {
            id,
            address,
            heard_at: Instant::now(),
            report: Report::default(),
            unchecked: None,
            seat: None,
        });
        Some(self.visitors.len() - 1)
    }

    fn compare_checksums(&mut self) {
        for visitor in &mut self.visitors {
            let Some(theirs) = visitor.unchecked else { continue };
            let place = |progress: &Progress| (progress.round, progress.ticks);
            visitor.unchecked.take_if(|_| self.confirmed.back().is_some_and(|own| place(own) >= place(&theirs)));
            let own =
                self.confirmed.binary_search_by_key(&place(&theirs), place).ok().map(|index| self.confirmed[index]);
            if own.is_some_and(|own| own != theirs) {
                self.desync.get_or_insert(theirs.ticks);
            }
        }
    }
}

impl End for State {
    fn receive(&mut self, datagram: &[u8], from: SocketAddr) {
        let Some(Opened { guest: id, number, contents }) = self.seal.open(datagram) else { return };
        let has_room = self.callers.len() < MOST_CALLERS || self.callers.contains_key(&id);
        if !has_room || !self.callers.entry(id).or_default().is_new(number) {
            return;
        }
        let packet = match Packet::decode(&contents) {
            Ok(packet) => packet,
            // Any answer carries this console's version.
            Err(other_version) => return other_version.into_iter().for_each(|_| self.send(id, from, &Packet::Full)),
        };
        let Some(index) = self.admit(id, from) else { return self.send(id, from, &Packet::Full) };
        let visitor = &mut self.visitors[index];
        (visitor.address, visitor.heard_at) = (from, Instant::now());
        match packet {
            Packet::Report(report) if report.sent_at >= visitor.report.sent_at => {
                visitor.unchecked.get_or_insert(report.progress);
                visitor.report = report;
                self.compare_checksums();
                self.send(id, from, &self.lobby(&self.visitors[index]));
            }
            Packet::Want(parcel, indexes) => self.serve_chunks(id, from, parcel, &indexes),
            Packet::Game { round, from: seat, to, message } if visitor.seat == Some(seat) => {
                match self.visitors.iter().find(|other| other.seat == Some(to)) {
                    Some(other) => self.send(other.id, other.address, &Packet::Game { round, from: seat, to, message }),
                    None if to == 0 => self.inbox.push(round, seat, message),
                    None => {}
                }
            }
            Packet::Goodbye => drop(self.visitors.remove(index)),
            _ => {}
        }
    }

    fn maintain(&mut self) {
        let overdue = self
            .round
            .as_ref()
            .filter(|(.., called)| called.elapsed() > LOADING_TIME)
            .map_or(0, |(seating, ..)| seating.number);
        self.visitors
            .retain(|visitor| visitor.heard_at.elapsed() < PATIENCE && visitor.report.progress.round >= overdue);
        if self.round.is_none() && self.present()[0] >= self.players {
            self.visitors.retain(Visitor::is_ready);
            self.visitors.iter_mut().zip(1..).for_each(|(visitor, seat)| visitor.seat = Some(seat));
            self.call_round();
        }
    }

    fn send_game(&mut self, round: u32, to: usize, message: &ggrs::Message) {
        if let Some(visitor) = self.visitors.iter().find(|visitor| visitor.seat == Some(to)) {
            self.send(visitor.id, visitor.address, &Packet::Game { round, from: 0, to, message: message.clone() });
        }
    }

    fn inbox(&mut self) -> &mut Inbox {
        &mut self.inbox
    }

    fn standing(&self) -> Standing {
        Standing {
            round: self.round.as_ref().map(|(seating, ..)| Round { seating: seating.clone(), log: self.log.clone() }),
            seats: self.seats(),
            slowest: self.slowest(),
            desync: self.desync,
            ping: self.visitors.iter().filter_map(|visitor| visitor.report.ping).max().unwrap_or(0),
        }
    }

    fn note_progress(&mut self, progress: Progress) {
        if self.confirmed.len() == REMEMBERED_TICKS {
            self.confirmed.pop_front();
        }
        self.confirmed.push_back(progress);
        self.compare_checksums();
    }

    fn reseat(&mut self, log: Replay, stalled: &[usize]) {
        self.visitors.retain(|visitor| visitor.seat.is_none_or(|seat| !stalled.contains(&seat)));
        self.log = Arc::new(log);
        self.call_round();
    }
}

impl Drop for State {
    fn drop(&mut self) {
        // Nothing answers these, so they are repeated against loss. The lobby says how the game ended.
        for index in (0..8).flat_map(|_| 0..self.visitors.len()).collect::<Vec<_>>() {
            let Visitor { id, address, .. } = self.visitors[index];
            self.send(id, address, &self.lobby(&self.visitors[index]));
        }
        // A goodbye that overtook the news of a desync would pass for a dropout.
        let leaving = if self.desync.is_none() { std::mem::take(&mut self.visitors) } else { Vec::new() };
        for Visitor { id, address, .. } in leaving {
            (0..3).for_each(|_| self.send(id, address, &Packet::Goodbye));
        }
    }
}

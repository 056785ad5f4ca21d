//! A console that joins another: the handshake, the cart if it lacks it, and then the game's packets.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cart::{Cart, Manifest, limits};
use machine::PLAYERS;

use super::download::Download;
use super::link::{End, Inbox, Link, Round, Standing, serve};
use super::packet::{Lobby, Offer, Packet, Parcel, Progress, Report, Seating};
use super::seal::{Direction, GuestId, Seal, Seen};
use super::{Code, HEARTBEAT, MOST_DELAY, PATIENCE, Trouble, USUAL_PORT, code, lock};
use crate::{Library, Replay, Shelved};

const FIRST_ANSWER: Duration = Duration::from_secs(10);
/// The ping is reported once it rests on this many round trips.
const LEAST_PINGS: u32 = 4;

pub struct Guest {
    state: Arc<Mutex<State>>,
    library: Library,
    /// The one that the player named, or the one that has been found or fetched.
    cart: Option<(Shelved, Arc<Cart>)>,
    has_searched: bool,
}

pub enum Stage {
    Knocking,
    /// This console lacks the cart. [`Guest::accept_cart`] fetches it.
    Offered(Offer),
    /// From 0 to 1.
    Fetching(f32),
    /// How many are ready, and how many are wanted.
    Waiting([usize; 2]),
    Ready(Shelved, Arc<Cart>, Round),
}

struct State {
    socket: UdpSocket,
    host: SocketAddr,
    id: GuestId,
    seal: Seal,
    seen: Seen,
    born: Instant,
    reported_at: Option<Instant>,
    heard_at: Option<Instant>,
    /// In milliseconds, with how many it rests on.
    ping: (u32, u32),
    report: Report,
    lobby: Option<Lobby>,
    download: Option<Download>,
    fetched_cart: Option<Vec<u8>>,
    round: Option<Round>,
    trouble: Option<Trouble>,
    inbox: Inbox,
}

/// An address or a name, with or without a port.
pub(super) fn resolve(address: &str) -> io::Result<SocketAddr> {
    let address = address.trim();
    let found: Vec<_> = match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(bare) => vec![(bare, USUAL_PORT).into()],
        Err(_) if address.contains(':') => address.to_socket_addrs()?.collect(),
        Err(_) => (address, USUAL_PORT).to_socket_addrs()?.collect(),
    };
    found.into_iter().min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound.into())
}

impl Guest {
    /// With a `cart`, the host must have that very one. Otherwise the library is searched.
    pub fn knock(
        address: &str,
        code: Code,
        library: Library,
        cart: Option<(Shelved, Arc<Cart>)>,
    ) -> Result<Self, Trouble> {
        let failed = |error: io::Error| Trouble::Broken(format!("cannot reach the address `{address}`: {error}"));
        let host = resolve(address).map_err(failed)?;
        let own: IpAddr = match host.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((own, 0)).map_err(failed)?;
        let state = Arc::new(Mutex::new(State {
            socket: socket.try_clone().map_err(failed)?,
            host,
            id: code::random(),
            seal: Seal::new(code, Direction::ToHost),
            seen: Seen::default(),
            born: Instant::now(),
            reported_at: None,
            heard_at: None,
            ping: (0, 0),
            report: Report::default(),
            lobby: None,
            download: None,
            fetched_cart: None,
            round: None,
            trouble: None,
            inbox: Inbox::default(),
        }));
        serve(&socket, &state).map_err(failed)?;
        Ok(Self { state, library, cart, has_searched: false })
    }

    pub fn accept_cart(&self) {
        lock(&self.state).download.get_or_insert_with(|| Download::new(Parcel::Cart, limits::PACKED_BYTES));
    }

    /// Call it until it is ready.
    pub fn stage(&mut self) -> Result<Stage, Trouble> {
        let mut state = lock(&self.state);
        state.trouble.clone().map_or(Ok(()), Err)?;
        let Some(Lobby { offer, present, .. }) = state.lobby.clone() else { return Ok(Stage::Knocking) };
        let (fetched, fetching) = (state.fetched_cart.take(), state.download.as_ref().map(Download::part_done));
        // Reading carts takes time, in which the host must go on hearing from this console.
        drop(state);
        if let Some(bytes) = fetched {
            self.cart = Some(
                self.shelve(&offer, &bytes)
                    .map_err(|problem| Trouble::Broken(format!("the host's cart cannot be used: {problem}")))?,
            );
        } else if self.cart.is_none() && !std::mem::replace(&mut self.has_searched, true) {
            let found =
                self.library.carts().find(|(_, cart)| cart.manifest.id == offer.id && cart.hash() == Ok(&offer.hash));
            self.cart = found.map(|(shelved, cart)| (shelved, Arc::new(cart)));
        }
        let Some((shelved, cart)) = self.cart.clone() else {
            return Ok(fetching.map_or(Stage::Offered(offer), Stage::Fetching));
        };
        if cart.hash() != Ok(&offer.hash) {
            return Err(Trouble::OtherCart(offer));
        }
        let mut state = lock(&self.state);
        state.report.equipped = true;
        Ok(state.round.clone().map_or(Stage::Waiting(present), |round| Stage::Ready(shelved, cart, round)))
    }

    fn shelve(&self, offer: &Offer, bytes: &[u8]) -> cart::Result<(Shelved, Arc<Cart>)> {
        let file = crate::write_new(&self.library.folder, &offer.id, "cart", |file| {
            cart::packing::write_atomically(file, bytes)?;
            let cart = Cart::open(file)?;
            let is_as_offered = cart.manifest.id == offer.id && cart.hash()? == offer.hash;
            if is_as_offered { Ok(()) } else { Err(cart::Problem::new("", "it is not the one that was offered")) }
        })?;
        Ok((Shelved::Path(file.clone()), Arc::new(Cart::open(&file)?)))
    }

    pub fn into_link(self) -> Link {
        Link(self.state)
    }

    pub fn link(&self) -> Link {
        Link(self.state.clone())
    }
}

impl Lobby {
    fn makes_sense(&self) -> bool {
        let is_sound = |Seating { seats, own, delay, .. }: &Seating| {
            seats.is_sorted_by(|a, b| a < b)
                && seats.iter().all(|&seat| seat < PLAYERS)
                && seats.contains(own)
                && *delay <= MOST_DELAY
        };
        Manifest::is_id(&self.offer.id) && self.round.as_ref().is_none_or(is_sound)
    }
}

impl State {
    fn send(&mut self, packet: &Packet) {
        self.socket.send_to(&self.seal.close(self.id, &packet.encode()), self.host).ok();
    }

    fn now(&self) -> u64 {
        self.born.elapsed().as_millis() as u64
    }

    fn hear_lobby(&mut self, lobby: Lobby) {
        if self.lobby.as_ref().is_some_and(|known| known.echo > lobby.echo) {
            return;
        }
        let (sample, (mean, count)) = (self.now().saturating_sub(lobby.echo).min(10_000) as u32, self.ping);
        self.ping = ((mean * count + sample) / (count + 1), (count + 1).min(15));
        let called = lobby.round.as_ref().map(|seating| seating.number);
        let is_known = |number: u32| {
            self.round.as_ref().is_some_and(|round| round.seating.number == number)
                || self.download.as_ref().is_some_and(|download| download.parcel == Parcel::Log(number))
        };
        if let Some(number) = called.filter(|&number| !is_known(number)) {
            self.download = Some(Download::new(Parcel::Log(number), Replay::MOST_BYTES));
        }
        self.lobby = Some(lobby);
    }

    fn hear_chunk(&mut self, parcel: Parcel, size: u64, index: u32, chunk: &[u8]) -> Result<(), String> {
        let Some(download) = self.download.as_mut().filter(|download| download.parcel == parcel) else { return Ok(()) };
        let Some(bytes) = download.add(size, index, chunk)? else { return Ok(()) };
        self.download = None;
        match (parcel, self.lobby.as_ref().and_then(|lobby| lobby.round.clone())) {
            (Parcel::Log(_), Some(seating)) => {
                self.round = Some(Round { seating, log: Arc::new(Replay::read(&bytes[..], None)?) })
            }
            _ => self.fetched_cart = Some(bytes),
        }
        Ok(())
    }
}

impl End for State {
    fn receive(&mut self, datagram: &[u8], _: SocketAddr) {
        // A host with several addresses may answer from any, and the seal shows that it is the host.
        let Some(opened) =
            self.seal.open(datagram).filter(|opened| opened.guest == self.id && self.seen.is_new(opened.number))
        else {
            return;
        };
        self.heard_at = Some(Instant::now());
        let outcome = match Packet::decode(&opened.contents) {
            Err(Some(version)) => Err(Trouble::OtherEngine(version)),
            Ok(Packet::Full) => Err(if self.round.is_some() { Trouble::HostLeft } else { Trouble::Full }),
            Ok(Packet::Goodbye) => Err(Trouble::HostLeft),
            Ok(Packet::Chunk { parcel, size, index, bytes }) => {
                self.hear_chunk(parcel, size, index, &bytes).map_err(Trouble::Broken)
            }
            Ok(Packet::Lobby(lobby)) if lobby.makes_sense() => return self.hear_lobby(lobby),
            Ok(Packet::Game { round, from, message, .. }) => return self.inbox.push(round, from, message),
            _ => Ok(()),
        };
        self.trouble = self.trouble.take().or(outcome.err());
    }

    fn maintain(&mut self) {
        match self.heard_at {
            _ if self.trouble.is_some() => return,
            None if self.born.elapsed() > FIRST_ANSWER => self.trouble = Some(Trouble::NoAnswer(self.host.to_string())),
            Some(heard) if heard.elapsed() > PATIENCE => self.trouble = Some(Trouble::HostLeft),
            _ => {}
        }
        if self.reported_at.is_none_or(|reported| reported.elapsed() >= HEARTBEAT) {
            self.reported_at = Some(Instant::now());
            let ping = Some(self.ping.0).filter(|_| self.ping.1 >= LEAST_PINGS);
            self.send(&Packet::Report(Report { sent_at: self.now(), ping, ..self.report.clone() }));
        }
        let patience = Duration::from_millis((2 * self.ping.0).into()) + HEARTBEAT;
        let request = self.download.as_mut().map(|download| (download.parcel, download.wanted(patience)));
        if let Some((parcel, indexes)) = request.filter(|(_, indexes)| !indexes.is_empty()) {
            self.send(&Packet::Want(parcel, indexes));
        }
    }

    fn send_game(&mut self, round: u32, to: usize, message: &ggrs::Message) {
        let from = self.round.as_ref().map_or(0, |round| round.seating.own);
        self.send(&Packet::Game { round, from, to, message: message.clone() });
    }

    fn inbox(&mut self) -> &mut Inbox {
        &mut self.inbox
    }

    fn standing(&self) -> Standing {
        let Some(lobby) = &self.lobby else { return Standing::default() };
        let seats = |seating: &Seating| if self.trouble.is_some() { vec![seating.own] } else { seating.seats.clone() };
        Standing {
            round: self.round.clone(),
            seats: lobby.round.as_ref().map(seats).unwrap_or_default(),
            slowest: lobby.slowest,
            desync: lobby.desync,
            ping: self.ping.0,
        }
    }

    fn note_progress(&mut self, progress: Progress) {
        self.report.progress = progress;
    }

    /// With no word from the host, a guest can only leave.
    fn reseat(&mut self, _: Replay, stalled: &[usize]) {
        if stalled.contains(&0) {
            self.trouble.get_or_insert(Trouble::HostLeft);
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        // Nothing answers these, so they are repeated against loss.
        let report = Packet::Report(Report { sent_at: self.now(), ..self.report.clone() });
        for packet in [report, Packet::Goodbye].iter().filter(|_| self.heard_at.is_some()).collect::<Vec<_>>() {
            (0..3).for_each(|_| self.send(packet));
        }
    }
}

//! Encrypts and authenticates each datagram, and refuses one that has been seen before.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};

use super::Code;

/// It fits any path's MTU.
pub const LARGEST_DATAGRAM: usize = 1232;

/// Chosen at random by each guest. It starts the nonce of every datagram to or from that guest.
pub type GuestId = [u8; 15];

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    ToHost,
    ToGuest,
}

pub struct Seal {
    cipher: XChaCha20Poly1305,
    sending: Direction,
    sent: u64,
}

pub struct Opened {
    pub guest: GuestId,
    pub number: u64,
    pub contents: Vec<u8>,
}

impl Seal {
    pub fn new(code: Code, sending: Direction) -> Self {
        Self { cipher: XChaCha20Poly1305::new(&code.key().into()), sending, sent: 0 }
    }

    pub fn close(&mut self, guest: GuestId, contents: &[u8]) -> Vec<u8> {
        self.sent += 1;
        let mut nonce = [self.sending as u8; 24];
        nonce[..15].copy_from_slice(&guest);
        nonce[16..].copy_from_slice(&self.sent.to_le_bytes());
        [&nonce[..], &self.cipher.encrypt(&nonce.into(), contents).expect("a datagram is short")].concat()
    }

    pub fn open(&self, datagram: &[u8]) -> Option<Opened> {
        let (&nonce, sealed) = datagram.split_first_chunk::<24>().filter(|_| datagram.len() <= LARGEST_DATAGRAM)?;
        let contents = self.cipher.decrypt(&nonce.into(), sealed).ok().filter(|_| nonce[15] != self.sending as u8)?;
        Some(Opened { guest: *nonce.first_chunk()?, number: u64::from_le_bytes(*nonce.last_chunk()?), contents })
    }
}

/// The numbers that have come from one sender. One too far behind the newest counts as seen.
pub struct Seen([u64; 4096]);

impl Default for Seen {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Seen {
    pub fn is_new(&mut self, number: u64) -> bool {
        let place = &mut self.0[number as usize % 4096];
        number > std::mem::replace(place, number.max(*place))
    }
}

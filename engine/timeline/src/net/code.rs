//! The secret that a host tells its guests.

use std::fmt;
use std::str::FromStr;

const LENGTH: usize = 16;

/// 80 random bits, as 16 characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

pub(super) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

impl Code {
    /// Crockford's, which leaves out the letters that look like digits.
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    pub fn random() -> Self {
        Self(random().map(|byte: u8| Self::ALPHABET.as_bytes()[usize::from(byte % 32)]))
    }

    pub(super) fn key(self) -> [u8; 32] {
        let mut key = *b"Cartwheel match ________________";
        key[LENGTH..].copy_from_slice(&self.0);
        key
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let plain = typed.to_uppercase().replace(['-', ' '], "").replace('O', "0").replace(['I', 'L'], "1");
        let code = plain.as_bytes().try_into().ok().filter(|_| plain.chars().all(|c| Self::ALPHABET.contains(c)));
        code.map(Self).ok_or(format!(
            "the code is wrong: a code is {LENGTH} letters and digits, as the host shows it beside its address"
        ))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-"))
    }
}

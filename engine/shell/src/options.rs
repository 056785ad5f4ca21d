//! How the console is started.

use std::path::PathBuf;

use timeline::net::Code;
use timeline::{Home, Library, Plan, Shelved};
use video::Scaling;

pub enum Start {
    Launcher,
    Cart(Shelved),
    /// With how many players to wait for.
    Host(Shelved, usize),
    Join {
        address: String,
        code: Code,
        cart: Option<Shelved>,
    },
}

pub struct Options {
    pub home: Home,
    pub library: Library,
    pub saves: PathBuf,
    pub start: Start,
    /// For what `start` starts, until it is left.
    pub plan: Plan,
    /// The system's.
    pub locale: String,
    /// Without one, each run gets its own.
    pub seed: Option<u64>,
    /// Whether this is an exported game, which has no launcher.
    pub is_dedicated: bool,
    /// Whether a guest has already agreed to fetch the host's cart.
    pub accepts_cart: bool,
    /// These stand in for the player's settings, and are not kept.
    pub language: Option<String>,
    pub scaling: Option<Scaling>,
    pub full_screen: bool,
    pub listen: Option<String>,
    pub input_delay: Option<u32>,
}

impl Options {
    pub fn new(home: Home, library: Library, start: Start) -> Self {
        Self {
            saves: home.saves(),
            home,
            library,
            start,
            plan: Plan::default(),
            locale: "en".into(),
            seed: None,
            is_dedicated: false,
            accepts_cart: false,
            language: None,
            scaling: None,
            full_screen: false,
            listen: None,
            input_delay: None,
        }
    }
}

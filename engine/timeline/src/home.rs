//! Where the player's carts and saves live.

use std::path::PathBuf;

#[derive(Debug, Clone)]
pub struct Home(pub PathBuf);

impl Home {
    /// `CARTWHEEL_HOME`, or else the system's usual place for a program's data.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("CARTWHEEL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("cartwheel"));
        Self(chosen.or_else(usual).unwrap_or_else(|| ".cartwheel".into()))
    }

    pub fn carts(&self) -> PathBuf {
        self.0.join("carts")
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }
}

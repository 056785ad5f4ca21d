//! Where the player's things live.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cart::packing::unwritable;

#[derive(Debug, Clone)]
pub struct Home {
    data: PathBuf,
    configuration: PathBuf,
}

impl Home {
    pub fn at(folder: PathBuf) -> Self {
        Self { data: folder.clone(), configuration: folder }
    }

    /// `CARTWHEEL_HOME`, or else the system's usual places for a program's data and settings.
    pub fn locate() -> Self {
        match (std::env::var_os("CARTWHEEL_HOME").filter(|home| !home.is_empty()), directories::BaseDirs::new()) {
            (None, Some(usual)) => {
                Self { data: usual.data_dir().join("cartwheel"), configuration: usual.config_dir().join("cartwheel") }
            }
            (chosen, _) => Self::at(chosen.unwrap_or(".cartwheel".into()).into()),
        }
    }

    pub fn carts(&self) -> PathBuf {
        self.data.join("carts")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn quick_states(&self) -> PathBuf {
        self.data.join("states")
    }

    pub fn captures(&self) -> PathBuf {
        self.data.join("captures")
    }

    pub fn shelf(&self) -> PathBuf {
        self.data.join("shelf.toml")
    }

    pub fn settings(&self) -> PathBuf {
        self.configuration.join("settings.toml")
    }

    pub fn pad_mappings(&self) -> PathBuf {
        self.configuration.join("gamecontrollerdb.txt")
    }
}

/// Creates an empty `stem.extension` in `folder`, or `stem-2.extension` if that is taken, and so on.
fn claim_name(folder: &Path, stem: &str, extension: &str) -> cart::Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    let mut number = 1;
    loop {
        let file = folder.join(if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{number}.{extension}")
        });
        match File::create_new(&file) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|_| file.clone()).map_err(|error| unwritable(&file, error)),
        }
    }
}

/// Writes a new file, which replaces none.
pub fn write_new(
    folder: &Path,
    stem: &str,
    extension: &str,
    write: impl FnOnce(&Path) -> cart::Result<()>,
) -> cart::Result<PathBuf> {
    let file = claim_name(folder, stem, extension)?;
    write(&file).map(|()| file.clone()).inspect_err(|_| drop(fs::remove_file(&file)))
}

/// A cart's id and the local time, for a file's name.
pub fn dated(id: &str) -> String {
    format!("{id}_{}", chrono::Local::now().format("%Y-%m-%d_%H-%M-%S"))
}

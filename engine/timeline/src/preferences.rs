//! Versioned TOML files that the console rewrites and a player may edit.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use cart::packing::{unwritable, write_atomically};
use cart::{Problem, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::write_new;

const FORMAT: i64 = 1;

/// Why a file was not used.
#[derive(Debug, Clone, PartialEq)]
pub enum Unused {
    /// It has been moved to the path given.
    Damaged(Problem, std::path::PathBuf),
    /// It stays where it is, and is not written to.
    Unreadable(Problem),
}

impl std::fmt::Display for Unused {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Damaged(problem, aside) => {
                write!(f, "{problem}; the defaults are used, and the file is kept as {}", aside.display())
            }
            Self::Unreadable(problem) => write!(f, "{problem}; the defaults are used, and changes are not kept"),
        }
    }
}

/// `None` if it is of a newer format.
fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<Option<T>> {
    let problem = |error: toml::de::Error| Problem::from_toml(name, text, &error);
    let mut document = toml::de::DeTable::parse(text).map_err(problem)?;
    let format = document.get_mut().remove("format");
    match format.map_or(Some(FORMAT), |format| format.get_ref().as_integer()?.as_str().parse().ok()) {
        Some(FORMAT) => T::deserialize(toml::de::Deserializer::from(document)).map(Some).map_err(problem),
        Some(newer) if newer > FORMAT => Ok(None),
        _ => Err(Problem::new(name, format!("`format` must be {FORMAT}"))),
    }
}

/// A missing file gives the defaults.
pub fn load<T: DeserializeOwned + Default>(file: &Path) -> std::result::Result<T, Unused> {
    let name = file.display().to_string();
    let bytes = match fs::read(file) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(T::default()),
        read => read.map_err(|error| Unused::Unreadable(Problem::new(&name, format!("cannot be read: {error}"))))?,
    };
    match parse(&name, &encoding_rs::UTF_8.decode(&bytes).0) {
        Ok(loaded) => loaded.ok_or(Unused::Unreadable(Problem::new(name, "this is from a newer Cartwheel"))),
        Err(problem) => {
            let stem = format!("{}-damaged", file.file_stem().unwrap_or_default().display());
            let set_aside = |aside: &Path| fs::rename(file, aside).map_err(|error| unwritable(aside, error));
            Err(match write_new(file.parent().unwrap_or(file), &stem, "toml", set_aside) {
                Ok(aside) => Unused::Damaged(problem, aside),
                Err(_) => Unused::Unreadable(problem),
            })
        }
    }
}

/// Reads the file afresh, so that what a player or another console has written since is kept.
pub fn change<T: Serialize + DeserializeOwned + Default>(
    file: &Path,
    edit: impl FnOnce(&mut T),
) -> std::result::Result<(), String> {
    let (mut stored, complaint) = match load(file) {
        Ok(stored) => (stored, None),
        Err(damaged @ Unused::Damaged(..)) => (T::default(), Some(damaged.to_string())),
        Err(unreadable) => return Err(unreadable.to_string()),
    };
    edit(&mut stored);
    let text = format!("format = {FORMAT}\n{}", toml::to_string(&stored).expect("preferences are plain data"));
    let written = fs::create_dir_all(file.parent().unwrap_or(file)).map_err(|error| unwritable(file, error));
    written.and_then(|()| write_atomically(file, text.as_bytes())).map_err(|problem| problem.to_string())?;
    complaint.map_or(Ok(()), Err)
}

//! Saves that were overwritten after a jump in time. None is ever deleted.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use cart::packing::{unwritable, write_atomically};
use cart::{Problem, Result};
use xxhash_rust::xxh3::xxh3_64;

use super::slot_file;

const FOLDER: &str = "displaced";

#[derive(Debug, Clone)]
pub struct Displaced {
    pub slot: String,
    /// When it was saved.
    pub written: SystemTime,
    file: PathBuf,
    slot_file: PathBuf,
}

/// Keeps what a slot's file holds, unless that is its `replacement`. Equal saves are kept once.
pub fn keep(file: &Path, replacement: Option<&[u8]>) -> Result<()> {
    let old = match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        read => read.map_err(|error| Problem::new(file.display(), format!("cannot be read: {error}")))?,
    };
    if Some(&old[..]) == replacement {
        return Ok(());
    }
    let folder = file.with_file_name(FOLDER).join(format!("{:016x}", xxh3_64(&old)));
    let copy = folder.join(file.file_name().unwrap_or_default());
    fs::create_dir_all(&folder).map_err(|error| unwritable(&folder, error))?;
    write_atomically(&copy, &old)?;
    let dated =
        file.metadata().and_then(|old| fs::File::options().write(true).open(&copy)?.set_modified(old.modified()?));
    dated.map_err(|error| unwritable(&copy, error))
}

/// The newest first.
pub fn list(folder: &Path) -> Vec<Displaced> {
    let kept =
        folder.join(FOLDER).read_dir().into_iter().flatten().flatten().flat_map(|entry| slot_file::list(&entry.path()));
    let described = kept.filter_map(|(slot, file)| {
        Some(Displaced {
            written: file.metadata().ok()?.modified().ok()?,
            slot_file: slot_file::path(folder, &slot),
            slot,
            file,
        })
    });
    let mut all: Vec<_> = described.collect();
    all.sort_by_key(|save| std::cmp::Reverse(save.written));
    all
}

impl Displaced {
    /// Puts it back in its slot, and keeps what is there now in turn. The cart must not be running.
    pub fn bring_back(&self) -> Result<()> {
        let bytes = fs::read(&self.file).map_err(|error| Problem::new(self.file.display(), error))?;
        keep(&self.slot_file, Some(&bytes))?;
        write_atomically(&self.slot_file, &bytes)
    }
}

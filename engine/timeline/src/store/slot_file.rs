//! One slot's file, and the copy of what it held before. `docs/formats.md` gives the layout.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cart::packing::write_atomically;
use cart::{Problem, Result};
use machine::saves;
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8] = b"CWSAVE";
const VERSION: u16 = 1;
const PREVIOUS: &str = "previous";

/// Anything but lower-case letters, digits, `-` and `_` is escaped, so a name is safe and distinct on every disk.
pub fn path(folder: &Path, slot: &str) -> PathBuf {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    folder.join(format!("slot-{}.sav", slot.bytes().map(escape).collect::<String>()))
}

/// Each slot's name and file.
pub fn list(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries: Vec<_> = folder.read_dir().into_iter().flatten().flatten().collect();
    entries.into_iter().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let mut parts = name.strip_prefix("slot-")?.strip_suffix(".sav")?.split('%');
        let mut slot = Vec::from(parts.next()?);
        for part in parts {
            let (escape, plain) = part.split_at_checked(2)?;
            slot.push(u8::from_str_radix(escape, 16).ok()?);
            slot.extend(plain.bytes());
        }
        Some((String::from_utf8(slot).ok()?, entry.path()))
    })
}

enum Contents<'a> {
    Whole(&'a [u8]),
    Newer,
    Damaged,
}

fn examine(bytes: &[u8]) -> Contents<'_> {
    let Some((version, rest)) = bytes.strip_prefix(MAGIC).and_then(|rest| rest.split_first_chunk()) else {
        return Contents::Damaged;
    };
    match (u16::from_le_bytes(*version), rest.split_first_chunk()) {
        (VERSION, Some((sum, table))) if u64::from_le_bytes(*sum) == xxh3_64(table) && saves::is_valid(table) => {
            Contents::Whole(table)
        }
        (..=VERSION, _) => Contents::Damaged,
        _ => Contents::Newer,
    }
}

/// A damaged file is set aside, and the save before it is used if there is one.
pub fn load(file: &Path, warnings: &mut Vec<String>) -> Result<Option<Arc<[u8]>>> {
    let failed = |error: std::io::Error| Problem::new(file.display(), format!("cannot be read: {error}"));
    let bytes = fs::read(file).map_err(failed)?;
    match examine(&bytes) {
        Contents::Whole(table) => return Ok(Some(table.into())),
        Contents::Newer => {
            return Err(Problem::new(file.display(), "this save is of a newer format, and needs a newer Cartwheel"));
        }
        Contents::Damaged => {}
    }
    let aside = file.with_extension(format!("damaged-{:08x}", xxh3_64(&bytes) as u32));
    write_atomically(&aside, &bytes)?;
    let previous = fs::read(file.with_extension(PREVIOUS)).unwrap_or_default();
    let (table, outcome) = match examine(&previous) {
        Contents::Whole(table) => {
            (write_atomically(file, &previous).map(|()| Some(table.into()))?, "the save before it is used")
        }
        _ => (fs::remove_file(file).map(|()| None).map_err(failed)?, "its slot is empty"),
    };
    warnings.push(format!("a save was damaged, so {outcome}; it is kept as {}", aside.display()));
    Ok(table)
}

pub fn encode(table: &[u8]) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes(), &xxh3_64(table).to_le_bytes(), table].concat()
}

/// With `None`, empties the slot.
pub fn store(file: &Path, table: Option<&[u8]>) -> Result<()> {
    match fs::read(file) {
        Ok(old) => write_atomically(&file.with_extension(PREVIOUS), &old)?,
        Err(error) if error.kind() == ErrorKind::NotFound && table.is_none() => return Ok(()),
        Err(_) => {}
    }
    match table {
        Some(table) => write_atomically(file, &encode(table)),
        None => {
            fs::remove_file(file).map_err(|error| Problem::new(file.display(), format!("cannot be erased: {error}")))
        }
    }
}

//! Reads the table of contents and the entries of a zip that may come from a stranger.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use encoding_rs::Encoding;
use zip::ZipArchive;

use crate::stored::{Stored, Window};
use crate::{Manifest, Problem, Result, limits, path};

/// Ends a program that carries a cart. The cart and then its size, as a `u64`, come just before it.
pub const EXPORT_MARK: [u8; 8] = *b"CWEXPORT";

pub struct Archive {
    zip: Mutex<ZipArchive<BufReader<Window>>>,
    bytes: Window,
    pub has_legacy_names: bool,
}

/// The cart at the end of an exported program.
pub fn exported_cart(file: &Window) -> Option<Window> {
    let (end, mut trailer) = (file.size().checked_sub(16)?, [0; 16]);
    file.part(end, 16).read_exact(&mut trailer).ok().filter(|()| trailer.ends_with(&EXPORT_MARK))?;
    let size = u64::from_le_bytes(*trailer.first_chunk()?);
    Some(file.part(end.checked_sub(size)?, size))
}

pub struct Member {
    pub path: String,
    pub size: u64,
    pub index: usize,
}

impl Archive {
    /// Names that are not UTF-8 are read in `names`, or else in the zip format's own code page.
    pub fn open(file: &Path, names: Option<&'static Encoding>) -> Result<(Self, Vec<Member>)> {
        let problem = |message: String| Problem::new(file.display(), message);
        let damaged = |error| match error {
            zip::result::ZipError::InvalidArchive(_) => problem("this is not a whole cart or zip file".into()),
            _ => problem(format!("this zip file cannot be read: {error}")),
        };
        let opened = File::open(file).and_then(Window::whole).map_err(|error| problem(error.to_string()))?;
        let bytes = exported_cart(&opened).unwrap_or(opened);
        if bytes.size() > limits::PACKED_BYTES {
            return Err(problem(packed_limit()));
        }
        let mut zip = ZipArchive::new(BufReader::new(bytes.clone())).map_err(damaged)?;
        if zip.has_duplicate_names() {
            return Err(problem("the zip holds two files with one name".into()));
        }
        let (mut members, mut has_legacy_names) = (Vec::new(), false);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            // Archivers on macOS write UTF-8 without saying so.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.into(),
                Err(_) => {
                    has_legacy_names = true;
                    names.map_or_else(|| entry.name().map_err(damaged), |names| Ok(names.decode(entry.name_raw()).0))?
                }
            };
            let inside = path::clean(&name).filter(|_| !name.starts_with(['/', '\\']) && !entry.is_symlink());
            let path = inside.ok_or_else(|| problem(format!("`{name}` points outside the cart")))?;
            if !entry.is_dir() && !name.ends_with('\\') && !path.is_empty() {
                members.push(Member { path, size: entry.size(), index });
            }
        }
        if members.len() <= limits::FILES && zip.has_overlapping_entries().map_err(damaged)? {
            return Err(problem("files in the zip overlap each other".into()));
        }
        strip_wrapping_folder(&mut members);
        members.retain(|member| !member.path.split('/').any(path::is_clutter));
        Ok((Self { zip: Mutex::new(zip), bytes, has_legacy_names }, members))
    }

    pub fn stored(&self, index: usize) -> io::Result<Stored> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(index)?;
        let packed = self.bytes.part(entry.data_start().unwrap_or_default(), entry.compressed_size());
        Ok(match entry.compression() {
            zip::CompressionMethod::Stored => Stored::Zipped(packed),
            _ => Stored::Deflated(packed, entry.size()),
        })
    }

    pub fn read(&self, index: usize, size: u64) -> io::Result<Vec<u8>> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = Vec::new();
        zip.by_index(index)?.take(size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != size {
            return Err(io::Error::other("its size is not what the zip declares"));
        }
        Ok(bytes)
    }
}

pub fn packed_limit() -> String {
    format!("a packed cart is limited to {} MiB", limits::PACKED_BYTES / limits::MIB)
}

/// Zipping a folder from a file manager puts the folder itself in the zip.
fn strip_wrapping_folder(members: &mut Vec<Member>) {
    let roots: Vec<String> = members
        .iter()
        .filter_map(|member| {
            let (folder, name) = member.path.split_once('/').unwrap_or(("", &member.path));
            name.eq_ignore_ascii_case(Manifest::FILE).then(|| format!("{folder}/"))
        })
        .collect();
    if let [root] = &roots[..]
        && root != "/"
    {
        members.retain_mut(|member| member.path.starts_with(root) && member.path.drain(..root.len()).count() > 0);
    }
}

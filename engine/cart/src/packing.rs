//! Writes a cart as a zip or as a folder.

use std::fs;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Component, Path};

use atomic_write_file::AtomicWriteFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::{Cart, FileId, Origin, Problem, Result, archive, limits};

pub struct Packed {
    pub files: usize,
    pub unpacked_bytes: u64,
    pub packed_bytes: u64,
}

/// The same files always give the same bytes. `output` is replaced whole or not at all.
pub fn pack(cart: &Cart, output: &Path) -> Result<Packed> {
    let failed = |error: io::Error| Problem::new(output.display(), format!("cannot be written: {error}"));
    let mut ids: Vec<FileId> = cart.files.ids().collect();
    if let (Origin::Path(root), Ok(existing)) = (&cart.origin, output.canonicalize())
        && let Some(own) = existing.strip_prefix(root).ok().and_then(|inside| cart.files.find(inside.to_str()?).ok())
    {
        if !cart.files.read(own)?.starts_with(b"PK") {
            return Err(Problem::new(output.display(), "this is one of the cart's own files; choose another name"));
        }
        ids.retain(|&id| id != own);
    }
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(BufWriter::new(AtomicWriteFile::open(output).map_err(failed)?));
    for &id in &ids {
        zip.start_file(cart.files.path(id), options).map_err(|error| failed(error.into()))?;
        zip.write_all(&cart.files.read(id)?).map_err(failed)?;
    }
    let buffered = zip.finish().map_err(|error| failed(error.into()))?;
    let mut file = buffered.into_inner().map_err(|error| failed(error.into_error()))?;
    let packed_bytes = file.stream_position().map_err(failed)?;
    if packed_bytes > limits::PACKED_BYTES {
        return Err(Problem::new(output.display(), archive::packed_limit()));
    }
    file.commit().map_err(failed)?;
    Ok(Packed { files: ids.len(), unpacked_bytes: ids.iter().map(|&id| cart.files.size(id)).sum(), packed_bytes })
}

/// Writes the cart's files into a new or empty folder, and says how many there were.
pub fn unpack(cart: &Cart, folder: &Path) -> Result<usize> {
    if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Problem::new(
            folder.display(),
            "this already exists and is not an empty folder; nothing was written",
        ));
    }
    let ids: Vec<FileId> = cart.files.ids().chain(cart.files.test_ids()).collect();
    for &id in &ids {
        let relative = Path::new(cart.files.path(id));
        // On Windows a name such as `C:x` starts from another drive.
        if !relative.components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(Problem::new(relative.display(), "this path leaves the cart"));
        }
        let (file, bytes) = (folder.join(relative), cart.files.read(id)?);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::File::create_new(&file)?.write_all(&bytes))
            .map_err(|error| Problem::new(file.display(), format!("cannot be written: {error}")))?;
    }
    Ok(ids.len())
}

/// Replaces `file` whole or not at all.
pub fn write_atomically(file: &Path, bytes: &[u8]) -> Result<()> {
    let written = if file.metadata().is_ok_and(|existing| !existing.is_file()) {
        // A pipe or a device is written to, never replaced.
        fs::write(file, bytes)
    } else {
        AtomicWriteFile::open(file).and_then(|mut replacement| {
            replacement.write_all(bytes)?;
            replacement.commit()
        })
    };
    written.map_err(|error| Problem::new(file.display(), format!("cannot be written: {error}")))
}

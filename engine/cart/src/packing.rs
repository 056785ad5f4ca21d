//! Writes a cart as a zip, at the end of a program, or as a folder.

use std::fs;
use std::io::{self, BufWriter, Cursor, Read, Seek, Write};
use std::path::{Component, Path};

use atomic_write_file::AtomicWriteFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::{Cart, FileId, Origin, Problem, Result, archive, limits, path};

/// Deflating these again takes time and saves nothing.
const COMPRESSED: [&str; 10] = ["png", "jpg", "jpeg", "gif", "ogg", "oga", "mp3", "flac", "xlsx", "replay"];

pub struct Packed {
    pub files: Vec<FileId>,
    /// Of what was written.
    pub bytes: u64,
}

/// Is told of each file as it is begun.
pub type Progress<'a> = &'a mut dyn FnMut(FileId);

pub fn unwritable(file: &Path, error: impl std::fmt::Display) -> Problem {
    Problem::new(file.display(), format!("cannot be written: {error}"))
}

fn first_bytes(file: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    fs::File::open(file).and_then(|file| file.take(2).read_to_end(&mut start)).ok();
    start
}

/// The files to ship. What an earlier `pack` or `export` left in the folder is not one of them.
fn shipped(cart: &Cart, output: &Path) -> Result<Vec<FileId>> {
    let mut files: Vec<FileId> = cart.files.ids().collect();
    if let (Origin::Path(root), Ok(existing)) = (&cart.origin, output.canonicalize())
        && let Some(own) = existing.strip_prefix(root).ok().and_then(|inside| cart.files.find(inside.to_str()?).ok())
    {
        if path::extension(cart.files.path(own)) != "zip" || first_bytes(output) != b"PK" {
            return Err(Problem::new(output.display(), "this is one of the cart's own files; choose another name"));
        }
        files.retain(|&id| id != own);
    }
    Ok(files)
}

/// The same files always give the same bytes.
fn write_zip<W: Write + Seek>(cart: &Cart, files: &[FileId], to: W, output: &Path, progress: Progress) -> Result<W> {
    let options =
        SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT).system(System::Unix).unix_permissions(0o644);
    let mut zip = ZipWriter::new(to);
    for &id in files {
        progress(id);
        let name = cart.files.path(id);
        let is_compressed = COMPRESSED.contains(&&*path::extension(name));
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, options.compression_method(method)).map_err(|error| unwritable(output, error))?;
        zip.write_all(&cart.files.read(id)?).map_err(|error| unwritable(output, error))?;
    }
    let mut written = zip.finish().map_err(|error| unwritable(output, error))?;
    if written.stream_position().map_err(|error| unwritable(output, error))? > limits::PACKED_BYTES {
        return Err(Problem::new(output.display(), archive::packed_limit()));
    }
    Ok(written)
}

/// `output` is replaced whole or not at all.
pub fn pack(cart: &Cart, output: &Path, progress: Progress) -> Result<Packed> {
    let (files, failed) = (shipped(cart, output)?, |error: io::Error| unwritable(output, error));
    let file = BufWriter::new(AtomicWriteFile::open(output).map_err(failed)?);
    let mut file =
        write_zip(cart, &files, file, output, progress)?.into_inner().map_err(|error| failed(error.into_error()))?;
    let bytes = file.stream_position().map_err(failed)?;
    file.commit().map_err(failed)?;
    Ok(Packed { files, bytes })
}

pub fn pack_in_memory(cart: &Cart) -> Result<Vec<u8>> {
    let files: Vec<FileId> = cart.files.ids().collect();
    write_zip(cart, &files, Cursor::new(Vec::new()), cart.manifest.id.as_ref(), &mut |_| ()).map(Cursor::into_inner)
}

/// Writes a copy of `program` with the cart at its end. It replaces only an earlier export.
pub fn export(cart: &Cart, program: &Path, output: &Path, progress: Progress) -> Result<Packed> {
    if output.exists() && !Cart::is_exported(output) {
        return Err(Problem::new(
            output.display(),
            "this already exists and is not an exported game; choose another name",
        ));
    }
    let files: Vec<FileId> = cart.files.ids().collect();
    let zip = write_zip(cart, &files, Cursor::new(Vec::new()), output, progress)?.into_inner();
    let written = fs::File::open(program).and_then(|mut program| {
        let mut file = AtomicWriteFile::open(output)?;
        io::copy(&mut program, &mut file)?;
        [&zip[..], &(zip.len() as u64).to_le_bytes(), &archive::EXPORT_MARK]
            .into_iter()
            .try_for_each(|part| file.write_all(part))?;
        file.set_permissions(program.metadata()?.permissions())?;
        let bytes = file.stream_position()?;
        file.commit().map(|()| bytes)
    });
    Ok(Packed { files, bytes: written.map_err(|error| unwritable(output, error))? })
}

/// Writes the cart's files into a new or empty folder, and says how many there were.
/// `extras` are more files, by path, which may stand in for the cart's.
pub fn unpack(cart: &Cart, folder: &Path, extras: &[(String, String)]) -> Result<usize> {
    let is_vacant =
        |mut entries: fs::ReadDir| entries.all(|entry| entry.is_ok_and(|entry| entry.file_name() == ".git"));
    if folder.exists() && !folder.read_dir().is_ok_and(is_vacant) {
        return Err(Problem::new(
            folder.display(),
            "this already exists and is not an empty folder; nothing was written",
        ));
    }
    let create = |relative: &str, bytes: &[u8]| {
        // On Windows a name such as `C:x` starts from another drive.
        if !Path::new(relative).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(Problem::new(relative, "this path leaves the cart"));
        }
        let file = folder.join(relative);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::File::create_new(&file)?.write_all(bytes))
            .map_err(|error| unwritable(&file, error))
    };
    let ids: Vec<FileId> = cart.files.ids().chain(cart.files.test_ids()).collect();
    for &id in ids.iter().filter(|&&id| extras.iter().all(|(extra, _)| extra != cart.files.path(id))) {
        create(cart.files.path(id), &cart.files.read(id)?)?;
    }
    extras.iter().try_for_each(|(relative, text)| create(relative, text.as_bytes()))?;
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
    written.map_err(|error| unwritable(file, error))
}

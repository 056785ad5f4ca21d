//! A cart's files as one sorted list, the same from a folder, a zip or the program itself.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use encoding_rs::Encoding;
use include_dir::{Dir, DirEntry};
use xxhash_rust::xxh3::Xxh3;

use crate::archive::Archive;
use crate::stored::Stored;
use crate::{Problem, Result, limits, nearest, path};

const LEAST_EXPORT: u64 = 4 * limits::MIB;
const TESTS_FOLDER: &str = "tests/";

/// A file's place in the sorted list. Tests sort last, so they do not move the other files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub(crate) usize);

enum Source {
    Disk(PathBuf),
    Zip(usize),
    Embedded(&'static [u8]),
}

struct Entry {
    path: String,
    key: String,
    size: u64,
    source: Source,
    /// When it was last written, if it is in a folder.
    written: Option<SystemTime>,
}

impl Entry {
    fn new(path: String, size: u64, source: Source) -> Self {
        Self { key: path::key(&path), path, size, source, written: None }
    }
}

pub struct Files {
    entries: Vec<Entry>,
    /// How many entries the running cart can see: all but its tests.
    visible: usize,
    archive: Option<Archive>,
}

impl Files {
    pub(crate) fn open(location: &Path, names: Option<&'static Encoding>) -> Result<Self> {
        if location.is_dir() {
            return Self::sorted(location, walk_folder(location)?, None);
        }
        let (archive, members) = Archive::open(location, names)?;
        let entries = members.into_iter().map(|file| Entry::new(file.path, file.size, Source::Zip(file.index)));
        Self::sorted(location, entries.collect(), Some(archive))
    }

    pub fn embedded(root: &'static Dir<'static>) -> Result<Self> {
        let mut entries = Vec::new();
        let mut pending: Vec<_> = root.entries().iter().collect();
        while let Some(entry) = pending.pop() {
            match entry {
                _ if entry.path().file_name().is_some_and(|name| path::is_clutter(&name.to_string_lossy())) => {}
                DirEntry::Dir(folder) => pending.extend(folder.entries()),
                DirEntry::File(file) => {
                    let size = file.contents().len() as u64;
                    let path = path_below(root.path(), file.path())?;
                    entries.push(Entry::new(path, size, Source::Embedded(file.contents())));
                }
            }
        }
        Self::sorted(root.path(), entries, None)
    }

    fn sorted(location: &Path, mut entries: Vec<Entry>, archive: Option<Archive>) -> Result<Self> {
        let refuse = |message: String| Err(Problem::new(location.display(), message));
        if entries.len() > limits::FILES {
            return refuse(format!("a cart is limited to {} files", limits::FILES));
        }
        if entries.iter().fold(0, |sum, entry| entry.size.saturating_add(sum)) > limits::UNPACKED_BYTES {
            return refuse(format!("a cart is limited to {} MiB unpacked", limits::UNPACKED_BYTES / limits::MIB));
        }
        entries.sort_by(|a, b| {
            let rank = |entry: &Entry| entry.key.starts_with(TESTS_FOLDER);
            (rank(a), &a.key).cmp(&(rank(b), &b.key))
        });
        if let Some([a, b]) = entries.array_windows().find(|[a, b]| a.key == b.key) {
            return refuse(format!(
                "`{}` and `{}` are the same path, since letter case does not count",
                a.path, b.path
            ));
        }
        let visible = entries.partition_point(|entry| !entry.key.starts_with(TESTS_FOLDER));
        Ok(Self { entries, visible, archive })
    }

    /// The files that `pack` ships, in order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (0..self.visible).map(FileId)
    }

    /// The files under `tests/`, which a running cart cannot see.
    pub fn test_ids(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (self.visible..self.entries.len()).map(FileId)
    }

    pub fn path(&self, id: FileId) -> &str {
        &self.entries[id.0].path
    }

    pub fn size(&self, id: FileId) -> u64 {
        self.entries[id.0].size
    }

    pub fn find(&self, wanted: &str) -> Result<FileId> {
        let clean = path::clean(wanted).ok_or_else(|| Problem::new(wanted, "this path leaves the cart"))?;
        let key = path::key(&clean);
        let found = self.entries[..self.visible].binary_search_by(|entry| entry.key.cmp(&key));
        found.map(FileId).map_err(|_| match self.suggest(&key) {
            _ if self.has_legacy_names() && !wanted.is_ascii() => Problem::new(
                wanted,
                "no such file in the cart, whose zip has names that are not UTF-8; set `encoding` in cart.toml, or use `cartwheel pack`",
            ),
            Some(other) => Problem::new(wanted, format!("no such file in the cart; did you mean `{other}`?")),
            None => Problem::new(wanted, "no such file in the cart"),
        })
    }

    /// The file that `file` refers to as `link`.
    pub(crate) fn linked(&self, file: &str, link: &str) -> Result<FileId> {
        let target = path::beside(file, link)
            .ok_or_else(|| Problem::new(file, format!("`{link}` is outside the cart; move it in")))?;
        self.find(&target).map_err(|problem| Problem::new(file, problem))
    }

    fn suggest(&self, key: &str) -> Option<&str> {
        let visible = &self.entries[..self.visible];
        let moved = visible.iter().find(|entry| entry.key.rsplit('/').next() == key.rsplit('/').next());
        moved.map(|entry| entry.path.as_str()).or_else(|| nearest(key, visible.iter().map(|entry| entry.path.as_str())))
    }

    /// Every file in `folder` and the folders inside it, sorted.
    pub fn list(&self, folder: &str) -> Result<Vec<&str>> {
        let clean = path::clean(folder).ok_or_else(|| Problem::new(folder, "this path leaves the cart"))?;
        let prefix = if clean.is_empty() { clean } else { path::key(&clean) + "/" };
        let inside = self.entries[..self.visible].iter().filter(|entry| entry.key.starts_with(&prefix));
        let mut paths: Vec<_> = inside.map(|entry| entry.path.as_str()).collect();
        paths.sort_unstable();
        Ok(paths)
    }

    pub fn read(&self, id: FileId) -> Result<Cow<'static, [u8]>> {
        let entry = &self.entries[id.0];
        let read = match &entry.source {
            Source::Embedded(bytes) => return Ok(Cow::Borrowed(bytes)),
            Source::Disk(file) => std::fs::read(file),
            Source::Zip(index) => self.zip().read(*index, entry.size),
        };
        read.map(Cow::Owned).map_err(|error| self.unreadable(id, error))
    }

    pub(crate) fn stored(&self, id: FileId) -> Result<Stored> {
        match &self.entries[id.0].source {
            Source::Embedded(bytes) => Ok(Stored::Embedded(bytes)),
            Source::Disk(file) => Ok(Stored::Disk(file.clone())),
            Source::Zip(index) => self.zip().stored(*index).map_err(|error| self.unreadable(id, error)),
        }
    }

    /// Whether this is a zip with names in a code page, as Windows makes them.
    pub(crate) fn has_legacy_names(&self) -> bool {
        self.archive.as_ref().is_some_and(|archive| archive.has_legacy_names)
    }

    fn zip(&self) -> &Archive {
        self.archive.as_ref().expect("zip entries have a zip")
    }

    fn unreadable(&self, id: FileId, error: std::io::Error) -> Problem {
        Problem::new(self.path(id), format!("cannot be read: {error}"))
    }

    /// Whether the two lists name the same files, so that one's ids serve for the other.
    pub fn has_the_paths_of(&self, other: &Self) -> bool {
        self.ids().map(|id| self.path(id)).eq(other.ids().map(|id| other.path(id)))
    }

    /// Whether a file has been written since `earlier` listed it under the same id.
    pub(crate) fn differs(&self, id: FileId, earlier: &Self) -> bool {
        let [now, then] = [self, earlier].map(|files| (files.entries[id.0].size, files.entries[id.0].written));
        now != then
    }

    /// The file as UTF-8, or as what its byte order mark says, with `\n` for every line end.
    pub fn text(&self, id: FileId) -> Result<String> {
        let text = self.text_in(id, encoding_rs::UTF_8, "save it as UTF-8")?;
        Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
    }

    pub(crate) fn text_in(&self, id: FileId, encoding: &'static Encoding, remedy: &str) -> Result<String> {
        let bytes = self.read(id)?;
        let (text, used, damaged) = encoding.decode(&bytes);
        match text.find(['\u{fffd}', '\0']).filter(|_| damaged || text.contains('\0')) {
            Some(offset) => {
                let message = format!("this is not {} text; {remedy}", used.name());
                Err(Problem::new(self.path(id), message).at_byte(text.as_bytes(), offset))
            }
            None => Ok(text.into_owned()),
        }
    }

    /// Identifies the paths and contents, however they are stored.
    pub fn hash(&self) -> Result<String> {
        let mut hasher = Xxh3::new();
        for id in self.ids() {
            for part in [self.path(id).as_bytes(), &self.read(id)?] {
                hasher.update(&(part.len() as u64).to_le_bytes());
                hasher.update(part);
            }
        }
        Ok(format!("{:032x}", hasher.digest128()))
    }
}

fn path_below(root: &Path, file: &Path) -> Result<String> {
    let relative = file.strip_prefix(root).ok().and_then(Path::to_str).and_then(path::clean);
    relative.ok_or_else(|| Problem::new(file.display(), "a file's name must be Unicode text that stays in the cart"))
}

fn walk_folder(root: &Path) -> Result<Vec<Entry>> {
    let real_root = root.canonicalize().map_err(|error| Problem::new(root.display(), error))?;
    let walk = walkdir::WalkDir::new(root).follow_links(true).min_depth(1).into_iter();
    let is_clutter = |file: &Path| file.file_name().is_some_and(|name| path::is_clutter(&name.to_string_lossy()));
    let mut entries = Vec::new();
    for found in walk.filter_entry(|entry| !is_clutter(entry.path())) {
        let found = match found {
            // Editors leave dangling links as locks.
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_clutter) => continue,
            found => found.map_err(|error| Problem::new(root.display(), error))?,
        };
        let file = found.path();
        if found.path_is_symlink() && !file.canonicalize().is_ok_and(|target| target.starts_with(&real_root)) {
            return Err(Problem::new(file.display(), "this link leaves the cart's folder; copy the file in instead"));
        }
        if found.file_type().is_file() {
            let facts = found.metadata().map_err(|error| Problem::new(file.display(), error))?;
            // What `export` has left in the folder is no part of the cart.
            if facts.len() > LEAST_EXPORT && crate::Cart::is_exported(file) {
                continue;
            }
            let entry = Entry::new(path_below(root, file)?, facts.len(), Source::Disk(file.into()));
            entries.push(Entry { written: facts.modified().ok(), ..entry });
        }
        if entries.len() > limits::FILES {
            break;
        }
    }
    Ok(entries)
}

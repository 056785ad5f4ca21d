//! An open cart, which decodes each asset once, when it is first asked for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use include_dir::Dir;

use crate::map::{self, Map};
use crate::sound::{Samples, Song, Sound};
use crate::table::Table;
use crate::{Data, FileId, Files, Font, Manifest, Picture, Problem, Result, limits, manifest, path, recording};

/// Text takes about this many times its size once it is parsed.
const PARSED_GROWTH: u64 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Bundled,
    /// Absolute, with links resolved.
    Path(PathBuf),
}

pub struct Cart {
    pub manifest: Manifest,
    pub files: Files,
    pub origin: Origin,
    decoded: Vec<Decoded>,
    decoded_bytes: AtomicU64,
    hash: OnceLock<Result<String>>,
}

/// A failure is kept too, so that asking again gives the same answer whatever the disk does.
type Cached<T> = OnceLock<Box<Result<Arc<T>>>>;

#[derive(Default)]
struct Decoded {
    picture: Cached<Picture>,
    sound: Cached<Sound>,
    recording: Cached<Samples>,
    map: Cached<Map>,
    font: Cached<Font>,
    table: Cached<Table>,
    data: Cached<Data>,
}

impl Cart {
    pub const MAIN: &str = "main.luau";

    /// Opens a folder or a zip.
    pub fn open(location: &Path) -> Result<Self> {
        Self::open_despite_mistakes(location).and_then(Self::unless_mistaken)
    }

    /// Also gives what is wrong with the manifest, which takes defaults there, so that the rest can be checked.
    pub fn open_despite_mistakes(location: &Path) -> Result<(Self, Vec<Problem>)> {
        let absolute = location.canonicalize().map_err(|error| Problem::new(location.display(), error))?;
        if absolute.is_dir() && !Self::is_folder(&absolute) {
            return Err(not_a_cart(location));
        }
        Self::new(location, Files::open(location)?, Origin::Path(absolute))
    }

    pub fn bundled(folder: &'static Dir<'static>) -> Result<Self> {
        Self::new(folder.path(), Files::embedded(folder)?, Origin::Bundled).and_then(Self::unless_mistaken)
    }

    fn unless_mistaken((cart, mistakes): (Self, Vec<Problem>)) -> Result<Self> {
        mistakes.into_iter().next().map_or(Ok(cart), Err)
    }

    /// Whether `folder` holds a manifest.
    pub fn is_folder(folder: &Path) -> bool {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name().eq_ignore_ascii_case(manifest::FILE))
    }

    fn new(location: &Path, files: Files, origin: Origin) -> Result<(Self, Vec<Problem>)> {
        let manifest = files.find(manifest::FILE).map_err(|_| not_a_cart(location))?;
        let (manifest, mut mistakes) = Manifest::parse(&files.text(manifest)?);
        mistakes.extend(files.find(Self::MAIN).err());
        let decoded = files.ids().chain(files.test_ids()).map(|_| Decoded::default()).collect();
        Ok((
            Self { manifest, files, origin, decoded, decoded_bytes: AtomicU64::new(0), hash: OnceLock::new() },
            mistakes,
        ))
    }

    /// The same for a folder and its zip.
    pub fn hash(&self) -> Result<&str> {
        self.hash.get_or_init(|| self.files.hash()).as_deref().map_err(Clone::clone)
    }

    pub fn picture(&self, id: FileId) -> Result<Arc<Picture>> {
        self.cached(id, &self.decoded[id.0].picture, |file| {
            Picture::decode(&self.files.read(id)?, self.manifest.color_key, |bytes| self.reserve(bytes))
                .map_err(|message| Problem::new(file, message))
        })
    }

    pub fn cover(&self) -> Option<Result<Arc<Picture>>> {
        Some(self.files.find(self.manifest.cover.as_ref()?).and_then(|id| self.picture(id)))
    }

    pub fn sound(&self, id: FileId) -> Result<Arc<Sound>> {
        self.cached(id, &self.decoded[id.0].sound, |file| {
            let load_sample = |wanted: &str| {
                self.files.find(wanted).and_then(|id| self.recording(id)).map_err(|problem| problem.to_string())
            };
            let located = |mistake: synth::Mistake| Problem::new(file, mistake.message).at_line(mistake.line);
            let (bytes, sound) = match path::extension(file).as_str() {
                "song" => {
                    let song = Song::parse(&self.parsed_text(id)?, &load_sample).map_err(located)?;
                    (song.byte_size(), Sound::Song(Arc::new(song)))
                }
                "sfx" => {
                    let samples = synth::effect(&self.parsed_text(id)?, &load_sample).map_err(located)?;
                    (size_of_val(&samples.data[..]), Sound::Samples(Arc::new(samples)))
                }
                _ => (0, Sound::Samples(self.recording(id)?)),
            };
            self.reserve(bytes as u64).map_err(|message| Problem::new(file, message))?;
            Ok(sound)
        })
    }

    fn recording(&self, id: FileId) -> Result<Arc<Samples>> {
        self.cached(id, &self.decoded[id.0].recording, |file| {
            recording::decode(self.files.read(id)?, |bytes| self.reserve(bytes))
                .map_err(|message| Problem::new(file, message))
        })
    }

    pub fn map(&self, id: FileId) -> Result<Arc<Map>> {
        self.cached(id, &self.decoded[id.0].map, |file| match path::extension(file).as_str() {
            "tmx" | "xml" => map::tmx::load(self, file),
            _ => Err(Problem::new(file, "a map is a Tiled `.tmx` file")),
        })
    }

    pub fn font(&self, id: FileId) -> Result<Arc<Font>> {
        self.cached(id, &self.decoded[id.0].font, |file| Font::from_bdf(file, &self.parsed_text(id)?))
    }

    pub fn table(&self, id: FileId) -> Result<Arc<Table>> {
        self.cached(id, &self.decoded[id.0].table, |file| {
            self.reserve_parsed(id)?;
            Table::parse(file, &self.table_text(id)?)
        })
    }

    /// The file in the manifest's `encoding`.
    pub fn table_text(&self, id: FileId) -> Result<String> {
        let remedy = "save it as UTF-8, or name its encoding in cart.toml, such as `encoding = \"gbk\"`";
        self.files.text_in(id, self.manifest.encoding, remedy)
    }

    pub fn data(&self, id: FileId) -> Result<Arc<Data>> {
        self.cached(id, &self.decoded[id.0].data, |file| match path::extension(file).as_str() {
            "json" => Data::from_json(file, &self.parsed_text(id)?),
            "toml" => Data::from_toml(file, &self.parsed_text(id)?),
            _ => Err(Problem::new(file, "data is a `.json` or `.toml` file")),
        })
    }

    fn cached<T>(&self, id: FileId, cell: &Cached<T>, decode: impl FnOnce(&str) -> Result<T>) -> Result<Arc<T>> {
        let file = self.files.path(id);
        let decoded = cell.get_or_init(|| {
            // Some decoders panic on damage that they do not expect.
            let outcome = catch_unwind(AssertUnwindSafe(|| decode(file)));
            Box::new(outcome.unwrap_or_else(|_| Err(Problem::new(file, "the file is damaged"))).map(Arc::new))
        });
        (**decoded).clone()
    }

    fn parsed_text(&self, id: FileId) -> Result<String> {
        self.reserve_parsed(id)?;
        self.files.text(id)
    }

    fn reserve_parsed(&self, id: FileId) -> Result<()> {
        self.reserve(self.files.size(id) * PARSED_GROWTH).map_err(|message| Problem::new(self.files.path(id), message))
    }

    pub(crate) fn reserve(&self, bytes: u64) -> std::result::Result<(), String> {
        self.decoded_bytes.fetch_add(bytes, Ordering::Relaxed);
        self.check_decoded_limit()
    }

    /// Once passed, the limit stays passed. That depends on what was loaded before, so a script must not outlive it.
    pub fn check_decoded_limit(&self) -> std::result::Result<(), String> {
        match self.decoded_bytes.load(Ordering::Relaxed) {
            ..=limits::DECODED_BYTES => Ok(()),
            _ => Err("a cart's assets are limited to 1 GiB decoded".into()),
        }
    }
}

fn not_a_cart(location: &Path) -> Problem {
    Problem::new(location.display(), format!("this is not a cart: it has no {}", manifest::FILE))
}

//! Decodes each of a cart's assets once, when it is first asked for.

use std::any::{Any, TypeId};
use std::collections::{BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::map::{self, LevelPlace, Map};
use crate::sheet::Sheet;
use crate::sound::{Recording, Samples, Song, Sound, Stream, Tracker};
use crate::table::Table;
use crate::{Cart, Data, FileId, Font, Picture, Problem, Rendering, Result, limits, path};

/// Text takes about this many times its size once it is parsed.
const PARSED_GROWTH: u64 = 8;
/// A recording that would take more than this is decoded as it plays. It is about ten seconds of stereo.
const LARGEST_DECODED_SOUND: u64 = 2 * limits::MIB;
/// Joins the names that choose a variant of an asset. No file's own names hold it.
pub(crate) const JOINER: &str = "\0";

/// What a file is, going by its extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Image,
    Sound,
    Map,
    Font,
    Table,
    Data,
}

impl Kind {
    pub fn of(file: &str) -> Option<Self> {
        Some(match path::extension(file).as_str() {
            "png" | "bmp" | "jpg" | "jpeg" | "gif" | "ase" | "aseprite" | "plist" => Self::Image,
            "wav" | "ogg" | "oga" | "mp3" | "flac" | "mod" | "xm" | "sfx" | "song" => Self::Sound,
            "tmx" | "tmj" | "ldtk" => Self::Map,
            "bdf" | "fnt" | "ttf" | "otf" => Self::Font,
            "csv" | "tsv" | "xlsx" => Self::Table,
            "json" | "toml" => Self::Data,
            _ => return None,
        })
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct MapChoice<'a> {
    /// Of an LDtk project.
    pub level: Option<&'a str>,
    /// What a plain grid calls its tileset's first tile.
    pub first_tile: Option<u32>,
}

type Decoded = Result<Arc<dyn Any + Send + Sync>>;

#[derive(Default)]
pub(crate) struct Cache {
    /// A failure is kept too, so that asking again gives the same answer whatever the disk does.
    decoded: Mutex<HashMap<(FileId, TypeId, String), Decoded>>,
    /// The files whose pixels or samples have been copied into another asset.
    copied: Mutex<BTreeSet<FileId>>,
    bytes: AtomicU64,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    /// Every asset of one type that has been asked for, with its variant.
    pub fn loaded<T: Any + Send + Sync>(&self) -> Vec<(FileId, String, Result<Arc<T>>)> {
        let decoded = lock(&self.decoded);
        let of_type = decoded.iter().filter(|((_, kind, _), _)| *kind == TypeId::of::<T>());
        of_type.map(|((id, _, variant), asset)| (*id, variant.clone(), typed(asset))).collect()
    }

    pub fn was_copied(&self, id: FileId) -> bool {
        lock(&self.copied).contains(&id)
    }
}

fn typed<T: Any + Send + Sync>(decoded: &Decoded) -> Result<Arc<T>> {
    decoded.clone().map(|asset| asset.downcast().expect("assets are kept by their type"))
}

impl Cart {
    /// A file's picture, or its first frame.
    pub fn picture(&self, id: FileId) -> Result<Arc<Picture>> {
        self.cached(id, "", |file| match path::extension(file).as_str() {
            "ase" | "aseprite" => {
                let sheet = self.sheet(id, None)?;
                let [.., width, height] = sheet.layout.frames[0].area;
                Ok(sheet.picture.part([0; 2], [width.into(), height.into()]))
            }
            _ => Picture::decode(&self.files.read(id)?, self.manifest.color_key, &|bytes| self.reserve(bytes))
                .map_err(|message| Problem::new(file, message)),
        })
    }

    /// A picture that is to be copied from.
    pub(crate) fn pixels(&self, id: FileId) -> Result<Arc<Picture>> {
        lock(&self.cache.copied).insert(id);
        self.picture(id)
    }

    pub fn cover(&self) -> Option<Result<Arc<Picture>>> {
        Some(self.files.find(self.manifest.cover.as_ref()?).and_then(|id| self.picture(id)))
    }

    /// `layers` chooses among an Aseprite file's.
    pub fn sheet(&self, id: FileId, layers: Option<&[&str]>) -> Result<Arc<Sheet>> {
        let variant = layers.map_or(String::new(), |layers| [&[""], layers, &[""]].concat().join(JOINER));
        self.cached(id, &variant, |_| Sheet::load(self, id, layers))
    }

    pub fn sound(&self, id: FileId) -> Result<Arc<Sound>> {
        self.cached(id, "", |file| {
            let problem = |message: String| Problem::new(file, message);
            let load_sample = |wanted: &str| {
                let sample = self.files.find(wanted).and_then(|id| {
                    lock(&self.cache.copied).insert(id);
                    self.samples(id)
                });
                sample.map_err(|problem| problem.to_string())
            };
            let located = |mistake: synth::Mistake| problem(mistake.message).at_line(mistake.line);
            let (bytes, sound) = match path::extension(file).as_str() {
                "song" => {
                    let song = Song::parse(&self.parsed_text(id)?, &load_sample).map_err(located)?;
                    (song.byte_size(), Sound::Song(Arc::new(song)))
                }
                "sfx" => {
                    let samples = synth::effect(&self.parsed_text(id)?, &load_sample).map_err(located)?;
                    (size_of_val(&samples.data[..]), Sound::Samples(Arc::new(samples)))
                }
                "mod" | "xm" => {
                    self.reserve_parsed(id)?;
                    (0, Sound::Stream(Arc::new(Tracker::open(&self.files.read(id)?).map_err(problem)?)))
                }
                _ => match self.recording(id)? {
                    long if long.format().decoded_bytes() > LARGEST_DECODED_SOUND => (0, Sound::Stream(long)),
                    _ => (0, Sound::Samples(self.samples(id)?)),
                },
            };
            self.reserve(bytes as u64).map_err(problem)?;
            Ok(sound)
        })
    }

    fn recording(&self, id: FileId) -> Result<Arc<Recording>> {
        self.cached(id, "", |file| {
            Recording::open(self.files.stored(id)?, self.files.size(id)).map_err(|message| Problem::new(file, message))
        })
    }

    fn samples(&self, id: FileId) -> Result<Arc<Samples>> {
        self.cached(id, "", |file| {
            let recording = self.recording(id)?;
            let samples = self.reserve(recording.format().decoded_bytes()).and_then(|()| recording.decode_whole());
            samples.map_err(|message| Problem::new(file, message))
        })
    }

    pub fn map(&self, id: FileId, choice: MapChoice) -> Result<Arc<Map>> {
        self.cached(id, &format!("{choice:?}"), |file| match (path::extension(file).as_str(), choice) {
            ("ldtk", _) => map::ldtk::load(self, id, choice.level),
            (_, MapChoice { level: Some(_), .. }) => Err(Problem::new(file, "only an LDtk project has levels")),
            ("csv" | "tsv" | "txt" | "xlsx", _) => map::grid_file::load(self, id, choice.first_tile),
            ("json", _) if self.files.text(id)?.contains("\"LDtk Project JSON\"") => map::ldtk::load(self, id, None),
            ("tmx" | "tmj" | "xml" | "json", _) => map::tmx::load(self, file),
            _ => Err(Problem::new(file, "a map is a Tiled `.tmx` or `.tmj`, an `.ldtk` project or a `.csv` grid")),
        })
    }

    pub fn levels(&self, id: FileId) -> Result<Vec<LevelPlace>> {
        map::ldtk::levels(self, id)
    }

    pub fn font(&self, id: FileId, rendering: Option<Rendering>) -> Result<Arc<Font>> {
        self.cached(id, &format!("{rendering:?}"), |_| Font::load(self, id, rendering))
    }

    /// `sheet` chooses among a workbook's.
    pub fn table(&self, id: FileId, sheet: Option<&str>) -> Result<Arc<Table>> {
        self.cached(id, &format!("{sheet:?}"), |file| match path::extension(file).as_str() {
            "xlsx" | "xlsm" => Table::from_xlsx(file, &self.files.read(id)?, sheet, &|bytes| self.reserve(bytes)),
            "xls" | "ods" | "numbers" => Err(Problem::new(file, "save this spreadsheet as `.xlsx` or `.csv`")),
            _ if sheet.is_some() => Err(Problem::new(file, "only an xlsx workbook has sheets to choose from")),
            _ => {
                let remedy = "save it as UTF-8, or name its encoding in cart.toml, such as `encoding = \"gbk\"`";
                self.reserve_parsed(id)?;
                Table::parse(file, &self.files.text_in(id, self.manifest.encoding, remedy)?)
            }
        })
    }

    pub fn data(&self, id: FileId) -> Result<Arc<Data>> {
        self.cached(id, "", |file| match path::extension(file).as_str() {
            "json" => Data::from_json(file, &self.parsed_text(id)?),
            "toml" => Data::from_toml(file, &self.parsed_text(id)?),
            _ => Err(Problem::new(file, "data is a `.json` or `.toml` file")),
        })
    }

    pub(crate) fn cached<T: Any + Send + Sync>(
        &self,
        id: FileId,
        variant: &str,
        decode: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Arc<T>> {
        let (file, key) = (self.files.path(id), (id, TypeId::of::<T>(), variant.to_string()));
        if let Some(known) = lock(&self.cache.decoded).get(&key) {
            return typed(known);
        }
        // A script can ask for any number of variants, and even the failures are kept.
        self.reserve(1024 + variant.len() as u64).map_err(|limit| Problem::new(file, limit))?;
        // Some decoders panic on damage that they do not expect.
        let outcome = catch_unwind(AssertUnwindSafe(|| decode(file)));
        let outcome = outcome.unwrap_or_else(|_| Err(Problem::new(file, "the file is damaged")));
        typed(lock(&self.cache.decoded).entry(key).or_insert(outcome.map(|asset| Arc::new(asset) as _)))
    }

    pub(crate) fn parsed_text(&self, id: FileId) -> Result<String> {
        self.reserve_parsed(id)?;
        self.files.text(id)
    }

    fn reserve_parsed(&self, id: FileId) -> Result<()> {
        self.reserve(self.files.size(id) * PARSED_GROWTH).map_err(|message| Problem::new(self.files.path(id), message))
    }

    pub(crate) fn reserve(&self, bytes: u64) -> std::result::Result<(), String> {
        self.cache.bytes.fetch_add(bytes.min(limits::DECODED_BYTES + 1), Ordering::Relaxed);
        self.check_decoded_limit()
    }

    /// Once passed, the limit stays passed. That depends on what was loaded before, so a script must not outlive it.
    pub fn check_decoded_limit(&self) -> std::result::Result<(), String> {
        match self.cache.bytes.load(Ordering::Relaxed) {
            ..=limits::DECODED_BYTES => Ok(()),
            _ => Err("a cart's assets are limited to 1 GiB decoded".into()),
        }
    }
}

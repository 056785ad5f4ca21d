//! An open cart: its manifest and its files.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::Dir;

use crate::assets::Cache;
use crate::stored::Window;
use crate::{Files, Manifest, Problem, Result, archive};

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
    pub(crate) cache: Cache,
    hash: OnceLock<Result<String>>,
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
        let (cart, mistakes) = Self::new(location, Files::open(location, None)?, Origin::Path(absolute))?;
        // Windows names a zip's files in the encoding of its tables only where that is an East Asian one.
        match cart.manifest.encoding {
            names if cart.files.has_legacy_names() && !names.is_single_byte() && names != encoding_rs::UTF_8 => {
                Self::new(location, Files::open(location, Some(names))?, cart.origin)
            }
            _ => Ok((cart, mistakes)),
        }
    }

    pub fn bundled(folder: &'static Dir<'static>) -> Result<Self> {
        Self::new(folder.path(), Files::embedded(folder)?, Origin::Bundled).and_then(Self::unless_mistaken)
    }

    fn unless_mistaken((cart, mistakes): (Self, Vec<Problem>)) -> Result<Self> {
        mistakes.into_iter().next().map_or(Ok(cart), Err)
    }

    /// Whether `program` is one that `export` wrote.
    pub fn is_exported(program: &Path) -> bool {
        File::open(program).and_then(Window::whole).is_ok_and(|file| archive::exported_cart(&file).is_some())
    }

    /// Whether `folder` holds a manifest.
    pub fn is_folder(folder: &Path) -> bool {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name().eq_ignore_ascii_case(Manifest::FILE))
    }

    fn new(location: &Path, files: Files, origin: Origin) -> Result<(Self, Vec<Problem>)> {
        let manifest = files.find(Manifest::FILE).map_err(|_| not_a_cart(location))?;
        let (manifest, mut mistakes) = Manifest::parse(&files.text(manifest)?);
        mistakes.extend(files.find(Self::MAIN).err());
        Ok((Self { manifest, files, origin, cache: Cache::default(), hash: OnceLock::new() }, mistakes))
    }

    /// The same for a folder and its zip.
    pub fn hash(&self) -> Result<&str> {
        self.hash.get_or_init(|| self.files.hash()).as_deref().map_err(Clone::clone)
    }
}

fn not_a_cart(location: &Path) -> Problem {
    Problem::new(location.display(), format!("this is not a cart: it has no {}", Manifest::FILE))
}

//! Saves on disk. They belong to a cart's id and to where the cart lives, so that no cart can touch another's.

mod displaced;
mod slot_file;
mod writer;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use cart::packing::write_atomically;
use cart::{Cart, Origin, Problem, Result};
pub use displaced::Displaced;
use machine::saves::Slots;
use serde::{Deserialize, Serialize};
pub use writer::Writer;

const OWNER_FILE: &str = "owner.toml";
const LOCK_FILE: &str = ".lock";
const BUNDLED: &str = "bundled";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Owner {
    title: String,
    /// `bundled`, or an absolute path.
    origin: String,
    /// The cart's, when it last saved. This is how it is known after a move.
    hash: String,
}

/// Saves that another cart made under the same id.
#[derive(Debug, Clone)]
pub struct Rival {
    pub title: String,
    pub origin: String,
    folder: PathBuf,
}

/// A cart's place under a saves folder. Nothing is created until something is saved or chosen.
#[derive(Clone)]
pub struct Store {
    root: PathBuf,
    cart: Arc<Cart>,
    folder: Option<PathBuf>,
    rival: Option<Rival>,
}

fn origin_of(cart: &Cart) -> String {
    match &cart.origin {
        Origin::Bundled => BUNDLED.into(),
        Origin::Path(path) => path.to_string_lossy().into(),
    }
}

fn read_owner(folder: &Path) -> Option<Owner> {
    toml::from_str(&fs::read_to_string(folder.join(OWNER_FILE)).ok()?).ok()
}

impl Store {
    pub fn find(root: &Path, cart: Arc<Cart>) -> Self {
        let prefix = format!("{}@", cart.manifest.id);
        let entries = root.read_dir().into_iter().flatten().flatten();
        let mut claims: Vec<_> = (entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix)))
            .map(|entry| {
                // Saves whose owner is unreadable are still offered.
                let unknown = || Owner {
                    title: cart.manifest.id.clone(),
                    origin: entry.path().display().to_string(),
                    hash: String::new(),
                };
                (entry.path(), read_owner(&entry.path()).unwrap_or_else(unknown))
            })
            .collect();
        claims.sort_by(|a, b| a.0.cmp(&b.0));
        let origin = origin_of(&cart);
        let has_moved_here = |owner: &Owner| {
            owner.origin != BUNDLED && !Path::new(&owner.origin).exists() && cart.hash() == Ok(&owner.hash)
        };
        let own = claims
            .iter()
            .find(|(_, owner)| owner.origin == origin)
            .or_else(|| claims.iter().find(|(_, owner)| has_moved_here(owner)));
        let last_saved = |folder: &Path| -> Option<SystemTime> {
            slot_file::list(folder).filter_map(|(_, file)| file.metadata().ok()?.modified().ok()).max()
        };
        let newest = claims
            .iter()
            .filter(|_| own.is_none())
            .filter_map(|claim| Some((last_saved(&claim.0)?, claim)))
            .max_by_key(|(time, _)| *time);
        let rival = newest.map(|(_, (folder, owner))| Rival {
            title: owner.title.clone(),
            origin: owner.origin.clone(),
            folder: folder.clone(),
        });
        Self { root: root.into(), folder: own.map(|(folder, _)| folder.clone()), rival, cart }
    }

    /// Whose saves the player could start from. Answer with [`Self::settle`] before opening.
    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// Starts from a copy of the rival's saves, or afresh. The originals stay as they are.
    pub fn settle(&mut self, copy: bool) -> Result<()> {
        let Some(rival) = self.rival.take() else { return Ok(()) };
        let folder = self.claim()?;
        for (slot, file) in slot_file::list(&rival.folder).filter(|_| copy) {
            let bytes = fs::read(&file).map_err(|error| Problem::new(file.display(), error))?;
            write_atomically(&slot_file::path(&folder, &slot), &bytes)?;
        }
        Ok(())
    }

    /// The saves that were overwritten after a jump in time, newest first.
    pub fn displaced(&self) -> Vec<Displaced> {
        self.folder.as_deref().map(displaced::list).unwrap_or_default()
    }

    /// Reads the slots. The warnings say which were damaged.
    pub fn open(mut self) -> Result<(Slots, Writer, Vec<String>)> {
        let (mut slots, mut warnings) = (Slots::new(), Vec::new());
        if let Some(folder) = self.folder.clone() {
            for (slot, file) in slot_file::list(&folder) {
                slots.extend(slot_file::load(&file, &mut warnings)?.map(|bytes| (slot, bytes)));
            }
            if read_owner(&folder).is_some_and(|owner| owner.origin != origin_of(&self.cart)) {
                warnings.extend(self.claim().err().map(|problem| problem.to_string()));
            }
        }
        Ok((slots, Writer::start(self), warnings))
    }

    /// Makes the cart's folder if need be, and brings its owner up to date.
    fn claim(&mut self) -> Result<PathBuf> {
        let owner = Owner {
            title: self.cart.manifest.title.clone(),
            origin: origin_of(&self.cart),
            hash: self.cart.hash()?.into(),
        };
        let failed = |error: std::io::Error| Problem::new(self.root.display(), format!("cannot be written: {error}"));
        fs::create_dir_all(&self.root).map_err(failed)?;
        // Until its owner is written, another console could not tell whose a new folder is. Some disks cannot lock.
        let lock =
            self.folder.is_none().then(|| fs::File::create(self.root.join(LOCK_FILE))).transpose().map_err(failed)?;
        lock.iter().for_each(|lock| drop(lock.lock()));
        let mut number = 0;
        let folder = loop {
            number += 1;
            let folder =
                self.folder.clone().unwrap_or_else(|| self.root.join(format!("{}@{number}", self.cart.manifest.id)));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(failed(error)),
                // Another console may have made it for this cart since the search.
                Err(_)
                    if self.folder.is_none()
                        && read_owner(&folder).is_none_or(|other| other.origin != owner.origin) => {}
                _ => break folder,
            }
        };
        if read_owner(&folder).as_ref() != Some(&owner) {
            write_atomically(
                &folder.join(OWNER_FILE),
                toml::to_string(&owner).expect("an owner is plain text").as_bytes(),
            )?;
        }
        Ok(self.folder.insert(folder).clone())
    }
}

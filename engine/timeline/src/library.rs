//! The bundled carts and the player's own.

use std::path::{Path, PathBuf};

use cart::{Cart, Manifest, Problem, Result, nearest};
use include_dir::Dir;

use crate::Replay;

#[derive(Clone)]
pub struct Library {
    pub bundled: &'static [Dir<'static>],
    pub folder: PathBuf,
}

/// Somewhere a cart can be opened from.
#[derive(Debug, Clone, PartialEq)]
pub enum Shelved {
    Bundled(&'static Dir<'static>),
    Path(PathBuf),
}

impl Shelved {
    /// What the player's favourites and play times know it by.
    pub fn key(&self) -> String {
        match self {
            Self::Bundled(_) => self.open().map(|cart| cart.manifest.id).unwrap_or_default(),
            Self::Path(location) => std::path::absolute(location).unwrap_or_default().display().to_string(),
        }
    }

    pub fn open(&self) -> Result<Cart> {
        match self {
            Self::Bundled(folder) => Cart::bundled(folder),
            Self::Path(location) => Cart::open(location),
        }
    }
}

impl Library {
    /// The bundled carts, then the folder's by file name. Some may turn out to be broken.
    pub fn shelf(&self) -> Vec<Shelved> {
        let is_cart = |location: &PathBuf| {
            let name = location.file_name().unwrap_or_default().to_string_lossy();
            let is_packed = ["cart", "zip"].contains(&cart::path::extension(&name).as_str());
            !name.starts_with('.') && if location.is_dir() { Cart::is_folder(location) } else { is_packed }
        };
        let mut own: Vec<_> =
            self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_cart).collect();
        own.sort();
        self.bundled.iter().map(Shelved::Bundled).chain(own.into_iter().map(Shelved::Path)).collect()
    }

    /// The carts that open, with where they came from.
    pub fn carts(&self) -> impl Iterator<Item = (Shelved, Cart)> + use<> {
        self.shelf().into_iter().filter_map(|shelved| shelved.open().ok().map(|cart| (shelved, cart)))
    }

    /// The very cart that `replay` was recorded on if it can be found, or else another version of it.
    pub fn cart_of(&self, replay: &Replay) -> Option<(Shelved, Cart)> {
        let at_its_path = replay.cart_path.as_deref().and_then(|path| self.find(path).ok());
        let versions =
            at_its_path.into_iter().chain(self.carts()).filter(|(_, cart)| cart.manifest.id == replay.cart_id);
        let mut other = None;
        for found in versions {
            if found.1.hash() == Ok(&replay.cart_hash) {
                return Some(found);
            }
            other.get_or_insert(found);
        }
        other
    }

    /// Copies a cart in, unless that very one is there already.
    pub fn add(&self, location: &Path) -> Result<Shelved> {
        let cart = Cart::open(location)?;
        let hash = cart.hash()?;
        if let Some((shelved, _)) =
            self.carts().find(|(_, known)| known.manifest.id == cart.manifest.id && known.hash() == Ok(hash))
        {
            return Ok(shelved);
        }
        let pack = |file: &Path| cart::packing::pack(&cart, file, &mut |_| ()).map(drop);
        crate::write_new(&self.folder, &cart.manifest.id, "cart", pack).map(Shelved::Path)
    }

    /// `wanted` is a folder, a file, or a cart's id.
    pub fn find(&self, wanted: &Path) -> Result<(Shelved, Cart)> {
        let at_path = || Cart::open(wanted).map(|cart| (Shelved::Path(wanted.into()), cart));
        let id = wanted.to_str().filter(|id| Manifest::is_id(id) && !Cart::is_folder(wanted));
        let Some(id) = id else { return at_path() };
        let mut others = Vec::new();
        for (shelved, cart) in self.carts() {
            if cart.manifest.id == id {
                return Ok((shelved, cart));
            }
            others.push(cart.manifest.id);
        }
        if wanted.exists() {
            return at_path();
        }
        let hint = match nearest(id, others.iter().map(String::as_str)) {
            Some(other) => format!("did you mean `{other}`?"),
            None => "`cartwheel list` shows the library".into(),
        };
        Err(Problem::new(id, format!("there is no such file, folder or cart; {hint}")))
    }
}

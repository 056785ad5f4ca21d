//! The bundled carts and the player's own.

use std::path::{Path, PathBuf};

use cart::{Cart, Manifest, Problem, Result, nearest};
use include_dir::Dir;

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

//! Which scripts a cart is made of, and what `require` means in each.

use cart::limits::{MIB, SCRIPT_BYTES};
use cart::{Cart, FileId, Problem, nearest, path};
use include_dir::{Dir, include_dir};
use luau::Module;

pub const KIT_PREFIX: &str = "@kit/";

static KIT: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../carts/kit");

/// Whether a cart's file is a module, and not a file of types for an editor.
pub fn is_script(file: &str) -> bool {
    path::extension(file) == "luau" && !file.to_lowercase().ends_with(".d.luau")
}

/// The shared modules, by name.
pub fn kit() -> Vec<Module> {
    let scripts = KIT
        .files()
        .filter_map(|file| Some((file.path().to_str().filter(|name| is_script(name))?, file.contents_utf8()?)));
    let mut modules: Vec<_> =
        scripts.map(|(name, source)| Module { name: format!("{KIT_PREFIX}{name}"), source: source.into() }).collect();
    modules.sort_by(|a, b| a.name.cmp(&b.name));
    modules
}

pub fn scripts_among(cart: &Cart, files: impl Iterator<Item = FileId>) -> cart::Result<Vec<FileId>> {
    let mut room = SCRIPT_BYTES;
    let scripts = files.filter(|&id| is_script(cart.files.path(id))).map(|id| {
        let too_much = || {
            Problem::new(
                cart.files.path(id),
                format!("a cart's scripts are limited to {} MiB together", SCRIPT_BYTES / MIB),
            )
        };
        room = room.checked_sub(cart.files.size(id)).ok_or_else(too_much)?;
        Ok(id)
    });
    scripts.collect()
}

/// The scripts among `files`, `extra`, and the kit modules that they name.
pub fn gather(cart: &Cart, files: impl Iterator<Item = FileId>, extra: Vec<Module>) -> cart::Result<Vec<Module>> {
    let scripts = scripts_among(cart, files)?.into_iter();
    let module = |id| Ok(Module { name: cart.files.path(id).into(), source: cart.files.text(id)? });
    let mut modules: Vec<Module> = scripts.map(module).chain(extra.into_iter().map(Ok)).collect::<cart::Result<_>>()?;
    // Everything is compiled at boot, so a cart should not wait for parts of the kit that it never uses.
    let (mut unused, mut scanned) = (kit(), 0);
    while let Some(user) = modules.get(scanned) {
        let names: Vec<String> = (user.source.split(KIT_PREFIX).skip(1))
            .map(|rest| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect())
            .collect();
        let is_named = |module: &mut Module| {
            names
                .iter()
                .any(|name| name.is_empty() || module.name.eq_ignore_ascii_case(&format!("{KIT_PREFIX}{name}.luau")))
        };
        modules.extend(unused.extract_if(.., is_named));
        scanned += 1;
    }
    Ok(modules)
}

/// The modules' names, for finding what `require` asks for.
pub struct Index(Vec<String>);

impl Index {
    pub fn new(modules: &[Module]) -> Self {
        Self(modules.iter().map(|module| module.name.to_lowercase()).collect())
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.0.iter().position(|known| *known == name)
    }

    pub fn resolve(&self, from: &str, wanted: &str) -> Result<usize, String> {
        // As elsewhere in Luau, `init.luau` stands for its folder, and reaches inside it with `@self`.
        let from = from.strip_suffix("/init.luau").unwrap_or(from);
        let target = match wanted.replace('\\', "/").split_once('/') {
            Some(("." | "..", _)) => path::beside(from, wanted),
            Some(("@self", inside)) => path::clean(&format!("{from}/{inside}")),
            Some(("@kit", _)) => path::clean(wanted),
            _ => return Err(format!("`{wanted}` must start with `./`, `../` or `{KIT_PREFIX}`")),
        };
        let target = target.ok_or_else(|| format!("`{wanted}` leaves the cart"))?;
        let file = format!("{}.luau", target.strip_suffix(".luau").unwrap_or(&target));
        self.position(&file).or_else(|| self.position(&format!("{target}/init.luau"))).ok_or_else(|| {
            let kit = kit();
            let known = self.0.iter().chain(kit.iter().map(|module| &module.name)).map(String::as_str);
            match nearest(&file, known) {
                Some(other) => format!("there is no module `{file}`; did you mean `{other}`?"),
                None => format!("there is no module `{file}`"),
            }
        })
    }
}

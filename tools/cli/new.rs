//! `new`: a cart to start from, set up for an editor.

use std::path::Path;

use cart::{Cart, Manifest, packing};
use include_dir::{Dir, include_dir};
use machine::modules::{KIT_PREFIX, kit};
use timeline::Library;

use crate::report::{self, Failed};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/carts/starter");

/// Dot files, so that they are not part of the cart.
const EDITOR_SETTINGS: [(&str, &str); 3] = [
    (".luaurc", "{\n\t\"languageMode\": \"strict\",\n\t\"aliases\": { \"kit\": \"./.cartwheel/kit\" }\n}\n"),
    (
        ".vscode/settings.json",
        "{\n\t\"luau-lsp.platform.type\": \"standard\",\n\t\
         \"luau-lsp.types.definitionFiles\": { \"@cartwheel\": \".cartwheel/cartwheel.d.luau\" }\n}\n",
    ),
    (".gitignore", "*.cart\n*.actual.png\n*.difference.png\n"),
];

/// The id and the title that a folder's name suggests.
fn names(folder: &Path) -> (String, String) {
    let absolute = std::path::absolute(folder).unwrap_or_default();
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let capitalised = |word: &&str| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + rest
    };
    let title = Some(words.iter().map(capitalised).collect::<Vec<_>>().join(" ")).filter(|title| !title.is_empty());
    let mut id = words.join("-").to_lowercase();
    id.retain(|c| c.is_ascii());
    let id = Some(id[..id.len().min(48)].trim_matches('-')).filter(|id| Manifest::is_id(id));
    (id.unwrap_or("my-game").into(), title.unwrap_or("My Game".into()))
}

pub fn run(library: &Library, folder: &Path, from: Option<&Path>) -> Result<(), Failed> {
    let original = match from {
        Some(from) => library.find(from)?.1,
        None => Cart::bundled(&STARTER)?,
    };
    let (mut id, title) = names(folder);
    if from.is_some() && id == original.manifest.id {
        id += "-mod";
    }
    let manifest = original.files.find(Manifest::FILE)?;
    let mut extras =
        vec![(original.files.path(manifest).into(), Manifest::renamed(&original.files.text(manifest)?, &id, &title))];
    extras.extend(EDITOR_SETTINGS.map(|(file, text)| (file.into(), text.into())));
    extras.push((".cartwheel/cartwheel.d.luau".into(), machine::api::all().luau_definitions()));
    extras.extend(kit().into_iter().map(|module| (module.name.replace(KIT_PREFIX, ".cartwheel/kit/"), module.source)));
    packing::unpack(&original, folder, &extras)?;

    let folder = report::shell_word(folder);
    report::line(&format!(
        "Made {title}, with the id {id}. Next:\n  \
         cartwheel run {folder}    plays it, and shows each edit as you save it\n  \
         cartwheel check {folder}  finds its mistakes\n  \
         cartwheel pack {folder}   makes {id}.cart"
    ));
    Ok(())
}

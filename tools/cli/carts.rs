//! `pack`, `unpack`, `info` and `list`.

use std::path::{Path, PathBuf};

use cart::{Cart, Origin, packing};
use timeline::Library;

use crate::report::{self, Failed};

fn size(bytes: u64) -> String {
    match bytes {
        ..1024 => format!("{bytes} bytes"),
        1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", bytes as f64 / f64::from(0x10_0000)),
    }
}

fn origin(cart: &Cart) -> String {
    match &cart.origin {
        Origin::Bundled => "bundled".into(),
        Origin::Path(path) => path.display().to_string(),
    }
}

pub fn pack(library: &Library, folder: &Path, output: Option<PathBuf>) -> Result<(), Failed> {
    let (cart, mut findings) = crate::check::examine(library, folder)?;
    if !findings.show(&cart, false) {
        return Err("nothing was packed".to_string().into());
    }
    let output = output.unwrap_or_else(|| format!("{}.cart", cart.manifest.id).into());
    let packed = packing::pack(&cart, &output)?;
    let (unpacked, zipped) = (size(packed.unpacked_bytes), size(packed.packed_bytes));
    report::line(&format!("{}: {} files, {unpacked} packed into {zipped}", output.display(), packed.files));
    Ok(())
}

pub fn unpack(library: &Library, cart: &Path, folder: &Path) -> Result<(), Failed> {
    let files = packing::unpack(&library.find(cart)?.1, folder)?;
    report::line(&format!("{}: {files} files", folder.display()));
    Ok(())
}

pub fn info(library: &Library, cart: &Path) -> Result<(), Failed> {
    let (_, cart) = library.find(cart)?;
    let (manifest, files) = (&cart.manifest, &cart.files);
    let inputs = [("sticks", manifest.sticks), ("pointer", manifest.pointer)].into_iter().filter(|(_, asked)| *asked);
    let facts = [
        ("id", manifest.id.clone()),
        ("title", manifest.title.clone()),
        ("version", manifest.version.clone().unwrap_or_default()),
        ("authors", manifest.authors.join(", ")),
        ("description", manifest.description.clone()),
        ("players", manifest.players.to_string()),
        ("resolution", format!("{}x{}", manifest.resolution[0], manifest.resolution[1])),
        ("languages", manifest.languages.join(", ")),
        ("inputs", inputs.map(|(name, _)| name).collect::<Vec<_>>().join(", ")),
        ("files", format!("{}, {}", files.ids().len(), size(files.ids().map(|file| files.size(file)).sum()))),
        ("hash", cart.hash()?.into()),
        ("origin", origin(&cart)),
    ];
    for (name, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
        report::line(&format!("{name:12}{}", value.trim().replace('\n', " ")));
    }
    Ok(())
}

pub fn list(library: &Library) -> Result<(), Failed> {
    for shelved in library.shelf() {
        match (shelved.open(), shelved) {
            (Ok(cart), _) => report::line(&format!(
                "{:19} {:27} {}",
                cart.manifest.id,
                cart.manifest.title,
                origin(&cart).replace('\n', " ")
            )),
            (Err(problem), timeline::Shelved::Path(path)) if problem.file != path.display().to_string() => {
                report::warning(&format!("{}: {problem}", path.display()));
            }
            (Err(problem), _) => report::warning(&problem.to_string()),
        }
    }
    Ok(())
}

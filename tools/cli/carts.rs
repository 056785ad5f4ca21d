//! `pack`, `export`, `unpack`, `info` and `list`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cart::packing::{self, Packed};
use cart::{Cart, Kind, Origin, printable};
use indicatif::{ProgressBar, ProgressStyle};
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
    ship(library, folder, output, |id| format!("{id}.cart"), packing::pack)
}

pub fn export(library: &Library, cart: &Path, output: Option<PathBuf>) -> Result<(), Failed> {
    let program = std::env::current_exe().map_err(|error| format!("cannot find Cartwheel's own program: {error}"))?;
    let name = |id: &str| format!("play-{id}{}", std::env::consts::EXE_SUFFIX);
    // Windows will not run a program that has no extension.
    let output = output.map(|path| {
        if path.extension().is_none() { path.with_extension(std::env::consts::EXE_EXTENSION) } else { path }
    });
    ship(library, cart, output, name, |cart, output, progress| packing::export(cart, &program, output, progress))
}

/// Checks a cart and writes it out. Without an `output`, `name` makes one of its id.
fn ship(
    library: &Library,
    location: &Path,
    output: Option<PathBuf>,
    name: impl FnOnce(&str) -> String,
    write: impl FnOnce(&Cart, &Path, packing::Progress) -> cart::Result<Packed>,
) -> Result<(), Failed> {
    let checking = ProgressBar::new_spinner().with_message("Checking");
    checking.enable_steady_tick(Duration::from_millis(100));
    let examined = crate::check::examine(library, location);
    checking.finish_and_clear();
    let (cart, mut findings) = examined?;
    if !findings.show(&cart, false) {
        return Err("nothing was packed".to_string().into());
    }
    let (files, output) = (&cart.files, output.unwrap_or_else(|| name(&cart.manifest.id).into()));
    let style =
        ProgressStyle::with_template("{bar:30} {bytes}/{total_bytes} {wide_msg}").expect("the template is right");
    let bar = ProgressBar::new(files.ids().map(|file| files.size(file)).sum()).with_style(style);
    let packed = write(&cart, &output, &mut |file| {
        bar.set_message(printable(files.path(file)));
        bar.inc(files.size(file));
    });
    bar.finish_and_clear();
    let packed = packed?;

    let mut totals: BTreeMap<&str, (usize, u64)> = BTreeMap::new();
    for &file in &packed.files {
        let total = totals.entry(heading(files.path(file))).or_default();
        *total = (total.0 + 1, total.1 + files.size(file));
    }
    let whole = size(totals.values().map(|(_, bytes)| bytes).sum());
    report::line(&format!(
        "{}: {} files, {whole} packed into {}",
        output.display(),
        packed.files.len(),
        size(packed.bytes)
    ));
    for (heading, (count, bytes)) in totals {
        report::line(&format!("  {heading:9}{count:>6}{:>12}", size(bytes)));
    }
    Ok(())
}

fn heading(file: &str) -> &'static str {
    match Kind::of(file) {
        Some(Kind::Image) => "pictures",
        Some(Kind::Sound) => "sounds",
        Some(Kind::Map) => "maps",
        Some(Kind::Font) => "fonts",
        Some(Kind::Table | Kind::Data) => "data",
        None if machine::modules::is_script(file) => "scripts",
        None => "other",
    }
}

pub fn unpack(library: &Library, cart: &Path, folder: &Path) -> Result<(), Failed> {
    let files = packing::unpack(&library.find(cart)?.1, folder, &[])?;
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
        ("description", manifest.description("en").into()),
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

//! What a test compares a game with: golden pictures in `tests/pictures/`, and the cart's demo.

use cart::packing::write_atomically;
use cart::{Cart, Origin, Picture, Rgba, path};
use timeline::Replay;

/// GPUs round blends differently.
const CHANNEL_TOLERANCE: u8 = 2;
const DIFFERENT: Rgba = Rgba::rgb(0xff00ff);

/// `tolerance` is the part of the pixels that may differ.
pub fn compare(cart: &Cart, name: &str, actual: &Picture, tolerance: f64, update: bool) -> Result<(), String> {
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Err(format!("a picture's name is letters, digits, `-` and `_`, not {name:?}"));
    }
    let path = format!("tests/pictures/{name}.png");
    let golden = cart
        .files
        .test_ids()
        .find(|&file| cart.files.path(file).eq_ignore_ascii_case(&path))
        .map(|file| cart.picture(file));
    let (complaint, difference) = match golden.transpose().map_err(|problem| problem.to_string())? {
        None => (format!("there is no {path}"), None),
        Some(golden) if (golden.width(), golden.height()) != (actual.width(), actual.height()) => {
            (format!("{path} is of another size"), None)
        }
        Some(golden) => match difference(&golden, actual) {
            (count, _) if count as f64 <= tolerance * f64::from(actual.width() * actual.height()) => return Ok(()),
            (count, picture) => (format!("{count} pixels differ from {path}"), Some(picture)),
        },
    };
    let folder = match &cart.origin {
        Origin::Path(root) if root.is_dir() => root.join("tests/pictures"),
        _ if update => return Err(format!("{complaint}, and only a folder's pictures can be updated")),
        _ => format!("{}-pictures", cart.manifest.id).into(),
    };
    std::fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let write = |suffix: &str, picture: &Picture| {
        let file = folder.join(format!("{name}{suffix}.png"));
        write_atomically(&file, &picture.to_png()).map(|()| file).map_err(|problem| problem.to_string())
    };
    if update {
        return write("", actual).map(drop);
    }
    let seen = write(".actual", actual)?;
    let evidence = difference.map_or(Ok(seen), |difference| write(".difference", &difference))?;
    Err(format!("{complaint}; see {}, and run with --update if the game is right", evidence.display()))
}

pub fn compare_demo(cart: &Cart, actual: &Replay, update: bool) -> Result<(), String> {
    let name = cart.manifest.demo.as_deref().and_then(path::clean).filter(|name| path::extension(name) == "replay");
    let name = name.ok_or("add `demo = \"demo.replay\"` to cart.toml")?;
    if Replay::demo(cart)
        .is_some_and(|demo| demo.is_ok_and(|demo| (demo.ticks, demo.checksum) == (actual.ticks, actual.checksum)))
    {
        return Ok(());
    }
    match &cart.origin {
        Origin::Path(root) if update && root.is_dir() && !name.contains(':') => {
            write_atomically(&root.join(name), &actual.to_bytes(None)).map_err(|problem| problem.to_string())
        }
        _ => Err(format!("{name} is not this run; if the game is right, run its folder's tests with --update")),
    }
}

/// How many pixels differ, and a dimmed copy with them marked.
fn difference(golden: &Picture, actual: &Picture) -> (usize, Picture) {
    let (mut count, mut marked) = (0, actual.clone());
    for (y, golden) in (0..).zip(golden.rows()) {
        for (pixel, golden) in marked.row_mut(y).iter_mut().zip(golden) {
            let differs = pixel.0.iter().zip(golden.0).any(|(a, b)| a.abs_diff(b) > CHANNEL_TOLERANCE);
            count += usize::from(differs);
            *pixel = if differs { DIFFERENT } else { pixel.multiplied(Rgba::rgb(0x505050)) };
        }
    }
    (count, marked)
}

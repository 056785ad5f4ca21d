//! Other people's files with known answers. They are not in the repository: `CARTWHEEL_CORPUS` says where they are.

use std::fs;
use std::path::{Path, PathBuf};

use cart::sound::Sound;
use cart::{Cart, Data, Rgba};

use crate::support::*;

fn corpus(folder: &str) -> Option<PathBuf> {
    let root = std::env::var_os("CARTWHEEL_CORPUS");
    if root.is_none() {
        // Written directly, so that the test runner does not hide it.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped the {folder} corpus: CARTWHEEL_CORPUS is not set\n").as_bytes(),
        )
        .unwrap();
    }
    Some(Path::new(&root?).join(folder))
}

fn rows(file: &Path) -> Vec<Vec<String>> {
    fs::read_to_string(file).unwrap().lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn copy_in(mut scratch: Scratch, root: &Path, folder: &Path) -> Scratch {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        scratch = if path.is_dir() {
            copy_in(scratch, root, &path)
        } else {
            scratch.with(path.strip_prefix(root).unwrap().to_str().unwrap(), fs::read(&path).unwrap())
        };
    }
    scratch
}

fn as_cart(root: &Path) -> (Scratch, Cart) {
    let scratch = copy_in(Scratch::new(""), root, root);
    let cart = Cart::open(&scratch.path("cart")).unwrap();
    (scratch, cart)
}

#[test]
fn png_and_bmp_pictures_match() {
    let Some(root) = corpus("images") else { return };
    let (_scratch, cart) = as_cart(&root);
    for row in
        rows(&root.join("expected.tsv")).iter().filter(|row| row[0].starts_with("png") || row[0].starts_with("bmp"))
    {
        println!("{}", row[0]);
        let hide = |pixel: Rgba| if pixel.alpha() == 0 { Rgba::CLEAR } else { pixel };
        let (actual, expected) =
            (cart.picture(cart.files.find(&row[0]).unwrap()).unwrap(), open_picture(&root.join(&row[3])));
        assert_pixels(&actual.recolored(hide), row[4].parse().unwrap(), |x, y| hide(expected.get(x, y).unwrap()));
    }
}

#[test]
fn pcm_adpcm_and_vorbis_sounds_match() {
    let Some(root) = corpus("audio") else { return };
    let (_scratch, cart) = as_cart(&root);
    for row in rows(&root.join("expected.tsv"))
        .iter()
        .filter(|row| row[0].ends_with(".wav") && row[1] != "pcm_mulaw" || row[0].ends_with(".ogg"))
    {
        let Sound::Samples(samples) = &*cart.sound(cart.files.find(&row[0]).unwrap()).unwrap() else { panic!() };
        let rms = listening::rms(&samples.data.iter().map(|&sample| f64::from(sample) / 32768.0).collect::<Vec<_>>());
        assert_eq!([samples.rate.to_string(), samples.channels.to_string()], row[2..4], "{}", row[0]);
        let frames_agree = [4, 6, 8].iter().any(|&column| row[column] == samples.frames().to_string());
        assert!(
            frames_agree && (rms - row[5].parse::<f64>().unwrap()).abs() < 0.003,
            "{row:?}: {} frames at {rms}",
            samples.frames()
        );
    }
}

#[test]
fn tables_match() {
    let Some(root) = corpus("tables") else { return };
    let (_scratch, cart) = as_cart(&root);
    for file in cart.files.ids().filter(|&file| cart.files.path(file).ends_with(".csv")) {
        let expected = cart
            .data(cart.files.find(&format!("expected/{}", cart.files.path(file).replace(".csv", ".json"))).unwrap())
            .unwrap();
        let mut rows = cart.table(file).unwrap().untyped_rows().unwrap();
        rows.iter_mut().for_each(|row| {
            if let Data::Record(fields) = row {
                fields.sort_by(|a, b| a.0.cmp(&b.0))
            }
        });
        assert_eq!(Data::List(rows), *expected);
    }
}

#[test]
fn orthogonal_tmx_maps_match_tileds_own_drawing() {
    let Some(root) = corpus("tiled") else { return };
    for row in rows(&root.join("cases.tsv"))
        .iter()
        .filter(|row| row[1].ends_with(".tmx") && row[2] == "orthogonal" && row[3].ends_with("expected.png"))
    {
        println!("{}", row[0]);
        let main = format!(
            "local map = assets.map('{}') return {{ draw = function() gfx.map(map, -({}), -({})) end }}",
            row[1], row[6], row[7]
        );
        let (scratch, expected) = (
            copy_in(Scratch::new(&main).manifest("resolution = [960, 540]"), &root, &root.join(&row[0])),
            open_picture(&root.join(&row[3])),
        );
        assert_pixels(&scratch.picture(), 2, |x, y| {
            expected.get(x, y).map_or(Rgba::BLACK, |pixel| {
                mixed(Rgba::BLACK, pixel.with_alpha(255), f64::from(pixel.alpha()) / 255.0)
            })
        });
    }
}

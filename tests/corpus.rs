//! Other people's files with known answers. They are not in the repository: `CARTWHEEL_CORPUS` says where they are.

use std::fs;
use std::path::{Path, PathBuf};

use cart::sound::Sound;
use cart::{Cart, Data, Picture, Rgba};
use serde_json::Value;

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

fn json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Runs `script` as the start of a cart that holds these files, and gives what it prints.
fn ask(scratch: &Scratch, script: &str) -> String {
    scratch.write("cart/main.luau", format!("{script}\nreturn {{}}"));
    scratch.ticks(0).ok().trim_end().into()
}

/// The pixels that a script reads from an image.
fn pixels_of(scratch: &Scratch, image: &str) -> Picture {
    scratch.write(
        "cart/main.luau",
        format!("local image = {image} return {{ width = image.width, pixels = image:pixels() }}"),
    );
    let machine = scratch.boot();
    let (luau::Value::Number(width), luau::Value::Buffer(bytes)) =
        (machine.value_at("width"), machine.value_at("pixels"))
    else {
        panic!()
    };
    let pixels: Vec<_> = bytes.as_chunks().0.iter().map(|&pixel| Rgba(pixel)).collect();
    Picture::from_cells(width as u32, (pixels.len() / width as usize) as u32, &pixels)
}

#[track_caller]
fn assert_like(actual: &Picture, tolerance: u8, expected: &Path) {
    println!("{}", expected.display());
    let (expected, hide) = (open_picture(expected), |pixel: Rgba| if pixel.alpha() == 0 { Rgba::CLEAR } else { pixel });
    assert_eq!((actual.width(), actual.height()), (expected.width(), expected.height()));
    assert_pixels(&actual.recolored(hide), tolerance, |x, y| hide(expected.get(x, y).unwrap()));
}

/// Draws `map` a screen at a time, and compares all of it with a picture whose top left is at `origin`.
fn assert_map_draws(scratch: &Scratch, map: &str, origin: [i32; 2], tolerance: u8, expected: &Path) {
    println!("{map}");
    let expected = open_picture(expected);
    let corners = (0..expected.height() as i32)
        .step_by(540)
        .flat_map(|y| (0..expected.width() as i32).step_by(960).map(move |x| (x, y)));
    scratch.write("cart/cart.toml", format!("{MANIFEST}resolution = [960, 540]"));
    for (left, top) in corners {
        let (x, y) = (-origin[0] - left, -origin[1] - top);
        scratch.write(
            "cart/main.luau",
            format!("local map = {map} return {{ draw = function() gfx.map(map, {x}, {y}) end }}"),
        );
        let size = [(expected.width() - left as u32).min(960), (expected.height() - top as u32).min(540)];
        assert_pixels(&scratch.picture().part([0, 0], size), tolerance, |x, y| {
            let pixel = expected.get(left + x, top + y).unwrap();
            mixed(Rgba::BLACK, pixel.with_alpha(255), f64::from(pixel.alpha()) / 255.0)
        });
    }
}

#[test]
fn pictures_match() {
    let Some(root) = corpus("images") else { return };
    let (scratch, _) = as_cart(&root);
    for row in rows(&root.join("expected.tsv")) {
        let actual = pixels_of(&scratch, &format!("assets.image('{}'):frame(1)", row[0]));
        let Some(mean) = row[4].strip_prefix("mean<=") else {
            assert_like(&actual, row[4].parse().unwrap(), &root.join(&row[3]));
            continue;
        };
        let expected = open_picture(&root.join(&row[3]));
        let pairs = actual.rows().flatten().zip(expected.rows().flatten());
        let error: f64 = pairs.flat_map(|(a, b)| (0..3).map(|i| f64::from(a.0[i].abs_diff(b.0[i])))).sum();
        assert_eq!([actual.width().to_string(), actual.height().to_string()], row[1..3]);
        assert!(error / f64::from(3 * actual.width() * actual.height()) <= mean.parse().unwrap(), "{row:?}");
    }
}

#[test]
fn aseprite_files_match() {
    let Some(root) = corpus("aseprite") else { return };
    let (scratch, _) = as_cart(&root);
    for (file, expected) in json(&root.join("expected.json")).as_object().unwrap() {
        let says = |question: &str| ask(&scratch, &format!("local image = assets.image('{file}') print({question})"));
        let times: Vec<u64> = each(&expected["frame_ms"]).map(|time| time.as_u64().unwrap()).collect();
        assert_eq!(
            says("image.width, image.height, image.frames"),
            format!("{}\t{}\t{}", expected["width"], expected["height"], times.len())
        );
        for tag in each(&expected["tags"]) {
            let span = tag["from"].as_u64().unwrap() as usize..=tag["to"].as_u64().unwrap() as usize;
            assert_eq!(
                says(&format!("image:duration({})", tag["name"])),
                (times[span].iter().sum::<u64>() * 60 / 1000).to_string()
            );
        }
        for (name, key) in
            each(&expected["slices"]).flat_map(|slice| each(&slice["keys"]).map(|key| (&slice["name"], key)))
        {
            let numbers: Vec<_> =
                ["rect", "center", "pivot"].iter().flat_map(|&part| each(&key[part])).map(Value::to_string).collect();
            let listing = "local all = table.move(s.center or {}, 1, 4, 5, { s.x, s.y, s.width, s.height })\n\
                           for _, n in { s.pivot_x, s.pivot_y } do table.insert(all, n) end print(table.concat(all, ' '))";
            assert_eq!(
                ask(
                    &scratch,
                    &format!("local s = assets.image('{file}'):slice({name}, {} + 1) {listing}", key["frame"])
                ),
                numbers.join(" ")
            );
        }
        let layers: Vec<_> = each(&expected["layers"]).map(|layer| layer["name"].to_string()).collect();
        ask(&scratch, &format!("assets.image('{file}', {{ layers = {{ {} }} }})", layers.join(",")));
        for (frame, render) in expected["renders"].as_object().unwrap() {
            assert_like(
                &pixels_of(&scratch, &format!("assets.image('{file}'):frame({frame} + 1)")),
                0,
                &root.join(render.as_str().unwrap()),
            );
        }
    }
}

#[test]
fn atlas_frames_match() {
    let Some(root) = corpus("atlas") else { return };
    let (scratch, _) = as_cart(&root);
    for row in rows(&root.join("expected.tsv")) {
        assert_like(
            &pixels_of(&scratch, &format!("assets.image('{}'):frame('{}')", row[0], row[1])),
            0,
            &root.join(&row[11]),
        );
    }
}

#[test]
fn fonts_match() {
    let Some(root) = corpus("fonts") else { return };
    let (scratch, cart) = as_cart(&root);
    for (file, expected) in json(&root.join("expected.json")).as_object().unwrap() {
        assert_eq!(cart.font(cart.files.find(file).unwrap(), None).unwrap().glyph_count(), expected["glyphs"]);
        let drawing = format!("gfx.text({}, 0, 0, {{ font = assets.font('{file}') }})", expected["sample"]);
        let height = expected.get("line_height").unwrap_or(&expected["cell"][1]);
        assert_eq!(ask(&scratch, &format!("print({drawing})")), format!("{}\t{height}", expected["sample_advance"]));
        if let Some(render) = expected["render"].as_str() {
            scratch.write("cart/main.luau", format!("return {{ draw = function() {drawing} end }}"));
            let ink = open_picture(&root.join(render));
            let is_ink = |pixel: &Rgba| *pixel == Rgba::WHITE;
            assert_pixels(&scratch.picture(), 0, |x, y| ink.get(x, y).filter(is_ink).unwrap_or(Rgba::BLACK));
        }
    }
}

#[test]
fn sounds_match() {
    let Some(root) = corpus("audio") else { return };
    let (scratch, cart) = as_cart(&root);
    for row in rows(&root.join("expected.tsv")) {
        let [rate, channels, frames, level] = [2, 3, 4, 5].map(|column| row[column].parse::<f64>().unwrap());
        let seconds: f64 = ask(&scratch, &format!("print(assets.sound('{}').seconds)", row[0])).parse().unwrap();
        let sound = cart.sound(cart.files.find(&row[0]).unwrap()).unwrap();
        let samples = match &*sound {
            Sound::Samples(samples) => samples.clone(),
            Sound::Stream(stream) => stream.decode_whole().unwrap().into(),
            Sound::Song(_) => panic!(),
        };
        let rms = listening::rms(&samples.data.iter().map(|&sample| f64::from(sample) / 32768.0).collect::<Vec<_>>());
        // Of a module only the length carries over, and an MP3's depends on how its padding is trimmed.
        let (slack, loudness) = match row[1].as_str() {
            "tracker" => (0.25, level / 2.0),
            "mp3" => (0.06, 0.003),
            _ => (1e-9, 0.003),
        };
        assert_eq!((f64::from(samples.rate), samples.channels as f64), (rate, channels), "{row:?}");
        assert!(
            (seconds - frames / rate).abs() < slack && (rms - level).abs() < loudness,
            "{row:?}: {seconds} s at {rms}"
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
        let mut rows = cart.table(file, None).unwrap().untyped_rows().unwrap();
        rows.iter_mut().for_each(|row| {
            if let Data::Record(fields) = row {
                fields.sort_by(|a, b| a.0.cmp(&b.0))
            }
        });
        assert_eq!(Data::List(rows), *expected);
    }
}

/// A script that checks a layer's cells against rows of numbers.
fn cell_checks(layer: &Value, start: [&Value; 2], cells: &Value) -> String {
    let rows = cells.to_string().replace('[', "{").replace(']', "}");
    format!(
        "for y, row in {rows} do for x, wanted in row do
            local tile, flip_x, flip_y, diagonal = map:get({layer}, {} + x - 1, {} + y - 1)
            tile += (if flip_x then 2^31 else 0) + (if flip_y then 2^30 else 0) + (if diagonal then 2^29 else 0)
            assert(tile == wanted, `{{x}}, {{y}}: {{tile}} is not {{wanted}}`)
        end end\n",
        start[0], start[1]
    )
}

#[test]
fn tiled_maps_match_or_are_refused_by_name() {
    let Some(root) = corpus("tiled") else { return };
    for row in rows(&root.join("cases.tsv")) {
        let (scratch, map) =
            (copy_in(Scratch::new(""), &root, &root.join(&row[0])), format!("assets.map('{}')", row[1]));
        if row[2] != "orthogonal" {
            scratch.with("main.luau", map).ticks(0).refused(&[&row[2]]);
            continue;
        }
        let mut script =
            format!("local map = {map}\nlocal objects = {{}} for _, o in map:objects() do objects[o.id] = o end\n");
        for layer in each(&json(&root.join(&row[0]).join("expected.json"))["layers"]) {
            if layer["gids"].is_array() {
                script += &cell_checks(
                    each(&layer["path"]).last().unwrap(),
                    [&layer["start"][0], &layer["start"][1]],
                    &layer["gids"],
                );
            }
            for object in each(&layer["objects"]) {
                let [id, x, name, tile] =
                    ["id", "x", "name", "gid"].map(|field| object.get(field).unwrap_or(&Value::Null));
                let (tile, shift) = (tile.as_u64().unwrap_or(0) & 0x1fff_ffff, &layer["offset"][0]);
                script += &format!(
                    "do local o = objects[{id}] assert(math.abs(o.x - ({x} + {shift})) < 0.01 and o.name == {name} and (o.tile or 0) == {tile}, 'object {id}') end\n"
                );
            }
        }
        println!("{}", row[0]);
        ask(&scratch, &script);
        if row[3].ends_with("expected.png") {
            assert_map_draws(&scratch, &map, [6, 7].map(|column| row[column].parse().unwrap()), 2, &root.join(&row[3]));
        }
    }
}

#[test]
fn ldtk_levels_match() {
    let Some(root) = corpus("ldtk") else { return };
    let (scratch, cart) = as_cart(&root);
    for project in cart.files.ids().filter_map(|file| cart.files.path(file).strip_suffix(".ldtk")) {
        for level in each(&json(&root.join(format!("expected/{project}.json")))["levels"]) {
            let map = format!("assets.map('{project}.ldtk', {{ level = {} }})", level["name"]);
            let mut script = format!(
                "local map = {map} assert(map.width == {} and map.height == {})\n",
                level["size"][0], level["size"][1]
            );
            for (layer, place) in each(&level["layers_bottom_first"]).zip(1..) {
                script += &format!("assert(map.layers[{place}].name == {})\n", layer["name"]);
                script += &cell_checks(&layer["name"], [&0.into(); 2], &layer["int_grid"]);
                for (entity, place) in each(&layer["entities"]).zip(1..) {
                    let ([x, y], [width, height]) =
                        ([0, 1].map(|axis| &entity["px"][axis]), [0, 1].map(|axis| &entity["size"][axis]));
                    script += &format!(
                        "do local o = map:objects({})[{place}] assert(o.type == {} and o.width == {width} and o.height == {height})
                         assert(o.x <= {x} and {x} <= o.x + o.width and o.y <= {y} and {y} <= o.y + o.height) end\n",
                        layer["name"], entity["name"]
                    );
                }
            }
            ask(&scratch, &script);
            assert_map_draws(&scratch, &map, [0, 0], 2, &root.join(level["render"].as_str().unwrap()));
        }
    }
}

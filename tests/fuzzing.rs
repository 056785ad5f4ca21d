//! Damaged copies of every kind of file, from fixed seeds. `FUZZ_ROUNDS` sets how many of each; CI makes a few.

use std::cell::RefCell;
use std::fs;
use std::io::{Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, Once};

use cart::{Cart, Kind, path};
use machine::{Input, Launch, Machine};
use timeline::{Replay, Script};
use world::Random;

use crate::support::*;

const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "1",
    "255",
    "4097",
    "65536",
    "2147483647",
    "-2147483648",
    "4294967295",
    "1e308",
    "0.0001",
    "18446744073709551615",
];
const WORDS: [u32; 8] = [0, 1, 0x7f, 0xff, 0x7fff, 0xffff, 0x7fff_ffff, u32::MAX];

/// Loads the files that `targets.json` lists as each kind of asset that they may be, and uses them.
const USER: &str = r#"
local uses = {
    Image = function(file)
        local image = assets.image(file)
        for frame = 1, 4 do gfx.sprite(image, 0, 0, { frame = frame }) end
        for _, name in image:animations() do gfx.sprite(image, 0, 0, { animation = name, time = 99 }) end
    end,
    Sound = function(file) audio.music(assets.sound(file)) end,
    Font = function(file) gfx.text("AVA 好\nW", 0, 0, { font = assets.font(file), outline = 1, width = 20 }) end,
    Map = function(file)
        local map = assets.map(file)
        gfx.camera(3, 3)
        for _, layer in map.layers do pcall(gfx.map, map, 0, 0, { layer = layer.name, time = 99 }) end
        map:objects()
        map:slide(1, 1, 4, 4, 30, 30)
    end,
    Table = function(file) assets.table(file) pcall(assets.table, file, { id = "integer", speed = "number?" }) end,
}
return { draw = function()
    local loaded = 0
    for _, target in assets.data("targets.json") do
        if pcall(uses[target[1]], target[2]) then loaded += 1 end
    end
    print(loaded)
end }"#;

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let mut below = |limit: usize| random.below(limit.max(1) as u64) as usize;
    // Headers decide the most, so half of the damage falls near the start.
    let reach = [bytes.len(), bytes.len().min(200)][below(2)];
    let at = below(reach);
    let end = (at + 1 + below(40)).min(bytes.len());
    match (below(8), str::from_utf8(bytes).is_ok()) {
        _ if bytes.is_empty() => {}
        (0, _) => bytes[at] ^= 1 << below(8),
        (1, _) => drop(bytes.drain(at..end)),
        (2, _) => {
            let (piece, place) = (bytes[at..end].to_vec(), below(bytes.len()));
            bytes.splice(place..place, piece);
        }
        (3, _) if below(3) == 0 => bytes.truncate(at),
        (_, true) => {
            let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let length = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..start + length, NUMBERS[below(NUMBERS.len())].bytes());
        }
        (_, false) => {
            let word = WORDS[below(WORDS.len())].to_le_bytes();
            bytes[at..].iter_mut().zip(word).take(1 << below(3)).for_each(|(byte, new)| *byte = new);
        }
    }
}

thread_local! {
    static OWN_PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Fails on any panic in our own code, even one that the console would have caught. `read` says whether the
/// bytes were accepted.
fn fuzz(name: &str, whole: &[u8], share: u64, mut read: impl FnMut(&[u8]) -> bool) {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if panic.location().is_some_and(|place| place.file().starts_with("engine")) {
                OWN_PANIC.set(Some(panic.to_string()));
            }
            report(panic);
        }));
    });
    assert!(read(whole), "{name} is refused before it is damaged");
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let mut failures = Vec::new();
    for seed in 0..rounds * share {
        let (mut random, mut bytes) = (Random::new(seed), whole.to_vec());
        (0..=random.below(3)).for_each(|_| damage(&mut bytes, &mut random));
        let escaped = panic::catch_unwind(AssertUnwindSafe(|| read(&bytes))).is_err();
        if let Some(panic) = OWN_PANIC.take().or(escaped.then(String::new)) {
            let kept = format!("{}/{seed}-{}", env!("CARGO_TARGET_TMPDIR"), name.replace('/', "-"));
            fs::write(&kept, bytes).unwrap();
            failures.push(format!("{kept}: {panic}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Runs one tick, with its sound.
fn play(cart: &Path, launch: &Launch) -> Option<String> {
    let mut machine = Machine::new(Arc::new(Cart::open(cart).ok()?), launch).ok()?;
    machine.start().and_then(|()| machine.tick(Input::idle())).ok()?;
    let mut recorder = audio::Recorder::default();
    recorder.hear(&machine.output().sounds);
    (0..6).for_each(|_| _ = recorder.tick());
    Some(machine.output().printed.clone())
}

/// Each file in a folder, loaded as `kind`, or through the files that are.
fn fuzz_folder(folder: &str, kind: Kind, skipped: &[&str]) {
    let (scratch, place) = (Scratch::new(USER), folder.rsplit('/').next().unwrap());
    for source in [folder, "tests/forms/tiled"] {
        assert!(scratch.command("cp").args(["-r", &format!("{ROOT}/{source}"), "cart"]).status().unwrap().success());
    }
    let loaded = || play(&scratch.path("cart"), &Launch::default());
    for name in scratch.names(&format!("cart/{place}")) {
        let file = format!("cart/{place}/{name}");
        let Ok(whole) = fs::read(scratch.path(&file)) else { continue };
        let users = match &*path::extension(&name) {
            _ if skipped.iter().any(|skipped| name.contains(skipped)) => continue,
            "tsx" | "tsj" | "tx" | "tj" => vec!["objects.tmx", "objects.tmj", "scene.tmx", "scene.tmj"],
            _ => vec![name.as_str()],
        };
        let targets: Vec<_> = users.iter().map(|user| [format!("{kind:?}"), format!("{place}/{user}")]).collect();
        scratch.write("cart/targets.json", format!("{targets:?}"));
        fuzz(&name, &whole, 1, |bytes| {
            scratch.write(&file, bytes);
            loaded() == Some(format!("{}\n", users.len()))
        });
        scratch.write(&file, whole);
    }
}

macro_rules! folders {
    ($($test:ident: $folder:literal as $kind:ident, but $skipped:expr;)*) => {$(
        #[test]
        fn $test() {
            fuzz_folder($folder, Kind::$kind, &$skipped);
        }
    )*};
}

folders! {
    aseprite_files: "tests/forms/aseprite" as Image, but [];
    atlases: "tests/forms/atlases" as Image, but [".png"];
    pictures: "tests/forms/pictures" as Image, but ["exif-3", "exif-4", "exif-5", "exif-7", "exif-8"];
    fonts: "tests/forms/fonts" as Font, but [".png"];
    grids: "tests/forms/grids" as Map, but [];
    ldtk_projects: "tests/forms/ldtk" as Map, but [];
    tiled_maps: "tests/forms/tiled" as Map, but [".png"];
    recordings_and_modules: "tests/forms/sounds" as Sound, but ["long", "rate-768000"];
    tables: "tests/forms/tables" as Table, but [];
    effects_and_a_song: "carts/starter/sounds" as Sound, but [];
    songs: "carts/rooftop-rivals/music" as Sound, but ["ending", "select", "depot"];
}

#[test]
fn manifests_and_zips() {
    let scratch = Scratch::new("return {}");
    fuzz("cart.toml", include_bytes!("../carts/sky-lancer/cart.toml"), 20, |bytes| {
        scratch.write("cart/cart.toml", bytes);
        Cart::open(&scratch.path("cart")).is_ok()
    });
    fuzz("a.cart", include_bytes!("fixtures/format-1.cart"), 20, |bytes| {
        scratch.write("a.cart", bytes);
        play(&scratch.path("a.cart"), &Launch::default()).is_some()
    });
}

/// A save's checksum and a replay's compression would stop nearly all damage, so it is done inside them.
#[test]
fn saves_and_replays() {
    let scratch = Scratch::new("save.write('copy', save.read('a')) return {}");
    fuzz("a.sav", &include_bytes!("fixtures/format-1.sav")[16..], 50, |bytes| {
        let launch = Launch { saves: [("a".into(), bytes.into())].into(), ..Launch::default() };
        machine::saves::is_valid(bytes) && play(&scratch.path("cart"), &launch).is_some()
    });
    scratch.write("a.cart", include_bytes!("fixtures/format-1.cart"));
    let ((start, packed), mut body) = (include_bytes!("fixtures/format-1.replay").split_at(10), Vec::new());
    flate2::read::ZlibDecoder::new(packed).read_to_end(&mut body).unwrap();
    fuzz("a.replay", &body, 20, |bytes| {
        let mut deflater = flate2::write::ZlibEncoder::new(start.to_vec(), flate2::Compression::none());
        scratch.write("a.replay", deflater.write_all(bytes).and_then(|()| deflater.finish()).unwrap());
        Replay::load(&scratch.path("a.replay")).is_ok_and(|replay| {
            let mut machine =
                Machine::new(Arc::new(Cart::open(&scratch.path("a.cart")).unwrap()), &replay.launch).unwrap();
            machine.start().is_ok() && (0..replay.ticks).all(|tick| machine.tick(replay.input_at(tick)).is_ok())
        })
    });
}

#[test]
fn input_scripts_and_settings() {
    let script = b"3 p2 right a\n9 p1 right_stick=-0.5,1 pointer=2,3 click\n20 p4 stick=1,0 # note\n21 p2";
    fuzz("input.txt", script, 100, |bytes| Script::parse("input.txt", &String::from_utf8_lossy(bytes)).is_ok());
    let scratch = Scratch::new("return {}");
    fuzz("settings.toml", include_bytes!("fixtures/format-1-settings.toml"), 20, |bytes| {
        // Left to pile up, the files that were set aside would slow the search for a free name.
        fs::remove_file(scratch.path("settings-damaged.toml")).ok();
        scratch.write("settings.toml", bytes);
        timeline::preferences::load::<shell::Settings>(&scratch.path("settings.toml")).is_ok()
    });
}

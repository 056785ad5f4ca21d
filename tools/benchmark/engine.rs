//! What has no peer: large swarms and maps, queries, the mixer, and reading files.

use audio::Recorder;
use cart::{Cart, Kind, MapChoice};
use machine::{Input, MUSIC_SLOT, Machine, SoundCommand, TICKS_PER_SECOND, Voice};

use crate::carts::{boot, open, scratch, workload};
use crate::{Filter, ROOT, ROUNDS, median, timed};

fn tick(machine: &mut Machine) -> f64 {
    timed(|| machine.tick(Input::idle()).expect("the cart runs"))
}

fn median_tick(name: &str, count: u32) -> f64 {
    let mut machine = boot(&workload(name, count));
    median((0..120).map(|_| tick(&mut machine)).collect())
}

/// The two take turns, so that the machine's moods fall on both.
fn map_ratio() -> String {
    let [mut small, mut large] = [64, 4096].map(|side| boot(&workload("map", side)));
    let (small, large): (Vec<_>, Vec<_>) = (0..20_000).map(|_| (tick(&mut small), tick(&mut large))).unzip();
    format!("{:.2}x", median(large) / median(small))
}

fn mixer() -> String {
    let cart = Cart::open(format!("{ROOT}/carts/sky-lancer").as_ref()).expect("the game opens");
    let commands = (0..=MUSIC_SLOT).map(|slot| {
        let (path, pitch) = if slot == MUSIC_SLOT {
            ("music/stage1.song", 1.0)
        } else {
            ("sounds/bomb.sfx", 0.7 + slot as f32 / 101.0)
        };
        let sound = cart.files.find(path).and_then(|file| cart.sound(file)).expect("the sound loads");
        SoundCommand {
            slot,
            voice: Some(Voice { pitch, looped: true, volume: 0.1, ..Voice::new(slot as u64, sound) }),
            fade_ticks: 0,
        }
    });
    let mut recorder = Recorder::default();
    recorder.hear(&commands.collect::<Vec<_>>());
    let time = timed(|| {
        for _ in 0..30 * TICKS_PER_SECOND {
            std::hint::black_box(recorder.tick());
        }
    });
    format!("{:.2}% of a core", time / 300.0)
}

/// The time from opening a cart that holds these bytes to having the asset.
fn loading(name: &str, bytes: &[u8]) -> String {
    let folder = scratch();
    for (file, bytes) in [("cart.toml", &b"format = 1\nid = 'a'\ntitle = 'a'"[..]), (Cart::MAIN, b""), (name, bytes)] {
        std::fs::write(folder.path().join(file), bytes).expect("a scratch file");
    }
    let load = || {
        let cart = open(folder.path());
        let file = cart.files.find(name)?;
        match Kind::of(name) {
            Some(Kind::Image) => cart.sheet(file, None).map(drop),
            Some(Kind::Sound) => cart.sound(file).map(drop),
            Some(Kind::Table) if name.starts_with("map") => cart.map(file, MapChoice::default()).map(drop),
            _ => cart.table(file, None)?.untyped_rows().map(drop),
        }
    };
    format!("{:.1} ms", median((0..ROUNDS).map(|_| timed(|| load().expect("the file loads"))).collect()))
}

pub fn report(filter: &Filter) {
    filter.row("A swarm of a million, moved and batched", || format!("{:.1} ms", median_tick("swarm", 1_000_000)));
    filter.row("Drawing a 4096x4096 map, against a 64x64 one", map_ratio);
    for count in [50, 5000] {
        let each = || format!("{:.0} ns each", median_tick("queries", count) * 1e6 / f64::from(count));
        filter.row(&format!("Queries for {count} walkers: a slide, a move in a space, a search and a ray"), each);
    }
    filter.row("Mixing 64 pitched voices and a song", mixer);

    for side in [64, 4096] {
        let pixels = || {
            (0..side * side)
                .map(|at: u32| cart::Rgba::rgb(at.wrapping_mul(at / side / 4) >> 8 & 0xf0f0f0))
                .collect::<Vec<_>>()
        };
        filter.row(&format!("Loading a {side}x{side} PNG"), || {
            loading("a.png", &cart::Picture::from_cells(side, side, &pixels()).to_png())
        });
    }
    for side in [32, 2048] {
        filter.row(&format!("Loading a {side}x{side} CSV grid"), || {
            loading("map.csv", ("1,23,".repeat(side / 2) + "\n").repeat(side).as_bytes())
        });
    }
    for rows in [100, 100_000] {
        filter.row(&format!("Loading a table of {rows} rows"), || {
            loading("a.csv", ("id,name,speed\n".to_string() + &"7,slime,0.5\n".repeat(rows)).as_bytes())
        });
    }
    // MP3 files can be joined end to end, but for the first frame, which states the length.
    let piece = std::fs::read(format!("{ROOT}/tests/forms/sounds/long.mp3")).expect("the fixture");
    for (length, pieces) in [("16 s", 1), ("19 minutes", 72)] {
        filter.row(&format!("Loading an MP3 of {length}"), || loading("a.mp3", &piece[1000..].repeat(pieces)));
    }
}

//! What has no peer: large swarms and maps, queries, snapshots, the mixer and the bundled games.

use std::sync::Arc;
use std::time::{Duration, Instant};

use audio::Recorder;
use cart::Cart;
use machine::{Buttons, Input, Launch, MUSIC_SLOT, Machine, Snapshot, SoundCommand, TICKS_PER_SECOND, Voice};

use crate::versus::workload;
use crate::{median, milliseconds};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn tick(machine: &mut Machine, input: Input) -> Duration {
    timed(|| machine.tick(input).expect("the cart runs"))
}

fn median_tick(name: &str, count: u32) -> f64 {
    let (_folder, mut machine) = workload(name, count);
    milliseconds(median((0..120).map(|_| tick(&mut machine, Input::idle())).collect()))
}

/// The two take turns, so that the machine's moods fall on both.
fn map_ratio() -> String {
    let [(_small_folder, mut small), (_large_folder, mut large)] = [64, 4096].map(|side| workload("map", side));
    let (small, large): (Vec<_>, Vec<_>) =
        (0..20_000).map(|_| (tick(&mut small, Input::idle()), tick(&mut large, Input::idle()))).unzip();
    format!("{:.2}x", median(large).as_secs_f64() / median(small).as_secs_f64())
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
    format!("{:.2}% of a core", time.as_secs_f64() / 30.0 * 100.0)
}

/// Plays a bundled game with random buttons. `scene` replaces its main script with one from `workloads`.
fn game(id: &str, scene: Option<&str>, ticks: u32) -> String {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let original = Cart::open(format!("{ROOT}/carts/{id}").as_ref()).expect("the game opens");
    cart::packing::unpack(&original, folder.path(), &[]).expect("the game copies");
    if let Some(scene) = scene {
        std::fs::copy(format!("{ROOT}/tools/benchmark/workloads/{scene}.luau"), folder.path().join(Cart::MAIN))
            .expect("the scene");
    }
    let start = Instant::now();
    let mut machine = Machine::new(Arc::new(Cart::open(folder.path()).expect("the copy opens")), &Launch::default())
        .expect("it compiles");
    machine.start().expect("it starts");
    let boot = milliseconds(start.elapsed());
    let (mut random, mut input, mut snapshot) = (world::Random::new(1), Input::idle(), Snapshot::default());
    let (mut times, mut copies, mut most_quads) = (Vec::new(), Vec::new(), 0);
    for number in 0..ticks {
        if number % 10 == 0 {
            // The d-pad and the face buttons, with a at the very start.
            input.pads[0].buttons =
                Buttons(if number < 60 { number as u16 % 20 / 10 * 16 } else { random.below(256) as u16 });
        }
        times.push(tick(&mut machine, input));
        most_quads = most_quads.max(machine.frame().quads.len());
        if number % 100 == 0 {
            copies.push(timed(|| {
                machine.save(&mut snapshot);
                machine.restore(&snapshot);
            }));
        }
    }
    let speed = f64::from(ticks / TICKS_PER_SECOND) / times.iter().sum::<Duration>().as_secs_f64();
    times.sort();
    let (slow, copy) = (milliseconds(times[times.len() * 999 / 1000]), milliseconds(median(copies)));
    format!(
        "{speed:.0}x real time; 99.9% of ticks within {slow:.2} ms; up to {most_quads} quads; boot {boot:.0} ms; snapshot and restore {copy:.2} ms"
    )
}

pub fn report(filter: &str) {
    println!("\n| Work | CPU |\n|---|---|");
    let row = |name: &str, measure: &dyn Fn() -> String| {
        if name.to_lowercase().contains(filter) {
            println!("| {name} | {} |", measure());
        }
    };
    row("A swarm of a million, moved and batched", &|| format!("{:.1} ms", median_tick("swarm", 1_000_000)));
    row("Drawing a 4096x4096 map, against a 64x64 one", &map_ratio);
    for count in [50, 5000] {
        let each = || format!("{:.0} ns each", median_tick("queries", count) * 1e6 / f64::from(count));
        row(&format!("Queries for {count} walkers: a slide, a move in a space, a search and a ray"), &each);
    }
    row("Mixing 64 pitched voices and a song", &mixer);
    for (id, scene) in [
        ("sky-lancer", "last_boss"),
        ("garden-watch", "full_lawn"),
        ("rooftop-rivals", "market_fight"),
        ("dust-and-treads", "boss_battle"),
        ("kingsblade", "inferno"),
    ] {
        row(&format!("Game: {id}, random play"), &|| game(id, None, 60_000));
        row(&format!("Game: {id}, its densest scene"), &|| game(id, Some(scene), 3000));
    }
}

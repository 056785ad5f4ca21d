//! What has no peer: large swarms and maps, queries, snapshots, the mixer and the bundled games.

use std::sync::Arc;
use std::time::{Duration, Instant};

use audio::Recorder;
use cart::Cart;
use machine::{Input, Launch, MUSIC_SLOT, Machine, Snapshot, SoundCommand, TICKS_PER_SECOND, Voice};
use timeline::Replay;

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
    let time = timed(|| (0..30 * TICKS_PER_SECOND).for_each(|_| drop(std::hint::black_box(&recorder.tick()))));
    format!("{:.2}% of a core", time.as_secs_f64() / 30.0 * 100.0)
}

/// Plays a bundled game's recording from `tools/benchmark/replays`.
fn game(replay: &Replay) -> String {
    let start = Instant::now();
    let cart = Arc::new(Cart::open(format!("{ROOT}/carts/{}", replay.cart_id).as_ref()).expect("the game opens"));
    let mut machine = Machine::new(cart, &Launch { ..replay.launch.clone() }).expect("the game compiles");
    machine.start().expect("the game starts");
    let boot = milliseconds(start.elapsed());
    let (mut snapshot, mut copies, mut ticks, mut densest) =
        (Snapshot::default(), Vec::new(), Vec::new(), (0, Duration::ZERO));
    for number in 0..replay.ticks {
        ticks.push(tick(&mut machine, replay.input_at(number)));
        densest = densest.max((machine.frame().quads.len(), ticks[number as usize]));
        if number % 100 == 0 {
            copies.push(timed(|| {
                machine.save(&mut snapshot);
                machine.restore(&snapshot);
            }));
        }
    }
    let speed = f64::from(replay.ticks / TICKS_PER_SECOND) / ticks.iter().sum::<Duration>().as_secs_f64();
    ticks.sort();
    format!(
        "boot {boot:.0} ms; {speed:.0}x real time over {} ticks; 99.9% within {:.2} ms; densest scene {} quads in {:.2} ms; snapshot and restore {:.2} ms",
        replay.ticks,
        milliseconds(ticks[ticks.len() * 999 / 1000]),
        densest.0,
        milliseconds(densest.1),
        milliseconds(median(copies)),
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
    let mut replays: Vec<_> = std::fs::read_dir(format!("{ROOT}/tools/benchmark/replays"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    replays.sort();
    for replay in replays.iter().map(|file| Replay::load(file).expect("the recording opens")) {
        row(&format!("Game: {}", replay.cart_id), &|| game(&replay));
    }
}

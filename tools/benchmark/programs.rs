//! Whole processes: starting, packing, frame rates in a window, and memory over time. These need Linux and X11.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use canvas::Frame;
use cart::Cart;
use machine::{Fault, Output};
use shell::Start;
use timeline::{Observer, Plan, Session, Shelved};

use crate::carts::{GAMES, copy, open, scratch, workload};
use crate::versus::Peer;
use crate::{Filter, console, median, timed};

const CARTWHEEL: &str = env!("CARGO_BIN_EXE_cartwheel");
pub const WINDOW_CART: &str = "BENCHMARK_WINDOW_CART";

pub fn resident_mebibytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("the process is running");
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.expect("its status has its size") / 1024.0
}

fn command(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(home).env("CARTWHEEL_HOME", home).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The median milliseconds and peak MiB of each program, which take turns.
fn cost<const N: usize>(programs: [Vec<String>; N], rounds: usize) -> [[f64; 2]; N] {
    let home = scratch();
    let run = |words: &Vec<String>| {
        let mut measured = command("time", home.path());
        let time = timed(|| {
            assert!(
                measured.args(["-o", "peak", "-f", "%M"]).args(words).status().is_ok_and(|status| status.success()),
                "{words:?}"
            )
        });
        [
            time,
            std::fs::read_to_string(home.path().join("peak"))
                .ok()
                .and_then(|peak| peak.trim().parse::<f64>().ok())
                .expect("a peak")
                / 1024.0,
        ]
    };
    let rounds: Vec<_> = (0..rounds).map(|_| programs.each_ref().map(run)).collect();
    std::array::from_fn(|program| [0, 1].map(|part| median(rounds.iter().map(|round| round[program][part]).collect())))
}

fn cartwheel(verb: &str, cart: &Path, flags: &str) -> Vec<String> {
    [CARTWHEEL, verb, &cart.to_string_lossy()].into_iter().chain(flags.split_whitespace()).map(String::from).collect()
}

/// Each draws its first frame, and exits.
fn startup() -> String {
    let folder = workload("one_sprite", 1);
    let [[time, peak], [love_time, love_peak]] =
        cost([cartwheel("run", folder.path(), "--ticks 2"), Peer::Love.command("sprites", 1, 1)], 15);
    format!("{time:.0} ms and {peak:.0} MiB; LÖVE {love_time:.0} ms and {love_peak:.0} MiB")
}

/// The largest bundled cart, against one that holds ten copies of all its files.
fn scaling(verb: &str, flags: &str) -> String {
    let size = |id: &&str| {
        let cart = open(format!("{}/carts/{id}", crate::ROOT).as_ref());
        cart.files.ids().map(|file| cart.files.size(file)).sum::<u64>()
    };
    let id = GAMES.map(|(id, _)| id).into_iter().max_by_key(size).expect("there are games");
    let [small, large] = [(); 2].map(|()| copy(id, None));
    for number in 1..10 {
        let inner = large.path().join(format!("copy{number}"));
        cart::packing::unpack(&open(small.path()), &inner, &[]).expect("the cart copies");
        std::fs::remove_dir_all(inner.join("tests")).expect("it has tests");
    }
    let [[time, peak], [large_time, large_peak]] =
        cost([&small, &large].map(|cart| cartwheel(verb, cart.path(), flags)), 3);
    format!("{time:.0} ms and {peak:.0} MiB for {id}; {:.1}x and {:.1}x", large_time / time, large_peak / peak)
}

#[derive(Default)]
struct Counter {
    ticks: u32,
    /// When each frame was shown, once things had settled.
    frames: Vec<Instant>,
}

impl Observer for Counter {
    fn stepped(&mut self, ticks: u32, _: &Output, _: &Frame) {
        self.ticks = ticks;
    }

    fn failed(&mut self, _: Option<&Cart>, fault: &Fault) {
        panic!("{fault}");
    }

    fn ended(&mut self, _: &Session) {}

    fn warned(&mut self, _: &str) {}

    fn shown(&mut self) {
        self.frames.extend((self.ticks > 120).then(Instant::now));
    }
}

pub fn count_frames(cart: PathBuf) {
    let (home, mut counter) = (scratch(), Counter::default());
    let plan = Plan { tick_limit: Some(720), ..Plan::default() };
    let options = shell::Options { plan, ..console::options(home.path(), Start::Cart(Shelved::Path(cart))) };
    shell::run(options, &mut counter, &AtomicBool::new(false)).expect("the window opens");
    let time = counter.frames[counter.frames.len() - 1] - counter.frames[0];
    print!("{:.1} frames a second", (counter.frames.len() - 1) as f64 / time.as_secs_f64());
}

fn frame_rate(cart: &Path) -> String {
    let output = Command::new(std::env::current_exe().expect("it has a path"))
        .env(WINDOW_CART, cart)
        .stderr(Stdio::null())
        .output();
    String::from_utf8_lossy(&output.expect("it runs").stdout).into()
}

fn keys(words: &str) {
    assert!(
        Command::new("xdotool")
            .args(words.split(' '))
            .stdout(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    );
}

fn with_console<T>(arguments: &[&str], measure: impl FnOnce(&Child) -> T) -> T {
    let home = scratch();
    let mut console = command(CARTWHEEL, home.path()).args(arguments).spawn().expect("the console starts");
    // There is no window manager to give it the focus.
    keys("sleep 2 search --name Cartwheel windowfocus sleep 0.5");
    let result = measure(&console);
    console.kill().and_then(|()| console.wait()).expect("the console ends");
    result
}

fn idling(console: &Child) -> String {
    let used = || {
        let threads =
            std::fs::read_dir(format!("/proc/{}/task", console.id())).expect("the console is running").flatten();
        threads
            .filter_map(|thread| {
                std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
            })
            .sum::<f64>()
    };
    keys("key Escape sleep 1");
    let before = used();
    std::thread::sleep(Duration::from_secs(5));
    format!("{:.1}% of a core", (used() - before) / 5e7)
}

/// Each of the five games in turn.
fn launches(console: &Child) -> String {
    let mut memory = Vec::new();
    for launch in 1..=500 {
        let step = if launch % 5 == 0 { "Left Left Left Left" } else { "Right" };
        // The search fails unless a game's title is on the window.
        keys("key z sleep 0.25 search --name .-.Cartwheel");
        keys(&format!("key --delay 80 Escape Down Down z sleep 0.1 key --delay 80 {step}"));
        if launch % 100 == 0 {
            memory.push(format!("{:.0}", resident_mebibytes(console.id())));
        }
    }
    format!("{} MiB after each hundred", memory.join(", "))
}

pub fn report(filter: &Filter) {
    filter.row("Starting a one-sprite cart in a window, to its first frame and exit", startup);
    filter.row("Scale: `pack`, and at ten times the size", || scaling("pack", "-o out.cart"));
    filter.row("Scale: the first frame, and at ten times the size", || scaling("run", "--render --ticks 1"));
    for (id, scene) in GAMES {
        filter.row(&format!("A 1280x720 window: {id}, its densest scene"), || frame_rate(copy(id, Some(scene)).path()));
    }
    filter.row("A paused console", || with_console(&["sky-lancer"], idling));
    // It takes six minutes, so it runs only when it is asked for.
    if !filter.0.is_empty() {
        filter.row("500 launches and returns in one window", || with_console(&[], launches));
    }
}

//! The workloads that Cartwheel and its peers both run.

use std::process::Command;
use std::time::Instant;

use machine::{Input, Machine};
use video::{Gpu, Renderer, Screen};

use crate::carts::{boot, workload};
use crate::{Filter, ROOT, ROUNDS, median, milliseconds};

const FRAMES: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Love,
    Pyxel,
    Macroquad,
}

use Peer::*;

/// Cartwheel's workload, the peers' name for it, the counts to run it at, and the peers. A map's count is its side.
const ROWS: [(&str, &str, [u32; 2], &[Peer]); 7] = [
    ("sprites", "sprites", [1000, 20_000], &[Love, Pyxel]),
    ("swarm", "sprites", [1000, 20_000], &[Love, Macroquad]),
    ("turned", "turned", [1000, 20_000], &[Love, Pyxel]),
    ("text", "text", [50, 1000], &[Love, Pyxel]),
    ("shapes", "shapes", [300, 6000], &[Love, Pyxel]),
    ("map", "map", [64, 4096], &[Love, Pyxel]),
    ("steering", "steering", [500, 5000], &[Love]),
];

impl Peer {
    fn name(self) -> &'static str {
        ["LÖVE", "Pyxel", "macroquad"][self as usize]
    }

    /// `tools/bench` installs each.
    pub fn command(self, workload: &str, count: u32, frames: usize) -> Vec<String> {
        let program: &[&str] = match self {
            Love => &["love", "/tools/benchmark/love"],
            Pyxel => &["/target/peers/bin/python", "/tools/benchmark/pyxel_peer.py"],
            Macroquad => &["/target/peers/release/examples/peer"],
        };
        let program =
            program.iter().map(|word| if word.starts_with('/') { format!("{ROOT}{word}") } else { word.to_string() });
        program.chain([workload.into(), count.to_string(), frames.to_string()]).collect()
    }

    /// In milliseconds, as [`cartwheel`] gives them.
    fn run(self, workload: &str, count: u32) -> [f64; 2] {
        let words = self.command(workload, count, FRAMES);
        let output = Command::new(&words[0])
            .args(&words[1..])
            .env("SDL_AUDIODRIVER", "dummy")
            .output()
            .expect("the peer is installed");
        let printed = String::from_utf8_lossy(&output.stdout);
        let times: Vec<f64> =
            printed.split_whitespace().filter_map(|word| Some(word.parse::<f64>().ok()? * 1e3)).collect();
        times.try_into().unwrap_or_else(|_| panic!("{} gave {output:?}", self.name()))
    }
}

/// The median tick, and the median tick with its drawing finished.
fn cartwheel(gpu: &Gpu, mut machine: Machine) -> [f64; 2] {
    let (mut renderer, mut screen) = (Renderer::new(gpu), Screen::new(gpu, [1, 1]));
    let frames = (0..FRAMES).map(|_| {
        let start = Instant::now();
        machine.tick(Input::idle()).expect("the workload runs");
        let cpu = start.elapsed();
        renderer.draw(machine.frame(), &mut screen).and_then(|_| gpu.wait()).expect("the frame draws");
        (cpu, start.elapsed())
    });
    let (cpu, whole) = frames.unzip();
    [median(cpu), median(whole)].map(milliseconds)
}

pub fn report(gpu: &Gpu, filter: &Filter) {
    println!(
        "| Workload | Peer | CPU, µs | Peer's | Ratio | Whole frame, ms | Peer's |\n|---|---|--:|--:|--:|--:|--:|"
    );
    for (name, theirs, counts, peers) in ROWS {
        for (count, peer) in counts.into_iter().flat_map(|count| peers.iter().map(move |peer| (count, peer))) {
            filter.row(&format!("{name}, {count} | {}", peer.name()), || {
                let folder = workload(name, count);
                let rounds: Vec<_> =
                    (0..ROUNDS).map(|_| [cartwheel(gpu, boot(&folder)), peer.run(theirs, count)]).collect();
                // Other work on the machine only ever adds time, so each side keeps its best round.
                let [[cpu, frame], [peer_cpu, peer_frame]] = [0, 1].map(|side| {
                    [0, 1].map(|part| rounds.iter().map(|round| round[side][part]).fold(f64::MAX, f64::min))
                });
                format!(
                    "{:.1} | {:.1} | {:.3} | {frame:.2} | {peer_frame:.2}",
                    cpu * 1e3,
                    peer_cpu * 1e3,
                    cpu / peer_cpu
                )
            });
        }
    }
}

//! The benchmark that `tools/bench` runs. `docs/performance.md` gives its method and its figures.

mod carts;
mod console;
mod engine;
mod games;
mod programs;
mod versus;

use std::time::{Duration, Instant};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const ROUNDS: usize = 5;

fn median<T: PartialOrd + Copy>(mut values: Vec<T>) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).expect("times are numbers"));
    values[values.len() / 2]
}

/// In milliseconds.
fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    milliseconds(start.elapsed())
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Prints the rows whose names contain it.
struct Filter(String);

impl Filter {
    fn row(&self, name: &str, measure: impl FnOnce() -> String) {
        if name.to_lowercase().contains(&self.0) {
            println!("| {name} | {} |", measure());
        }
    }
}

fn main() {
    // A process can open only one window, so the benchmark runs itself for each.
    if let Some(cart) = std::env::var_os(programs::WINDOW_CART) {
        return programs::count_frames(cart.into());
    }
    let filter =
        Filter(std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default().to_lowercase());
    let gpu = video::Gpu::off_screen().expect("the benchmark needs a GPU or a software driver");
    println!("Drawing on {}\n", gpu.description());
    versus::report(&gpu, &filter);
    println!("\n| Work | Result |\n|---|---|");
    engine::report(&filter);
    games::report(&filter);
    console::report(&gpu, &filter);
    programs::report(&filter);
}

//! The benchmark that `tools/bench` runs. `docs/performance.md` gives its method and its figures.

mod engine;
mod versus;

use std::time::Duration;

const ROUNDS: usize = 3;

fn median<T: PartialOrd + Copy>(mut values: Vec<T>) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).expect("times are numbers"));
    values[values.len() / 2]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let gpu = video::Gpu::off_screen().expect("the benchmark needs a GPU or a software driver");
    println!("Drawing on {}\n", gpu.description());
    versus::report(&gpu, &filter);
    engine::report(&filter);
}

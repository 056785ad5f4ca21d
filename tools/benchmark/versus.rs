//! The workloads that both Cartwheel and LÖVE run.

use std::fs;
use std::io::Write;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use cart::Cart;
use machine::{Input, Launch, Machine};
use tempfile::TempDir;
use video::{Gpu, Renderer, Screen};

use crate::{ROUNDS, median, milliseconds};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FRAMES: usize = 60;

/// Cartwheel's workload, LÖVE's, and the counts to run them at. A map's count is its side.
const ROWS: [(&str, &str, &[u32]); 6] = [
    ("sprites", "sprites", &[1000, 20_000]),
    ("swarm", "sprites", &[1000, 20_000]),
    ("turned", "turned", &[1000, 20_000]),
    ("text", "text", &[50, 1000]),
    ("shapes", "shapes", &[300, 6000]),
    ("map", "map", &[64, 4096]),
];

/// The sprites example, with another workload as its main script.
pub fn workload(name: &str, count: u32) -> (TempDir, Machine) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let example = Cart::open(format!("{ROOT}/carts/examples/sprites").as_ref()).expect("the example opens");
    cart::packing::unpack(&example, folder.path(), &[]).expect("the example copies");
    let write = |file: &str, text: String| fs::write(folder.path().join(file), text).expect("a scratch file");
    write("settings.toml", format!("count = {count}"));
    if name != "sprites" {
        write(
            "main.luau",
            fs::read_to_string(format!("{ROOT}/tools/benchmark/workloads/{name}.luau")).expect("the workload"),
        );
    }
    write("map.tmx", map(if name == "map" { count } else { 64 }));
    let cart = Arc::new(Cart::open(folder.path()).expect("the workload opens"));
    let mut machine = Machine::new(cart, &Launch::default()).expect("the workload compiles");
    machine.start().expect("the workload starts");
    (folder, machine)
}

/// Four full layers, in which one tile in seven is a wall.
fn map(side: u32) -> String {
    let mut deflater = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let cells: Vec<u8> = (0..side * side).flat_map(|cell| (1 + u32::from(cell % 7 == 0)).to_le_bytes()).collect();
    let packed = deflater.write_all(&cells).and_then(|()| deflater.finish()).expect("writing to memory");
    let data = base64::engine::general_purpose::STANDARD.encode(packed);
    let size = format!("width='{side}' height='{side}'");
    let layers =
        format!("<layer name='a' {size}><data encoding='base64' compression='zlib'>{data}</data></layer>").repeat(4);
    let image = "<image source='ball.png' width='16' height='16'/>";
    format!(
        "<map version='1.8' orientation='orthogonal' {size} tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' name='a' tilewidth='16' tileheight='16' tilecount='2' columns='0'><tile id='0'>{image}</tile>\
         <tile id='1'><properties><property name='solid' type='bool' value='true'/></properties>{image}</tile></tileset>{layers}</map>"
    )
}

/// The median tick, and the median tick with its drawing finished.
fn cartwheel(gpu: &Gpu, machine: &mut Machine) -> [Duration; 2] {
    let (mut renderer, mut screen) = (Renderer::new(gpu), Screen::new(gpu, [1, 1]));
    let frames = (0..FRAMES).map(|_| {
        let start = Instant::now();
        machine.tick(Input::idle()).expect("the workload runs");
        let cpu = start.elapsed();
        renderer.draw(machine.frame(), &mut screen).and_then(|_| gpu.wait()).expect("the frame draws");
        (cpu, start.elapsed())
    });
    let (cpu, whole) = frames.unzip();
    [median(cpu), median(whole)]
}

fn love(name: &str, count: u32) -> [Duration; 2] {
    let arguments = [format!("{ROOT}/tools/benchmark/love"), name.into(), count.to_string(), FRAMES.to_string()];
    let output = Command::new("love").args(arguments).output().expect("LÖVE is installed");
    let printed = String::from_utf8_lossy(&output.stdout);
    let seconds: Vec<f64> = printed.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let seconds: [f64; 2] = seconds.try_into().unwrap_or_else(|_| panic!("LÖVE printed {printed}"));
    seconds.map(Duration::from_secs_f64)
}

pub fn report(gpu: &Gpu, filter: &str) {
    println!(
        "| Workload | Count | CPU, µs | LÖVE's | Ratio | Whole frame, ms | LÖVE's |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (name, theirs, counts) in ROWS.into_iter().filter(|(name, ..)| name.contains(filter)) {
        for &count in counts {
            let (_folder, mut machine) = workload(name, count);
            let rounds: Vec<_> = (0..ROUNDS).map(|_| [cartwheel(gpu, &mut machine), love(theirs, count)]).collect();
            let [[cpu, frame], [love_cpu, love_frame]] = [0, 1].map(|side| {
                [0, 1].map(|part| milliseconds(median(rounds.iter().map(|round| round[side][part]).collect())))
            });
            let (ours, love, ratio) = (cpu * 1e3, love_cpu * 1e3, cpu / love_cpu);
            println!("| {name} | {count} | {ours:.1} | {love:.1} | {ratio:.3} | {frame:.2} | {love_frame:.2} |");
        }
    }
}

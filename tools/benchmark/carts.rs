//! The carts that are measured, each in a scratch folder.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use cart::Cart;
use machine::{Buttons, Input, Launch, Machine};
use tempfile::TempDir;

use crate::ROOT;

/// Each with the script in `workloads` that stages its densest scene.
pub const GAMES: [(&str, &str); 5] = [
    ("sky-lancer", "last_boss"),
    ("garden-watch", "full_lawn"),
    ("rooftop-rivals", "market_fight"),
    ("dust-and-treads", "boss_battle"),
    ("kingsblade", "inferno"),
];

pub fn scratch() -> TempDir {
    tempfile::tempdir().expect("a scratch folder")
}

pub fn open(location: &Path) -> Arc<Cart> {
    Arc::new(Cart::open(location).expect("the cart opens"))
}

/// One of the project's carts. `script` is one of `workloads`, in place of its main script.
pub fn copy(name: &str, script: Option<&str>) -> TempDir {
    let folder = scratch();
    let read =
        |script| fs::read_to_string(format!("{ROOT}/tools/benchmark/workloads/{script}.luau")).expect("the workload");
    let main = script.map(|script| (Cart::MAIN.into(), read(script)));
    cart::packing::unpack(&open(format!("{ROOT}/carts/{name}").as_ref()), folder.path(), main.as_slice())
        .expect("the cart copies");
    folder
}

pub fn boot(folder: &TempDir) -> Machine {
    let mut machine = Machine::new(open(folder.path()), &Launch::default()).expect("the cart compiles");
    machine.start().expect("the cart starts");
    machine
}

/// The sprites example, with another workload as its main script.
pub fn workload(name: &str, count: u32) -> TempDir {
    let folder = copy("examples/sprites", Some(name).filter(|&name| name != "sprites"));
    let write = |file: &str, text: String| fs::write(folder.path().join(file), text).expect("a scratch file");
    write("settings.toml", format!("count = {count}"));
    write("map.tmx", if name == "map" { map(count, 4) } else { map(64, 1) });
    folder
}

/// Full layers, in which one tile in seven is a wall.
fn map(side: u32, layers: usize) -> String {
    let mut deflater = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let cells: Vec<u8> = (0..side * side).flat_map(|cell| (1 + u32::from(cell % 7 == 0)).to_le_bytes()).collect();
    let packed = deflater.write_all(&cells).and_then(|()| deflater.finish()).expect("writing to memory");
    let data = base64::engine::general_purpose::STANDARD.encode(packed);
    let size = format!("width='{side}' height='{side}'");
    let layers = format!("<layer name='a' {size}><data encoding='base64' compression='zlib'>{data}</data></layer>")
        .repeat(layers);
    let image = "<image source='ball.png' width='16' height='16'/>";
    format!(
        "<map version='1.8' orientation='orthogonal' {size} tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' name='a' tilewidth='16' tileheight='16' tilecount='2' columns='0'><tile id='0'>{image}</tile>\
         <tile id='1'><properties><property name='solid' type='bool' value='true'/></properties>{image}</tile></tileset>{layers}</map>"
    )
}

/// Player 1 on the d-pad and the face buttons, after `a` has passed the title.
pub fn random_input(tick: u32) -> Input {
    let (mut random, mut input) = (world::Random::new((tick / 10).into()), Input::idle());
    input.pads[0].buttons = Buttons(if tick < 60 { tick as u16 % 20 / 10 * 16 } else { random.below(256) as u16 });
    input
}

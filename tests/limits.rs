//! Each limit, at it and past it, with the system capping memory and time.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;

use base64::Engine;
use cart::{Picture, Rgba};

use crate::maps::{tmx, with_map};
use crate::support::*;

const MIB: u64 = 1 << 20;
/// Enough to start and refuse, and too little to have tried.
const LITTLE: u64 = 100;
const ONE_TICK: &str = "run cart --headless --ticks 1";
const EMPTY: [(&str, &[u8]); 2] = [("cart.toml", MANIFEST.as_bytes()), ("main.luau", b"return {}")];

fn updating(body: &str) -> Scratch {
    Scratch::new(&format!("return {{ update = function()\n{body}\nend }}"))
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut deflater = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    deflater.write_all(bytes).and_then(|()| deflater.finish()).unwrap()
}

/// Changes the size that a zip declares for its last file.
fn declaring(mut zip: Vec<u8>, size: u64) -> Vec<u8> {
    let record = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[record + 24..record + 28].copy_from_slice(&(size as u32).to_le_bytes());
    zip
}

#[test]
fn a_cart_is_at_most_256_mib_packed() {
    let (scratch, bytes) = (Scratch::new(""), zip(&EMPTY));
    let of_size = |size: u64| {
        File::create(scratch.path("a.cart")).unwrap().write_all_at(&bytes, size - bytes.len() as u64).unwrap();
        scratch.run_capped(LITTLE, "run a.cart --headless --ticks 1")
    };
    of_size(256 * MIB).ok();
    of_size(256 * MIB + 1).refused(&["256 MiB"]);
}

#[test]
fn a_cart_is_at_most_512_mib_unpacked_and_a_zip_cannot_hold_more_than_it_declares() {
    let scratch = Scratch::new("return {}");
    let room = 512 * MIB - EMPTY.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>();
    let with_extra = |extra: u64| {
        File::create(scratch.path("cart/big.bin")).unwrap().set_len(room + extra).unwrap();
        scratch.write("a.cart", declaring(zip(&[EMPTY[0], EMPTY[1], ("big.bin", b"")]), room + extra));
        ["cart", "a.cart"].map(|cart| scratch.run_capped(LITTLE, &format!("run {cart} --headless --ticks 1")))
    };
    with_extra(0).into_iter().for_each(|ran| drop(ran.ok()));
    with_extra(1).into_iter().for_each(|ran| drop(ran.refused(&["512 MiB unpacked"])));

    scratch.write("a.cart", declaring(zip(&[EMPTY[0], ("main.luau", &vec![b' '; 200 << 20])]), 9));
    scratch.run_capped(LITTLE, "run a.cart --headless --ticks 1").refused(&["main.luau"]);
}

#[test]
fn a_cart_has_at_most_20000_files() {
    let scratch = Scratch::new("");
    let of_files = |count: usize| {
        let names: Vec<_> = (EMPTY.len()..count).map(|number| number.to_string()).collect();
        scratch
            .write("a.cart", zip(&names.iter().map(|name| (name.as_str(), &b""[..])).chain(EMPTY).collect::<Vec<_>>()));
        scratch.run_capped(LITTLE, "run a.cart --headless --ticks 1")
    };
    of_files(20_000).ok();
    of_files(20_001).refused(&["20000 files"]);
}

#[test]
fn assets_are_at_most_1_gib_decoded_and_pcall_cannot_go_past_that() {
    let png = |height| Picture::filled(8192, height, Rgba::WHITE).to_png();
    let main = "for i = 1, 4 do print(assets.image(`{i}.png`).height) end
        return { update = function() for i = 1, 9 do pcall(assets.image, '5.png') end end }";
    let (full, scratch) = (png(8192), Scratch::new(main).with("4.png", png(8191)));
    [1, 2, 3, 5].into_iter().for_each(|number| scratch.write(&format!("cart/{number}.png"), &full));
    assert_eq!(scratch.run_capped(1700, ONE_TICK).refused(&["1 GiB decoded"]).out, "8192\n8192\n8192\n8191\n");
}

#[test]
fn a_picture_is_at_most_8192_pixels_a_side_whatever_its_header_declares() {
    let loading = |name: &str, bytes: Vec<u8>| {
        updating(&format!("assets.image('{name}')")).with(name, bytes).run_capped(LITTLE, ONE_TICK)
    };
    for (width, height) in [(8192, 1), (1, 8192)] {
        loading("a.png", Picture::filled(width, height, Rgba::WHITE).to_png()).ok();
        loading("a.png", Picture::filled(width + 1, height + 1, Rgba::WHITE).to_png()).refused(&["8192x8192"]);
    }
    // Each with what comes before its size, and how far before.
    for (name, mark, gap, size) in [
        ("pictures/plain.bmp", &b"BM"[..], 18, &[0, 0x7f, 0, 0, 0, 0x7f, 0, 0][..]),
        ("pictures/interlaced.gif", b"GIF", 6, &[0x7f; 4]),
        ("pictures/baseline.jpg", b"\xff\xc0", 5, &[0x7f; 4]),
        ("aseprite/layers.aseprite", b"\xe0\xa5", 4, &[0x7f; 4]),
    ] {
        let mut bytes = std::fs::read(format!("{ROOT}/tests/forms/{name}")).unwrap();
        let start = bytes.windows(mark.len()).position(|bytes| bytes == mark).unwrap() + gap;
        bytes[start..][..size.len()].copy_from_slice(size);
        loading(name, bytes).refused(&[name, "8192x8192"]);
    }
    updating("gfx.new_image(8193, 1)").run_capped(LITTLE, ONE_TICK).refused(&["8192"]);
}

#[test]
fn a_map_layer_is_at_most_4096_tiles_a_side_and_cannot_inflate_past_its_size() {
    let loading = |mebibytes: u64, side: u32, cells: usize| {
        let data = base64::engine::general_purpose::STANDARD.encode(deflated(&vec![0; 4 * cells]));
        let layer = format!(
            "<layer name='a' width='{side}' height='{side}'><data encoding='base64' compression='zlib'>{data}</data></layer>"
        );
        with_map(updating("print(assets.map('map.tmx').rows)"), tmx(side, side, &layer)).run_capped(mebibytes, ONE_TICK)
    };
    assert_eq!(loading(1000, 4096, 4096 * 4096).ok(), "4096\n");
    loading(LITTLE, 4097, 1).refused(&["4096x4096"]);
    loading(LITTLE, 1, 50 << 20).refused(&["map.tmx"]);
    let grid = |columns: usize| {
        updating("assets.map('a.csv')").with("a.csv", vec!["1"; columns].join(",")).run_capped(LITTLE, ONE_TICK)
    };
    grid(4096).ok();
    grid(4097).refused(&["4096x4096"]);
}

#[test]
fn a_sound_is_at_most_20_minutes() {
    let of_frames = |frames: u32| {
        let mut wav = std::io::Cursor::new(Vec::new());
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: 8000,
            bits_per_sample: 8,
            sample_format: hound::SampleFormat::Int,
        };
        let mut writer = hound::WavWriter::new(&mut wav, format).unwrap();
        (0..frames).for_each(|_| writer.write_sample(0i8).unwrap());
        drop(writer);
        updating("audio.music(assets.sound('a.wav'))").with("a.wav", wav.into_inner()).run_capped(LITTLE, ONE_TICK)
    };
    of_frames(20 * 60 * 8000).ok();
    of_frames(20 * 60 * 8000 + 1).refused(&["20 minutes"]);
}

#[test]
fn data_maps_and_saves_nest_at_most_128_deep() {
    let nesting = |depth: usize| {
        let [json, groups] = [("[", "]", depth), ("<group>", "</group>", depth - 1)]
            .map(|(open, close, count)| open.repeat(count) + &close.repeat(count));
        let saving = format!("local t = {{}} for _ = 2, {depth} do t = {{ t }} end save.write('s', t) save.read('s')");
        let map = format!(
            "<map orientation='orthogonal' version='1.8' width='1' height='1' tilewidth='4' tileheight='4'>{groups}</map>"
        );
        [
            updating("assets.data('a.json')").with("a.json", json),
            updating("assets.map('a.tmx')").with("a.tmx", map),
            updating(&saving),
        ]
        .map(|scratch| scratch.run_capped(LITTLE, ONE_TICK))
    };
    nesting(128).into_iter().for_each(|ran| drop(ran.ok()));
    [129, 100_000].into_iter().flat_map(nesting).for_each(|ran| drop(ran.refused(&["128"])));
    for toml in [format!("a = {}", "[".repeat(100_000)), format!("[{}b]", "a.".repeat(100_000))] {
        updating("assets.data('a.toml')").with("a.toml", toml).run_capped(LITTLE, ONE_TICK).refused(&["a.toml"]);
    }
}

#[test]
fn a_tick_may_reach_each_of_its_limits_and_no_further() {
    for (body, most, limit) in [
        ("for _ = 1, COUNT do gfx.pixel(0, 0, 0) end", 2_000_000, "2 million quads"),
        ("for _ = 1, COUNT do gfx.begin_layer() gfx.end_layer() end", 16, "16 layers"),
        ("for i = 1, COUNT do save.write(`s{i}`, {}) end", 64, "64 save slots"),
        ("save.write(string.rep('好', 21) .. string.rep('a', COUNT), {})", 1, "64 bytes"),
        // A table's and a string's headers are 14 bytes.
        ("save.write('s', { string.rep('a', COUNT) })", 4 * MIB - 14, "4 MiB"),
        ("local all = {} for i = 1, COUNT do all[i] = buffer.create(2 ^ 20) end", 255, "256 MiB"),
    ] {
        let counting = |count: u64| updating(&body.replace("COUNT", &count.to_string())).run_capped(400, ONE_TICK);
        counting(most).ok();
        counting(most + 1).refused(&[limit]);
    }
}

#[test]
fn runaway_allocation_is_stopped() {
    for (body, limit) in [
        ("buffer.create(2 ^ 29)", "heap is limited to 256 MiB"),
        ("local s = 'a' while true do s ..= s end", "heap is limited to 256 MiB"),
        ("string.rep('a', 1e4):gsub('.', string.rep('%0', 1e5))", "limited to"),
        ("table.create(2 ^ 26, 1)", "heap is limited to 256 MiB"),
        (
            "local all while true do all = { all, coroutine.create(print), table.create(999) } end",
            "heap is limited to 256 MiB",
        ),
        ("local all = {} for i = 1, 3 do all[i] = gfx.new_image(8192, 8192) end", "limited to 512 MiB"),
        ("while true do print(string.rep('x', 100000)) end", "16 MiB of output"),
        ("gfx.begin_layer()", "no gfx.end_layer"),
    ] {
        updating(body).run_capped(LITTLE, ONE_TICK).refused(&[limit]);
    }
}

#[test]
fn endless_recursion_is_an_error_by_every_route() {
    for call in [
        "1 + dive()",
        "error(select(2, pcall(dive)), 0)",
        "coroutine.wrap(dive)()",
        "string.gsub('a', 'a', dive)",
        "table.sort({ 1, 2 }, dive)",
        "tostring(setmetatable({}, { __tostring = dive }))",
        "print(setmetatable({}, { __tostring = dive }))",
        "setmetatable({}, { __index = dive }).a",
    ] {
        updating(&format!("local function dive() return {call} end dive()"))
            .run_capped(LITTLE, ONE_TICK)
            .refused(&["stack overflow"]);
    }
    updating("string.find(string.rep('a', 1e5), string.rep('a?', 1e5))")
        .run_capped(LITTLE, ONE_TICK)
        .refused(&["too complex"]);
    for piece in ["(", "{", "-", "a + ", "a.", "function() return ", "`{"] {
        let scratch = Scratch::new(&format!("return {}a", format!("{piece} ").repeat(100_000)));
        [ONE_TICK, "check cart"]
            .into_iter()
            .for_each(|command| drop(scratch.run_capped(500, command).refused(&["main.luau"])));
    }
}

#[test]
fn scripts_are_at_most_8_mib_together() {
    let of_size = |size: u64| {
        let scratch = Scratch::new("return {}").with("a.luau", " ".repeat(size as usize - 9));
        [ONE_TICK, "check cart"].map(|command| scratch.run_capped(300, command))
    };
    of_size(8 * MIB).into_iter().for_each(|ran| drop(ran.ok()));
    of_size(8 * MIB + 1).into_iter().for_each(|ran| drop(ran.refused(&["8 MiB"])));
}

#[test]
fn the_watchdog_stops_a_tick_that_pcall_a_coroutine_a_sort_or_a_pattern_would_keep_going() {
    let loops = [
        "while true do pcall(function() while true do end end) end",
        "xpcall(error, function() while true do end end)",
        "pcall(coroutine.wrap(function() while true do end end))",
        "table.sort({ 1, 2, 3 }, function() while true do end end)",
        "string.find(string.rep('a', 200), string.rep('a*', 40) .. 'b')",
        "string.find(string.rep('a', 1e6), string.rep('a', 1e3) .. 'b', 1, true)",
        "table.move({}, 1, 2 ^ 31 - 2, 2)",
    ];
    std::thread::scope(|scope| {
        scope.spawn(|| {
            Scratch::new("while true do end").run_capped(LITTLE, ONE_TICK).refused(&["starting is limited to 10 s"])
        });
        for body in loops {
            let endless = updating(&format!("while true do {body} end"));
            scope.spawn(move || {
                endless.run_capped(LITTLE, ONE_TICK).refused(&["time limit", "a tick is limited to 2 s"])
            });
        }
    });
}

#[test]
fn a_search_or_a_sort_that_could_not_be_stopped_is_not_started() {
    for call in
        ["long:find(shorter .. 'b', 1, true)", "long:split(shorter .. 'b')", "table.sort(table.create(1e5, long))"]
    {
        let body = format!("local long, shorter = string.rep('a', 1e7), string.rep('a', 1e6) {call}");
        updating(&body).run_capped(LITTLE, ONE_TICK).refused(&["main.luau:2", "too long to compare"]);
    }
}

//! `pack`, `unpack`, `info` and `list`, zips from elsewhere, and exit statuses.

use crate::support::*;

const MAIN: &str = "print(table.concat(assets.list(''), ' '), assets.data('DATA\\\\caf\\u{e9}.json').n) return {}";

#[test]
fn packing_gives_the_same_bytes_whenever_and_wherever_and_unpacks_to_the_same_cart() {
    let scratch = Scratch::new(MAIN).with("data/café.json", "{\"n\": 4}").with(".git/x", "").with("tests/t.luau", "");
    scratch.run("pack cart -o cart/first.zip").ok();
    let first = scratch.read("cart/first.zip");
    std::fs::File::open(scratch.path("cart/main.luau")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    scratch.run("pack cart -o cart/first.zip").ok();
    assert_eq!(scratch.read("cart/first.zip"), first);
    scratch.run("unpack cart/first.zip copy").ok();
    scratch.run("pack copy").ok();
    assert_eq!(scratch.read("scratch.cart"), first);
    for cart in ["copy", "scratch.cart"] {
        assert_eq!(
            scratch.run(&format!("{cart} --headless --ticks 0")).ok(),
            "cart.toml data/café.json main.luau\t4\n"
        );
    }
}

#[test]
fn nothing_is_overwritten_and_no_half_file_is_left() {
    let scratch = Scratch::new("return {}");
    scratch.write("full/keep.txt", "mine");
    scratch.run("unpack cart full").refused(&["not an empty folder"]);
    scratch.run("pack cart -o cart/main.luau").refused(&["one of the cart's own files"]);
    std::os::unix::fs::symlink(scratch.path("full/keep.txt"), scratch.path("cart/link.txt")).unwrap();
    scratch.run("pack cart -o out.cart").refused(&["link.txt", "leaves the cart's folder"]);
    assert_eq!((scratch.read("cart/main.luau"), scratch.path("out.cart").exists()), (b"return {}".to_vec(), false));
}

#[test]
fn a_zip_made_by_hand_opens() {
    let scratch = Scratch::new("");
    let manifest = format!("\u{feff}{}", MANIFEST.replace('\n', "\r\n"));
    let entries = [
        ("My Game/Cart.toml", manifest.as_bytes()),
        ("My Game\\main.luau", MAIN.as_bytes()),
        ("My Game/data/cafe\u{301}.json", b"{\"n\": 5}"),
        ("My Game/.DS_Store", b""),
        ("__MACOSX/My Game/._main.luau", b""),
    ];
    scratch.write("hand.zip", zip(&entries));
    assert_eq!(scratch.run("hand.zip --headless --ticks 0").ok(), "Cart.toml data/café.json main.luau\t5\n");
}

#[test]
fn a_bad_zip_is_refused_by_name() {
    let scratch = Scratch::new("");
    let with = |extra: &[(&str, &[u8])]| {
        zip(&[&[("cart.toml", MANIFEST.as_bytes()), ("main.luau", b"return {}")], extra].concat())
    };
    for (bytes, cause) in [
        (with(&[("../escape.txt", b"")]), "points outside the cart"),
        (with(&[("/etc/escape.txt", b"")]), "points outside the cart"),
        (with(&[("Main.luau", b"")]), "same path"),
        (with(&[])[..60].to_vec(), "not a whole cart or zip"),
        (zip(&[("readme.txt", b"")]), "no cart.toml"),
    ] {
        scratch.write("bad.cart", bytes);
        scratch.run("unpack bad.cart out").refused(&[cause]);
    }
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_manifests_mistake_has_its_line() {
    for (settings, cause) in [
        ("players = 5", "cart.toml:4: `players` must be 1 to 4"),
        ("\nresolution = [32, 270]", "cart.toml:5: `resolution`"),
        ("colour_key = '#ff00ff'", "did you mean `color_key`"),
        ("encoding = 'klingon'", "cart.toml:4: `encoding`"),
        ("cover = ", "cart.toml:4"),
    ] {
        Scratch::new("").manifest(settings).run("info cart").refused(&[cause]);
    }
    Scratch::new("").with("cart.toml", "format = 2\nnew_thing = 1").run("info cart").refused(&["newer Cartwheel"]);
    Scratch::new("")
        .with("cart.toml", "format = 1\nid = '../up'\ntitle = 'x'")
        .run("info cart")
        .refused(&["cart.toml:2: `id`"]);
}

#[test]
fn the_library_lists_and_finds_carts_by_id_and_a_broken_one_hides_no_other() {
    let scratch = Scratch::new("print('mine') return {}").manifest("players = 3\nauthors = 'Us'");
    scratch.write("home/carts/broken.cart", "nonsense");
    scratch.run("pack cart -o home/carts/z.cart").ok();
    let listed = scratch.run("list");
    assert!(listed.err.contains("broken.cart"));
    let listed = listed.ok();
    let ids: Vec<_> = listed.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!((ids[0], ids[ids.len() - 1]), ("sky-lancer", "scratch"));
    assert_eq!(scratch.run("scratch --headless --ticks 1").ok(), "mine\n");
    let info = scratch.run("info scratch").ok();
    assert!(
        ["title       Scratch", "players     3", "authors     Us", "resolution  480x270"]
            .iter()
            .all(|line| info.contains(line)),
        "{info}"
    );
    scratch.run("info sky-lancr").refused(&["did you mean `sky-lancer`"]);
}

#[test]
fn wrong_usage_exits_with_two() {
    for arguments in ["run", "--headless", "run cart --ticks many", "run cart --lang 12", "pack", "run cart --nonsense"]
    {
        assert_eq!(Scratch::new("").run(arguments).status, Some(2), "{arguments}");
    }
}

#[test]
fn a_zip_from_chinese_windows_finds_its_files_by_the_manifests_encoding() {
    let scratch = Scratch::new("");
    let pack = |settings: &str| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let main = "print(assets.data('地图.json')[1]) return {}";
        for (name, text) in
            [("cart.toml", &format!("{MANIFEST}{settings}")[..]), ("main.luau", main), ("NAME.json", "[7]")]
        {
            zip.start_file(format!("game\\{name}"), zip::write::SimpleFileOptions::default()).unwrap();
            std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
        }
        let mut bytes = zip.finish().unwrap().into_inner();
        while let Some(place) = bytes.windows(4).position(|name| name == b"NAME") {
            bytes[place..place + 4].copy_from_slice(&encoding_rs::GBK.encode("地图").0);
        }
        scratch.write("game.zip", bytes);
        scratch.run("game.zip --headless --ticks 0")
    };
    pack("").refused(&["地图.json", "`encoding`"]);
    assert_eq!(pack("encoding = 'gbk'").ok(), "7\n");
}

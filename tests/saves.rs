use std::fs;

use crate::support::*;

/// Counts its runs.
const COUNTER: &str = "local runs = (save.read('count') or { runs = 0 }).runs + 1 save.write('count', { runs = runs }) print(runs) return {}";

fn count(scratch: &Scratch, cart: &str) -> String {
    scratch.run(&format!("run {cart} --headless --ticks 1 --saves saves")).ok().trim().into()
}

/// Writes a table of every kind of value, or checks the one that is there.
const EVERYTHING: &str = r#"
local old = save.read("../Slot 1")
if not old then
    save.write("../Slot 1", { 1, 2.5, [9] = "\0\255", [-1] = false, [true] = { {} }, name = "好", big = math.huge, bytes = buffer.fromstring("ab") })
    save.write("gone", {})
else
    print(old[1], old[2], #old[9], old[-1], #old[true][1], old.name, old.big, buffer.tostring(old.bytes), #save.list())
    save.erase("gone")
end
return {}"#;

#[test]
fn every_kind_of_value_outlasts_the_process_and_a_slots_name_stays_in_its_folder() {
    let scratch = Scratch::new(EVERYTHING);
    assert_eq!(
        [(); 3].map(|()| count(&scratch, "cart")),
        ["", "1\t2.5\t2\tfalse\t0\t好\tinf\tab\t2", "1\t2.5\t2\tfalse\t0\t好\tinf\tab\t1"]
    );
    assert_eq!(scratch.names("saves/scratch@1"), ["owner.toml", "slot-%2e%2e%2f%53lot%201.sav", "slot-gone.previous"]);
}

#[test]
fn a_save_of_format_one_opens() {
    let scratch = Scratch::new(EVERYTHING);
    count(&scratch, "cart");
    scratch.write("saves/scratch@1/slot-%2e%2e%2f%53lot%201.sav", include_bytes!("fixtures/format-1.sav"));
    assert_eq!(count(&scratch, "cart"), "1\t2.5\t2\tfalse\t0\t好\tinf\tab\t2");
}

#[test]
fn a_headless_run_has_no_saves_unless_it_is_given_a_folder() {
    let scratch = Scratch::new(COUNTER);
    assert_eq!([(); 2].map(|()| scratch.ticks(1).ok()), ["1\n", "1\n"]);
    assert!(!scratch.path("home").exists());
}

#[test]
fn another_cart_with_the_id_gets_a_copy_and_a_moved_cart_keeps_its_own() {
    let scratch = Scratch::new(COUNTER);
    scratch.run("pack cart -o first.cart").ok();
    assert_eq!([(); 2].map(|()| count(&scratch, "first.cart")), ["1", "2"]);
    scratch.write("cart/extra.txt", "a mod");
    assert_eq!([(); 3].map(|()| count(&scratch, "cart")), ["3", "4", "5"]);
    fs::rename(scratch.path("first.cart"), scratch.path("moved.cart")).unwrap();
    assert_eq!([count(&scratch, "moved.cart"), count(&scratch, "cart")], ["3", "6"]);
    assert_eq!(scratch.names("saves"), ["scratch@1", "scratch@2"]);
}

#[test]
fn a_damaged_save_is_kept_and_the_one_before_it_is_used_and_a_newer_one_is_left_alone() {
    let (scratch, slot) = (Scratch::new(COUNTER), "saves/scratch@1/slot-count.sav");
    assert_eq!([(); 3].map(|()| count(&scratch, "cart")), ["1", "2", "3"]);
    let mut bytes = scratch.read(slot);
    *bytes.last_mut().unwrap() ^= 1;
    scratch.write(slot, &bytes);
    assert_eq!(count(&scratch, "cart"), "3");
    assert!(
        scratch.names("saves/scratch@1").iter().any(|name| scratch.read(&format!("saves/scratch@1/{name}")) == bytes)
    );
    bytes[6] = 2;
    scratch.write(slot, &bytes);
    scratch.run("cart --headless --ticks 1 --saves saves").refused(&["newer Cartwheel"]);
    assert_eq!(scratch.read(slot), bytes);
}

#[test]
fn a_save_that_cannot_be_written_is_reported() {
    let scratch = Scratch::new(COUNTER);
    scratch.write("saves", "a file is in the way");
    scratch.run("cart --headless --ticks 1 --saves saves").refused(&["the game was not saved"]);
}

#[test]
fn killing_the_console_while_it_saves_leaves_a_whole_slot() {
    let main = "local old = save.read('s') assert(not old or #old.text == 99999 and old.text:byte(-1) == old.n) print(old ~= nil) \
                return { update = function() local n = console.tick() % 256 save.write('s', { n = n, text = string.rep(string.char(n), 99999) }) end }";
    let scratch = Scratch::new(main);
    count(&scratch, "cart");
    for round in 0..25 {
        let mut console = scratch
            .command(CARTWHEEL)
            .args("cart --headless --saves saves".split(' '))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20 + 3 * round));
        console.kill().and_then(|()| console.wait()).unwrap();
        let ran = scratch.run("cart --headless --ticks 0 --saves saves");
        assert_eq!((ran.out.as_str(), ran.err.as_str()), ("true\n", ""));
    }
}

#[test]
fn what_cannot_be_saved_is_named_and_the_old_save_stays() {
    for (value, cause) in [
        ("{ hero = { think = print } }", "`table.hero.think` is a function"),
        ("{ gfx.new_image(1, 1) }", "`table[1]` is an Image"),
        ("(function() local t = { a = {} } t.a.b = t return t end)()", "`table.a.b` contains itself"),
        ("(function() local t = {} for _ = 1, 128 do t = { t } end return t end)()", "limited to 128"),
        ("(function() local t = {} for _ = 1, 60 do t = { t, t } end return t end)()", "limited to 4 MiB"),
        ("(function() for i = 1, 64 do save.write(`s{i}`, {}) end end)()", "64 save slots"),
    ] {
        let out = printed(&format!(
            "save.write('s', {{ 7 }}) print(select(2, pcall(function() save.write('s', {value}) end))) print(save.read('s')[1])"
        ));
        assert!(out.contains(cause) && out.ends_with("\n7\n"), "{out}");
    }
}

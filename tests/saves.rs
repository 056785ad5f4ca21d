use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use crate::support::desktop::Process;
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

/// Checks its save as it starts, and writes another on every tick.
const RESTLESS: &str = "local old = save.read('s') assert(not old or old.text == string.rep(string.char(old.n), 99999)) print(old ~= nil)
    return { update = function() local n = math.random(0, 255) save.write('s', { n = n, text = string.rep(string.char(n), 99999) }) end }";

fn start_saving(scratch: &Scratch, seed: u32) -> Process {
    Process::start(scratch.command(CARTWHEEL).args(format!("cart --headless --saves saves --seed {seed}").split(' ')))
}

/// A damaged slot would have been reported, and set aside.
#[track_caller]
fn assert_the_slot_is_whole(scratch: &Scratch) {
    let ran = scratch.run("cart --headless --ticks 0 --saves saves");
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("true\n", ""));
    assert!(scratch.names("saves/scratch@1").iter().all(|name| !name.contains("damaged")));
}

#[test]
fn a_thousand_kills_while_saving_each_leave_a_whole_slot() {
    let scratch = Scratch::new(RESTLESS);
    count(&scratch, "cart");
    let mut slots = BTreeSet::new();
    for round in 0..1000 {
        let mut console = start_saving(&scratch, round);
        assert_eq!(console.line(), "true");
        std::thread::sleep(Duration::from_micros(u64::from(round) * 20));
        let mut console = console.0.take().unwrap();
        console.kill().unwrap();
        assert_eq!(Ran::from(console.wait_with_output().unwrap()).err, "");
        slots.insert(scratch.read("saves/scratch@1/slot-s.sav").pop());
    }
    assert_the_slot_is_whole(&scratch);
    assert!(slots.len() > 1, "no kill came after a write");
}

#[test]
fn two_consoles_saving_at_once_leave_a_whole_slot_in_one_folder() {
    for round in 0..10 {
        let scratch = Scratch::new(RESTLESS);
        let run = |seed: u32| scratch.run(&format!("cart --headless --ticks 200 --saves saves --seed {seed}"));
        std::thread::scope(|scope| {
            for console in [0, 1].map(|seat| scope.spawn(move || run(2 * round + seat))) {
                assert_eq!(console.join().unwrap().err, "");
            }
        });
        assert_the_slot_is_whole(&scratch);
        assert_eq!(scratch.names("saves"), ["scratch@1"]);
    }
}

#[test]
fn a_full_or_read_only_disk_is_reported_and_keeps_the_old_save() {
    let scratch = Scratch::new(COUNTER);
    if !scratch.command("unshare").args(["-rm", "true"]).status().is_ok_and(|status| status.success()) {
        return eprintln!("skipped: this system does not let a test mount a disk of its own");
    }
    for (trouble, remedy, cause) in [
        ("head -c 1M /dev/zero >saves/filler", "rm saves/filler", "No space left"),
        ("mount -o remount,ro saves", "mount -o remount,rw saves", "Read-only"),
    ] {
        let run = "\"$0\" cart --headless --ticks 1 --saves saves; echo status $?";
        let script =
            format!("mkdir -p saves; mount -t tmpfs -o size=64k none saves; {run}; {trouble}; {run}; {remedy}; {run}");
        let ran = Ran::from(scratch.command("unshare").args(["-rm", "sh", "-c", &script, CARTWHEEL]).output().unwrap());
        assert_eq!(ran.out, "1\nstatus 0\n2\nstatus 1\n2\nstatus 0\n", "{}", ran.err);
        let told = ran.err.lines().find(|line| line.contains("the game was not saved, and the old save is kept"));
        assert!(told.is_some_and(|line| line.contains(cause)), "{}", ran.err);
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

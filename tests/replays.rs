use crate::determinism::AWKWARD_CART;
use crate::support::*;

/// Shows everything that a recording must bring back.
const WITNESS: &str = r#"
local runs = (save.read("runs") or { 0 })[1] + 1
save.write("runs", { runs })
local x = math.random(100)
print(runs, x, console.language())
return {
    update = function()
        x += input.direction(2) + input.stick("right") + input.pointer()
        if input.pressed("a") then audio.play(assets.sound("a.sfx")) print(console.tick(), x // 1) end
        if input.pressed("b") then error("on purpose") end
    end,
    draw = function() gfx.fill_rect(x % 400, 0, 9, 9, runs) end,
}"#;

fn witness() -> Scratch {
    let scratch =
        Scratch::new(WITNESS).manifest("players = 2\ninputs = ['sticks', 'pointer']").with("a.sfx", "preset coin");
    scratch.write(
        "input.txt",
        "3 p2 right\n9 p1 right_stick=-0.5,1 pointer=2,3\n20 p1 a\n21 p2\n30 p1\n50 p1 a\n100 p1 b",
    );
    scratch
}

#[test]
fn a_replay_repeats_the_picture_the_sound_and_the_checksum_and_writes_no_saves() {
    let scratch = witness();
    scratch.run("cart --headless --ticks 1 --saves home/saves").ok();
    let keep = |name: &str| format!("--headless --checksum --screenshot {name}.png --wav {name}.wav");
    let live = scratch
        .run(&format!(
            "cart --ticks 80 --seed 9 --lang zh --input input.txt --saves home/saves --record r.replay {}",
            keep("live")
        ))
        .ok();
    let saved = scratch.read("home/saves/scratch@1/slot-runs.sav");
    assert!(live.starts_with("2\t") && live.contains("zh\n20\t"), "{live}");
    assert_eq!(scratch.run(&format!("replay r.replay {}", keep("again"))).ok(), live);
    assert_eq!(
        [scratch.read("again.png"), scratch.read("again.wav")],
        [scratch.read("live.png"), scratch.read("live.wav")]
    );
    assert_eq!(scratch.read("home/saves/scratch@1/slot-runs.sav"), saved);
}

#[test]
fn a_replay_and_a_cart_of_format_one_play() {
    let scratch = Scratch::new("");
    scratch.write("old.replay", include_bytes!("fixtures/format-1.replay"));
    scratch.write("home/carts/old.cart", include_bytes!("fixtures/format-1.cart"));
    assert_eq!(scratch.run("replay old.replay --headless").ok(), "2\t62\tzh\n20\t98\n50\t158\n");
}

#[test]
fn a_replay_reproduces_an_error() {
    let scratch = witness();
    scratch
        .run("cart --headless --ticks 500 --input input.txt --record r.replay")
        .refused(&["main.luau:10: on purpose"]);
    let ran = scratch.run("replay r.replay --headless").refused(&["main.luau:10: on purpose"]);
    assert!(!ran.err.contains("departs"), "{}", ran.err);
}

#[test]
fn a_changed_cart_still_plays_and_the_departure_is_named() {
    let scratch = Scratch::new(AWKWARD_CART);
    scratch.run("cart --headless --ticks 30 --record r.replay").ok();
    std::fs::rename(scratch.path("cart"), scratch.path("elsewhere")).unwrap();
    scratch.run("replay r.replay --headless").refused(&["--cart"]);
    scratch.run("replay r.replay --headless --cart elsewhere").ok();

    let from_tick =
        |tick: u32| format!("return {{ draw = function() gfx.clear(if console.tick() >= {tick} then 1 else 0) end }}");
    let scratch = Scratch::new(&from_tick(999));
    scratch.run("cart --headless --ticks 200 --record r.replay").ok();
    scratch.write("cart/main.luau", from_tick(120));
    scratch.run("replay r.replay --headless").refused(&["another version", "departs from the recording at tick 12"]);
}

#[test]
fn a_damaged_or_newer_replay_is_refused() {
    let (scratch, whole) = (witness(), include_bytes!("fixtures/format-1.replay"));
    let newer = [&whole[..8], &[2], &whole[9..]].concat();
    for (bytes, cause) in
        [(&whole[..whole.len() - 9], "damaged"), (b"hello", "not a Cartwheel replay"), (&newer, "newer Cartwheel")]
    {
        scratch.write("r.replay", bytes);
        scratch.run("replay r.replay --headless").refused(&["r.replay", cause]);
    }
}

//! The whole console in a real window, with nothing but an emulated pad.

use crate::support::desktop::{Desktop, Process, WITH_PADS};
use crate::support::*;

const COUNTER: &str = "local count = 0 print('start')
    return { update = function()
        if input.pressed('a') then count += 1 end
        if input.pressed('x') then print(count) end
    end }";

/// Each step comes after the one before. `NAME+SECONDS` is held for that long, and a bare number waits.
fn script(steps: &str) -> String {
    let mut time = 3.0;
    let timed = |step: &str| {
        let (start, (name, hold)) = (time, step.split_once('+').unwrap_or((step, "0.1")));
        time += step.parse().unwrap_or(hold.parse::<f64>().unwrap() + 0.25);
        step.parse::<f64>().is_err().then(|| format!("{name}@{start:.2}+{hold}"))
    };
    steps.split_whitespace().filter_map(timed).collect::<Vec<_>>().join(",")
}

#[test]
fn a_pad_launches_rewinds_remaps_keeps_and_watches_a_replay_and_finds_its_settings_after_a_restart() {
    let scratch = Scratch::new("");
    crate::support::visit::shelve(&scratch, "counter", COUNTER);
    let desktop = Desktop::open(&scratch);
    let play =
        |steps: &str| Process::start(&mut desktop.command(&[WITH_PADS, &script(steps), "--", CARTWHEEL])).finish().ok();
    // The cart after the five bundled ones. Three presses are taken back.
    let launch = "r left a 1";
    let rewind = "a 3 a a a x left-trigger+2 x";
    let swap_a_and_x = "guide up up a down a a down down down down a x guide";
    let keep_and_watch = "guide down down down down x x guide guide down down x guide down down x x 12 b";
    let first = play(&format!("{launch} {rewind} {swap_a_and_x} x a {keep_and_watch} guide up x"));
    assert_eq!(first, "start\n4\n1\n2\nstart\n1\n2\n");
    assert_eq!(play("down x 1 x x a guide up x"), "start\n2\n");
}

//! Editing a cart while it runs, and the inspector.

use cart::Rgba;
use shell::Hotkey;

use crate::support::desktop::{Desktop, Process, wait_for};
use crate::support::visit::*;
use crate::support::*;

fn square(side: u32, color: u32) -> Vec<u8> {
    paint(side, side, |_, _| Rgba::rgb(color)).to_png()
}

fn counter(step: u32) -> String {
    format!(
        "local image, count = assets.image('a.png'), 0 print('start')
        return {{
            update = function()
                if input.pressed('a') then count += {step} save.write('s', {{ count }}) end
                if input.pressed('x') then print(count) end
                if input.pressed('y') then print((image:get(0, 0))) end
            end,
            draw = function() gfx.clear(count) gfx.sprite(image, 0, 0) end,
        }}"
    )
}

fn editable() -> Scratch {
    Scratch::new(&counter(1)).manifest("resolution = [64, 64]").with("a.png", square(8, 0xff0000))
}

#[track_caller]
fn wait_for_pixel(visit: &mut Visit, [x, y]: [i32; 2], color: u32) {
    visit.until("the edit", |visit| {
        visit.shell.view().cart.is_some_and(|frame| render(&frame).0.get(x, y) == Some(Rgba::rgb(color)))
    });
}

#[test]
fn an_edited_script_shows_the_same_moment_under_the_new_rules_and_writes_no_saves_on_the_way() {
    let scratch = editable();
    let mut visit = Visit::playing(&scratch);
    visit.press("a a a").shell.hotkey(Hotkey::Pause);
    scratch.write("cart/main.luau", counter(10));
    wait_for_pixel(&mut visit, [20, 20], 30);
    assert_eq!((visit.ticks(), visit.printed()), (90, "start\nstart\n".into()));
    visit.shell.hotkey(Hotkey::Restart);
    assert_eq!(visit.press("x").printed(), "start\n0\n");
    scratch.write("cart/main.luau", "print(save.read('s')[1]) return {}");
    assert_eq!(scratch.run("cart --headless --ticks 0 --saves home/saves").ok(), "3\n");
}

#[test]
fn a_broken_edit_shows_its_error_and_the_next_good_one_carries_on() {
    let scratch = editable();
    let mut visit = Visit::playing(&scratch);
    visit.press("a a").shell.hotkey(Hotkey::Pause);
    for (file, broken, cause) in [
        ("main.luau", "return {{".into(), "Expected"),
        ("main.luau", counter(1).replace("count += 1", "error('at the first press')"), "at the first press"),
        ("cart.toml", "format = ".into(), "cart.toml:1"),
    ] {
        scratch.write(&format!("cart/{file}"), broken);
        visit.until(cause, |visit| visit.printed().contains(cause));
    }
    scratch.write("cart/main.luau", counter(7));
    scratch.write("cart/cart.toml", MANIFEST);
    wait_for_pixel(&mut visit, [20, 20], 14);
    assert!(!scratch.path("home/replays").exists());
}

#[test]
fn a_picture_is_swapped_in_place_until_the_cart_could_tell() {
    let scratch = editable();
    let mut visit = Visit::playing(&scratch);
    visit.press("a");
    scratch.write("cart/a.png", square(8, 0x00ff00));
    wait_for_pixel(&mut visit, [2, 2], 0x00ff00);
    assert_eq!(visit.printed(), "start\n");

    // Reading a pixel makes the run depend on the old picture, so it is played again with the new one.
    assert_eq!(visit.press("y y").printed(), format!("{}\nstart\n{}\n", 0xff0000, 0x00ff00));
    scratch.write("cart/a.png", square(8, 0x0000ff));
    wait_for_pixel(&mut visit, [2, 2], 0x0000ff);
    assert_eq!(visit.printed(), "start\n");

    visit.shell.hotkey(Hotkey::Restart);
    scratch.write("cart/a.png", square(30, 0xffff00));
    wait_for_pixel(&mut visit, [20, 20], 0xffff00);
    assert_eq!(visit.printed(), "start\nstart\n");
}

#[test]
fn a_sound_of_the_same_length_is_swapped_in_place_and_a_replay_kept_afterwards_is_of_the_new_files() {
    let tone = |pitch: &str, hold: f32| format!("wave sine\npitch {pitch}\nhold {hold}");
    let scratch = editable().with("a.sfx", tone("a4", 1.0));
    scratch.write("cart/main.luau", format!("audio.music(assets.sound('a.sfx')) {}", counter(1)));
    let mut visit = Visit::playing(&scratch);
    visit.press("a").shell.effects.clear();
    scratch.write("cart/a.sfx", tone("a5", 1.0));
    visit.until("the new sound", |visit| !visit.shell.effects.is_empty());
    let (mut mixer, mut frames) = (audio::Mixer::default(), vec![[0.0; 2]; 4800]);
    let Some(shell::Effect::Sound(cue)) = visit.shell.effects.pop() else { panic!() };
    mixer.apply(cue, drop);
    mixer.render(&mut frames, 48_000, drop);
    assert!(
        (listening::frequency(&frames.iter().map(|frame| f64::from(frame[0])).collect::<Vec<_>>()) - 880.0).abs()
            < 20.0
    );
    scratch.write("cart/a.png", square(8, 0x00ff00));
    wait_for_pixel(&mut visit, [2, 2], 0x00ff00);
    assert_eq!(visit.printed(), "start\n");

    visit.press("menu down down down down a a");
    scratch.run(&format!("replay home/replays/{} --headless", scratch.names("home/replays")[0])).ok();
    visit.printed();
    scratch.write("cart/a.sfx", tone("a5", 2.0));
    visit.until("a restart", |visit| visit.printed() == "start\n");
}

#[test]
fn the_inspector_pauses_steps_and_slows_and_changes_nothing_in_the_run() {
    let scratch = Scratch::new(crate::determinism::AWKWARD_CART);
    let mut visit = Visit::playing(&scratch);
    visit.shell.hotkey(Hotkey::Inspector);
    let moved =
        [None, Some(Hotkey::Pause), Some(Hotkey::Step), Some(Hotkey::Pause), Some(Hotkey::SlowMotion)].map(|key| {
            let before = visit.ticks();
            key.into_iter().for_each(|key| visit.shell.hotkey(key));
            visit.tick(40);
            visit.ticks() - before
        });
    assert_eq!(moved, [40, 0, 1, 40, 10]);
    visit.shell.session().unwrap().recording().unwrap().save(&scratch.path("r.replay")).unwrap();
    scratch.run("replay r.replay --headless").ok();
}

#[test]
fn the_profile_finds_the_costly_function() {
    let main = "local function cheap() return 1 end
        local function costly() local sum = 0 for i = 1, 300000 do sum += math.sin(i) end return sum end
        return { update = function() cheap() costly() end }";
    let mut machine = Scratch::new(main).boot();
    machine.profile(true);
    (0..60).for_each(|_| machine.tick(machine::Input::idle()).unwrap());
    let (costliest, _) = machine.profile(false).into_iter().max_by_key(|(_, samples)| *samples).unwrap();
    assert_eq!(costliest.to_string(), "main.luau:2 in costly");
}

#[test]
fn a_window_shows_each_edit_to_a_running_cart() {
    let scratch = editable();
    let desktop = Desktop::open(&scratch);
    let console = Process::start(&mut desktop.command(&[CARTWHEEL, "cart"]));
    desktop.wait_for_title("Scratch - Cartwheel");
    let window = desktop.xdotool("getactivewindow");
    let shows = |what: &str, [x, y]: [i32; 2], color: u32| {
        wait_for(what, || desktop.photograph(&window).filter(|seen| seen.get(x, y) == Some(Rgba::rgb(color))));
    };
    desktop.xdotool("key --delay 200 z z");
    shows("two presses", [640, 360], 2);
    scratch.write("cart/a.png", square(8, 0x00ff00));
    shows("the new picture", [300, 20], 0x00ff00);
    scratch.write("cart/main.luau", "oops(");
    shows("the error", [4, 4], 0xff6b5e);
    scratch.write("cart/main.luau", counter(100));
    shows("the same presses under the new rules", [640, 360], 200);
    desktop.xdotool("key F2");
    shows("a fresh start", [640, 360], 0);
    desktop.xdotool("key alt+F4");
    assert_eq!(console.finish().ok(), "start\nstart\nstart\n");
}

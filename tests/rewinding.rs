//! Going back in time: rewind, quick states, watching replays, and what that does to saves.

use std::sync::Arc;

use audio::Mixer;
use cart::Cart;
use input::Action;
use machine::{Input, Launch};
use shell::{Effect, Hotkey};
use timeline::{Feed, Plan, Replay, Script, Session};

use crate::support::listening::{RATE, frequency};
use crate::support::visit::*;
use crate::support::*;

/// Counts presses of a, and saves the count on x.
const COUNTER: &str = "local count = (save.read('s') or { 0 })[1] print('from', count)
    return { update = function()
        if input.pressed('a') then count += 1 end
        if input.pressed('x') then save.write('s', { count }) end
        if input.pressed('y') then print(count) end
    end }";

fn rewind(visit: &mut Visit, frames: u32) {
    visit.hold(Action::Rewind, true);
    visit.tick(frames);
    visit.hold(Action::Rewind, false);
}

#[test]
fn ten_minutes_of_each_game_rewind_within_128_mib_and_play_again_the_same() {
    const TICKS: u32 = 10 * 60 * 60;
    let feed = Feed::Script(Arc::new(Script::parse("", &mashing(3, 1, TICKS)).unwrap()));
    for game in ["sky-lancer", "garden-watch", "rooftop-rivals", "dust-and-treads", "kingsblade"] {
        let cart = Arc::new(Cart::open(format!("{ROOT}/carts/{game}").as_ref()).unwrap());
        let plan = Plan { feed: feed.clone(), rewind: true, ..Plan::default() };
        let (mut session, log) = (Session::new(cart, Launch::default(), plan, None).unwrap(), &mut Log::default());
        let mut step = |session: &mut Session| {
            session.step(Input::idle(), log).unwrap();
            (session.checksum(), session.machine.checksum(0))
        };
        let first: Vec<_> = (0..=TICKS).map(|_| step(&mut session)).collect();
        for tick in (TICKS - 200..TICKS).rev().chain([20_000, 19_999, 30_001, 777, 1]) {
            session.seek(tick, None).unwrap();
            assert_eq!((session.checksum(), session.machine.checksum(0)), first[tick as usize], "{game} at {tick}");
            assert!(session.history_bytes() < 96 << 20, "{game}: {}", session.history_bytes());
        }
        assert!((2..3000).all(|tick| step(&mut session) == first[tick]), "{game}");
    }
}

#[test]
fn a_large_image_that_never_changes_does_not_crowd_out_the_keyframes() {
    let scratch = Scratch::new("local mural = gfx.new_image(3500, 3500) return { mural = mural }");
    let (cart, plan) = (Arc::new(Cart::open(&scratch.path("cart")).unwrap()), Plan { rewind: true, ..Plan::default() });
    let mut session = Session::new(cart, Launch::default(), plan, None).unwrap();
    for tick in 0..6000 {
        session.step(Input::idle(), &mut Log::default()).unwrap();
        // No keyframe is taken while another is being compressed.
        std::thread::sleep(std::time::Duration::from_millis(if tick % 60 == 0 { 10 } else { 0 }));
    }
    session.seek(4000, Some(std::time::Instant::now())).unwrap();
    assert!(session.machine.ticks() > 2000, "it went back to tick {}", session.machine.ticks());
}

#[test]
fn letting_go_plays_on_from_the_earlier_moment_and_the_replay_has_only_what_stood() {
    let scratch = Scratch::new(COUNTER);
    let mut visit = Visit::playing(&scratch);
    visit.press("a a a");
    rewind(&mut visit, 45);
    assert_eq!((visit.ticks(), visit.press("y").printed()), (45, "from\t0\n2\n".into()));
    visit.hold(Action::FastForward, true);
    visit.tick(10);
    visit.hold(Action::FastForward, false);
    assert!(visit.ticks() > 45 + 30 + 20);
    visit.press("menu down down down down a a");
    let kept = format!("replay home/replays/{} --headless", scratch.names("home/replays")[0]);
    assert_eq!(scratch.run(&kept).ok(), "from\t0\n2\n");
}

#[test]
fn after_a_rewind_the_music_is_where_it_was_then() {
    let music = std::fs::read(format!("{ROOT}/tests/forms/sounds/long.ogg")).unwrap();
    let scratch = Scratch::new("audio.music(assets.sound('a.ogg')) return {}").with("a.ogg", music);
    let (mut visit, mut mixer) = (Visit::playing(&scratch), Mixer::default());
    let mut heard = |visit: &mut Visit| {
        for effect in visit.shell.effects.drain(..) {
            if let Effect::Sound(cue) = effect {
                mixer.apply(cue, drop);
            }
        }
        // A sound card would give the decoder this time.
        std::thread::sleep(std::time::Duration::from_secs(2));
        let mut frames = vec![[0.0; 2]; RATE as usize / 4];
        mixer.render(&mut frames, RATE as u32, drop);
        frames[2000..].iter().map(|frame| f64::from(frame[0])).collect::<Vec<_>>()
    };
    visit.tick(6 * 60);
    rewind(&mut visit, 88);
    assert!(heard(&mut visit).iter().all(|&sample| sample == 0.0));
    visit.tick(1);
    // The tone rises by 20 Hz each second from 220, and this is 4.5 s in.
    assert!((frequency(&heard(&mut visit)) - 300.0).abs() < 1.0);
}

#[test]
fn a_save_that_is_overwritten_after_going_back_can_be_brought_back() {
    let scratch = Scratch::new(COUNTER);
    let mut visit = Visit::playing(&scratch);
    visit.press("a a a x");
    rewind(&mut visit, 80);
    assert_eq!(visit.press("x menu down a").printed(), "from\t0\nfrom\t2\n");
    assert_eq!(visit.press("menu down down down down a a").printed(), "from\t3\n");
    // What that replaced is kept too.
    let store = timeline::store::Store::find(
        &scratch.path("home/saves"),
        visit.shell.session().unwrap().machine.cart().clone(),
    );
    assert_eq!(store.displaced().len(), 2);
}

#[test]
fn a_quick_state_comes_back_after_any_other_play_and_in_a_later_run_and_a_load_can_be_undone() {
    let scratch = Scratch::new(COUNTER);
    let mut visit = Visit::playing(&scratch);
    visit.press("a a").shell.hotkey(Hotkey::SaveState);
    rewind(&mut visit, 50);
    visit.press("y a a a a x").shell.hotkey(Hotkey::LoadState);
    assert_eq!(visit.press("y").printed(), "from\t0\n1\n2\n");
    rewind(&mut visit, 70);
    assert_eq!(visit.press("y menu down down down a up a y").printed(), "1\n5\n");
    drop(visit);

    let mut visit = Visit::playing(&scratch);
    assert_eq!(visit.press("menu down down down a a y").printed(), "from\t5\nfrom\t0\n2\n");
    assert_eq!(Visit::playing(&scratch).printed(), "from\t5\n");
}

#[test]
fn a_replay_is_watched_with_pause_speed_and_seeking_and_writes_no_saves() {
    let scratch = Scratch::new(COUNTER);
    scratch.write("input.txt", "10 p1 a x");
    scratch.run("cart --headless --ticks 9000 --input input.txt --record r.replay").ok();
    let mut visit = Visit::launcher(&scratch);
    visit.shell.take_dropped(&scratch.path("r.replay"));
    let places = ["a", "right", "r", "left", "a", "down", "up up"].map(|steps| {
        visit.press(steps);
        visit.until("the seek", |visit| visit.shell.view().cart.is_some());
        visit.ticks()
    });
    assert_eq!(places[..5], [0, 300, 3900, 3600, 3631]);
    assert!((3645..3648).contains(&places[5]) && places[6] > places[5] + 80, "{places:?}");
    assert_eq!(visit.press("r r").ticks(), 9000);
    assert!(visit.press("b").shell.session().is_none() && !scratch.path("home/saves").exists());
}

#[test]
fn an_hour_on_the_buttons_is_under_200_kb() {
    const TICKS: u32 = 60 * 60 * 60;
    let scratch = Scratch::drawing("", "gfx.clear(math.random(1000))");
    let mut random = world::Random::new(5);
    // About seven changes a second, at uneven times.
    let uneven = |line: &str| {
        let (tick, rest) = line.split_once(' ').unwrap();
        format!("{} {rest}\n", tick.parse::<u64>().unwrap() + random.below(7))
    };
    scratch.write("input.txt", mashing(1, 1, TICKS).lines().map(uneven).collect::<String>());
    scratch.run(&format!("cart --headless --ticks {TICKS} --input input.txt --record r.replay")).ok();
    assert_eq!(Replay::load(&scratch.path("r.replay")).unwrap().ticks, TICKS);
    assert!(scratch.read("r.replay").len() < 200_000, "{}", scratch.read("r.replay").len());
}

#[test]
fn part_of_a_replay_becomes_a_gif_and_a_wav() {
    let scratch = Scratch::drawing("audio.music(assets.sound('a.sfx'))", "gfx.clear(console.tick())")
        .with("a.sfx", "preset coin");
    scratch.run("cart --headless --ticks 100 --record r.replay --wav whole.wav").ok();
    scratch.run("replay r.replay --gif a.gif --wav part.wav --from 40").ok();
    let colors: Vec<_> =
        read_gif(&scratch.read("a.gif")).iter().map(|(picture, _)| picture.get(9, 9).unwrap().to_rgb()).collect();
    assert_eq!(colors, (40..100).step_by(2).collect::<Vec<_>>());
    assert_eq!(scratch.read("part.wav")[44..], scratch.read("whole.wav")[44 + 40 * 800 * 4..]);
}

//! The real window, pads and sound card, under Xvfb.

use std::path::Path;
use std::sync::Arc;

use cart::Rgba;
use luau::Value;
use timeline::Replay;
use winit::platform::x11::EventLoopBuilderExtX11;

use crate::determinism::AWKWARD_CART;
use crate::support::desktop::{Desktop, Process, WITH_PADS, WITH_SPEAKER, wait_for};
use crate::support::listening::{between, read_wav, rms};
use crate::support::*;

const PLAYING: &str = "Sky Lancer - Cartwheel";

fn number_at(machine: &machine::Machine, path: &str) -> Option<f64> {
    if let Value::Number(number) = machine.value_at(path) { Some(number) } else { None }
}

/// Plays the recording again, and gives a ship's least and greatest x and the longest that it fired for.
fn flight_of(recording: &Path, seat: usize) -> [f64; 3] {
    let replay = Replay::load(recording).unwrap();
    let mut machine = boot(format!("{ROOT}/carts/sky-lancer").as_ref(), &replay.launch);
    (0..replay.ticks).fold([f64::MAX, 0.0, 0.0], |[least, most, fired], tick| {
        machine.tick(replay.input_at(tick)).unwrap();
        let [x, firing] =
            ["x", "firing"].map(|field| number_at(&machine, &format!("scenes.top.state.flight.ships.{seat}.{field}")));
        [least.min(x.unwrap_or(least)), most.max(x.unwrap_or(most)), fired.max(firing.unwrap_or(0.0))]
    })
}

/// The card's recording holds the title tune, sample for sample, and is loud while the ship flies.
fn assert_the_game_was_heard(scratch: &Scratch) {
    scratch.run("run sky-lancer --headless --ticks 90 --wav title.wav").ok();
    let ([heard, _], [title, _]) = (read_wav(&scratch.path("heard.wav")), read_wav(&scratch.path("title.wav")));
    let likeness =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>() / (rms(a) * rms(b) * a.len() as f64);
    // A busy machine can drop a buffer, so any of a few excerpts will do.
    let found = [1.0, 1.2, 1.4, 0.8].into_iter().any(|start| {
        let excerpt = between(&title, start, start + 0.004);
        heard
            .windows(excerpt.len())
            .any(|window| (window[0] - excerpt[0]).abs() < 0.01 && likeness(window, excerpt) > 0.999)
    });
    assert!(found, "the title tune is not in the recording");
    let loud_seconds = heard.chunks(48_000).filter(|second| rms(second) > 0.03).count();
    assert!(loud_seconds >= 4, "only {loud_seconds} s were loud");
}

#[test]
fn a_pad_picks_sky_lancer_flies_fires_is_heard_and_returns_to_the_launcher() {
    let scratch = Scratch::new("");
    let desktop = Desktop::open(&scratch);
    let browse_and_play = "right@3,left@3.5,a@4,start@9,a@11+3,stick-left@11+1,right@12.5+1.5";
    let quit_and_turn_off = "guide@15,down@15.5,down@16,a@16.5,guide@19,up@19.5,a@20";
    let script = format!("{browse_and_play},{quit_and_turn_off}");
    let console = Process::start(&mut desktop.command(&[
        WITH_SPEAKER,
        "heard.wav",
        WITH_PADS,
        &script,
        "--",
        CARTWHEEL,
        "--record",
        "run.replay",
    ]));
    ["Cartwheel", PLAYING, "Cartwheel"].into_iter().for_each(|title| desktop.wait_for_title(title));
    console.finish().ok();

    let [least, most, fired] = flight_of(&scratch.path("run.replay"), 1);
    assert!(least < 100.0 && most > 180.0 && fired > 30.0, "{least} {most} {fired}");
    assert_the_game_was_heard(&scratch);
    scratch.run("replay run.replay --headless").ok();
}

#[test]
fn the_keyboard_picks_sky_lancer_flies_fires_is_heard_and_returns_to_the_launcher() {
    let scratch = Scratch::new("");
    let desktop = Desktop::open(&scratch);
    let console =
        Process::start(&mut desktop.command(&[WITH_SPEAKER, "heard.wav", CARTWHEEL, "--record", "run.replay"]));
    desktop.wait_for_title("Cartwheel");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool("key --delay 200 Right Left Return");
    desktop.wait_for_title(PLAYING);
    desktop.xdotool("sleep 3 key Return");
    // The playfield's side panel, at twice its size.
    let panel = open_picture(format!("{ROOT}/carts/sky-lancer/art/panel_left.png").as_ref());
    wait_for("the playfield", || {
        desktop.photograph(&window).filter(|seen| (0..60).all(|y| seen.get(128, 2 * y) == panel.get(64, y)))
    });
    desktop.xdotool("keydown z keydown Left sleep 1 keyup Left keydown Right sleep 1.5 keyup Right keyup z");
    desktop.xdotool("key --delay 300 Escape Down Down z");
    desktop.wait_for_title("Cartwheel");
    desktop.xdotool("key --delay 300 Escape Up Return");
    console.finish().ok();

    let [least, most, fired] = flight_of(&scratch.path("run.replay"), 1);
    assert!(least < 100.0 && most > 180.0 && fired > 30.0, "{least} {most} {fired}");
    assert_the_game_was_heard(&scratch);
}

#[test]
fn two_pads_fly_two_ships_and_the_one_that_launched_is_player_one() {
    let scratch = Scratch::new("");
    let desktop = Desktop::open(&scratch);
    let (joiner, launcher) = ("start@9,right@10+1.5,a@10+1.5", "a@3,start@7,left@10+1.5,guide@13,up@13.5,a@14");
    Process::start(&mut desktop.command(&[WITH_PADS, joiner, launcher, "--", CARTWHEEL, "--record", "run.replay"]))
        .finish()
        .ok();
    let [first, second] = [1, 2].map(|seat| flight_of(&scratch.path("run.replay"), seat));
    assert!(first[0] < 100.0 && first[1] == 160.0 && first[2] == 0.0, "{first:?}");
    assert!(second[0] == 224.0 && second[1] > 280.0 && second[2] > 30.0, "{second:?}");
}

/// The recording holds a round that both walked into and landed blows in, and that player 1 won by a knock-out.
fn assert_a_round_was_fought(recording: &Path) {
    let replay = Replay::load(recording).unwrap();
    let mut machine = boot(format!("{ROOT}/carts/rooftop-rivals").as_ref(), &replay.launch);
    let (mut least_x, mut most_x) = (f64::MAX, f64::MIN);
    let health = (0..replay.ticks).find_map(|tick| {
        machine.tick(replay.input_at(tick)).unwrap();
        let of = |path: &str| number_at(&machine, &format!("scenes.top.state.match.{path}"));
        (most_x, least_x) = (most_x.max(of("fighters.1.x")?), least_x.min(of("fighters.2.x")?));
        (of("wins.1")? == 1.0).then_some([of("fighters.1.health")?, of("fighters.2.health")?])
    });
    assert!(matches!(health, Some([..1000.0, 0.0])), "{health:?}");
    assert!(most_x > -50.0 && least_x < 50.0, "{most_x} {least_x}");
}

#[test]
fn both_halves_of_the_keyboard_fight_a_round() {
    let scratch = Scratch::new("");
    let desktop = Desktop::open(&scratch);
    let console = Process::start(&mut desktop.command(&[CARTWHEEL, "rooftop-rivals", "--record", "run.replay"]));
    desktop.wait_for_title("Rooftop Rivals - Cartwheel");
    desktop.xdotool("sleep 1 key --delay 300 s j sleep 1.5 key --delay 400 comma comma j sleep 2.5 key j sleep 5");
    desktop.xdotool(&format!("keydown d keydown Left key --delay 400 {} keyup Left", "comma ".repeat(8).trim_end()));
    desktop.xdotool(&format!("key --delay 700 {} keyup d key alt+F4", "k ".repeat(32).trim_end()));
    console.finish().ok();
    assert_a_round_was_fought(&scratch.path("run.replay"));
}

#[test]
fn two_pads_fight_a_round() {
    let scratch = Scratch::new("");
    let desktop = Desktop::open(&scratch);
    let taps = |button: &str, from: u32, to: u32| -> String {
        (3 * from..3 * to).map(|third| format!(",{button}@{:.2}", f64::from(third) / 3.0)).collect()
    };
    let first = format!("down@4,a@4.5,a@7,a@9.5,right@15+24{},guide@40,up@40.5,a@41", taps("b", 17, 39));
    let second = format!("a@6,a@7,left@15+2{}", taps("a", 15, 17));
    let words = [WITH_PADS, &first, &second, "--", CARTWHEEL, "rooftop-rivals", "--record", "run.replay"];
    Process::start(&mut desktop.command(&words)).finish().ok();
    assert_a_round_was_fought(&scratch.path("run.replay"));
}

#[test]
fn a_window_gives_the_checksum_of_a_headless_run() {
    let scratch = Scratch::new(AWKWARD_CART);
    scratch.write("input.txt", "10 p1 a\n50 p1");
    let run = "run cart --seed 3 --ticks 120 --checksum --input input.txt";
    let words: Vec<_> = [CARTWHEEL].into_iter().chain(run.split(' ')).collect();
    let desktop = Desktop::open(&scratch);
    assert_eq!(
        Process::start(&mut desktop.command(&words)).finish().ok(),
        scratch.run(&format!("{run} --headless")).ok()
    );
}

#[test]
fn the_picture_and_the_pointer_survive_resizing_minimising_and_full_screen() {
    let body = "local x, y = input.pointer() gfx.clear(if input.held('click') then 0x00ff00 else 0x2040c0) gfx.fill_rect(x, y, 1, 1, 0xffffff)";
    let scratch = Scratch::drawing("", body).manifest("resolution = [100, 80]\ninputs = ['pointer']");
    let desktop = Desktop::open(&scratch);
    let console = Process::start(&mut desktop.command(&[CARTWHEEL, "cart", "--scaling", "integer"]));
    desktop.wait_for_title("Scratch - Cartwheel");
    let window = desktop.xdotool("getactivewindow");
    let shows = |what: &str, [width, height]: [i32; 2], scale: i32, background: u32| {
        let area = [(width - 100 * scale) / 2, (height - 80 * scale) / 2, 100 * scale, 80 * scale];
        let expected = paint(width as u32, height as u32, |x, y| match inside(x, y, area) {
            Some((x, y)) if (x / scale, y / scale) == (30, 20) => Rgba::WHITE,
            Some(_) => Rgba::rgb(background),
            None => Rgba::BLACK,
        });
        wait_for(what, || {
            desktop.xdotool(&format!(
                "mousemove --window {window} {} {}",
                area[0] + 30 * scale + 1,
                area[1] + 20 * scale + 1
            ));
            desktop.photograph(&window).filter(|seen| seen.fingerprint() == expected.fingerprint())
        });
    };
    shows("the first size", [1280, 720], 9, 0x2040c0);
    desktop.xdotool(&format!("windowsize {window} 1 1 sleep 0.3 windowsize {window} 450 270"));
    shows("a smaller window", [450, 270], 3, 0x2040c0);
    desktop.xdotool(&format!("windowminimize --sync {window} sleep 0.5 windowactivate --sync {window}"));
    shows("coming back", [450, 270], 3, 0x2040c0);
    desktop.xdotool("sleep 0.5 mousedown 1");
    shows("a click after minimising", [450, 270], 3, 0x00ff00);
    desktop.xdotool("mouseup 1 key F11");
    shows("full screen", Desktop::SIZE, 11, 0x2040c0);
    desktop.xdotool("key alt+Return");
    shows("leaving full screen", [450, 270], 3, 0x2040c0);
    desktop.xdotool("key alt+F4");
    let ran = console.finish();
    assert!(ran.err.contains("there will be no sound"), "{}", ran.err);
    ran.ok();
}

#[test]
fn a_failing_cart_shows_its_error_and_the_console_carries_on() {
    let scratch = Scratch::new("return { update = function()\n error('kaboom') end }");
    let desktop = Desktop::open(&scratch);
    let console = Process::start(&mut desktop.command(&[CARTWHEEL, "cart"]));
    desktop.wait_for_title("Cartwheel");
    let window = desktop.xdotool("getactivewindow");
    wait_for("the error screen", || {
        desktop.photograph(&window).filter(|seen| seen.get(4, 4) == Some(Rgba::rgb(0xff6b5e)))
    });
    desktop.xdotool("key --delay 300 x z");
    desktop.wait_for_title(PLAYING);
    desktop.xdotool("key alt+F4");
    console.finish().refused(&["main.luau:2: kaboom"]);
}

#[test]
fn with_no_gpu_or_no_display_the_message_says_what_to_do() {
    let scratch = Scratch::new("return {}");
    scratch.run("cart").refused(&["cannot open a window", "--headless"]);
    let desktop = Desktop::open(&scratch);
    let no_drivers = [("VK_ICD_FILENAMES", "/dev/null"), ("VK_DRIVER_FILES", "/dev/null"), ("WGPU_BACKEND", "vulkan")];
    Process::start(desktop.command(&[CARTWHEEL]).envs(no_drivers))
        .finish()
        .refused(&["no usable GPU", "mesa-vulkan-drivers"]);
    Process::start(desktop.command(&[CARTWHEEL, "cart", "--headless", "--ticks", "5"]).envs(no_drivers)).finish().ok();
}

/// No X request takes a surface away, so this runs itself again on the desktop and drops one from inside.
#[test]
fn a_lost_surface_is_replaced() {
    if std::env::var_os("LOSE_A_SURFACE").is_none() {
        let scratch = Scratch::new("");
        let (desktop, program) = (Desktop::open(&scratch), std::env::current_exe().unwrap());
        let mut command =
            desktop.command(&[program.to_str().unwrap(), "--exact", "window::a_lost_surface_is_replaced"]);
        let _child = Process::start(command.env("LOSE_A_SURFACE", "1"));
        desktop.wait_for_title("losing");
        let window = desktop.xdotool("getactivewindow");
        wait_for("a frame on the second surface", || {
            desktop.photograph(&window).filter(|seen| seen.get(50, 50) == Some(Rgba::rgb(0x123456)))
        });
        return;
    }
    let events = winit::event_loop::EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
    let attributes = winit::window::Window::default_attributes()
        .with_title("losing")
        .with_inner_size(winit::dpi::PhysicalSize::new(128, 128));
    #[allow(deprecated, reason = "no events are needed")]
    let mut display = video::Display::new(Arc::new(events.create_window(attributes).unwrap())).unwrap();
    let (mut renderer, mut screen, mut canvas) =
        (video::Renderer::new(&display.gpu), video::Screen::new(&display.gpu, [1, 1]), canvas::Canvas::new([64, 64]));
    for frame in 0..2000 {
        if frame == 3 {
            display.lose_surface();
        }
        canvas.begin(Rgba::rgb(if frame < 3 { 0 } else { 0x123456 }));
        renderer.draw(canvas.finish(), &mut screen).unwrap();
        display.present(&[(&screen).into()], video::Scaling::SharpFit, [128, 128], || ()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(30));
    }
}

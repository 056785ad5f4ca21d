//! The launcher, the menus and the settings.

use cart::Rgba;
use input::{Action, Control, Event, Source};
use machine::Button;
use shell::{Hotkey, Start};
use video::Scaling;

use crate::support::visit::*;
use crate::support::*;

const QUIT: &str = "menu down down a";
/// From the launcher.
const SETTINGS: &str = "menu up up a";
const ECHO: &str = "return { update = function() for player = 1, 2 do for _, button in { 'a', 'b', 'x' } do
    if input.pressed(button, player) then print(player, button) end end end end }";

#[test]
fn the_system_menu_pauses_restarts_and_quits_and_its_presses_never_reach_the_cart() {
    let scratch = Scratch::new("");
    let main = "print('start') return { update = function() assert(not input.held('a')) if input.pressed('x') then print(console.tick()) end end }";
    shelve(&scratch, "a", main);
    let log = Visit::launcher(&scratch).press("a x menu x x a x menu down a x menu down down a a").printed();
    assert_eq!(log, "start\n29\n88\nstart\n29\nstart\n");
}

#[test]
fn the_player_chooses_between_a_copy_of_another_carts_saves_and_a_fresh_start() {
    let scratch = Scratch::new("");
    for name in ["a", "b", "c"] {
        shelve(
            &scratch,
            name,
            &format!(
                "local s = (save.read('s') or {{ '' }})[1] .. '{name}' save.write('s', {{ s }}) print(s) return {{}}"
            ),
        );
    }
    let steps = format!("a {QUIT} right a a {QUIT} right a down a {QUIT} a {QUIT} left a {QUIT} left a");
    assert_eq!(Visit::new(&scratch, Start::Launcher, "zh").press(&steps).printed(), "a\nab\nc\ncc\nabb\naa\n");
}

#[test]
fn failing_and_broken_carts_leave_the_launcher_working_and_an_error_leaves_a_replay_of_it() {
    let scratch = Scratch::new("");
    shelve(&scratch, "a", "return { update = function() if input.pressed('y') then error('bang') end end }");
    scratch.write("home/carts/b.cart", "not a zip");
    shelve(&scratch, "c", "print('fine') return {}");
    let mut visit = Visit::launcher(&scratch);
    let log = visit.press("a y a y b right a b right a").printed();
    let lines: Vec<_> = log.lines().collect();
    assert!(
        matches!(lines[..], ["failed: bang", "failed: bang", broken, "fine"] if broken.contains("b.cart")),
        "{log}"
    );
    let replays = scratch.names("home/replays");
    assert!(replays.len() == 2 && visit.log.warnings.borrow().contains(&replays[0]), "{replays:?}");
    scratch.run(&format!("replay home/replays/{} --headless", replays[0])).refused(&["main.luau:1: bang"]);
}

#[test]
fn favourites_and_recent_carts_have_shelves_of_their_own_that_outlast_the_console() {
    let scratch = Scratch::new("");
    ["a", "b", "c"].into_iter().for_each(|name| shelve(&scratch, name, &format!("print('{name}') return {{}}")));
    let mut visit = Visit::launcher(&scratch);
    visit.press("right y right a").tick(600);
    visit.press(QUIT);
    assert!(scratch.text("home/shelf.toml").contains("seconds = 10"));
    assert_eq!(Visit::launcher(&scratch).press("down a").printed(), "c\n");
    assert_eq!(Visit::launcher(&scratch).press("up a").printed(), "b\n");
}

#[test]
fn a_cart_that_is_dropped_or_copied_in_appears_among_a_thousand() {
    let scratch = Scratch::new("print('dropped') return {}");
    (0..1000).for_each(|number| shelve(&scratch, &format!("{number:04}"), &format!("print({number}) return {{}}")));
    let mut visit = Visit::launcher(&scratch);
    assert_eq!(visit.press(&format!("r r right a {QUIT}")).printed(), "21\n");
    scratch.run("pack cart -o new.cart").ok();
    (0..2).for_each(|_| visit.shell.take_dropped(&scratch.path("new.cart")));
    assert_eq!(visit.press(&format!("a {QUIT}")).printed(), "dropped\n");
    assert_eq!(scratch.names("home/carts").len(), 1001);

    shelve(&scratch, "z", "print('copied') return {}");
    visit.until("the new cart", |visit| {
        visit.press("right a");
        let has_started = visit.shell.session().is_some();
        visit.press(if has_started { QUIT } else { "left" });
        has_started
    });
    assert_eq!(visit.printed(), "copied\n");
}

#[test]
fn the_chosen_cart_shows_its_demo() {
    let scratch = Scratch::drawing("", "gfx.clear(if input.held('a') then 0x00ff00 else 0xff0000)");
    scratch.write("input.txt", "0 p1 a");
    scratch.run("cart --headless --ticks 2000 --input input.txt --record cart/demo.replay").ok();
    let scratch = scratch.manifest("resolution = [64, 64]\ndemo = 'demo.replay'");
    let mut visit = Visit::launcher(&scratch);
    visit.shell.take_dropped(&scratch.path("cart"));
    visit.tick(200);
    visit.until("the preview", |visit| visit.picture([480, 270]).get(240, 100) == Some(Rgba::rgb(0x00ff00)));
}

#[test]
fn settings_are_kept_and_one_from_the_command_line_is_not() {
    let scratch = Scratch::new("");
    Visit::launcher(&scratch).press(&format!(
        "{SETTINGS} a right right down down left left b down down a left down right down a b down right right"
    ));
    let mut visit = Visit::launcher(&scratch);
    let settings = visit.shell.settings().clone();
    assert_eq!((settings.scaling, settings.master_volume, settings.game_speed), (Scaling::Crt, 80, 90));
    assert_eq!((settings.color_filter, settings.reduce_flashing), (video::ColorFilter::Protanopia, true));
    assert_eq!(settings.language.as_deref(), Some("zh"));
    shelve(&scratch, "a", "print(console.language()) return {}");
    assert_eq!(Visit::launcher(&scratch).press("a").printed(), "zh\n");

    scratch.write("home/settings.toml", "format = 1\nmusic_volume = 30");
    visit.shell.change_settings(|settings| settings.full_screen = true);
    let stored = Visit::launcher(&scratch).shell.settings().clone();
    assert_eq!((stored.music_volume, stored.full_screen, stored.scaling), (30, true, Scaling::SharpFit));
}

#[test]
fn settings_of_format_one_open() {
    let scratch = Scratch::new(ECHO);
    scratch.write("home/settings.toml", include_bytes!("fixtures/format-1-settings.toml"));
    scratch.write("home/shelf.toml", include_bytes!("fixtures/format-1-shelf.toml"));
    let mut visit = Visit::playing(&scratch);
    assert_eq!(visit.press("a menu down down x").printed(), "1\tx\n");
    let settings = visit.shell.settings();
    assert_eq!((settings.scaling, settings.effects_volume, settings.input_delay), (Scaling::CurvedCrt, 70, Some(3)));
    assert!(scratch.text("home/shelf.toml").contains("seconds = 4321") && visit.log.warnings.borrow().is_empty());
}

#[test]
fn damaged_settings_are_set_aside_and_newer_ones_are_left_alone() {
    let scratch = Scratch::new("");
    scratch.write("home/settings.toml", "format = 1\nmusic_volume = loud");
    let mut visit = Visit::launcher(&scratch);
    assert!(visit.log.warnings.take().contains("settings.toml:2"));
    visit.shell.change_settings(|settings| settings.full_screen = true);
    assert_eq!(scratch.text("home/settings-damaged.toml"), "format = 1\nmusic_volume = loud");

    scratch.write("home/settings.toml", "format = 2\nholograms = true");
    let mut visit = Visit::launcher(&scratch);
    visit.shell.change_settings(|settings| settings.full_screen = true);
    assert!(visit.log.warnings.take().contains("newer Cartwheel"));
    assert_eq!(scratch.text("home/settings.toml"), "format = 2\nholograms = true");
}

#[test]
fn half_speed_runs_half_the_ticks_and_loses_no_press() {
    let scratch = Scratch::new(ECHO);
    scratch.write("home/settings.toml", "game_speed = 50");
    let mut visit = Visit::playing(&scratch);
    for _ in 0..4 {
        visit.press("a").tick(1);
    }
    assert_eq!((visit.ticks(), visit.printed()), (62, "1\ta\n".repeat(4)));
}

#[test]
fn an_unknown_pad_is_set_up_by_pressing_its_buttons_in_turn() {
    let scratch = Scratch::new("");
    shelve(&scratch, "a", ECHO);
    let mut visit = Visit::launcher(&scratch);
    visit.shell.controls.handle(plug(1, false));
    let mut tap = |control: Control| {
        [true, false].into_iter().for_each(|down| visit.shell.controls.handle(Event::Pad { pad: 1, control, down }));
        visit.tick(3);
    };
    tap(Control::Button(299));
    [(1, false), (1, true), (0, false), (0, true)].into_iter().for_each(|(axis, way)| tap(Control::Axis(axis, way)));
    (288..299).for_each(|code| tap(Control::Button(code)));
    // Back to the launcher, play, and x.
    [289, 288, 290].into_iter().for_each(|code| tap(Control::Button(code)));
    assert_eq!(visit.printed(), "1\tx\n");
    assert!(scratch.text("home/settings.toml").contains("a = [\"Button 288\"]"));
}

#[test]
fn unplugging_a_pad_pauses_and_it_gets_its_seat_back_and_players_can_change_places() {
    let scratch = Scratch::new(ECHO).manifest("players = 2");
    let mut visit = Visit::playing(&scratch);
    visit.shell.controls.handle(plug(1, true));
    visit.press("a").press_on(Source::Pad(1), Button::X);
    visit.shell.controls.handle(Event::Disconnected { pad: 1 });
    let before = visit.ticks();
    visit.tick(100);
    assert_eq!(visit.ticks(), before);
    visit.shell.controls.handle(plug(7, true));
    visit.press("a").press_on(Source::Pad(7), Button::B);
    assert_eq!(visit.printed(), "1\ta\n2\tx\n2\tb\n");
    assert_eq!(visit.press("menu up up a down a up up a right menu x").printed(), "2\tx\n");
}

#[test]
fn losing_the_focus_pauses_until_it_returns_or_a_pad_is_pressed_and_a_still_picture_is_not_drawn_again() {
    let scratch = Scratch::new("return {}");
    let mut visit = Visit::playing(&scratch);
    let mut moves = |act: &dyn Fn(&mut Visit)| {
        act(&mut visit);
        visit.tick(1);
        let before = (visit.ticks(), visit.shell.compose());
        visit.tick(5);
        [visit.ticks() != before.0, visit.shell.compose() != before.1]
    };
    assert_eq!(moves(&|visit| visit.shell.set_asleep(true)), [false; 2]);
    assert_eq!(moves(&|visit| visit.shell.set_asleep(false)), [true; 2]);
    assert_eq!(moves(&|visit| visit.shell.set_asleep(true)), [false; 2]);
    assert_eq!(moves(&|visit| visit.hold(Action::A, true)), [true; 2]);
    assert_eq!(moves(&|visit| visit.hold(Action::Menu, true)), [false; 2]);
}

#[test]
fn the_screenshot_is_the_carts_frame_and_the_gif_is_its_last_ten_seconds() {
    let scratch = Scratch::drawing("", "gfx.clear(0x102030) gfx.fill_rect(0, 0, 1, 1, console.tick())");
    let mut visit = Visit::playing(&scratch);
    visit.tick(1000);
    [Hotkey::Screenshot, Hotkey::Clip].into_iter().for_each(|key| visit.shell.hotkey(key));
    drop(visit);
    let names = scratch.names("home/captures");
    let file =
        |extension: &str| format!("home/captures/{}", names.iter().find(|name| name.ends_with(extension)).unwrap());
    assert_pixels(&open_picture(&scratch.path(&file("png"))), 0, |x, y| {
        Rgba::rgb(if x + y == 0 { 999 } else { 0x102030 })
    });
    let frames = read_gif(&scratch.read(&file("gif")));
    assert_eq!(frames.iter().map(|(_, time)| time).sum::<u32>(), 10_000);
    for ((picture, _), tick) in frames.iter().zip((400..).step_by(2)) {
        assert_pixels(picture, 0, |x, y| Rgba::rgb(if x + y == 0 { tick } else { 0x102030 }));
    }
}

/// The pictures in `docs/playing.md` and `docs/netplay.md`. They show dates and ports, so they are not compared.
#[test]
fn each_screen_that_the_manual_shows_is_reached_by_pad_and_is_unlike_the_others() {
    let scratch = Scratch::new("");
    std::fs::create_dir_all(scratch.path("home/carts")).unwrap();
    for (game, name) in [("garden-watch", "a"), ("sky-lancer", "b"), ("kingsblade", "c")] {
        let cart = cart::Cart::open(format!("{ROOT}/carts/{game}").as_ref()).unwrap();
        cart::packing::pack(&cart, &scratch.path(&format!("home/carts/{name}-{game}.cart")), &mut |_| ()).unwrap();
    }
    let manual = ["playing", "netplay", "tools"]
        .map(|page| std::fs::read_to_string(format!("{ROOT}/docs/{page}.md")).unwrap_or_default())
        .concat();
    let (mut visit, mut seen) = (Visit::launcher(&scratch), std::collections::BTreeSet::new());
    let mut keep = |visit: &mut Visit, name: &str| {
        let picture = visit.picture(if name == "crt" { [960, 540] } else { [480, 270] });
        assert!(seen.insert(picture.fingerprint()), "{name}");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(format!("{ROOT}/docs/pictures/{name}.png"), picture.to_png()).unwrap();
        } else {
            assert!(manual.contains(&format!("pictures/{name}.png")), "{name}");
        }
    };
    visit.press("right y");
    visit.until("the preview", |visit| visit.shell.view().preview.is_some());
    keep(&mut visit, "launcher");
    keep(visit.press("x"), "cart-options");
    keep(visit.press("down a"), "hosting");
    keep(visit.press("b menu down a a right a"), "joining");
    visit.press("menu menu a start a").tick(500);
    visit.shell.hotkey(Hotkey::Inspector);
    visit.hold(Action::A, true);
    let (mut renderer, mut screen) = (video::Renderer::new(&GPU), video::Screen::new(&GPU, [1, 1]));
    for _ in 0..300 {
        visit.tick(1);
        let began = std::time::Instant::now();
        let statistics = renderer.draw(visit.shell.session().unwrap().machine.frame(), &mut screen).unwrap();
        visit.shell.note_drawing(statistics, began.elapsed());
        GPU.wait().unwrap();
    }
    keep(&mut visit, "inspector");
    visit.shell.hotkey(Hotkey::Inspector);
    visit.hold(Action::A, false);
    visit.hold(Action::Rewind, true);
    visit.tick(20);
    keep(&mut visit, "rewind");
    visit.hold(Action::Rewind, false);
    keep(visit.press("menu"), "system-menu");
    visit.press("down down down a x");
    visit.until("the thumbnail", |_| {
        scratch.names("home/states").iter().any(|cart| scratch.names(&format!("home/states/{cart}")).len() == 2)
    });
    visit.tick(200);
    keep(visit.press("b a"), "states");
    visit.press("b down a a b down a").tick(200);
    keep(&mut visit, "settings");
    keep(visit.press("a"), "picture-and-sound");
    keep(visit.press("left menu"), "crt");
    keep(visit.press("menu up up a a right b down down a"), "access");
    keep(visit.press("b up a"), "controls");
    keep(visit.press("a down down down down"), "remap");
    keep(visit.press("b up up a"), "order");
    visit.press("b down a").hold(Action::Y, true);
    visit.tick(1);
    keep(&mut visit, "tester");
    visit.hold(Action::Y, false);
    keep(visit.press(&format!("menu menu {QUIT} menu down down a")), "replays");
    keep(visit.press("a right right"), "watching");
    scratch.write(
        "cart/main.luau",
        "local function think(enemy)\n\treturn enemy.target.x\nend\nreturn { update = function() think({}) end }",
    );
    // This screen shows where the home is.
    let cart = Start::Cart(timeline::Shelved::Path(scratch.path("cart")));
    keep(Visit::at("target/tmp/home".into(), cart, "en").press("x"), "error");
}

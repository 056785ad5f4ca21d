//! The shell's screens, driven by events with no window.

use cart::Cart;
use input::{Event, Source};
use machine::{Button, Fault};
use shell::{Options, Shell};
use timeline::{Library, Observer, Session};

use crate::support::*;

#[derive(Default)]
struct Log(String);

impl Observer for Log {
    fn stepped(&mut self, session: &Session) {
        self.0 += &session.machine.output().printed;
    }

    fn failed(&mut self, _: Option<&Cart>, fault: &Fault) {
        self.0 += &format!("failed: {}\n", fault.message);
    }

    fn ended(&mut self, _: &Session) {}

    fn warned(&mut self, _: &str) {}
}

/// Does each step, and gives what the carts printed. A step is a button, `menu`, or `@name` to keep a picture.
fn visit(scratch: &Scratch, language: &str, steps: &str) -> String {
    let library = Library { bundled: &[], folder: scratch.path("home/carts") };
    let options = Options {
        library,
        saves: scratch.path("saves"),
        language: language.into(),
        seed: None,
        cart: None,
        plan: Default::default(),
        settings: Default::default(),
    };
    let mut log = Log::default();
    let mut shell = Shell::new(options, &mut log);
    for step in steps.split(' ') {
        match (step.strip_prefix('@'), Button::named(step.as_bytes())) {
            (Some(name), _) => std::fs::write(
                format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")),
                render(shell.draw().unwrap()).0.to_png(),
            )
            .unwrap(),
            (_, Some(button)) => [true, false]
                .into_iter()
                .for_each(|down| shell.controls.handle(Event::Button { source: Source::Pad(0), button, down })),
            _ => shell.controls.handle(Event::SystemMenu),
        }
        (0..30).for_each(|_| shell.tick());
    }
    drop(shell);
    log.0
}

fn shelve(scratch: &Scratch, name: &str, main: &str) {
    scratch.write(&format!("home/carts/{name}/cart.toml"), MANIFEST);
    scratch.write(&format!("home/carts/{name}/main.luau"), main);
}

#[test]
fn the_system_menu_pauses_restarts_and_quits_and_its_presses_never_reach_the_cart() {
    let scratch = Scratch::new("");
    let main = "print('start') return { update = function() assert(not input.held('a')) if input.pressed('x') then print(console.tick()) end end }";
    shelve(&scratch, "a", main);
    let log = visit(&scratch, "en", "a x menu @paused x x a x menu down a x menu down down a x a");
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
    let quit = "menu down down a";
    let log = visit(
        &scratch,
        "zh",
        &format!("a {quit} right a @rival a {quit} right a down a {quit} a {quit} left a {quit} left a"),
    );
    assert_eq!(log, "a\nab\nc\ncc\nabb\naa\n");
}

#[test]
fn failing_and_broken_carts_leave_the_launcher_working() {
    let scratch = Scratch::new("");
    shelve(
        &scratch,
        "a",
        "local function think(enemy)\n\treturn enemy.target.x\nend\nreturn { update = function() think({}) end }",
    );
    scratch.write("home/carts/b.cart", "not a zip");
    shelve(&scratch, "c", "print('fine') return {}");
    let log = visit(&scratch, "en", "a @failure a b right @broken a b right a");
    let lines: Vec<_> = log.lines().collect();
    assert!(
        matches!(lines[..], [first, again, broken, "fine"] if first == again && first.contains("index nil") && broken.contains("b.cart")),
        "{log}"
    );
}

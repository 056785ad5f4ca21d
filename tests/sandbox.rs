//! What a script can and cannot do, and how its mistakes are reported.

use machine::Input;

use crate::support::*;

fn updating(body: &str) -> Scratch {
    Scratch::new(&format!("return {{ update = function()\n{body}\nend }}"))
}

#[test]
fn there_is_no_clock_no_loader_and_no_address() {
    assert_eq!(
        printed("print(os, io, loadstring, getfenv, setfenv, collectgarbage)"),
        "nil\tnil\tnil\tnil\tnil\tnil\n"
    );
    let shown = printed("local t = {} print(t) print(tostring(t)) print(`{t}`) print(('%*'):format(t))");
    assert_eq!(shown, shown.lines().next().map(|line| format!("{line}\n").repeat(4)).unwrap());
    assert!(shown.starts_with("table: 0x00") && shown.len() == 4 * 18, "{shown}");
    Scratch::new("gfx.clear = nil").ticks(0).refused(&["main.luau:1", "readonly"]);
}

#[test]
fn a_carts_text_cannot_drive_the_terminal() {
    assert_eq!(
        printed(r"print('a\27[2Jb\7', 1.5, nil, setmetatable({}, { __tostring = function() return '你好' end }))"),
        "a\u{fffd}[2Jb\u{fffd}\t1.5\tnil\t你好\n"
    );
    let (codes, in_toml) = ("\x1b[2J\u{9b}\x07\rX", r"\u001b[2J\u009b\u0007\rX");
    let fields = ["description", "version", "authors"].map(|field| format!("{field} = \"{in_toml}\"\n"));
    let failing = format!("print([[{codes}]]) assets.table([[{codes}.csv]], {{ a = 'number' }})");
    let scratch = Scratch::new(&failing)
        .with("cart.toml", format!("{MANIFEST}{}", fields.concat()))
        .with(&format!("{codes}.png"), "")
        .with(&format!("{codes}.csv"), format!("a\n\"{codes}\""))
        .with(
            &format!("tests/{codes}.luau"),
            format!("return {{ [ [[{codes}]] ] = function() error([[{codes}]]) end }}"),
        );
    scratch.write("home/carts/broken.cart", zip(&[(&format!("../{codes}"), b"")]));
    for arguments in [
        "pack cart -o home/carts/a.cart",
        "list",
        "info cart",
        "check cart",
        "test cart",
        "run cart --headless --ticks 1 --record a.replay",
        "replay a.replay --headless",
        "unpack home/carts/broken.cart out",
    ] {
        let Ran { out, err, .. } = scratch.run(arguments);
        let shown = out + &err;
        assert!(shown.chars().all(|c| !c.is_control() || "\n\t".contains(c)), "{arguments}: {shown:?}");
        assert!(shown.contains("[2J") || arguments.starts_with("pack"), "{arguments}: {shown:?}");
    }
}

#[test]
fn no_path_reaches_a_file_outside_the_cart() {
    let scratch = Scratch::new("");
    scratch.write("secret.json", "[7]");
    scratch.write("secret.luau", "return 7");
    let outside = scratch.path("secret").display().to_string();
    for path in ["../secret", r"..\secret", "a/../../secret", "./../secret", &outside, "C:/secret", r"\\host\secret"] {
        let main = format!("print((pcall(assets.data, [[{path}.json]])), (pcall(require, [[{path}]]))) return {{}}");
        scratch.write("cart/main.luau", main);
        assert_eq!(scratch.ticks(0).ok(), "false\tfalse\n", "{path}");
    }
}

#[test]
fn an_error_gives_its_file_line_and_traceback_after_what_was_printed() {
    let scratch = Scratch::new(
        "local enemy = require('./game/enemy')\nreturn { update = function()\nprint('before')\nenemy.think()\nend }",
    );
    let scratch = scratch.with(
        "game/enemy.luau",
        "local enemy = {}\nfunction enemy.think()\n\treturn enemy.target.x\nend\nreturn enemy",
    );
    let ran = scratch.ticks(5).refused(&[
        "game/enemy.luau:3: attempt to index nil",
        "return enemy.target.x",
        "game/enemy.luau:3 in think",
        "main.luau:4 in update",
    ]);
    assert_eq!(ran.out, "before\n");
    Scratch::new("\nlocal = 3").ticks(0).refused(&["main.luau:2"]);
    Scratch::new("local game = {}").ticks(0).refused(&["must end by returning a table"]);
    updating("coroutine.wrap(function()\nerror('inner')\nend)()").ticks(1).refused(&["main.luau:3: inner"]);
}

#[test]
fn a_wrong_argument_names_the_function_the_argument_and_the_choices() {
    for (call, causes) in [
        ("gfx.fill_rect(1, 2, 'x', 4, 0)", &["gfx.fill_rect: `width` must be a number, not \"x\""][..]),
        ("gfx.clear(-1)", &["gfx.clear: `color` must be a colour from 0x000000 to 0xffffff, not -1"]),
        ("input.held('stat')", &["input.held: `button`", "did you mean \"start\"", "up, down, left, right, a, b"]),
        ("input.held('a', 5)", &["`player` must be 1, 2, 3 or 4"]),
        (
            "gfx.text('a', 0, 0, { colour = 1 })",
            &["gfx.text: `options` has no field \"colour\" (did you mean \"color\"?)"],
        ),
        ("gfx.text('a', 0, 0, { align = 'middle' })", &["`options.align`", "left, center, right"]),
        ("gfx.sprite(world.space(), 0, 0)", &["`image` must be an Image, not a Space"]),
        ("world.space().clear()", &["Space:clear", "call it with a colon"]),
        ("assets.image('art/bal.png')", &["art/bal.png: no such file in the cart; did you mean `art/Ball.png`?"]),
        ("assets.data('../secret.json')", &["leaves the cart"]),
        ("input.pointer()", &["inputs = [\"pointer\"]"]),
        ("require('./enemi')", &["did you mean `enemy.luau`"]),
        ("require('@kit/menus')", &["did you mean `@kit/menu.luau`"]),
    ] {
        updating(call)
            .with("art/Ball.png", "")
            .with("enemy.luau", "")
            .ticks(1)
            .refused(&["main.luau:2"])
            .refused(causes);
    }
}

#[test]
fn modules_run_once_from_any_spelling_and_a_circle_is_named() {
    let scratch = Scratch::new(
        "print(require('./a/b') == require('./A/../a/B.luau'), require('./a'), select(2, pcall(require, './c'))) return {}",
    );
    let scratch = scratch
        .with("a/b.luau", "print('once') return { require('../c') }")
        .with("c.luau", "return 7")
        .with("a/init.luau", "return require('@self/b')[1]");
    assert_eq!(scratch.with("unused.luau", "not Luau at all").ticks(0).ok(), "once\ntrue\t7\t7\n");
    Scratch::new("require('./a')").with("a.luau", "\nrequire('./main')").ticks(0).refused(&["a.luau:2", "circle"]);
}

#[test]
fn a_machine_that_ran_out_of_time_can_be_restored() {
    let mut machine = updating("while input.held('a') do end print('fine')").boot();
    let (mut snapshot, mut stuck) = (machine::Snapshot::default(), Input::idle());
    stuck.pads[0].buttons.set(machine::Button::A, true);
    machine.save(&mut snapshot);
    assert_eq!(machine.tick(stuck).unwrap_err().place, Some(("main.luau".into(), 2)));
    machine.restore(&snapshot);
    machine.tick(Input::idle()).unwrap();
    assert_eq!(machine.output().printed, "fine\n");
}

#[test]
fn garbage_and_dropped_handles_do_not_count_against_the_limits() {
    let scratch = updating("for _ = 1, 400 do buffer.create(2 ^ 20) gfx.new_image(1024, 1024) end");
    let mut machine = scratch.boot();
    (0..3).for_each(|_| machine.tick(Input::idle()).unwrap());
    assert!(machine.heap_bytes() < 16 << 20, "{}", machine.heap_bytes());
}

#[test]
fn no_call_panics_or_hangs_on_nan_infinite_or_huge_values() {
    let api = machine::api::all();
    let mut calls = String::new();
    let sections = api.libraries.iter().map(|library| (library, library.name.into()));
    for (library, owner) in
        sections.chain(api.classes.iter().map(|class| (&class.methods, format!("make.{}()", class.methods.name))))
    {
        for entry in library.entries {
            let parameters = (entry.signature)(&mut Default::default()).parameters;
            let types: Vec<_> = parameters
                .iter()
                .map(|(_, kind)| format!("'{}'", kind.trim_end_matches('?').replace('\'', "")))
                .collect();
            calls += &format!("{{ {owner}.{}, {{ {} }} }},\n", entry.name, types.join(", "));
        }
    }
    let types = api.types();
    let definitions = types.0.iter().map(|(name, _, definition)| match definition {
        machine::binding::Definition::Choice(names) => format!("{name} = {{ '{}' }},\n", names.join("', '")),
        machine::binding::Definition::Record(fields) => {
            let fields = fields
                .iter()
                .map(|field| format!("['{}'] = '{}', ", field.name, field.luau_type.trim_end_matches('?')));
            format!("{name} = {{ {} }},\n", fields.collect::<String>())
        }
    });
    let main = include_str!("fixtures/wild_calls.luau")
        .replace("--[[CALLS]]", &calls)
        .replace("--[[TYPES]]", &definitions.collect::<String>());
    let scratch = Scratch::new(&main)
        .manifest("inputs = ['sticks', 'pointer']\nresolution = [64, 64]")
        .with("a.sfx", "preset blip");
    let scratch = scratch
        .with("font.bdf", crate::text::BDF)
        .with("map.tmx", crate::maps::tmx(3, 2, &crate::maps::layer("walk", 3, 2, "1,2,0,3,4,1", "")));
    let out = scratch
        .with("tiles.png", paint(16, 4, coded).to_png())
        .run("run cart --headless --ticks 150 --render --wav out.wav")
        .ok();
    let accepted: u32 = out.lines().last().unwrap().parse().unwrap();
    assert!(accepted > 15_000, "only {accepted} calls got past their argument checks");
}

#[test]
fn scripted_input_gives_presses_repeats_sticks_and_the_pointer() {
    let body = r#"
        local seen = {}
        for _, ask in { "pressed", "released", "repeated" } do
            if input[ask]("a") then table.insert(seen, ask) end
        end
        if input.pressed("click") then table.insert(seen, "click " .. table.concat({ input.pointer() }, ",")) end
        if input.pressed("left", 2) then table.insert(seen, string.format("p2 %.2f %.2f %s", input.stick("left", 2), input.direction(2), input.device(2))) end
        if #seen > 0 then print(console.tick(), input.connected(2), table.concat(seen, " ")) end"#;
    let scratch = updating(body).manifest("players = 2\ninputs = ['sticks', 'pointer']");
    scratch.write(
        "input.txt",
        "\u{feff}# a comment\r\n30 P1\r\n\r\n0 p1 A\r\n40 p2 stick=-0.75,0\r\n41 p1 pointer=7,900 click\r\n",
    );
    let expected = "0\tfalse\tpressed repeated\n18\tfalse\trepeated\n23\tfalse\trepeated\n28\tfalse\trepeated\n30\tfalse\treleased\n\
                    40\ttrue\tp2 -0.75 -1.00 pad\n41\ttrue\tclick 7,269\n";
    assert_eq!(scratch.run("run cart --headless --ticks 60 --input input.txt").ok(), expected);
    scratch.write("input.txt", "1 p1 a\n2 p1 rihgt");
    scratch.run("run cart --headless --ticks 1 --input input.txt").refused(&["input.txt:2", "did you mean `right`"]);
}

#[test]
fn rumble_reaches_the_players_seat() {
    let mut machine = updating("input.rumble(0.5, 9999, 2)").boot();
    machine.tick(Input::idle()).unwrap();
    assert_eq!(machine.output().rumble, [None, Some(machine::Rumble { strength: 0.5, ticks: 300 }), None, None]);
}

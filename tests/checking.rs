//! `check` and `test`.

use crate::support::*;

#[test]
fn check_reports_every_kind_of_problem_at_once_with_its_source() {
    let main = "--!strict\nlocal enemy = require('./enemy')\nlocal game = {}\nfunction game.later()\n\tassets.image('art/shp.png')\n\
                \trequire('./missing')\n\tgfx.clera(0)\n\tenemy.spawn('three')\n\tassets.table('t.csv', { hp = 'integer' })\n\
                \tgfx.text('ก', 0, 0)\nend\nfunction game.update()\n\tassert(console.tick() < 30, 'late')\nend\nreturn game";
    let scratch = Scratch::new(main)
        .manifest("players = 9\ncovr = 'a.png'")
        .with("art/ship.png", "not a picture")
        .with("broken.luau", "\nif");
    let scratch = scratch.with("enemy.luau", "--!strict\nreturn { spawn = function(count: number) print(count) end }");
    let ran = scratch.with("t.csv", "hp\nlots\n2\n1.5").with("a.song", "== channel\nh").run("check cart").refused(&[
        "cart.toml:4: `players`",
        "cart.toml:5: there is no setting `covr`",
        "main.luau:5: art/shp.png: no such file in the cart; did you mean `art/ship.png`?",
        "5 |     assets.image('art/shp.png')",
        "main.luau:6: there is no module `missing.luau`",
        "main.luau:7: Key 'clera' not found",
        "main.luau:8: Expected this to be 'number', but got 'string'",
        "warning: main.luau:10: no font has a glyph for ก",
        "main.luau:13: late",
        "broken.luau:2",
        "art/ship.png: cannot be read",
        "t.csv:2: row 2, column `hp`",
        "t.csv:4: row 4, column `hp`",
        "a.song:2",
    ]);
    assert_eq!(ran.out, "cart: 12 errors, 1 warning\n");
}

#[test]
fn pack_stops_at_errors_and_only_shows_type_findings() {
    let scratch = Scratch::new("--!strict\nlocal count: number = 'many'\nreturn { count }");
    scratch.run("check cart").refused(&["main.luau:2"]);
    let packed = scratch.run("pack cart -o out.cart");
    assert!(packed.status == Some(0) && packed.err.contains("warning: main.luau:2"), "{}", packed.err);
    let before = scratch.read("out.cart");
    let scratch = scratch.with("main.luau", "return { later = function() assets.sound('none.wav') end }");
    scratch.run("pack cart -o out.cart").refused(&["nothing was packed"]);
    assert_eq!(scratch.read("out.cart"), before);
}

const GAME: &str = "local game = { hero = { x = 0 } } game.hero.owner = game \
    function game.update() game.hero.x += input.direction() if input.pressed('a') then audio.play(assets.sound('a.sfx')) save.write('s', { game.hero.x }) end end \
    function game.draw() gfx.fill_rect(game.hero.x, 0, 4, 4, 0xffffff) end return game";

#[test]
fn test_runs_each_case_afresh_and_names_the_ones_that_fail() {
    let cases = r#"local test = require("@kit/test")
        local shared, game = { count = 0 }, test.play()
        for _, name in { "first", "second" } do
            test.case(name, function()
                shared.count += 1
                game:hold({ "right" }) game:tick(5) game:hold({}) game:tap("a")
                game:look("hero").x = 99
                test.equal({ shared.count, game:look("hero.x"), game:heard(), game:saves() }, { 1, 5, { "a.sfx" }, { s = { 5 } } })
            end)
        end
        test.case("wrong", function()
            test.equal(require("../rules"), { speed = { 1, 3 } })
        end)"#;
    let scratch = Scratch::new(GAME)
        .with("a.sfx", "preset blip")
        .with("rules.luau", "return { speed = { 1, 2 } }")
        .with("tests/cases.luau", cases);
    let scratch = scratch
        .with("tests/plain.luau", "assert(1 + 1 == 2)")
        .with("tests/table.luau", "return { fails = function() error('no') end }");
    let ran = scratch
        .run("test cart")
        .refused(&["tests/cases.luau:12: at .speed[2]: expected 3, got 2", "tests/table.luau:1: no"]);
    assert!(
        ran.out.contains("FAILED tests/cases.luau: wrong\nok     tests/plain.luau\n")
            && ran.out.ends_with("3 passed, 2 failed\n"),
        "{}",
        ran.out
    );
    assert!(scratch.run("test cart second").ok().ends_with("1 passed, 0 failed\n"));
    Scratch::new(GAME).run("test cart").refused(&["there are no tests"]);
}

#[test]
fn a_golden_picture_that_differs_leaves_a_difference_image() {
    let case = |ticks: u32| {
        format!(
            "local game = require('@kit/test').play() game:hold({{ 'right' }}) game:tick({ticks}) game:picture('hero')"
        )
    };
    let scratch = Scratch::new(GAME).manifest("resolution = [64, 64]").with("tests/look.luau", case(2));
    scratch.run("test cart").refused(&["there is no tests/pictures/hero.png", "--update"]);
    scratch.run("test cart --update").ok();
    scratch.run("test cart").ok();
    let scratch = scratch.with("tests/look.luau", case(3));
    scratch.run("test cart").refused(&["8 pixels differ", "hero.difference.png"]);
    assert_pixels(&open_picture(&scratch.path("cart/tests/pictures/hero.difference.png")), 0, |x, y| {
        cart::Rgba::rgb(match (x, y) {
            (2 | 6, ..4) => 0xff00ff,
            (3..6, ..4) => 0x505050,
            _ => 0,
        })
    });
}

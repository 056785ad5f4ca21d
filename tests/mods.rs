//! The worked mods, made by following each game's README.

use crate::support::*;

/// Makes the README's copies, and adds or applies each block to the file that its fence names.
/// Then `bot` plays the package.
fn play_mod(game: &str, bot: &str) {
    let (scratch, folder) = (Scratch::new(""), format!("{ROOT}/carts/{game}"));
    scratch.run(&format!("new mod --from {game}")).ok();
    let readme = std::fs::read_to_string(format!("{folder}/README.md")).unwrap();
    for (from, to) in readme.lines().filter_map(|line| line.strip_prefix("cp ")?.split_once(' ')) {
        scratch.write(to, scratch.read(from));
    }
    for (fence, rows) in readme.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        let Some((_, file)) = fence.split_once(' ') else { continue };
        let file = format!("mod/{file}");
        let before = String::from_utf8(scratch.read(&file)).unwrap();
        let after = match rows.strip_prefix('-').and_then(|diff| diff.split_once("\n+")) {
            Some((old, new)) => before.replace(old, new.trim_end()),
            None => before + rows,
        };
        scratch.write(&file, after);
    }
    scratch.run("pack mod -o mod.cart").ok();
    scratch.run("unpack mod.cart packed").ok();
    for helper in std::fs::read_dir(format!("{folder}/tests/support")).unwrap().flatten() {
        scratch.write(
            &format!("packed/tests/support/{}", helper.file_name().display()),
            std::fs::read(helper.path()).unwrap(),
        );
    }
    scratch.write(
        "packed/tests/mod.luau",
        format!("local bot, test = require('./support/bot'), require('@kit/test')\nlocal game = test.play()\n{bot}"),
    );
    assert!(scratch.run("test packed").ok().ends_with("1 passed, 0 failed\n"));
}

#[test]
fn a_rapid_shooter_is_one_more_row() {
    play_mod(
        "garden-watch",
        r#"
        game:tap("a")
        bot.enter(game)
        test.equal(bot.state(game, "lawn.packets.3.kind.id"), "rapid")
        while bot.state(game, "lawn.sun") < 125 do
            local sun = bot.state(game, "lawn.suns.1")
            if sun and sun.y > 0 then bot.go_to(game, sun.x // 1 + 1, sun.y // 1 + 1) end
            game:tick(10)
        end
        local mole
        game:wait_until(function()
            for _, unit in bot.state(game, "lawn.units") do mole = if unit.side == "gang" then unit else mole end
            return mole
        end, 2000)
        bot.plant(game, 3, 1, mole.position.row)
        local shots = {}
        game:wait_until(function()
            if table.find(game:heard(), "sounds/shoot.sfx") then table.insert(shots, game:ticks()) end
            return #shots == 4
        end, 1000)
        test.equal({ shots[3] - shots[2], shots[4] - shots[3] }, { 42, 42 })
        "#,
    );
}

#[test]
fn a_new_formation_is_a_few_more_rows() {
    play_mod(
        "sky-lancer",
        r#"
        bot.start(game, 1)
        game:wait_until(function() return bot.flight(game, "age") == 100 end, 200)
        local seen = {}
        for _, enemy in bot.flight(game, "enemies") do
            if enemy.kind.path ~= "ground" then table.insert(seen, `{enemy.kind.id} {enemy.home_x - 192}`) end
        end
        test.equal(seen, { "weaver 0", "dart -40", "dart 40", "weaver 0" })
        "#,
    );
}

#[test]
fn a_move_and_a_fifth_fighter_are_rows_and_pictures() {
    play_mod(
        "rooftop-rivals",
        r#"
        local moves = require("../game/tables").moves
        bot.versus(game)
        test.equal(bot.state(game, "match.fighters.2.kind.id"), "slate")
        bot.perform(game, moves.juno[11])
        game:tick(90)
        test.equal({ moves.juno[11].id, bot.state(game, "match.fighters.2.health") }, { "air_mail", 1100 - 50 })
        bot.perform(game, moves.slate[3], 2)
        game:tick(90)
        test.equal(bot.state(game, "match.fighters.1.health"), 1000 - 100)
        bot.fight(game, 2)
        bot.wait_for(game, "result")
        "#,
    );
}

#[test]
fn a_tougher_sand_worm_and_a_new_part_are_table_edits() {
    play_mod(
        "dust-and-treads",
        r#"
        game = test.play({ saves = bot.saves(require("./support/veterans")("tinpot_garage", "tinpot")) })
        bot.resume(game)
        bot.visit(game, "tinpot_garage", 34)
        bot.pick(game, "places", "1")
        bot.pick(game, "list", "potato_gun")
        bot.press(game, "b")
        bot.listen(game)
        while not bot.head_for(game, "world", 71) do require("./support/hunter").fight(game) end
        bot.listen(game)
        test.equal(bot.point_at(game, "desk.list", "1").label, "Potato Gun")
        bot.press(game, "a")
        test.equal(bot.state(game, "desk.list.rows.1"), { id = "4", label = "Sand Worm", note = "500", disabled = false })
        "#,
    );
}

#[test]
fn an_area_with_a_new_boss_is_a_map_some_rows_and_a_picture() {
    play_mod(
        "kingsblade",
        r#"
        game = bot.start(require("./support/veterans")("crypt3"))
        assert(bot.clear(game))
        bot.visit(game, "exit")
        test.equal({ bot.field(game, "area.id"), bot.field(game, "foes.1.kind.id") }, { "vault", "miser" })
        local gold = bot.field(game, "journey.bag.gold")
        assert(bot.clear(game))
        assert(bot.field(game, "journey.bag.gold") >= gold + 500)
        bot.visit(game, "exit")
        test.equal({ bot.field(game, "area.id"), game:saves().journey.data.flags.slain_miser }, { "crypt4", true })
        "#,
    );
}

//! The long games' saves, across processes and across versions of the cart.

use std::collections::BTreeMap;

use crate::support::*;

/// Wraps the game's main script. With no save it starts from `VETERAN`, and it prints the journey on tick 400.
const WATCHER: &str = r#"
local game, flow = require("./game_main"), require("./scenes/flow")
local function show(value)
    if type(value) ~= "table" then return tostring(value) end
    local fields = {}
    for key, inner in value do fields[#fields + 1] = if key == "ticks" then nil else `{key}={show(inner)}` end
    table.sort(fields)
    return `({table.concat(fields, " ")})`
end
if #save.list() == 0 then flow.stack:reset(flow.explore(VETERAN)) end
return { draw = game.draw, update = function()
    game.update()
    if console.tick() == 400 then print(show((flow.stack.scenes[1].state or {}).journey)) end
end }
"#;

struct Game {
    id: &'static str,
    veteran: &'static str,
    /// From the map, and from the title.
    save: &'static str,
    load: &'static str,
    /// Some of what the veteran's journey must hold.
    holds: &'static [&'static str],
}

fn play(scratch: &Scratch, buttons: &str) -> String {
    let taps =
        buttons.split(' ').zip(1..).map(|(button, turn)| format!("{} p1 {button}\n{} p1\n", turn * 20, turn * 20 + 2));
    scratch.write("input.txt", taps.collect::<String>());
    scratch.run("run game --headless --ticks 401 --input input.txt --saves saves").ok()
}

fn stored(folder: &std::path::Path) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .flat_map(
            |path| if path.is_dir() { stored(&path) } else { [(path.clone(), std::fs::read(path).unwrap())].into() },
        )
        .filter(|(path, _)| path.extension().is_some_and(|kind| kind == "sav"))
        .collect()
}

fn assert_saves_last(game: &Game) {
    let scratch = Scratch::new("");
    scratch.run(&format!("unpack {} game", game.id)).ok();
    let veterans = std::fs::read_to_string(format!("{ROOT}/carts/{}/tests/support/veterans.luau", game.id)).unwrap();
    scratch.write("game/veterans.luau", veterans.replace("../../", "./"));
    scratch.write("game/game_main.luau", scratch.read("game/main.luau"));
    scratch.write("game/main.luau", WATCHER.replace("VETERAN", &format!("require('./veterans'){}", game.veteran)));

    let saved = play(&scratch, game.save);
    game.holds.iter().for_each(|part| assert!(saved.contains(part), "{part} is not in {saved}"));
    assert_eq!(play(&scratch, game.load), saved);

    let slots = String::from_utf8(scratch.read("game/game/slots.luau")).unwrap();
    scratch.write("game/game/slots.luau", slots.replace("} = {}", "} = { function(old) old.zest = 7 return old end }"));
    assert_eq!(play(&scratch, game.load), saved.replace(")\n", " zest=7)\n"));
    play(&scratch, &format!("{} select select {}", game.load, game.save));

    scratch.write("game/game/slots.luau", slots);
    let newer = stored(&scratch.path("saves"));
    assert_eq!(play(&scratch, game.load), "nil\n");
    assert!(!newer.is_empty() && stored(&scratch.path("saves")) == newer);
}

#[test]
fn dust_and_treads_restores_a_save_migrates_an_older_one_and_keeps_a_newer_one() {
    assert_saves_last(&Game {
        id: "dust-and-treads",
        veteran: "('wreck2', 'wreck1')",
        save: "start down down down a a a a",
        load: "a a",
        holds: &["map=wreck2", "chest_96=true", "paid_2003=true", "id=marrow", "id=harpoon used=5", "=keel_plate"],
    });
}

#[test]
fn kingsblade_restores_a_save_migrates_an_older_one_and_keeps_a_newer_one() {
    assert_saves_last(&Game {
        id: "kingsblade",
        veteran: "('ice4')",
        save: "start",
        load: "a",
        holds: &["area=ice4", "accessory=ring", "drought=17", "forge=6", "shard=2", "whirl=true", "crypt=crypt3"],
    });
}

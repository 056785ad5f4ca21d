//! `new`, `export`, completions, and the tutorial.

use crate::support::desktop::{Desktop, Process};
use crate::support::*;

#[test]
fn new_makes_a_clean_game_with_its_editor_settings_and_overwrites_nothing() {
    let scratch = Scratch::new("");
    Ran::from(scratch.command(CARTWHEEL).args(["new", "Größe \"2\" ist's"]).output().unwrap()).ok();
    std::fs::rename(scratch.path("Größe \"2\" ist's"), scratch.path("game")).unwrap();
    assert_eq!(scratch.run("check game").ok(), "game: 0 errors, 0 warnings\n");
    assert!(scratch.run("test game").ok().ends_with(" 0 failed\n"));
    let info = scratch.run("info game").ok();
    assert!(info.contains(" gre-2-ist-s\n") && info.contains(" Größe 2 Ist S\n"), "{info}");
    let settings: serde_json::Value = serde_json::from_slice(&scratch.read("game/.luaurc")).unwrap();
    assert!(scratch.path(&format!("game/{}/menu.luau", settings["aliases"]["kit"].as_str().unwrap())).exists());
    assert_eq!(scratch.text("game/.cartwheel/cartwheel.d.luau"), scratch.run("types").ok());

    scratch.write("game/main.luau", "-- mine");
    scratch.run("new game").refused(&["nothing was written"]);
    scratch.run("unpack sky-lancer game").refused(&["nothing was written"]);
    assert_eq!(scratch.text("game/main.luau"), "-- mine");
}

#[test]
fn a_copy_gets_a_new_id_and_keeps_the_rest_of_its_manifest() {
    let scratch = Scratch::new("return {}")
        .with("cart.toml", "\u{feff}format = 1\r\ntitle='Old' # mine\r\n\"id\" = 'scratch'\r\nplayers = 3\r\n");
    scratch.run("new scratch --from cart").ok();
    assert_eq!(
        scratch.text("scratch/cart.toml"),
        "format = 1\ntitle=\"Scratch\" # mine\n\"id\" = \"scratch-mod\"\nplayers = 3\n"
    );
}

#[test]
fn an_exported_game_needs_nothing_beside_it_and_plays_only_itself() {
    let scratch =
        Scratch::new("local runs = (save.read('s') or { 0 })[1] + 1 save.write('s', { runs }) print(runs) return {}");
    (0..2).for_each(|_| drop(scratch.run("export cart -o cart/game").ok()));
    assert!(scratch.run("pack cart").ok().starts_with("scratch.cart: 2 files"));
    scratch.run("export cart -o cart/main.luau").refused(&["choose another name"]);
    std::fs::rename(scratch.path("cart/game"), scratch.path("game")).unwrap();
    std::fs::remove_dir_all(scratch.path("cart")).unwrap();

    let game = scratch.path("game").display().to_string();
    let run = |arguments: &[&str]| Ran::from(scratch.command(&game).args(arguments).output().unwrap());
    assert_eq!(run(&["--headless", "--ticks", "1"]).ok(), "1\n");
    assert_eq!(run(&["sky-lancer", "--headless", "--ticks", "1"]).status, Some(2));

    let desktop = Desktop::open(&scratch);
    let console = Process::start(&mut desktop.command(&[&game]));
    desktop.wait_for_title("Scratch - Cartwheel");
    // Restart, and then the row after it, which in the console would be Quit to launcher.
    desktop.xdotool("key --delay 300 Escape Down z Escape Down Down z");
    assert_eq!(desktop.xdotool("getactivewindow getwindowname"), "Scratch - Cartwheel");
    desktop.xdotool("key alt+F4");
    assert_eq!(console.finish().ok(), "1\n2\n");
}

#[test]
fn bash_completes_the_commands_and_each_example_in_the_help_is_right() {
    let scratch = Scratch::new("");
    scratch.write(
        "complete.sh",
        scratch.run("completions bash").ok()
            + "\nCOMP_WORDS=(cartwheel ex) COMP_CWORD=1; _cartwheel cartwheel ex; echo $COMPREPLY",
    );
    assert_eq!(Ran::from(scratch.command("bash").arg("complete.sh").output().unwrap()).ok(), "export\n");
    for command in ["run", "replay", "host", "join", "new", "pack", "export", "unpack", "check", "test", "info"] {
        let help = scratch.run(&format!("{command} --help")).ok();
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  cartwheel ")).collect();
        assert!(!examples.is_empty(), "{command}");
        // The flags are read up to the one that asks for help, so nothing runs.
        examples.iter().for_each(|example| drop(scratch.run(&format!("{example} --help")).ok()));
    }
}

/// Commands are run, a block that names a file is added or applied to it, and text is what the last command printed.
#[test]
fn the_tutorial_works_step_by_step() {
    let (scratch, page) = (Scratch::new(""), std::fs::read_to_string(format!("{ROOT}/docs/tutorial.md")).unwrap());
    let mut printed = String::new();
    for (fence, block) in page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        match fence.split_once(' ') {
            None if fence == "sh" => {
                for command in block.lines().map(|line| line.strip_prefix("cartwheel ").unwrap()) {
                    let flags = if command.starts_with("run ") { " --headless --ticks 120" } else { "" };
                    printed = scratch.run(&format!("{command}{flags}")).ok();
                }
            }
            None => assert!(fence == "text" && printed.contains(block), "{block} is not in {printed}"),
            Some(("diff", file)) => {
                let side = |other: char| {
                    block
                        .lines()
                        .filter(|line| !line.starts_with(other))
                        .map(|line| format!("{}\n", line.get(1..).unwrap_or("")))
                        .collect::<String>()
                };
                assert_eq!(scratch.text(file).matches(&side('+')).count(), 1, "{block}");
                scratch.write(file, scratch.text(file).replace(&side('+'), &side('-')));
            }
            Some((_, file)) => {
                scratch.write(file, std::fs::read_to_string(scratch.path(file)).unwrap_or_default() + block)
            }
        }
    }
    assert!(scratch.path("my-game.cart").exists());
}

#[test]
fn the_page_for_people_from_other_consoles_names_only_functions_that_exist() {
    let [page, reference] =
        ["coming-from", "api"].map(|name| std::fs::read_to_string(format!("{ROOT}/docs/{name}.md")).unwrap());
    let words = page.split(|c: char| !c.is_alphanumeric() && !"._".contains(c));
    let calls: Vec<_> = words
        .filter(|word| ["gfx.", "assets.", "input.", "audio.", "save."].iter().any(|library| word.starts_with(library)))
        .collect();
    assert!(calls.len() > 20);
    calls.iter().for_each(|call| assert!(reference.contains(call.trim_end_matches('.')), "{call}"));
}

//! The games, the examples and the kit.

use std::fs::read_to_string;

use crate::support::listening::*;
use crate::support::*;

#[track_caller]
fn assert_clean(scratch: &Scratch, cart: &str) {
    let checked = scratch.run(&format!("check {cart}"));
    assert_eq!(checked.err, "");
    assert!(checked.ok().ends_with(": 0 errors, 0 warnings\n"));
}

/// Also listens to a minute of its title and first level.
fn assert_finished(game: &str) {
    let scratch = Scratch::new("");
    assert_clean(&scratch, game);
    scratch.run(&format!("test {game}")).ok();
    let presses = (0..40).map(|press| format!("{} p1 a\n{} p1\n", 600 + press * 60, 655 + press * 60));
    scratch.write("input.txt", presses.collect::<String>());
    scratch.run(&format!("run {game} --headless --ticks 3600 --input input.txt --wav heard.wav")).ok();
    for channel in read_wav(&scratch.path("heard.wav")) {
        assert_near(20.0 * rms(&channel).log10(), -20.0, 3.0);
        assert!(peak(&channel) < 0.99);
    }
}

#[test]
fn sky_lancer_checks_clean_passes_its_tests_and_is_as_loud_as_the_rest() {
    assert_finished("sky-lancer");
}

#[test]
fn garden_watch_checks_clean_passes_its_tests_and_is_as_loud_as_the_rest() {
    assert_finished("garden-watch");
}

#[test]
fn rooftop_rivals_checks_clean_passes_its_tests_and_is_as_loud_as_the_rest() {
    assert_finished("rooftop-rivals");
}

#[test]
fn dust_and_treads_checks_clean_passes_its_tests_and_is_as_loud_as_the_rest() {
    assert_finished("dust-and-treads");
}

#[test]
fn kingsblade_checks_clean_passes_its_tests_and_is_as_loud_as_the_rest() {
    assert_finished("kingsblade");
}

#[test]
fn no_system_of_garden_watch_names_a_kind_of_unit() {
    let folder = std::path::Path::new(ROOT).join("carts/garden-watch");
    let tables = ["plants", "attackers"].map(|name| read_to_string(folder.join(format!("data/{name}.csv"))).unwrap());
    let kinds: Vec<_> =
        tables.iter().flat_map(|table| table.lines().skip(1).flat_map(|row| row.split(',').next())).collect();
    let systems: Vec<_> = std::fs::read_dir(folder.join("game/systems")).unwrap().flatten().collect();
    assert_eq!(systems.len(), 7);
    for source in systems.iter().map(|system| read_to_string(system.path()).unwrap()) {
        let mut words = source.split(|letter: char| !letter.is_alphanumeric());
        assert_eq!(words.find(|word| kinds.contains(word)), None);
    }
}

#[test]
fn the_kit_checks_clean_and_passes_its_tests() {
    let (kit, mut scratch) = (machine::modules::kit(), Scratch::new("return {}"));
    // As the cart's own modules, they are linted too.
    for module in kit {
        assert!(module.source.starts_with("--!strict"));
        scratch = scratch.with(&module.name.replace('@', ""), module.source);
    }
    assert_clean(&scratch, "cart");
    Ran::from(scratch.command(CARTWHEEL).args(["test", &format!("{ROOT}/tests/kit")]).output().unwrap()).ok();
}

#[test]
fn every_form_of_file_reads_as_it_was_written() {
    let (scratch, forms) = (Scratch::new(""), format!("{ROOT}/tests/forms"));
    assert_clean(&scratch, &forms);
    scratch.run(&format!("test {forms}")).ok();
}

#[test]
fn every_example_checks_clean_draws_and_survives_a_player_under_the_sync_test() {
    let (scratch, mut random) = (Scratch::new(""), world::Random::new(8));
    let line = |tick: u32| {
        format!(
            "{} p1 {} {} pointer={},99\n",
            tick * 6,
            ["left", "right", "up", "down"][random.below(4) as usize],
            ["a", "b", "", "click"][random.below(4) as usize],
            tick * 9
        )
    };
    scratch.write("input.txt", (0..40).map(line).collect::<String>());
    let examples: Vec<_> = std::fs::read_dir(format!("{ROOT}/carts/examples"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let name = example.file_name().unwrap().to_str().unwrap();
        std::os::unix::fs::symlink(&example, scratch.path(name)).unwrap();
        assert_clean(&scratch, name);
        scratch
            .run(&format!("run {name} --headless --ticks 240 --input input.txt --sync-test --screenshot shot.png"))
            .ok();
        let colors: std::collections::HashSet<_> =
            open_picture(&scratch.path("shot.png")).rows().flatten().copied().collect();
        assert!(colors.len() >= 3, "{name} draws nothing");
        if example.join("tests").exists() {
            scratch.run(&format!("test {name}")).ok();
        }
    }
}

//! The games, the examples and the kit.

use crate::support::*;

#[track_caller]
fn assert_clean(scratch: &Scratch, cart: &str) {
    let checked = scratch.run(&format!("check {cart}"));
    assert_eq!(checked.err, "");
    assert!(checked.ok().ends_with(": 0 errors, 0 warnings\n"));
}

#[test]
fn sky_lancer_checks_clean_and_passes_its_tests() {
    let scratch = Scratch::new("");
    assert_clean(&scratch, "sky-lancer");
    scratch.run("test sky-lancer").ok();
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

//! The manual against the product.

use crate::support::*;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/{name}")).unwrap_or_default()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn the_reference_the_cheat_sheet_and_the_types_are_the_declared_api() {
    let api = machine::api::all();
    let introduction = "# API reference\n\nColours are `0xRRGGBB`, angles are radians, times are ticks, y points down, and players and frames count \
                        from 1.\nA type that ends in `?` may be left out. [Scripts](scripts.md) covers `require`, `print` and the standard library.\n";
    for (file, text) in [
        ("docs/api.md", api.reference(introduction)),
        ("docs/cheat-sheet.md", api.cheat_sheet()),
        ("docs/cartwheel.d.luau", api.luau_definitions()),
    ] {
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(format!("{ROOT}/{file}"), &text).unwrap();
        }
        assert!(page(file) == text, "{file} is out of date: run `UPDATE_DOCS=1 cargo test manual`");
    }
}

#[test]
fn the_kits_page_names_every_module_and_function() {
    let manual = page("docs/kit.md") + &page("docs/testing.md");
    for module in machine::modules::kit() {
        let name = module.name.trim_end_matches(".luau");
        let prefix = format!("function {}.", name.trim_start_matches("@kit/"));
        let functions = module.source.lines().filter_map(|line| {
            line.strip_prefix(&prefix).or(line.strip_prefix('\t').filter(|field| field.contains(": (self: ")))
        });
        let words = functions.map(|line| line.split(['(', ':', '<']).next().unwrap()).filter(|&word| word != "runner");
        assert!(manual.contains(name), "{name}");
        words.for_each(|word| assert!(manual.contains(&format!("{word}(")), "{name}: {word}"));
    }
}

#[test]
fn the_manuals_cart_effect_and_song_check_clean() {
    let (carts, sound, testing) = (page("docs/carts.md"), page("docs/sound.md"), page("docs/testing.md"));
    let scratch = Scratch::new(blocks(&carts, "lua")[0])
        .with("cart.toml", blocks(&carts, "toml")[0])
        .with("a.song", blocks(&sound, "song")[0]);
    let scratch =
        scratch.with("sounds/zap.sfx", blocks(&sound, "sfx")[0]).with("tests/walking.luau", blocks(&testing, "lua")[0]);
    assert_eq!(scratch.run("check cart").ok(), "cart: 0 errors, 0 warnings\n");
    scratch.run("test cart").ok();
}

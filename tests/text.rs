use cart::{Picture, Rgba};

use crate::support::*;

/// `A` is an L of three pixels, `B` a dot that hangs below the line, and every character is four pixels wide.
pub const BDF: &str = "STARTFONT 2.1\nFONTBOUNDINGBOX 4 6 0 -1\nCHARS 3\n\
    STARTCHAR A\nENCODING 65\nDWIDTH 4 0\nBBX 2 2 1 0\nBITMAP\n80\nC0\nENDCHAR\n\
    STARTCHAR B\nENCODING 66\nDWIDTH 4 0\nBBX 1 1 0 -1\nBITMAP\n80\nENDCHAR\n\
    STARTCHAR space\nENCODING 32\nDWIDTH 4 0\nBBX 0 0 0 0\nBITMAP\nENDCHAR\nENDFONT\n";

fn draw(text: &str, options: &str) -> Picture {
    let body = format!("gfx.text({text:?}, 30, 10, {{ font = assets.font('f.bdf'), {options} }})");
    Scratch::drawing("", &body).with("f.bdf", BDF).picture()
}

/// Whether the ink of `lines`, each with its left, covers a pixel.
fn inked(lines: &[(&str, i32)], x: i32, y: i32) -> bool {
    lines.iter().zip(0..).any(|(&(line, left), row)| {
        let (x, y) = (x - left, y - 10 - 6 * row);
        let letter = usize::try_from(x.div_euclid(4)).ok().and_then(|place| line.chars().nth(place));
        matches!((letter, x % 4, y), (Some('A'), 1, 3 | 4) | (Some('A'), 2, 4) | (Some('B'), 0, 5))
    })
}

#[test]
fn lines_wrap_and_align_on_exact_pixels() {
    for (text, options, lines) in [
        ("AB\nA", "", &[("AB", 30), ("A", 30)][..]),
        ("ABA\nB", "align = 'right'", &[("ABA", 18), ("B", 26)]),
        ("AB", "align = 'center'", &[("AB", 26)]),
        ("AA BB A AAAAAAA", "width = 21, align = 'center'", &[("AA BB", 30), ("A", 38), ("AAAAA", 30), ("AA", 36)]),
        ("AA BBBB", "width = 21, reveal = 4", &[("AA", 30), ("B", 30)]),
        ("A\nB\nA", "lines = 2", &[("A", 30), ("B", 30)]),
    ] {
        assert_pixels(&draw(text, options), 0, |x, y| if inked(lines, x, y) { Rgba::WHITE } else { Rgba::BLACK });
    }
}

#[test]
fn outline_shadow_scale_and_colour_spans() {
    let ink = |x, y| inked(&[("ABA", 30)], x, y);
    let near = |x: i32, y: i32| (0..9).any(|step| ink(x + step % 3 - 1, y + step / 3 - 1));
    let first_of = |choices: [(bool, u32); 3]| {
        Rgba::rgb(choices.iter().find(|(applies, _)| *applies).map_or(0, |(_, color)| *color))
    };
    assert_pixels(&draw("ABA", "color = 1, outline = 2, shadow = 3"), 0, |x, y| {
        first_of([(ink(x, y), 1), (near(x, y), 2), (near(x - 1, y - 1), 3)])
    });
    assert_pixels(&draw("A[#00ff00]B[/]A", "color = 9, markup = true"), 0, |x, y| {
        first_of([(!ink(x, y), 0), ((34..38).contains(&x), 0xff00), (true, 9)])
    });
    assert_pixels(
        &draw("ABA", "scale = 2"),
        0,
        |x, y| if ink(15 + x / 2, 5 + y / 2) { Rgba::WHITE } else { Rgba::BLACK },
    );
}

#[test]
fn the_built_in_font_draws_a_chinese_character_as_it_should_look() {
    let rows = [
        ".....#.....",
        ".....#.....",
        "###########",
        "#....#....#",
        "#....#....#",
        "#....#....#",
        "###########",
        ".....#.....",
        ".....#.....",
        ".....#.....",
        ".....#.....",
    ];
    assert_pixels(&Scratch::drawing("", "gfx.text('中', 3, 4)").screenshot(1), 0, |x, y| {
        if inside(x, y, [3, 5, 11, 11]).is_some_and(|(x, y)| rows[y as usize].as_bytes()[x as usize] == b'#') {
            Rgba::WHITE
        } else {
            Rgba::BLACK
        }
    });
    let missing: String =
        "ÀłğїΩЖ你體あカ한€…→".chars().filter(|&character| !canvas::text::can_show(character)).collect();
    assert_eq!(missing, "");
}

#[test]
fn chinese_wraps_without_spaces_and_keeps_its_punctuation() {
    // Each character is 12 pixels wide. The full stop may not start a line, so it takes 四 with it.
    let script = "print(gfx.measure('一二三四五六七', { width = 40 })) print(gfx.measure('一二三四。', { width = 50, lines = 1 })) \
                  print(gfx.measure('123', { font = 'small' })) print(gfx.measure(''))";
    assert_eq!(printed(script), "36\t42\t7\n36\t14\t3\n14\t10\t3\n0\t14\t0\n");
}

#[test]
fn button_tags_follow_the_players_device_and_are_text_unless_asked_for() {
    use machine::{Button, Device, Input};
    let scratch = Scratch::drawing("", "gfx.text('[a]', 0, 0, { markup = true, player = 2 })")
        .manifest("players = 2\nresolution = [64, 64]");
    let mut seen = std::collections::BTreeSet::new();
    for device in Device::ALL {
        let (mut machine, mut input, icon) =
            (scratch.boot(), Input::idle(), machine::api::button_icon(device, Button::A));
        input.pads[1].device = Some(device);
        machine.tick(input).unwrap();
        assert_pixels(&render(machine.frame()).0, 0, |x, y| {
            icon.get(x, y).filter(|pixel| pixel.alpha() > 0).unwrap_or(Rgba::BLACK)
        });
        seen.insert(icon.fingerprint());
    }
    assert_eq!(seen.len(), Device::ALL.len());
    let counts = "for _, case in { { '[a]' }, { '[a]', true }, { '[[a]', true }, { '[nope]', true } } do print((select(3, gfx.measure(case[1], { markup = case[2] })))) end";
    assert_eq!(printed(counts), "3\n1\n3\n6\n");
}

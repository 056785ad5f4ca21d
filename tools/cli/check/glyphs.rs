//! Finds characters that no font of the cart can draw.

use std::collections::BTreeSet;

use cart::{Cart, Kind, Problem};

use super::{Findings, Severity};

pub fn check_text(cart: &Cart, text: &str, file: &str, line: usize, findings: &mut Findings) {
    // The parser stands private characters in for bytes that are not text.
    let is_text = |character: &char| !matches!(character, '\u{e000}'..='\u{f8ff}' | '\u{fffd}'..='\u{ffff}');
    let mut missing: BTreeSet<char> =
        text.chars().filter(is_text).filter(|&character| !canvas::text::can_show(character)).collect();
    let fonts = cart.files.ids().filter(|&id| !missing.is_empty() && Kind::of(cart.files.path(id)) == Some(Kind::Font));
    for font in fonts.filter_map(|id| cart.font(id, None).ok()).collect::<Vec<_>>() {
        missing.retain(|&character| font.glyph(character).is_none());
    }
    if !missing.is_empty() {
        let listed: Vec<_> =
            missing.iter().take(8).map(|&character| format!("{character} (U+{:04X})", u32::from(character))).collect();
        findings.add(
            Severity::Warning,
            Problem::new(file, format!("no font has a glyph for {}", listed.join(", "))).at_line(line),
        );
    }
}

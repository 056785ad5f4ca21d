//! Tags in text. Anything in brackets that is not a tag stays text.

use std::sync::Arc;

use cart::{Picture, Rgba};

use super::Icons;

const LONGEST_TAG: usize = 12;

pub enum Tag {
    /// `[#rrggbb]`, or `[/]` for the text's own colour.
    Color(Option<Rgba>),
    Icon(Arc<Picture>),
    /// `[[`.
    Bracket,
}

/// Reads a tag from what follows a `[`, and gives the text after it.
pub fn read<'t>(text: &'t str, icons: Icons) -> Option<(Tag, &'t str)> {
    if let Some(rest) = text.strip_prefix('[') {
        return Some((Tag::Bracket, rest));
    }
    let end = text.bytes().take(LONGEST_TAG).position(|byte| byte == b']')?;
    let tag = match &text[..end] {
        "/" => Tag::Color(None),
        name if name.starts_with('#') => Tag::Color(Some(Rgba::from_hex(name)?)),
        name => Tag::Icon(icons(name)?),
    };
    Some((tag, &text[end + 1..]))
}

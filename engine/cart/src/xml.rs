//! Walks an XML file within the nesting limit, and gives any mistake its line.

use quick_xml::events::{BytesStart, Event};

use crate::data::nesting_limit;
use crate::{Problem, Result, limits};

/// `visit` gets each event, and the offset at which it ends.
pub fn walk(
    file: &str,
    text: &str,
    mut visit: impl FnMut(Event, usize) -> std::result::Result<(), String>,
) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.trim_text(true).expand_empty_elements(true);
    let mut depth = 0;
    loop {
        let outcome = match reader.read_event() {
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => Err("the file ends too early".into()),
            Ok(Event::Start(_)) if depth == limits::NESTING => Err(nesting_limit()),
            Ok(event) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                depth = depth.saturating_sub(usize::from(matches!(event, Event::End(_))));
                visit(event, reader.buffer_position())
            }
            Err(error) => Err(format!("this is not well-formed XML: {error}")),
        };
        outcome.map_err(|message| Problem::new(file, message).at_byte(text.as_bytes(), reader.buffer_position()))?;
    }
}

pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let value = element.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(str::from_utf8(&value).ok()?).ok()?.into_owned())
}

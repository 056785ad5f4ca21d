//! A first pass over Tiled's XML. The map library gives no line numbers and trusts declared sizes.

use std::io::{self, Read};
use std::ops::Range;

use base64::Engine;
use quick_xml::events::{BytesStart, Event};

use super::{check_tile_count, size_limit};
use crate::xml::{attribute, walk};
use crate::{Cart, Result, limits};

fn number(element: &BytesStart, name: &str) -> Option<u64> {
    attribute(element, name)?.parse().ok()
}

#[derive(Default)]
struct Scan {
    /// How many cells the layer or chunk being read declares.
    cells: u64,
    /// The tileset being read: its tiles' width and height, margin and spacing.
    tileset: [u64; 4],
    /// Where its tag ends, if it does not say how many tiles it has. Older versions of Tiled left that out.
    uncounted: Option<usize>,
    /// What the library needs written differently.
    edits: Vec<(Range<usize>, String)>,
    /// Where the last tag ends, if it opened an element that has nothing in it so far.
    just_opened: Option<usize>,
    encoding: Option<String>,
    compression: Option<String>,
    in_data: bool,
    /// How many of the cells have come as elements.
    listed: u64,
}

/// Gives the text as the library needs it.
pub(super) fn check(cart: &Cart, file: &str, text: &str) -> Result<String> {
    let mut scan = Scan::default();
    walk(file, text, |event, end| {
        let opened = std::mem::replace(&mut scan.just_opened, matches!(event, Event::Start(_)).then_some(end));
        match event {
            Event::Start(element) => return scan.open(cart, file, &element, text[..end].rfind('<').unwrap_or(0)..end),
            Event::Text(cells) if scan.in_data => return scan.count_cells(&cells),
            Event::End(element) => {
                let is_cell = scan.in_data && element.name().as_ref() == b"tile";
                scan.in_data &= element.name().as_ref() != b"data";
                if !is_cell && scan.listed > 0 {
                    let listed = std::mem::take(&mut scan.listed);
                    return scan.check_count(listed);
                }
                let closing = if is_cell { (0, "") } else { (1, "/>") };
                // The library takes the end tag of some empty elements for the end of the map.
                scan.edits.extend(
                    opened.filter(|&opened| opened < end).map(|opened| (opened - closing.0..end, closing.1.into())),
                );
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(scan.edited(text))
}

impl Scan {
    fn open(
        &mut self,
        cart: &Cart,
        file: &str,
        element: &BytesStart,
        tag: Range<usize>,
    ) -> std::result::Result<(), String> {
        if let Some(linked) =
            attribute(element, "source").or(attribute(element, "template")).filter(|link| !link.is_empty())
        {
            cart.files.linked(file, &linked).map_err(|problem| problem.message)?;
        }
        let size = |x, y| [x, y].map(|name| number(element, name).unwrap_or(0));
        match element.name().as_ref() {
            name @ (b"map" | b"layer" | b"chunk") => {
                let [width, height] = size("width", "height");
                if width.max(height) > limits::MAP_SIDE.into() {
                    return Err(size_limit());
                }
                (self.cells, self.listed) = (width * height, 0);
                if name == b"layer" {
                    cart.reserve(self.cells * 4)?;
                }
                if let Some(other) = attribute(element, "orientation").filter(|shape| shape != "orthogonal") {
                    return Err(format!("this map is {other}; only orthogonal maps can be used"));
                }
            }
            b"tileset" => {
                self.tileset = ["tilewidth", "tileheight", "margin", "spacing"]
                    .map(|name| number(element, name).unwrap_or(0).min(1 << 20));
                self.uncounted = (attribute(element, "tilecount").is_none() && attribute(element, "source").is_none())
                    .then_some(tag.end - 1);
            }
            b"image" => {
                let [width, height] = size("width", "height");
                if width.max(height) > limits::PICTURE_SIDE.into() {
                    return Err(format!("a picture is limited to {0}x{0}", limits::PICTURE_SIDE));
                }
                let [tile_width, tile_height, margin, spacing] = self.tileset;
                let fitting = |side: u64, tile: u64| (side + spacing).saturating_sub(margin) / (tile + spacing).max(1);
                let count = fitting(width, tile_width) * fitting(height, tile_height);
                self.edits.extend(self.uncounted.take().map(|place| (place..place, format!(" tilecount='{count}'"))));
                check_tile_count(if tile_width == 0 { 0 } else { count })?;
            }
            // The library does not read cells that are elements, so they become CSV.
            b"tile" if self.in_data => {
                self.listed += 1;
                self.edits.push((
                    tag,
                    format!("{}{}", if self.listed > 1 { "," } else { "" }, number(element, "gid").unwrap_or(0)),
                ));
            }
            b"tile" => check_tile_count(number(element, "id").unwrap_or(0))?,
            b"data" => {
                (self.encoding, self.compression) = (attribute(element, "encoding"), attribute(element, "compression"));
                self.in_data = true;
                self.edits
                    .extend(self.encoding.is_none().then(|| (tag.start + 5..tag.start + 5, " encoding='csv'".into())));
            }
            _ => {}
        }
        check_tile_count(number(element, "tilecount").unwrap_or(0))
    }

    fn edited(mut self, text: &str) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
        for (range, replacement) in &self.edits {
            edited.extend([&text[copied..range.start], replacement]);
            copied = range.end;
        }
        edited + &text[copied..]
    }

    fn count_cells(&self, written: &[u8]) -> std::result::Result<(), String> {
        let found = match self.encoding.as_deref() {
            Some("csv") => written.split(|&byte| byte == b',').count() as u64,
            Some("base64") => {
                self.inflated_size(written).map_err(|error| format!("the layer's data is damaged: {error}"))? / 4
            }
            _ => return Ok(()),
        };
        self.check_count(found)
    }

    fn check_count(&self, found: u64) -> std::result::Result<(), String> {
        match found.cmp(&self.cells) {
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Less => Err(format!("the layer holds {found} cells, but its size is {}", self.cells)),
            std::cmp::Ordering::Greater => {
                Err(format!("the layer holds more than the {} cells of its size", self.cells))
            }
        }
    }

    fn inflated_size(&self, written: &[u8]) -> io::Result<u64> {
        let bytes = base64::engine::general_purpose::STANDARD.decode(written).map_err(io::Error::other)?;
        let cells: Box<dyn Read> = match self.compression.as_deref() {
            Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&bytes[..])),
            Some("gzip") => Box::new(flate2::read::GzDecoder::new(&bytes[..])),
            Some("zstd") => Box::new(zstd::Decoder::new(&bytes[..])?),
            _ => Box::new(&bytes[..]),
        };
        io::copy(&mut cells.take((self.cells + 1) * 4), &mut io::sink())
    }
}

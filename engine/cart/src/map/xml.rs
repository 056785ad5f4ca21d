//! A first pass over Tiled's XML. The map library gives no line numbers and trusts declared sizes.

use std::io::{self, Read};

use base64::Engine;
use quick_xml::events::{BytesStart, Event};

use crate::data::nesting_limit;
use crate::{Cart, Problem, Result, limits, path};

const MOST_TILES: u64 = 1 << 20;

pub(super) fn size_limit() -> String {
    format!("a map layer is limited to {0}x{0} tiles", limits::MAP_SIDE)
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let value = element.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(str::from_utf8(&value).ok()?).ok()?.into_owned())
}

fn number(element: &BytesStart, name: &str) -> Option<u64> {
    attribute(element, name)?.parse().ok()
}

#[derive(Default)]
struct Scan {
    depth: usize,
    /// How many cells the layer or chunk being read declares.
    cells: u64,
    /// The tileset being read: its tiles' width and height, margin and spacing.
    tileset: [u64; 4],
    /// Where its tag ends, if it does not say how many tiles it has. Older versions of Tiled left that out.
    uncounted: Option<usize>,
    tile_counts: Vec<(usize, u64)>,
    encoding: Option<String>,
    compression: Option<String>,
    in_data: bool,
}

/// Gives the text as the library needs it.
pub(super) fn check(cart: &Cart, file: &str, text: &str) -> Result<String> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.trim_text(true).expand_empty_elements(true);
    let mut scan = Scan::default();
    loop {
        let outcome = match reader.read_event() {
            Ok(Event::Eof) if scan.depth == 0 => return Ok(scan.with_tile_counts(text)),
            Ok(Event::Eof) => Err("the file ends too early".into()),
            Ok(Event::Start(element)) => scan.open(cart, file, &element, reader.buffer_position()),
            Ok(Event::End(element)) => {
                scan.depth -= 1;
                scan.in_data &= element.name().as_ref() != b"data";
                Ok(())
            }
            Ok(Event::Text(cells)) if scan.in_data => scan.count_cells(&cells),
            Ok(_) => Ok(()),
            Err(error) => Err(format!("this is not well-formed XML: {error}")),
        };
        outcome.map_err(|message| Problem::new(file, message).at_byte(text.as_bytes(), reader.buffer_position()))?;
    }
}

impl Scan {
    fn open(&mut self, cart: &Cart, file: &str, element: &BytesStart, end: usize) -> std::result::Result<(), String> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(nesting_limit());
        }
        if let Some(linked) =
            attribute(element, "source").or(attribute(element, "template")).filter(|link| !link.is_empty())
        {
            let target = path::beside(file, &linked).ok_or(format!("`{linked}` is outside the cart; move it in"))?;
            cart.files.find(&target).map_err(|problem| problem.to_string())?;
        }
        let size = |x, y| [x, y].map(|name| number(element, name).unwrap_or(0));
        match element.name().as_ref() {
            name @ (b"map" | b"layer" | b"chunk") => {
                let [width, height] = size("width", "height");
                if width.max(height) > limits::MAP_SIDE.into() {
                    return Err(size_limit());
                }
                self.cells = width * height;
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
                    .then_some(end - 1);
            }
            b"image" => {
                let [width, height] = size("width", "height");
                if width.max(height) > limits::PICTURE_SIDE.into() {
                    return Err(format!("a picture is limited to {0}x{0}", limits::PICTURE_SIDE));
                }
                let [tile_width, tile_height, margin, spacing] = self.tileset;
                let fitting = |side: u64, tile: u64| (side + spacing).saturating_sub(margin) / (tile + spacing).max(1);
                let count = fitting(width, tile_width) * fitting(height, tile_height);
                self.tile_counts.extend(self.uncounted.take().map(|place| (place, count)));
                check_tile_count(if tile_width == 0 { 0 } else { count })?;
            }
            b"tile" => check_tile_count(number(element, "id").unwrap_or(0))?,
            b"data" => {
                (self.encoding, self.compression) = (attribute(element, "encoding"), attribute(element, "compression"));
                self.in_data = true;
            }
            _ => {}
        }
        check_tile_count(number(element, "tilecount").unwrap_or(0))
    }

    fn with_tile_counts(&self, text: &str) -> String {
        let mut text = text.to_string();
        self.tile_counts
            .iter()
            .rev()
            .for_each(|(place, count)| text.insert_str(*place, &format!(" tilecount='{count}'")));
        text
    }

    fn count_cells(&self, written: &[u8]) -> std::result::Result<(), String> {
        let found = match self.encoding.as_deref() {
            Some("csv") => written.split(|&byte| byte == b',').count() as u64,
            Some("base64") => {
                self.inflated_size(written).map_err(|error| format!("the layer's data is damaged: {error}"))? / 4
            }
            _ => return Ok(()),
        };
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

pub(super) fn check_tile_count(count: u64) -> std::result::Result<(), String> {
    if count > MOST_TILES { Err(format!("a map's tilesets are limited to {MOST_TILES} tiles")) } else { Ok(()) }
}

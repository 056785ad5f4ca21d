//! Colours and decoded pictures.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};

use crate::{Grid, limits};

/// Red, green, blue and straight alpha.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const CLEAR: Self = Self([0; 4]);
    pub const BLACK: Self = Self::rgb(0);
    pub const WHITE: Self = Self::rgb(0xffffff);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn rgb(color: u32) -> Self {
        Self((color << 8 | 0xff).to_be_bytes())
    }

    pub const fn to_rgb(self) -> u32 {
        u32::from_be_bytes(self.0) >> 8
    }

    pub const fn alpha(self) -> u8 {
        self.0[3]
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    /// `opacity` runs from 0 to 1.
    #[inline]
    pub fn faded(self, opacity: f32) -> Self {
        self.with_alpha((f32::from(self.alpha()) * opacity.min(1.0) + 0.5) as u8)
    }

    pub fn multiplied(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| ((u32::from(self.0[i]) * u32::from(other.0[i]) + 127) / 255) as u8))
    }

    /// Reads `#rrggbb`, `0xrrggbb` or `rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.strip_prefix('#').or(text.strip_prefix("0x")).unwrap_or(text);
        let well_formed = digits.len() == 6 && digits.bytes().all(|c| c.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| well_formed).map(Self::rgb)
    }
}

pub type Picture = Grid<Rgba>;

impl Picture {
    /// `reserve` is told how many bytes the pixels need, before they are decoded.
    pub(crate) fn decode(
        bytes: &[u8],
        color_key: Option<Rgba>,
        reserve: impl FnOnce(u64) -> Result<(), String>,
    ) -> Result<Self, String> {
        let unreadable = |error: &dyn std::error::Error| format!("cannot be read as a PNG or BMP picture: {error}");
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|e| unreadable(&e))?;
        let mut roomy = image::Limits::default();
        roomy.max_alloc = Some(limits::DECODED_BYTES);
        reader.limits(roomy);
        let decoder = reader.into_decoder().map_err(|error| unreadable(&error))?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > limits::PICTURE_SIDE {
            return Err(format!("it is {width}x{height}, and a picture is limited to {0}x{0}", limits::PICTURE_SIDE));
        }
        reserve(u64::from(width) * u64::from(height) * 4)?;
        let mut decoded = DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?.into_rgba8();
        let pixels: &mut [Rgba] = bytemuck::cast_slice_mut(&mut decoded);
        // Editors add an alpha channel unasked, so only one that is used counts as the picture's own.
        if let Some(key) = color_key.filter(|_| pixels.iter().all(|pixel| pixel.alpha() == 255)) {
            pixels.iter_mut().filter(|pixel| **pixel == key).for_each(|pixel| *pixel = Rgba::CLEAR);
        }
        Ok(Self::from_cells(width, height, pixels))
    }

    /// A copy with `swap` applied to every pixel.
    pub fn recolored(&self, swap: impl Fn(Rgba) -> Rgba) -> Self {
        let mut copy = self.clone();
        for y in 0..self.height() {
            copy.row_mut(y).iter_mut().for_each(|pixel| *pixel = swap(*pixel));
        }
        copy
    }

    pub fn to_png(&self) -> Vec<u8> {
        let pixels = self.rows().flat_map(|row| bytemuck::cast_slice(row).iter().copied()).collect();
        let image = image::RgbaImage::from_raw(self.width(), self.height(), pixels).expect("the rows fill the picture");
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, image::ImageFormat::Png).expect("writing to memory succeeds");
        png.into_inner()
    }
}

//! Colours and decoded pictures.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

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

/// Is told how many bytes are about to be spent, and may refuse.
pub type Reserve<'a> = &'a dyn Fn(u64) -> Result<(), String>;

pub(crate) fn check_size([width, height]: [u32; 2]) -> Result<(), String> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err(format!("it is {width}x{height}, which is no picture")),
        (_, ..=limits::PICTURE_SIDE) => Ok(()),
        _ => Err(format!("it is {width}x{height}, and a picture is limited to {0}x{0}", limits::PICTURE_SIDE)),
    }
}

/// Editors add an alpha channel unasked, so only one that is used counts as the picture's own.
pub(crate) fn apply_color_key(pixels: &mut [Rgba], key: Option<Rgba>) {
    if let Some(key) = key.filter(|_| pixels.iter().all(|pixel| pixel.alpha() == 255)) {
        pixels.iter_mut().filter(|pixel| **pixel == key).for_each(|pixel| *pixel = Rgba::CLEAR);
    }
}

fn unreadable(error: impl std::fmt::Display) -> String {
    format!("cannot be read as a PNG, BMP, JPEG or GIF picture: {error}")
}

/// `admit` gets the size before any pixel is decoded.
fn decode_exact(bytes: &[u8], admit: impl FnOnce([u32; 2]) -> Result<(), String>) -> Result<RgbaImage, String> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unreadable)?;
    let mut roomy = image::Limits::default();
    roomy.max_alloc = Some(limits::DECODED_BYTES);
    reader.limits(roomy);
    let decoder = reader.into_decoder().map_err(unreadable)?;
    admit(decoder.dimensions().into())?;
    Ok(DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8())
}

fn decode_jpeg(bytes: &[u8], admit: impl FnOnce([u32; 2]) -> Result<(), String>) -> Result<RgbaImage, String> {
    // A script can read these pixels, so they must not depend on which vector instructions the processor has.
    let options = DecoderOptions::default().set_use_unsafe(false).set_max_width(1 << 16).set_max_height(1 << 16);
    let mut decoder =
        zune_jpeg::JpegDecoder::new_with_options(Cursor::new(bytes), options.jpeg_set_out_colorspace(ColorSpace::RGB));
    decoder.decode_headers().map_err(unreadable)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    admit([width as u32, height as u32])?;
    let decoded = image::RgbImage::from_raw(width as u32, height as u32, decoder.decode().map_err(unreadable)?);
    let mut photograph = DynamicImage::from(decoded.ok_or_else(|| unreadable("its colours are of an unusual kind"))?);
    decoder
        .exif()
        .and_then(|exif| Orientation::from_exif_chunk(exif))
        .into_iter()
        .for_each(|turn| photograph.apply_orientation(turn));
    Ok(photograph.into_rgba8())
}

impl Picture {
    pub fn decode(bytes: &[u8], color_key: Option<Rgba>, reserve: Reserve) -> Result<Self, String> {
        let admit = |size: [u32; 2]| check_size(size).and_then(|()| reserve(u64::from(size[0] * size[1]) * 4));
        let mut decoded =
            if bytes.starts_with(&[0xff, 0xd8]) { decode_jpeg(bytes, admit)? } else { decode_exact(bytes, admit)? };
        let (width, height) = decoded.dimensions();
        let pixels = bytemuck::cast_slice_mut(&mut decoded);
        apply_color_key(pixels, color_key);
        Ok(Self::from_cells(width, height, pixels))
    }

    /// A copy of a box, which is clear where it lies outside.
    pub fn part(&self, [left, top]: [i32; 2], [width, height]: [u32; 2]) -> Self {
        let mut part = Self::filled(width, height, Rgba::CLEAR);
        for y in 0..height {
            for (pixel, x) in part.row_mut(y).iter_mut().zip(0..) {
                *pixel = self.get(left.saturating_add(x), top.saturating_add(y as i32)).unwrap_or_default();
            }
        }
        part
    }

    /// A copy with `swap` applied to every pixel.
    pub fn recolored(&self, swap: impl Fn(Rgba) -> Rgba) -> Self {
        let mut copy = self.clone();
        for y in 0..self.height() {
            copy.row_mut(y).iter_mut().for_each(|pixel| *pixel = swap(*pixel));
        }
        copy
    }

    fn to_image(&self) -> RgbaImage {
        let pixels = self.rows().flat_map(|row| bytemuck::cast_slice(row).iter().copied()).collect();
        RgbaImage::from_raw(self.width(), self.height(), pixels).expect("the rows fill the picture")
    }

    /// Each pixel is the mean of those that it covers.
    pub fn shrunk(&self, [width, height]: [u32; 2]) -> Self {
        Self::from_cells(
            width,
            height,
            bytemuck::cast_slice(&image::imageops::thumbnail(&self.to_image(), width, height)),
        )
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut png = Cursor::new(Vec::new());
        self.to_image().write_to(&mut png, image::ImageFormat::Png).expect("writing to memory succeeds");
        png.into_inner()
    }
}

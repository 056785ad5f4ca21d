//! GIFs, with each frame drawn over what the one before leaves.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageDecoder};

use super::{MOST_FRAMES, Pages, USUAL_MILLISECONDS};
use crate::Rgba;
use crate::picture::{Reserve, apply_color_key, check_size};

pub(super) fn load(bytes: &[u8], color_key: Option<Rgba>, reserve: Reserve) -> Result<Pages, String> {
    let unreadable = |error: &dyn std::error::Error| format!("cannot be read as a GIF: {error}");
    let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    decoder.set_limits(image::Limits::default()).map_err(|error| unreadable(&error))?;
    let size = decoder.dimensions().into();
    check_size(size)?;

    // Counting first refuses too many frames before any is decoded.
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut counter = options.read_info(bytes).map_err(|error| unreadable(&error))?;
    let count = (0..=MOST_FRAMES).take_while(|_| matches!(counter.next_frame_info(), Ok(Some(_)))).count();

    let mut pages = Pages::new(&vec![size; count], reserve)?;
    for (index, frame) in decoder.into_frames().take(count).enumerate() {
        let mut frame = frame.map_err(|error| unreadable(&error))?;
        // Browsers show a frame with next to no delay for a tenth of a second, and GIFs are made to suit them.
        let milliseconds = std::time::Duration::from(frame.delay()).as_millis() as u32;
        pages.layout.frames[index].milliseconds = if milliseconds < 20 { USUAL_MILLISECONDS } else { milliseconds };
        let pixels = bytemuck::cast_slice_mut(frame.buffer_mut());
        apply_color_key(pixels, color_key);
        pages.paint(index, pixels);
    }
    Ok(pages)
}

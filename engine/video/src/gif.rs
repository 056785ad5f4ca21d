//! Writes pictures as a looping GIF of 30 frames a second, which is as fast as viewers can be trusted to go.

use std::io::Write;

use cart::{Picture, Rgba};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

pub const GIF_TICKS_A_FRAME: u32 = 2;

pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    last: Option<Picture>,
    frames: u32,
}

impl<W: Write> Gif<W> {
    pub fn new(file: W, [width, height]: [u16; 2]) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(file, width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, last: None, frames: 0 })
    }

    pub fn add(&mut self, picture: Picture) -> Result<(), EncodingError> {
        // What has not changed is left clear, which compresses well and spares the palette.
        let before = self.last.iter().flat_map(|last| last.rows().flatten()).map(Some).chain(std::iter::repeat(None));
        let changes = picture
            .rows()
            .flatten()
            .zip(before)
            .map(|(now, before)| if Some(now) == before { Rgba::CLEAR } else { *now });
        let mut bytes: Vec<u8> = changes.flat_map(|pixel| pixel.0).collect();
        let frame = Frame::from_rgba_speed(picture.width() as u16, picture.height() as u16, &mut bytes, 20);
        // Delays are in hundredths of a second.
        let delay = if self.frames % 3 == 2 { 4 } else { 3 };
        self.encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?;
        (self.last, self.frames) = (Some(picture), self.frames + 1);
        Ok(())
    }

    pub fn finish(self) -> Result<W, EncodingError> {
        self.encoder.into_inner()
    }
}

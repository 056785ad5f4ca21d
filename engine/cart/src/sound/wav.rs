//! Finds a WAV file's samples and gives them a plain header.
//!
//! Recorders leave wrong sizes and spare bytes in theirs, which the decoder refuses. A header of our own also lets
//! playing start at any block without reading what comes before.

use std::io::{self, Cursor, Read};

use crate::bytes::Bytes;
use crate::stored::{Reader, Stored};

const MS_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;

pub struct Wav {
    format_chunk: Vec<u8>,
    data_start: u64,
    blocks: u64,
    block_bytes: u64,
    block_frames: u64,
    /// As the `fact` chunk has them.
    stated_frames: Option<u32>,
}

impl Wav {
    /// `reader` is just past the file's first 12 bytes.
    pub fn scan(mut reader: Reader, file_size: u64) -> Option<Self> {
        let (mut position, mut format_chunk, mut facts) = (12, Vec::new(), Vec::new());
        let declared = loop {
            let mut header = [0; 8];
            reader.read_exact(&mut header).ok()?;
            let size = u64::from(Bytes(&header[4..]).u32()?);
            position += 8;
            let mut body = (&mut reader).take(size.next_multiple_of(2));
            position += match &header[..4] {
                b"data" => break size,
                b"fmt " if size < 1024 && format_chunk.is_empty() => io::copy(&mut body, &mut format_chunk).ok()?,
                b"fact" if size == 4 => io::copy(&mut body, &mut facts).ok()?,
                _ => io::copy(&mut body, &mut io::sink()).ok()?,
            };
        };
        let mut fields = Bytes(&format_chunk);
        let (codec, block_bytes) = (fields.u16()?, u64::from(fields.skip(10)?.u16()?));
        let block_frames = if matches!(codec, MS_ADPCM | IMA_ADPCM) { fields.skip(4)?.u16()?.into() } else { 1 };
        if matches!(codec, FLOAT | A_LAW | MU_LAW) {
            format_chunk.truncate(16);
            format_chunk.resize(18, 0);
        }
        let present = file_size.saturating_sub(position);
        let size = if declared == 0 { present } else { declared.min(present) };
        let blocks = size.checked_div(block_bytes).filter(|_| block_frames > 0)?;
        Some(Self {
            format_chunk,
            data_start: position,
            blocks,
            block_bytes,
            block_frames,
            stated_frames: Bytes(&facts).u32(),
        })
    }

    pub fn frames(&self) -> u64 {
        // ADPCM's last block is padded.
        let whole = self.blocks * self.block_frames;
        self.stated_frames
            .map(u64::from)
            .filter(|&stated| stated <= whole && whole - stated < self.block_frames)
            .unwrap_or(whole)
    }

    /// A file that starts with the block that holds the frame `start`, and that block's first frame.
    pub fn open(&self, stored: &Stored, start: u64) -> io::Result<(Reader, u64)> {
        let skipped = (start / self.block_frames).min(self.blocks);
        let (format, data) = (self.format_chunk.len() as u32, ((self.blocks - skipped) * self.block_bytes) as u32);
        let [whole, format_size, data_size] = [20 + format + data, format, data].map(u32::to_le_bytes);
        let header = [b"RIFF", &whole[..], b"WAVEfmt ", &format_size, &self.format_chunk, b"data", &data_size].concat();
        let samples = stored.read_from(self.data_start + skipped * self.block_bytes)?.take(data.into());
        Ok((Box::new(Cursor::new(header).chain(samples)), skipped * self.block_frames))
    }
}

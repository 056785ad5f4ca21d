//! Reads a cart's file a little at a time, wherever it is kept.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// A run of an open file's bytes, with a read position of its own.
#[derive(Clone)]
pub(crate) struct Window {
    file: Arc<Mutex<File>>,
    range: Range<u64>,
    position: u64,
}

impl Window {
    pub fn whole(file: File) -> io::Result<Self> {
        Ok(Self { range: 0..file.metadata()?.len(), file: Arc::new(Mutex::new(file)), position: 0 })
    }

    pub fn size(&self) -> u64 {
        self.range.end - self.range.start
    }

    pub fn part(&self, start: u64, size: u64) -> Self {
        let start = self.range.start + start.min(self.size());
        Self { file: self.file.clone(), range: start..start.saturating_add(size).min(self.range.end), position: 0 }
    }
}

impl Read for Window {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.range.start + self.position.min(self.size())))?;
        let count = (&mut *file).take(self.size().saturating_sub(self.position)).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Window {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[derive(Clone)]
pub(crate) enum Stored {
    Disk(PathBuf),
    Embedded(&'static [u8]),
    Zipped(Window),
    /// With the size that the zip declares.
    Deflated(Window, u64),
}

pub(crate) type Reader = Box<dyn Read + Send + Sync>;

impl Stored {
    pub fn read_from(&self, offset: u64) -> io::Result<Reader> {
        let plain = |window: &Window| Box::new(BufReader::new(window.part(offset, u64::MAX)));
        Ok(match self {
            Self::Disk(file) => plain(&Window::whole(File::open(file)?)?),
            Self::Embedded(bytes) => Box::new(bytes.get(offset as usize..).unwrap_or_default()),
            Self::Zipped(window) => plain(window),
            Self::Deflated(window, size) => {
                let mut inflater = flate2::read::DeflateDecoder::new(window.clone()).take(*size);
                io::copy(&mut (&mut inflater).take(offset), &mut io::sink())?;
                Box::new(inflater)
            }
        })
    }
}

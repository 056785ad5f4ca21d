//! Little-endian numbers from the front of a slice. Each is `None` where the slice ends too soon.

#[derive(Clone, Copy)]
pub(crate) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    /// Itself, past `count` bytes.
    pub fn skip(&mut self, count: usize) -> Option<&mut Self> {
        self.take(count).map(|_| self)
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn i16(&mut self) -> Option<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32s<const N: usize>(&mut self) -> Option<[i32; N]> {
        let words = self.take(4 * N)?.as_chunks().0;
        Some(std::array::from_fn(|index| i32::from_le_bytes(words[index])))
    }
}

//! Address space that starts at a multiple of 4 GiB.

use std::sync::atomic::{AtomicUsize, Ordering};

pub const ALIGNMENT: usize = 1 << 32;
/// Addresses to try. They fit the 39-bit address space of small Arm systems.
const PLACES: std::ops::Range<usize> = 8..120;

pub struct Pages {
    base: *mut u8,
    size: usize,
}

impl Pages {
    /// The memory is zeroed, and costs nothing until it is touched.
    pub fn reserve(size: usize) -> Option<Self> {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let first = NEXT.fetch_add(1, Ordering::Relaxed);
        PLACES.enumerate().find_map(|(attempt, _)| {
            let wanted = (PLACES.start + (first + attempt) % PLACES.len()) * ALIGNMENT;
            let pages = Self { base: system::map(wanted, size)?, size };
            pages.base.addr().is_multiple_of(ALIGNMENT).then_some(pages)
        })
    }

    pub fn base(&self) -> *mut u8 {
        self.base
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: `base` and `size` are one whole mapping, which this value owns.
        unsafe { system::unmap(self.base, self.size) }
    }
}

#[cfg(unix)]
mod system {
    pub fn map(hint: usize, size: usize) -> Option<*mut u8> {
        let (access, flags) =
            (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON | libc::MAP_NORESERVE);
        // SAFETY: without `MAP_FIXED` the address is only a hint, so no existing mapping is replaced.
        let base = unsafe { libc::mmap(std::ptr::without_provenance_mut(hint), size, access, flags, -1, 0) };
        (base != libc::MAP_FAILED).then_some(base.cast())
    }

    pub unsafe fn unmap(base: *mut u8, size: usize) {
        // SAFETY: the caller owns the mapping.
        unsafe { libc::munmap(base.cast(), size) };
    }
}

#[cfg(windows)]
mod system {
    const COMMIT_AND_RESERVE: u32 = 0x3000;
    const READ_WRITE: u32 = 4;
    const RELEASE: u32 = 0x8000;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn VirtualAlloc(address: *mut u8, size: usize, kind: u32, access: u32) -> *mut u8;
        fn VirtualFree(address: *mut u8, size: usize, kind: u32) -> i32;
    }

    pub fn map(hint: usize, size: usize) -> Option<*mut u8> {
        // SAFETY: reserving an address that is in use fails and changes nothing.
        let base =
            unsafe { VirtualAlloc(std::ptr::without_provenance_mut(hint), size, COMMIT_AND_RESERVE, READ_WRITE) };
        (!base.is_null()).then_some(base)
    }

    pub unsafe fn unmap(base: *mut u8, _size: usize) {
        // SAFETY: the caller owns the mapping.
        unsafe { VirtualFree(base, 0, RELEASE) };
    }
}

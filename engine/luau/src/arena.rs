//! The one block of memory that holds the VM and its allocator, and the pacing of the collector.
//!
//! Luau hashes a table or function key by the low 32 bits of its address. The arena starts at a multiple of
//! 4 GiB, so those bits, and with them the order of every table, are the same in every process.

use std::alloc::Layout;
use std::ffi::{c_int, c_void};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicPtr, Ordering};

use mlua_sys::{self as ffi, lua_State};

use crate::pages::{ALIGNMENT, Pages};
use crate::vm::Running;

pub const HEAP_LIMIT: usize = 256 << 20;
/// Twice the limit leaves room for gaps between blocks.
const RESERVED: usize = 2 * HEAP_LIMIT;
const GROWTH: usize = 64 << 10;
const BLOCK_ALIGNMENT: usize = 16;
/// Garbage that may pile up between ticks, and within one, however small the heap is.
const IDLE_SLACK: usize = 256 << 10;
const BUSY_SLACK: usize = 8 << 20;

/// With this many size classes, `rlsf` can extend one pool instead of adding pools.
type Allocator = rlsf::Tlsf<'static, u64, u16, 60, 16>;

/// The start of the arena. It is part of every snapshot.
#[repr(C)]
pub struct Header {
    /// Null except during a call into the VM.
    pub running: *mut Running,
    /// Where Luau keeps its interrupt callback.
    pub interrupt: *mut *mut c_void,
    /// Whether an allocation has been refused during this call.
    pub refused: bool,
    collection_due: bool,
    /// The bytes of the arena that belong to the allocator, this header included.
    pub extent: usize,
    pub used: usize,
    /// Bytes outside the arena that were tied to handles since the last collection.
    outside: usize,
    /// Bytes allocated since the collector last took a step.
    fresh: usize,
    survivors: usize,
    allocator: Allocator,
}

impl Header {
    pub fn create() -> Option<Pages> {
        let pages = Pages::reserve(RESERVED)?;
        let (header, start) = (pages.base().cast::<Self>(), size_of::<Self>().next_multiple_of(64));
        // SAFETY: the pages are fresh, aligned and larger than `GROWTH`, and the pool starts after the header.
        unsafe {
            header.write(Self {
                running: ptr::null_mut(),
                interrupt: ptr::null_mut(),
                refused: false,
                collection_due: false,
                extent: GROWTH,
                used: 0,
                outside: 0,
                fresh: 0,
                survivors: 0,
                allocator: Allocator::new(),
            });
            let pool = NonNull::slice_from_raw_parts(NonNull::new(pages.base().add(start))?, GROWTH - start);
            (*header).allocator.insert_free_block_ptr(pool)?;
        }
        Some(pages)
    }

    /// The header of the arena that holds `state`, which needs no call into Luau.
    #[inline(always)]
    pub fn of(state: *mut lua_State) -> *mut Self {
        state.map_addr(|address| address & !(ALIGNMENT - 1)).cast()
    }

    /// Counts memory that the host holds for a handle, so that dropped handles are collected in time.
    pub fn add_outside(&mut self, bytes: usize) {
        self.outside += bytes;
        self.note_growth(bytes);
    }

    fn note_growth(&mut self, bytes: usize) {
        self.fresh += bytes;
        let headroom = HEAP_LIMIT.saturating_sub(self.survivors) / 2;
        let slack = self.survivors.max(BUSY_SLACK).min(headroom.max(BUSY_SLACK / 2));
        if self.used + self.outside > self.survivors + slack && !self.interrupt.is_null() {
            self.collection_due = true;
            // SAFETY: `interrupt` points into the live VM.
            unsafe { set_interrupt(self.interrupt, true) };
        }
    }
}

/// An interrupt that is left installed slows scripts by a tenth, so it is there only while it has work.
pub unsafe fn set_interrupt(slot: *mut *mut c_void, armed: bool) {
    let callback = if armed { crate::vm::interrupt as *mut c_void } else { ptr::null_mut() };
    // SAFETY: the caller passes the slot of a live VM. Luau allows it to be set from any thread.
    unsafe { AtomicPtr::from_ptr(slot) }.store(callback, Ordering::Relaxed);
}

pub unsafe extern "C" fn allocate(arena: *mut c_void, block: *mut c_void, old_size: usize, size: usize) -> *mut c_void {
    // SAFETY: Luau passes back the arena's base, on the one thread that runs it, and holds no reference to the header.
    let header = unsafe { &mut *arena.cast::<Header>() };
    let block = NonNull::new(block.cast::<u8>());
    let old_size = block.map_or(0, |_| old_size);
    if size == 0 {
        if let Some(block) = block {
            // SAFETY: the block came from this allocator, with this alignment.
            unsafe { header.allocator.deallocate(block, BLOCK_ALIGNMENT) };
        }
        header.used -= old_size;
        return ptr::null_mut();
    }
    let within_limit = size <= old_size || size - old_size <= HEAP_LIMIT.saturating_sub(header.used);
    while let Some(layout) = Layout::from_size_align(size, BLOCK_ALIGNMENT).ok().filter(|_| within_limit) {
        let placed = match block {
            // SAFETY: as above. A failed move leaves the block as it was.
            Some(block) => unsafe { header.allocator.reallocate(block, layout) },
            None => header.allocator.allocate(layout),
        };
        if let Some(placed) = placed {
            header.used = header.used - old_size + size;
            header.note_growth(size.saturating_sub(old_size));
            return placed.as_ptr().cast();
        }
        let growth = (size / 4 + 1).next_multiple_of(GROWTH);
        if header.extent + growth > RESERVED {
            break;
        }
        // SAFETY: the new part is reserved and unused, and follows the pool's end.
        unsafe {
            let end = NonNull::new_unchecked(arena.cast::<u8>().add(header.extent));
            header.extent += header.allocator.append_free_block_ptr(NonNull::slice_from_raw_parts(end, growth));
        }
    }
    header.refused = true;
    ptr::null_mut()
}

/// Luau paces its own collector by the clock. It stays stopped, and these two run it by bytes alone.
unsafe fn run_collector(state: *mut lua_State, action: c_int, kilobytes: usize) {
    let header = Header::of(state);
    // SAFETY: the caller has a live VM at a point where it may collect. No reference to the header spans a call.
    unsafe {
        let finished = ffi::lua_gc(state, action, kilobytes as c_int) == 1 || action == ffi::LUA_GCCOLLECT;
        ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
        if finished {
            ((*header).survivors, (*header).outside, (*header).collection_due) = ((*header).used, 0, false);
        }
    }
}

/// A little collection, in proportion to what the last tick allocated.
pub unsafe fn collect_between_ticks(state: *mut lua_State) {
    let header = Header::of(state);
    // SAFETY: the caller has a live VM that is not running a script.
    unsafe {
        let fresh = std::mem::take(&mut (*header).fresh);
        let grown =
            (*header).used + (*header).outside > (*header).survivors + ((*header).survivors / 4).max(IDLE_SLACK);
        if grown || ffi::lua_gc(state, ffi::LUA_GCISPAUSED, 0) == 0 {
            run_collector(state, ffi::LUA_GCSTEP, (fresh >> 9).clamp(32, HEAP_LIMIT >> 10));
        }
    }
}

/// A whole collection, if the running tick has made a lot of garbage.
pub unsafe fn collect_if_due(state: *mut lua_State) {
    // SAFETY: the caller is Luau's interrupt, which runs only where the collector may.
    unsafe {
        if (*Header::of(state)).collection_due {
            run_collector(state, ffi::LUA_GCCOLLECT, 0);
            (*Header::of(state)).fresh = 0;
        }
    }
}

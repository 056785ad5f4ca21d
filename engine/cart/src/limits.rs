//! What a cart's files may hold. Each is checked before the memory is spent.

pub const MIB: u64 = 1 << 20;

pub const PACKED_BYTES: u64 = 256 * MIB;
pub const UNPACKED_BYTES: u64 = 512 * MIB;
pub const DECODED_BYTES: u64 = 1024 * MIB;
/// Compiling cannot be interrupted. This much takes it up to ten seconds and 1 GiB.
pub const SCRIPT_BYTES: u64 = 8 * MIB;
pub const FILES: usize = 20_000;
pub const PICTURE_SIDE: u32 = 8192;
pub const MAP_SIDE: u32 = 4096;
pub const SOUND_SECONDS: u64 = 20 * 60;
pub const NESTING: usize = 128;

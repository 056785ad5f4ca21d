//! Rounding for hot loops. Without SSE4.1, `f64::floor` is a call, and a cast there and back is slow.

/// Results are held within this, so that sums of a few cannot overflow.
const FAR: f64 = (1 << 28) as f64;
/// Adding this leaves the nearest whole number in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// Rounds down. NaN lands far below zero.
#[inline(always)]
pub fn floor(number: f64) -> i32 {
    let near = if number > -FAR { number } else { -FAR };
    let near = if near < FAR { near } else { FAR };
    (near + ROUNDER).to_bits() as i32 - i32::from(round(near) > near)
}

/// The nearest whole number, for anything within 2^51 of zero. Ties go to the even one.
#[inline(always)]
pub fn round(number: f64) -> f64 {
    number + ROUNDER - ROUNDER
}

//! Sets of digits as numbers.

use crate::board::{DigitSet, Shape};

#[inline]
pub fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

#[inline]
pub fn highest(digits: DigitSet) -> i32 {
    (u32::BITS - digits.bits().leading_zeros()) as i32
}

/// The digits from `low` to `high`, which may be any numbers.
#[inline]
pub fn from_to(low: i32, high: i32) -> DigitSet {
    let up_to = |value: i32| (1u32 << value.clamp(0, Shape::MAX_SIZE as i32)) - 1;
    DigitSet::from_bits(up_to(high) & !up_to(low - 1))
}

/// What each of the digits lacks to make `total`.
#[inline]
pub fn complements(digits: DigitSet, total: i32) -> DigitSet {
    let mirrored = u64::from(digits.bits().reverse_bits());
    DigitSet::from_bits((mirrored << total.clamp(0, 63) >> (u32::BITS + 1)) as u32)
}

#[inline]
pub fn raised(digits: DigitSet, by: i32) -> DigitSet {
    let distance = by.unsigned_abs().min(u32::BITS - 1);
    DigitSet::from_bits(if by >= 0 { digits.bits() << distance } else { digits.bits() >> distance })
}

//! Sets of digits as numbers.

use crate::grid::{DigitSet, Shape};

#[inline]
pub fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

#[inline]
pub fn highest(digits: DigitSet) -> i32 {
    (u32::BITS - digits.bits().leading_zeros()) as i32
}

/// Half way between the lowest and the highest.
#[inline]
pub fn middle(digits: DigitSet) -> f32 {
    (lowest(digits) + highest(digits)) as f32 / 2.0
}

/// The digits from `low` to `high`, which may be any numbers.
#[inline]
pub fn from_to(low: i32, high: i32) -> DigitSet {
    let up_to = |value: i32| (1u32 << value.clamp(0, Shape::MAX_SIZE as i32)) - 1;
    DigitSet::from_bits(up_to(high) & !up_to(low - 1))
}

/// The digit with this value, if there is one.
#[inline]
pub fn exactly(value: i32) -> DigitSet {
    from_to(value, value)
}

/// The digit that gives `product` when it is multiplied by `weight`, if there is one.
#[inline]
pub fn quotient(product: i32, weight: i32) -> DigitSet {
    if product % weight == 0 { exactly(product / weight) } else { DigitSet::EMPTY }
}

/// What each of the digits lacks to make `total`.
#[inline]
pub fn complements(digits: DigitSet, total: i32) -> DigitSet {
    // Reversing takes the digit `d` to bit `32 - d`, and the shifts take it on to bit `total - d - 1`.
    let mirrored = u64::from(digits.bits().reverse_bits());
    let shifted = mirrored << total.clamp(0, u64::BITS as i32 - 1);
    DigitSet::from_bits((shifted >> (u32::BITS + 1)) as u32)
}

/// Each of the digits plus `by`, which may be negative.
#[inline]
pub fn raised(digits: DigitSet, by: i32) -> DigitSet {
    let distance = by.unsigned_abs().min(u32::BITS - 1);
    DigitSet::from_bits(if by >= 0 { digits.bits() << distance } else { digits.bits() >> distance })
}

use std::iter::FusedIterator;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell's value, from 1 to 25. It prints as `1`-`9`, then `A`-`P`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const MAX: usize = 25;

    /// The digit with this value, if it is from 1 to 25.
    #[must_use]
    pub fn new(value: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&value).then(|| Self::from_index(value - 1))
    }

    /// The value, counted from 1.
    #[must_use]
    pub fn get(self) -> usize {
        usize::from(self.0.get())
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A set of digits. It prints them in order, as `359`.
///
/// ```
/// use sudcell::{Digit, DigitSet};
///
/// let left = "359".parse::<DigitSet>()? - "5".parse()?;
/// assert_eq!(Vec::from_iter(left.into_iter().map(Digit::get)), [3, 9]);
/// # Ok::<(), sudcell::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct DigitSet(u32);

impl DigitSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// Bit 0 stands for the digit 1.
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    pub(crate) const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Whether the set holds `digit`.
    #[must_use]
    pub fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// How many digits the set holds.
    #[must_use]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, lowest first.
    pub fn iter(self) -> Digits {
        Digits(self.0)
    }

    pub(crate) fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    /// The digit, if there is exactly one.
    pub(crate) fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub(crate) fn is_subset_of(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the sets have a digit in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn above(self, digit: Digit) -> Self {
        Self(self.0 & (u32::MAX << digit.get()))
    }

    pub(crate) fn with(self, digit: Digit) -> Self {
        self | Self::only(digit)
    }

    pub(crate) fn without(self, digit: Digit) -> Self {
        self - Self::only(digit)
    }

    pub(crate) fn toggled(self, digit: Digit) -> Self {
        Self(self.0 ^ Self::only(digit).0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for DigitSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Extend<Digit> for DigitSet {
    fn extend<I: IntoIterator<Item = Digit>>(&mut self, digits: I) {
        *self |= Self::from_iter(digits);
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl IntoIterator for &DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

/// The digits of a [`DigitSet`], lowest first.
#[derive(Clone, Debug)]
#[must_use]
pub struct Digits(u32);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let lowest = bits(self.0).next()?;
        self.0 &= self.0 - 1;
        Some(Digit::from_index(lowest))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = DigitSet(self.0).len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Digits {}
impl FusedIterator for Digits {}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let position = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            position
        })
    })
}

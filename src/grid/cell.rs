use std::fmt;

use super::{Digit, DigitSet, Shape};

/// One cell: the digits that it might still hold, and whether its final digit has been exploited.
///
/// ```
/// use sudcell::{Digit, Shape, SudCell};
///
/// let mut cell = SudCell::new(Shape::CLASSIC);
/// assert_eq!((cell.to_string(), cell.to_string_reveal()), (" - ".into(), " 123456789 ".into()));
///
/// cell.force(Digit::new(5).unwrap());
/// assert_eq!(cell.to_string(), " 5 ");
/// assert!(!cell.completed(), "its peers have not been told yet");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SudCell(u32);

/// The flag shares a word with the digits, which halves the size of a board.
const COMPLETED: u32 = 1 << 31;

impl SudCell {
    /// The lowest value on a 9x9 board.
    pub const MIN_VAL: usize = 1;
    /// The highest value on a 9x9 board.
    pub const MAX_VAL: usize = Shape::CLASSIC.size();
    /// How many values a 9x9 board has.
    pub const NUM_VALS: usize = Self::MAX_VAL - Self::MIN_VAL + 1;
    /// The side of a 9x9 board's boxes.
    pub const SQRT_NUM_VALS: usize = Self::NUM_VALS.isqrt();
    /// What [`Self::digit`] gives while the cell has no final digit.
    pub const NOT_FINAL_YET: Option<Digit> = None;

    /// A cell that might hold any digit of `shape`.
    #[must_use]
    pub const fn new(shape: Shape) -> Self {
        Self::holding(shape.digits())
    }

    pub(crate) const fn holding(digits: DigitSet) -> Self {
        Self(digits.bits())
    }

    /// The digits that the cell might still hold.
    #[must_use]
    pub fn candidates(self) -> DigitSet {
        DigitSet::from_bits(self.0 & !COMPLETED)
    }

    /// The final digit, once exactly one is left.
    #[must_use]
    pub fn digit(self) -> Option<Digit> {
        self.candidates().single()
    }

    /// Whether the final digit has been removed from the cell's peers, by [`Sudoku::exploit`](crate::Sudoku::exploit).
    /// It starts false, for givens too.
    #[must_use]
    pub fn completed(self) -> bool {
        self.0 & COMPLETED != 0
    }

    /// Makes `digit` the only digit left, and not yet exploited.
    pub fn force(&mut self, digit: Digit) {
        *self = Self::holding(DigitSet::only(digit));
    }

    /// Removes `digit` from those that the cell might hold.
    pub fn rule_out(&mut self, digit: Digit) {
        self.0 &= !DigitSet::only(digit).bits();
    }

    pub(crate) fn complete(&mut self) {
        self.0 |= COMPLETED;
    }

    /// The digits left with a space at each end, as ` 359 `, or ` ! ` when there is none.
    #[must_use]
    pub fn to_string_reveal(self) -> String {
        if self.candidates().is_empty() { " ! ".into() } else { format!(" {} ", self.candidates()) }
    }
}

/// A cell of a 9x9 board that might hold any digit, and is not completed.
impl Default for SudCell {
    fn default() -> Self {
        Self::new(Shape::CLASSIC)
    }
}

/// Exactly three characters: ` 5 ` when one digit is left, else ` - `.
impl fmt::Display for SudCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.digit() {
            Some(digit) => write!(f, " {digit} "),
            None => f.write_str(" - "),
        }
    }
}

impl fmt::Debug for SudCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SudCell").field("candidates", &self.candidates()).field("completed", &self.completed()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_cell_might_hold_any_value_of_a_9x9() {
        let cell = SudCell::default();
        let values: Vec<_> = cell.candidates().iter().map(Digit::get).collect();
        assert_eq!(values, Vec::from_iter(SudCell::MIN_VAL..=SudCell::MAX_VAL));
        assert_eq!([values.len(), SudCell::NUM_VALS, SudCell::SQRT_NUM_VALS], [9, 9, 3]);
        assert_eq!(cell.digit(), SudCell::NOT_FINAL_YET);
        assert!(!cell.completed());
    }

    #[test]
    fn the_strings_follow_the_digits_left() {
        let mut cell = SudCell::new(Shape::CLASSIC);
        let mut after_ruling_out = |values: &[usize]| {
            for &value in values.iter() {
                cell.rule_out(Digit::new(value).unwrap());
            }
            assert!(!cell.completed());
            format!("{cell}|{}", cell.to_string_reveal())
        };
        assert_eq!(after_ruling_out(&[1, 2, 4, 6, 7, 8]), " - | 359 ");
        assert_eq!(after_ruling_out(&[3, 5]), " 9 | 9 ");
        assert_eq!(after_ruling_out(&[9]), " - | ! ");
    }
}

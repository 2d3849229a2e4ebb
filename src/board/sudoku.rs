use std::fmt;
use std::ops::Index;

use super::{Candidate, Digit, DigitSet, PerUnit, Pos, Shape, SudCell, Symbols, Unit};

/// A grid of [`SudCell`]s, indexed by [`Pos`]. A cell with one digit left counts as filled.
///
/// It parses from any text that holds one puzzle, and prints as a line with `.` for an empty cell.
///
/// ```
/// use sudcell::Sudoku;
///
/// let board: Sudoku = "1..4..1..3..4..3".parse()?;
/// let r1c2 = board.shape().pos(0, 1).unwrap();
/// assert_eq!(board[r1c2].to_string(), " - ");
/// assert_eq!(board.revealed()[r1c2].to_string_reveal(), " 2 ");
/// # Ok::<(), sudcell::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    shape: Shape,
    cells: Box<[SudCell]>,
}

/// One digit twice in a unit. It prints as `row 1 has 5 twice, at r1c1 and r1c3`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Clash {
    pub(crate) unit: Unit,
    /// The repeated digit.
    pub digit: Digit,
    /// The two cells, in reading order.
    pub cells: [Pos; 2],
}

impl Sudoku {
    /// An empty board.
    pub fn new(shape: Shape) -> Self {
        Self::from_cells(shape, vec![SudCell::new(shape); shape.cell_count()].into())
    }

    pub(crate) fn from_cells(shape: Shape, cells: Box<[SudCell]>) -> Self {
        assert_eq!(cells.len(), shape.cell_count());
        Self { shape, cells }
    }

    /// A board from each cell's digit, in reading order.
    pub(crate) fn from_digits(shape: Shape, digits: impl IntoIterator<Item = Option<Digit>>) -> Self {
        let cell = |digit: Option<Digit>| SudCell::holding(digit.map_or(shape.digits(), DigitSet::only));
        Self::from_cells(shape, digits.into_iter().map(cell).collect())
    }

    /// The board's shape.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn cells(&self) -> &[SudCell] {
        &self.cells
    }

    pub(crate) fn cell_mut(&mut self, pos: Pos) -> &mut SudCell {
        &mut self.cells[pos.index()]
    }

    /// The digit in a filled cell.
    pub fn digit(&self, pos: Pos) -> Option<Digit> {
        self[pos].digit()
    }

    /// Fills or empties a cell.
    ///
    /// # Panics
    ///
    /// If the digit is too large for the board's shape.
    pub fn set(&mut self, pos: Pos, digit: Option<Digit>) {
        let digits = digit.map_or(self.shape.digits(), DigitSet::only);
        assert!((digits - self.shape.digits()).is_empty(), "{digits} is too large for a {} board", self.shape);
        *self.cell_mut(pos) = SudCell::holding(digits);
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = Candidate> {
        self.shape.positions().filter_map(|pos| Some(Candidate { pos, digit: self.digit(pos)? }))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells.iter().all(|cell| cell.digit().is_some())
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.is_full() && self.clashes().is_empty()
    }

    /// Whether this board has every digit of `other`, in the same cell.
    pub(crate) fn holds_all_of(&self, other: &Self) -> bool {
        self.shape == other.shape && other.filled().all(|given| self.digit(given.pos) == Some(given.digit))
    }

    /// Removes the cell's final digit from its peers and marks it completed. A cell without one is left alone.
    pub fn exploit(&mut self, pos: Pos) {
        if let Some(digit) = self.digit(pos) {
            self.shape.peers(pos).iter().for_each(|&peer| self.cell_mut(peer).rule_out(digit));
            self.cell_mut(pos).complete();
        }
    }

    /// The digits that each unit's filled cells hold.
    pub(crate) fn used(&self) -> PerUnit<DigitSet> {
        let mut used = PerUnit::default();
        for Candidate { pos, digit } in self.filled() {
            pos.units().into_iter().for_each(|unit| used[unit] |= DigitSet::only(digit));
        }
        used
    }

    /// The board with each unfilled cell narrowed to the digits that no filled peer rules out.
    pub fn revealed(&self) -> Self {
        let (used, mut revealed) = (self.used(), self.clone());
        for pos in self.shape.positions().filter(|&pos| self.digit(pos).is_none()) {
            let left = pos.units().into_iter().fold(self[pos].candidates(), |left, unit| left - used[unit]);
            *revealed.cell_mut(pos) = SudCell::holding(left);
        }
        revealed
    }

    /// Every pair of peers that hold the same digit.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for Candidate { pos, digit } in self.filled() {
            for &peer in self.shape.peers(pos).iter().filter(|&&peer| peer > pos && self.digit(peer) == Some(digit)) {
                clashes.extend(pos.shared_unit(peer).map(|unit| Clash { unit, digit, cells: [pos, peer] }));
            }
        }
        clashes
    }
}

impl Index<Pos> for Sudoku {
    type Output = SudCell;
    fn index(&self, pos: Pos) -> &SudCell {
        &self.cells[pos.index()]
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell: &SudCell| cell.digit().map_or('.', |digit| Symbols::Standard.of(digit));
        f.write_str(&self.cells.iter().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sudoku({self})")
    }
}

impl Clash {
    pub(crate) fn describe(&self, symbols: Symbols) -> String {
        let [first, second] = self.cells;
        format!("{} has {} twice, at {first} and {second}", self.unit, symbols.of(self.digit))
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Symbols::Standard))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board_with_ones_at(indexes: &[usize]) -> Sudoku {
        Sudoku::from_digits(Shape::CLASSIC, (0..81).map(|index| Digit::new(1).filter(|_| indexes.contains(&index))))
    }

    #[test]
    fn exploiting_tells_the_peers_and_completes_the_cell() {
        let mut board = board_with_ones_at(&[0]);
        let cells = board.shape().cells();
        assert!(!board[cells[0]].completed());
        board.exploit(cells[0]);
        board.exploit(cells[80]);
        assert!(board[cells[0]].completed() && !board[cells[80]].completed());
        assert_eq!(board[cells[20]].to_string_reveal(), " 23456789 ");
        assert_eq!(board[cells[21]].to_string_reveal(), " 123456789 ");
    }

    #[test]
    fn a_clash_names_its_unit_and_cells_once() {
        let clashes: Vec<_> = board_with_ones_at(&[0, 1, 20]).clashes().iter().map(Clash::to_string).collect();
        let expected = [
            "row 1 has 1 twice, at r1c1 and r1c2",
            "box 1 has 1 twice, at r1c1 and r3c3",
            "box 1 has 1 twice, at r1c2 and r3c3",
        ];
        assert_eq!(clashes, expected);
    }
}

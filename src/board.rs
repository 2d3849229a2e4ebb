//! A board: its cells, and any rules beyond the classic ones.

use std::fmt;
use std::ops::Index;
use std::sync::Arc;

use crate::drawing::Drawing;
use crate::grid::{Candidate, Digit, DigitSet, Layout, PerUnit, Pos, Shape, SudCell, Symbols, Unit};
use crate::rules::{Rule, RuleError, Rules, Violation, figures};

/// A grid of [`SudCell`]s, indexed by [`Pos`]. A cell with one digit left counts as filled.
///
/// It parses from any text that holds one puzzle, and prints as a line with `.` for an empty cell. A variant carries
/// its [`rules`](Self::rules) with it, and everything in this crate obeys them; [`Format`](crate::Format) writes them too.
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
    /// `None` for the classic rules alone.
    rules: Option<Arc<Rules>>,
}

/// One digit in two cells that must differ. It prints as `row 1 has 5 twice, at r1c1 and r1c3`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Clash {
    cause: ClashCause,
    /// The repeated digit.
    pub digit: Digit,
    /// The two cells, in reading order.
    pub cells: [Pos; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum ClashCause {
    Unit(Unit),
    /// How a rule relates the cells, as in `are in one cage`.
    Relation(&'static str),
}

impl Sudoku {
    /// An empty board.
    #[must_use]
    pub fn new(shape: Shape) -> Self {
        Self::from_cells(shape, vec![SudCell::new(shape); shape.cell_count()].into())
    }

    pub(crate) fn from_cells(shape: Shape, cells: Box<[SudCell]>) -> Self {
        assert_eq!(cells.len(), shape.cell_count());
        Self { shape, cells, rules: None }
    }

    /// The same digits, under these rules in place of any that it had.
    pub(crate) fn with_rules(self, rules: Vec<Rule>) -> Self {
        Self { rules: Rules::new(self.shape, rules).map(Arc::new), ..self }
    }

    pub(crate) fn without_rules(self) -> Self {
        Self { rules: None, ..self }
    }

    /// A board under the same rules, from each cell's digit in reading order.
    pub(crate) fn refilled(&self, digits: impl IntoIterator<Item = Option<Digit>>) -> Self {
        Self { rules: self.rules.clone(), ..Self::from_digits(self.shape, digits) }
    }

    /// A board under the same rules, with the filled cells of `other` and none of its candidates.
    pub(crate) fn with_digits_of(&self, other: &Self) -> Self {
        self.refilled(self.shape.positions().map(|pos| other.digit(pos)))
    }

    /// Its rules beyond the classic ones.
    #[must_use]
    pub fn rules(&self) -> &[Rule] {
        self.variant().map_or(&[], |rules| rules.list())
    }

    /// Adds rules to those that it has. New regions take the place of the old. [`Rule::new`] has an example.
    ///
    /// # Errors
    ///
    /// If a rule does not fit the board's shape, or there would be over 5,000 rules. The board is then unchanged.
    pub fn add_rules(&mut self, rules: impl IntoIterator<Item = Rule>) -> Result<(), RuleError> {
        let mut all = self.rules().to_vec();
        for rule in rules {
            all.retain(|old| !(old.is_a_map() && rule.is_a_map()));
            all.push(rule.fitted_to(self.shape)?);
            if all.len() > Rules::MOST {
                return Err(RuleError(format!("a puzzle can have at most {} rules", Rules::MOST)));
            }
        }
        self.rules = Rules::new(self.shape, all).map(Arc::new);
        Ok(())
    }

    #[inline]
    pub(crate) fn variant(&self) -> Option<&Arc<Rules>> {
        self.rules.as_ref()
    }

    /// Those of its rules.
    pub(crate) fn drawings(&self) -> Vec<Drawing> {
        figures::of_all(self.rules(), self.shape)
    }

    /// The rules that have cells, and that no drawing shows.
    pub(crate) fn undrawn_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules().iter().filter(|rule| !rule.cells.is_empty() && rule.drawings(self.shape).is_empty())
    }

    /// The number of each cell's box or region. Cells in none have 0.
    pub(crate) fn regions(&self) -> Vec<usize> {
        match self.region_map() {
            Some(map) => map.values.clone(),
            None => self.shape.positions().map(|pos| 1 + self.shape.box_number(pos)).collect(),
        }
    }

    fn region_map(&self) -> Option<&Rule> {
        self.rules().iter().find(|rule| rule.is_a_map())
    }

    /// Whether it has the usual boxes, and no regions in their place.
    pub(crate) fn has_boxes(&self) -> bool {
        self.shape.has_boxes() && self.region_map().is_none()
    }

    pub(crate) fn layout(&self) -> &Arc<Layout> {
        self.variant().map_or_else(|| Layout::classic(self.shape), |rules| &rules.constraints().layout)
    }

    /// A board from each cell's digit, in reading order.
    pub(crate) fn from_digits(shape: Shape, digits: impl IntoIterator<Item = Option<Digit>>) -> Self {
        let cell = |digit: Option<Digit>| SudCell::holding(digit.map_or(shape.digits(), DigitSet::only));
        Self::from_cells(shape, digits.into_iter().map(cell).collect())
    }

    /// The digits that [`Display`](fmt::Display) has written.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let shape = Shape::of_any_size(line.len().isqrt()).filter(|shape| shape.cell_count() == line.len())?;
        let mut digits = Vec::new();
        for symbol in line.chars() {
            digits.push(if symbol == '.' { None } else { Some(Symbols::Standard.digit(symbol, shape)?) });
        }
        Some(Self::from_digits(shape, digits))
    }

    /// The board's shape.
    #[must_use]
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
    #[must_use]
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
        assert!(digits.is_subset_of(self.shape.digits()), "{digits} is too large for a {} board", self.shape);
        *self.cell_mut(pos) = SudCell::holding(digits);
    }

    /// Takes a digit from a cell's candidates. A cell that is left with one candidate counts as filled. The
    /// solvers go by the filled cells alone.
    ///
    /// ```
    /// use sudcell::{Digit, Sudoku};
    ///
    /// let mut board: Sudoku = "................".parse()?;
    /// let corner = board.shape().pos(0, 0).unwrap();
    /// board.rule_out(corner, Digit::new(2).unwrap());
    /// assert_eq!(board[corner].candidates().to_string(), "134");
    /// # Ok::<(), sudcell::ReadError>(())
    /// ```
    pub fn rule_out(&mut self, pos: Pos, digit: Digit) {
        self.cell_mut(pos).rule_out(digit);
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = Candidate> {
        self.shape.positions().filter_map(|pos| Some(Candidate { pos, digit: self.digit(pos)? }))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Whether it has neither a digit nor a rule.
    pub(crate) fn is_blank(&self) -> bool {
        self.is_empty() && self.rules.is_none()
    }

    /// The same rules, with no digits.
    pub(crate) fn emptied(&self) -> Self {
        self.refilled(self.shape.positions().map(|_| None))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells.iter().all(|cell| cell.digit().is_some())
    }

    /// Whether every cell is filled and no rule is broken.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.is_full() && !self.is_broken()
    }

    pub(crate) fn is_broken(&self) -> bool {
        !self.clashes().is_empty() || self.violation().is_some()
    }

    /// The first rule that the filled cells break, other than by a clash.
    pub(crate) fn violation(&self) -> Option<Violation> {
        let rules = self.variant()?;
        self.shape.positions().find_map(|pos| rules.violation_at(self.cells(), pos))
    }

    /// What is plainly wrong with the filled cells, as a clause.
    pub(crate) fn fault(&self, symbols: Symbols) -> Option<String> {
        if let Some(clash) = self.clashes().first() {
            return Some(clash.describe(symbols));
        }
        Some(self.violation()?.describe(self.variant()?, &self.cells))
    }

    /// Whether this board has every digit of `other`, in the same cell.
    pub(crate) fn holds_all_of(&self, other: &Self) -> bool {
        self.shape == other.shape && other.filled().all(|given| self.digit(given.pos) == Some(given.digit))
    }

    /// Removes the cell's final digit from its peers and marks it completed. A cell without one is left alone.
    pub fn exploit(&mut self, pos: Pos) {
        if let Some(digit) = self.digit(pos) {
            let peers = match &self.rules {
                Some(rules) => rules.constraints().layout.peers(pos),
                None => self.shape.peers(pos),
            };
            for peer in peers.iter() {
                self.cells[peer.index()].rule_out(digit);
            }
            self.cell_mut(pos).complete();
        }
    }

    /// The digits that the filled cells of each row, column and box hold.
    pub(crate) fn used(&self) -> PerUnit<DigitSet> {
        let mut used = PerUnit::default();
        for Candidate { pos, digit } in self.filled() {
            for unit in pos.units() {
                used[unit] |= DigitSet::only(digit);
            }
        }
        used
    }

    /// The board with each unfilled cell narrowed to the digits that no filled cell rules out.
    #[must_use]
    pub fn revealed(&self) -> Self {
        let used = self.used();
        let mut revealed = self.clone();
        for pos in self.shape.positions().filter(|&pos| self.digit(pos).is_none()) {
            let left = match self.variant() {
                Some(rules) => self[pos].candidates() & rules.allowed(self.cells(), pos),
                None => pos.units().into_iter().fold(self[pos].candidates(), |left, unit| left - used[unit]),
            };
            *revealed.cell_mut(pos) = SudCell::holding(left);
        }
        revealed
    }

    /// Every pair of peers that hold the same digit.
    #[must_use]
    pub fn clashes(&self) -> Vec<Clash> {
        let layout = self.layout();
        let mut clashes = Vec::new();
        for Candidate { pos, digit } in self.filled() {
            let twins = layout.peers(pos).iter().filter(|&&peer| peer > pos && self.digit(peer) == Some(digit));
            clashes.extend(twins.filter_map(|&twin| self.clash_between(pos, twin)));
        }
        clashes
    }

    /// The first peer that holds this cell's digit too: in the row, then the column, then the box.
    pub(crate) fn clash_at(&self, pos: Pos) -> Option<Clash> {
        let layout = self.layout();
        let digit = self.digit(pos)?;
        // Most cells have no clash, and that is quicker to see in any order.
        if !layout.peers(pos).iter().any(|&peer| self[peer].candidates() == DigitSet::only(digit)) {
            return None;
        }
        let peers = layout.units_of(pos).flat_map(|unit| layout.cells_in(unit)).chain(layout.peers(pos));
        let twin = peers.copied().find(|&peer| peer != pos && self.digit(peer) == Some(digit))?;
        self.clash_between(pos.min(twin), pos.max(twin))
    }

    fn clash_between(&self, first: Pos, second: Pos) -> Option<Clash> {
        let cause = match self.layout().shared_unit(first, second) {
            Some(unit) => ClashCause::Unit(unit),
            None => ClashCause::Relation(self.variant()?.constraints().relation(first, second)?),
        };
        Some(Clash { cause, digit: self.digit(first)?, cells: [first, second] })
    }
}

impl Index<Pos> for Sudoku {
    type Output = SudCell;
    fn index(&self, pos: Pos) -> &SudCell {
        &self.cells[pos.index()]
    }
}

/// The cells on one line, with `.` for an empty one. It leaves a variant's rules out. To write a puzzle so that it reads
/// back whole, use [`Format::write`](crate::Format::write).
impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell: &SudCell| cell.digit().map_or('.', |digit| Symbols::Standard.of(digit));
        f.write_str(&self.cells.iter().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sudoku({self}")?;
        self.rules().iter().try_for_each(|rule| write!(f, "; {rule}"))?;
        f.write_str(")")
    }
}

impl Clash {
    pub(crate) fn describe(&self, symbols: Symbols) -> String {
        let [first, second] = self.cells;
        let digit = symbols.of(self.digit);
        match self.cause {
            ClashCause::Unit(unit) => format!("{unit} has {digit} twice, at {first} and {second}"),
            ClashCause::Relation(relation) => format!("{first} and {second} {relation}, and both hold {digit}"),
        }
    }

    pub(crate) fn unit(&self) -> Option<Unit> {
        match self.cause {
            ClashCause::Unit(unit) => Some(unit),
            ClashCause::Relation(_) => None,
        }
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

//! The bookkeeping behind the four methods.
//!
//! To tell whether a 5 in r1c2 clashes, one could look at the cell's twenty peers. [`CandidateTracker`] instead keeps
//! the set of digits in each row, column and box, so the answer is in three sets. Placing a digit updates the sets and
//! returns an [`Undo`], and removing the digit puts them back from that.

use crate::board::{Clash, Sudoku};
use crate::grid::{Digit, DigitSet, PerUnit, Pos, SudCell, Unit};
use crate::rules::Violation;

/// How much a strategy needs to know. Each level includes the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bookkeeping {
    /// Whether a rule is broken.
    Clashes,
    /// The digits that each empty cell is allowed.
    AllowedDigits,
    /// Those digits in a board of [`SudCell`]s, in which every written digit has been exploited.
    ExploitedBoard,
}

/// A board that is filled and emptied a digit at a time, newest first.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct CandidateTracker {
    board: Sudoku,
    /// The cells that the puzzle leaves empty, in reading order, and how many of them have been filled.
    open: Vec<Pos>,
    filled: usize,
    breaks_a_rule: bool,
    /// The digits in each row, column and box. A variant does not go by these.
    used: PerUnit<DigitSet>,
    /// For a variant, the digits that each empty cell is allowed. It is empty under [`Bookkeeping::Clashes`].
    allowed_by_rules: Vec<DigitSet>,
    exploited: Option<Sudoku>,
    /// Whether `used` is all that a step has to update. This one test keeps the textbook search fast.
    needs_only_used: bool,
}

/// The state before a digit was placed.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Undo {
    /// In the cell's row, column and box.
    used: [DigitSet; 3],
    broke_a_rule: bool,
}

impl Undo {
    /// The digits that the cell's peers held.
    pub fn seen_digits(&self) -> DigitSet {
        self.used[0] | self.used[1] | self.used[2]
    }
}

/// Why a board cannot be continued.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum DeadEnd {
    Clash(Clash),
    Violation(Violation),
    NoCandidate(Pos),
    NoPlace(Unit, Digit),
}

impl CandidateTracker {
    pub fn new(puzzle: &Sudoku, bookkeeping: Bookkeeping) -> Self {
        let shape = puzzle.shape();
        let board = puzzle.with_digits_of(puzzle);
        let allowed_by_rules = match board.variant() {
            Some(rules) if bookkeeping >= Bookkeeping::AllowedDigits => {
                shape.positions().map(|pos| rules.allowed(board.cells(), pos)).collect()
            }
            _ => Vec::new(),
        };
        let exploited = (bookkeeping == Bookkeeping::ExploitedBoard).then(|| exploit_givens(&board));
        Self {
            open: shape.positions().filter(|&pos| board.digit(pos).is_none()).collect(),
            filled: 0,
            breaks_a_rule: board.is_broken(),
            used: board.used(),
            allowed_by_rules,
            needs_only_used: exploited.is_none() && board.variant().is_none(),
            exploited,
            board,
        }
    }

    #[inline]
    pub fn board(&self) -> &Sudoku {
        &self.board
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.filled == self.open.len()
    }

    #[inline]
    pub fn breaks_a_rule(&self) -> bool {
        self.breaks_a_rule
    }

    /// The first empty cell, provided that cells have been filled in reading order.
    #[inline]
    pub fn next_in_reading_order(&self) -> Option<Pos> {
        self.open.get(self.filled).copied()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Pos> {
        let all_digits = self.board.shape().digits();
        self.open.iter().copied().filter(move |&pos| self.board[pos].candidates() == all_digits)
    }

    /// The digits that the filled cells leave for an empty one.
    #[inline]
    pub fn allowed(&self, pos: Pos) -> DigitSet {
        if let Some(&digits) = self.allowed_by_rules.get(pos.index()) {
            return digits;
        }
        let [row, column, block] = pos.units();
        self.board.shape().digits() - self.used[row] - self.used[column] - self.used[block]
    }

    /// Only under [`Bookkeeping::ExploitedBoard`].
    pub fn exploited(&self) -> Option<&Sudoku> {
        self.exploited.as_ref()
    }

    pub fn candidates(&self) -> Sudoku {
        self.exploited.clone().unwrap_or_else(|| self.board.revealed())
    }

    #[inline(always)]
    pub fn place(&mut self, pos: Pos, digit: Digit) -> Undo {
        let units = pos.units();
        let used = [self.used[units[0]], self.used[units[1]], self.used[units[2]]];
        let undo = Undo { used, broke_a_rule: self.breaks_a_rule };
        self.breaks_a_rule |= undo.seen_digits().contains(digit);
        for (unit, digits) in units.into_iter().zip(used) {
            self.used[unit] = digits.with(digit);
        }
        self.board.cell_mut(pos).force(digit);
        self.filled += 1;
        if !self.needs_only_used {
            self.update_after_placing(pos, digit, undo);
        }
        undo
    }

    /// `pos` must be the cell that was filled last.
    #[inline(always)]
    pub fn remove(&mut self, pos: Pos, undo: Undo) {
        self.breaks_a_rule = undo.broke_a_rule;
        for (unit, digits) in pos.units().into_iter().zip(undo.used) {
            self.used[unit] = digits;
        }
        self.board.set(pos, None);
        self.filled -= 1;
        if !self.needs_only_used {
            self.update_after_removing(pos);
        }
    }

    #[inline(never)]
    fn update_after_placing(&mut self, pos: Pos, digit: Digit, undo: Undo) {
        if let Some(exploited) = &mut self.exploited {
            exploited.cell_mut(pos).force(digit);
            exploited.exploit(pos);
        }
        if self.board.variant().is_some() {
            self.breaks_a_rule = undo.broke_a_rule || self.rule_broken_at(pos).is_some();
            self.update_allowed_by_rules(pos);
        }
    }

    #[inline(never)]
    fn update_after_removing(&mut self, emptied: Pos) {
        if self.board.variant().is_some() {
            return self.update_allowed_by_rules(emptied);
        }
        for &pos in self.board.shape().peers(emptied).iter().chain([&emptied]) {
            if self.board.digit(pos).is_none() {
                self.reset_exploited_cell(pos);
            }
        }
    }

    /// Works out again what the rules allow in the empty cells that share a constraint with a changed one.
    fn update_allowed_by_rules(&mut self, changed: Pos) {
        let Some(rules) = self.board.variant() else { return };
        if self.allowed_by_rules.is_empty() {
            return;
        }
        for &pos in rules.constraints().reach(changed) {
            if self.board.digit(pos).is_some() {
                continue;
            }
            let allowed = rules.allowed(self.board.cells(), pos);
            self.allowed_by_rules[pos.index()] = allowed;
            if let Some(exploited) = &mut self.exploited {
                *exploited.cell_mut(pos) = SudCell::holding(allowed);
            }
        }
    }

    fn reset_exploited_cell(&mut self, pos: Pos) {
        let allowed = self.allowed(pos);
        if let Some(exploited) = &mut self.exploited {
            *exploited.cell_mut(pos) = SudCell::holding(allowed);
        }
    }

    /// A rule that the board breaks. One that the `newest` digit breaks comes first.
    pub fn broken_rule(&self, newest: Option<Pos>) -> Option<DeadEnd> {
        if !self.breaks_a_rule {
            return None;
        }
        newest
            .and_then(|pos| self.rule_broken_at(pos))
            .or_else(|| self.board.clashes().first().copied().map(DeadEnd::Clash))
            .or_else(|| self.board.violation().map(DeadEnd::Violation))
    }

    fn rule_broken_at(&self, pos: Pos) -> Option<DeadEnd> {
        if let Some(clash) = self.board.clash_at(pos) {
            return Some(DeadEnd::Clash(clash));
        }
        self.board.variant()?.violation_at(self.board.cells(), pos).map(DeadEnd::Violation)
    }
}

fn exploit_givens(puzzle: &Sudoku) -> Sudoku {
    let mut exploited = puzzle.revealed();
    for given in puzzle.filled() {
        exploited.exploit(given.pos);
    }
    exploited
}

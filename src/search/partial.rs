use super::Strategy;
use crate::board::rules::Breach;
use crate::board::{Clash, Digit, DigitSet, PerUnit, Pos, Shape, SudCell, Sudoku, Unit};

/// A partial solution: a puzzle and the digits written in it so far. It has the template's four methods.
///
/// The whole of backtracking is these few lines; [`Search`](super::Search) runs the same without recursion.
///
/// ```
/// use sudcell::{Partial, Strategy};
///
/// fn solve(board: &Partial) -> Option<Partial> {
///     if board.reject() {
///         return None;
///     }
///     if board.is_full_solution() {
///         return Some(board.clone());
///     }
///     std::iter::successors(board.extend(), Partial::next).find_map(|attempt| solve(&attempt))
/// }
///
/// let start = Partial::new(&"1..4..1..3..4..3".parse()?, Strategy::Textbook);
/// assert_eq!(solve(&start).unwrap().board().to_string(), "1234341223414123");
/// # Ok::<(), sudcell::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Partial {
    pub(super) strategy: Strategy,
    /// The givens and the written digits.
    pub(super) board: Sudoku,
    /// Each cell's live candidates, kept only by a strategy that propagates.
    pub(super) live: Option<Sudoku>,
    /// The cells that the puzzle leaves empty, in reading order.
    pub(super) open: Vec<Pos>,
    /// By row, column and box. It means nothing under further rules.
    used: PerUnit<DigitSet>,
    /// Under further rules, the digits that each empty cell is allowed. Only a strategy that looks ahead keeps them.
    allowed: Vec<DigitSet>,
    /// Whether there are live candidates or further rules, which the quickest steps need not think of.
    keeps_more: bool,
    written: Vec<Written>,
    guesses: usize,
    /// Whether the digits break a rule.
    broken: bool,
}

/// Why a digit was written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Origin {
    Guess,
    /// It was the cell's last candidate.
    NakedSingle,
    /// The cell was its last place in this unit.
    HiddenSingle(Unit),
    /// The learner drew it from the rules and from its earlier dead ends.
    Learned,
}

/// A strategy's choice of the next cell, and the digits to try in it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Choice {
    pub pos: Pos,
    pub options: DigitSet,
    pub origin: Origin,
}

/// A written digit, with what is needed to take it back.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Written {
    pub choice: Choice,
    pub digit: Digit,
    used_before: [DigitSet; 3],
    broken_before: bool,
}

impl Written {
    /// The digits that the cell's peers held when it was chosen.
    pub fn ruled_out(&self) -> DigitSet {
        self.used_before[0] | self.used_before[1] | self.used_before[2]
    }
}

/// Why a board cannot be continued.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum DeadEnd {
    Clash(Clash),
    Breach(Breach),
    NoCandidate(Pos),
    NoPlace(Unit, Digit),
}

impl Partial {
    /// The start of a search. The puzzle's filled cells are the givens, and never change.
    #[must_use]
    pub fn new(puzzle: &Sudoku, strategy: Strategy) -> Self {
        let shape = puzzle.shape();
        let board = puzzle.with_digits_of(puzzle);
        let allowed = match board.variant() {
            Some(rules) if strategy != Strategy::Textbook => {
                shape.positions().map(|pos| rules.allowed(&board, pos)).collect()
            }
            _ => Vec::new(),
        };
        Self {
            strategy,
            live: (strategy == Strategy::Propagate).then(|| super::propagate::exploit_givens(&board)),
            open: shape.positions().filter(|&pos| board.digit(pos).is_none()).collect(),
            used: board.used(),
            allowed,
            keeps_more: strategy == Strategy::Propagate || board.variant().is_some(),
            written: Vec::new(),
            guesses: 0,
            broken: board.is_broken(),
            board,
        }
    }

    /// The givens and the digits written so far.
    #[must_use]
    pub fn board(&self) -> &Sudoku {
        &self.board
    }

    /// Whether no cell is empty and no rule is broken.
    ///
    /// ```
    /// # use sudcell::{Partial, Strategy};
    /// let partial = |line: &str| Partial::new(&line.parse().unwrap(), Strategy::Textbook);
    /// assert!(partial("1234341223414123").is_full_solution());
    /// assert!(!partial("123434122341412.").is_full_solution());
    /// assert!(!partial("1234341223414122").is_full_solution());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_full_solution(&self) -> bool {
        self.is_full() && !self.broken
    }

    /// Whether the board cannot be continued: a unit holds a digit twice, or a variant's rule can no longer be kept.
    /// The strategies that look ahead also reject a cell with no candidate, and [`Strategy::Propagate`] a digit with
    /// no place in some unit.
    ///
    /// ```
    /// # use sudcell::{Partial, Strategy};
    /// let partial = |line: &str| Partial::new(&line.parse().unwrap(), Strategy::Textbook);
    /// assert!(partial("1..1............").reject());
    /// assert!(!partial("1..4............").reject());
    /// ```
    #[inline]
    #[must_use]
    pub fn reject(&self) -> bool {
        self.broken || self.look_ahead().is_some()
    }

    /// A new partial solution with a digit in one more cell, or `None` when no cell is empty or the chosen cell has
    /// nothing to try.
    ///
    /// ```
    /// # use sudcell::{Partial, Strategy};
    /// let start = Partial::new(&"2..4............".parse().unwrap(), Strategy::Textbook);
    /// assert_eq!(start.extend().unwrap().board().to_string(), "21.4............");
    /// ```
    #[must_use]
    pub fn extend(&self) -> Option<Self> {
        let mut attempt = self.clone();
        attempt.extend_in_place().map(|_| attempt)
    }

    /// A new partial solution with the newest digit raised to its next option, or `None` when it has no other or
    /// nothing has been written. A forced digit has no other option.
    ///
    /// ```
    /// # use sudcell::{Partial, Strategy};
    /// let start = Partial::new(&"2..4............".parse().unwrap(), Strategy::Textbook);
    /// assert_eq!(start.next(), None);
    /// assert_eq!(start.extend().unwrap().next().unwrap().board().to_string(), "22.4............");
    /// ```
    #[must_use]
    pub fn next(&self) -> Option<Self> {
        let mut attempt = self.clone();
        attempt.next_in_place().map(|_| attempt)
    }

    /// [`Self::extend`] without the copy.
    #[inline]
    pub(super) fn extend_in_place(&mut self) -> Option<Written> {
        let choice = self.choose()?;
        Some(self.write(choice, choice.options.first()?))
    }

    /// [`Self::next`] without the copy.
    #[inline]
    pub(super) fn next_in_place(&mut self) -> Option<Written> {
        let newest = self.written.last()?;
        let digit = newest.choice.options.above(newest.digit).first()?;
        let choice = self.erase()?.choice;
        Some(self.write(choice, digit))
    }

    /// Takes back the digits that were forced since the newest guess.
    #[inline]
    pub(super) fn erase_forced(&mut self) {
        while self.written.last().is_some_and(|newest| newest.choice.origin != Origin::Guess) {
            self.erase();
        }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, choice: Choice, digit: Digit) -> Written {
        let units = choice.pos.units();
        let used_before = [self.used[units[0]], self.used[units[1]], self.used[units[2]]];
        let written = Written { choice, digit, used_before, broken_before: self.broken };
        self.broken |= written.ruled_out().contains(digit);
        for (unit, before) in units.into_iter().zip(used_before) {
            self.used[unit] = before.with(digit);
        }
        self.board.cell_mut(choice.pos).force(digit);
        self.guesses += usize::from(choice.origin == Origin::Guess);
        self.written.push(written);
        if self.keeps_more {
            self.pass_on(choice.pos, digit, written.broken_before);
        }
        written
    }

    /// Tells the live candidates, and a variant's rules, of the newest digit.
    #[inline(never)]
    fn pass_on(&mut self, pos: Pos, digit: Digit, was_broken: bool) {
        if let Some(live) = &mut self.live {
            live.cell_mut(pos).force(digit);
            live.exploit(pos);
        }
        if self.board.variant().is_some() {
            self.broken = was_broken || self.dead_end_at(pos).is_some();
            self.reckon_around(pos);
        }
    }

    /// Finds again what the rules allow in the empty cells that a changed one bears on.
    #[inline(never)]
    fn reckon_around(&mut self, changed: Pos) {
        let Some(rules) = self.board.variant() else { return };
        if self.allowed.is_empty() {
            return;
        }
        for &pos in rules.constraints().reach(changed).iter().filter(|&&pos| self.board.digit(pos).is_none()) {
            self.allowed[pos.index()] = rules.allowed(&self.board, pos);
            if let Some(live) = &mut self.live {
                *live.cell_mut(pos) = SudCell::holding(self.allowed[pos.index()]);
            }
        }
    }

    /// Takes back the newest digit.
    #[inline(always)]
    pub(super) fn erase(&mut self) -> Option<Written> {
        let written = self.written.pop()?;
        let pos = written.choice.pos;
        self.broken = written.broken_before;
        self.board.set(pos, None);
        self.guesses -= usize::from(written.choice.origin == Origin::Guess);
        for (unit, before) in pos.units().into_iter().zip(written.used_before) {
            self.used[unit] = before;
        }
        if self.keeps_more {
            if self.board.variant().is_some() { self.reckon_around(pos) } else { self.restore_candidates(pos) }
        }
        Some(written)
    }

    pub(super) fn is_full(&self) -> bool {
        self.written.len() == self.open.len()
    }

    /// The digits that the filled cells leave for an empty one.
    #[inline]
    pub(super) fn allowed(&self, pos: Pos) -> DigitSet {
        if let Some(&digits) = self.allowed.get(pos.index()) {
            return digits;
        }
        pos.units().into_iter().fold(self.shape().digits(), |left, unit| left - self.used[unit])
    }

    pub(crate) fn shape(&self) -> Shape {
        self.board.shape()
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Guesses and forced digits, oldest first.
    pub(crate) fn written(&self) -> &[Written] {
        &self.written
    }

    pub(crate) fn guesses(&self) -> usize {
        self.guesses
    }

    /// Each cell's candidates, as the strategy sees them.
    pub(crate) fn candidates(&self) -> Sudoku {
        self.live.clone().unwrap_or_else(|| self.board.revealed())
    }

    /// The reason behind [`Self::reject`].
    pub(crate) fn dead_end(&self) -> Option<DeadEnd> {
        if !self.broken {
            return self.look_ahead();
        }
        let newest = self.written.last().and_then(|newest| self.dead_end_at(newest.choice.pos));
        let first_clash = || self.board.clashes().first().copied().map(DeadEnd::Clash);
        newest.or_else(first_clash).or_else(|| self.board.breach().map(DeadEnd::Breach))
    }

    /// The rule that the digit in this cell breaks.
    fn dead_end_at(&self, pos: Pos) -> Option<DeadEnd> {
        let breach = || self.board.variant()?.breach_at(&self.board, pos);
        self.board.clash_at(pos).map(DeadEnd::Clash).or_else(|| breach().map(DeadEnd::Breach))
    }
}

//! The four methods of backtracking: `is_full_solution`, `reject`, `extend` and `next`.

use super::Strategy;
use super::guess::{Choice, Origin, Written};
use super::tracker::{CandidateTracker, DeadEnd};
use crate::board::Sudoku;
use crate::grid::{Digit, Pos};

/// A partial solution: a puzzle and the digits written in it so far. It has the four methods of backtracking.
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
    strategy: Strategy,
    /// The digits written so far, oldest first.
    written: Vec<Written>,
    /// How many of those are guesses, and not forced.
    guesses: usize,
    /// The board, and the bookkeeping that makes questions about it quick.
    tracker: CandidateTracker,
}

impl Partial {
    /// The start of a search. The puzzle's filled cells are the givens, and never change.
    #[must_use]
    pub fn new(puzzle: &Sudoku, strategy: Strategy) -> Self {
        Self {
            strategy,
            written: Vec::new(),
            guesses: 0,
            tracker: CandidateTracker::new(puzzle, strategy.bookkeeping()),
        }
    }

    /// The givens and the digits written so far.
    #[must_use]
    pub fn board(&self) -> &Sudoku {
        self.tracker.board()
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
        self.tracker.is_full() && !self.tracker.breaks_a_rule()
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
        self.tracker.breaks_a_rule() || self.strategy.look_ahead(&self.tracker).is_some()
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
        attempt.extend_in_place()?;
        Some(attempt)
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
        attempt.next_in_place()?;
        Some(attempt)
    }

    /// [`Self::extend`] without the copy: choose an empty cell, and write the first digit to try there.
    #[inline]
    pub(super) fn extend_in_place(&mut self) -> Option<Written> {
        let choice = self.strategy.choose(&self.tracker)?;
        let first_digit = choice.options.first()?;
        Some(self.write(choice, first_digit))
    }

    /// [`Self::next`] without the copy: erase the newest digit, and write the next one to try in its cell.
    #[inline]
    pub(super) fn next_in_place(&mut self) -> Option<Written> {
        let newest = self.written.last()?;
        let next_digit = newest.choice.options.above(newest.digit).first()?;
        let erased = self.erase()?;
        Some(self.write(erased.choice, next_digit))
    }

    #[inline(always)]
    pub(super) fn write(&mut self, choice: Choice, digit: Digit) -> Written {
        let undo = self.tracker.place(choice.pos, digit);
        self.guesses += usize::from(choice.origin == Origin::Guess);
        let written = Written { choice, digit, undo };
        self.written.push(written);
        written
    }

    /// Takes back the newest digit.
    #[inline(always)]
    pub(super) fn erase(&mut self) -> Option<Written> {
        let newest = self.written.pop()?;
        self.guesses -= usize::from(newest.choice.origin == Origin::Guess);
        self.tracker.remove(newest.choice.pos, newest.undo);
        Some(newest)
    }

    /// Takes back the digits that were forced since the newest guess.
    #[inline]
    pub(super) fn erase_forced(&mut self) {
        while self.written.last().is_some_and(|newest| newest.choice.origin != Origin::Guess) {
            self.erase();
        }
    }

    /// Makes a guess that the strategy did not choose, so that `next` can be tried on it.
    pub(crate) fn guess(&mut self, pos: Pos, digit: Digit) {
        self.write(Choice { pos, options: self.board().shape().digits(), origin: Origin::Guess }, digit);
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Where `extend` would write.
    pub(super) fn choose(&self) -> Option<Choice> {
        self.strategy.choose(&self.tracker)
    }

    pub(crate) fn written(&self) -> &[Written] {
        &self.written
    }

    pub(crate) fn guesses(&self) -> usize {
        self.guesses
    }

    /// Each cell's candidates, as the strategy sees them.
    pub(crate) fn candidates(&self) -> Sudoku {
        self.tracker.candidates()
    }

    /// The reason behind [`Self::reject`].
    pub(crate) fn dead_end(&self) -> Option<DeadEnd> {
        let newest = self.written.last().map(|newest| newest.choice.pos);
        self.tracker.broken_rule(newest).or_else(|| self.strategy.look_ahead(&self.tracker))
    }
}

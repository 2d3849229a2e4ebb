//! Marking a backtracking solver by the boards that it was called with.
//!
//! Say that one board has a guess of 4 in r1c3. The next board may add a guess in any empty cell, which is `extend`,
//! provided that the 4 breaks no rule. It may have another digit in r1c3, which is `next`. Or it may have emptied r1c3
//! and changed an earlier guess, provided that r1c3 had nothing left worth trying. Anything else is a fault.
//!
//! The order of cells and digits is free. A board that is given up, or never made, is a fault only if it leads to a
//! solution, so a solver may look ahead as cleverly as it likes. Where two methods could leave the same log, both are named.

use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::{self, Verdict};
use crate::grid::{Digit, DigitSet, Pos, Symbols};
use crate::prose::{counted, list};
use crate::search::Method::{self, Extend, IsFullSolution, Next, Reject};

const GIVEN_UP: &str = "this board breaks no rule and leads to a solution, but the search gave it up";

/// A board and its place in the log, counted from 1.
#[derive(Clone)]
pub struct LoggedBoard {
    pub number: u64,
    pub line: usize,
    pub board: Sudoku,
}

pub struct StepFault {
    /// The number of the board at fault.
    pub number: u64,
    /// Any one of these could have caused it. There is none if the log only ends early.
    pub methods: &'static [Method],
    pub reason: String,
    /// The one or two boards that show it.
    pub boards: Vec<LoggedBoard>,
}

/// What follows the last board of a log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogEnd {
    SaysNoSolution,
    Silence,
}

struct Guess {
    pos: Pos,
    digit: Digit,
    /// Every digit that the cell has had, the present one included.
    tried: DigitSet,
}

/// What is wrong with a step, before it is known which boards show it.
struct Complaint {
    methods: &'static [Method],
    reason: String,
}

fn complain<T>(methods: &'static [Method], reason: impl Into<String>) -> Result<T, Complaint> {
    Err(Complaint { methods, reason: reason.into() })
}

/// Follows one solver's boards. After a fault it must be given no more.
pub struct StepMarker<'a> {
    puzzle: &'a Sudoku,
    verdict: &'a Verdict,
    /// The puzzle with the guesses.
    board: Sudoku,
    guesses: Vec<Guess>,
    latest: Option<LoggedBoard>,
    /// The board that had the first guess of all.
    first_guess: Option<Sudoku>,
    /// The puzzle or the latest board, where it was printed again. That is fine at the end, and nowhere else.
    reprint: Option<LoggedBoard>,
    /// A solver that writes digits which clash does not look ahead, and so has no reason to pass over any.
    has_written_a_clash: bool,
}

impl<'a> StepMarker<'a> {
    pub fn new(puzzle: &'a Sudoku, verdict: &'a Verdict) -> Self {
        let board = puzzle.with_digits_of(puzzle);
        Self {
            puzzle,
            verdict,
            board,
            guesses: Vec::new(),
            latest: None,
            first_guess: None,
            reprint: None,
            has_written_a_clash: false,
        }
    }

    /// Takes the next board, which must be of the puzzle's size.
    pub fn add(&mut self, new: LoggedBoard) -> Result<(), StepFault> {
        let is_again = |old: &Sudoku| old.cells() == new.board.cells();
        let is_a_reprint = !self.guesses.is_empty() && (is_again(self.puzzle) || is_again(&self.board));
        if is_a_reprint && (self.reprint.is_none() || self.board.is_solved()) {
            self.reprint = Some(new);
            return Ok(());
        }
        if self.starts_another_search(&new.board) {
            *self = Self::new(self.puzzle, self.verdict);
        }
        let new = self.reprint.take().unwrap_or(new);
        match self.follow(&new.board) {
            Ok(()) => {
                if !self.guesses.is_empty() {
                    self.first_guess.get_or_insert_with(|| new.board.clone());
                }
                self.latest = Some(new);
                Ok(())
            }
            Err(complaint) => Err(self.fault(complaint, Some(new))),
        }
    }

    /// A program may solve its puzzle twice, as `if solve(b): print(solve(b))` does.
    fn starts_another_search(&self, new: &Sudoku) -> bool {
        let is_over = || self.board.is_solved() || (self.verdict.solution().is_none() && self.is_exhausted());
        self.first_guess.as_ref().is_some_and(|first| first.cells() == new.cells()) && is_over()
    }

    /// After the last board.
    pub fn finish(mut self, end: LogEnd) -> Result<(), StepFault> {
        let judgement = match end {
            LogEnd::SaysNoSolution => self.judge_a_denial(),
            LogEnd::Silence => self.judge_a_silence(),
        };
        judgement.map_err(|complaint| self.fault(complaint, None))
    }

    fn fault(&mut self, Complaint { methods, reason }: Complaint, new: Option<LoggedBoard>) -> StepFault {
        let boards: Vec<_> = self.latest.take().into_iter().chain(new).collect();
        // These two only judge a board, so their fault is in what became of the one before.
        let is_of_the_board_before = matches!(methods, [Reject | IsFullSolution, ..]);
        let at_fault = if is_of_the_board_before { boards.first() } else { boards.last() };
        StepFault { number: at_fault.map_or(0, |board| board.number), methods, reason, boards }
    }

    fn follow(&mut self, new: &Sudoku) -> Result<(), Complaint> {
        let differs = |pos: &Pos| new[*pos].digit() != self.board[*pos].digit();
        let changed: Vec<Pos> = self.board.shape().positions().filter(differs).collect();
        let is_solved = self.board.is_full() && self.broken_rule().is_none();
        if changed.is_empty() {
            return self.judge_a_repeat(is_solved);
        }
        if is_solved {
            return complain(
                &[IsFullSolution, Reject],
                "this board is a solution, and the search went on; if both methods judge it rightly, solve does not return it from every level",
            );
        }
        let oldest_changed = self.guesses.iter().position(|guess| changed.contains(&guess.pos));
        for &pos in &changed {
            if let Some(given) = self.puzzle.digit(pos) {
                let has_failed = oldest_changed.is_some() || self.broken_rule().is_some();
                let what = new.digit(pos).map_or("emptied".into(), |digit| format!("changed to {digit}"));
                let method = if has_failed { &[Next] } else { &[Extend] };
                return complain(
                    method,
                    format!("{pos} is given as {given}, and was {what}; a given must never change"),
                );
            }
        }
        match oldest_changed {
            None => self.follow_extend(new, &changed),
            Some(depth) => self.follow_next(new, &changed, depth),
        }
    }

    /// A program may print the puzzle before it starts.
    fn judge_a_repeat(&self, is_solved: bool) -> Result<(), Complaint> {
        match self.guesses.last() {
            Some(Guess { pos, digit, .. }) if !is_solved && self.broken_rule().is_some() => complain(
                &[Next],
                format!("nothing has changed; {pos} should have gone on from {digit} to another digit"),
            ),
            Some(_) if !is_solved => complain(&[Extend], "nothing has changed; an empty cell should have got a digit"),
            _ => Ok(()),
        }
    }

    fn follow_extend(&mut self, new: &Sudoku, filled: &[Pos]) -> Result<(), Complaint> {
        if let Some(broken) = self.broken_rule() {
            return complain(&[Reject], format!("{broken}, and the search went on"));
        }
        let (&[pos], Some(digit)) = (filled, new.digit(filled[0])) else {
            let cells = counted(filled.len(), "cell");
            return complain(
                &[Extend],
                format!("{cells} were filled at once; fill one, and print the board at every call of solve"),
            );
        };
        self.guesses.push(Guess { pos, digit, tried: DigitSet::only(digit) });
        self.write(pos, digit);
        Ok(())
    }

    /// The guess at `depth` is the oldest that has changed.
    fn follow_next(&mut self, new: &Sudoku, changed: &[Pos], depth: usize) -> Result<(), Complaint> {
        let pos = self.guesses[depth].pos;
        let newest = self.guesses[self.guesses.len() - 1].pos;
        let left_behind: Vec<Pos> = self.guesses[depth + 1..]
            .iter()
            .map(|guess| guess.pos)
            .filter(|&later| new.digit(later).is_some())
            .collect();
        if let Some(stray) = changed.iter().find(|&&other| self.board.digit(other).is_none()) {
            return complain(
                &[Next],
                format!("both {pos} and {stray} changed; only the newest guess, {newest}, may change"),
            );
        }
        if self.has_a_solution() && left_behind.is_empty() {
            return complain(&[Reject, Extend], GIVEN_UP);
        }
        let has_tried_every_digit = self.guesses[self.guesses.len() - 1].tried == self.board.shape().digits();
        let was_cut_short = self.has_written_a_clash && !has_tried_every_digit;
        let exhausted = self.take_back_to(depth + 1);
        if !left_behind.is_empty() {
            return complain(
                &[Next],
                match exhausted {
                    Ok(()) if !was_cut_short => format!(
                        "the search went back to {pos}, but left its failed guess in {}; each attempt needs its own copy of the board, or the cell must be emptied",
                        list(left_behind)
                    ),
                    _ => format!("{pos} was changed, but the newest guess is {newest}, and only that may change"),
                },
            );
        }
        exhausted?;
        let guess = &mut self.guesses[depth];
        let Some(digit) = new.digit(pos) else {
            return complain(
                &[Next],
                format!(
                    "{pos} was emptied after {}, and solve was called with that; when a cell has no digit left, return no board",
                    guess.digit
                ),
            );
        };
        if guess.tried.contains(digit) {
            return complain(
                &[Next],
                format!("{pos} went from {} to {digit}, which has already failed there", guess.digit),
            );
        }
        guess.digit = digit;
        guess.tried = guess.tried.with(digit);
        self.write(pos, digit);
        Ok(())
    }

    fn write(&mut self, pos: Pos, digit: Digit) {
        self.board.set(pos, Some(digit));
        self.has_written_a_clash = self.has_written_a_clash || self.board.clash_at(pos).is_some();
    }

    /// Gives up guesses until `depth` are left. None may have a digit left that was worth trying.
    fn take_back_to(&mut self, depth: usize) -> Result<(), Complaint> {
        while self.guesses.len() > depth
            && let Some(Guess { pos, digit: last, tried }) = self.guesses.pop()
        {
            for digit in self.board.shape().digits() - tried {
                self.board.set(pos, Some(digit));
                if self.board.clash_at(pos).is_some() || !(self.is_legal_and_owed(pos) || self.has_a_solution()) {
                    continue;
                }
                // A cell that was counted upwards from too high a digit was started wrongly.
                let was_counted_upwards = tried.has_several() && tried.above(last).is_empty();
                let is_before_the_first = was_counted_upwards && Some(digit) < tried.first();
                let method = if is_before_the_first { &[Extend] } else { &[Next] };
                return complain(
                    method,
                    format!(
                        "{digit} was never tried in {pos}, where it breaks no rule; the last digit tried there was {last}"
                    ),
                );
            }
            self.board.set(pos, None);
        }
        Ok(())
    }

    /// Whether the digit in this cell is one that a solver which does not look ahead has to try.
    fn is_legal_and_owed(&self, pos: Pos) -> bool {
        let breaks_a_rule =
            self.board.variant().is_some_and(|rules| rules.violation_at(self.board.cells(), pos).is_some());
        self.has_written_a_clash && !breaks_a_rule
    }

    /// The program has said that there is no solution.
    fn judge_a_denial(&mut self) -> Result<(), Complaint> {
        if self.board.is_solved() {
            let reason = "this board is a solution, and then the program says that there is none; if both methods judge it rightly, solve does not return it from every level";
            return complain(&[IsFullSolution, Reject], reason);
        }
        if self.has_a_solution() {
            return complain(&[Reject, Extend], GIVEN_UP);
        }
        self.take_back_to(0).map_err(|complaint| Complaint {
            reason: format!("the search stopped here, but {}", complaint.reason),
            ..complaint
        })
    }

    /// A log may have been cut off, so its end proves nothing, unless the last board is printed again as the answer.
    fn judge_a_silence(&self) -> Result<(), Complaint> {
        if self.board.is_solved() || (self.verdict.solution().is_none() && self.is_exhausted()) {
            return Ok(());
        }
        let empty = self.board.shape().cell_count() - self.board.filled().count();
        let broken = self.broken_rule();
        let state = broken.clone().unwrap_or_else(|| format!("it still has {}", counted(empty, "empty cell")));
        let is_the_answer = self.reprint.as_ref().is_some_and(|reprint| reprint.board.cells() == self.board.cells());
        match broken {
            _ if is_the_answer => {
                complain(&[IsFullSolution], format!("this board is given as the answer, but {state}"))
            }
            Some(_) if empty > 0 => complain(&[], "the log ends early, in the middle of the search"),
            _ => complain(
                &[],
                format!(
                    "the log ends early; either it was cut off, or is_full_solution accepted this board, though {state}"
                ),
            ),
        }
    }

    /// Whether the latest board is a dead end, and no guess has a digit left that breaks no rule.
    fn is_exhausted(&self) -> bool {
        let allows = |board: &Sudoku, pos: Pos, digit: Digit| {
            let mut attempt = board.clone();
            attempt.set(pos, Some(digit));
            !attempt.is_broken()
        };
        let digits = self.board.shape().digits();
        let is_stuck =
            |pos: Pos| self.board.digit(pos).is_none() && !digits.iter().any(|digit| allows(&self.board, pos, digit));
        let mut board = self.board.clone();
        let is_used_up = |guess: &Guess| {
            board.set(guess.pos, None);
            !(digits - guess.tried).iter().any(|digit| allows(&board, guess.pos, digit))
        };
        (self.board.is_broken() || self.board.shape().positions().any(is_stuck))
            && self.guesses.iter().rev().all(is_used_up)
    }

    /// What the newest guess breaks, or else the puzzle itself. A variant's rule counts once all its cells are filled,
    /// since a solver need not see it coming.
    fn broken_rule(&self) -> Option<String> {
        let Some(&Guess { pos, .. }) = self.guesses.last() else {
            return self.board.clashes().first().map(ToString::to_string);
        };
        if let Some(clash) = self.board.clash_at(pos) {
            return Some(clash.describe(Symbols::Standard));
        }
        let rules = self.board.variant()?;
        let violation = rules.violation_at(self.board.cells(), pos)?;
        let is_complete = violation.cells(rules).iter().all(|&cell| self.board.digit(cell).is_some());
        is_complete.then(|| violation.describe(rules, self.board.cells()))
    }

    fn has_a_solution(&self) -> bool {
        match self.verdict {
            Verdict::None(_) => false,
            Verdict::Unique(solution) => solution.holds_all_of(&self.board),
            Verdict::Multiple(_) => {
                let has_a_clash = self.guesses.last().is_some_and(|newest| self.board.clash_at(newest.pos).is_some());
                !has_a_clash && Cancel::never(|cancel| engine::solve(&self.board, cancel)).is_some()
            }
        }
    }
}

#[cfg(test)]
mod tests;

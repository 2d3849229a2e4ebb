//! Marking a backtracking solver by the boards that it was called with.
//!
//! Say that one board has a guess of 4 in r1c3. The next board may add a guess in any empty cell, which is `extend`,
//! provided that the 4 breaks no rule. It may have another digit in r1c3, which is `next`. Or it may have emptied r1c3
//! and changed an earlier guess, provided that r1c3 had nothing left worth trying. Anything else is a fault.
//!
//! The order of cells and digits is free. A board that is given up, or never made, is a fault only if it leads to a
//! solution, so a solver may look ahead as cleverly as it likes.

use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::{self, Verdict};
use crate::grid::{Digit, DigitSet, Pos, Symbols};
use crate::prose::{counted, list};
use crate::search::Method;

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
    pub method: Method,
    pub reason: String,
    /// The one or two boards that show it.
    pub boards: Vec<LoggedBoard>,
}

struct Guess {
    pos: Pos,
    digit: Digit,
    /// With `digit`.
    tried: DigitSet,
}

/// What is wrong with a step, before it is known which boards show it.
struct Complaint {
    method: Method,
    reason: String,
    /// Whether the fault is in what became of the board before, and not in the new one.
    is_of_the_board_before: bool,
}

fn complain<T>(method: Method, reason: String) -> Result<T, Complaint> {
    Err(Complaint { method, reason, is_of_the_board_before: matches!(method, Method::Reject | Method::IsFullSolution) })
}

/// Follows one solver's boards. After a fault it must be given no more.
pub struct StepMarker<'a> {
    puzzle: &'a Sudoku,
    verdict: &'a Verdict,
    /// The puzzle with the guesses.
    board: Sudoku,
    guesses: Vec<Guess>,
    latest: Option<LoggedBoard>,
    /// The puzzle or the latest board, where it was printed again. That is fine at the end, and nowhere else.
    reprint: Option<LoggedBoard>,
    /// A solver that writes digits which clash does not look ahead, and so has no reason to pass over any.
    has_written_a_clash: bool,
}

impl<'a> StepMarker<'a> {
    pub fn new(puzzle: &'a Sudoku, verdict: &'a Verdict) -> Self {
        let board = puzzle.with_digits_of(puzzle);
        Self { puzzle, verdict, board, guesses: Vec::new(), latest: None, reprint: None, has_written_a_clash: false }
    }

    /// Takes the next board, which must be of the puzzle's size.
    pub fn add(&mut self, new: LoggedBoard) -> Result<(), StepFault> {
        let is_again = |old: &Sudoku| old.cells() == new.board.cells();
        let is_a_reprint = !self.guesses.is_empty() && (is_again(self.puzzle) || is_again(&self.board));
        if is_a_reprint && (self.reprint.is_none() || self.board.is_solved()) {
            self.reprint = Some(new);
            return Ok(());
        }
        let new = self.reprint.take().unwrap_or(new);
        match self.follow(&new.board) {
            Ok(()) => {
                self.latest = Some(new);
                Ok(())
            }
            Err(complaint) => Err(self.fault(complaint, Some(new))),
        }
    }

    /// After the last board.
    pub fn finish(mut self) -> Result<(), StepFault> {
        self.judge_the_end().map_err(|complaint| self.fault(complaint, None))
    }

    fn fault(&mut self, complaint: Complaint, new: Option<LoggedBoard>) -> StepFault {
        let boards: Vec<_> = self.latest.take().into_iter().chain(new).collect();
        let at_fault = if complaint.is_of_the_board_before { boards.first() } else { boards.last() };
        StepFault {
            number: at_fault.map_or(0, |board| board.number),
            method: complaint.method,
            reason: complaint.reason,
            boards,
        }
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
                Method::IsFullSolution,
                "this board is a solution, and the search went on; return it from every level of solve".into(),
            );
        }
        let oldest_changed = self.guesses.iter().position(|guess| changed.contains(&guess.pos));
        for &pos in &changed {
            if let Some(given) = self.puzzle.digit(pos) {
                let has_failed = oldest_changed.is_some() || self.broken_rule().is_some();
                let what = new.digit(pos).map_or("emptied".into(), |digit| format!("changed to {digit}"));
                let method = if has_failed { Method::Next } else { Method::Extend };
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
                Method::Next,
                format!("nothing has changed; {pos} should have gone on from {digit} to another digit"),
            ),
            Some(_) if !is_solved => {
                complain(Method::Extend, "nothing has changed; an empty cell should have got a digit".into())
            }
            _ => Ok(()),
        }
    }

    fn follow_extend(&mut self, new: &Sudoku, filled: &[Pos]) -> Result<(), Complaint> {
        if let Some(broken) = self.broken_rule() {
            return complain(Method::Reject, format!("{broken}, and the search went on"));
        }
        let (&[pos], Some(digit)) = (filled, new.digit(filled[0])) else {
            let cells = counted(filled.len(), "cell");
            return complain(
                Method::Extend,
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
                Method::Next,
                format!("both {pos} and {stray} changed; only the newest guess, {newest}, may change"),
            );
        }
        if self.has_a_solution() && left_behind.is_empty() {
            return complain(
                Method::Reject,
                "this board breaks no rule and leads to a solution, but the search gave it up".into(),
            );
        }
        let has_tried_every_digit = self.guesses[self.guesses.len() - 1].tried == self.board.shape().digits();
        let was_cut_short = self.has_written_a_clash && !has_tried_every_digit;
        let exhausted = self.take_back_to(depth + 1);
        if !left_behind.is_empty() {
            return complain(
                Method::Next,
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
                Method::Next,
                format!(
                    "{pos} was emptied after {}, and solve was called with that; when a cell has no digit left, return no board",
                    guess.digit
                ),
            );
        };
        if guess.tried.contains(digit) {
            return complain(
                Method::Next,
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
                let method = if is_before_the_first { Method::Extend } else { Method::Next };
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

    fn judge_the_end(&mut self) -> Result<(), Complaint> {
        let empty = self.board.shape().cell_count() - self.board.filled().count();
        let is_solvable = self.verdict.solution().is_some();
        match self.broken_rule() {
            None if empty == 0 => Ok(()),
            None if is_solvable && self.guesses.is_empty() => complain(
                Method::Reject,
                "the puzzle breaks no rule and has a solution, but the search made no guess".into(),
            ),
            None if is_solvable => complain(
                Method::IsFullSolution,
                format!("the search stopped here, with {} still empty", counted(empty, "cell")),
            ),
            Some(broken) if is_solvable && empty == 0 => {
                complain(Method::IsFullSolution, format!("the search stopped here, but {broken}"))
            }
            _ => self.take_back_to(0).map_err(|complaint| Complaint {
                reason: format!("the search stopped here, but {}", complaint.reason),
                ..complaint
            }),
        }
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
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::*;
    use crate::search::{Action, Search, Strategy};
    use crate::testing::{self, board, small_searches};

    const PUZZLE: &str = "3.4..4....32....";

    fn mark(puzzle: &Sudoku, boards: impl IntoIterator<Item = Sudoku>) -> String {
        let verdict = Verdict::of(puzzle);
        let mut marker = StepMarker::new(puzzle, &verdict);
        let mut numbered = boards.into_iter().zip(1..).map(|(board, number)| LoggedBoard { number, line: 1, board });
        match numbered.try_for_each(|board| marker.add(board)).and_then(|()| marker.finish()) {
            Ok(()) => "right".into(),
            Err(fault) => format!("{}: {}: {}", fault.number, fault.method, fault.reason),
        }
    }

    fn calls(puzzle: &Sudoku, strategy: Strategy) -> Vec<Sudoku> {
        let mut search = Search::new(puzzle, strategy);
        let mut boards = vec![puzzle.clone()];
        while let Some(step) = search.next() {
            boards.extend((step.action != Action::Backtrack).then(|| search.board().clone()));
        }
        boards
    }

    proptest! {
        #![proptest_config(testing::seeded(60))]

        #[test]
        fn every_strategy_is_right(puzzle in small_searches()) {
            for strategy in Strategy::ALL {
                prop_assert_eq!(mark(&puzzle, calls(&puzzle, strategy)), "right");
            }
        }
    }

    #[test]
    fn each_usual_bug_gets_its_method_and_its_reason() {
        // Each case has so many of the right boards, and then these first rows.
        let cases: [(usize, &[&str], &str); 9] = [
            (3, &["31411"], "3: reject: row 1 has 1 twice, at r1c2 and r1c4, and the search went on"),
            (7, &["334."], "7: reject: this board breaks no rule and leads to a solution"),
            (7, &["3242", "3243", "3244", "334."], "11: extend: 1 was never tried in r1c4"),
            (3, &["3241"], "4: next: r1c2 was changed, but the newest guess is r1c4"),
            (6, &["3244"], "7: next: the search went back to r1c2, but left its failed guess in r1c4"),
            (1, &["1.4."], "2: extend: r1c1 is given as 3, and was changed to 1"),
            (6, &["3141"], "7: next: r1c4 went from 4 to 1, which has already failed there"),
            (2, &[], "2: is_full_solution: the search stopped here, with 10 cells still empty"),
            (1, &["3241"], "2: extend: 2 cells were filled at once"),
        ];
        let puzzle = board(PUZZLE);
        let right = calls(&puzzle, Strategy::Textbook);
        let starting = |start: &&str| board(&format!("{start}{}", &PUZZLE[start.len()..]));
        for (count, rest, expected) in cases {
            let mark = mark(&puzzle, right[..count].iter().cloned().chain(rest.iter().map(starting)));
            assert!(mark.starts_with(expected), "{mark}");
        }
    }

    #[test]
    fn the_solution_may_be_printed_twice_but_the_search_may_not_go_on() {
        let puzzle = board(PUZZLE);
        let right = calls(&puzzle, Strategy::Textbook);
        let then = |last: &Sudoku| mark(&puzzle, right.iter().chain([last]).cloned());
        assert_eq!(then(&right[right.len() - 1]), "right");
        assert!(then(&right[right.len() - 2]).starts_with("29: is_full_solution: this board is a solution"));
    }
}

//! A last look at what was read, so that a misreading never passes for a puzzle.
//!
//! Say that a line has 81 cells and then `||X`. If those cells have one solution, the `X` may be anything. If they have
//! several, it was probably a rule, and `multiple` would be a wrong answer. So a puzzle is refused if anything that stood
//! with it was left out, and what remains has no single solution or no empty cell.

use std::collections::HashMap;

use super::error::ReadError;
use super::results::Entry;
use crate::cancel::Cancel;
use crate::engine::Verdict;

/// The solver may take so many steps over one puzzle. One that needs more is passed.
const BUDGET: i64 = 20_000;
/// What so many puzzles could do without, such as the `ED` before a rating, is no rule.
const ENOUGH_TO_TRUST: usize = 20;
const MOST_REMEMBERED: usize = 1000;

/// Takes the entries of one file, in any number of pieces.
#[derive(Default)]
pub struct Review {
    /// Whether the file is taken as it is, since the user has named its kind.
    is_lenient: bool,
    /// What was left out above the first puzzle, and so stands with them all.
    heading: Option<ReadError>,
    /// What was left out since the latest puzzle.
    before_the_next: Option<ReadError>,
    has_begun: bool,
    /// How many puzzles were sound without each thing that was left out.
    sound_without: HashMap<String, usize>,
    solution_lines: SolutionLines,
}

impl Review {
    pub fn new(is_lenient: bool) -> Self {
        Self { is_lenient, ..Self::default() }
    }

    pub fn apply(&mut self, entries: &mut Vec<Entry>) {
        if !self.is_lenient {
            for index in 0..entries.len() {
                self.review_the_last(&mut entries[..=index]);
            }
            self.solution_lines.remove_from(entries);
        }
        entries.retain(|entry| !entry.is_an_aside());
    }

    fn review_the_last(&mut self, entries: &mut [Entry]) {
        let Some((last, earlier)) = entries.split_last_mut() else { return };
        let Entry::Warning(warning) = last else {
            self.has_begun = true;
            if let Some(left_out) = self.before_the_next.take().or_else(|| self.heading.clone()) {
                self.refuse_if_unsound(last, &left_out);
            }
            return;
        };
        if warning.is_an_omission() {
            let slot = if self.has_begun { &mut self.before_the_next } else { &mut self.heading };
            slot.get_or_insert_with(|| warning.clone());
        }
        let count = warning.puzzles_before().unwrap_or(usize::from(warning.is_an_omission()));
        for entry in earlier.iter_mut().rev().filter(|entry| !entry.is_warning()).take(count) {
            self.refuse_if_unsound(entry, warning);
        }
    }

    fn refuse_if_unsound(&mut self, entry: &mut Entry, left_out: &ReadError) {
        let Entry::Puzzle(puzzle, _) = entry else { return };
        let Some(board) = puzzle.whole() else { return };
        if self.sound_without.get(left_out.cause()).is_some_and(|&count| count >= ENOUGH_TO_TRUST) {
            return;
        }
        let flaw = match Verdict::cancellable(board, &Cancel::default().with_budget(BUDGET)) {
            _ if board.is_full() => "no empty cell",
            Ok(Verdict::Unique(_)) => return self.count_as_sound_without(left_out),
            Ok(verdict) => verdict.phrase(),
            Err(_) if board.is_blank() => "no clue",
            Err(_) => return,
        };
        *entry = Entry::Invalid(left_out.as_the_cause_of(flaw));
    }

    fn count_as_sound_without(&mut self, left_out: &ReadError) {
        if self.sound_without.len() == MOST_REMEMBERED {
            self.sound_without.clear();
        }
        *self.sound_without.entry(left_out.cause().into()).or_default() += 1;
    }
}

/// qqwing follows each puzzle with its solution, on the next line. A file's first two puzzles show whether it does so.
#[derive(Default)]
struct SolutionLines {
    are_there: Option<bool>,
    latest: Option<Entry>,
}

impl SolutionLines {
    fn remove_from(&mut self, entries: &mut Vec<Entry>) {
        if self.are_there.is_none() {
            let mut puzzles = entries.iter().filter(|entry| entry.board().is_some());
            let Some(first) = puzzles.next() else { return };
            let solution = puzzles.next().filter(|second| is_solved_on_the_next_line(first, second));
            self.are_there = Some(solution.is_some());
            if let Some(line) = solution.and_then(Entry::line) {
                let remark = "a line that solves the puzzle above it, like this one, is skipped";
                entries.insert(0, Entry::Warning(ReadError::remark(remark).at(line)));
            }
        }
        if self.are_there == Some(true) {
            entries.retain(|entry| {
                let is_a_solution =
                    self.latest.as_ref().is_some_and(|latest| is_solved_on_the_next_line(latest, entry));
                if entry.board().is_some() {
                    self.latest = Some(entry.clone());
                }
                !is_a_solution
            });
        }
    }
}

fn is_solved_on_the_next_line(first: &Entry, second: &Entry) -> bool {
    let (Entry::Puzzle(puzzle, line), Entry::Puzzle(solution, next_line)) = (first, second) else { return false };
    let is_a_puzzle = !puzzle.stated().is_full() && !puzzle.stated().is_empty();
    is_a_puzzle
        && *next_line == line + 1
        && solution.stated().is_full()
        && solution.stated().holds_all_of(puzzle.stated())
}

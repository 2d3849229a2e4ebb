//! The answers in one file, without the starting boards that a program prints before them.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};

use crate::board::Sudoku;
use crate::cli::reporter::Reporter;
use crate::cli::status::Status;
use crate::format::Entry;
use crate::grid::Digit;
use crate::input::{Input, Printed, ReadOptions};
use crate::prose::printable;
use crate::puzzle::Puzzle;

pub enum Answer {
    Board(Sudoku),
    NoSolution,
    Broken,
}

impl Answer {
    /// The reader has taken each 0 for an empty cell, and so the highest digit is missing.
    fn count_from_zero(&mut self) {
        let Self::Board(board) = self else { return };
        let shape = board.shape();
        if board.filled().all(|cell| cell.digit.get() < shape.size()) {
            let raised = |pos| Digit::new(board.digit(pos).map_or(0, Digit::get) + 1);
            *board = Sudoku::from_digits(shape, shape.positions().map(raised));
        }
    }
}

pub struct AnswerSheet {
    pub name: String,
    pub answers: Vec<Answer>,
}

impl AnswerSheet {
    pub fn read_all(files: &[OsString], puzzles: &[Puzzle], reporter: &mut Reporter) -> Vec<Self> {
        let starts = StartingBoards::new(puzzles);
        let mut sheets = Vec::new();
        for file in files {
            let mut answers = starts.remove_from(read(file, reporter));
            if puzzles.iter().all(|puzzle| puzzle.metadata().counts_from_zero) {
                answers.iter_mut().for_each(Answer::count_from_zero);
            }
            sheets.push(Self { name: printable(&file.to_string_lossy()), answers });
        }
        sheets
    }
}

fn read(file: &OsStr, reporter: &mut Reporter) -> Vec<Answer> {
    let Input { name, entries } = match Input::open(file, ReadOptions::default()) {
        Ok(input) => input,
        Err(error) => {
            reporter.say(format!("error: {error}"), Status::BadInput);
            return vec![Answer::Broken];
        }
    };
    let mut answers = Vec::new();
    for printed in entries.into_printout() {
        match printed {
            Printed::NoSolution => answers.push(Answer::NoSolution),
            Printed::Entry(Entry::Puzzle(puzzle, _)) => answers.push(Answer::Board(puzzle.into_stated())),
            Printed::Entry(Entry::Invalid(error)) => {
                reporter.say(format!("error: {}", error.report(&name)), Status::BadInput);
                answers.push(Answer::Broken);
            }
            Printed::Entry(Entry::Warning(warning)) => {
                reporter.say(format!("warning: {}", warning.report(&name)), Status::Fine)
            }
        }
    }
    answers
}

struct StartingBoards<'a> {
    puzzles: &'a [Puzzle],
    /// The index of each puzzle that has an empty cell, by its digits.
    by_digits: HashMap<String, usize>,
}

impl<'a> StartingBoards<'a> {
    fn new(puzzles: &'a [Puzzle]) -> Self {
        let unfinished = puzzles.iter().enumerate().filter(|(_, puzzle)| !puzzle.stated().is_full());
        Self { puzzles, by_digits: unfinished.map(|(index, puzzle)| (puzzle.stated().to_string(), index)).collect() }
    }

    fn index_of(&self, answer: &Answer) -> Option<usize> {
        match answer {
            Answer::Board(board) if !board.is_full() => self.by_digits.get(&board.to_string()).copied(),
            _ => None,
        }
    }

    /// A puzzle that is followed by its own answer is only being shown. Otherwise it was handed in unsolved.
    fn remove_from(&self, answers: Vec<Answer>) -> Vec<Answer> {
        let has_one_for_each = self.puzzles.len() > 1 && answers.len() == self.puzzles.len();
        let mut kept = Vec::new();
        let mut answers = answers.into_iter().peekable();
        while let Some(answer) = answers.next() {
            let is_only_shown = match (self.index_of(&answer), answers.peek()) {
                (Some(index), Some(next @ Answer::Board(board))) if self.index_of(next).is_none() => {
                    self.givens_lost(index, board) <= self.givens_lost(index + 1, board)
                }
                (Some(_), Some(Answer::NoSolution | Answer::Broken)) => !has_one_for_each,
                _ => false,
            };
            if !is_only_shown {
                kept.push(answer);
            }
        }
        kept
    }

    /// How many of a puzzle's givens the board lacks.
    fn givens_lost(&self, index: usize, board: &Sudoku) -> usize {
        match self.puzzles.get(index) {
            Some(puzzle) if puzzle.shape() == board.shape() => {
                puzzle.stated().filled().filter(|given| board.digit(given.pos) != Some(given.digit)).count()
            }
            _ => usize::MAX,
        }
    }
}

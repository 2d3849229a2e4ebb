//! The puzzles that were set, and which of them a board or a heading is about.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use super::class;
use crate::board::Sudoku;
use crate::cli::batch;
use crate::cli::output::whole;
use crate::cli::reporter::Reporter;
use crate::engine::Verdict;
use crate::grid::Shape;
use crate::input::ReadOptions;
use crate::puzzle::Puzzle;

/// A board is compared with the puzzles that are within so many places of its own.
const SEARCHED: usize = 500;

pub struct Question {
    pub puzzle: Puzzle,
    /// Its file's name if it has a file to itself, and else its number.
    pub name: String,
    verdict: OnceLock<Verdict>,
}

/// How surely a board belongs to a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    MostGivens,
    AllGivens,
    /// It is the puzzle itself, or solves it.
    Exact,
}

impl Question {
    /// By the known rules.
    pub fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| Verdict::of(self.puzzle.known()))
    }

    pub fn has_no_solution(&self) -> bool {
        self.verdict().solution().is_none()
    }

    pub fn is_unsolved_in(&self, board: &Sudoku) -> bool {
        !board.is_full() && board.cells() == self.puzzle.stated().cells()
    }

    fn fit(&self, board: &Sudoku) -> Fit {
        let givens = self.puzzle.stated();
        if givens.shape() != board.shape() {
            return Fit::None;
        }
        let count = givens.filled().count();
        let kept = givens.filled().filter(|given| board.digit(given.pos) == Some(given.digit)).count();
        match () {
            _ if kept == count && (self.is_unsolved_in(board) || self.puzzle.is_solved_by(board)) => Fit::Exact,
            _ if 2 * kept <= count => Fit::None,
            _ if kept == count => Fit::AllGivens,
            _ => Fit::MostGivens,
        }
    }
}

pub struct Questions {
    pub all: Vec<Question>,
    by_file_name: HashMap<String, usize>,
}

impl Questions {
    pub fn read(input: &OsStr, options: ReadOptions, reporter: &mut Reporter) -> Result<Self> {
        let mut questions = Self { all: Vec::new(), by_file_name: HashMap::new() };
        for file in class::itself_or_its_entries(Path::new(input)) {
            let first = questions.all.len();
            batch::each(&[file.clone().into()], options, reporter, |puzzle, _| {
                let name = format!("puzzle {}", questions.all.len() + 1);
                questions.all.extend(puzzle.map(|puzzle| Question { puzzle, name, verdict: OnceLock::new() }));
                Ok(())
            })?;
            let is_named = file.is_file() || crate::bundled::named(&file.to_string_lossy()).is_some();
            if let ([only], Some(stem)) = (&mut questions.all[first..], file.file_stem().filter(|_| is_named)) {
                only.name = class::shown(Path::new(stem));
                questions.by_file_name.insert(only.name.clone(), first);
            }
        }
        Ok(questions)
    }

    pub fn ensure_all_rules_are_known(&self) -> Result<()> {
        for question in &self.all {
            whole(&question.puzzle, &question.name)?;
        }
        Ok(())
    }

    pub fn shapes(&self) -> Vec<Shape> {
        Shape::all().filter(|&shape| self.all.iter().any(|question| question.puzzle.shape() == shape)).collect()
    }

    /// The puzzle whose givens the board keeps best. Of equals, it is the nearest to `expected` that `is_open`.
    pub fn of_board(&self, board: &Sudoku, expected: usize, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        let expected = expected.min(self.all.len() - 1);
        if self.all[expected].fit(board) == Fit::Exact && is_open(expected) {
            return Some(expected);
        }
        let near = expected.saturating_sub(SEARCHED)..self.all.len().min(expected + SEARCHED);
        let fitting = near.map(|index| (self.all[index].fit(board), index)).filter(|&(fit, _)| fit > Fit::None);
        let best =
            fitting.max_by_key(|&(fit, index)| (fit, is_open(index), std::cmp::Reverse(index.abs_diff(expected))));
        best.map(|(_, index)| index)
    }

    /// The puzzle whose file these words name. A name such as `unsolvable` may also be a plain word, and so an extension
    /// can be asked for.
    pub fn named_in(&self, words: &str, needs_an_extension: bool) -> Option<usize> {
        let is_in_a_name = |c: char| c.is_alphanumeric() || "-_.".contains(c);
        words.split(|c| !is_in_a_name(c)).map(|word| word.trim_matches(['.', '-'])).find_map(|word| {
            let stem = word.split('.').next().unwrap_or(word);
            // A bare number is more likely a count.
            let is_a_name = stem != word || (!needs_an_extension && stem.contains(char::is_alphabetic));
            self.by_file_name.get(stem).copied().filter(|_| is_a_name)
        })
    }
}

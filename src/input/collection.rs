//! All the puzzles of one input, held compactly for the app to choose from.

use anyhow::{Result, bail};

use super::Input;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::format::{Entry, ReadError};
use crate::grid::{Digit, Shape, Symbols};
use crate::prose::{counted, sentence, thousands};
use crate::puzzle::Puzzle;

/// More than anyone pages through, and it keeps an endless pipe from filling the memory.
const MOST_PUZZLES: usize = 100_000;

#[derive(Debug)]
pub struct Collection {
    pub name: String,
    /// What the player should know about how it was read.
    pub remark: Option<String>,
    puzzles: Vec<PackedPuzzle>,
    /// The cells of every classic puzzle, one after another.
    digits: Vec<Option<Digit>>,
}

#[derive(Debug)]
enum PackedPuzzle {
    /// It has no more than its cells, which start here in `digits`.
    Classic {
        start: usize,
        shape: Shape,
        symbols: Symbols,
    },
    Other(Box<Puzzle>),
}

/// The error for an input without a puzzle to play. It prints as a compiler's message.
#[derive(Debug, thiserror::Error)]
#[error("{}", error.report(path))]
pub struct Unreadable {
    pub error: ReadError,
    path: String,
}

/// What to tell a player about an error of [`Collection::read`].
pub fn in_sentences(error: &anyhow::Error) -> String {
    error.downcast_ref::<Unreadable>().map_or_else(|| error.to_string(), |cause| cause.error.in_sentences())
}

impl Collection {
    /// Fails unless there is at least one puzzle.
    pub fn read(Input { name: path, entries }: Input) -> Result<Self> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().into();
        let mut collection = Self { name, remark: None, puzzles: Vec::new(), digits: Vec::new() };
        let mut first_warning = None;
        let mut first_error = None;
        let mut error_count = 0;
        let is_kind_named = entries.options.kind.is_some();
        let mut entries = entries.peekable();
        while let Some(entry) = entries.next_if(|_| collection.len() + error_count < MOST_PUZZLES) {
            match entry {
                Entry::Puzzle(puzzle, _) => collection.push(puzzle),
                Entry::Warning(warning) => {
                    first_warning.get_or_insert(warning);
                }
                Entry::Invalid(error) => {
                    first_error.get_or_insert(error);
                    error_count += 1;
                }
            }
        }
        if collection.puzzles.is_empty() {
            match first_error {
                Some(error) => bail!(Unreadable { error, path }),
                None => bail!("{path}: found no puzzle"),
            }
        }
        if let Some(left_out) = &first_error
            && !is_kind_named
            && collection.may_lack_its_rules()
        {
            let advice = "Without this the grid has several solutions, so it may be a variant. To play it as it is, name its kind with --from.";
            bail!("{}\n{advice}", left_out.report(&path));
        }
        let mut remarks = Vec::new();
        if entries.peek().is_some() {
            remarks.push(format!("Only the first {} puzzles were read.", thousands(collection.len() as u64)));
        }
        if let Some(error) = first_error {
            remarks.push(format!("Skipped {}. The first is at {error}.", counted(error_count, "broken puzzle")));
        }
        if let Some(warning) = first_warning {
            remarks.push(if collection.len() == 1 && !warning.is_an_omission() {
                sentence(warning.cause())
            } else {
                warning.in_sentences()
            });
        }
        collection.remark = (!remarks.is_empty()).then(|| remarks.join(" "));
        Ok(collection)
    }

    /// Whether it is one classic grid that its givens do not settle. A large one can take too long to judge.
    fn may_lack_its_rules(&self) -> bool {
        let puzzle = self.puzzle(0);
        let Some(board) = puzzle.whole() else { return false };
        let is_open = || {
            if board.shape().is_large() { board.is_empty() } else { matches!(Verdict::of(board), Verdict::Multiple(_)) }
        };
        self.len() == 1 && board.variant().is_none() && is_open()
    }

    fn push(&mut self, puzzle: Puzzle) {
        let board = puzzle.stated();
        if !puzzle.is_plain() || board.variant().is_some() {
            return self.puzzles.push(PackedPuzzle::Other(Box::new(puzzle)));
        }
        self.puzzles.push(PackedPuzzle::Classic {
            start: self.digits.len(),
            shape: board.shape(),
            symbols: puzzle.symbols,
        });
        self.digits.extend(board.cells().iter().map(|cell| cell.digit()));
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn puzzle(&self, index: usize) -> Puzzle {
        match &self.puzzles[index] {
            &PackedPuzzle::Classic { start, shape, symbols } => {
                let digits = self.digits[start..][..shape.cell_count()].iter().copied();
                Puzzle::plain(Sudoku::from_digits(shape, digits), symbols)
            }
            PackedPuzzle::Other(puzzle) => Puzzle::clone(puzzle),
        }
    }

    /// What to call one of the puzzles: by its title if the file gives it one, or else by the file.
    pub fn name_of(&self, index: usize) -> String {
        let puzzle = self.puzzle(index);
        let name = puzzle.metadata().title.as_ref().and(puzzle.metadata().caption()).unwrap_or(self.name.clone());
        if self.len() == 1 { name } else { format!("{name} #{}", index + 1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::EASY;

    #[test]
    fn a_broken_line_does_not_hide_that_the_rest_was_not_read() {
        let text = format!("{EASY}\n{}\n", &EASY[1..]) + &format!("{EASY}\n").repeat(MOST_PUZZLES);
        let remark = Collection::read(Input::text("many", &text)).unwrap().remark.unwrap();
        assert!(remark.starts_with("Only the first 99,999 puzzles were read. Skipped 1 broken puzzle."), "{remark}");
    }
}

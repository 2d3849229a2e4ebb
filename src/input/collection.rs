//! All the puzzles of one input, held compactly for the app to choose from.

use anyhow::{Result, bail};

use super::Input;
use crate::board::{Digit, Shape, Sudoku, Symbols};
use crate::format::{Entry, Puzzle};
use crate::prose::{counted, thousands};

/// More than anyone pages through, and it keeps an endless pipe from filling the memory.
const MOST_PUZZLES: usize = 100_000;

#[derive(Debug)]
pub struct Collection {
    pub name: String,
    /// What the player should know about how it was read.
    pub remark: Option<String>,
    items: Vec<Item>,
    digits: Vec<Option<Digit>>,
}

#[derive(Debug)]
struct Item {
    start: usize,
    shape: Shape,
    symbols: Symbols,
    title: Option<Box<str>>,
}

impl Collection {
    /// Fails unless there is at least one puzzle.
    pub fn read(Input { name: path, entries }: Input) -> Result<Self> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().into();
        let mut collection = Self { name, remark: None, items: Vec::new(), digits: Vec::new() };
        let (mut first_error, mut errors) = (None, 0);
        for (seen, entry) in entries.enumerate() {
            match entry {
                _ if seen == MOST_PUZZLES => {
                    collection.remark =
                        Some(format!("Only the first {} puzzles were read.", thousands(collection.len() as u64)));
                    break;
                }
                Entry::Puzzle(puzzle) => collection.push(puzzle),
                Entry::Warning(warning) => {
                    collection.remark = collection.remark.or(Some(format!("{}, {warning}.", collection.name)))
                }
                Entry::Invalid(error) => (first_error, errors) = (first_error.or(Some(error)), errors + 1),
            }
        }
        match first_error {
            Some(error) if collection.items.is_empty() => bail!(error.report(&path)),
            Some(error) => {
                collection.remark =
                    Some(format!("Skipped {}. The first is at {error}.", counted(errors, "broken puzzle")))
            }
            None if collection.items.is_empty() => bail!("{path}: found no puzzle"),
            None => {}
        }
        Ok(collection)
    }

    fn push(&mut self, Puzzle { board, symbols, title, .. }: Puzzle) {
        self.items.push(Item { start: self.digits.len(), shape: board.shape(), symbols, title: title.map(Into::into) });
        self.digits.extend(board.cells().iter().map(|cell| cell.digit()));
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn board(&self, index: usize) -> (Sudoku, Symbols) {
        let Item { start, shape, symbols, .. } = self.items[index];
        (Sudoku::from_digits(shape, self.digits[start..][..shape.cell_count()].iter().copied()), symbols)
    }

    /// What to call one of the puzzles.
    pub fn name_of(&self, index: usize) -> String {
        if self.len() == 1 { self.name.clone() } else { format!("{} #{}", self.name, index + 1) }
    }

    /// The title or comment that the file gave the puzzle.
    pub fn title(&self, index: usize) -> Option<&str> {
        self.items[index].title.as_deref()
    }
}

//! A puzzle as its setter gave it, and how much of its rules sudcell knows.
//!
//! Say that a file has cages, and the words "A cage shows the product of its digits". The board with its givens has many
//! solutions, but the puzzle has one, and sudcell cannot find it. So only a [`Puzzle`] gives an [`Answer`] or a win, and
//! it hands a board to the solvers only through [`Puzzle::whole`].

mod answer;
mod fog;
mod identity;
mod knowledge;
mod metadata;
mod recognise;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::answer::Answer;
pub use self::fog::Fog;
pub use self::knowledge::Knowledge;
pub use self::metadata::Metadata;
use crate::board::Sudoku;
use crate::drawing::Drawing;
use crate::grid::{Pos, Shape, Symbols};

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Puzzle {
    stated: Sudoku,
    pub symbols: Symbols,
    /// The puzzles of a collection often share it.
    metadata: Option<Arc<Metadata>>,
    knowledge: Knowledge,
    /// The givens under the rules that are known to hold, where those are not the stated ones.
    known: Option<Box<Sudoku>>,
    /// The one solution, where it was found along with the rules.
    found: Option<Box<Sudoku>>,
}

impl From<Sudoku> for Puzzle {
    fn from(board: Sudoku) -> Self {
        Self::plain(board, Symbols::Standard)
    }
}

impl Puzzle {
    /// One that is no more than its board.
    pub fn plain(stated: Sudoku, symbols: Symbols) -> Self {
        Self { stated, symbols, metadata: None, knowledge: Knowledge::Stated, known: None, found: None }
    }

    /// A stored solution that lacks a given is dropped.
    pub fn new(stated: Sudoku, symbols: Symbols, metadata: impl Into<Arc<Metadata>>) -> Self {
        let mut metadata = metadata.into();
        if metadata.solution.as_ref().is_some_and(|solution| !solution.holds_all_of(&stated)) {
            Arc::make_mut(&mut metadata).solution = None;
        }
        let symbols = if metadata.counts_from_zero { Symbols::Hex } else { symbols };
        let metadata = (!metadata.is_empty()).then_some(metadata);
        let mut puzzle = Self { metadata, ..Self::plain(stated, symbols) };
        puzzle.doubt_the_stated_rules();
        puzzle
    }

    /// The givens and the rules as the file states them. Words may add to those rules, or change them.
    pub fn stated(&self) -> &Sudoku {
        &self.stated
    }

    pub fn into_stated(self) -> Sudoku {
        self.stated
    }

    /// The givens under the rules that are known to hold. That is enough for clashes and candidates, and not for a verdict.
    pub fn known(&self) -> &Sudoku {
        self.known.as_deref().unwrap_or(&self.stated)
    }

    /// The givens under all the rules, if all are known.
    pub fn whole(&self) -> Option<&Sudoku> {
        matches!(self.knowledge, Knowledge::Stated | Knowledge::Recognised).then(|| self.known())
    }

    pub fn knowledge(&self) -> Knowledge {
        self.knowledge
    }

    pub fn shape(&self) -> Shape {
        self.stated.shape()
    }

    pub fn metadata(&self) -> &Metadata {
        static NONE: Metadata = Metadata::EMPTY;
        self.metadata.as_deref().unwrap_or(&NONE)
    }

    /// The setter's solution, if the file has all of it.
    pub fn stored_solution(&self) -> Option<&Sudoku> {
        self.metadata().solution.as_ref().filter(|solution| solution.is_full())
    }

    pub fn is_plain(&self) -> bool {
        self.metadata.is_none()
    }

    /// Whether its cells and its stated rules are all that it takes to play it.
    pub fn fits_on_a_line(&self) -> bool {
        self.knowledge == Knowledge::Stated && self.fog().is_empty()
    }

    /// All that is drawn on its grid, in the fog too.
    pub fn drawings(&self) -> Vec<Drawing> {
        let metadata = self.metadata();
        let of_rules = if metadata.is_a_drawing { Vec::new() } else { self.stated.drawings() };
        [metadata.drawings.clone(), of_rules].concat()
    }

    /// The cells that are hidden at the start. Only a solution can clear fog, so a draft's fog waits until it has one.
    pub fn fog(&self) -> &[Pos] {
        match self.metadata() {
            Metadata { fog: Some(fog), solution: Some(_), .. } => fog.cells(),
            _ => &[],
        }
    }

    /// The same puzzle with another board, whose rules have to be worked out again.
    pub fn restated(&self, stated: Sudoku) -> Self {
        match &self.metadata {
            Some(metadata) => Self::new(stated, self.symbols, metadata.clone()),
            None => Self::plain(stated, self.symbols),
        }
    }

    /// The same rules, words and drawings, with the digits of another board as its givens.
    pub fn with_digits_of(&self, other: &Sudoku) -> Self {
        let known = self.known.as_ref().map(|known| Box::new(known.with_digits_of(other)));
        Self { stated: self.stated.with_digits_of(other), known, found: None, metadata: self.metadata.clone(), ..*self }
    }

    /// A full grid under this puzzle's name. It has no fog, and no rules to work out.
    pub fn solved_as(&self, digits: Sudoku) -> Self {
        let metadata = Metadata { counts_from_zero: self.metadata().counts_from_zero, ..self.metadata().names_only() };
        Self::new(digits, self.symbols, metadata)
    }

    pub fn without_fog(mut self) -> Self {
        if let Some(metadata) = self.metadata.as_mut().filter(|metadata| metadata.fog.is_some()) {
            Arc::make_mut(metadata).fog = None;
        }
        self
    }
}

//! A game as it is saved, and the readers of its parts that every version shares.

use std::time::Duration;

use crate::board::Sudoku;
use crate::daily::Day;
use crate::format::Format;
use crate::game::{Game, HelpUsed};
use crate::grid::{DigitSet, Pos, Shape, Symbols};
use crate::logic::Technique;
use crate::prose::capitalised;
use crate::puzzle::Puzzle;

/// A game with all that surrounds it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SavedGame {
    pub game: Game,
    pub title: String,
    /// Whether a release before save version 5 read its puzzle, and so may have read the drawings otherwise.
    pub is_from_an_older_reader: bool,
    pub cursor: Pos,
    pub elapsed: Duration,
    /// The time on the clock at each restart that stands, for undo to bring back. With any, the game is a replay.
    pub restarts: Vec<Duration>,
    pub help: HelpUsed,
    /// The technique and the cell of each step that a hint gave.
    pub hinted: Vec<(Technique, Pos)>,
    /// Whether a win would go in the records: the puzzle has no win there yet.
    pub is_ranked: bool,
    /// The day whose puzzle this is.
    pub daily: Option<Day>,
}

impl SavedGame {
    pub fn new(puzzle: impl Into<Puzzle>, title: &str) -> Self {
        let puzzle = puzzle.into();
        Self {
            cursor: puzzle.shape().cells()[0],
            game: Game::new(puzzle),
            title: title.into(),
            is_from_an_older_reader: false,
            elapsed: Duration::ZERO,
            restarts: Vec::new(),
            help: HelpUsed::default(),
            hinted: Vec::new(),
            is_ranked: true,
            daily: None,
        }
    }

    pub fn generated(puzzle: Sudoku) -> Self {
        let kind = puzzle.variant().map_or("classic".into(), |rules| rules.name());
        let title = format!("{} {}", capitalised(&kind), puzzle.shape());
        Self::new(puzzle, &title)
    }

    pub fn of_day(day: Day, puzzle: Sudoku) -> Self {
        Self { daily: Some(day), ..Self::new(puzzle, &day.title()) }
    }

    pub fn symbols(&self) -> Symbols {
        self.game.puzzle().symbols
    }

    pub fn is_of(&self, puzzle: &Puzzle) -> bool {
        let own = self.game.puzzle();
        if self.is_from_an_older_reader { own.is_another_reading_of(puzzle) } else { own.is_the_same_as(puzzle) }
    }

    /// Enough to go on from, for when it cannot be saved.
    pub fn describe(&self) -> String {
        let puzzle = Format::Line.copy(self.game.givens());
        format!("{}\n  puzzle {puzzle}\n  played {}", self.title, self.game.board())
    }
}

/// Rows and columns count from 1.
pub(super) fn read_pos(shape: Shape, (row, col): (usize, usize)) -> Option<Pos> {
    shape.pos(row.checked_sub(1)?, col.checked_sub(1)?)
}

pub(super) fn read_digits(shape: Shape, symbols: &str) -> Option<DigitSet> {
    symbols.chars().map(|symbol| Symbols::Standard.digit(symbol, shape)).collect()
}

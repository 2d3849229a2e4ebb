//! A game as it is saved, and the readers of its parts that every version shares.

use std::sync::Arc;
use std::time::Duration;

use crate::board::Sudoku;
use crate::daily::Day;
use crate::drawing::Drawing;
use crate::format::{Format, Metadata};
use crate::game::{Game, HelpUsed};
use crate::grid::{DigitSet, Pos, Shape, Symbols};
use crate::logic::Technique;
use crate::prose::capitalised;

/// A game with all that surrounds it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SavedGame {
    pub game: Game,
    pub title: String,
    /// What its file said of it.
    pub metadata: Option<Arc<Metadata>>,
    pub symbols: Symbols,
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
    pub fn new(puzzle: Sudoku, title: &str, symbols: Symbols) -> Self {
        Self {
            cursor: puzzle.shape().cells()[0],
            game: Game::new(puzzle),
            title: title.into(),
            metadata: None,
            symbols,
            elapsed: Duration::ZERO,
            restarts: Vec::new(),
            help: HelpUsed::default(),
            hinted: Vec::new(),
            is_ranked: true,
            daily: None,
        }
    }

    /// For a game that has not begun.
    pub fn with_metadata(self, metadata: Option<Arc<Metadata>>) -> Self {
        Self { game: judged(self.game, metadata.as_deref()), metadata, ..self }
    }

    pub fn generated(puzzle: Sudoku) -> Self {
        let kind = puzzle.variant().map_or("classic".into(), |rules| rules.name());
        let title = format!("{} {}", capitalised(&kind), puzzle.shape());
        Self::new(puzzle, &title, Symbols::Standard)
    }

    pub fn of_day(day: Day, puzzle: Sudoku) -> Self {
        Self { daily: Some(day), ..Self::new(puzzle, &day.title(), Symbols::Standard) }
    }

    /// All that is drawn on its grid, in the fog too.
    pub fn drawings(&self) -> Vec<Drawing> {
        // Recognised rules are drawn already.
        let puzzle = self.game.givens_as_opened();
        self.metadata.as_ref().map_or_else(|| puzzle.drawings(), |metadata| metadata.all_drawings(puzzle))
    }

    /// The metadata of a puzzle that came as a drawing with rules in words.
    pub fn as_a_drawing(&self) -> Option<&Metadata> {
        self.metadata.as_deref().filter(|metadata| metadata.is_a_drawing)
    }

    /// Whether its words and drawings may state rules that have not been recognised.
    pub fn has_unknown_rules(&self) -> bool {
        self.metadata.as_ref().is_some_and(|metadata| metadata.may_state_more_rules()) && !self.game.is_recognised()
    }

    /// Enough to go on from, for when it cannot be saved.
    pub fn describe(&self) -> String {
        let puzzle = Format::Line.copy(self.game.givens());
        format!("{}\n  puzzle {puzzle}\n  played {}", self.title, self.game.board())
    }
}

/// The game, judged by the setter's solution if the metadata have one that fits.
pub(super) fn judged(game: Game, metadata: Option<&Metadata>) -> Game {
    let answer = metadata.and_then(|metadata| read_givens(metadata.solution.as_ref()?));
    match answer.filter(|answer| answer.is_full() && answer.holds_all_of(game.givens())) {
        Some(answer) => game
            .judged_by(&answer)
            .with_fog(metadata.map(|metadata| metadata.fogged_cells(answer.shape())).unwrap_or_default()),
        None => game,
    }
}

pub(super) fn read_givens(line: &str) -> Option<Sudoku> {
    let shape = Shape::of_any_size(line.len().isqrt()).filter(|shape| shape.cell_count() == line.len())?;
    let mut digits = Vec::new();
    for symbol in line.chars() {
        digits.push(if symbol == '.' { None } else { Some(Symbols::Standard.digit(symbol, shape)?) });
    }
    Some(Sudoku::from_digits(shape, digits))
}

/// Rows and columns count from 1.
pub(super) fn read_pos(shape: Shape, (row, col): (usize, usize)) -> Option<Pos> {
    shape.pos(row.checked_sub(1)?, col.checked_sub(1)?)
}

pub(super) fn read_digits(shape: Shape, symbols: &str) -> Option<DigitSet> {
    symbols.chars().map(|symbol| Symbols::Standard.digit(symbol, shape)).collect()
}

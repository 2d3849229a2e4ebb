//! The file format of a saved game. Every version that was ever released must keep opening.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::{DigitSet, Pos, Shape, Sudoku, Symbols};
use crate::game::{Game, MoveKind, Square};
use crate::prose::printable;

const VERSION: u32 = 1;

/// How the file of a won game starts, so that it can be passed over without being read.
pub const WON_PREFIX: &str = r#"{"version":1,"won":true"#;

/// A game with all that surrounds it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SavedGame {
    pub game: Game,
    pub title: String,
    pub symbols: Symbols,
    pub cursor: Pos,
    pub elapsed: Duration,
    pub hints: u32,
    /// Whether a win would go in the records: the solver has not finished the board, and it was not won before.
    pub is_ranked: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0}")]
    Damaged(String),
    #[error("it is from a newer sudcell (save version {0})")]
    Newer(u32),
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    version: u32,
    won: bool,
    title: String,
    symbols: Symbols,
    givens: String,
    cursor: (usize, usize),
    elapsed_ms: u64,
    hints: u32,
    ranked: bool,
    /// How many of the moves stand; the rest can be redone.
    applied: usize,
    moves: Vec<(MoveKind, Vec<Cell>)>,
    bookmark: Option<Vec<Cell>>,
}

/// Row and column from 1, then the entry, the notes and the candidates that hints ruled out.
#[derive(Serialize, Deserialize)]
struct Cell(usize, usize, String, String, String);

impl SavedGame {
    pub fn new(puzzle: Sudoku, title: &str, symbols: Symbols) -> Self {
        let cursor = puzzle.shape().cells()[0];
        Self {
            game: Game::new(puzzle),
            title: title.into(),
            symbols,
            cursor,
            elapsed: Duration::ZERO,
            hints: 0,
            is_ranked: true,
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let cell = |pos: Pos, square: Square| {
            let entry = DigitSet::from_iter(square.entry);
            Cell(
                pos.row() + 1,
                pos.col() + 1,
                entry.to_string(),
                square.notes.to_string(),
                square.ruled_out.to_string(),
            )
        };
        let (moves, applied) = self.game.history();
        let file = Version1 {
            version: VERSION,
            won: self.game.is_won(),
            title: self.title.clone(),
            symbols: self.symbols,
            givens: self.game.givens().to_string(),
            cursor: (self.cursor.row() + 1, self.cursor.col() + 1),
            elapsed_ms: self.elapsed.as_millis() as u64,
            hints: self.hints,
            ranked: self.is_ranked,
            applied,
            moves: moves
                .iter()
                .map(|made| (made.kind, made.changes.iter().map(|change| cell(change.pos, change.after)).collect()))
                .collect(),
            bookmark: self
                .game
                .bookmark
                .as_ref()
                .map(|squares| squares.iter().map(|&(pos, square)| cell(pos, square)).collect()),
        };
        serde_json::to_vec(&file).expect("plain data always serialises")
    }

    /// Checks everything by replaying it.
    pub fn decode(content: &[u8]) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let damaged = |error: serde_json::Error| LoadError::Damaged(error.to_string());
        match serde_json::from_slice::<Header>(content).map_err(damaged)?.version {
            VERSION => {
                let file: Version1 = serde_json::from_slice(content).map_err(damaged)?;
                file.restore().ok_or_else(|| LoadError::Damaged("its moves do not fit its puzzle".into()))
            }
            0 => Err(LoadError::Damaged("there is no save version 0".into())),
            newer => Err(LoadError::Newer(newer)),
        }
    }
}

impl Version1 {
    fn restore(self) -> Option<SavedGame> {
        let shape = Shape::of_cell_count(self.givens.len())?;
        let digit = |symbol| Symbols::Standard.digit(symbol, shape);
        let givens: Vec<_> = self
            .givens
            .chars()
            .map(|symbol| if symbol == '.' { Some(None) } else { digit(symbol).map(Some) })
            .collect::<Option<_>>()?;
        let mut game = Game::new(Sudoku::from_digits(shape, givens));
        let pos = |row: usize, col: usize| shape.pos(row.checked_sub(1)?, col.checked_sub(1)?);
        let digits = |symbols: &str| symbols.chars().map(digit).collect::<Option<DigitSet>>();
        let squares = |cells: &[Cell]| {
            let square = |Cell(row, col, entry, notes, ruled_out): &Cell| {
                let entry = digits(entry).filter(|entry| entry.len() <= 1)?.first();
                Some((pos(*row, *col)?, Square { entry, notes: digits(notes)?, ruled_out: digits(ruled_out)? }))
            };
            cells.iter().map(square).collect::<Option<Vec<_>>>()
        };
        for (kind, cells) in &self.moves {
            game.play(*kind, squares(cells)?).then_some(())?;
        }
        for _ in 0..self.moves.len().checked_sub(self.applied)? {
            game.undo();
        }
        if let Some(cells) = &self.bookmark {
            game.bookmark = Some(squares(cells)?);
        }
        Some(SavedGame {
            game,
            title: printable(&self.title),
            symbols: self.symbols,
            cursor: pos(self.cursor.0, self.cursor.1)?,
            elapsed: Duration::from_millis(self.elapsed_ms),
            hints: self.hints,
            is_ranked: self.ranked,
        })
    }
}

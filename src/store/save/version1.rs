//! Version 1 kept notes as they were shown. They open as notes written by hand, which look the same after every move.

use std::time::Duration;

use serde::Deserialize;

use super::saved_game::{SavedGame, read_digits, read_pos};
use crate::board::Sudoku;
use crate::daily::Day;
use crate::game::{Game, HelpUsed, MoveKind, PlayerCell};
use crate::grid::{Pos, Shape, Symbols};
use crate::prose::printable;
use crate::puzzle::Puzzle;

#[derive(Deserialize)]
pub struct Version1 {
    title: String,
    symbols: Symbols,
    givens: String,
    cursor: (usize, usize),
    elapsed_ms: u64,
    hints: u32,
    ranked: bool,
    /// How many of the moves stand; the rest can be redone.
    applied: usize,
    moves: Vec<(MoveKind, Vec<SavedCell>)>,
    bookmark: Option<Vec<SavedCell>>,
}

/// Row and column, then the entry, the notes and the candidates that hints ruled out.
#[derive(Deserialize)]
struct SavedCell(usize, usize, String, String, String);

impl SavedCell {
    fn read(&self, shape: Shape) -> Option<(Pos, PlayerCell)> {
        let Self(row, col, entry, notes, ruled_out) = self;
        let written = read_digits(shape, notes)?;
        let square = PlayerCell {
            entry: read_digits(shape, entry).filter(|entry| entry.len() <= 1)?.first(),
            written,
            // A note that was written again after a hint ruled it out was on show, and a struck one is not.
            struck: read_digits(shape, ruled_out)? - written,
            ..PlayerCell::default()
        };
        Some((read_pos(shape, (*row, *col))?, square))
    }
}

/// Every square of the position that these cells make of `game`.
/// A note that a peer's digit would now hide is insisted on.
fn position_after(game: &Game, cells: &[SavedCell]) -> Option<Vec<(Pos, PlayerCell)>> {
    let shape = game.shape();
    let mut scratch = Game::new(game.givens().clone());
    let changes: Vec<_> = cells.iter().map(|cell| cell.read(shape)).collect::<Option<_>>()?;
    scratch.play(MoveKind::Entry, shape.positions().map(|pos| (pos, game.square(pos))).chain(changes));
    let migrated = |pos| {
        let square = scratch.square(pos);
        let kept_notes = if square.written.is_empty() { square.written } else { square.written - scratch.allowed(pos) };
        (pos, PlayerCell { kept_notes, ..square })
    };
    Some(shape.positions().map(migrated).collect())
}

impl Version1 {
    pub fn restore(self) -> Option<SavedGame> {
        if self.applied > self.moves.len() {
            return None;
        }
        let mut game =
            Game::new(Puzzle::plain(Sudoku::from_line(&self.givens).filter(Sudoku::has_boxes)?, self.symbols));
        if let Some(cells) = &self.bookmark {
            let squares = position_after(&game, cells)?.into_iter();
            game.bookmark = Some(squares.filter(|(_, square)| *square != PlayerCell::default()).collect());
        }
        let mut undone = 0;
        for (index, (kind, cells)) in self.moves.iter().enumerate() {
            let is_a_move = game.play(*kind, position_after(&game, cells)?);
            undone += usize::from(is_a_move && index >= self.applied);
        }
        for _ in 0..undone {
            game.undo();
        }
        Some(SavedGame {
            title: printable(&self.title),
            is_from_an_older_reader: false,
            cursor: read_pos(game.shape(), self.cursor)?,
            elapsed: Duration::from_millis(self.elapsed_ms),
            restarts: Vec::new(),
            help: HelpUsed { hints: self.hints, ..HelpUsed::default() },
            hinted: Vec::new(),
            is_ranked: self.ranked,
            daily: self.title.strip_prefix("daily ").and_then(Day::parse),
            game,
        })
    }
}

//! Typing in a puzzle.

use super::Turn;
use crate::board::{Digit, Pos, Shape, Sudoku, Symbols};
use crate::engine::Verdict;
use crate::store::{Draft, SavedGame};
use crate::tui::keymap::Action;
use crate::tui::message::{Effect, Errand, Job, Source};

pub struct Editor {
    /// Which draft this is.
    id: u64,
    /// Every state of the board, for undo and redo.
    boards: Vec<Sudoku>,
    current: usize,
    pub cursor: Pos,
    /// `None` while it is being worked out.
    pub verdict: Option<Verdict>,
}

impl Editor {
    pub fn new(Draft { id, board }: Draft, turn: &mut Turn) -> Self {
        turn.ask(Effect::Start(Job::Judge(board.clone())));
        Self { id, cursor: board.shape().cells()[0], boards: vec![board], current: 0, verdict: None }
    }

    pub fn board(&self) -> &Sudoku {
        &self.boards[self.current]
    }

    pub fn learn(&mut self, puzzle: &Sudoku, verdict: &Verdict) {
        if puzzle == self.board() {
            self.verdict = Some(verdict.clone());
        }
    }

    pub fn enter(&mut self, digit: Option<Digit>, turn: &mut Turn) {
        self.write(digit, turn);
        let cells = self.board().shape().cells();
        // It stays on the last cell, where one key too many would otherwise overwrite the first.
        match cells.get(self.cursor.index() + 1) {
            Some(&next) => self.cursor = next,
            None => turn.tell("That was the last cell."),
        }
    }

    pub fn act(&mut self, action: Action, turn: &mut Turn) {
        let shape = self.board().shape();
        match action {
            Action::Skip => self.enter(None, turn),
            Action::Clear => self.write(None, turn),
            Action::Erase => {
                let was_just_typed =
                    self.cursor.index() + 1 == shape.cell_count() && self.board().digit(self.cursor).is_some();
                self.cursor = shape.cells()[self.cursor.index().saturating_sub(usize::from(!was_just_typed))];
                self.write(None, turn);
            }
            Action::Undo => self.show(self.current.saturating_sub(1), turn),
            Action::Redo => self.show((self.current + 1).min(self.boards.len() - 1), turn),
            Action::Restart => {
                self.replace(Sudoku::new(shape), turn);
                self.cursor = shape.cells()[0];
            }
            Action::Cycle => {
                if !self.board().is_empty() {
                    turn.tell("A new size starts empty. Undo brings back what you typed.");
                }
                self.replace(
                    Sudoku::new(Shape::ALL.into_iter().find(|&larger| larger > shape).unwrap_or(Shape::SMALLEST)),
                    turn,
                );
            }
            _ => {}
        }
    }

    /// Leaving an emptied board is how a draft is thrown away.
    pub fn put_away(&self, turn: &mut Turn) {
        if self.board().is_empty() {
            turn.store(Errand::RemoveDraft(self.id));
        }
    }

    /// The game, unless the board is not yet worth playing.
    pub fn finish(&self, turn: &mut Turn) -> Option<(SavedGame, Source)> {
        if self.board().is_empty() {
            turn.tell("Type some givens first.");
        } else if !self.board().clashes().is_empty() {
            turn.warn("Mend the clash first.");
        } else {
            return Some((SavedGame::new(self.board().clone(), "typed in", Symbols::Standard), Source::Draft(self.id)));
        }
        None
    }

    fn write(&mut self, digit: Option<Digit>, turn: &mut Turn) {
        let mut board = self.board().clone();
        board.set(self.cursor, digit);
        self.replace(board, turn);
    }

    fn replace(&mut self, board: Sudoku, turn: &mut Turn) {
        if board != *self.board() {
            self.boards.truncate(self.current + 1);
            self.boards.push(board);
            self.show(self.current + 1, turn);
        }
    }

    fn show(&mut self, index: usize, turn: &mut Turn) {
        if self.boards[index].shape() != self.board().shape() {
            self.cursor = self.boards[index].shape().cells()[0];
        }
        (self.current, self.verdict) = (index, None);
        turn.ask(Effect::Start(Job::Judge(self.board().clone())));
        // An empty board never replaces the draft, so a slip on `x` or Tab followed by a quit loses nothing.
        if !self.board().is_empty() {
            turn.store(Errand::SaveDraft(Draft { id: self.id, board: self.board().clone() }));
        }
    }
}

//! Fog hides givens and rules. A right entry lights its own cell and the eight round it, and on a given only its own.

use super::Game;
use crate::board::Sudoku;
use crate::grid::{Candidate, Pos};

impl Game {
    /// The cells that are hidden now.
    pub fn fog(&self) -> &[Pos] {
        &self.fog
    }

    /// The givens and the rules that the player can see.
    pub fn givens_in_sight(&self) -> Sudoku {
        self.puzzle.seen_through(&self.fog)
    }

    /// The givens and the entries as they would be without the fog.
    pub fn board_without_fog(&self) -> Sudoku {
        self.givens().refilled(self.shape().positions().map(|pos| self.givens().digit(pos).or(self.square(pos).entry)))
    }

    pub(super) fn update_fog(&mut self) {
        let Some(solution) = self.puzzle.metadata().solution.as_ref().filter(|_| !self.puzzle.fog().is_empty()) else {
            return;
        };
        let is_right = |cell: &Candidate| self.square(cell.pos).entry == Some(cell.digit);
        let lights: Vec<Pos> = solution.filled().filter(is_right).map(|cell| cell.pos).collect();
        let reach = |light: Pos| usize::from(self.givens().digit(light).is_none());
        let is_hidden = |pos: &Pos| lights.iter().all(|&light| light.distance_to(*pos) > reach(light));
        self.fog = self.puzzle.fog().iter().copied().filter(is_hidden).collect();
        if self.is_won() {
            self.fog.clear();
        }
        self.board = self.givens_in_sight().refilled(self.shape().positions().map(|pos| self.digit(pos)));
    }
}

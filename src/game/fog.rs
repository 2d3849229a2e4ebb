//! Fog hides givens and rules. A right entry lights its own cell and the eight round it.

use super::Game;
use crate::board::Sudoku;
use crate::grid::Pos;
use crate::rules::{FileKey, Rule, kinds};

impl Game {
    /// For a game that has its answer.
    pub fn with_fog(mut self, cells: Vec<Pos>) -> Self {
        self.fog_at_the_start = cells;
        self.update_fog();
        self
    }

    /// The cells that are hidden now.
    pub fn fog(&self) -> &[Pos] {
        &self.fog
    }

    /// The givens and the rules that the player can see.
    pub fn givens_in_sight(&self) -> Sudoku {
        self.board.refilled(self.shape().positions().map(|pos| self.givens.digit(pos).filter(|_| self.is_given(pos))))
    }

    /// The givens and the entries as they would be without the fog.
    pub fn board_without_fog(&self) -> Sudoku {
        if self.fog.is_empty() {
            return self.board();
        }
        self.givens.refilled(self.shape().positions().map(|pos| self.givens.digit(pos).or(self.square(pos).entry)))
    }

    pub(super) fn update_fog(&mut self) {
        let Some(answer) = self.answer.as_ref().filter(|_| !self.fog_at_the_start.is_empty()) else { return };
        let lights: Vec<Pos> =
            self.shape().positions().filter(|&pos| self.square(pos).entry == answer.digit(pos)).collect();
        let is_won = self.is_won();
        let is_hidden = |pos: &Pos| !is_won && lights.iter().all(|light| light.distance_to(*pos) > 1);
        self.fog = self.fog_at_the_start.iter().copied().filter(is_hidden).collect();

        let are_sound = !answer.is_broken();
        let rules = self.givens.rules().iter().filter(|rule| rule.is_a_map() || (are_sound && self.is_in_sight(rule)));
        let digits = self.shape().positions().map(|pos| self.digit(pos));
        self.board = Sudoku::from_digits(self.shape(), digits).with_rules(rules.cloned().collect());
    }

    /// A rule about the places that have no mark would give away where the hidden marks are.
    fn is_in_sight(&self, rule: &Rule) -> bool {
        let about_other_marks =
            [&kinds::nonconsecutive::NON_CONSECUTIVE, &kinds::extreme::MINIMUM, &kinds::extreme::MAXIMUM];
        let depends_on_other_marks =
            matches!(rule.kind.key, FileKey::Negative(_)) || about_other_marks.contains(&rule.kind);
        self.fog.is_empty() || (!depends_on_other_marks && rule.cells.iter().all(|pos| !self.fog.contains(pos)))
    }
}

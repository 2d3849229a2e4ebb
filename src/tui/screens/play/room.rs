//! How many notes or candidates a cell is given room for. It is slow to shrink, so that the grid does not flicker.

use crate::game::Game;

#[derive(Default)]
pub struct RoomForMarks {
    /// The most that a cell has had in this game.
    notes: usize,
    /// The most that a cell has had since `r` was pressed.
    candidates: usize,
}

impl RoomForMarks {
    pub fn most(&self) -> usize {
        self.notes.max(self.candidates)
    }

    pub fn keep_up_with(&mut self, game: &Game, is_revealed: bool) {
        if game.is_won() {
            *self = Self::default();
            return;
        }
        for pos in game.empty_cells() {
            self.notes = self.notes.max(game.notes(pos).len() + game.corner_notes(pos).digits().len());
            self.candidates = if is_revealed { self.candidates.max(game.candidates_of(pos).len()) } else { 0 };
        }
    }
}

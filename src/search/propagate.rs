//! The live candidates of [`Strategy::Propagate`](super::Strategy::Propagate).
//!
//! Writing a digit exploits it, which may leave other cells with one candidate. Those are final but not completed, and
//! each is written and exploited in a step of its own.

use super::partial::{Choice, DeadEnd, Origin, Partial};
use crate::board::{DigitSet, Pos, SudCell, Sudoku};

pub(super) fn exploit_givens(puzzle: &Sudoku) -> Sudoku {
    let mut live = puzzle.revealed();
    puzzle.filled().for_each(|given| live.exploit(given.pos));
    live
}

/// The digits that have at least one place, and at least two, among a unit's cells.
fn tally(live: &Sudoku, cells: &[Pos]) -> (DigitSet, DigitSet) {
    cells.iter().fold(Default::default(), |(once, twice), &pos| {
        let digits = live[pos].candidates();
        (once | digits, twice | (once & digits))
    })
}

impl Partial {
    /// A final cell that is still to be exploited, or else a hidden single.
    pub(super) fn forced_move(&self) -> Option<Choice> {
        let live = self.live.as_ref()?;
        if let Some(&pos) = self.open.iter().find(|&&pos| !live[pos].completed() && live.digit(pos).is_some()) {
            return Some(Choice { pos, options: live[pos].candidates(), origin: Origin::NakedSingle });
        }
        let layout = live.layout();
        layout.units().find_map(|unit| {
            let cells = layout.cells_in(unit);
            let (once, twice) = tally(live, cells);
            let filled = cells.iter().filter(|&&pos| live[pos].completed());
            let digit = filled.fold(once - twice, |hidden, &pos| hidden - live[pos].candidates()).first()?;
            let pos = *cells.iter().find(|&&pos| live[pos].candidates().contains(digit))?;
            Some(Choice { pos, options: DigitSet::only(digit), origin: Origin::HiddenSingle(unit) })
        })
    }

    pub(super) fn digit_without_place(&self) -> Option<DeadEnd> {
        let live = self.live.as_ref()?;
        let layout = live.layout();
        let missing = |unit| (self.shape().digits() - tally(live, layout.cells_in(unit)).0).first();
        layout.units().find_map(|unit| Some(DeadEnd::NoPlace(unit, missing(unit)?)))
    }

    /// Gives an emptied cell and its empty peers their candidates back.
    pub(super) fn restore_candidates(&mut self, emptied: Pos) {
        for &pos in self.shape().peers(emptied).iter().chain([&emptied]) {
            let allowed = self.allowed(pos);
            if let (None, Some(live)) = (self.board.digit(pos), &mut self.live) {
                *live.cell_mut(pos) = SudCell::holding(allowed);
            }
        }
    }
}

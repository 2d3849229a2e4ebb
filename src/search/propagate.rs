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

/// The digits that have at least one place among a unit's cells, and those that have at least two.
struct Tally {
    once: DigitSet,
    twice: DigitSet,
}

fn tally(live: &Sudoku, cells: &[Pos]) -> Tally {
    let mut once = DigitSet::EMPTY;
    let mut twice = DigitSet::EMPTY;
    for &pos in cells {
        let digits = live[pos].candidates();
        twice |= once & digits;
        once |= digits;
    }
    Tally { once, twice }
}

impl Partial {
    /// A final cell that is still to be exploited, or else a hidden single.
    pub(super) fn forced_move(&self) -> Option<Choice> {
        let live = self.live.as_ref()?;
        let is_a_naked_single = |&&pos: &&Pos| !live[pos].completed() && live.digit(pos).is_some();
        if let Some(&pos) = self.open.iter().find(is_a_naked_single) {
            return Some(Choice { pos, options: live[pos].candidates(), origin: Origin::NakedSingle });
        }
        let layout = live.layout();
        layout.units().find_map(|unit| {
            let cells = layout.cells_in(unit);
            let Tally { once, twice } = tally(live, cells);
            let filled = cells.iter().filter(|&&pos| live[pos].completed());
            let hidden = filled.fold(once - twice, |hidden, &pos| hidden - live[pos].candidates());
            let digit = hidden.first()?;
            let pos = *cells.iter().find(|&&pos| live[pos].candidates().contains(digit))?;
            Some(Choice { pos, options: DigitSet::only(digit), origin: Origin::HiddenSingle(unit) })
        })
    }

    pub(super) fn digit_without_place(&self) -> Option<DeadEnd> {
        let live = self.live.as_ref()?;
        let layout = live.layout();
        let missing = |unit| (self.shape().digits() - tally(live, layout.cells_in(unit)).once).first();
        layout.units().find_map(|unit| Some(DeadEnd::NoPlace(unit, missing(unit)?)))
    }

    /// Gives an emptied cell and its empty peers their candidates back.
    pub(super) fn restore_candidates(&mut self, emptied: Pos) {
        for &pos in self.shape().peers(emptied).iter().chain([&emptied]) {
            let allowed = self.allowed(pos);
            if self.board.digit(pos).is_none()
                && let Some(live) = &mut self.live
            {
                *live.cell_mut(pos) = SudCell::holding(allowed);
            }
        }
    }
}

//! Every solution of one puzzle. The lanes take its subtrees from one stack that they share.

use std::ops::ControlFlow;

use super::band::{self, BANDS, Position};
use super::lanes::{Lanes, Vector};
use super::sweep::Positions;
use super::{Path, Work};
use crate::board::{Sudoku, bits};
use crate::cancel::{Cancel, Cancelled};

/// It stops at the limit.
pub(in crate::engine) fn count_all(path: Path, puzzle: &Sudoku, limit: u64, cancel: &Cancel) -> Result<u64, Cancelled> {
    path.run(Counting { puzzle, limit, cancel })
}

/// In one lane, so that the order is the same on every processor.
pub(in crate::engine) fn each_solution(
    puzzle: &Sudoku,
    cancel: &Cancel,
    visit: &mut dyn FnMut(Sudoku) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    search::<u32>(puzzle, cancel, |positions, _| visit(band::solution_of(&positions.get(0))))
}

struct Counting<'a> {
    puzzle: &'a Sudoku,
    limit: u64,
    cancel: &'a Cancel,
}

impl Work for Counting<'_> {
    type Output = Result<u64, Cancelled>;

    #[inline(always)]
    fn on<V: Vector>(self) -> Self::Output {
        let mut count = 0;
        search::<V>(
            self.puzzle,
            self.cancel,
            #[inline(always)]
            |_, solved| {
                count += u64::from(solved.count_ones());
                if count < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        )?;
        Ok(count.min(self.limit))
    }
}

/// `visit` hears of the lanes that a sweep has solved, a bit for each.
#[inline(always)]
fn search<V: Vector>(
    puzzle: &Sudoku,
    cancel: &Cancel,
    mut visit: impl FnMut(&Positions<V>, u32) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let all_lanes = (1u32 << V::LANES) - 1;
    let mut positions = Positions::<V>::default();
    let mut stack: Vec<Position> = vec![band::position_of(puzzle)];
    let mut busy = 0;
    loop {
        for lane in bits(all_lanes & !busy) {
            let Some(position) = stack.pop() else { break };
            positions.put(lane, &position);
            busy |= 1 << lane;
        }
        if busy == 0 {
            return Ok(());
        }
        cancel.check()?;
        let report = positions.sweep();
        if report.solved & busy != 0 && visit(&positions, report.solved & busy).is_break() {
            return Ok(());
        }
        for lane in bits(report.stuck & busy) {
            let own = |words: &[Lanes<V>; BANDS]| [words[0].get(lane), words[1].get(lane), words[2].get(lane)];
            let (band, cell) = band::cell_to_guess(own(&report.open), own(&report.pairs));
            stack.push(positions.guess(lane, band, cell));
        }
        busy &= !(report.solved | report.dead);
    }
}

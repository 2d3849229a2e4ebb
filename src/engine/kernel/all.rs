//! Every solution of one puzzle. The lanes take its subtrees from one stack that they share.
//!
//! Nearly every guess leads to a solution here, so it pays to guess after every sweep, at the first cell that will do.

use std::ops::ControlFlow;

use super::band;
use super::lanes::{Lanes, Vector};
use super::stack::SharedStack;
use super::sweep::BandPositions;
use super::{InstructionSet, KernelTask};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::CountProgress;

const SOLUTIONS_A_REPORT: u64 = 1 << 20;

/// It stops at the limit.
pub(in crate::engine) fn count_all(
    path: InstructionSet,
    puzzle: &Sudoku,
    limit: u64,
    cancel: &Cancel,
    progress: CountProgress,
) -> Result<u64, Cancelled> {
    path.run(CountTask { puzzle, limit, cancel, progress })
}

/// In one lane, so that the order is the same on every processor.
pub(in crate::engine) fn each_solution(
    puzzle: &Sudoku,
    cancel: &Cancel,
    visit: &mut dyn FnMut(Sudoku) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    search::<u32>(puzzle, cancel, |positions, _| visit(band::solution_of(&positions.get(0))))
}

struct CountTask<'a> {
    puzzle: &'a Sudoku,
    limit: u64,
    cancel: &'a Cancel,
    progress: CountProgress<'a>,
}

impl KernelTask for CountTask<'_> {
    type Output = Result<u64, Cancelled>;

    #[inline(always)]
    fn on<V: Vector>(self) -> Self::Output {
        let mut count = 0;
        let mut next_stop = self.limit.min(SOLUTIONS_A_REPORT);
        search::<V>(
            self.puzzle,
            self.cancel,
            #[inline(always)]
            |_, solved| {
                count += u64::from(solved.count_ones());
                if count < next_stop {
                    return ControlFlow::Continue(());
                }
                (self.progress)(count);
                next_stop = self.limit.min(count + SOLUTIONS_A_REPORT);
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
    mut visit: impl FnMut(&BandPositions<V>, u32) -> ControlFlow<()>,
) -> Result<(), Cancelled> {
    let all_lanes = (1u32 << V::LANES) - 1;
    let mut positions = BandPositions::<V>::default();
    positions.put(0, &band::position_of(puzzle));
    let mut stack = SharedStack::default();
    let mut busy = 1;
    while busy != 0 {
        cancel.check()?;
        let report = positions.sweep();
        if report.solved & busy != 0 && visit(&positions, report.solved & busy).is_break() {
            break;
        }
        busy &= !(report.solved | report.dead);
        let has_open = !(report.open[0] | report.open[1] | report.open[2]).0.zeros();
        let guessing = has_open & busy;
        // Popping comes first, so that it need not wait for the writes of this push.
        let served = stack.pop(all_lanes & !busy, &mut positions);
        let other_sides = positions.guess_each(report.first_choices(Lanes::mask(guessing)));
        stack.push(guessing, &other_sides);
        busy |= served;
    }
    Ok(())
}

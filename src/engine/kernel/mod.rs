//! The 9x9 kernel: many puzzles at once, one in each lane of a vector.
//!
//! A position is 27 words: for each digit and each band of three rows, the cells that may still hold that digit (see
//! [`band`]). Word by word, the positions of up to 16 puzzles lie side by side, so one branch-free [`sweep`] of bit
//! operations advances them all. After a sweep, only the lanes that are solved, dead or stuck need attention: they
//! guess, backtrack or take the next puzzle, each with a stack of its own.
//!
//! The code is written once, over [`lanes`], and compiled for each instruction set.

mod all;
mod band;
mod lanes;
mod stack;
mod sweep;

use self::band::{BANDS, BandPosition};
use self::lanes::{Lanes, Vector};
use self::sweep::BandPositions;
use super::found::{Found, SolveGoal};
use crate::board::Sudoku;
use crate::grid::bits;

pub(super) use all::{count_all, each_solution};

/// The sweeps that a puzzle may take before the learner gets it: about 2 ms when it has the vector to itself.
pub(super) const SWEEP_BUDGET: u32 = 6000;

/// A way to run the kernel.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum InstructionSet {
    /// One puzzle at a time.
    Scalar,
    /// Whatever vectors every processor of the target has.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl InstructionSet {
    /// The paths that this processor can take, widest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let wide = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f");
            [avx512.then_some(Self::Avx512), avx2.then_some(Self::Avx2)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let wide: [Option<Self>; 0] = [];
        wide.into_iter().flatten().chain([Self::Portable, Self::Scalar])
    }

    pub(super) fn count(self, puzzles: &[&Sudoku], goal: SolveGoal) -> Vec<Option<Found>> {
        self.run(VerdictTask { puzzles, goal })
    }

    #[allow(unsafe_code)]
    fn run<W: KernelTask>(self, work: W) -> W::Output {
        assert!(Self::available().any(|path| path == self));
        match self {
            Self::Scalar => work.on::<u32>(),
            Self::Portable => work.on::<wide::u32x4>(),
            // SAFETY: the assertion above found every feature that `run_avx2` is compiled for.
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => unsafe { run_avx2(work) },
            // SAFETY: the assertion above found every feature that `run_avx512` is compiled for.
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => unsafe { run_avx512(work) },
        }
    }

    pub(super) fn widest() -> Self {
        Self::available().next().unwrap_or(Self::Scalar)
    }
}

/// Something that the kernel can do with vectors of any width. It must be inlined, to be compiled for each.
trait KernelTask {
    type Output;

    fn on<V: Vector>(self) -> Self::Output;
}

/// The solutions of each puzzle, or `None` for one that used up its budget. Every path gives the same answers.
pub(super) fn count(puzzles: &[&Sudoku], goal: SolveGoal) -> Vec<Option<Found>> {
    let path = if puzzles.len() > 1 { InstructionSet::widest() } else { InstructionSet::Scalar };
    path.count(puzzles, goal)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_avx2<W: KernelTask>(work: W) -> W::Output {
    work.on::<std::arch::x86_64::__m256i>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn run_avx512<W: KernelTask>(work: W) -> W::Output {
    work.on::<std::arch::x86_64::__m512i>()
}

struct VerdictTask<'a> {
    puzzles: &'a [&'a Sudoku],
    goal: SolveGoal,
}

impl KernelTask for VerdictTask<'_> {
    type Output = Vec<Option<Found>>;

    #[inline(always)]
    fn on<V: Vector>(self) -> Self::Output {
        run::<V>(self.puzzles, self.goal)
    }
}

/// The search of the puzzle in one lane.
#[derive(Default)]
struct PuzzleSearch {
    puzzle: usize,
    /// The other side of each open guess.
    stack: Vec<BandPosition>,
    found: Found,
    /// The sweep at which the budget is used up.
    deadline: u64,
}

#[inline(always)]
fn run<V: Vector>(puzzles: &[&Sudoku], goal: SolveGoal) -> Vec<Option<Found>> {
    let mut results = vec![None; puzzles.len()];
    let mut lanes: Vec<PuzzleSearch> = std::iter::repeat_with(PuzzleSearch::default).take(V::LANES).collect();
    let mut positions = BandPositions::<V>::default();
    let mut waiting = puzzles.iter().enumerate();
    let mut busy = 0u32;
    let mut free = (1u32 << V::LANES) - 1;
    let mut sweeps = 0;
    loop {
        for (index, (puzzle, board)) in bits(free).zip(&mut waiting) {
            positions.put(index, &band::position_of(board));
            lanes[index].stack.clear();
            lanes[index].puzzle = puzzle;
            lanes[index].deadline = sweeps + u64::from(SWEEP_BUDGET);
            busy |= 1 << index;
        }
        if busy == 0 {
            return results;
        }
        let report = positions.sweep();
        sweeps += 1;
        free = 0;
        for index in bits(report.stuck & busy) {
            let lane = &mut lanes[index];
            if sweeps > lane.deadline {
                lane.found = Found::default();
                free |= 1 << index;
                continue;
            }
            let lane_of = |words: &[Lanes<V>; BANDS]| [words[0].get(index), words[1].get(index), words[2].get(index)];
            let (band, cell) = band::cell_to_guess(lane_of(&report.open), lane_of(&report.pairs));
            lane.stack.push(positions.guess(index, band, cell));
        }
        for index in bits((report.solved | report.dead) & busy) {
            let lane = &mut lanes[index];
            let solved = report.solved & (1 << index) != 0;
            let enough = solved && lane.found.record(goal, || band::solution_of(&positions.get(index)));
            match lane.stack.pop().filter(|_| !enough) {
                Some(other_side) => positions.put(index, &other_side),
                None => {
                    results[lane.puzzle] = Some(std::mem::take(&mut lane.found));
                    free |= 1 << index;
                }
            }
        }
        busy &= !free;
    }
}

//! Puzzles with a certain number of givens, or with their givens in certain cells.
//!
//! For a number, a puzzle of the level is dug again and again until it has few enough, and then gets digits back. For a
//! pattern, a few of its digits are changed at a time, and a change is kept if it leaves no more solutions than before.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::target::Target;
use super::{GenerateError, Generator, random_solution};
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine;
use crate::grid::{Digit, DigitSet, Pos, Shape};
use crate::logic::Level;

/// McGuire, Tugemann and Civario proved this in 2012.
const FEWEST_IN_A_9X9: usize = 17;
/// The work for a classic 9x9, in digs and in changes of a pattern. Either takes a few seconds.
const DIGS: usize = 6000;
const CHANGES: usize = 400_000;
/// So much of that is spent before a fresh start.
const DIGS_A_BOARD: usize = 150;
const CHANGES_A_BOARD: usize = 20_000;
/// Solutions are counted up to the first of these. The others turn counting and rating into changes.
const MOST_COUNTED: u64 = 50_000;
const SOLUTIONS_A_CHANGE: u64 = 100;
const CHANGES_A_RATING: u64 = 20;
/// Now and then a change that doubles the solutions is kept too, to get out of a dead end.
const CHANCE_OF_A_STEP_BACK: f64 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum WantedGivens {
    Count {
        fewest: usize,
        most: usize,
    },
    /// For each row, a bit for each column that has a given.
    Pattern([u16; Shape::SIXTEEN.size()]),
}

impl WantedGivens {
    /// What it adds to a seed.
    pub fn numbers(&self) -> Vec<u64> {
        match *self {
            Self::Count { fewest, most } => vec![1, fewest as u64, most as u64],
            Self::Pattern(rows) => rows.map(u64::from).into(),
        }
    }
}

impl Generator {
    pub(crate) fn with_clues(self, range: RangeInclusive<usize>) -> Self {
        Self { givens: Some(WantedGivens::Count { fewest: *range.start(), most: *range.end() }), ..self }
    }

    /// The filled cells of `pattern`, which has the generator's shape, are the ones to give.
    pub(crate) fn with_pattern(self, pattern: &Sudoku) -> Self {
        let rows = std::array::from_fn(|row| {
            pattern.filled().filter(|cell| cell.pos.row() == row).map(|cell| 1 << cell.pos.col()).sum()
        });
        Self { givens: Some(WantedGivens::Pattern(rows)), ..self }
    }

    pub(super) fn with_wanted_givens(
        &self,
        givens: WantedGivens,
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Sudoku, GenerateError> {
        let found = match givens {
            WantedGivens::Count { fewest, most } => {
                let counts = self.possible_counts(fewest..=most).map_err(GenerateError::Givens)?;
                self.with_a_count(&self.symmetric_counts(counts).map_err(GenerateError::Givens)?, rng, cancel)?
            }
            WantedGivens::Pattern(rows) => {
                let cells: Vec<Pos> =
                    self.shape.positions().filter(|pos| rows[pos.row()] & (1 << pos.col()) != 0).collect();
                self.possible_counts(cells.len()..=cells.len()).map_err(GenerateError::Givens)?;
                if !self.has_rules() && has_lines_to_swap(&cells, self.shape) {
                    return Err(GenerateError::Givens(
                        "two empty rows or columns in the same boxes could always be swapped",
                    ));
                }
                self.in_a_pattern(&cells, rng, cancel)?
            }
        };
        found.ok_or(GenerateError::GivensNotFound)
    }

    /// The part of the range that is not plainly impossible.
    fn possible_counts(&self, range: RangeInclusive<usize>) -> Result<RangeInclusive<usize>, &'static str> {
        let cells = self.shape.cell_count();
        let by_level = if let Target::Level(level) = self.target { Some(level) } else { None };
        let is_classic = !self.has_rules();
        let limits = [
            (true, 0, cells - 1, "a puzzle needs an empty cell"),
            (is_classic, self.shape.size() - 1, cells, "all digits but one must be given, or two could be swapped"),
            (
                is_classic && self.shape == Shape::CLASSIC,
                FEWEST_IN_A_9X9,
                cells,
                "a 9x9 with fewer than 17 always has several solutions",
            ),
            (
                by_level == Some(Level::Trivial),
                cells / 2 + 1,
                cells,
                "a trivial puzzle has more than half of its cells given; try --level easy",
            ),
            (
                by_level == Some(Level::Easy),
                0,
                cells / 2,
                "an easy puzzle with more than half of its cells given is called trivial; try --level trivial",
            ),
        ];
        let mut range = range;
        for (_, fewest, most, reason) in limits.into_iter().filter(|(applies, ..)| *applies) {
            range = fewest.max(*range.start())..=most.min(*range.end());
            if range.is_empty() {
                return Err(reason);
            }
        }
        Ok(range)
    }

    /// Those that whole sets of images add up to, the lowest first.
    fn symmetric_counts(&self, range: RangeInclusive<usize>) -> Result<Vec<usize>, &'static str> {
        let mut sums = vec![0];
        for pos in self.shape.positions().filter(|&pos| self.is_first_of_its_images(pos)) {
            sums.extend(sums.clone().into_iter().map(|sum| sum + self.images(pos).len()));
            sums.sort_unstable();
            sums.dedup();
        }
        sums.retain(|sum| range.contains(sum));
        if sums.is_empty() {
            Err("the symmetry allows no such number; try a range, or --symmetry none")
        } else {
            Ok(sums)
        }
    }

    /// A puzzle to start from, and its solution. A classic one is still full.
    fn fresh_start(&self, rng: &mut Pcg64, cancel: &Cancel) -> Result<[Sudoku; 2], GenerateError> {
        if !self.has_rules() {
            let solution = random_solution(self.shape, rng);
            return Ok([solution.clone(), solution]);
        }
        let puzzle = self.search(rng, cancel)?;
        let solution = engine::solve(&puzzle, cancel)?.ok_or(GenerateError::GivensNotFound)?;
        Ok([puzzle, solution])
    }

    fn with_a_count(
        &self,
        counts: &[usize],
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Option<Sudoku>, GenerateError> {
        let count = |puzzle: &Sudoku| puzzle.filled().count();
        let most = counts[counts.len() - 1];
        let mut digs_left = (DIGS / self.cost()).max(1);
        while digs_left > 0 {
            let [mut puzzle, solution] = self.fresh_start(rng, cancel)?;
            for _ in 0..DIGS_A_BOARD.min(digs_left) {
                digs_left -= 1;
                let order = self.digging_order(&puzzle, rng);
                let empty = order.into_iter().filter(|&pos| puzzle.digit(pos).is_none());
                let fuller =
                    empty.take(2).fold(puzzle.clone(), |fuller, pos| self.with_images_from(&solution, &fuller, pos));
                let dug = self.dig(fuller, rng, cancel)?;
                if count(&dug) <= count(&puzzle) {
                    puzzle = dug;
                }
                if count(&puzzle) <= most {
                    break;
                }
            }
            if count(&puzzle) > most || !self.is_as_asked(&puzzle, cancel)? {
                continue;
            }
            let target = *counts.choose(rng).unwrap_or(&most);
            for pos in self.digging_order(&puzzle, rng).into_iter().rev() {
                let fuller = self.with_images_from(&solution, &puzzle, pos);
                if fuller != puzzle && count(&fuller) <= target && self.is_as_asked(&fuller, cancel)? {
                    puzzle = fuller;
                }
            }
            if counts.contains(&count(&puzzle)) {
                return Ok(Some(puzzle));
            }
            digs_left = digs_left.saturating_sub(2);
        }
        Ok(None)
    }

    fn in_a_pattern(&self, cells: &[Pos], rng: &mut Pcg64, cancel: &Cancel) -> Result<Option<Sudoku>, GenerateError> {
        let count = |puzzle: &Sudoku, limit| engine::count_solutions(puzzle, limit, cancel, &mut |_| {});
        let most_counted = MOST_COUNTED / self.cost() as u64;
        let mut work_left = CHANGES / self.cost();
        while work_left > 0 {
            let [_, solution] = self.fresh_start(rng, cancel)?;
            let mut puzzle = solution
                .refilled(self.shape.positions().map(|pos| solution.digit(pos).filter(|_| cells.contains(&pos))));
            let mut solutions = count(&puzzle, most_counted)?;
            let mut is_new = true;
            let work_at_the_end = work_left.saturating_sub(CHANGES_A_BOARD / self.cost());
            while work_left > work_at_the_end {
                if is_new && solutions == 1 && self.is_as_asked(&puzzle, cancel)? {
                    return Ok(Some(puzzle));
                }
                let changed = with_other_digits(&puzzle, cells, rng);
                let tolerated = if rng.random_bool(CHANCE_OF_A_STEP_BACK) { 2 * solutions } else { solutions };
                let found = match &changed {
                    Some(changed) => count(changed, most_counted.min(tolerated + 1))?,
                    None => 0,
                };
                let work = 1 + found / SOLUTIONS_A_CHANGE + if is_new && solutions == 1 { CHANGES_A_RATING } else { 0 };
                work_left = work_left.saturating_sub(work as usize);
                is_new = (1..=tolerated).contains(&found);
                if let Some(changed) = changed.filter(|_| is_new) {
                    (puzzle, solutions) = (changed, found);
                }
            }
        }
        Ok(None)
    }
}

/// The puzzle with one to three of these cells filled afresh, unless that changes nothing or leaves one of them no digit.
fn with_other_digits(puzzle: &Sudoku, cells: &[Pos], rng: &mut Pcg64) -> Option<Sudoku> {
    let chosen: Vec<Pos> = (0..rng.random_range(1..=3)).filter_map(|_| cells.choose(rng).copied()).collect();
    let mut changed = puzzle.clone();
    for &pos in &chosen {
        changed.set(pos, None);
    }
    for pos in chosen {
        let seen: DigitSet = puzzle.layout().peers(pos).iter().filter_map(|&peer| changed.digit(peer)).collect();
        let free: Vec<Digit> = (puzzle.shape().digits() - seen).iter().collect();
        changed.set(pos, Some(*free.choose(rng)?));
    }
    (changed != *puzzle).then_some(changed)
}

fn has_lines_to_swap(cells: &[Pos], shape: Shape) -> bool {
    let has_two_empty = |line_of: fn(Pos) -> usize, lines_a_box: usize| {
        let empty: Vec<usize> =
            (0..shape.size()).filter(|&line| cells.iter().all(|&pos| line_of(pos) != line)).collect();
        empty.windows(2).any(|pair| pair[0] / lines_a_box == pair[1] / lines_a_box)
    };
    has_two_empty(Pos::row, shape.box_height()) || has_two_empty(Pos::col, shape.box_width())
}

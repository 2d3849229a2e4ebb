//! Puzzles with a certain number of givens, or with their givens in certain cells.
//!
//! For a number, a puzzle of the level is dug again and again until it has few enough, and then gets digits back. For a
//! pattern, a few of its digits are changed at a time, and a change is kept if it leaves no more solutions than before.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::wanted::WantedGivens;
use super::{GenerateError, Generator, random_solution};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::grid::{Digit, DigitSet, Pos, Shape};
use crate::logic::{self, Level};

/// McGuire, Tugemann and Civario proved this in 2012.
const FEWEST_IN_A_9X9: usize = 17;
/// The work for a classic 9x9, in digs and in changes of a pattern. Either takes a few seconds.
const DIGS: usize = 6000;
const CHANGES: usize = 400_000;
/// So much of that is spent before a fresh start.
const DIGS_A_BOARD: usize = 150;
const CHANGES_A_BOARD: usize = 20_000;
/// A variant or a large board takes about this many times as long.
const COST_OF_A_VARIANT: usize = 20;
const COST_OF_A_LARGE_BOARD: usize = 40;
/// Solutions are counted up to the first of these. The others turn counting and rating into changes.
const MOST_COUNTED: u64 = 50_000;
const SOLUTIONS_A_CHANGE: u64 = 100;
const CHANGES_A_RATING: u64 = 20;
/// Now and then a change that doubles the solutions is kept too, to get out of a dead end.
const CHANCE_OF_A_STEP_BACK: f64 = 0.05;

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
        let by_level = self.wanted.is_none().then_some(self.level);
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

    fn cost(&self) -> usize {
        let by_size = if self.shape.is_large() { COST_OF_A_LARGE_BOARD } else { 1 };
        by_size * if self.has_rules() { COST_OF_A_VARIANT } else { 1 }
    }

    /// For a puzzle with one solution.
    fn is_as_asked(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
        match self.wanted {
            _ if self.has_rules() => self.is_a_wanted_variant(puzzle, cancel),
            Some(wanted) => {
                Ok(logic::grade_below(puzzle, wanted.ceiling(), cancel)?.is_some_and(|grade| wanted.is_met_by(grade)))
            }
            None => self.is_of_its_level(puzzle, cancel),
        }
    }

    /// A puzzle to start from, and its solution. A classic one is still full.
    fn fresh_start(&self, rng: &mut Pcg64, cancel: &Cancel) -> Result<[Sudoku; 2], GenerateError> {
        if !self.has_rules() {
            let solution = random_solution(self.shape, rng);
            return Ok([solution.clone(), solution]);
        }
        let puzzle = self.variant(rng, cancel)?;
        let solution = engine::solve(&puzzle, cancel)?.ok_or(GenerateError::GivensNotFound)?;
        Ok([puzzle, solution])
    }

    fn dug_again(&self, puzzle: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        match self.wanted {
            _ if self.has_rules() => self.dig_below(self.level.ceiling(), puzzle, rng, cancel),
            Some(wanted) => self.dig_below(wanted.ceiling(), puzzle, rng, cancel),
            None => self.dig(puzzle, rng, cancel),
        }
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
                let order = self.digging_order(rng);
                let empty = order.into_iter().filter(|&pos| puzzle.digit(pos).is_none());
                let fuller =
                    empty.take(2).fold(puzzle.clone(), |fuller, pos| self.with_images_from(&solution, &fuller, pos));
                let dug = self.dug_again(fuller, rng, cancel)?;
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
            for pos in self.digging_order(rng) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Variant;
    use crate::logic::Explanation;
    use crate::symmetry::Symmetry;

    fn generator(level: Level) -> Generator {
        Generator::new(Shape::CLASSIC, level, 1).unwrap()
    }

    #[test]
    fn the_givens_are_as_many_as_asked_and_where_asked() {
        for (level, counts) in
            [(Level::Easy, 36..=40), (Level::Hard, 24..=24), (Level::Medium, 35..=35), (Level::Trivial, 60..=60)]
        {
            let puzzle = generator(level).with_clues(counts.clone()).puzzle(0).unwrap();
            assert!(counts.contains(&puzzle.filled().count()), "{puzzle}");
            assert_eq!(Explanation::of(&puzzle).unwrap().grade().level, level, "{puzzle}");

            let twin = generator(level).with_pattern(&puzzle).puzzle(1).unwrap();
            assert!(
                twin != puzzle && twin.filled().map(|cell| cell.pos).eq(puzzle.filled().map(|cell| cell.pos)),
                "{twin}"
            );
            assert_eq!(Explanation::of(&twin).unwrap().grade().level, level, "{twin}");
        }
    }

    #[test]
    fn what_is_plainly_impossible_is_refused_with_the_reason() {
        let quarter = generator(Level::Hard).with_symmetry(Some(Symmetry::QuarterTurn));
        let top_rows_empty = format!("{}{}", ".".repeat(18), "1".repeat(63))
            .chars()
            .map(|c| Digit::new(usize::from(c == '1')))
            .collect::<Vec<_>>();
        for (generator, reason) in [
            (quarter.with_clues(16..=16), "fewer than 17"),
            (quarter.with_clues(26..=27), "symmetry"),
            (generator(Level::Easy).with_clues(45..=50), "called trivial"),
            (quarter.with_pattern(&Sudoku::from_digits(Shape::CLASSIC, top_rows_empty)), "swapped"),
        ] {
            assert!(generator.puzzle(0).unwrap_err().to_string().contains(reason), "{reason}");
        }
    }

    #[test]
    fn givens_and_cages_have_the_symmetry() {
        for symmetry in Symmetry::ALL.into_iter().filter(|&symmetry| symmetry != Symmetry::HalfTurn) {
            let generator = generator(Level::Easy).with_symmetry(Some(symmetry));
            assert_eq!(symmetry.gaps(&generator.puzzle(0).unwrap()), []);
            let killer = generator.with_rules(&[Variant::Killer]).puzzle(0).unwrap();
            let cages: Vec<&[Pos]> = killer.rules().iter().map(|cage| cage.cells()).collect();
            assert_eq!(cages.concat().len(), 81);
            for cage in &cages {
                let mut image: Vec<Pos> = cage.iter().map(|&pos| symmetry.image(Shape::CLASSIC, pos)).collect();
                image.sort_unstable();
                assert!(cages.contains(&&image[..]), "{symmetry:?} {killer:?}");
            }
        }
    }
}

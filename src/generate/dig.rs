//! From a full board to a puzzle: taking away givens, and then marks, for as long as the target allows.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::target::Target;
use super::{Generator, Variant, marks};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::grid::{DigitSet, Pos};
use crate::logic::{self, Level, Position, Rating, Technique};
use crate::order::OrderBy;
use crate::rules::Rule;
use crate::rules::kinds::nonconsecutive::NON_CONSECUTIVE;

impl Generator {
    pub(super) fn puzzle_from(&self, solution: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        if !self.has_rules() || self.target == Target::Level(Level::Trivial) {
            return self.dig(solution, rng, cancel);
        }
        let solvable = self.with_the_givens_it_needs(&solution, rng, cancel)?;
        let dug = self.dig(solvable, rng, cancel)?;
        self.with_fewer_marks(dug, rng, cancel)
    }

    /// One cell for each set of images. Those under a line come first, since a given there hides the line.
    pub(super) fn digging_order(&self, puzzle: &Sudoku, rng: &mut Pcg64) -> Vec<Pos> {
        let mut order: Vec<Pos> = self.shape.positions().filter(|&pos| self.is_first_of_its_images(pos)).collect();
        order.shuffle(rng);
        let lines: Vec<&Rule> = puzzle.rules().iter().filter(|rule| marks::is_a_line(rule.kind)).collect();
        order.order_by(|pos| !lines.iter().any(|line| line.cells.contains(pos)));
        order
    }

    pub(super) fn dig(&self, mut puzzle: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        // A trivial puzzle keeps more than half of its cells, with a little to spare.
        let too_few_for_trivial = (self.shape.cell_count() + self.shape.size() / 2) / 2;
        // Dug to the end, a large board would be beyond every technique, and a variant would take long.
        let stops_early = self.target == Target::Level(Level::Evil) && (self.shape.is_large() || self.has_rules());
        let empty = puzzle.emptied();
        for pos in self.digging_order(&puzzle, rng) {
            if puzzle.digit(pos).is_none() {
                continue;
            }
            let dug = self.with_images_from(&empty, &puzzle, pos);
            if self.target == Target::Level(Level::Trivial) && dug.filled().count() <= too_few_for_trivial {
                break;
            }
            if self.are_naked_singles(&dug, pos) {
                puzzle = dug;
            } else if self.is_within_reach(&dug, cancel)? {
                puzzle = dug;
                if stops_early && logic::grade_below(&puzzle, Level::Hard.ceiling(), cancel)?.is_none() {
                    break;
                }
            }
        }
        Ok(puzzle)
    }

    /// A cell that its peers alone decide costs neither uniqueness nor, but for the easiest targets, a harder step.
    fn are_naked_singles(&self, dug: &Sudoku, pos: Pos) -> bool {
        let is_decided = |pos: Pos| {
            let seen: DigitSet = dug.layout().peers(pos).iter().filter_map(|&peer| dug.digit(peer)).collect();
            seen.len() + 1 == self.shape.size()
        };
        self.ceiling() > Technique::NakedSingle.highest_rating() && self.images(pos).into_iter().all(is_decided)
    }

    /// No new variant needs forcing, which nobody would find at the board.
    fn ceiling(&self) -> Rating {
        self.target.ceiling().min(if self.has_rules() { Rating::FORCING } else { Rating::BEYOND })
    }

    /// Whether the puzzle has one solution, and is not known to be too hard.
    fn is_within_reach(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
        // The easy techniques, and those of variants, do not assume one solution, so solving the puzzle proves that.
        let logic_proves_it = self.target.level() <= Level::Medium || (self.has_rules() && self.shape.is_large());
        if !logic_proves_it && !engine::is_unique(puzzle, cancel)? {
            return Ok(false);
        }
        // Most small classics that are dug to their end are still easy, and to rate each step would take longer.
        let is_rated_at_the_end = match self.target {
            _ if logic_proves_it || self.has_rules() => false,
            Target::Level(level) => level == Level::Evil,
            _ => !self.shape.is_large(),
        };
        Ok(is_rated_at_the_end || logic::grade_below(puzzle, self.ceiling().min(Rating::FORCING), cancel)?.is_some())
    }

    /// A classic must be known to have one solution.
    pub(super) fn is_as_asked(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
        let has_its_rules = Variant::all_of(puzzle).into_iter().eq(self.variants.iter());
        Ok(has_its_rules && self.meets_its_target(puzzle, cancel)? && self.needless_variant(puzzle, cancel)?.is_none())
    }

    fn meets_its_target(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
        // An evil classic's exact rating takes long to find, and is not needed.
        if self.target == Target::Level(Level::Evil) && !self.has_rules() {
            let is_beyond_hard = logic::grade_below(puzzle, Level::Hard.ceiling(), cancel)?.is_none();
            return Ok(is_beyond_hard && logic::is_within_reach(puzzle, cancel)?);
        }
        // On a small board the engine sees a second solution far sooner than the hard techniques run out.
        let asks_the_engine = self.has_rules() && self.target.level() > Level::Medium && !self.shape.is_large();
        if asks_the_engine && !engine::is_unique(puzzle, cancel)? {
            return Ok(false);
        }
        Ok(logic::grade_below(puzzle, self.ceiling(), cancel)?.is_some_and(|grade| self.target.is_met_by(grade)))
    }

    /// One without whose marks the puzzle still has one solution. A killer's cages are always wanted.
    fn needless_variant(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Variant>, Cancelled> {
        let marked = || self.variants.iter().filter(|variant| variant.has_marks());
        // With half of its cells given, a puzzle hardly ever needs two kinds.
        if self.target == Target::Level(Level::Trivial) && marked().count() > 1 {
            return Ok(None);
        }
        for variant in marked().filter(|&variant| variant != Variant::Killer) {
            let is_its_own =
                |rule: &Rule| variant.has(rule) || (variant == Variant::Kropki && rule.kind == &NON_CONSECUTIVE);
            let others = puzzle.rules().iter().filter(|rule| !is_its_own(rule)).cloned().collect();
            if engine::is_unique(&puzzle.clone().with_rules(others), cancel)? {
                return Ok(Some(variant));
            }
        }
        Ok(None)
    }

    /// Solves as a person would, and gives a digit wherever that gets stuck. That is far quicker than to dig a full board.
    fn with_the_givens_it_needs(
        &self,
        solution: &Sudoku,
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Sudoku, Cancelled> {
        let mut puzzle = solution.emptied();
        let order: Vec<Pos> =
            self.digging_order(solution, rng).into_iter().rev().flat_map(|pos| self.images(pos)).collect();
        // The hard techniques are slow to find nothing, and digging makes up for the digits that they would save.
        let ceiling = self.ceiling().min(Level::Medium.ceiling());
        let mut position = Position::new(&puzzle);
        while let Some(&pos) = order.iter().find(|&&pos| position.digit(pos).is_none()) {
            if let Some(deduction) = logic::easiest(&position, ceiling, cancel)? {
                position.apply(&deduction);
                continue;
            }
            puzzle = self.with_images_from(solution, &puzzle, pos);
            let new: Vec<_> = puzzle.filled().filter(|given| position.digit(given.pos).is_none()).collect();
            for given in new {
                position.place(given);
            }
        }
        Ok(puzzle)
    }

    /// Takes marks away until the puzzle is hard enough, and then until it needs each kind of them.
    fn with_fewer_marks(&self, mut puzzle: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        let mut spare = marks::spare(&puzzle, self.symmetry);
        spare.shuffle(rng);
        let try_without = |puzzle: &mut Sudoku, marks: Vec<Rule>| {
            let others = puzzle.rules().iter().filter(|rule| !marks.contains(rule)).cloned().collect();
            let thinner = puzzle.clone().with_rules(others);
            let is_kept =
                Variant::all_of(&thinner) == Variant::all_of(puzzle) && self.is_within_reach(&thinner, cancel)?;
            if is_kept {
                *puzzle = thinner;
            }
            Ok::<_, Cancelled>(is_kept)
        };
        let mut is_hard_enough = spare.is_empty() || self.meets_its_target(&puzzle, cancel)?;
        while !is_hard_enough && let Some(marks) = spare.pop() {
            is_hard_enough = try_without(&mut puzzle, marks)? && self.meets_its_target(&puzzle, cancel)?;
        }
        while is_hard_enough
            && self.variants.iter().count() > 1
            && let Some(needless) = self.needless_variant(&puzzle, cancel)?
            && let Some(index) = spare.iter().position(|marks| !needless.has(&marks[0]))
        {
            try_without(&mut puzzle, spare.remove(index))?;
        }
        Ok(puzzle)
    }
}

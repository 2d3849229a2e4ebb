//! New variants: fill a board under the rules for the whole board, mark it, and give digits where logic needs them.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::error::GenerateError;
use super::fill::fill;
use super::variant::Variant;
use super::wanted::WantedGrade;
use super::{Generator, cages, jigsaw, marks, true_marks};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::grid::Pos;
use crate::logic::{self, Grade, Level, Position, Rating};
use crate::rules::kinds::kropki;
use crate::rules::{Place, Rule};

/// Every level that some rules can reach comes up far more often than once in this many boards.
const ATTEMPTS: usize = 2000;

/// A killer is expected to have no givens, so this many boards are tried for one without.
const ATTEMPTS_WITHOUT_GIVENS: usize = 300;

const LARGE_ATTEMPTS_WITHOUT_GIVENS: usize = 17;

/// The fresh starts that the first fill gets, before the rules are taken to be impossible.
const FILL_ROUNDS: u32 = 15;

impl Generator {
    /// What is drawn to fit a filled board, beside what is `drawn` already.
    fn marks(&self, variant: Variant, solution: &Sudoku, drawn: &[Rule], rng: &mut Pcg64) -> Vec<Rule> {
        match variant {
            Variant::Killer => cages::cover(solution, self.level, self.symmetry, rng),
            Variant::Thermo => marks::thermometers(solution, rng),
            Variant::Kropki => marks::dots(solution, rng),
            _ if variant.is_marked_by_trial() => {
                let kinds_on_cells =
                    self.variants.iter().filter(|other| other.kinds().any(true_marks::lies_on_cells)).count();
                let kinds = variant.kinds().filter(|kind| kind.place != Place::Board);
                kinds.flat_map(|kind| true_marks::find(kind, solution, drawn, kinds_on_cells, rng)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn variant(&self, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        let impossible = GenerateError::Rules(self.shape);
        let before: Option<Vec<_>> = self.variants.iter().map(|variant| variant.rules_before(self.shape)).collect();
        let empty = Sudoku::new(self.shape).with_rules(before.ok_or(impossible)?.concat());
        let mut solution = fill(&empty, FILL_ROUNDS, rng, cancel)?.ok_or(impossible)?;
        if self.variants.has(Variant::Jigsaw) {
            solution = jigsaw::reshape(solution, rng, cancel)?;
        }
        let attempts_without_givens =
            if self.shape.is_large() { LARGE_ATTEMPTS_WITHOUT_GIVENS } else { ATTEMPTS_WITHOUT_GIVENS };
        // With many kinds of mark a board takes far longer, so fewer are tried.
        let kinds_by_trial = self.variants.iter().filter(|variant| variant.is_marked_by_trial()).count();
        for attempt in 0..ATTEMPTS / kinds_by_trial.max(1).pow(2) {
            let mut rules = solution.rules().to_vec();
            for variant in self.variants.iter() {
                let marks = self.marks(variant, &solution, &rules, rng);
                rules.extend(marks);
            }
            let wants_no_givens =
                self.variants.has(Variant::Killer) && self.level > Level::Easy && attempt < attempts_without_givens;
            let marked = Sudoku::new(self.shape).with_rules(rules);
            let puzzle = if wants_no_givens {
                marked
            } else {
                let solvable = self.with_givens(marked, &solution, rng, cancel)?;
                self.thinned(solvable, rng, cancel)?
            };
            if self.is_a_wanted_variant(&puzzle, cancel)? {
                return Ok(puzzle);
            }
            solution = fill(&solution.emptied(), 1, rng, cancel)?.unwrap_or(solution);
        }
        let is_a_mix = kinds_by_trial > 0 && self.variants.iter().count() > 1;
        Err(match self.wanted {
            Some(_) => GenerateError::NotFound,
            None if is_a_mix => GenerateError::NeedlessRule(self.level),
            None => GenerateError::Level(self.shape, self.level),
        })
    }

    /// A variant whose marks were found by trial, and without which the puzzle still has one solution.
    fn needless_variant(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Variant>, Cancelled> {
        for variant in self.variants.iter().filter(|variant| variant.is_marked_by_trial()) {
            let others = puzzle.rules().iter().filter(|rule| rule.kind.family != variant.name()).cloned().collect();
            if engine::is_unique(&puzzle.clone().with_rules(others), cancel)? {
                return Ok(Some(variant));
            }
        }
        Ok(None)
    }

    /// Whether a variant is all that was asked for.
    pub(super) fn is_a_wanted_variant(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
        let grade = self.grade_within_reach(puzzle, cancel)?;
        Ok(grade.is_some_and(|grade| self.is_wanted(grade)) && self.needless_variant(puzzle, cancel)?.is_none())
    }

    fn is_wanted(&self, grade: Grade) -> bool {
        self.wanted.map_or(grade.level == self.level, |wanted| wanted.is_met_by(grade))
    }

    /// No new variant needs forcing, which nobody would find at the board.
    fn ceiling(&self) -> Rating {
        self.wanted.map_or(self.level.ceiling(), WantedGrade::ceiling).min(Rating::FORCING)
    }

    /// A variant's techniques do not assume one solution, so solving the puzzle proves that it has one.
    fn grade_within_reach(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
        // On a small board the engine sees a second solution far sooner than the hard techniques run out.
        let asks_the_engine = self.level > Level::Medium && !self.shape.is_large();
        if asks_the_engine && !engine::is_unique(puzzle, cancel)? {
            return Ok(None);
        }
        logic::grade_below(puzzle, self.ceiling(), cancel)
    }

    /// Solves as a person would, and gives a digit of the solution wherever that gets stuck.
    fn with_givens(
        &self,
        mut puzzle: Sudoku,
        solution: &Sudoku,
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Sudoku, Cancelled> {
        let mut order = self.shape.cells().to_vec();
        order.shuffle(rng);
        let give = |puzzle: &mut Sudoku, pos: Pos| *puzzle = self.with_images_from(solution, puzzle, pos);
        // The hard techniques are slow to find nothing, and thinning makes up for the digits that they would save.
        let ceiling = self.ceiling().min(Level::Medium.ceiling());
        let mut position = Position::new(&puzzle);
        while let Some(&pos) = order.iter().find(|&&pos| position.digit(pos).is_none()) {
            if let Some(deduction) = logic::easiest(&position, ceiling, cancel)? {
                position.apply(&deduction);
                continue;
            }
            give(&mut puzzle, pos);
            let new: Vec<_> = puzzle.filled().filter(|given| position.digit(given.pos).is_none()).collect();
            for given in new {
                position.place(given);
            }
        }
        if self.level == Level::Trivial {
            for pos in order {
                let is_more_than_half_given = puzzle.filled().count() * 2 > self.shape.cell_count();
                if is_more_than_half_given {
                    break;
                }
                give(&mut puzzle, pos);
            }
        }
        Ok(puzzle)
    }

    /// Takes away the givens that the level can do without, and then dots and other marks until the puzzle is hard enough.
    fn thinned(&self, mut puzzle: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        let mut grade = None;
        // Takes the thinner puzzle if logic still solves it, and tells whether the puzzle now has the wanted grade.
        let mut try_out = |puzzle: &mut Sudoku, thinner: Sudoku| {
            if let Some(found) = self.grade_within_reach(&thinner, cancel)? {
                grade = Some(found);
                *puzzle = thinner;
            }
            Ok::<_, Cancelled>(grade.is_some_and(|grade| self.is_wanted(grade)))
        };
        let mut givens: Vec<_> =
            puzzle.filled().map(|given| given.pos).filter(|&pos| self.is_first_of_its_images(pos)).collect();
        givens.shuffle(rng);
        let mut is_hard_enough = self.level == Level::Trivial;
        // A trivial puzzle loses nothing. It is shuffled for all that, since each seed's puzzles rest on the draws.
        if self.level == Level::Trivial {
            givens.clear();
        }
        for pos in givens {
            let thinner = self.without(&puzzle, pos);
            is_hard_enough = try_out(&mut puzzle, thinner)?;
            // To show that a given is needed is slowest at the top level.
            if is_hard_enough && self.level == Level::Evil {
                break;
            }
        }
        let is_by_trial = |rule: &Rule| {
            self.variants.iter().any(|variant| variant.is_marked_by_trial() && rule.kind.family == variant.name())
        };
        let mut dots: Vec<_> =
            puzzle.rules().iter().filter(|rule| kropki::is_a_dot(rule) || is_by_trial(rule)).cloned().collect();
        dots.shuffle(rng);
        while !is_hard_enough && let Some(dot) = dots.pop() {
            let thinner = without_mark(&puzzle, &dot);
            is_hard_enough = thinner.variant().is_some() && try_out(&mut puzzle, thinner)?;
        }
        // Where several kinds of mark do one job, the others make way until each is needed.
        while let Some(needless) = self.needless_variant(&puzzle, cancel)?
            && let Some(index) = dots.iter().position(|dot| dot.kind.family != needless.name())
        {
            let thinner = without_mark(&puzzle, &dots.remove(index));
            if Variant::all_of(&thinner) == Variant::all_of(&puzzle) {
                try_out(&mut puzzle, thinner)?;
            }
        }
        Ok(puzzle)
    }
}

fn without_mark(puzzle: &Sudoku, mark: &Rule) -> Sudoku {
    let others = puzzle.rules().iter().filter(|&rule| rule != mark).cloned().collect();
    puzzle.clone().with_rules(others)
}

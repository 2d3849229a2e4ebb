//! New puzzles: fill a board at random, then empty cells for as long as the puzzle stays unique and within its [`Target`].
//!
//! A variant takes the same way. Its [`lines`] are laid before the board is filled, and its [`cages`] and other [`marks`]
//! are read off the digits afterwards.

mod cages;
mod dig;
mod error;
mod fill;
mod jigsaw;
mod lines;
mod marks;
mod spread;
mod target;
#[cfg(test)]
mod tests;
mod variant;
mod with_givens;

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub use self::error::{GenerateError, SIZES};
pub(crate) use self::fill::random_solution;
use self::target::Target;
pub use self::variant::Variant;
use self::variant::Variants;
use self::with_givens::WantedGivens;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Pos, Shape};
use crate::logic::{Level, Rating, Technique};
use crate::symmetry::Symmetry;

/// So many classic 9x9s are tried for one puzzle, which takes some seconds. Any level comes up far sooner.
const ATTEMPTS: usize = 20_000;
/// One in some thousands needs a swordfish.
const ATTEMPTS_AT_A_TECHNIQUE: usize = 60_000;
/// A variant or a large board takes about this many times as long.
const COST_OF_A_VARIANT: usize = 20;
const COST_OF_A_LARGE_BOARD: usize = 40;
/// A killer is expected to have no givens, so it gets none in this share of the attempts.
const PERCENT_WITHOUT_GIVENS: usize = 30;
/// The fresh starts that a variant's first fill gets, before its rules are taken to be impossible.
const FILL_ROUNDS: u32 = 15;

/// The bits of a puzzle's random stream that its level takes. Its number takes the rest.
const LEVEL_BITS: u32 = 3;

/// Makes puzzles with one solution, of one shape and level. Within one release, puzzle `n` of a seed is
/// the same on every platform.
///
/// ```
/// use sudcell::{Explanation, Generator, Level, Shape};
///
/// let puzzle = Generator::new(Shape::CLASSIC, Level::Hard, 7)?.puzzle(0)?;
/// assert_eq!(Explanation::of(&puzzle)?.grade().level, Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Generator {
    shape: Shape,
    target: Target,
    seed: u64,
    symmetry: Option<Symmetry>,
    givens: Option<WantedGivens>,
    variants: Variants,
    /// It gives up so many times as soon as usual.
    haste: usize,
}

impl Generator {
    /// A generator whose givens look the same when the board is turned upside down.
    ///
    /// # Errors
    ///
    /// If the shape is larger than 16x16, or has no puzzles of that level.
    pub fn new(shape: Shape, level: Level, seed: u64) -> Result<Self, GenerateError> {
        if shape > Shape::SIXTEEN {
            return Err(GenerateError::Shape(shape));
        }
        // Singles solve every 4x4.
        if shape == Shape::SMALLEST && level > Level::Easy {
            return Err(GenerateError::Level(shape, level));
        }
        let symmetry = Some(Symmetry::HalfTurn);
        Ok(Self {
            shape,
            target: Target::Level(level),
            seed,
            symmetry,
            givens: None,
            variants: Variants::default(),
            haste: 1,
        })
    }

    /// The same, without the symmetry.
    #[must_use]
    pub fn asymmetric(self) -> Self {
        self.with_symmetry(None)
    }

    pub(crate) fn with_symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, ..self }
    }

    /// The same, for puzzles that have all of these rules.
    ///
    /// ```
    /// use sudcell::{Generator, Level, Shape, Variant};
    ///
    /// let killer = Generator::new(Shape::CLASSIC, Level::Medium, 7)?.with_rules(&[Variant::Killer]).puzzle(0)?;
    /// assert!(killer.rules().iter().all(|rule| rule.name() == "cage"));
    /// # Ok::<(), sudcell::GenerateError>(())
    /// ```
    #[must_use]
    pub fn with_rules(self, variants: &[Variant]) -> Self {
        Self { variants: Variants::of(variants), ..self }
    }

    /// The same, for puzzles whose [hardest](crate::Grade::hardest) technique is this one. It takes the place of the level.
    ///
    /// ```
    /// use sudcell::{Explanation, Generator, Level, Shape, Technique};
    ///
    /// let puzzle = Generator::new(Shape::CLASSIC, Level::Hard, 7)?.with_technique(Technique::Pointing).puzzle(0)?;
    /// assert_eq!(Explanation::of(&puzzle)?.grade().hardest, Some(Technique::Pointing));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_technique(self, technique: Technique) -> Self {
        Self { target: Target::Technique(technique), ..self }
    }

    /// The same, for puzzles rated in this range. It takes the place of the level.
    #[must_use]
    pub fn with_rating(self, range: RangeInclusive<Rating>) -> Self {
        Self { target: Target::Ratings { lowest: *range.start(), highest: *range.end() }, ..self }
    }

    /// The puzzle with this number.
    ///
    /// # Errors
    ///
    /// If no puzzle is found with the rules, the technique or the rating that were asked for.
    pub fn puzzle(&self, number: u64) -> Result<Sudoku, GenerateError> {
        self.cancellable(number, &Cancel::default())
    }

    /// As [`Self::puzzle`], but it gives up soon after `cancel` is set.
    ///
    /// # Errors
    ///
    /// As [`Self::puzzle`], and if it gave up.
    pub fn cancellable(&self, number: u64, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        self.target.check(self.has_rules())?;
        let mut rng = self.random_stream(number);
        match self.givens {
            Some(givens) => self.with_wanted_givens(givens, &mut rng, cancel),
            None => self.search(&mut rng, cancel),
        }
    }

    /// Each puzzle has one of its own, so the threads' order does not matter. Every option changes it, or else a killer
    /// and a classic from one seed would have one solution.
    fn random_stream(&self, number: u64) -> Pcg64 {
        let scrambled = |value: u64| Pcg64::seed_from_u64(value).random::<u64>();
        let mut options = vec![self.variants.bits(), self.symmetry.map_or(u64::MAX, |symmetry| symmetry as u64)];
        options.extend(self.target.numbers());
        options.extend(self.givens.iter().flat_map(WantedGivens::numbers));
        // A plain classic has only zeros here. Its stream is fixed, since the daily puzzles come from it.
        let salt = options
            .into_iter()
            .fold(0, |salt, option| if salt | option == 0 { 0 } else { scrambled(scrambled(salt) ^ option) });
        Pcg64::seed_from_u64(scrambled(self.seed) ^ salt ^ ((number << LEVEL_BITS) | self.target.level() as u64))
    }

    /// Digs one board after another, until a puzzle is all that was asked for.
    fn search(&self, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        let is_rare = matches!(self.target, Target::Technique(_)) && self.cost() == 1;
        let attempts = if is_rare { ATTEMPTS_AT_A_TECHNIQUE } else { ATTEMPTS.div_ceil(self.cost()) };
        let mut unmarked = self.first_board(rng, cancel)?;
        for attempt in 0..attempts {
            let solution = self.marked(&unmarked, rng, cancel)?;
            let is_a_pure_killer = self.variants.has(Variant::Killer)
                && self.target.level() > Level::Easy
                && attempt * 100 < attempts * PERCENT_WITHOUT_GIVENS;
            let puzzle = if is_a_pure_killer { solution.emptied() } else { self.puzzle_from(solution, rng, cancel)? };
            if self.is_as_asked(&puzzle, cancel)? {
                return Ok(puzzle);
            }
            unmarked = fill::fill(&unmarked.emptied(), 1, rng, cancel)?.unwrap_or(unmarked);
        }
        Err(match self.target {
            Target::Level(level) if self.variants.iter().count() > 1 => GenerateError::NeedlessRule(level),
            Target::Level(level) => GenerateError::Level(self.shape, level),
            _ => GenerateError::NotFound,
        })
    }

    /// A full board under the rules that need no marks.
    fn first_board(&self, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        let impossible = GenerateError::Rules(self.shape);
        let rules: Option<Vec<_>> =
            self.variants.iter().map(|variant| variant.rules_without_marks(self.shape)).collect();
        let empty = Sudoku::new(self.shape).with_rules(rules.ok_or(impossible)?.concat());
        let board = fill::fill(&empty, FILL_ROUNDS, rng, cancel)?.ok_or(impossible)?;
        Ok(if self.variants.has(Variant::Jigsaw) { jigsaw::reshape(board, rng, cancel)? } else { board })
    }

    /// A full board that has the marks too. Lines may have changed its digits.
    fn marked(&self, unmarked: &Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        let mut solution = lines::lay(unmarked.clone(), self.variants, self.symmetry, rng, cancel)?;
        // With other marks beside them, or without some, they leave room for harder steps.
        let gives_all = matches!(self.target, Target::Level(level) if level <= Level::Medium)
            && self.variants.iter().filter(|variant| variant.has_marks()).count() == 1;
        for variant in self.variants.iter().filter(|variant| variant.has_marks()) {
            let marks = match variant {
                Variant::Killer => cages::cover(&solution, self.target.level(), self.symmetry, rng),
                _ => marks::read_off(variant, &solution, self.symmetry, gives_all, rng),
            };
            let rules = [solution.rules(), &marks].concat();
            solution = solution.with_rules(rules);
        }
        Ok(solution)
    }

    fn has_rules(&self) -> bool {
        self.variants != Variants::default()
    }

    /// How many times as long an attempt takes as for a classic 9x9.
    fn cost(&self) -> usize {
        let by_size = if self.shape.is_large() { COST_OF_A_LARGE_BOARD } else { 1 };
        let by_rules = if self.has_rules() { COST_OF_A_VARIANT } else { 1 };
        self.haste
            * (by_size * by_rules).min(2 * COST_OF_A_LARGE_BOARD)
            * self.variants.iter().count().div_ceil(2).max(1)
    }

    /// The cell, and those that are given along with it.
    fn images(&self, pos: Pos) -> Vec<Pos> {
        self.symmetry.map_or(vec![pos], |symmetry| symmetry.orbit(self.shape, pos))
    }

    fn is_first_of_its_images(&self, pos: Pos) -> bool {
        self.images(pos).into_iter().all(|image| pos <= image)
    }

    /// The puzzle with the cell and its images as they are in `source`.
    fn with_images_from(&self, source: &Sudoku, puzzle: &Sudoku, pos: Pos) -> Sudoku {
        let mut changed = puzzle.clone();
        for image in self.images(pos) {
            changed.set(image, source.digit(image));
        }
        changed
    }
}

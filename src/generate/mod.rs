//! New puzzles: fill a board at random, then empty cells for as long as the puzzle stays unique and within its level.

mod cages;
mod error;
mod fill;
mod jigsaw;
mod marks;
mod true_marks;
mod variant;
mod wanted;
mod with_givens;
mod with_grade;
mod with_rules;

pub use self::error::{GenerateError, SIZES};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::grid::{DigitSet, Pos, Shape};
use crate::logic::{self, Level};
use crate::symmetry::Symmetry;
pub(crate) use fill::random_solution;
pub use variant::Variant;
use variant::Variants;
use wanted::{WantedGivens, WantedGrade};

/// Every level that a shape can reach comes up far more often than once in this many boards.
const ATTEMPTS: usize = 20_000;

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
    level: Level,
    seed: u64,
    symmetry: Option<Symmetry>,
    givens: Option<WantedGivens>,
    variants: Variants,
    wanted: Option<WantedGrade>,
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
        Ok(Self {
            shape,
            level,
            seed,
            symmetry: Some(Symmetry::HalfTurn),
            givens: None,
            variants: Variants::default(),
            wanted: None,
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
        // Each puzzle has a random stream of its own, so the threads' order does not matter.
        let scrambled_seed: u64 = Pcg64::seed_from_u64(self.seed).random();
        let stream = scrambled_seed ^ ((number << LEVEL_BITS) | self.level as u64);
        let mut rng = Pcg64::seed_from_u64(stream);
        let has_rules = self.has_rules();
        if let Some(wanted) = self.wanted {
            wanted.check(has_rules)?;
        }
        if let Some(givens) = self.givens {
            return self.with_wanted_givens(givens, &mut rng, cancel);
        }
        if has_rules {
            return self.variant(&mut rng, cancel);
        }
        if let Some(wanted) = self.wanted {
            return self.dig_until(wanted, &mut rng, cancel);
        }
        for _ in 0..ATTEMPTS {
            let puzzle = self.dig(random_solution(self.shape, &mut rng), &mut rng, cancel)?;
            if self.is_of_its_level(&puzzle, cancel)? {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::Level(self.shape, self.level))
    }

    /// An evil puzzle's exact rating takes long to find, and is not needed.
    fn is_of_its_level(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
        match logic::grade_below(puzzle, self.level.min(Level::Hard).ceiling(), cancel)? {
            Some(grade) => Ok(grade.level == self.level),
            None => Ok(self.level == Level::Evil && logic::is_within_reach(puzzle, cancel)?),
        }
    }

    fn has_rules(&self) -> bool {
        self.variants != Variants::default()
    }

    /// The cell, and those that are given along with it.
    fn images(&self, pos: Pos) -> Vec<Pos> {
        self.symmetry.map_or(vec![pos], |symmetry| symmetry.orbit(self.shape, pos))
    }

    fn is_first_of_its_images(&self, pos: Pos) -> bool {
        self.images(pos).into_iter().all(|image| pos <= image)
    }

    /// One cell for each set of images.
    fn digging_order(&self, rng: &mut Pcg64) -> Vec<Pos> {
        let mut order: Vec<Pos> = self.shape.positions().filter(|&pos| self.is_first_of_its_images(pos)).collect();
        order.shuffle(rng);
        order
    }

    fn without(&self, puzzle: &Sudoku, pos: Pos) -> Sudoku {
        let mut dug = puzzle.clone();
        for image in self.images(pos) {
            dug.set(image, None);
        }
        dug
    }

    /// The puzzle with the cell and its images as they are in `source`.
    fn with_images_from(&self, source: &Sudoku, puzzle: &Sudoku, pos: Pos) -> Sudoku {
        let mut changed = puzzle.clone();
        for image in self.images(pos) {
            changed.set(image, source.digit(image));
        }
        changed
    }

    fn dig(&self, mut puzzle: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        // A trivial puzzle keeps more than half of its cells, with a little to spare.
        let too_few_for_trivial = (self.shape.cell_count() + self.shape.size() / 2) / 2;
        for pos in self.digging_order(rng) {
            if puzzle.digit(pos).is_none() {
                continue;
            }
            let dug = self.without(&puzzle, pos);
            if self.level == Level::Trivial && dug.filled().count() <= too_few_for_trivial {
                break;
            }
            // A cell that its peers alone decide costs neither uniqueness nor, but for the easiest levels, a harder step.
            let is_obvious = |pos: Pos| {
                let seen: DigitSet = self.shape.peers(pos).iter().filter_map(|&peer| dug.digit(peer)).collect();
                seen.len() + 1 == self.shape.size()
            };
            if self.level > Level::Easy && self.images(pos).into_iter().all(is_obvious) {
                puzzle = dug;
                continue;
            }
            let is_unique = || engine::is_unique(&dug, cancel);
            let is_within = |level: Level| Ok(logic::grade_below(&dug, level.ceiling(), cancel)?.is_some());
            let keeps = match self.level {
                // Their techniques do not assume one solution, so solving the puzzle proves that it has one.
                Level::Trivial | Level::Easy | Level::Medium => is_within(self.level)?,
                Level::Hard => is_unique()? && is_within(Level::Hard)?,
                // Dug to the end, a large board would be beyond every technique.
                Level::Evil if self.shape.is_large() && is_unique()? && !is_within(Level::Hard)? => return Ok(dug),
                Level::Evil => is_unique()?,
            };
            if keeps {
                puzzle = dug;
            }
        }
        Ok(puzzle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Explanation;
    use crate::logic::{Rating, Technique};

    #[test]
    fn puzzles_are_unique_symmetric_and_of_their_level() {
        let large = [8, 10, 12, 16].map(|size| (Shape::of_size(size).unwrap(), Level::Medium));
        let small = Shape::COMMON[..3].iter().flat_map(|&shape| Level::ALL.map(|level| (shape, level)));
        for (shape, level) in small.chain(large) {
            let Ok(generator) = Generator::new(shape, level, 1) else {
                assert!(shape.size() == 4 && level > Level::Easy);
                continue;
            };
            let puzzle = generator.puzzle(0).unwrap();
            assert_eq!(Explanation::of(&puzzle).unwrap().grade().level, level, "{puzzle}");
            let given: Vec<bool> = shape.positions().map(|pos| puzzle.digit(pos).is_some()).collect();
            assert!(given.iter().eq(given.iter().rev()), "{puzzle}");
        }
    }

    #[test]
    fn puzzles_are_made_to_order_or_refused() {
        let generator = Generator::new(Shape::CLASSIC, Level::Easy, 1).unwrap();
        let grade = |generator: Generator| Explanation::of(&generator.puzzle(0).unwrap()).unwrap().grade();
        for technique in [Technique::LastCell, Technique::NakedSingle, Technique::XyWing] {
            assert_eq!(grade(generator.with_technique(technique)).hardest, Some(technique));
        }
        let range = "2.6".parse().unwrap()..="3.0".parse().unwrap();
        assert!(range.contains(&grade(generator.with_rating(range.clone())).rating));
        let killer = generator.with_rules(&[Variant::Killer]).with_technique(Technique::RuleOf45);
        assert_eq!(grade(killer).hardest, Some(Technique::RuleOf45));
        assert_eq!(generator.with_technique(Technique::AlsXz).puzzle(0), Err(GenerateError::Unrated(Technique::AlsXz)));
        let forcing = generator.with_rules(&[Variant::X]).with_rating(Rating::FORCING..=Rating::BEYOND);
        assert_eq!(forcing.puzzle(0), Err(GenerateError::NeedsForcing));
    }

    /// Today's puzzle must be the same for everyone, whatever their platform or release.
    #[test]
    fn a_seed_keeps_its_puzzles() {
        let puzzle = Generator::new(Shape::CLASSIC, Level::Medium, 7).unwrap().puzzle(3).unwrap();
        assert_eq!(
            puzzle.to_string(),
            "..37...46..2...397.5.4........69...2...2.3...2...57........4.7.831...6..97...12.."
        );
    }
}

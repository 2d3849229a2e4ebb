//! Puzzles with a certain hardest technique, or a rating in a range.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;

use super::error::GenerateError;
use super::wanted::WantedGrade;
use super::{Generator, random_solution};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine;
use crate::logic::{self, Level, Rating, Technique};

/// The boards that are tried for one 9x9. A larger shape gets fewer.
const ATTEMPTS: usize = 100_000;

impl Generator {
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
        self.wanting(WantedGrade {
            lowest: Rating::LOWEST,
            highest: technique.highest_rating(),
            technique: Some(technique),
        })
    }

    /// The same, for puzzles rated in this range. It takes the place of the level.
    #[must_use]
    pub fn with_rating(self, range: RangeInclusive<Rating>) -> Self {
        self.wanting(WantedGrade { lowest: *range.start(), highest: *range.end(), technique: None })
    }

    fn wanting(self, wanted: WantedGrade) -> Self {
        Self { level: Level::of(wanted.highest), wanted: Some(wanted), ..self }
    }

    /// Digs one board after another, until a puzzle has the wanted grade.
    pub(super) fn dig_until(
        self,
        wanted: WantedGrade,
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Sudoku, GenerateError> {
        let cost = if self.shape.is_large() { self.shape.cell_count() } else { 1 };
        for _ in 0..ATTEMPTS / cost {
            let puzzle = self.dig_below(wanted.ceiling(), random_solution(self.shape, rng), rng, cancel)?;
            let grade = logic::grade_below(&puzzle, wanted.ceiling(), cancel)?;
            if grade.is_some_and(|grade| wanted.is_met_by(grade)) {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound)
    }

    /// Most small puzzles that are dug to their end are still easy, so for a hard one only uniqueness is watched.
    pub(super) fn dig_below(
        &self,
        ceiling: Rating,
        mut puzzle: Sudoku,
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Sudoku, Cancelled> {
        let watches_the_rating = self.level <= Level::Medium || self.shape.is_large();
        let ceiling = ceiling.min(Rating::FORCING);
        for pos in self.digging_order(rng) {
            let dug = self.without(&puzzle, pos);
            if !engine::is_unique(&dug, cancel)? {
                continue;
            }
            if !watches_the_rating || logic::grade_below(&dug, ceiling, cancel)?.is_some() {
                puzzle = dug;
            }
        }
        Ok(puzzle)
    }
}

use std::fmt;

use super::technique::Difficulty;
use super::{Level, Rating, Technique};
use crate::board::Sudoku;

/// How hard a puzzle is. It prints as `hard 3.2`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step; 0.0 for a full board.
    pub rating: Rating,
    /// The level that the rating falls in.
    pub level: Level,
    /// The technique of the hardest step; `None` for a full board.
    pub hardest: Option<Technique>,
}

impl Grade {
    pub(super) const BEYOND: Self =
        Self { rating: Rating::BEYOND, level: Level::Evil, hardest: Some(Technique::Reveal) };

    pub(super) fn of(puzzle: &Sudoku, steps: impl IntoIterator<Item = Difficulty>) -> Self {
        let hardest = steps.into_iter().max_by_key(|step| step.rating);
        let rating = hardest.map_or(Rating(0), |step| step.rating);
        let is_mostly_given = puzzle.filled().count() * 2 > puzzle.shape().cell_count();
        let fits = |level: &Level| rating < level.ceiling() && (*level != Level::Trivial || is_mostly_given);
        let level = Level::ALL.into_iter().find(fits).unwrap_or(Level::Evil);
        Self { rating, level, hardest: hardest.map(|step| step.technique) }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.level, self.rating, if self.rating == Rating::BEYOND { "+" } else { "" })
    }
}

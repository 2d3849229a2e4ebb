use std::fmt;
use std::str::FromStr;

use super::Technique;
use crate::board::Sudoku;
use crate::name::{self, UnknownName};

/// A difficulty on Sudoku Explainer's scale. It prints as `2.6`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Rating(pub(super) u8);

impl Rating {
    /// The top of the scale: the puzzle is at least this hard.
    pub(crate) const BEYOND: Self = Self(95);

    /// No kind of forcing is rated lower.
    pub(crate) const FORCING: Self = Self(75);

    /// A newspaper's hard puzzle is rated no higher: it needs notes and pairs, but no wing.
    pub(crate) const NEWSPAPER: Self = Self(30);

    pub(crate) const LOWEST: Self = Self(0);

    /// The least that is higher.
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The rating as a number.
    #[must_use]
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The greatest that is lower.
    pub(crate) fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    /// Adds 0.1 for each length passed of 4, 6, 8, 12, 16, 24 and so on.
    pub(super) fn for_length(self, length: usize) -> Self {
        let passed = (1..).flat_map(|power| [2 << power, 3 << power]).take_while(|&mark: &usize| length > mark).count();
        Self((self.0 + passed as u8).min(Self::BEYOND.0 - 1))
    }
}

impl FromStr for Rating {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let tenths = text.trim().parse::<f64>().ok().map(|value| (value * 10.0).round());
        let tenths = tenths.filter(|tenths| (0.0..=f64::from(Self::BEYOND.0)).contains(tenths));
        tenths
            .map(|tenths| Self(tenths as u8))
            .ok_or_else(|| UnknownName::new(text, "rating", "a number from 0.0 to 9.5"))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings. It prints in lower case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Level {
    /// Easy, with more than half of the cells given.
    Trivial,
    /// Under 1.5.
    Easy,
    /// Under 2.5.
    Medium,
    /// Under 5.0.
    Hard,
    /// From 5.0.
    Evil,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Trivial, Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// That of a puzzle with this rating, and with half of its cells given at most.
    pub(crate) fn of(rating: Rating) -> Self {
        Self::ALL[1..].iter().copied().find(|level| rating < level.ceiling()).unwrap_or(Self::Evil)
    }

    /// The level's ratings lie below this.
    pub(crate) fn ceiling(self) -> Rating {
        match self {
            Self::Trivial | Self::Easy => Rating(15),
            Self::Medium => Rating(25),
            Self::Hard => Rating(50),
            Self::Evil => Rating::BEYOND,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Trivial => "trivial",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "level", &Self::ALL)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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

    pub(super) fn of(puzzle: &Sudoku, steps: impl IntoIterator<Item = (Rating, Technique)>) -> Self {
        let hardest = steps.into_iter().max_by_key(|(rating, _)| *rating);
        let rating = hardest.map_or(Rating(0), |(rating, _)| rating);
        let is_mostly_given = puzzle.filled().count() * 2 > puzzle.shape().cell_count();
        let fits = |level: &Level| rating < level.ceiling() && (*level != Level::Trivial || is_mostly_given);
        let level = Level::ALL.into_iter().find(fits).unwrap_or(Level::Evil);
        Self { rating, level, hardest: hardest.map(|(_, technique)| technique) }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.level, self.rating, if self.rating == Rating::BEYOND { "+" } else { "" })
    }
}

use std::fmt;
use std::str::FromStr;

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

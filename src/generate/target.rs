//! How hard a new puzzle is to be.

use super::error::GenerateError;
use crate::logic::{Grade, Level, Rating, Technique};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Target {
    Level(Level),
    Ratings {
        lowest: Rating,
        highest: Rating,
    },
    /// The hardest that the puzzle needs.
    Technique(Technique),
}

impl Target {
    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Ratings { highest, .. } => Level::of(highest),
            Self::Technique(technique) => Level::of(technique.highest_rating()),
        }
    }

    /// The lowest rating that is too high.
    pub fn ceiling(self) -> Rating {
        match self {
            Self::Level(level) => level.ceiling(),
            Self::Ratings { highest, .. } => highest.next().min(Rating::BEYOND),
            Self::Technique(technique) => technique.highest_rating().next().min(Rating::BEYOND),
        }
    }

    pub fn is_met_by(self, grade: Grade) -> bool {
        match self {
            Self::Level(level) => grade.level == level,
            Self::Ratings { lowest, highest } => (lowest..=highest).contains(&grade.rating),
            Self::Technique(technique) => grade.hardest == Some(technique),
        }
    }

    /// What it adds to a seed, beyond its level.
    pub fn numbers(self) -> Vec<u64> {
        let tenths = |rating: Rating| (rating.value() * 10.0).round() as u64;
        match self {
            Self::Level(_) => Vec::new(),
            Self::Ratings { lowest, highest } => vec![tenths(lowest), tenths(highest)],
            Self::Technique(technique) => vec![1 + technique as u64],
        }
    }

    /// What is plainly impossible is refused at once.
    pub fn check(self, has_rules: bool) -> Result<(), GenerateError> {
        match self {
            Self::Technique(own) if !own.is_rated() || own == Technique::Reveal => Err(GenerateError::Unrated(own)),
            // Wherever it applies, some easier step does too.
            Self::Technique(Technique::DirectClaiming) => Err(GenerateError::NotFound),
            Self::Technique(own) if own.is_for_variants() && !has_rules => Err(GenerateError::NeedsRules(own)),
            Self::Ratings { lowest, .. } if has_rules && lowest >= Rating::FORCING => Err(GenerateError::NeedsForcing),
            Self::Ratings { lowest, highest } if !can_be_rated(lowest, highest, has_rules) => {
                Err(GenerateError::NotFound)
            }
            _ => Ok(()),
        }
    }
}

/// No technique has some ratings, such as 1.6.
fn can_be_rated(lowest: Rating, highest: Rating, has_rules: bool) -> bool {
    let applies = |technique: &&Technique| {
        technique.is_rated() && **technique != Technique::Reveal && (has_rules || !technique.is_for_variants())
    };
    let is_in_range =
        |technique: &Technique| technique.lowest_rating() <= highest && technique.highest_rating() >= lowest;
    Technique::ALL.iter().filter(applies).any(is_in_range)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_that_no_technique_is_rated_in_is_refused_before_any_search() {
        let check = |lowest: &str, highest: &str| {
            Target::Ratings { lowest: lowest.parse().unwrap(), highest: highest.parse().unwrap() }.check(false)
        };
        assert_eq!(check("1.6", "1.6"), Err(GenerateError::NotFound));
        assert_eq!(check("1.5", "1.6"), Ok(()));
        assert_eq!(check("1.6", "2.0"), Ok(()));
    }
}

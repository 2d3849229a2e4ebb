//! What a new puzzle must have besides its level: a hardest technique, a range of ratings, or certain givens.

use super::error::GenerateError;
use crate::grid::Shape;
use crate::logic::{Grade, Rating, Technique};

/// What is asked of a puzzle in the place of a level.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct WantedGrade {
    pub lowest: Rating,
    pub highest: Rating,
    pub technique: Option<Technique>,
}

impl WantedGrade {
    pub fn ceiling(self) -> Rating {
        self.highest.next().min(Rating::BEYOND)
    }

    pub fn is_met_by(self, grade: Grade) -> bool {
        let is_in_range = (self.lowest..=self.highest).contains(&grade.rating);
        is_in_range && self.technique.is_none_or(|own| grade.hardest == Some(own))
    }

    /// What is plainly impossible is refused at once.
    pub fn check(self, has_rules: bool) -> Result<(), GenerateError> {
        if let Some(technique) = self.technique {
            if !technique.is_rated() || technique == Technique::Reveal {
                return Err(GenerateError::Unrated(technique));
            }
            if technique.is_for_variants() && !has_rules {
                return Err(GenerateError::NeedsRules(technique));
            }
        }
        if has_rules && self.lowest >= Rating::FORCING {
            return Err(GenerateError::NeedsForcing);
        }
        let is_off_the_scale = self.highest < Technique::LastCell.highest_rating() || self.lowest == Rating::BEYOND;
        if is_off_the_scale { Err(GenerateError::NotFound) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum WantedGivens {
    Count {
        fewest: usize,
        most: usize,
    },
    /// For each row, a bit for each column that has a given.
    Pattern([u16; Shape::SIXTEEN.size()]),
}

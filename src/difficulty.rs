//! How hard a new puzzle can be asked to be: the levels, with the wide `hard` cut in two.

use serde::{Deserialize, Serialize};

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Verdict;
use crate::generate::{GenerateError, Generator};
use crate::grid::Shape;
use crate::logic::{self, Grade, Level, Rating};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Trivial,
    Easy,
    Medium,
    #[serde(rename = "hard")]
    NewspaperHard,
    #[serde(rename = "expert")]
    ExpertHard,
    Evil,
}

impl Difficulty {
    pub const ALL: [Self; 6] =
        [Self::Trivial, Self::Easy, Self::Medium, Self::NewspaperHard, Self::ExpertHard, Self::Evil];

    pub fn of(grade: Grade) -> Self {
        Self::at(grade.level, grade.rating > Rating::NEWSPAPER)
    }

    /// `is_expert` tells the halves of `hard` apart.
    pub fn at(level: Level, is_expert: bool) -> Self {
        match level {
            Level::Trivial => Self::Trivial,
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard if is_expert => Self::ExpertHard,
            Level::Hard => Self::NewspaperHard,
            Level::Evil => Self::Evil,
        }
    }

    /// A puzzle without exactly one solution has none.
    pub fn of_puzzle(puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        match Verdict::cancellable(puzzle, cancel)? {
            Verdict::Unique(_) => Ok(Some(Self::of(logic::grade(puzzle, cancel)?))),
            _ => Ok(None),
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::Trivial => Level::Trivial,
            Self::Easy => Level::Easy,
            Self::Medium => Level::Medium,
            Self::NewspaperHard | Self::ExpertHard => Level::Hard,
            Self::Evil => Level::Evil,
        }
    }

    pub fn generator(self, shape: Shape, seed: u64) -> Result<Generator, GenerateError> {
        let generator = Generator::new(shape, self.level(), seed)?;
        Ok(match self {
            Self::NewspaperHard => generator.with_rating(Level::Medium.ceiling()..=Rating::NEWSPAPER),
            Self::ExpertHard => generator.with_rating(Rating::NEWSPAPER.next()..=Level::Hard.ceiling().previous()),
            _ => generator,
        })
    }

    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// What it needs, in a few words.
    pub fn needs(self) -> &'static str {
        self.words()[1]
    }

    /// The same in whole sentences.
    pub fn about(self) -> &'static str {
        self.words()[2]
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Trivial => ["trivial", "a first puzzle", "More than half of the board is filled in already."],
            Self::Easy => {
                ["easy", "scan the boxes", "There is always a box in which some digit fits in only one cell."]
            }
            Self::Medium => [
                "medium",
                "scan every way",
                "You need to look along rows and columns too, and at single cells. You can do without notes.",
            ],
            Self::NewspaperHard => [
                "hard, newspaper",
                "notes and pairs",
                "As hard as a newspaper's hard one. You need notes, to spot pairs and digits that are tied to one line.",
            ],
            Self::ExpertHard => [
                "hard, expert",
                "larger patterns",
                "You need patterns that span the board, such as the X-Wing. Hints and Practice teach them.",
            ],
            Self::Evil => [
                "evil",
                "long chains",
                "You need long chains of reasoning: if this cell is a 3, then that one is a 7, and on.",
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Explanation, Technique};

    #[test]
    fn a_new_puzzle_has_the_difficulty_that_was_asked_for() {
        for difficulty in Difficulty::ALL {
            for number in 0..5 {
                let puzzle = difficulty.generator(Shape::CLASSIC, 1).unwrap().puzzle(number).unwrap();
                let grade = Explanation::of(&puzzle).unwrap().grade();
                assert_eq!(Difficulty::of(grade), difficulty);
                assert!(difficulty != Difficulty::NewspaperHard || grade.hardest <= Some(Technique::NakedPair));
            }
        }
    }
}

//! The cells that are hidden at the start, and what can be seen of a puzzle through them.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::board::Sudoku;
use crate::grid::{Pos, Shape};
use crate::rules::{FileKey, Rule, kinds};

const HIDDEN: char = '#';

/// In a file it is a character for each cell: `#` if that is hidden, and else a dot.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Fog {
    shape: Shape,
    hidden: Vec<Pos>,
}

impl Fog {
    pub fn over_all_but(lit: &[Pos], shape: Shape) -> Self {
        Self { shape, hidden: shape.positions().filter(|pos| !lit.contains(pos)).collect() }
    }

    /// In reading order.
    pub fn cells(&self) -> &[Pos] {
        &self.hidden
    }
}

impl From<Fog> for String {
    fn from(fog: Fog) -> Self {
        fog.shape.positions().map(|pos| if fog.hidden.contains(&pos) { HIDDEN } else { '.' }).collect()
    }
}

impl TryFrom<String> for Fog {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let shape = Shape::of_any_size(text.len().isqrt()).filter(|shape| shape.cell_count() == text.len());
        let shape = shape.ok_or("the fog does not have a character for each cell")?;
        let hidden = shape.positions().zip(text.chars()).filter(|&(_, symbol)| symbol == HIDDEN);
        Ok(Self { shape, hidden: hidden.map(|(pos, _)| pos).collect() })
    }
}

impl Puzzle {
    /// The givens and the known rules that can be seen while these cells are hidden.
    pub fn seen_through(&self, fog: &[Pos]) -> Sudoku {
        let known = self.known();
        if fog.is_empty() {
            return known.clone();
        }
        let givens = self.shape().positions().map(|pos| known.digit(pos).filter(|_| !fog.contains(&pos)));
        let rules = known.rules().iter().filter(|rule| is_in_sight(rule, fog));
        Sudoku::from_digits(self.shape(), givens).with_rules(rules.cloned().collect())
    }

    /// The same with as much of each clue as is in sight, for logic to go by.
    pub fn clues_seen_through(&self, fog: &[Pos]) -> Sudoku {
        let seen = self.seen_through(fog);
        if fog.is_empty() {
            return seen;
        }
        let rules = self.known().rules().iter().filter(|rule| is_in_sight(rule, &[]));
        seen.with_rules(rules.flat_map(|rule| rule.parts_in_sight(self.shape(), |pos| !fog.contains(&pos))).collect())
    }
}

/// A rule about the places that have no mark would give away where the hidden marks are.
fn is_in_sight(rule: &Rule, fog: &[Pos]) -> bool {
    let about_other_marks =
        [&kinds::nonconsecutive::NON_CONSECUTIVE, &kinds::extreme::MINIMUM, &kinds::extreme::MAXIMUM];
    let depends_on_other_marks =
        matches!(rule.kind.key, FileKey::Negative(_)) || about_other_marks.contains(&rule.kind);
    !depends_on_other_marks && rule.cells.iter().all(|pos| !fog.contains(pos))
}

//! A puzzle maker's and a teacher's tools.

mod canonical;
mod diagnosis;
mod marking;
mod rule_conflict;
mod steps;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::is_unique;
use crate::grid::Pos;
use crate::symmetry::{self, Symmetry};
pub use canonical::canonical;
pub use diagnosis::{COUNT_LIMIT, Diagnosis};
pub use marking::{AnswerFault, first_difference, first_fault};
pub use rule_conflict::RuleConflict;
pub use steps::{LogEnd, LoggedBoard, StepFault, StepMarker};

fn without(puzzle: &Sudoku, cells: &[Pos]) -> Sudoku {
    let mut rest = puzzle.clone();
    for &pos in cells.iter() {
        rest.set(pos, None);
    }
    rest
}

/// A puzzle with one solution, less each given that it can spare, in reading order. A given goes only along with its
/// images under the symmetries.
pub fn minimized(puzzle: &Sudoku, symmetries: &[Symmetry], cancel: &Cancel) -> Result<Sudoku, Cancelled> {
    let mut kept = puzzle.clone();
    for given in puzzle.filled() {
        let cells = symmetry::orbit(symmetries, puzzle.shape(), given.pos);
        let is_first_of_its_images = cells.iter().all(|&pos| pos >= given.pos);
        if is_first_of_its_images {
            let fewer = without(&kept, &cells);
            if is_unique(&fewer, cancel)? {
                kept = fewer;
            }
        }
    }
    Ok(kept)
}

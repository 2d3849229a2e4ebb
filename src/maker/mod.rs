//! A puzzle maker's and a teacher's tools.

mod canonical;
mod diagnosis;
mod logical_path;
mod marking;
mod rule_conflict;
mod spare;
mod steps;

use crate::board::Sudoku;
use crate::grid::Pos;
pub use canonical::canonical;
pub use diagnosis::{COUNT_LIMIT, Diagnosis};
pub use logical_path::{LogicalPath, PathEnd};
pub use marking::{AnswerFault, first_difference, first_fault};
pub use rule_conflict::RuleConflict;
pub use spare::{minimized, spare_clues, without_spare_clues};
pub use steps::{LogEnd, LoggedBoard, StepFault, StepMarker};

fn without(puzzle: &Sudoku, cells: &[Pos]) -> Sudoku {
    let mut rest = puzzle.clone();
    for &pos in cells.iter() {
        rest.set(pos, None);
    }
    rest
}

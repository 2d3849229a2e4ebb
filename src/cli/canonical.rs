use anyhow::Result;

use super::batch::{self, Task};
use super::output::{Output, Place};
use super::{Status, args};
use crate::board::Sudoku;
use crate::maker;

pub fn run(args: &args::Canonical) -> Result<Status> {
    batch::run(&args.batch, args)
}

impl Task for args::Canonical {
    /// `None` for a variant.
    type Answer = Option<Sudoku>;
    const PUZZLES_PER_JOB: usize = 256;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Option<Sudoku>> {
        puzzles.iter().map(|puzzle| puzzle.variant().is_none().then(|| maker::canonical(puzzle))).collect()
    }

    fn write(&self, answer: Option<Option<Sudoku>>, place: Place, output: &mut Output) -> bool {
        if answer == Some(None) {
            let cause = "is a variant, and has no canonical form: moving its lines or relabelling its digits would break its rules";
            output.messages.push(format!("error: puzzle {} {cause}", place.number));
            output.worsen(Status::BadInput);
        }
        // A title would keep two equal forms apart.
        output.board(Place { credits: None, ..place }, Some(self.format), answer.flatten().as_ref().ok_or("invalid"));
        false
    }
}

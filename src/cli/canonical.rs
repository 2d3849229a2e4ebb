use anyhow::Result;

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::status::Status;
use crate::board::Sudoku;
use crate::maker;
use crate::puzzle::Puzzle;

pub fn run(args: &args::Canonical) -> Result<Status> {
    batch::run(&args.batch, args)
}

pub struct IsAVariant;

impl BatchTask for args::Canonical {
    type Answer = Result<Sudoku, IsAVariant>;
    const PUZZLES_PER_JOB: usize = 256;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Self::Answer> {
        let form = |puzzle: &Sudoku| match puzzle.variant() {
            None => Ok(maker::canonical(puzzle)),
            Some(_) => Err(IsAVariant),
        };
        puzzles.iter().copied().map(form).collect()
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        self.write(Some(Err(IsAVariant)), place, output);
        true
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        // Where the fog lies is a part of the puzzle.
        let has_fog = place.puzzle.is_some_and(|puzzle| !puzzle.fog().is_empty());
        let answer = if has_fog { Some(Err(IsAVariant)) } else { answer };
        if let Some(Err(IsAVariant)) = answer {
            let number = place.number;
            let why = "moving its lines or relabelling its digits would break its rules";
            output.messages.push(format!("error: puzzle {number} is a variant, and has no canonical form: {why}"));
            output.worsen(Status::BadInput);
        }
        let form = answer.and_then(Result::ok).map(Puzzle::from);
        // It has no title, which would keep two equal forms apart.
        output.puzzle(place, Some(self.format), form.as_ref().ok_or(INVALID));
    }
}

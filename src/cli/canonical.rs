use anyhow::Result;

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::status::Status;
use crate::board::Sudoku;
use crate::maker;

pub fn run(args: &args::Canonical) -> Result<Status> {
    batch::run(&args.batch, args)
}

pub struct IsAVariant;

impl BatchTask for args::Canonical {
    type Answer = Result<Sudoku, IsAVariant>;
    const PUZZLES_PER_JOB: usize = 256;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Self::Answer> {
        let form = |puzzle: &Sudoku| match puzzle.variant() {
            None => Ok(maker::canonical(puzzle)),
            Some(_) => Err(IsAVariant),
        };
        puzzles.iter().map(form).collect()
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        if let Some(Err(IsAVariant)) = answer {
            let number = place.number;
            let why = "moving its lines or relabelling its digits would break its rules";
            output.messages.push(format!("error: puzzle {number} is a variant, and has no canonical form: {why}"));
            output.worsen(Status::BadInput);
        }
        let form = answer.and_then(Result::ok);
        // A title would keep two equal forms apart.
        output.board(AnswerContext { metadata: None, ..place }, Some(self.format), form.as_ref().ok_or(INVALID));
    }
}

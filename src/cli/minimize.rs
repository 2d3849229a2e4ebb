use anyhow::Result;

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::status::Status;
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::maker::{self};
use crate::symmetry::Symmetry;

pub fn run(args: &args::Minimize) -> Result<Status> {
    batch::run(&args.batch, args)
}

impl BatchTask for args::Minimize {
    type Answer = Result<Sudoku, Verdict>;
    const PUZZLES_PER_JOB: usize = 16;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Self::Answer> {
        let minimized = |(verdict, puzzle)| {
            let Verdict::Unique(_) = verdict else { return Err(verdict) };
            let symmetries = if self.symmetric { Symmetry::all_of(puzzle) } else { Vec::new() };
            Ok(Cancel::never(|cancel| maker::minimized(puzzle, &symmetries, cancel)))
        };
        Verdict::of_each(puzzles).into_iter().zip(puzzles).map(minimized).collect()
    }

    fn is_unique(answer: &Self::Answer, _: &Sudoku) -> bool {
        answer.is_ok()
    }

    fn has_no_solution(answer: &Self::Answer) -> bool {
        matches!(answer, Err(Verdict::None(_)))
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        let board = match &answer {
            Some(Ok(minimized)) => Ok(minimized),
            Some(Err(verdict)) => Err(verdict.phrase()),
            None => Err(INVALID),
        };
        output.board(place, self.boards.format, board);
    }
}

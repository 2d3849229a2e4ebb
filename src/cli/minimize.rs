use anyhow::Result;

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::status::Status;
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::maker;
use crate::puzzle::Puzzle;
use crate::symmetry::Symmetry;

pub fn run(args: &args::Minimize) -> Result<Status> {
    batch::run(&args.batch, args)
}

impl BatchTask for args::Minimize {
    type Answer = Result<Sudoku, Verdict>;
    const PUZZLES_PER_JOB: usize = 16;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Self::Answer> {
        let minimized = |(verdict, puzzle): (Verdict, &Sudoku)| {
            let Verdict::Unique(solution) = &verdict else { return Err(verdict) };
            let symmetries = if self.symmetric { Symmetry::all_of(puzzle) } else { Vec::new() };
            Ok(Cancel::never(|cancel| {
                let fewer = maker::minimized(puzzle, &symmetries, cancel)?;
                if self.clues { maker::without_spare_clues(fewer, solution, cancel) } else { Ok(fewer) }
            }))
        };
        Verdict::of_all(puzzles).into_iter().zip(puzzles.iter().copied()).map(minimized).collect()
    }

    fn has_no_solution(answer: &Self::Answer) -> bool {
        matches!(answer, Err(Verdict::None(_)))
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        output.puzzle(place, self.boards.format, Err(UNKNOWN));
        false
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        let minimized = match answer.zip(place.puzzle) {
            Some((Ok(fewer), puzzle)) if fewer.rules() == puzzle.known().rules() => Ok(puzzle.with_digits_of(&fewer)),
            // The setter's drawings would still show the clues that have gone.
            Some((Ok(fewer), puzzle)) => Ok(puzzle.clone().by_its_known_rules().restated(fewer)),
            Some((Err(verdict), _)) => Err(verdict.phrase()),
            None => Err(INVALID),
        };
        output.puzzle(place, self.boards.format, minimized.as_ref().map_err(|words| *words));
    }
}

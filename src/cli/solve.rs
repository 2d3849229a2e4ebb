use anyhow::Result;

use super::batch::{self, Task};
use super::output::{Output, Place};
use super::{Status, args};
use crate::board::Sudoku;
use crate::engine::{self, Verdict};

pub fn run(args: &args::Solve) -> Result<Status> {
    batch::run(&args.batch, args)
}

impl Task for args::Solve {
    type Answer = Option<Sudoku>;
    const PUZZLES_PER_JOB: usize = 768;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Option<Sudoku>> {
        engine::solve_each(puzzles)
    }

    fn write(&self, answer: Option<Option<Sudoku>>, place: Place, output: &mut Output) -> bool {
        let has_none = answer == Some(None);
        match answer.ok_or("invalid").and_then(|solution| solution.ok_or("no solution")) {
            Ok(solution) => output.solution(place, self.boards.format, solution),
            Err(words) => output.board(place, self.boards.format, Err(words)),
        }
        has_none
    }

    fn is_unique(_: &Self::Answer, puzzle: &Sudoku) -> bool {
        matches!(Verdict::of(puzzle), Verdict::Unique(_))
    }
}

use anyhow::Result;

use super::batch::{self, Task};
use super::output::{Output, Place};
use super::{Status, args};
use crate::board::Sudoku;
use crate::engine;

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
        let board = answer.as_ref().ok_or("invalid").and_then(|solution| solution.as_ref().ok_or("no solution"));
        output.board(place, self.boards.format, board);
        answer == Some(None)
    }
}

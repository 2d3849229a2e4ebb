use anyhow::{Result, ensure};

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::status::Status;
use crate::board::Sudoku;
use crate::format::{self, Format};

pub fn run(args: &args::Show) -> Result<Status> {
    let is_grid = args.boards.format.is_none_or(|format| format == Format::Grid);
    ensure!(is_grid || !args.reveal, "--reveal needs --format grid: the other formats have no room for candidates");
    batch::run(&args.batch, args)
}

impl BatchTask for args::Show {
    type Answer = Sudoku;
    const PUZZLES_PER_JOB: usize = 512;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Sudoku> {
        puzzles.to_vec()
    }

    fn write(&self, answer: Option<Sudoku>, place: AnswerContext, output: &mut JobOutput) {
        if !self.reveal {
            return output.board(place, self.boards.format, answer.as_ref().ok_or(INVALID));
        }
        output.heading(place);
        match answer {
            Some(puzzle) => output.text.extend(format::revealed_grid(&puzzle).bytes()),
            None => output.word(INVALID),
        }
    }
}

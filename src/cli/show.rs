use anyhow::{Result, ensure};

use super::batch::{self, BatchTask};
use super::output::{AnswerPlace, JobOutput};
use super::{Status, args};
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

    fn write(&self, answer: Option<Sudoku>, place: AnswerPlace, output: &mut JobOutput) -> bool {
        if self.reveal {
            output.heading(place);
            output.text.extend(answer.as_ref().map_or_else(|| "invalid\n".into(), format::revealed_grid).bytes());
        } else {
            output.board(place, self.boards.format, answer.as_ref().ok_or("invalid"));
        }
        false
    }
}

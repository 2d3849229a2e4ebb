use anyhow::{Result, ensure};

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::status::Status;
use crate::board::Sudoku;
use crate::format::{self, Format};
use crate::puzzle::Puzzle;

pub fn run(args: &args::Show) -> Result<Status> {
    let is_grid = args.boards.format.is_none_or(|format| format == Format::Grid);
    ensure!(is_grid || !args.reveal, "--reveal needs --format grid: the other formats have no room for candidates");
    batch::run(&args.batch, args)
}

impl BatchTask for args::Show {
    type Answer = ();
    const PUZZLES_PER_JOB: usize = 512;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        let loses_rules = !matches!(place.format(self.boards.format), Format::Json | Format::FPuzzles | Format::Link);
        if loses_rules {
            let only_some =
                "sudcell knows only some of its rules, and this format has only those; json keeps the whole puzzle";
            output.messages.push(format!("warning: puzzle {}: {only_some}", place.number));
        }
        self.write(Some(()), place, output);
        true
    }

    fn write(&self, _: Option<()>, place: AnswerContext, output: &mut JobOutput) {
        if !self.reveal {
            return output.puzzle(place, self.boards.format, place.puzzle.ok_or(INVALID));
        }
        output.heading(place);
        match place.puzzle {
            Some(puzzle) => output.text.extend(format::revealed_grid(puzzle).bytes()),
            None => output.word(INVALID),
        }
    }
}

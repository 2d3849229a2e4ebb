use anyhow::{Result, ensure};

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::status::Status;
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::{PossibleDigits, Verdict};
use crate::format::{self, Format};
use crate::puzzle::Puzzle;

pub fn run(args: &args::Show) -> Result<Status> {
    let is_grid = args.boards.format.is_none_or(|format| format == Format::Grid);
    let option = if args.possible { "--possible" } else { "--reveal" };
    let shows_candidates = args.reveal || args.possible;
    ensure!(
        is_grid || !shows_candidates,
        "{option} needs --format grid: the other formats have no room for candidates"
    );
    if args.possible { batch::run(&args.batch, &ShowPossible) } else { batch::run(&args.batch, args) }
}

struct ShowPossible;

impl BatchTask for ShowPossible {
    type Answer = ();
    const PUZZLES_PER_JOB: usize = 16;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        output.heading(place);
        output.word(UNKNOWN);
        false
    }

    fn write(&self, _: Option<()>, place: AnswerContext, output: &mut JobOutput) {
        output.heading(place);
        let Some(puzzle) = place.puzzle else { return output.word(INVALID) };
        // What the fog hides would give its digits away.
        let seen = puzzle.seen_through(puzzle.fog());
        let verdict = Verdict::of(&seen);
        if verdict.solution().is_none() {
            output.messages.push(format!("warning: puzzle {} has no solution, so no digit is possible", place.number));
            output.worsen(Status::Failed);
        }
        let possible = Cancel::never(|cancel| PossibleDigits::of(&seen, &verdict, cancel, &mut |_| {}));
        output.text.extend(format::grid_of_candidates(puzzle, &possible.shown_on(&seen)).bytes());
    }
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

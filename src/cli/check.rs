use anyhow::Result;

use super::args::{self, ReportFormat};
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::status::Status;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::puzzle::Puzzle;

pub fn run(args: &args::ReportOptions) -> Result<Status> {
    batch::run(&args.batch, &Check(args.format))
}

struct Check(ReportFormat);

impl BatchTask for Check {
    type Answer = Verdict;
    const PUZZLES_PER_JOB: usize = 768;
    const NAMES_A_CONFLICT: bool = true;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Verdict> {
        Verdict::of_all(puzzles)
    }

    fn answer_from(&self, solution: &Sudoku) -> Option<Verdict> {
        Some(Verdict::Unique(solution.clone()))
    }

    fn has_no_solution(answer: &Verdict) -> bool {
        matches!(answer, Verdict::None(_))
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        output.verdict(place, self.0, UNKNOWN);
        false
    }

    fn write(&self, answer: Option<Verdict>, place: AnswerContext, output: &mut JobOutput) {
        output.verdict(place, self.0, answer.as_ref().map_or(INVALID, Verdict::name));
    }
}

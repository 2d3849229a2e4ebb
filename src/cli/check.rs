use anyhow::Result;
use serde_json::json;

use super::args::{self, ReportFormat};
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::status::Status;
use crate::board::Sudoku;
use crate::engine::Verdict;

pub fn run(args: &args::ReportOptions) -> Result<Status> {
    batch::run(&args.batch, &Check(args.format))
}

struct Check(ReportFormat);

impl BatchTask for Check {
    type Answer = Verdict;
    const PUZZLES_PER_JOB: usize = 768;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Verdict> {
        Verdict::of_each(puzzles)
    }

    fn is_unique(answer: &Self::Answer, _: &Sudoku) -> bool {
        matches!(answer, Verdict::Unique(_))
    }

    fn has_no_solution(answer: &Verdict) -> bool {
        matches!(answer, Verdict::None(_))
    }

    fn write(&self, answer: Option<Verdict>, place: AnswerContext, output: &mut JobOutput) {
        let verdict = answer.as_ref().map_or(INVALID, Verdict::name);
        match self.0 {
            ReportFormat::Text => output.word(verdict),
            ReportFormat::Json => output.facts(place, json!({ "verdict": verdict })),
        }
    }
}

use anyhow::Result;
use serde_json::json;

use super::args::{self, ReportFormat};
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::status::Status;
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::logic::{self, Grade, Technique};
use crate::puzzle::Puzzle;

pub fn run(args: &args::ReportOptions) -> Result<Status> {
    batch::run(&args.batch, &Rate(args.format))
}

struct Rate(ReportFormat);

impl BatchTask for Rate {
    type Answer = Result<Grade, Verdict>;
    const PUZZLES_PER_JOB: usize = 16;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Self::Answer> {
        let grade = |(verdict, puzzle)| match verdict {
            Verdict::Unique(_) => Ok(Cancel::never(|cancel| logic::grade(puzzle, cancel))),
            other => Err(other),
        };
        Verdict::of_all(puzzles).into_iter().zip(puzzles.iter().copied()).map(grade).collect()
    }

    fn has_no_solution(answer: &Self::Answer) -> bool {
        matches!(answer, Err(Verdict::None(_)))
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        output.verdict(place, self.0, UNKNOWN);
        false
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        let grade = match &answer {
            Some(Ok(grade)) => Ok(grade),
            Some(Err(verdict)) => Err(verdict.name()),
            None => Err(INVALID),
        };
        match (grade, self.0) {
            (Ok(Grade { rating, level, hardest }), ReportFormat::Text) => {
                output.line(format_args!("{rating}\t{level}\t{}", hardest.map_or("-", Technique::name)));
            }
            (Ok(Grade { rating, level, hardest }), ReportFormat::Json) => {
                let facts = json!({
                    "verdict": "unique",
                    "rating": rating.value(),
                    "level": level.name(),
                    "technique": hardest.map(Technique::name),
                });
                output.facts(place, facts);
            }
            (Err(verdict), format) => output.verdict(place, format, verdict),
        }
    }
}

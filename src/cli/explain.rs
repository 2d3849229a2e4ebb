use anyhow::Result;
use serde::Serialize;

use super::args::{self, ReportFormat};
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::status::Status;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::grid::Candidate;
use crate::logic::{Deduction, Explanation, NotUnique};
use crate::puzzle::Puzzle;

pub fn run(args: &args::Explain) -> Result<Status> {
    batch::run(&args.batch, args)
}

impl BatchTask for args::Explain {
    type Answer = Result<Explanation, NotUnique>;
    const PUZZLES_PER_JOB: usize = 16;
    const NAMES_A_CONFLICT: bool = true;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Self::Answer> {
        puzzles.iter().copied().map(Explanation::for_learners).collect()
    }

    fn has_no_solution(answer: &Self::Answer) -> bool {
        matches!(answer, Err(NotUnique(Verdict::None(_))))
    }

    fn write_partly_known(&self, _: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        write_words(UNKNOWN, self.format, place, output);
        false
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        let explanation = match &answer {
            Some(Ok(explanation)) => Ok(explanation),
            Some(Err(NotUnique(verdict))) => Err(verdict.phrase()),
            None => Err(INVALID),
        };
        match (self.format, explanation) {
            (ReportFormat::Json, Ok(explanation)) => {
                for deduction in explanation.deductions() {
                    output.json(&JsonDeduction::new(place, deduction));
                }
            }
            (ReportFormat::Text, Ok(explanation)) => {
                output.heading(place);
                for (number, step) in (1..).zip(explanation.deductions()) {
                    output.line(format_args!("{number:>3}. {} ({}): {step}", step.technique(), step.rating()));
                }
                output.line(format_args!("solved: {}", explanation.grade()));
            }
            (format, Err(words)) => write_words(words, format, place, output),
        }
    }
}

/// What stands in the place of an explanation.
fn write_words(words: &str, format: ReportFormat, place: AnswerContext, output: &mut JobOutput) {
    if format == ReportFormat::Json {
        return output.json(&serde_json::json!({ "puzzle": place.number, "result": words }));
    }
    output.heading(place);
    output.word(words);
}

#[derive(Serialize)]
struct JsonDeduction {
    puzzle: u64,
    technique: &'static str,
    rating: f64,
    text: String,
    place: Vec<[usize; 3]>,
    eliminate: Vec<[usize; 3]>,
}

impl JsonDeduction {
    fn new(place: AnswerContext, deduction: &Deduction) -> Self {
        let triple = |Candidate { pos, digit }: &Candidate| [pos.row() + 1, pos.col() + 1, digit.get()];
        Self {
            puzzle: place.number,
            technique: deduction.technique().name(),
            rating: deduction.rating().value(),
            text: deduction.to_string(),
            place: deduction.placements().iter().map(triple).collect(),
            eliminate: deduction.eliminations().iter().map(triple).collect(),
        }
    }
}

use anyhow::Result;
use serde_json::json;

use super::args::Report;
use super::batch::{self, Task};
use super::output::{Output, Place};
use super::{Status, args};
use crate::board::Sudoku;
use crate::engine::Verdict;

pub fn run(args: &args::Facts) -> Result<Status> {
    batch::run(&args.batch, &Check(args.format))
}

struct Check(Report);

impl Task for Check {
    type Answer = Verdict;
    const PUZZLES_PER_JOB: usize = 768;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Verdict> {
        Verdict::of_each(puzzles)
    }

    fn is_unique(answer: &Self::Answer, _: &Sudoku) -> bool {
        matches!(answer, Verdict::Unique(_))
    }

    fn write(&self, answer: Option<Verdict>, place: Place, output: &mut Output) -> bool {
        let verdict = answer.as_ref().map_or("invalid", Verdict::name);
        match self.0 {
            Report::Text => output.word(verdict),
            Report::Json => output.facts(place, json!({ "verdict": verdict })),
        }
        matches!(answer, Some(Verdict::None(_)))
    }
}

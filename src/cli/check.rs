use anyhow::Result;

use super::batch::{self, Task};
use super::output::{Output, Place};
use super::{Status, args};
use crate::board::Sudoku;
use crate::engine::Verdict;

pub fn run(args: &args::Batch) -> Result<Status> {
    batch::run(args, &Check)
}

struct Check;

impl Task for Check {
    type Answer = Verdict;
    const PUZZLES_PER_JOB: usize = 768;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Verdict> {
        Verdict::of_each(puzzles)
    }

    fn is_unique(answer: &Self::Answer, _: &Sudoku) -> bool {
        matches!(answer, Verdict::Unique(_))
    }

    fn write(&self, answer: Option<Verdict>, _: Place, output: &mut Output) -> bool {
        output.word(answer.as_ref().map_or("invalid", Verdict::name));
        matches!(answer, Some(Verdict::None(_)))
    }
}

use anyhow::Result;

use super::batch::{self, Task};
use super::output::{Output, Place};
use super::{Status, args};
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::logic::{self, Grade, Technique};

pub fn run(args: &args::Batch) -> Result<Status> {
    batch::run(args, &Rate)
}

struct Rate;

impl Task for Rate {
    type Answer = Result<Grade, Verdict>;
    const PUZZLES_PER_JOB: usize = 16;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Self::Answer> {
        let grade = |(verdict, puzzle)| match verdict {
            Verdict::Unique(_) => Ok(Cancel::never(|cancel| logic::grade(puzzle, cancel))),
            other => Err(other),
        };
        Verdict::of_each(puzzles).into_iter().zip(puzzles).map(grade).collect()
    }

    fn is_unique(answer: &Self::Answer, _: &Sudoku) -> bool {
        answer.is_ok()
    }

    fn write(&self, answer: Option<Self::Answer>, _: Place, output: &mut Output) -> bool {
        match &answer {
            Some(Ok(Grade { rating, level, hardest })) => {
                output.line(format_args!("{rating}\t{level}\t{}", hardest.map_or("-", Technique::name)));
            }
            Some(Err(verdict)) => output.word(verdict.name()),
            None => output.word("invalid"),
        }
        matches!(answer, Some(Err(Verdict::None(_))))
    }
}

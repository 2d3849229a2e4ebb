use std::ops::ControlFlow;

use anyhow::Result;

use super::args;
use super::batch::{self, BatchTask};
use super::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use super::reporter::Reporter;
use super::status::Status;
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::engine;
use crate::format::Format;
use crate::puzzle::Puzzle;

const NO_SOLUTION: &str = "no solution";

pub fn run(args: &args::Solve) -> Result<Status> {
    if args.all { list_all(args) } else { batch::run(&args.batch, args) }
}

/// An empty line parts the solutions of two puzzles.
fn list_all(args: &args::Solve) -> Result<Status> {
    /// So much is written at a time.
    const CHUNK_SIZE: usize = 1 << 16;
    let mut reporter = Reporter::counting("solution");
    let mut number = 0;
    batch::each(&args.batch.inputs, args.batch.from.options(), &mut reporter, |puzzle, reporter| {
        let mut output = JobOutput::default();
        let mut result = Ok(());
        let mut count = 0;
        if number > 0 && args.boards.format.is_none_or(|format| format == Format::Line) {
            output.word("");
        }
        let place = |number| AnswerContext { puzzle: puzzle.as_ref(), ..AnswerContext::new(number, true) };
        if let Some(partly_known) = puzzle.as_ref().filter(|puzzle| puzzle.whole().is_none()) {
            count = 1;
            let is_answered = args.write_partly_known(partly_known, place(number + 1), &mut output);
            output.worsen(if is_answered { Status::Fine } else { Status::Unknown });
        }
        if let Some(board) = puzzle.as_ref().and_then(Puzzle::whole) {
            engine::each_solution(board, &Cancel::default(), &mut |solution| {
                count += 1;
                output.count += 1;
                output.solution(place(number + count), args.boards.format, solution);
                if output.text.len() > CHUNK_SIZE {
                    result = reporter.report(std::mem::take(&mut output), (count, args.limit));
                }
                let wants_more = result.is_ok() && Some(count) != args.limit;
                if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        if count == 0 {
            let words = if puzzle.is_some() { NO_SOLUTION } else { INVALID };
            output.puzzle(place(number + 1), args.boards.format, Err(words));
            output.worsen(Status::Failed);
        }
        number += count.max(1);
        result.and_then(|()| reporter.report(output, (count, args.limit)))
    })?;
    reporter.finish()
}

pub struct NoSolution;

impl BatchTask for args::Solve {
    type Answer = Result<Sudoku, NoSolution>;
    const PUZZLES_PER_JOB: usize = 768;
    const NEEDS_ONLY_A_SOLUTION: bool = true;

    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Self::Answer> {
        engine::solve_each(puzzles).into_iter().map(|solution| solution.ok_or(NoSolution)).collect()
    }

    fn answer_from(&self, solution: &Sudoku) -> Option<Self::Answer> {
        Some(Ok(solution.clone()))
    }

    fn has_no_solution(answer: &Self::Answer) -> bool {
        answer.is_err()
    }

    fn write_partly_known(&self, puzzle: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool {
        let stored = puzzle.stored_solution();
        match stored {
            Some(solution) => {
                let origin = "this is the setter's stored solution";
                output.messages.push(format!("note: puzzle {}: {origin}", place.number));
                output.solution(place, self.boards.format, solution.clone());
            }
            None => output.puzzle(place, self.boards.format, Err(UNKNOWN)),
        }
        stored.is_some()
    }

    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput) {
        match answer {
            Some(Ok(solution)) => output.solution(place, self.boards.format, solution),
            Some(Err(NoSolution)) => output.puzzle(place, self.boards.format, Err(NO_SOLUTION)),
            None => output.puzzle(place, self.boards.format, Err(INVALID)),
        }
    }
}

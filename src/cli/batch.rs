//! What the commands that take many puzzles share: reading in pieces, keeping the order, and reporting bad ones.

use std::ffi::OsString;
use std::iter::Peekable;
use std::sync::Arc;
use std::task::Poll;

use anyhow::Result;

use super::output::{AnswerPlace, JobOutput};
use super::reporter::Reporter;
use super::{Status, args, pool};
use crate::board::{Sudoku, Symbols};
use crate::format::{Credits, Entry, Puzzle};
use crate::input::Input;

const UNSTATED_RULES: &str =
    "it does not have one solution by the rules that are applied; its `ruleset` may state more, or change them";

/// A command that answers each puzzle.
pub trait BatchTask: Sync {
    type Answer;

    /// How many 9x9 puzzles make a job that is worth a thread's while.
    const PUZZLES_PER_JOB: usize;

    fn answer(&self, puzzles: &[Sudoku]) -> Vec<Self::Answer>;

    /// Whether the puzzle has one solution, as far as this command cares.
    fn is_unique(_: &Self::Answer, _: &Sudoku) -> bool {
        true
    }

    /// Writes an answer, or `invalid` for `None`, and tells whether the puzzle has turned out to have no solution.
    fn write(&self, answer: Option<Self::Answer>, place: AnswerPlace, output: &mut JobOutput) -> bool;
}

pub fn run<T: BatchTask>(args: &args::Batch, task: &T) -> Result<Status> {
    let size = |input: &OsString| std::fs::metadata(input).ok().filter(|file| file.is_file()).map(|file| file.len());
    let total: Option<u64> = args.inputs.iter().map(size).sum();
    let events = InputEvents { waiting: args.inputs.iter(), current: None, bytes_before: 0 }.peekable();
    let place = AnswerPlace::new(1, args.inputs.len() > 1);
    let jobs = BatchJobs { events, size: T::PUZZLES_PER_JOB, place, file: "".into() };
    // Once glibc has freed a block this large, it stops giving each job's memory back only to fault it in again.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    let mut reporter = Reporter::new();
    let work = |job: BatchJob| (job.bytes_read, job.run(task));
    pool::run(args.threads.count(), jobs, work, |(done, output)| reporter.report(output, (done, total)))?;
    reporter.finish()
}

/// Hands over each puzzle in turn, or `None` for a broken one, and reports what is wrong.
pub fn each(
    inputs: &[OsString],
    reporter: &mut Reporter,
    mut visit: impl FnMut(Option<Puzzle>, &mut Reporter) -> Result<()>,
) -> Result<()> {
    for event in (InputEvents { waiting: inputs.iter(), current: None, bytes_before: 0 }) {
        match event {
            InputEvent::Puzzle { puzzle, .. } => visit(Some(puzzle), reporter)?,
            InputEvent::Invalid(message) => {
                reporter.say(format!("error: {message}"), Status::BadInput);
                visit(None, reporter)?;
            }
            InputEvent::Warning(message) => reporter.say(format!("warning: {message}"), Status::Fine),
            InputEvent::Opened(_) | InputEvent::Lull => {}
        }
    }
    Ok(())
}

enum InputEvent {
    /// What follows is from the input of this name.
    Opened(Arc<str>),
    Puzzle {
        puzzle: Puzzle,
        bytes_read: u64,
    },
    Invalid(String),
    Warning(String),
    /// The sender may be waiting for the answers so far.
    Lull,
}

/// The contents of each input in turn.
struct InputEvents<'a> {
    waiting: std::slice::Iter<'a, OsString>,
    current: Option<Input>,
    bytes_before: u64,
}

impl Iterator for InputEvents<'_> {
    type Item = InputEvent;

    fn next(&mut self) -> Option<InputEvent> {
        if let Some(Input { name, entries }) = &mut self.current {
            let Poll::Ready(entry) = entries.poll() else { return Some(InputEvent::Lull) };
            match entry {
                Some(Entry::Puzzle(puzzle)) => {
                    let bytes_read = self.bytes_before + entries.bytes_read();
                    return Some(InputEvent::Puzzle { puzzle, bytes_read });
                }
                Some(Entry::Invalid(error)) => return Some(InputEvent::Invalid(error.report(name))),
                Some(Entry::Warning(warning)) => return Some(InputEvent::Warning(warning.report(name))),
                None => self.bytes_before += entries.bytes_read(),
            }
        }
        self.current = None;
        Some(match Input::open(self.waiting.next()?) {
            Ok(input) => InputEvent::Opened(self.current.insert(input).name.as_str().into()),
            Err(error) => InputEvent::Invalid(error.to_string()),
        })
    }
}

/// What a job does for one event, in order.
enum Duty {
    Opened(Arc<str>),
    Puzzle { line: usize, credits: Option<Arc<Credits>> },
    Invalid(String),
    Warning(String),
}

struct BatchJob {
    file: Arc<str>,
    first: AnswerPlace<'static>,
    duties: Vec<Duty>,
    puzzles: Vec<Sudoku>,
    bytes_read: u64,
}

struct BatchJobs<'a> {
    events: Peekable<InputEvents<'a>>,
    size: usize,
    place: AnswerPlace<'static>,
    file: Arc<str>,
}

impl Iterator for BatchJobs<'_> {
    type Item = BatchJob;

    fn next(&mut self) -> Option<BatchJob> {
        self.events.peek()?;
        let duties = Vec::with_capacity(self.size);
        let puzzles = Vec::with_capacity(self.size);
        let mut job = BatchJob { file: self.file.clone(), first: self.place, duties, puzzles, bytes_read: 0 };
        let mut load = 0;
        // A job ends only before an answer, so the first job knows whether there are several.
        while let Some(event) = self
            .events
            .next_if(|event| load < self.size || matches!(event, InputEvent::Warning(_)) && load < 2 * self.size + 64)
        {
            self.place.number += u64::from(matches!(event, InputEvent::Puzzle { .. } | InputEvent::Invalid(_)));
            load += 1;
            job.duties.push(match event {
                InputEvent::Puzzle { puzzle: Puzzle { board, line, credits, .. }, bytes_read } => {
                    load += if board.shape().is_large() || board.variant().is_some() { self.size / 4 } else { 0 };
                    job.bytes_read = bytes_read;
                    job.puzzles.push(board);
                    Duty::Puzzle { line, credits }
                }
                InputEvent::Opened(file) => {
                    self.file = file.clone();
                    Duty::Opened(file)
                }
                InputEvent::Invalid(message) => Duty::Invalid(message),
                InputEvent::Warning(message) => Duty::Warning(message),
                InputEvent::Lull => {
                    self.place.is_one_of_several = true;
                    break;
                }
            });
        }
        // To look ahead is to wait, so it is done only while the question is open.
        self.place.is_one_of_several =
            self.place.is_one_of_several || self.place.number > 2 || self.events.peek().is_some();
        job.first.is_one_of_several = self.place.is_one_of_several;
        Some(job)
    }
}

impl BatchJob {
    fn run<T: BatchTask>(mut self, task: &T) -> JobOutput {
        let mut output = JobOutput { puzzles: self.puzzles.len() as u64, ..JobOutput::default() };
        let mut answers = task.answer(&self.puzzles).into_iter().zip(&self.puzzles);
        let mut place = self.first;
        for duty in self.duties {
            match duty {
                Duty::Opened(file) => self.file = file,
                Duty::Warning(message) => output.messages.push(format!("warning: {message}")),
                Duty::Invalid(message) => {
                    output.messages.push(format!("error: {message}"));
                    output.worsen(Status::BadInput);
                    // Alone, a bad puzzle has no place to keep.
                    if place.is_one_of_several {
                        task.write(None, place, &mut output);
                    }
                    place.number += 1;
                }
                Duty::Puzzle { line, credits } => {
                    let (answer, puzzle) = answers.next().expect("a task answers every puzzle");
                    let has_prose = credits.as_ref().is_some_and(|credits| credits.ruleset.is_some());
                    if has_prose && !T::is_unique(&answer, puzzle) {
                        output.messages.push(format!("warning: {}:{line}: {UNSTATED_RULES}", self.file));
                    }
                    if task.write(
                        Some(answer),
                        AnswerPlace { credits: credits.as_deref(), puzzle: Some(puzzle), ..place },
                        &mut output,
                    ) {
                        output.worsen(Status::Failed);
                        let cause = if puzzle.clashes().is_empty() { "break a rule" } else { "clash" };
                        let note = |fault| format!("note: {}:{line}: the givens {cause}: {fault}", self.file);
                        output.messages.extend(puzzle.fault(Symbols::Standard).map(note));
                    }
                    place.number += 1;
                }
            }
        }
        output
    }
}

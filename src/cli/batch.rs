//! What the commands that take many puzzles share: reading in pieces, keeping the order, and reporting bad ones.

use std::ffi::OsString;
use std::iter::Peekable;
use std::sync::Arc;
use std::task::Poll;

use anyhow::Result;

use super::output::{AnswerContext, JobOutput};
use super::reporter::Reporter;
use super::status::Status;
use super::{args, pool};
use crate::board::Sudoku;
use crate::format::{Entry, Metadata, Puzzle};
use crate::grid::Symbols;
use crate::input::{Input, ReadOptions};

const UNSTATED_RULES: &str =
    "it does not have one solution by the rules that are applied; its `ruleset` may state more, or change them";

/// Once glibc has freed a block this large, it stops giving each job's memory back only to fault it in again.
const LARGE_BLOCK: usize = 4 << 20;
/// So many large puzzles or variants fill a job.
const SLOW_PUZZLES_PER_JOB: usize = 4;
/// A full job still takes the warnings that follow, up to its own size and so many more.
const SPARE_WARNINGS: usize = 64;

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

    fn has_no_solution(_: &Self::Answer) -> bool {
        false
    }

    /// Writes an answer, or `invalid` for `None`.
    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput);
}

pub fn run<T: BatchTask>(args: &args::Batch, task: &T) -> Result<Status> {
    let size = |input: &OsString| std::fs::metadata(input).ok().filter(|file| file.is_file()).map(|file| file.len());
    let total: Option<u64> = args.inputs.iter().map(size).sum();
    let events = InputEvents::of(&args.inputs, args.from.options()).peekable();
    let place = AnswerContext::new(1, args.inputs.len() > 1);
    let jobs = BatchJobs { events, size: T::PUZZLES_PER_JOB, place, file: "".into() };
    drop(std::hint::black_box(Vec::<u8>::with_capacity(LARGE_BLOCK)));
    let mut reporter = Reporter::new();
    let work = |job: BatchJob| (job.bytes_read, job.run(task));
    pool::run(args.threads.count(), jobs, work, |(done, output)| reporter.report(output, (done, total)))?;
    reporter.finish()
}

/// Hands over each puzzle in turn, or `None` for a broken one, and reports what is wrong.
pub fn each(
    inputs: &[OsString],
    options: ReadOptions,
    reporter: &mut Reporter,
    mut visit: impl FnMut(Option<Puzzle>, &mut Reporter) -> Result<()>,
) -> Result<()> {
    for event in InputEvents::of(inputs, options) {
        match event {
            InputEvent::Puzzle { puzzle, .. } => visit(Some(puzzle), reporter)?,
            InputEvent::Invalid(message) => {
                reporter.say(format!("error: {message}"), Status::BadInput);
                visit(None, reporter)?;
            }
            InputEvent::Warning(message) => reporter.say(format!("warning: {message}"), Status::Fine),
            InputEvent::Opened(_) | InputEvent::Idle => {}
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
    Idle,
}

/// The contents of each input in turn.
struct InputEvents<'a> {
    waiting: std::slice::Iter<'a, OsString>,
    options: ReadOptions,
    current: Option<Input>,
    bytes_before: u64,
}

impl<'a> InputEvents<'a> {
    fn of(inputs: &'a [OsString], options: ReadOptions) -> Self {
        Self { waiting: inputs.iter(), options, current: None, bytes_before: 0 }
    }
}

impl Iterator for InputEvents<'_> {
    type Item = InputEvent;

    fn next(&mut self) -> Option<InputEvent> {
        if let Some(Input { name, entries }) = &mut self.current {
            let Poll::Ready(entry) = entries.poll() else { return Some(InputEvent::Idle) };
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
        Some(match Input::open(self.waiting.next()?, self.options) {
            Ok(input) => {
                let name = input.name.as_str().into();
                self.current = Some(input);
                InputEvent::Opened(name)
            }
            Err(error) => InputEvent::Invalid(error.to_string()),
        })
    }
}

/// What a job does for one event, in order.
enum BatchItem {
    Opened(Arc<str>),
    Puzzle { line: usize, metadata: Option<Arc<Metadata>> },
    Invalid(String),
    Warning(String),
}

struct BatchJob {
    file: Arc<str>,
    first: AnswerContext<'static>,
    items: Vec<BatchItem>,
    puzzles: Vec<Sudoku>,
    bytes_read: u64,
}

struct BatchJobs<'a> {
    events: Peekable<InputEvents<'a>>,
    /// The load that fills a job. Each event weighs 1, and a slow puzzle more.
    size: usize,
    /// That of the next answer.
    place: AnswerContext<'static>,
    file: Arc<str>,
}

impl BatchJobs<'_> {
    /// A job ends only before an answer, so the first job knows whether there are several.
    fn next_event_that_fits(&mut self, load: usize) -> Option<InputEvent> {
        let has_room = load < self.size;
        let has_room_for_a_warning = load < 2 * self.size + SPARE_WARNINGS;
        self.events.next_if(|event| has_room || (has_room_for_a_warning && matches!(event, InputEvent::Warning(_))))
    }
}

impl Iterator for BatchJobs<'_> {
    type Item = BatchJob;

    fn next(&mut self) -> Option<BatchJob> {
        self.events.peek()?;
        let items = Vec::with_capacity(self.size);
        let puzzles = Vec::with_capacity(self.size);
        let mut job = BatchJob { file: self.file.clone(), first: self.place, items, puzzles, bytes_read: 0 };
        let mut load = 0;
        while let Some(event) = self.next_event_that_fits(load) {
            self.place.number += u64::from(matches!(event, InputEvent::Puzzle { .. } | InputEvent::Invalid(_)));
            load += 1;
            job.items.push(match event {
                InputEvent::Puzzle { puzzle: Puzzle { board, line, metadata, .. }, bytes_read } => {
                    if board.shape().is_large() || board.variant().is_some() {
                        load += self.size / SLOW_PUZZLES_PER_JOB;
                    }
                    job.bytes_read = bytes_read;
                    job.puzzles.push(board);
                    BatchItem::Puzzle { line, metadata }
                }
                InputEvent::Opened(file) => {
                    self.file = file.clone();
                    BatchItem::Opened(file)
                }
                InputEvent::Invalid(message) => BatchItem::Invalid(message),
                InputEvent::Warning(message) => BatchItem::Warning(message),
                InputEvent::Idle => {
                    self.place.is_one_of_several = true;
                    break;
                }
            });
        }
        let answers_so_far = self.place.number - 1;
        // To look ahead is to wait, so it is done only while the question is open.
        if !self.place.is_one_of_several {
            self.place.is_one_of_several = answers_so_far > 1 || self.events.peek().is_some();
        }
        job.first.is_one_of_several = self.place.is_one_of_several;
        Some(job)
    }
}

impl BatchJob {
    fn run<T: BatchTask>(mut self, task: &T) -> JobOutput {
        let mut output = JobOutput::counting(self.puzzles.len() as u64);
        let mut answers = task.answer(&self.puzzles).into_iter().zip(&self.puzzles);
        let mut place = self.first;
        for item in self.items {
            match item {
                BatchItem::Opened(file) => self.file = file,
                BatchItem::Warning(message) => output.messages.push(format!("warning: {message}")),
                BatchItem::Invalid(message) => {
                    output.messages.push(format!("error: {message}"));
                    output.worsen(Status::BadInput);
                    // Alone, a bad puzzle has no place to keep.
                    if place.is_one_of_several {
                        task.write(None, place, &mut output);
                    }
                    place.number += 1;
                }
                BatchItem::Puzzle { line, metadata } => {
                    let (answer, puzzle) = answers.next().expect("a task answers every puzzle");
                    let has_prose =
                        metadata.as_ref().is_some_and(|metadata| metadata.ruleset.is_some() && !metadata.is_a_drawing);
                    if has_prose && !T::is_unique(&answer, puzzle) {
                        output.messages.push(format!("warning: {}:{line}: {UNSTATED_RULES}", self.file));
                    }
                    let has_no_solution = T::has_no_solution(&answer);
                    let own_place = AnswerContext { metadata: metadata.as_deref(), puzzle: Some(puzzle), ..place };
                    task.write(Some(answer), own_place, &mut output);
                    if has_no_solution {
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

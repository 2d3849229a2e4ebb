//! What the commands that take many puzzles share: reading in pieces, keeping the order, and reporting bad ones.

use std::ffi::OsString;
use std::iter::Peekable;
use std::sync::Arc;
use std::task::Poll;

use anyhow::Result;

use super::output::{AnswerContext, JobOutput, PARTLY_KNOWN};
use super::reporter::Reporter;
use super::status::Status;
use super::{args, pool};
use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::format::Entry;
use crate::grid::Symbols;
use crate::input::{Input, ReadOptions};
use crate::maker::RuleConflict;
use crate::puzzle::Puzzle;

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
    /// Whether it looks for the rules that leave a variant with no solution.
    const NAMES_A_CONFLICT: bool = false;

    /// Whether any solution answers it, so that the setter's stored one will do.
    const NEEDS_ONLY_A_SOLUTION: bool = false;

    /// It is given only the puzzles whose rules are all known.
    fn answer(&self, puzzles: &[&Sudoku]) -> Vec<Self::Answer>;

    /// The answer for a puzzle that is known to have just this solution, if that needs no more work.
    fn answer_from(&self, _solution: &Sudoku) -> Option<Self::Answer> {
        None
    }

    fn has_no_solution(_: &Self::Answer) -> bool {
        false
    }

    /// Writes an answer, or `invalid` for `None`.
    fn write(&self, answer: Option<Self::Answer>, place: AnswerContext, output: &mut JobOutput);

    /// Writes what can be said of a puzzle whose rules are partly known, and tells whether that is an answer.
    fn write_partly_known(&self, puzzle: &Puzzle, place: AnswerContext, output: &mut JobOutput) -> bool;
}

pub fn run<T: BatchTask>(args: &args::Batch, task: &T) -> Result<Status> {
    let size = |input: &OsString| std::fs::metadata(input).ok().filter(|file| file.is_file()).map(|file| file.len());
    let total: Option<u64> = args.inputs.iter().map(size).sum();
    let options = ReadOptions { needs_only_a_solution: T::NEEDS_ONLY_A_SOLUTION, ..args.from.options() };
    let events = InputEvents::of(&args.inputs, options).peekable();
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
        line: usize,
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
                Some(Entry::Puzzle(puzzle, line)) => {
                    let bytes_read = self.bytes_before + entries.bytes_read();
                    return Some(InputEvent::Puzzle { puzzle, line, bytes_read });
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
    Puzzle { puzzle: Puzzle, line: usize },
    Invalid(String),
    Warning(String),
}

struct BatchJob {
    file: Arc<str>,
    first: AnswerContext<'static>,
    items: Vec<BatchItem>,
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
        let mut job = BatchJob { file: self.file.clone(), first: self.place, items, bytes_read: 0 };
        let mut load = 0;
        while let Some(event) = self.next_event_that_fits(load) {
            self.place.number += u64::from(matches!(event, InputEvent::Puzzle { .. } | InputEvent::Invalid(_)));
            load += 1;
            job.items.push(match event {
                InputEvent::Puzzle { puzzle, line, bytes_read } => {
                    if puzzle.shape().is_large() || puzzle.known().variant().is_some() {
                        load += self.size / SLOW_PUZZLES_PER_JOB;
                    }
                    job.bytes_read = bytes_read;
                    BatchItem::Puzzle { puzzle, line }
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

impl BatchItem {
    fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle { puzzle, .. } = self { Some(puzzle) } else { None }
    }
}

impl BatchJob {
    fn run<T: BatchTask>(self, task: &T) -> JobOutput {
        let puzzles = self.items.iter().filter_map(BatchItem::puzzle);
        let mut output = JobOutput::counting(puzzles.clone().count() as u64);
        let mut boards = Vec::with_capacity(self.items.len());
        boards.extend(puzzles.filter(|puzzle| ready_answer(task, puzzle).is_none()).filter_map(Puzzle::whole));
        let mut answers = task.answer(&boards).into_iter();
        let mut place = self.first;
        let mut file = &self.file;
        for item in &self.items {
            match item {
                BatchItem::Opened(next) => file = next,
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
                BatchItem::Puzzle { puzzle, line } => {
                    let own_place = AnswerContext { puzzle: Some(puzzle), ..place };
                    let note = write(task, puzzle, &mut answers, own_place, &mut output);
                    output.messages.extend(note.map(|note| format!("note: {file}:{line}: {note}")));
                    place.number += 1;
                }
            }
        }
        output
    }
}

fn ready_answer<T: BatchTask>(task: &T, puzzle: &Puzzle) -> Option<T::Answer> {
    let stored = puzzle.stored_solution().filter(|_| T::NEEDS_ONLY_A_SOLUTION);
    task.answer_from(puzzle.proved_solution().or(stored)?)
}

/// Writes one puzzle's answer, and returns any note on it.
fn write<T: BatchTask>(
    task: &T,
    puzzle: &Puzzle,
    answers: &mut impl Iterator<Item = T::Answer>,
    place: AnswerContext,
    output: &mut JobOutput,
) -> Option<String> {
    let Some(board) = puzzle.whole() else {
        let is_answered = task.write_partly_known(puzzle, place, output);
        output.worsen(if is_answered { Status::Fine } else { Status::Unknown });
        return (!is_answered).then(|| PARTLY_KNOWN.into());
    };
    let answer = ready_answer(task, puzzle).or_else(|| answers.next()).expect("a task answers every puzzle");
    let has_no_solution = T::has_no_solution(&answer);
    task.write(Some(answer), place, output);
    if !has_no_solution {
        return None;
    }
    output.worsen(Status::Failed);
    let cause = if board.clashes().is_empty() { "break a rule" } else { "clash" };
    let fault = board.fault(Symbols::Standard).map(|fault| format!("the givens {cause}: {fault}"));
    let conflict = || RuleConflict::of(board, &Cancel::default()).map(|conflict| conflict.to_string());
    if T::NAMES_A_CONFLICT { fault.or_else(conflict) } else { fault }
}

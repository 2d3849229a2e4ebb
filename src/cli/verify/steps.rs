//! `verify --steps`: a verdict on each file of boards that a solver printed.

use std::ffi::{OsStr, OsString};

use anyhow::{Result, bail};
use serde_json::json;

use crate::board::Sudoku;
use crate::cli::args::{self, ReportFormat};
use crate::cli::output::{AnswerContext, INVALID, JobOutput, whole};
use crate::cli::pool;
use crate::cli::reporter::Reporter;
use crate::cli::status::Status;
use crate::engine::Verdict;
use crate::format::{Entry, digits_grid};
use crate::input::ReadOptions;
use crate::input::{Input, Printed};
use crate::maker::{LoggedBoard, StepFault, StepMarker};
use crate::prose::{printable, side_by_side};
use crate::puzzle::Puzzle;

enum Mark {
    Right,
    Wrong(StepFault),
    /// With the message that says why.
    Unreadable(String),
}

pub fn mark_all(
    args: &args::Verify,
    puzzles: &[Puzzle],
    files: &[OsString],
    names_the_files: bool,
    reporter: &mut Reporter,
) -> Result<()> {
    let [puzzle] = puzzles else {
        bail!(
            "--steps follows the search of one puzzle, and {} has {}",
            printable(&args.puzzles.to_string_lossy()),
            puzzles.len()
        );
    };
    let board = whole(puzzle, &printable(&args.puzzles.to_string_lossy()))?;
    let verdict = Verdict::of(board);
    let mark_one = |file: &OsString| {
        let mut output = JobOutput::counting(1);
        let mark = mark(board, &verdict, file, &mut output.messages);
        let name = printable(&file.to_string_lossy());
        match &mark {
            Mark::Right => output.messages.clear(),
            Mark::Wrong(_) => output.worsen(Status::Failed),
            Mark::Unreadable(message) => {
                output.messages.push(format!("error: {message}"));
                output.worsen(Status::BadInput);
            }
        }
        match args.format {
            ReportFormat::Text => write_text(&mark, names_the_files.then_some(&name), &mut output),
            ReportFormat::Json => write_json(&mark, &name, puzzle, &mut output),
        }
        output
    };
    let mut done = 0;
    pool::run(args.threads.count(), files.iter(), mark_one, |output| {
        done += 1;
        reporter.report(output, (done, Some(files.len() as u64)))
    })
}

/// `warnings` gets the first line that was skipped, since a board that is missed looks like a fault.
fn mark(puzzle: &Sudoku, verdict: &Verdict, file: &OsStr, warnings: &mut Vec<String>) -> Mark {
    let Input { name, entries } = match Input::open(file, ReadOptions::default()) {
        Ok(input) => input,
        Err(error) => return Mark::Unreadable(error.to_string()),
    };
    let mut marker = StepMarker::new(puzzle, verdict);
    let mut number = 0;
    for printed in entries.into_printout() {
        match printed {
            Printed::Entry(Entry::Puzzle(logged, line)) if logged.shape() == puzzle.shape() => {
                number += 1;
                if let Err(fault) = marker.add(LoggedBoard { number, line, board: logged.into_stated() }) {
                    return Mark::Wrong(fault);
                }
            }
            Printed::Entry(Entry::Puzzle(board, line)) => {
                return Mark::Unreadable(format!(
                    "{name}:{line}: this board is a {}, and the puzzle is a {}",
                    board.shape(),
                    puzzle.shape()
                ));
            }
            Printed::Entry(Entry::Invalid(error)) => return Mark::Unreadable(error.report(&name)),
            Printed::Entry(Entry::Warning(warning)) if warnings.is_empty() => {
                warnings.push(format!("warning: {}", warning.report(&name)));
            }
            Printed::Entry(Entry::Warning(_)) | Printed::NoSolution => {}
        }
    }
    if number == 0 {
        return Mark::Unreadable(format!("{name}: found no board; the solver has to print one at each call of solve"));
    }
    marker.finish().map_or_else(Mark::Wrong, |()| Mark::Right)
}

/// One of several files gets a line. A file alone also gets the boards.
fn write_text(mark: &Mark, name: Option<&String>, output: &mut JobOutput) {
    let prefix = name.map(|name| format!("{name}: ")).unwrap_or_default();
    let fault = match mark {
        Mark::Right => return output.line(format_args!("{prefix}right")),
        Mark::Unreadable(_) => return output.line(format_args!("{prefix}{INVALID}: it cannot be read")),
        Mark::Wrong(fault) => fault,
    };
    output.line(format_args!("{prefix}board {}: {}: {}", fault.number, fault.method, fault.reason));
    if name.is_none() {
        let captioned = |logged: &LoggedBoard| {
            format!("board {}, line {}\n{}", logged.number, logged.line, digits_grid(&logged.board))
        };
        let second = fault.boards.get(1).map(captioned);
        output.line("");
        output.text.extend(side_by_side(&captioned(&fault.boards[0]), second.as_deref(), "").bytes());
    }
}

fn write_json(mark: &Mark, name: &str, puzzle: &Puzzle, output: &mut JobOutput) {
    let facts = match mark {
        Mark::Right => json!({ "file": name, "verdict": "right" }),
        Mark::Unreadable(_) => json!({ "file": name, "verdict": INVALID }),
        Mark::Wrong(fault) => json!({
            "file": name,
            "verdict": "wrong step",
            "number": fault.number,
            "method": fault.method.to_string(),
            "reason": fault.reason,
        }),
    };
    let place = AnswerContext { puzzle: Some(puzzle), ..AnswerContext::new(1, true) };
    output.facts(place, facts);
}

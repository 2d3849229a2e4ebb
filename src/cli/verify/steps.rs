//! `verify --steps`: a mark for each file of boards that a solver printed.

use std::path::Path;

use super::class::{self, Student};
use super::marks::{Fault, Mark};
use super::questions::{Question, Questions};
use crate::cli::output::INVALID;
use crate::format::ReadError;
use crate::input::{Meaning, Printed, PrintoutOptions, Remark};
use crate::maker::{LogEnd, LoggedBoard, StepMarker};

const WHAT_TO_PRINT: &str = "; at each call of solve, print every cell as its plain digit, and 0 for an empty one";

pub fn mark(student: &Student, questions: &Questions, options: &PrintoutOptions) -> Vec<Mark> {
    if student.files.is_empty() {
        return vec![Mark::new(student, None, None, Some(Fault::new("missing", "this folder has no log")))];
    }
    student.files.iter().map(|file| mark_file(student, file, questions, options)).collect()
}

fn mark_file(student: &Student, file: &Path, questions: &Questions, options: &PrintoutOptions) -> Mark {
    let mut printout = class::printout(file, options).peekable();
    let mut gap = Gap::default();
    while let Some(printed) = printout.next_if(|printed| !matches!(printed, Printed::Board(..))) {
        gap.add(printed);
    }
    let by_its_board = match printout.peek() {
        Some(Printed::Board(first, _)) => questions.of_board(first, 0, |_| true),
        _ => None,
    };
    let by_its_name = || questions.named_in(&file.file_name()?.to_string_lossy(), false);
    let index = by_its_board.or_else(by_its_name).or((questions.all.len() == 1).then_some(0));
    let outcome = match index {
        _ if printout.peek().is_none() => Err(gap.why_no_board()),
        Some(index) => follow(&questions.all[index], printout),
        None => Err(ReadError::remark("its first board is of none of the puzzles")),
    };
    let error = outcome.as_ref().err().map(|error| error.report(&class::shown(file)));
    let fault = outcome.unwrap_or_else(|error| Some(Fault::unreadable(INVALID, &error).adding(WHAT_TO_PRINT)));
    let mut mark = Mark::new(student, Some(file), index, fault).owned_by(file);
    mark.error = error;
    mark
}

/// What has been printed since the latest board.
#[derive(Default)]
struct Gap {
    says_no_solution: bool,
    crash: Option<Remark>,
    words: Option<Remark>,
    /// The first of what may have been boards, and how many there are.
    unread: Option<ReadError>,
    unread_count: usize,
}

impl Gap {
    fn add(&mut self, printed: Printed) {
        match printed {
            Printed::Broken(error) => self.add_unread(error),
            Printed::Remark(remark) if remark.meaning.denies_a_solution() => self.says_no_solution = true,
            Printed::Remark(remark) if remark.meaning == Meaning::Crash => _ = self.crash.get_or_insert(remark),
            Printed::Remark(remark) if remark.is_only_cells() => {
                self.add_unread(ReadError::remark(format!("`{}` is no part of a board", remark.text)).at(remark.line));
            }
            Printed::Remark(remark) if remark.meaning == Meaning::Unknown => _ = self.words.get_or_insert(remark),
            _ => {}
        }
    }

    fn add_unread(&mut self, error: ReadError) {
        self.unread.get_or_insert(error);
        self.unread_count += 1;
    }

    fn why_no_board(self) -> ReadError {
        let words = self.crash.or(self.words).map(|remark| format!(", and {remark}"));
        self.unread.unwrap_or_else(|| ReadError::remark(format!("it has no board{}", words.unwrap_or_default())))
    }
}

/// A board that cannot be read would look like a fault of the search, so it is an error, unless the log is cut off there.
fn follow(question: &Question, printout: impl Iterator<Item = Printed>) -> Result<Option<Fault>, ReadError> {
    let puzzle = question.puzzle.known();
    let mut marker = StepMarker::new(puzzle, question.verdict());
    let mut gap = Gap::default();
    let mut number = 0;
    for printed in printout {
        let Printed::Board(board, line) = printed else {
            gap.add(printed);
            continue;
        };
        if board.shape() != puzzle.shape() {
            let found = format!("this board is a {}, and the puzzle is a {}", board.shape(), puzzle.shape());
            gap.add_unread(ReadError::remark(found).at(line));
            continue;
        }
        number += 1;
        let unread = std::mem::take(&mut gap).unread;
        if let Err(fault) = marker.add(LoggedBoard { number, line, board }) {
            return unread.map_or(Ok(Some(fault.into())), Err);
        }
    }
    let end = if gap.says_no_solution { LogEnd::SaysNoSolution } else { LogEnd::Silence };
    let Err(fault) = marker.finish(end) else { return Ok(None) };
    let is_cut_off = gap.unread_count == 1 && end == LogEnd::Silence && number > 1;
    if let Some(error) = gap.unread.filter(|_| !is_cut_off) {
        return Err(error);
    }
    let last_words = gap.crash.or(gap.words).filter(|_| fault.methods.is_empty());
    Ok(Some(Fault::from(fault).adding(&last_words.map(|remark| format!("; {remark}")).unwrap_or_default())))
}

use std::fmt::Display;
use std::io::Write;

use super::status::Status;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::format::{self, ExportExtras, Format, Metadata};

/// What is written in the place of the answer to a puzzle that could not be read.
pub const INVALID: &str = "invalid";

/// What one job has to say. Jobs run in any order, so they write here and not to the terminal.
#[derive(Default)]
pub struct JobOutput {
    pub text: Vec<u8>,
    pub messages: Vec<String>,
    pub status: Status,
    /// How many more puzzles, solutions or answers are done, for the progress bar.
    pub count: u64,
}

/// A puzzle's place among all that the command prints, and what its file says of it.
#[derive(Clone, Copy)]
pub struct AnswerContext<'a> {
    /// Counted from 1.
    pub number: u64,
    pub is_one_of_several: bool,
    pub metadata: Option<&'a Metadata>,
    /// `None` for what could not be read.
    pub puzzle: Option<&'a Sudoku>,
}

impl AnswerContext<'_> {
    pub fn new(number: u64, is_one_of_several: bool) -> Self {
        Self { number, is_one_of_several, metadata: None, puzzle: None }
    }

    pub fn format(self, asked: Option<Format>) -> Format {
        asked.unwrap_or(if self.is_one_of_several { Format::Line } else { Format::Grid })
    }
}

impl JobOutput {
    pub fn counting(count: u64) -> Self {
        Self { count, ..Self::default() }
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("memory takes every write");
    }

    pub fn json(&mut self, value: &impl serde::Serialize) {
        serde_json::to_writer(&mut self.text, value).expect("memory takes every write");
        self.text.push(b'\n');
    }

    /// What a command has found, with the puzzle, so that it reads back as that.
    pub fn facts(&mut self, place: AnswerContext, facts: serde_json::Value) {
        #[derive(serde::Serialize)]
        struct JsonFacts<'a> {
            line: String,
            #[serde(flatten)]
            facts: serde_json::Value,
            #[serde(flatten)]
            metadata: Option<&'a Metadata>,
        }
        match place.puzzle {
            Some(puzzle) => self.json(&JsonFacts { line: Format::Line.copy(puzzle), facts, metadata: place.metadata }),
            None => self.json(&facts),
        }
    }

    pub fn word(&mut self, word: &str) {
        self.text.extend_from_slice(word.as_bytes());
        self.text.push(b'\n');
    }

    /// Sets apart answers of several lines. The title also keeps each a puzzle of its own when it is read back.
    pub fn heading(&mut self, place: AnswerContext) {
        if place.is_one_of_several {
            self.line(format_args!("{}# Puzzle {}", if place.number > 1 { "\n" } else { "" }, place.number));
        }
    }

    /// A board, or the words that stand in its place.
    pub fn board(&mut self, place: AnswerContext, asked: Option<Format>, board: Result<&Sudoku, &str>) {
        let format = place.format(asked);
        if format.spans_lines() {
            self.heading(place);
        }
        match board {
            Ok(board) => {
                let is_wanted = format.holds_a_solution() && !board.shape().is_large() && !board.is_full();
                let verdict = is_wanted.then(|| Verdict::of(board));
                let solution = verdict.as_ref().and_then(Verdict::only_solution);
                format.append(
                    board,
                    ExportExtras { metadata: place.metadata, solution, position: None },
                    &mut self.text,
                );
            }
            Err(words) if matches!(format, Format::Json | Format::FPuzzles) => {
                self.json(&serde_json::json!({ "result": words }))
            }
            Err(words) => self.word(words),
        }
    }

    /// A solution is its digits alone.
    pub fn solution(&mut self, place: AnswerContext, asked: Option<Format>, solution: Sudoku) {
        if place.format(asked) == Format::Grid {
            self.heading(place);
            self.text.extend(format::digits_grid(&solution).bytes());
        } else {
            self.board(place, asked, Ok(&solution.without_rules()));
        }
    }

    pub fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

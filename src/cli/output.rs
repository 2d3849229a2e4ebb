use std::fmt::Display;
use std::io::Write;

use super::args::ReportFormat;
use super::status::Status;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::format::{self, ExportExtras, Format};
use crate::puzzle::{Metadata, Puzzle};

/// What is written in the place of the answer to a puzzle that could not be read.
pub const INVALID: &str = "invalid";
pub const UNKNOWN: &str = "unknown";
pub const PARTLY_KNOWN: &str = "sudcell knows only some of this puzzle's rules; --known-rules works with those alone";
const FOG_WOULD_SHOW: &str =
    "has fog, which this format cannot hold; use --format grid or json, or --lift-fog to show what it hides";

/// The error of a command that follows one search, for the puzzle of this name. It ends as [`Status::Unknown`].
#[derive(Debug, thiserror::Error)]
#[error("{0}: {PARTLY_KNOWN}")]
pub struct UnknownRules(pub String);

/// The board to search, if a search of it would be a search of the puzzle.
pub fn whole<'a>(puzzle: &'a Puzzle, name: &str) -> Result<&'a Sudoku, UnknownRules> {
    puzzle.whole().ok_or_else(|| UnknownRules(name.into()))
}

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
    /// `None` for what could not be read.
    pub puzzle: Option<&'a Puzzle>,
}

impl AnswerContext<'_> {
    pub fn new(number: u64, is_one_of_several: bool) -> Self {
        Self { number, is_one_of_several, puzzle: None }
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
            metadata: &'a Metadata,
        }
        match place.puzzle {
            Some(puzzle) => {
                let line = Format::Line.copy(format::board_to_store(puzzle));
                self.json(&JsonFacts { line, facts, metadata: puzzle.metadata() });
            }
            None => self.json(&facts),
        }
    }

    /// One word, such as `multiple`.
    pub fn verdict(&mut self, place: AnswerContext, format: ReportFormat, verdict: &str) {
        match format {
            ReportFormat::Text => self.word(verdict),
            ReportFormat::Json => self.facts(place, serde_json::json!({ "verdict": verdict })),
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

    /// A puzzle, or the words that stand in its place.
    pub fn puzzle(&mut self, place: AnswerContext, asked: Option<Format>, puzzle: Result<&Puzzle, &str>) {
        let format = place.format(asked);
        if format.spans_lines() {
            self.heading(place);
        }
        match puzzle {
            Ok(puzzle) => self.append(place, format, puzzle),
            Err(words) if matches!(format, Format::Json | Format::FPuzzles) => {
                self.json(&serde_json::json!({ "result": words }))
            }
            Err(words) => self.word(words),
        }
    }

    fn append(&mut self, place: AnswerContext, format: Format, puzzle: &Puzzle) {
        let is_wanted = |board: &&Sudoku| format.holds_a_solution() && !board.shape().is_large() && !board.is_full();
        let verdict = puzzle.whole().filter(is_wanted).map(Verdict::of);
        let extras = ExportExtras { solution: verdict.as_ref().and_then(Verdict::only_solution), position: None };
        if format.append(puzzle, extras, &mut self.text).is_err() {
            self.messages.push(format!("error: puzzle {} {FOG_WOULD_SHOW}", place.number));
            self.worsen(Status::BadInput);
            if place.is_one_of_several {
                self.word(INVALID);
            }
        }
    }

    /// A solution is its digits alone.
    pub fn solution(&mut self, place: AnswerContext, asked: Option<Format>, solution: Sudoku) {
        let digits = solution.without_rules();
        if place.format(asked) == Format::Grid {
            self.heading(place);
            return self.text.extend(format::solution_grid(&digits, place.puzzle).bytes());
        }
        let solved = match place.puzzle.filter(|puzzle| !puzzle.is_plain()) {
            Some(puzzle) => puzzle.solved_as(digits),
            None => digits.into(),
        };
        self.puzzle(place, asked, Ok(&solved));
    }

    pub fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

/// A spreadsheet runs a field that starts with one of `=+-@` as a formula, unless an apostrophe stands before it.
pub fn csv_row(fields: Vec<String>) -> Vec<u8> {
    let as_text =
        |field: String| if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields.into_iter().map(as_text)).expect("memory takes every write");
    writer.into_inner().expect("memory takes every write")
}

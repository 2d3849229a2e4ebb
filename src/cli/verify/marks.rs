//! A student's marks, as lines of words, as JSON, or as a row of the class's table.

use std::path::Path;

use serde_json::json;

use super::class::{self, Student};
use super::questions::Questions;
use crate::board::Sudoku;
use crate::cli::args::MarkFormat;
use crate::cli::output::csv_row;
use crate::cli::output::{AnswerContext, JobOutput, UNKNOWN};
use crate::cli::status::Status;
use crate::format::{ReadError, digits_grid};
use crate::grid::Pos;
use crate::maker::{AnswerFault, LoggedBoard, StepFault};
use crate::prose::{list_with, side_by_side};

const RIGHT: &str = "right";

pub struct Mark {
    /// The student's file or folder, as it was given.
    owner: String,
    /// The index of its puzzle, if it has one.
    question: Option<usize>,
    fault: Option<Fault>,
    pub answer: Option<Sudoku>,
    /// The message about a file that cannot be read.
    pub error: Option<String>,
}

pub struct Fault {
    /// In a word or two.
    kind: &'static str,
    reason: String,
    cell: Option<Pos>,
    step: Option<StepFault>,
}

impl Mark {
    pub fn new(student: &Student, file: Option<&Path>, question: Option<usize>, fault: Option<Fault>) -> Self {
        let owner = student.path.as_deref().or(file).or(student.files.last().map(AsRef::as_ref));
        Self { owner: owner.map(class::shown).unwrap_or_default(), question, fault, answer: None, error: None }
    }

    pub fn owned_by(self, file: &Path) -> Self {
        Self { owner: class::shown(file), ..self }
    }

    fn kind(&self) -> &'static str {
        self.fault.as_ref().map_or(RIGHT, |fault| fault.kind)
    }

    fn in_words(&self) -> String {
        match &self.fault {
            None => RIGHT.into(),
            Some(Fault { step: Some(StepFault { number, methods: [], reason, .. }), .. }) => {
                format!("board {number}: {reason}")
            }
            Some(Fault { step: Some(StepFault { number, methods, reason, .. }), .. }) => {
                format!("board {number}: {}: {reason}", list_with("or", *methods))
            }
            Some(Fault { kind, reason, .. }) => format!("{kind}: {reason}"),
        }
    }

    fn status(&self) -> Status {
        match self.kind() {
            _ if self.error.is_some() => Status::BadInput,
            RIGHT => Status::Fine,
            UNKNOWN => Status::Unknown,
            _ => Status::Failed,
        }
    }
}

impl Fault {
    pub fn new(kind: &'static str, reason: impl Into<String>) -> Self {
        Self { kind, reason: reason.into(), cell: None, step: None }
    }

    pub fn unreadable(kind: &'static str, error: &ReadError) -> Self {
        let line = error.line().map(|line| format!("on line {line}, ")).unwrap_or_default();
        let quotation = error.excerpt().map(|text| format!(": `{}`", text.trim())).unwrap_or_default();
        Self::new(kind, format!("it cannot be read; {line}{}{quotation}", error.cause()))
    }

    pub fn adding(mut self, words: &str) -> Self {
        self.reason += words;
        if let Some(step) = &mut self.step {
            step.reason += words;
        }
        self
    }
}

impl From<AnswerFault> for Fault {
    fn from(fault: AnswerFault) -> Self {
        Self { cell: fault.pos, ..Self::new(fault.kind, fault.words) }
    }
}

impl From<StepFault> for Fault {
    fn from(fault: StepFault) -> Self {
        let kind = if fault.methods.is_empty() { "ends early" } else { "wrong step" };
        Self { kind, reason: fault.reason.clone(), cell: None, step: Some(fault) }
    }
}

pub fn write(
    student: &Student,
    marks: &[Mark],
    questions: &Questions,
    format: MarkFormat,
    is_named: bool,
) -> JobOutput {
    let mut output = JobOutput::counting(1);
    for mark in marks {
        output.worsen(mark.status());
        output.messages.extend(mark.error.as_ref().map(|error| format!("error: {error}")));
        match format {
            MarkFormat::Text if is_named => output.line(format_args!("{}: {}", mark.owner, mark.in_words())),
            MarkFormat::Text => write_with_its_boards(mark, &mut output),
            MarkFormat::Json => write_json(mark, questions, &mut output),
            MarkFormat::Csv => {}
        }
    }
    if format == MarkFormat::Csv {
        output.text = csv_row(table_row(student, marks, questions));
    }
    output
}

fn write_with_its_boards(mark: &Mark, output: &mut JobOutput) {
    output.line(mark.in_words());
    let Some(Fault { step: Some(StepFault { boards, .. }), .. }) = &mark.fault else { return };
    let captioned =
        |logged: &LoggedBoard| format!("board {}, line {}\n{}", logged.number, logged.line, digits_grid(&logged.board));
    output.line("");
    output.text.extend(side_by_side(&captioned(&boards[0]), boards.get(1).map(captioned).as_deref(), "").bytes());
}

fn write_json(mark: &Mark, questions: &Questions, output: &mut JobOutput) {
    let fault = mark.fault.as_ref();
    let mut facts = json!({ "file": mark.owner, "verdict": mark.kind(), "reason": fault.map(|fault| &fault.reason) });
    if let Some(step) = fault.and_then(|fault| fault.step.as_ref()) {
        facts["number"] = step.number.into();
        facts["method"] = (!step.methods.is_empty()).then(|| list_with("or", step.methods)).into();
    } else {
        facts["answer"] = mark.answer.as_ref().map(Sudoku::to_string).into();
        facts["cell"] = fault.and_then(|fault| fault.cell).map(|pos| pos.to_string()).into();
    }
    let puzzle = mark.question.map(|index| &questions.all[index].puzzle);
    output.facts(AnswerContext { puzzle, ..AnswerContext::new(1, true) }, facts);
}

pub fn table_head(questions: &Questions) -> JobOutput {
    let names = questions.all.iter().map(|question| question.name.as_str());
    let head = ["student"].into_iter().chain(names).chain(["total", "first fault"]);
    JobOutput { text: csv_row(head.map(String::from).collect()), ..JobOutput::default() }
}

fn table_row(student: &Student, marks: &[Mark], questions: &Questions) -> Vec<String> {
    let mut kinds = vec![None; questions.all.len()];
    for mark in marks {
        // Of two logs of one puzzle, a faulty one counts.
        if let Some(kind) =
            mark.question.map(|index| &mut kinds[index]).filter(|kind| kind.is_none_or(|kind| kind == RIGHT))
        {
            *kind = Some(mark.kind());
        }
    }
    let total = kinds.iter().filter(|&&kind| kind == Some(RIGHT)).count();
    let first_fault = marks.iter().find(|mark| mark.fault.is_some()).map(|mark| match mark.question {
        Some(index) if kinds.len() > 1 => format!("{}: {}", questions.all[index].name, mark.in_words()),
        _ => mark.in_words(),
    });
    let mut row = vec![student.name()];
    row.extend(kinds.iter().map(|kind| kind.unwrap_or("missing").to_string()));
    row.extend([total.to_string(), first_fault.unwrap_or_default()]);
    row
}

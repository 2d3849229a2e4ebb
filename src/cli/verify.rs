use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;
use serde_json::json;

use super::args::{self, ReportFormat};
use super::output::{AnswerPlace, JobOutput};
use super::reporter::Reporter;
use super::{Status, batch, pool};
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::format::Puzzle;
use crate::maker::{self, AnswerFault};
use crate::prose::printable;

struct PosedPuzzle {
    puzzle: Puzzle,
    /// Its one solution, which is worked out only if some answer is wrong.
    solution: OnceLock<Option<Sudoku>>,
}

/// One input of answers. A broken one is `None`.
struct AnswerSheet {
    name: String,
    answers: Vec<Option<Sudoku>>,
}

/// What a line is about.
#[derive(Clone, Copy)]
struct Pairing<'a> {
    sheet: &'a str,
    number: usize,
    question: Option<&'a PosedPuzzle>,
    /// `None` for one that is missing.
    answer: Option<&'a Option<Sudoku>>,
}

pub fn run(args: &args::Verify) -> Result<Status> {
    let mut reporter = Reporter::counting("answer");
    let mut questions = Vec::new();
    batch::each(std::slice::from_ref(&args.puzzles), &mut reporter, |puzzle, _| {
        questions.extend(puzzle.map(|puzzle| PosedPuzzle { puzzle, solution: OnceLock::new() }));
        Ok(())
    })?;
    // With a puzzle missing, every later answer would be paired with the wrong one.
    if reporter.status() == Status::BadInput {
        return reporter.finish();
    }
    let mut sheets = Vec::new();
    for input in args.answers.iter().flat_map(files_of) {
        let mut sheet = AnswerSheet { name: printable(&input.to_string_lossy()), answers: Vec::new() };
        batch::each(&[input], &mut reporter, |answer, _| {
            sheet.answers.push(answer.map(|answer| answer.board));
            Ok(())
        })?;
        sheets.push(sheet);
    }
    let names_the_files = sheets.len() > 1 || args.answers.iter().any(|input| Path::new(input).is_dir());
    let pairings = pair(&questions, &sheets);
    let total = pairings.len() as u64;
    let mut done = 0;
    let mark = |pairing| mark(pairing, names_the_files, args.format);
    pool::run(args.threads.count(), pairings.into_iter(), mark, |output| {
        done += 1;
        reporter.report(output, (done, Some(total)))
    })?;
    reporter.finish()
}

/// A folder stands for its files that are not hidden, by name.
fn files_of(input: &OsString) -> Vec<OsString> {
    let entries = Path::new(input).read_dir().into_iter().flatten().flatten();
    let shown =
        entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_file());
    let mut files = Vec::from_iter(shown.map(|entry| entry.path().into_os_string()));
    files.sort();
    if files.is_empty() { vec![input.clone()] } else { files }
}

/// Each sheet answers all the puzzles, unless the sheets together do so, and keep more of the givens that way.
fn pair<'a>(questions: &'a [PosedPuzzle], sheets: &'a [AnswerSheet]) -> Vec<Pairing<'a>> {
    let by_sheet = |sheet: &'a AnswerSheet| {
        let count = if questions.len() == 1 { sheet.answers.len() } else { sheet.answers.len().max(questions.len()) };
        (0..count).map(move |index| {
            let question = questions.get(if questions.len() == 1 { 0 } else { index });
            Pairing { sheet: &sheet.name, number: index + 1, question, answer: sheet.answers.get(index) }
        })
    };
    let each_alone = Vec::from_iter(sheets.iter().flat_map(by_sheet));
    let given = each_alone.iter().filter(|pairing| pairing.answer.is_some());
    if given.clone().count() != questions.len() {
        return each_alone;
    }
    let in_turn = |((pairing, question), number): ((&Pairing<'a>, _), _)| Pairing {
        question: Some(question),
        number,
        ..*pairing
    };
    let together = Vec::from_iter(given.zip(questions).zip(1..).map(in_turn));
    let fits = |pairing: &&Pairing| matches!((pairing.question, pairing.answer), (Some(question), Some(Some(answer))) if answer.holds_all_of(&question.puzzle.board));
    if together.iter().filter(fits).count() > each_alone.iter().filter(fits).count() { together } else { each_alone }
}

fn fault(Pairing { number, question, answer, .. }: Pairing) -> Option<AnswerFault> {
    let of_the_whole = |kind, words| Some(AnswerFault { kind, pos: None, words });
    let Some(PosedPuzzle { puzzle, solution }) = question else {
        return of_the_whole("extra", format!("there is no puzzle {number}"));
    };
    let Some(answer) = answer else { return of_the_whole("missing", format!("there is no answer to puzzle {number}")) };
    let Some(answer) = answer else { return of_the_whole("invalid", "it cannot be read".into()) };
    if let Some(setters) = puzzle.setters_solution() {
        return maker::first_fault(&puzzle.board, Some(&setters), true, answer);
    }
    maker::first_fault(&puzzle.board, None, false, answer)?;
    let solution = solution
        .get_or_init(|| if let Verdict::Unique(solution) = Verdict::of(&puzzle.board) { Some(solution) } else { None });
    maker::first_fault(&puzzle.board, solution.as_ref(), false, answer)
}

fn mark(pairing: Pairing, names_the_file: bool, format: ReportFormat) -> JobOutput {
    let fault = fault(pairing);
    let mut output = JobOutput {
        puzzles: 1,
        status: if fault.is_some() { Status::Failed } else { Status::Fine },
        ..JobOutput::default()
    };
    if format == ReportFormat::Text {
        let file = if names_the_file { format!("{}: ", pairing.sheet) } else { String::new() };
        output.line(file + &fault.map_or("right".into(), |fault| format!("{}: {}", fault.kind, fault.words)));
        return output;
    }
    let facts = json!({
        "file": pairing.sheet,
        "answer": pairing.answer.and_then(Option::as_ref).map(ToString::to_string),
        "verdict": fault.as_ref().map_or("right", |fault| fault.kind),
        "cell": fault.as_ref().and_then(|fault| fault.pos).map(|pos| pos.to_string()),
        "reason": fault.map(|fault| fault.words),
    });
    let puzzle = pairing.question.map(|question| &question.puzzle);
    let place = AnswerPlace {
        puzzle: puzzle.map(|puzzle| &puzzle.board),
        credits: puzzle.and_then(|puzzle| puzzle.credits.as_deref()),
        ..AnswerPlace::new(1, true)
    };
    output.facts(place, facts);
    output
}

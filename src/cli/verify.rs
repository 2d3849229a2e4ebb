use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;
use serde_json::json;

use super::args::{self, ReportFormat};
use super::output::{AnswerContext, INVALID, JobOutput};
use super::reporter::Reporter;
use super::status::Status;
use super::{batch, pool};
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

impl PosedPuzzle {
    fn only_solution(&self) -> Option<&Sudoku> {
        let solve = || Verdict::of(&self.puzzle.board).only_solution().cloned();
        self.solution.get_or_init(solve).as_ref()
    }
}

/// One input of answers. A broken one is `None`.
struct AnswerSheet {
    name: String,
    answers: Vec<Option<Sudoku>>,
}

impl AnswerSheet {
    fn answer(&self, index: usize) -> SubmittedAnswer<'_> {
        match self.answers.get(index) {
            Some(Some(board)) => SubmittedAnswer::Board(board),
            Some(None) => SubmittedAnswer::Broken,
            None => SubmittedAnswer::Nothing,
        }
    }
}

#[derive(Clone, Copy)]
enum SubmittedAnswer<'a> {
    Board(&'a Sudoku),
    Broken,
    Nothing,
}

/// What a line is about.
#[derive(Clone, Copy)]
struct AnswerPair<'a> {
    sheet: &'a str,
    number: usize,
    /// `None` for an answer too many.
    question: Option<&'a PosedPuzzle>,
    answer: SubmittedAnswer<'a>,
}

impl AnswerPair<'_> {
    fn keeps_the_givens(&self) -> bool {
        let (Some(question), SubmittedAnswer::Board(answer)) = (self.question, self.answer) else { return false };
        answer.holds_all_of(&question.puzzle.board)
    }
}

pub fn run(args: &args::Verify) -> Result<Status> {
    let mut reporter = Reporter::counting("answer");
    let mut questions = Vec::new();
    batch::each(std::slice::from_ref(&args.puzzles), args.from.kind, &mut reporter, |puzzle, _| {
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
        batch::each(&[input], None, &mut reporter, |answer, _| {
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
    let entries = Path::new(input).read_dir().into_iter().flatten().filter_map(Result::ok);
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = shown.map(|entry| entry.path()).filter(|path| path.is_file());
    let mut files: Vec<_> = paths.map(OsString::from).collect();
    files.sort();
    if files.is_empty() { vec![input.clone()] } else { files }
}

/// Each sheet answers all the puzzles, unless the sheets together do so, and keep more of the givens that way.
fn pair<'a>(questions: &'a [PosedPuzzle], sheets: &'a [AnswerSheet]) -> Vec<AnswerPair<'a>> {
    let each_alone: Vec<_> = sheets.iter().flat_map(|sheet| pair_one_sheet(questions, sheet)).collect();
    let mut together = each_alone.clone();
    together.retain(|pairing| !matches!(pairing.answer, SubmittedAnswer::Nothing));
    if together.len() != questions.len() {
        return each_alone;
    }
    for (index, pairing) in together.iter_mut().enumerate() {
        pairing.question = Some(&questions[index]);
        pairing.number = index + 1;
    }
    let fitting = |pairings: &[AnswerPair]| pairings.iter().filter(|pairing| pairing.keeps_the_givens()).count();
    if fitting(&together) > fitting(&each_alone) { together } else { each_alone }
}

/// A lone puzzle is the question to every answer.
fn pair_one_sheet<'a>(questions: &'a [PosedPuzzle], sheet: &'a AnswerSheet) -> impl Iterator<Item = AnswerPair<'a>> {
    let is_lone = questions.len() == 1;
    let count = if is_lone { sheet.answers.len() } else { sheet.answers.len().max(questions.len()) };
    (0..count).map(move |index| {
        let question = if is_lone { questions.first() } else { questions.get(index) };
        AnswerPair { sheet: &sheet.name, number: index + 1, question, answer: sheet.answer(index) }
    })
}

fn fault(AnswerPair { number, question, answer, .. }: AnswerPair) -> Option<AnswerFault> {
    let of_the_whole = |kind, words| Some(AnswerFault { kind, pos: None, words });
    let Some(question) = question else { return of_the_whole("extra", format!("there is no puzzle {number}")) };
    let answer = match answer {
        SubmittedAnswer::Board(board) => board,
        SubmittedAnswer::Broken => return of_the_whole(INVALID, "it cannot be read".into()),
        SubmittedAnswer::Nothing => return of_the_whole("missing", format!("there is no answer to puzzle {number}")),
    };
    let puzzle = &question.puzzle;
    if let Some(setters) = puzzle.setters_solution() {
        return maker::first_fault(&puzzle.board, Some(&setters), true, answer);
    }
    // A right answer is known by the rules alone. The solution only tells more of a wrong one.
    maker::first_fault(&puzzle.board, None, false, answer)?;
    maker::first_fault(&puzzle.board, question.only_solution(), false, answer)
}

fn mark(pairing: AnswerPair, names_the_file: bool, format: ReportFormat) -> JobOutput {
    let fault = fault(pairing);
    let mut output = JobOutput::counting(1);
    if fault.is_some() {
        output.worsen(Status::Failed);
    }
    if format == ReportFormat::Text {
        let file = if names_the_file { format!("{}: ", pairing.sheet) } else { String::new() };
        match fault {
            Some(AnswerFault { kind, words, .. }) => output.line(format_args!("{file}{kind}: {words}")),
            None => output.line(format_args!("{file}right")),
        }
        return output;
    }
    let answer = if let SubmittedAnswer::Board(board) = pairing.answer { Some(board.to_string()) } else { None };
    let facts = json!({
        "file": pairing.sheet,
        "answer": answer,
        "verdict": fault.as_ref().map_or("right", |fault| fault.kind),
        "cell": fault.as_ref().and_then(|fault| fault.pos).map(|pos| pos.to_string()),
        "reason": fault.map(|fault| fault.words),
    });
    let puzzle = pairing.question.map(|question| &question.puzzle);
    let place = AnswerContext {
        puzzle: puzzle.map(|puzzle| &puzzle.board),
        metadata: puzzle.and_then(|puzzle| puzzle.metadata.as_deref()),
        ..AnswerContext::new(1, true)
    };
    output.facts(place, facts);
    output
}

//! Pairing answers with their puzzles, and marking each.

use std::ffi::OsString;
use std::sync::OnceLock;

use anyhow::Result;
use serde_json::json;

use super::sheet::{Answer, AnswerSheet};
use crate::cli::args::{self, ReportFormat};
use crate::cli::output::{AnswerContext, INVALID, JobOutput, UNKNOWN};
use crate::cli::pool;
use crate::cli::reporter::Reporter;
use crate::cli::status::Status;
use crate::engine::Verdict;
use crate::maker::{self, AnswerFault};
use crate::puzzle::Puzzle;

struct PosedPuzzle {
    puzzle: Puzzle,
    /// By the known rules. It is worked out only if some answer is not a solution.
    verdict: OnceLock<Verdict>,
}

impl PosedPuzzle {
    fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| Verdict::of(self.puzzle.known()))
    }
}

/// What a line is about.
#[derive(Clone, Copy)]
struct AnswerPair<'a> {
    sheet: &'a str,
    number: usize,
    /// `None` for an answer too many.
    question: Option<&'a PosedPuzzle>,
    /// `None` for a puzzle that has no answer.
    answer: Option<&'a Answer>,
}

impl AnswerPair<'_> {
    fn keeps_the_givens(&self) -> bool {
        let (Some(question), Some(Answer::Board(answer))) = (self.question, self.answer) else { return false };
        answer.holds_all_of(question.puzzle.stated())
    }
}

pub fn mark_all(
    args: &args::Verify,
    puzzles: Vec<Puzzle>,
    files: &[OsString],
    names_the_files: bool,
    reporter: &mut Reporter,
) -> Result<()> {
    let sheets = AnswerSheet::read_all(files, &puzzles, reporter);
    let questions: Vec<_> =
        puzzles.into_iter().map(|puzzle| PosedPuzzle { puzzle, verdict: OnceLock::new() }).collect();
    let pairings = pair(&questions, &sheets);
    let total = pairings.len() as u64;
    let mut done = 0;
    let mark = |pairing| mark(pairing, names_the_files, args.format);
    pool::run(args.threads.count(), pairings.into_iter(), mark, |output| {
        done += 1;
        reporter.report(output, (done, Some(total)))
    })
}

/// Each sheet answers all the puzzles, unless the sheets together do so, and keep more of the givens that way.
fn pair<'a>(questions: &'a [PosedPuzzle], sheets: &'a [AnswerSheet]) -> Vec<AnswerPair<'a>> {
    let each_alone: Vec<_> = sheets.iter().flat_map(|sheet| pair_one_sheet(questions, sheet)).collect();
    let mut together = each_alone.clone();
    together.retain(|pairing| pairing.answer.is_some());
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
        AnswerPair { sheet: &sheet.name, number: index + 1, question, answer: sheet.answers.get(index) }
    })
}

fn fault(AnswerPair { number, question, answer, .. }: AnswerPair) -> Option<AnswerFault> {
    let of_the_whole = |kind, words| Some(AnswerFault { kind, pos: None, words });
    let Some(question) = question else { return of_the_whole("extra", format!("there is no puzzle {number}")) };
    let stored = question.puzzle.deciding_solution();
    let unchecked = || of_the_whole(UNKNOWN, "sudcell knows only some of the rules, and those do not fault it".into());
    let answer = match answer {
        Some(Answer::Board(board)) => board,
        Some(Answer::NoSolution) if question.puzzle.whole().is_none() && stored.is_none() => return unchecked(),
        Some(Answer::NoSolution) => {
            stored.or_else(|| question.verdict().solution())?;
            return of_the_whole("missed solution", "it says that there is no solution, but the puzzle has one".into());
        }
        Some(Answer::Broken) => return of_the_whole(INVALID, "it cannot be read".into()),
        None => return of_the_whole("missing", format!("there is no answer to puzzle {number}")),
    };
    let board = question.puzzle.known();
    if !question.puzzle.forbids_repeats() {
        return maker::first_difference(board, stored?, answer);
    } else if stored.is_some() {
        return maker::first_fault(board, stored, answer).or_else(|| maker::first_difference(board, stored?, answer));
    } else if question.puzzle.whole().is_none() {
        return maker::first_fault(board, None, answer).or_else(unchecked);
    }
    // A right answer is known by the rules alone. The solution only tells more of a wrong one.
    maker::first_fault(board, None, answer)?;
    maker::first_fault(board, question.verdict().only_solution(), answer)
}

fn mark(pairing: AnswerPair, names_the_file: bool, format: ReportFormat) -> JobOutput {
    let fault = fault(pairing);
    let mut output = JobOutput::counting(1);
    if let Some(fault) = &fault {
        output.worsen(if fault.kind == UNKNOWN { Status::Unknown } else { Status::Failed });
    }
    if format == ReportFormat::Text {
        let file = if names_the_file { format!("{}: ", pairing.sheet) } else { String::new() };
        match fault {
            Some(AnswerFault { kind, words, .. }) => output.line(format_args!("{file}{kind}: {words}")),
            None => output.line(format_args!("{file}right")),
        }
        return output;
    }
    let answer = if let Some(Answer::Board(board)) = pairing.answer { Some(board.to_string()) } else { None };
    let facts = json!({
        "file": pairing.sheet,
        "answer": answer,
        "verdict": fault.as_ref().map_or("right", |fault| fault.kind),
        "cell": fault.as_ref().and_then(|fault| fault.pos).map(|pos| pos.to_string()),
        "reason": fault.map(|fault| fault.words),
    });
    let puzzle = pairing.question.map(|question| &question.puzzle);
    let place = AnswerContext { puzzle, ..AnswerContext::new(1, true) };
    output.facts(place, facts);
    output
}

//! `-t`: the four methods on their cases and on the bundled boards, or on a board of the user's.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};

use super::args::{Args, ReportFormat};
use super::output::whole;
use super::reporter;
use super::status::Status;
use crate::board::Sudoku;
use crate::bundled;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::format::digits_grid;
use crate::grid::Symbols;
use crate::input::{Collection, Input};
use crate::plan::Plan;
use crate::prose::{counted, side_by_side};
use crate::rules::cell_named;
use crate::search::cases::{self, Case};
use crate::search::{Method, Outcome, Partial, SearchStats, Strategy};

const BOARD_INDENT: &str = "        ";

pub fn run(args: &Args) -> Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let status = match (&args.input, args.format.unwrap_or_default()) {
        (Some(input), _) => try_methods(&Collection::read(Input::open(input, args.from.options())?)?, args, &mut out)?,
        (None, ReportFormat::Text) => {
            let mut groups = Vec::from(Method::ALL.map(|method| (method.to_string(), cases_of(method))));
            groups.push(("the bundled boards".into(), bundled::ALL.iter().map(solving_case).collect()));
            report(&groups, &mut out)?
        }
        (None, ReportFormat::Json) => hand_out(&mut out)?,
    };
    out.flush()?;
    Ok(status)
}

fn cases_of(method: Method) -> Vec<Case> {
    let boards = if method == Method::Reject { bundled::graded() } else { &[] };
    let on_the_boards = boards.iter().flat_map(|board| cases::of_reject_on(board.name, &board.puzzle()));
    cases::of(method).into_iter().chain(on_the_boards).collect()
}

/// The cases as data, for a student to run against their own methods.
fn hand_out(out: &mut impl Write) -> Result<Status> {
    for method in Method::ALL {
        for case in cases_of(method) {
            if !case.passes() {
                reporter::tell(&format!("error: sudcell's own {method} fails on {}", case.name));
                return Ok(Status::Failed);
            }
            writeln!(out, "{}", as_json(method, &case))?;
        }
    }
    Ok(Status::Fine)
}

fn as_json(method: Method, case: &Case) -> Value {
    let expected = match method {
        Method::IsFullSolution | Method::Reject => json!(case.actual == "true"),
        Method::Extend | Method::Next => json!(case.after.as_ref().map(Sudoku::to_string)),
    };
    let mut object = json!({ "method": method.to_string(), "name": case.name, "board": case.before.to_string(), "expected": expected });
    if method == Method::Next {
        object["newest"] = json!(case.newest.map(|pos| pos.to_string()));
    }
    object
}

fn search_to_the_end(puzzle: &Sudoku) -> SearchStats {
    let plan = Cancel::never(|cancel| Plan::new(puzzle, Strategy::Textbook, cancel));
    let mut stats = SearchStats::new(puzzle, plan.solver);
    while stats.advance().is_some() {}
    stats
}

/// The search must agree with the engine, with which it shares no code.
fn solving_case(board: &bundled::Bundled) -> Case {
    let puzzle = board.puzzle();
    let stats = search_to_the_end(&puzzle);
    let end = stats.search().board();
    let outcome = |is_solved| if is_solved { Outcome::Solved } else { Outcome::NoSolution }.to_string();
    Case {
        name: format!("{}, by {}", board.name, stats.solver().name()),
        expected: outcome(Verdict::of(&puzzle).solution().is_some()),
        actual: outcome(end.is_solved() && end.holds_all_of(&puzzle)),
        after: end.is_solved().then(|| end.clone()),
        before: puzzle,
        newest: None,
        is_brief: false,
    }
}

fn report(groups: &[(String, Vec<Case>)], out: &mut impl Write) -> Result<Status> {
    for (heading, cases) in groups {
        writeln!(out, "{heading}")?;
        for case @ Case { name, expected, actual, before, after, .. } in cases {
            let mark = if case.passes() { "ok" } else { "FAIL" };
            writeln!(out, "  {mark:<4}  {name:<34}  expected {expected:<7} got {actual}")?;
            if !case.is_brief {
                write_boards(out, before, after.as_ref())?;
            }
        }
    }
    let (passed, failed): (Vec<&Case>, _) = groups.iter().flat_map(|(_, cases)| cases).partition(|case| case.passes());
    writeln!(out, "{} passed, {} failed", passed.len(), failed.len())?;
    Ok(if failed.is_empty() { Status::Fine } else { Status::Failed })
}

/// Nothing is expected of the user's boards, so nothing can fail.
fn try_methods(collection: &Collection, args: &Args, out: &mut impl Write) -> Result<Status> {
    if let Some(remark) = &collection.remark {
        reporter::tell(&format!("warning: {remark}"));
    }
    for index in 0..collection.len() {
        let name = collection.name_of(index);
        let puzzle = whole(&collection.puzzle(index), &name)?.clone();
        let start = Partial::new(&puzzle, Strategy::Textbook);
        let guessed = args.newest.as_deref().map(|cell| with_newest_guess(&puzzle, cell)).transpose()?;
        let (next_label, before_next) = match (guessed, start.extend()) {
            (Some(guessed), _) => ("next", guessed),
            (None, Some(extended)) => ("next, after that", extended),
            (None, None) => ("next", start.clone()),
        };
        let case = |method| Case::of(method, &name, if method == Method::Next { &before_next } else { &start }, "");
        if args.format == Some(ReportFormat::Json) {
            for method in Method::ALL {
                writeln!(out, "{}", as_json(method, &case(method)))?;
            }
            continue;
        }
        writeln!(out, "{name}")?;
        write_boards(out, &puzzle, None)?;
        writeln!(out, "is_full_solution: {}", start.is_full_solution())?;
        let cause = puzzle.fault(Symbols::Standard).map(|fault| format!(", as {fault}"));
        writeln!(out, "reject: {}{}", start.reject(), cause.unwrap_or_default())?;
        write_change(out, "extend", &case(Method::Extend))?;
        write_change(out, next_label, &case(Method::Next))?;
        write_search(out, &puzzle)?;
    }
    Ok(Status::Fine)
}

fn with_newest_guess(board: &Sudoku, cell: &str) -> Result<Partial> {
    let pos = cell_named(cell, board.shape()).map_err(|error| anyhow!("--newest: {error}"))?;
    let digit = board.digit(pos).with_context(|| format!("--newest: {pos} is empty, so it holds no guess"))?;
    let mut puzzle = board.clone();
    puzzle.set(pos, None);
    let mut partial = Partial::new(&puzzle, Strategy::Textbook);
    partial.guess(pos, digit);
    Ok(partial)
}

fn write_search(out: &mut impl Write, puzzle: &Sudoku) -> io::Result<()> {
    let stats = search_to_the_end(puzzle);
    let search = stats.search();
    let outcome = search.outcome().unwrap_or(Outcome::NoSolution);
    writeln!(out, "the {} search: {outcome} after {}", stats.solver().name(), counted(search.steps(), "step"))?;
    if outcome == Outcome::Solved { write_boards(out, puzzle, Some(search.board())) } else { Ok(()) }
}

fn write_change(out: &mut impl Write, label: &str, case: &Case) -> io::Result<()> {
    writeln!(out, "{label}: {}", case.actual)?;
    if case.after.is_some() { write_boards(out, &case.before, case.after.as_ref()) } else { Ok(()) }
}

/// A board, and beside it the one that it became.
fn write_boards(out: &mut impl Write, before: &Sudoku, after: Option<&Sudoku>) -> io::Result<()> {
    writeln!(out, "\n{}", side_by_side(&digits_grid(before), after.map(digits_grid).as_deref(), BOARD_INDENT))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_mismatch_fails() {
        let before = board("1..4..1..3..4..3");
        let case = Case {
            name: "a case".into(),
            expected: "true".into(),
            actual: "false".into(),
            before,
            newest: None,
            after: None,
            is_brief: false,
        };
        let mut out = Vec::new();
        assert_eq!(report(&[("reject".into(), vec![case])], &mut out).unwrap(), Status::Failed);
        assert!(String::from_utf8(out).unwrap().contains("FAIL  a case"));
    }
}

//! `-t`: the four methods on their cases and on the bundled boards, or on a board of the user's.

use std::ffi::OsStr;
use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::reporter;
use super::status::Status;
use crate::board::Sudoku;
use crate::bundled;
use crate::cancel::Cancel;
use crate::engine::Verdict;
use crate::format::{FileKind, digits_grid};
use crate::grid::Symbols;
use crate::input::{Collection, Input};
use crate::plan::Plan;
use crate::prose::counted;
use crate::search::cases::{self, Case};
use crate::search::{Outcome, Partial, SearchStats, Strategy};

const BOARD_INDENT: &str = "        ";

pub fn run(input: Option<&OsStr>, kind: Option<FileKind>) -> Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let status = match input {
        Some(input) => try_methods(&Collection::read(Input::open(input, kind)?)?, &mut out)?,
        None => {
            let mut groups = Vec::from(cases::all());
            groups.push(("the bundled boards", bundled::ALL.iter().map(solving_case).collect()));
            report(&groups, &mut out)?
        }
    };
    out.flush()?;
    Ok(status)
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
    }
}

fn report(groups: &[(&str, Vec<Case>)], out: &mut impl Write) -> Result<Status> {
    for (heading, cases) in groups {
        writeln!(out, "{heading}")?;
        for case @ Case { name, expected, actual, before, after } in cases {
            let mark = if case.passes() { "ok" } else { "FAIL" };
            writeln!(out, "  {mark:<4}  {name:<34}  expected {expected:<7} got {actual}")?;
            write_boards(out, before, after.as_ref())?;
        }
    }
    let (passed, failed): (Vec<&Case>, _) = groups.iter().flat_map(|(_, cases)| cases).partition(|case| case.passes());
    writeln!(out, "{} passed, {} failed", passed.len(), failed.len())?;
    Ok(if failed.is_empty() { Status::Fine } else { Status::Failed })
}

/// Nothing is expected of the user's boards, so nothing can fail.
fn try_methods(collection: &Collection, out: &mut impl Write) -> Result<Status> {
    if let Some(remark) = &collection.remark {
        reporter::tell(&format!("warning: {remark}"));
    }
    for index in 0..collection.len() {
        let (puzzle, _) = collection.board(index);
        let start = Partial::new(&puzzle, Strategy::Textbook);
        writeln!(out, "{}", collection.name_of(index))?;
        write_boards(out, &puzzle, None)?;
        writeln!(out, "is_full_solution: {}", start.is_full_solution())?;
        match puzzle.fault(Symbols::Standard) {
            Some(fault) => writeln!(out, "reject: {}, as {fault}", start.reject())?,
            None => writeln!(out, "reject: {}", start.reject())?,
        }
        let extended = start.extend();
        write_change(out, "extend", &start, extended.as_ref())?;
        match &extended {
            Some(extended) => write_change(out, "next, after that", extended, extended.next().as_ref())?,
            None => write_change(out, "next", &start, start.next().as_ref())?,
        }
        let stats = search_to_the_end(&puzzle);
        let search = stats.search();
        let outcome = search.outcome().unwrap_or(Outcome::NoSolution);
        writeln!(out, "the {} search: {outcome} after {}", stats.solver().name(), counted(search.steps(), "step"))?;
        if outcome == Outcome::Solved {
            write_boards(out, &puzzle, Some(search.board()))?;
        }
    }
    Ok(Status::Fine)
}

fn write_change(out: &mut impl Write, method: &str, before: &Partial, after: Option<&Partial>) -> io::Result<()> {
    let after = after.map(Partial::board);
    writeln!(out, "{method}: {}", cases::changes(before.board(), after))?;
    if after.is_some() { write_boards(out, before.board(), after) } else { Ok(()) }
}

/// A board, and beside it the one that it became.
fn write_boards(out: &mut impl Write, before: &Sudoku, after: Option<&Sudoku>) -> io::Result<()> {
    let left = digits_grid(before);
    let right = after.map(digits_grid).unwrap_or_default();
    let middle = left.lines().count() / 2;
    let mut right_rows = right.lines();
    writeln!(out)?;
    for (index, row) in left.lines().enumerate() {
        let arrow = if after.is_some() && index == middle { "  ->  " } else { "      " };
        let both = format!("{BOARD_INDENT}{row}{arrow}{}", right_rows.next().unwrap_or_default());
        writeln!(out, "{}", both.trim_end())?;
    }
    writeln!(out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_mismatch_fails() {
        let before = board("1..4..1..3..4..3");
        let case = Case { name: "a case".into(), expected: "true".into(), actual: "false".into(), before, after: None };
        let mut out = Vec::new();
        assert_eq!(report(&[("reject", vec![case])], &mut out).unwrap(), Status::Failed);
        assert!(String::from_utf8(out).unwrap().contains("FAIL  a case"));
    }
}

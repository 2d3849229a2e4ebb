//! `trace`: the steps of one search as sentences, as JSON or as a tree, or a [`table`] of several searches.

mod dot;
mod table;

use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail, ensure};

use super::args::{self, TraceFormat};
use super::output::whole;
use super::status::Status;
use super::{progress, reporter};
use crate::format::{Entry, digits_grid};
use crate::grid::Symbols;
use crate::input::Input;
use crate::prose::counted;
use crate::puzzle::Puzzle;
use crate::search::{Action, Narration, Outcome, Search, Step};

pub fn run(args: &args::Trace) -> Result<Status> {
    let is_tree = args.format == TraceFormat::Dot;
    ensure!(!(is_tree && args.summary), "--summary leaves out the steps, and --format dot draws them: choose one");
    ensure!(is_tree || !args.fold, "--fold folds the tree, so it needs --format dot");
    let puzzles = read_puzzles(args)?;
    let ([(name, puzzle)], &[strategy]) = (&puzzles[..], args.strategy) else {
        ensure!(
            args.summary,
            "the steps of only one search can be printed; add --summary to compare several in a table"
        );
        return table::write(&puzzles, args);
    };
    let limit = args.limit.unwrap_or(u64::MAX);
    let mut search = Search::new(whole(puzzle, name)?, strategy);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut tree = is_tree.then(|| dot::TreeWriter::begin(&mut out, puzzle.symbols, args.fold)).transpose()?;
    if args.summary {
        search.run_to(limit);
    }
    while search.steps() < limit
        && let Some(step) = search.next()
    {
        if let Some(tree) = &mut tree {
            tree.add(&mut out, search.steps(), step)?;
        } else if args.format == TraceFormat::Json {
            write_json(&mut out, &search, step, puzzle.symbols)?;
        } else {
            let sentence = Narration::of(&search, Some(step), puzzle.symbols).sentence;
            writeln!(out, "{:>6}  {:<9}  {sentence}", search.steps(), step.action)?;
        }
    }
    match tree {
        Some(tree) => tree.end(&mut out, &search, &text_result(&search, args.board))?,
        None if args.format == TraceFormat::Json => writeln!(out, "{}", table::json_result(&search, None, args.board))?,
        None => write!(out, "{}", text_result(&search, args.board))?,
    }
    progress::around(true, || out.flush())?;
    Ok(if search.outcome() == Some(Outcome::NoSolution) { Status::Failed } else { Status::Fine })
}

fn text_result(search: &Search, has_board: bool) -> String {
    let steps = counted(search.steps(), "step");
    let backtracks = counted(search.backtracks(), "backtrack");
    let board = if has_board { digits_grid(search.board()) } else { String::new() };
    format!("{}: {steps}, {backtracks}, depth {}\n{board}", table::ending(search), search.deepest())
}

fn write_json(out: &mut impl Write, search: &Search, step: Step, symbols: Symbols) -> io::Result<()> {
    let Step { action, pos, digit, rejected } = step;
    write!(out, r#"{{"step":{},"action":"{action}","row":{},"col":{}"#, search.steps(), pos.row() + 1, pos.col() + 1)?;
    if action != Action::Backtrack {
        write!(out, r#","digit":{},"rejected":{rejected}"#, digit.get())?;
    }
    if rejected && search.board().variant().is_some() {
        let sentence = Narration::of(search, Some(step), symbols).sentence;
        write!(out, r#","reason":{}"#, serde_json::Value::from(sentence))?;
    }
    writeln!(out, r#","depth":{}}}"#, search.depth())
}

/// Each puzzle, with what to call it.
fn read_puzzles(args: &args::Trace) -> Result<Vec<(String, Puzzle)>> {
    let mut puzzles = Vec::new();
    for input in &args.inputs {
        let Input { name, entries } = Input::open(input, args.from.options())?;
        let mut found = Vec::new();
        for entry in entries {
            match entry {
                Entry::Puzzle(puzzle, _) if args.summary || found.is_empty() => found.push(puzzle),
                Entry::Puzzle(_, line) => bail!(
                    "{name}:{line}: this is a second puzzle, and trace takes one; add --summary to compare several"
                ),
                Entry::Invalid(error) => bail!(error.report(&name)),
                Entry::Warning(warning) => reporter::tell(&format!("warning: {}", warning.report(&name))),
            }
        }
        ensure!(!found.is_empty(), "{name}: found no puzzle");
        let has_several = found.len() > 1;
        for (puzzle, number) in found.into_iter().zip(1..) {
            puzzles.push((if has_several { format!("{name} #{number}") } else { name.clone() }, puzzle));
        }
    }
    Ok(puzzles)
}

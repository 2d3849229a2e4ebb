mod dot;

use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail, ensure};

use super::args::{self, TraceFormat};
use super::reporter;
use super::status::Status;
use crate::format::{Entry, Puzzle, digits_grid};
use crate::grid::Symbols;
use crate::input::Input;
use crate::prose::counted;
use crate::search::{Action, Narration, Outcome, Search, Step};

pub fn run(args: &args::Trace) -> Result<Status> {
    let is_tree = args.format == TraceFormat::Dot;
    ensure!(!(is_tree && args.summary), "--summary leaves out the steps, and --format dot draws them: choose one");
    let puzzle = only_puzzle(Input::open(&args.input, args.from.kind)?)?;
    let limit = args.limit.unwrap_or(u64::MAX);
    let mut search = Search::new(&puzzle.board, args.strategy);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut tree = is_tree.then(|| dot::TreeWriter::begin(&mut out, puzzle.symbols)).transpose()?;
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
        None if args.format == TraceFormat::Json => writeln!(out, "{}", json_result(&search, args.board))?,
        None => write!(out, "{}", text_result(&search, args.board))?,
    }
    out.flush()?;
    Ok(if search.outcome() == Some(Outcome::NoSolution) { Status::Failed } else { Status::Fine })
}

fn ending(search: &Search) -> String {
    search.outcome().map_or("limit".into(), |outcome| outcome.to_string())
}

fn text_result(search: &Search, has_board: bool) -> String {
    let steps = counted(search.steps(), "step");
    let backtracks = counted(search.backtracks(), "backtrack");
    let board = if has_board { digits_grid(search.board()) } else { String::new() };
    format!("{}: {steps}, {backtracks}, depth {}\n{board}", ending(search), search.deepest())
}

fn json_result(search: &Search, has_board: bool) -> String {
    #[derive(serde::Serialize)]
    struct Summary {
        result: String,
        steps: u64,
        backtracks: u64,
        depth: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<String>,
    }
    let summary = Summary {
        result: ending(search),
        steps: search.steps(),
        backtracks: search.backtracks(),
        depth: search.deepest(),
        board: has_board.then(|| search.board().to_string()),
    };
    serde_json::to_string(&summary).expect("plain data always serialises")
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

fn only_puzzle(Input { name, entries }: Input) -> Result<Puzzle> {
    let mut found = None;
    for entry in entries {
        match entry {
            Entry::Puzzle(puzzle) => {
                let line = puzzle.line;
                ensure!(found.replace(puzzle).is_none(), "{name}:{line}: this is a second puzzle, and trace takes one");
            }
            Entry::Invalid(error) => bail!(error.report(&name)),
            Entry::Warning(warning) => reporter::tell(&format!("warning: {}", warning.report(&name))),
        }
    }
    found.ok_or_else(|| anyhow::anyhow!("{name}: found no puzzle"))
}

//! How searches ended: a row for each puzzle and strategy.

use anyhow::Result;

use crate::cli::args::{self, TraceFormat};
use crate::cli::output::whole;
use crate::cli::reporter;
use crate::cli::status::Status;
use crate::prose::thousands;
use crate::puzzle::Puzzle;
use crate::search::{Outcome, Search};

const HEADINGS: [&str; 6] = ["puzzle", "strategy", "result", "steps", "backtracks", "depth"];

pub fn write(puzzles: &[(String, Puzzle)], args: &args::Trace) -> Result<Status> {
    let print = |line: String| reporter::print((line + "\n").as_bytes());
    let name_width = puzzles.iter().map(|(name, _)| name.chars().count()).fold(HEADINGS[0].len(), usize::max);
    if args.format == TraceFormat::Text {
        print(row(HEADINGS, name_width))?;
    }
    let mut status = Status::Fine;
    for (name, puzzle) in puzzles {
        for &strategy in args.strategy {
            let mut search = Search::new(whole(puzzle, name)?, strategy);
            search.run_to(args.limit.unwrap_or(u64::MAX));
            if search.outcome() == Some(Outcome::NoSolution) {
                status = Status::Failed;
            }
            if args.format == TraceFormat::Json {
                print(json_result(&search, Some(name), args.board))?;
                continue;
            }
            let [steps, backtracks, depth] =
                [search.steps(), search.backtracks(), search.deepest() as u64].map(thousands);
            let board = if args.board { format!("  {}", search.board()) } else { String::new() };
            let cells = [name, strategy.name(), &ending(&search), &steps, &backtracks, &depth];
            print(row(cells, name_width) + &board)?;
        }
    }
    Ok(status)
}

fn row([puzzle, strategy, result, steps, backtracks, depth]: [&str; 6], name_width: usize) -> String {
    format!("{puzzle:name_width$}  {strategy:9}  {result:11}  {steps:>11}  {backtracks:>10}  {depth:>5}")
}

pub fn ending(search: &Search) -> String {
    search.outcome().map_or("limit".into(), |outcome| outcome.to_string())
}

/// One of several searches has its puzzle's name, and then also says its strategy.
pub fn json_result(search: &Search, puzzle: Option<&str>, has_board: bool) -> String {
    #[derive(serde::Serialize)]
    struct Summary<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        puzzle: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        strategy: Option<&'a str>,
        result: String,
        steps: u64,
        backtracks: u64,
        depth: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<String>,
    }
    let summary = Summary {
        puzzle,
        strategy: puzzle.map(|_| search.partial().strategy().name()),
        result: ending(search),
        steps: search.steps(),
        backtracks: search.backtracks(),
        depth: search.deepest(),
        board: has_board.then(|| search.board().to_string()),
    };
    serde_json::to_string(&summary).expect("plain data always serialises")
}

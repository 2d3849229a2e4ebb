use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail, ensure};

use super::args::{self, Report};
use super::{Status, reporter};
use crate::format::{Entry, Puzzle};
use crate::input::Input;
use crate::prose::counted;
use crate::search::{Action, Narration, Outcome, Search, Step};

pub fn run(args: &args::Trace) -> Result<Status> {
    let puzzle = only_puzzle(Input::open(&args.input)?)?;
    let (mut search, limit) = (Search::new(&puzzle.board, args.strategy), args.limit.unwrap_or(u64::MAX));
    let mut out = BufWriter::new(io::stdout().lock());
    if args.summary {
        search.run_to(limit);
    }
    while let Some(step) = (search.steps() < limit).then(|| search.next()).flatten() {
        match args.format {
            Report::Text => {
                let sentence = Narration::of(&search, Some(step), puzzle.symbols).sentence;
                writeln!(out, "{:>6}  {:<9}  {sentence}", search.steps(), step.action)?;
            }
            Report::Json => write_json(&mut out, &search, step)?,
        }
    }
    let result = search.outcome().map_or("limit".into(), |outcome| outcome.to_string());
    let (steps, backtracks, depth) = (search.steps(), search.backtracks(), search.deepest());
    match args.format {
        Report::Text => {
            writeln!(out, "{result}: {}, {}, depth {depth}", counted(steps, "step"), counted(backtracks, "backtrack"))?
        }
        Report::Json => {
            writeln!(out, r#"{{"result":"{result}","steps":{steps},"backtracks":{backtracks},"depth":{depth}}}"#)?
        }
    }
    out.flush()?;
    Ok(if search.outcome() == Some(Outcome::NoSolution) { Status::Failed } else { Status::Fine })
}

fn write_json(out: &mut impl Write, search: &Search, Step { action, pos, digit, rejected }: Step) -> io::Result<()> {
    write!(out, r#"{{"step":{},"action":"{action}","row":{},"col":{}"#, search.steps(), pos.row() + 1, pos.col() + 1)?;
    if action != Action::Backtrack {
        write!(out, r#","digit":{},"rejected":{rejected}"#, digit.get())?;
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

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::Status;
use super::args::Args;
use crate::input::{Collection, Input};
use crate::tui::{self, PreparedStep};

pub fn run(args: &Args) -> Result<Status> {
    let collection = args.input.as_deref().map(|input| Collection::read(Input::open(input)?)).transpose()?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdout().is_terminal() && !is_dumb,
        "the game needs a terminal; to print a puzzle or its solution, use `sudcell show` or `sudcell solve`"
    );
    let opens_the_search = args.strategy.is_some() || args.step.is_some();
    let prepared = PreparedStep { strategy: args.strategy.unwrap_or_default(), step: args.step.unwrap_or(0) };
    tui::run(collection, opens_the_search.then_some(prepared))?;
    Ok(Status::Fine)
}

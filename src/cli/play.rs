use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::args::Args;
use super::status::Status;
use crate::input::{Collection, Input, ReadOptions, Unreadable};
use crate::logic::Technique;
use crate::practice;
use crate::tui::{self, SearchStart, StartScreen};

pub fn run(args: &Args) -> Result<Status> {
    // The app downloads a puzzle and works out its rules in the background.
    let options = args.from.options();
    let quick = ReadOptions { may_fetch: false, recognises_rules: false, ..options };
    let collection = match args.input.as_deref().map(|input| Collection::read(Input::open(input, quick)?)).transpose() {
        Ok(collection) => collection,
        Err(error) => {
            let id = error.downcast_ref::<Unreadable>().and_then(|cause| cause.error.puzzle_id().cloned());
            return open(None, StartScreen::Download { id: id.ok_or(error)?, is_allowed: options.may_fetch });
        }
    };
    let opens_the_search = args.strategy.is_some() || args.step.is_some();
    let prepared = SearchStart { strategy: args.strategy.unwrap_or_default(), step: args.step.unwrap_or(0) };
    open(collection, if opens_the_search { StartScreen::Search(prepared) } else { StartScreen::Nothing })
}

/// Without a technique, it lists them.
pub fn practise(technique: Option<Technique>) -> Result<Status> {
    let Some(technique) = technique else {
        let mut out = io::stdout().lock();
        practice::techniques().into_iter().try_for_each(|technique| writeln!(out, "{technique}"))?;
        return Ok(Status::Fine);
    };
    ensure!(
        practice::techniques().contains(&technique),
        "`{technique}` is not a logical technique, so it cannot be practised"
    );
    open(None, StartScreen::Practice(technique))
}

fn open(collection: Option<Collection>, opening: StartScreen) -> Result<Status> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdout().is_terminal() && !is_dumb,
        "the game needs a terminal; to print a puzzle or its solution, use `sudcell show` or `sudcell solve`"
    );
    tui::run(collection, opening)?;
    Ok(Status::Fine)
}

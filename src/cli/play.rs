use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::args::Args;
use super::status::Status;
use crate::input::{Collection, Input, ReadOptions, ShortLink};
use crate::logic::Technique;
use crate::practice;
use crate::tui::{self, SearchStart, StartScreen};

pub fn run(args: &Args) -> Result<Status> {
    // The app downloads a puzzle and works out its rules in the background.
    let ReadOptions { kind, may_fetch, .. } = args.from.options();
    let read = |input| Collection::read(Input::open(input, ReadOptions { kind, ..ReadOptions::default() })?);
    let collection = match args.input.as_deref().map(read).transpose() {
        Ok(collection) => collection,
        Err(error) => {
            return open(None, StartScreen::Download { id: error.downcast::<ShortLink>()?.id, is_allowed: may_fetch });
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

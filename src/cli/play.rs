use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::Status;
use crate::input::{Collection, Input};
use crate::tui;

pub fn run(input: Option<&OsStr>) -> Result<Status> {
    let collection = input.map(|input| Collection::read(Input::open(input)?)).transpose()?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdout().is_terminal() && !is_dumb,
        "the game needs a terminal; to print a puzzle or its solution, use `sudcell show` or `sudcell solve`"
    );
    tui::run(collection)?;
    Ok(Status::Fine)
}

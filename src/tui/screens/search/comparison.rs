//! Running every strategy on one board, side by side.

use std::time::{Duration, Instant};

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::search::{Search, Strategy};

/// A strategy that has not finished by then is shown as "more than".
const TIME_LIMIT: Duration = Duration::from_secs(20);
/// How long each strategy runs between two reports.
const TURN: Duration = Duration::from_millis(40);
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 4096;

#[derive(Default)]
pub struct Comparison {
    /// Each strategy's search so far.
    pub searches: Vec<Search>,
    pub is_running: bool,
}

pub fn run(puzzle: &Sudoku, cancel: &Cancel, send: &mut dyn FnMut(Comparison)) -> Result<(), Cancelled> {
    let started = Instant::now();
    let mut searches = Strategy::ALL.map(|strategy| Search::new(puzzle, strategy));
    loop {
        for search in &mut searches {
            let turn_began = Instant::now();
            while search.outcome().is_none() && turn_began.elapsed() < TURN {
                search.run_to(search.steps() + STEPS_BETWEEN_LOOKS_AT_THE_CLOCK);
            }
        }
        cancel.check()?;
        let is_running = started.elapsed() < TIME_LIMIT && searches.iter().any(|search| search.outcome().is_none());
        send(Comparison { searches: searches.to_vec(), is_running });
        if !is_running {
            return Ok(());
        }
    }
}

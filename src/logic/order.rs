//! The order in which techniques are tried.
//!
//! Ratings rest on a fixed set of techniques, so that they and each seed's puzzles never change. Hints have more.

use std::sync::LazyLock;

use super::technique::{Difficulty, FINDERS, Finder};
use super::techniques::FinderContext;
use super::{Deduction, Position, Rating, Technique};
use crate::cancel::{Cancel, Cancelled};
use crate::order::OrderBy;

static RATED: LazyLock<Vec<Finder>> = LazyLock::new(|| easiest_first(Technique::is_rated));
pub(super) static PATTERNS: LazyLock<Vec<Finder>> =
    LazyLock::new(|| easiest_first(|technique| !technique.is_forcing()));
pub(super) static FORCING: LazyLock<Vec<Finder>> = LazyLock::new(|| easiest_first(Technique::is_forcing));

/// Of two with the same rating, one that ratings use goes first, and then one that is its technique's easiest.
fn easiest_first(is_wanted: fn(Technique) -> bool) -> Vec<Finder> {
    let mut finders = FINDERS.to_vec();
    finders.retain(|finder| is_wanted(finder.difficulty.technique));
    finders.order_by(|finder| {
        let Difficulty { technique, rating } = finder.difficulty;
        (rating, !technique.is_rated(), rating > technique.lowest_rating())
    });
    finders
}

impl Finder {
    pub fn run(&self, scan: &FinderContext) -> Option<Deduction> {
        (self.find)(scan, self.difficulty)
    }
}

/// The easiest deduction that ratings know, if it is rated below `ceiling`. The puzzle must have one solution.
pub fn easiest(position: &Position, ceiling: Rating, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    easiest_by(&RATED, &FinderContext::new(position, cancel), ceiling)
}

/// The easiest deduction that supposes nothing.
pub fn plainest_pattern(position: &Position, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    easiest_by(&PATTERNS, &FinderContext::new(position, cancel), Rating::BEYOND)
}

/// The easiest deduction of all. Any pattern comes before forcing.
pub fn plainest(position: &Position, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    let scan = FinderContext::new(position, cancel);
    match easiest_by(&PATTERNS, &scan, Rating::BEYOND)? {
        None => easiest_by(&FORCING, &scan, Rating::BEYOND),
        found => Ok(found),
    }
}

fn easiest_by(finders: &[Finder], scan: &FinderContext, ceiling: Rating) -> Result<Option<Deduction>, Cancelled> {
    let mut easiest = None;
    let mut to_beat = ceiling;
    for finder in finders {
        // The finders' ranges overlap, so a later one may still beat what has been found.
        if finder.difficulty.rating >= to_beat {
            break;
        }
        if let Some(found) = finder.run(scan)
            && found.rating() < to_beat
        {
            to_beat = found.rating();
            easiest = Some(found);
        }
        scan.cancel.check()?;
    }
    Ok(easiest)
}

#[cfg(test)]
pub fn every_find(position: &Position) -> Vec<Deduction> {
    let cancel = Cancel::default();
    let scan = FinderContext::new(position, &cancel);
    PATTERNS.iter().chain(FORCING.iter()).filter_map(|finder| finder.run(&scan)).collect()
}

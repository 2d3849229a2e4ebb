//! The order in which techniques are tried.

use std::cell::LazyCell;

use super::techniques::chains::{Graph, Links};
use super::techniques::forcing::{self, Reach};
use super::techniques::{locked, sets, singles, unique, wings};
use super::{Deduction, Position, Rating};
use crate::cancel::{Cancel, Cancelled};

/// A technique, and the lowest rating that it gives, in tenths.
type Rung<'a> = (u8, &'a dyn Fn() -> Option<Deduction>);

/// The easiest deduction, if it is rated below `ceiling`. The puzzle must have one solution.
pub fn easiest(position: &Position, ceiling: Rating, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    with_rungs(position, cancel, |rungs| {
        let mut easiest: Option<Deduction> = None;
        for (lowest, find) in rungs {
            // The ranges of the rungs overlap, so a later one may still beat what has been found.
            let to_beat = easiest.as_ref().map_or(ceiling, Deduction::rating);
            if Rating(*lowest) >= to_beat {
                break;
            }
            easiest = find().filter(|found| found.rating < to_beat).or(easiest);
            cancel.check()?;
        }
        Ok(easiest)
    })
}

#[cfg(test)]
pub fn every_find(position: &Position) -> Vec<Deduction> {
    with_rungs(position, &Cancel::default(), |rungs| rungs.iter().filter_map(|(_, find)| find()).collect())
}

fn with_rungs<T>(position: &Position, cancel: &Cancel, climb: impl FnOnce(&[Rung]) -> T) -> T {
    let graph = LazyCell::new(|| Graph::new(position));
    climb(&[
        (10, &|| singles::last_cell(position)),
        (12, &|| singles::hidden(position)),
        (17, &|| locked::direct(position)),
        (20, &|| sets::direct_hidden(position, 2)),
        (23, &|| singles::naked(position)),
        (25, &|| sets::direct_hidden(position, 3)),
        (26, &|| locked::find(position)),
        (30, &|| sets::naked(position, 2)),
        (32, &|| sets::fish(position, 2)),
        (34, &|| sets::hidden(position, 2)),
        (36, &|| sets::naked(position, 3)),
        (38, &|| sets::fish(position, 3)),
        (40, &|| sets::hidden(position, 3)),
        (40, &|| graph.shortest(Links::OneDigit, 2)),
        (42, &|| graph.shortest(Links::TwoCandidateCells, 3)),
        (44, &|| wings::find(position, 2)),
        (45, &|| unique::deadly_pattern(position)),
        (50, &|| sets::naked(position, 4)),
        (52, &|| sets::fish(position, 4)),
        (54, &|| sets::hidden(position, 4)),
        (54, &|| graph.shortest(Links::OneDigit, usize::MAX)),
        (55, &|| wings::find(position, 3)),
        (56, &|| unique::bug(position)),
        (62, &|| wings::find(position, 4)),
        (66, &|| wings::find(position, 5)),
        (66, &|| graph.shortest(Links::TwoCandidateCells, usize::MAX)),
        (70, &|| graph.shortest(Links::Any, usize::MAX)),
        (75, &|| forcing::find(position, Reach::OneDigit, cancel)),
        (80, &|| forcing::find(position, Reach::Pairs, cancel)),
        (85, &|| forcing::find(position, Reach::Singles, cancel)),
    ])
}

//! The order in which techniques are tried.
//!
//! Ratings rest on a fixed set of techniques, so that they and each seed's puzzles never change. Hints have more.

use super::technique::FOR_HINTS;
use super::techniques::chains::Links;
use super::techniques::forcing::{self, Reach};
use super::techniques::rules::{self, Sight, pair_constraints, regions, sums};
use super::techniques::{Scan, locked, sets, singles, unique, wings};
use super::{Deduction, Position, Rating};
use crate::cancel::{Cancel, Cancelled};

/// The lowest rating that a technique gives, in tenths, and the technique.
pub type Rung<'a> = (u8, &'a dyn Fn() -> Option<Deduction>);

/// The easiest deduction that ratings know, if it is rated below `ceiling`. The puzzle must have one solution.
pub fn easiest(position: &Position, ceiling: Rating, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    with_rungs(&Scan::new(position), cancel, |rungs| climb(rungs, ceiling, cancel))
}

/// The easiest deduction of all. Any pattern comes before forcing.
pub fn plainest(position: &Position, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    with_all_rungs(position, cancel, |patterns, forcing| {
        match climb(patterns.iter().copied(), Rating::BEYOND, cancel)? {
            None => climb(forcing.iter().copied(), Rating::BEYOND, cancel),
            found => Ok(found),
        }
    })
}

fn climb<'a>(
    rungs: impl Iterator<Item = Rung<'a>>,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Option<Deduction>, Cancelled> {
    let mut easiest: Option<Deduction> = None;
    for (lowest, find) in rungs {
        // The ranges of the rungs overlap, so a later one may still beat what has been found.
        let to_beat = easiest.as_ref().map_or(ceiling, Deduction::rating);
        if Rating(lowest) >= to_beat {
            break;
        }
        easiest = find().filter(|found| found.rating < to_beat).or(easiest);
        cancel.check()?;
    }
    Ok(easiest)
}

#[cfg(test)]
pub fn every_find(position: &Position) -> Vec<Deduction> {
    let find_all = |patterns: &[Rung], forcing: &[Rung]| {
        patterns.iter().map(|(_, find)| find()).chain(forcing.iter().map(|(_, find)| find())).flatten().collect()
    };
    with_all_rungs(position, &Cancel::default(), find_all)
}

/// The patterns in order, and the kinds of forcing.
pub fn with_all_rungs<T>(position: &Position, cancel: &Cancel, climb: impl FnOnce(&[Rung], &[Rung]) -> T) -> T {
    let scan = &Scan::new(position);
    let finders = Vec::from_iter(FOR_HINTS.iter().map(|&(lowest, find)| (lowest, move || find(scan))));
    let for_hints: Vec<Rung> = finders.iter().map(|(lowest, find)| (*lowest, find as _)).collect();
    with_rungs(scan, cancel, |rated| {
        let (forcing, rated): (Vec<Rung>, Vec<Rung>) =
            rated.partition(|&(lowest, _)| Rating(lowest) >= Rating::FORCING);
        let mut patterns = [&rated[..], &for_hints[..]].concat();
        patterns.sort_by_key(|&(lowest, _)| lowest);
        climb(&patterns, &forcing)
    })
}

/// The rungs that ratings use, in order.
fn with_rungs<T>(scan: &Scan, cancel: &Cancel, climb: impl FnOnce(&mut dyn Iterator<Item = Rung>) -> T) -> T {
    let position = scan.position;
    let is_classic = position.variant().is_none();
    let common: [Rung; _] = [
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
        (40, &|| scan.graph().shortest(Links::OneDigit, 2)),
        (42, &|| scan.graph().shortest(Links::TwoCandidateCells, 3)),
        (44, &|| wings::find(position, 2)),
        (50, &|| sets::naked(position, 4)),
        (52, &|| sets::fish(position, 4)),
        (54, &|| sets::hidden(position, 4)),
        (54, &|| scan.graph().shortest(Links::OneDigit, usize::MAX)),
        (55, &|| wings::find(position, 3)),
        (62, &|| wings::find(position, 4)),
        (66, &|| wings::find(position, 5)),
        (66, &|| scan.graph().shortest(Links::TwoCandidateCells, usize::MAX)),
        (70, &|| scan.graph().shortest(Links::Any, usize::MAX)),
    ];
    let classic: [Rung; _] = [
        (45, &|| position.has_one_classic_solution.then(|| unique::deadly_pattern(position))?),
        (56, &|| position.has_one_classic_solution.then(|| unique::bug(position))?),
        (75, &|| forcing::find(position, Reach::OneDigit, cancel)),
        (80, &|| forcing::find(position, Reach::Pairs, cancel)),
        (85, &|| forcing::find(position, Reach::Singles, cancel)),
    ];
    let variant: [Rung; _] = [
        (11, &|| sums::remainder(position)),
        (13, &|| sums::digit_sets(position, Sight::FilledCells)),
        (13, &|| pair_constraints::find(position, Sight::FilledCells)),
        (14, &|| sums::innie_or_outie(position, 1)),
        (21, &|| sums::innie_or_outie(position, usize::MAX)),
        (24, &|| sums::digit_sets(position, Sight::Candidates)),
        (24, &|| pair_constraints::find(position, Sight::Candidates)),
        (27, &|| sums::needed_digit(position)),
        (29, &|| regions::common_peer(position)),
        (29, &|| sums::innies_and_outies(position, 2..=2, 29)),
        (31, &|| sums::confined_digit(position)),
        (35, &|| regions::leftovers(position)),
        (37, &|| sums::innies_and_outies(position, 3..=3, 37)),
        (51, &|| sums::innies_and_outies(position, 4..=4, 51)),
        (57, &|| sums::innies_and_outies(position, 5..=usize::MAX, 57)),
        (75, &|| rules::forcing::find(position, cancel)),
    ];
    climb(&mut merged(&common, if is_classic { &classic } else { &variant }))
}

/// By rating. On a tie, the first list goes first.
fn merged<'a>(mut first: &[Rung<'a>], mut second: &[Rung<'a>]) -> impl Iterator<Item = Rung<'a>> {
    std::iter::from_fn(move || {
        let next_rating = |rungs: &[Rung]| rungs.first().map_or(u8::MAX, |&(lowest, _)| lowest);
        if next_rating(first) <= next_rating(second) { first.split_off_first() } else { second.split_off_first() }
            .copied()
    })
}

//! All that can be done in one position.

use super::order::{FORCING, PATTERNS};
use super::technique::Finder;
use super::techniques::FinderContext;
use super::{Deduction, Position, Rating, Technique};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Candidate, DigitSet};
use crate::order::OrderBy;

/// The long chains from this rating on are countless, so only their shortest few are listed.
const COUNTLESS_FROM: Rating = Rating(64);
const MOST_OF_A_COUNTLESS_KIND: usize = 4;
const MOST_OF_A_KIND: usize = 100;

/// The steps that are possible, simplest first. A technique has one for each new conclusion, and a digit is placed by
/// just one. Forcing is listed only where there is no pattern.
pub fn possible_steps(position: &Position, cancel: &Cancel) -> Result<Vec<Deduction>, Cancelled> {
    let mut steps = Vec::new();
    for finder in PATTERNS.iter() {
        add_steps(finder, position, cancel, &mut steps)?;
    }
    for finder in FORCING.iter() {
        if steps.is_empty() {
            add_steps(finder, position, cancel, &mut steps)?;
        }
    }
    steps.order_by(Deduction::rating);
    cancel.check().map(|()| steps)
}

/// A finder gives one step at a time, and passes over the conclusions that are known.
fn add_steps(
    finder: &Finder,
    position: &Position,
    cancel: &Cancel,
    steps: &mut Vec<Deduction>,
) -> Result<(), Cancelled> {
    let mut searched = position.clone();
    searched.known = vec![DigitSet::EMPTY; position.shape().cell_count()];
    for &placed in steps.iter().flat_map(Deduction::placements) {
        searched.learn(placed);
    }
    for count in 1..=MOST_OF_A_KIND {
        let Some(step) = finder.run(&FinderContext::new(&searched, cancel)) else { break };
        cancel.check()?;
        for conclusion in step.conclusions() {
            searched.learn(conclusion);
        }
        let is_enough = step.rating() >= COUNTLESS_FROM && count >= MOST_OF_A_COUNTLESS_KIND;
        if !steps.iter().any(|easier| repeats(&step, easier)) {
            steps.push(step);
        }
        if is_enough {
            break;
        }
    }
    Ok(())
}

/// A technique has several finders, and a long chain finds again what a pattern has.
fn repeats(step: &Deduction, easier: &Deduction) -> bool {
    let is_another_way = step.technique() != easier.technique() && step.rating() < COUNTLESS_FROM;
    !is_another_way && easier.conclusions().eq(step.conclusions())
}

/// A step of this technique that places or eliminates this candidate.
pub fn step_for(position: &Position, technique: Technique, wanted: Candidate, cancel: &Cancel) -> Option<Deduction> {
    let mut searched = position.clone();
    searched.known = vec![position.shape().digits(); position.shape().cell_count()];
    searched.known[wanted.pos.index()] = position.shape().digits().without(wanted.digit);
    step_of(&searched, technique, cancel)
}

pub fn step_of(position: &Position, technique: Technique, cancel: &Cancel) -> Option<Deduction> {
    let scan = FinderContext::new(position, cancel);
    PATTERNS
        .iter()
        .chain(FORCING.iter())
        .filter(|finder| finder.difficulty.rating <= technique.highest_rating())
        // A technique with no finder of its own is found by that of a simpler one of its sort.
        .filter(|finder| {
            finder.difficulty.technique == technique
                || !(technique.is_found_alone() || finder.difficulty.technique.is_found_alone())
        })
        .filter_map(|finder| finder.run(&scan))
        .find(|step| step.technique() == technique)
}

impl Position {
    fn learn(&mut self, Candidate { pos, digit }: Candidate) {
        self.known[pos.index()] |= DigitSet::only(digit);
    }
}

//! All that can be done in one position.

use super::ladder::{self, Rung};
use super::{Deduction, Position, Rating, Technique};
use crate::board::{Candidate, DigitSet};
use crate::cancel::{Cancel, Cancelled};

/// The long chains from this rating on are countless, so only their shortest few are listed.
const COUNTLESS_FROM: Rating = Rating(64);
const MOST_OF_A_COUNTLESS_KIND: usize = 4;
const MOST_OF_A_KIND: usize = 100;

/// The steps that are possible, simplest first. A technique has one for each new conclusion, and a digit is placed by
/// just one. Forcing is listed only where there is no pattern.
pub fn possible_steps(position: &Position, cancel: &Cancel) -> Result<Vec<Deduction>, Cancelled> {
    let (patterns, forcing) =
        ladder::with_all_rungs(position, cancel, |patterns, forcing| (patterns.len(), forcing.len()));
    let mut steps = Vec::new();
    for rung in 0..patterns + forcing {
        if rung >= patterns && !steps.is_empty() {
            break;
        }
        add_steps_of_rung(rung, position, cancel, &mut steps)?;
    }
    steps.sort_by_key(Deduction::rating);
    cancel.check().map(|()| steps)
}

/// A rung finds one step at a time, and passes over the conclusions that are known.
fn add_steps_of_rung(
    rung: usize,
    position: &Position,
    cancel: &Cancel,
    steps: &mut Vec<Deduction>,
) -> Result<(), Cancelled> {
    let mut searched = position.clone();
    searched.known = vec![DigitSet::EMPTY; position.shape().cell_count()];
    steps.iter().flat_map(Deduction::placements).for_each(|&placed| searched.learn(placed));
    let climb = |patterns: &[Rung], forcing: &[Rung]| match rung.checked_sub(patterns.len()) {
        None => patterns[rung].1(),
        Some(beyond) => forcing[beyond].1(),
    };
    for count in 1..=MOST_OF_A_KIND {
        let Some(step) = ladder::with_all_rungs(&searched, cancel, climb) else { break };
        cancel.check()?;
        step.conclusions().for_each(|conclusion| searched.learn(conclusion));
        let is_enough = step.rating >= COUNTLESS_FROM && count >= MOST_OF_A_COUNTLESS_KIND;
        if !steps.iter().any(|easier| repeats(&step, easier)) {
            steps.push(step);
        }
        if is_enough {
            break;
        }
    }
    Ok(())
}

/// A technique has several rungs, and a long chain finds again what a pattern has.
fn repeats(step: &Deduction, easier: &Deduction) -> bool {
    let is_another_way = step.technique != easier.technique && step.rating < COUNTLESS_FROM;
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
    ladder::with_all_rungs(position, cancel, |patterns, forcing| {
        let try_rung = |&(lowest, find): &Rung| {
            if Rating(lowest) > technique.highest_rating() {
                return None;
            }
            find().filter(|step| step.technique == technique)
        };
        patterns.iter().find_map(try_rung).or_else(|| forcing.iter().find_map(try_rung))
    })
}

impl Position {
    fn learn(&mut self, Candidate { pos, digit }: Candidate) {
        self.known[pos.index()] |= DigitSet::only(digit);
    }
}

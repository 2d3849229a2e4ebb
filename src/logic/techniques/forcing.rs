//! Forcing by contradiction: suppose a candidate, follow what it forces, and keep only the steps that the proof needs.

use crate::board::Candidate;
use crate::cancel::Cancel;
use crate::logic::deduction::{Deduction, Demand, Pattern};
use crate::logic::{Position, Rating, Technique};

/// What a supposition may force.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// Only what had just two options to begin with.
    Pairs,
    /// Every single.
    Singles,
}

/// The elimination with the shortest proof.
pub fn find(position: &Position, reach: Reach, cancel: &Cancel) -> Option<Deduction> {
    let mut trial = Trial::new(position, reach);
    let (length, supposed, pattern) = suppositions(position, cancel)
        .filter_map(|supposed| trial.refute(supposed))
        .min_by_key(|(length, ..)| *length)?;
    let (technique, base) = match reach {
        Reach::OneDigit => (Technique::DigitForcing, 75),
        Reach::Pairs => (Technique::ForcingChain, 80),
        Reach::Singles => (Technique::DynamicForcing, 85),
    };
    Deduction::eliminating((technique, Rating(base).for_length(length.saturating_sub(2))), [supposed], || pattern)
}

/// Any candidate that singles refute. It is much quicker than finding the best.
pub fn any_false(position: &Position, cancel: &Cancel) -> Option<Candidate> {
    let mut trial = Trial::new(position, Reach::Singles);
    suppositions(position, cancel).find(|&supposed| trial.refute(supposed).is_some())
}

fn suppositions(position: &Position, cancel: &Cancel) -> impl Iterator<Item = Candidate> {
    position.open_cells().take_while(|_| cancel.check().is_ok()).flat_map(|pos| position.candidates_of(pos))
}

struct Trial<'a> {
    start: &'a Position,
    reach: Reach,
    now: Position,
    /// The supposition, then what it forces, each with the demand that had no other option.
    steps: Vec<(Candidate, Demand)>,
    /// For each candidate that is gone, the step that removed it.
    struck_by: Vec<u16>,
}

impl<'a> Trial<'a> {
    fn new(start: &'a Position, reach: Reach) -> Self {
        let struck_by = vec![0; start.shape().cell_count() * start.shape().size()];
        Self { start, reach, now: start.clone(), steps: Vec::new(), struck_by }
    }

    fn index(&self, candidate: Candidate) -> usize {
        candidate.pos.index() * self.start.shape().size() + candidate.digit.index()
    }

    fn demands(&self, Candidate { pos, digit }: Candidate) -> impl Iterator<Item = Demand> + use<> {
        let in_cell = (self.reach != Reach::OneDigit).then_some(Demand::Cell(pos));
        in_cell.into_iter().chain(pos.units().into_iter().rev().map(move |unit| Demand::Place(unit, digit)))
    }

    /// The number of statements in the proof that `supposed` is false, and the proof.
    fn refute(&mut self, supposed: Candidate) -> Option<(usize, Candidate, Pattern)> {
        self.now.clone_from(self.start);
        self.steps = vec![(supposed, Demand::Cell(supposed.pos))];
        let mut index = 0;
        while let Some(&(forced, _)) = self.steps.get(index) {
            for demand in self.demands(forced) {
                for rival in demand.options(&self.now).filter(|&rival| rival != forced) {
                    if let Some(unmet) = self.strike(rival, index, demand) {
                        let (length, pattern) = self.proof(unmet);
                        return Some((length, supposed, pattern));
                    }
                }
            }
            index += 1;
        }
        None
    }

    /// Removes a candidate, notes what that forces, and returns a demand that is left without an option.
    fn strike(&mut self, rival: Candidate, step: usize, met: Demand) -> Option<Demand> {
        self.now.eliminate(rival);
        let index = self.index(rival);
        self.struck_by[index] = step as u16;
        for demand in self.demands(rival).filter(|&demand| demand != met) {
            match demand.option_count(&self.now) {
                0 => return Some(demand),
                1 if self.reach != Reach::Pairs || demand.option_count(self.start) == 2 => {
                    let is_new = |last: &Candidate| self.steps.iter().all(|(known, _)| known != last);
                    let last = demand.options(&self.now).find(is_new);
                    self.steps.extend(last.map(|last| (last, demand)));
                }
                _ => {}
            }
        }
        None
    }

    fn proof(&self, unmet: Demand) -> (usize, Pattern) {
        let mut is_needed = vec![false; self.steps.len()];
        let mut struck: Vec<Candidate> = unmet.options(self.start).collect();
        let mut index = 0;
        while let Some(&candidate) = struck.get(index) {
            let step = usize::from(self.struck_by[self.index(candidate)]);
            if !std::mem::replace(&mut is_needed[step], true) && step > 0 {
                let (forced, demand) = self.steps[step];
                let new: Vec<_> =
                    demand.options(self.start).filter(|option| *option != forced && !struck.contains(option)).collect();
                struck.extend(new);
            }
            index += 1;
        }
        let steps: Vec<_> = self
            .steps
            .iter()
            .zip(is_needed)
            .skip(1)
            .filter(|(_, is_needed)| *is_needed)
            .map(|(step, _)| *step)
            .collect();
        (1 + steps.len() + struck.len(), Pattern::Forcing { steps, unmet })
    }
}

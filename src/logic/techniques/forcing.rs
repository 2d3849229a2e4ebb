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
    let ((length, pattern), supposed) = suppositions(position, cancel)
        .filter_map(|supposed| trial.refute(supposed).map(|unmet| (trial.proof(unmet), supposed)))
        .min_by_key(|((length, _), _)| *length)?;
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

#[derive(Clone, Copy, Default)]
struct Standing {
    /// It is among the steps of this trial.
    is_forced: bool,
    /// An earlier trial forced it and met no contradiction, so supposing it will meet none either.
    is_safe: bool,
}

struct Trial<'a> {
    start: &'a Position,
    reach: Reach,
    now: Position,
    /// The supposition, then what it forces, each with the demand that had no other option.
    steps: Vec<(Candidate, Demand)>,
    /// For each candidate that is gone, the step that removed it.
    struck_by: Vec<u16>,
    standing: Vec<Standing>,
}

impl<'a> Trial<'a> {
    fn new(start: &'a Position, reach: Reach) -> Self {
        let count = start.shape().cell_count() * start.shape().size();
        let (struck_by, standing) = (vec![0; count], vec![Standing::default(); count]);
        Self { start, reach, now: start.clone(), steps: Vec::new(), struck_by, standing }
    }

    fn index(&self, candidate: Candidate) -> usize {
        candidate.pos.index() * self.start.shape().size() + candidate.digit.index()
    }

    fn demands(&self, Candidate { pos, digit }: Candidate) -> impl Iterator<Item = Demand> + use<> {
        let [in_row, in_column, in_box] = pos.units().map(|unit| Demand::Place(unit, digit));
        [Demand::Cell(pos), in_box, in_column, in_row].into_iter().skip(usize::from(self.reach == Reach::OneDigit))
    }

    /// The demand that `supposed` leaves without an option, if there is one.
    fn refute(&mut self, supposed: Candidate) -> Option<Demand> {
        if self.standing[self.index(supposed)].is_safe {
            return None;
        }
        let unmet = self.follow(supposed);
        for &(forced, _) in &self.steps {
            let index = self.index(forced);
            self.standing[index].is_forced = false;
            self.standing[index].is_safe |= unmet.is_none();
        }
        unmet
    }

    /// Draws the consequences of `supposed`, up to the first demand that is left without an option.
    fn follow(&mut self, supposed: Candidate) -> Option<Demand> {
        self.now.reset_to(self.start);
        self.steps.clear();
        self.force(supposed, Demand::Cell(supposed.pos));
        let mut step = 0;
        while let Some(&(forced, _)) = self.steps.get(step) {
            let unmet = self.demands(forced).find_map(|demand| {
                let mut rivals = demand.options(&self.now).filter(|&rival| rival != forced);
                rivals.find_map(|rival| self.strike(rival, step, demand))
            });
            if unmet.is_some() {
                return unmet;
            }
            step += 1;
        }
        None
    }

    fn force(&mut self, candidate: Candidate, demand: Demand) {
        let index = self.index(candidate);
        if !std::mem::replace(&mut self.standing[index].is_forced, true) {
            self.steps.push((candidate, demand));
        }
    }

    /// Removes a candidate, notes what that forces, and returns a demand that is left without an option.
    fn strike(&mut self, rival: Candidate, step: usize, met: Demand) -> Option<Demand> {
        self.now.eliminate(rival);
        let index = self.index(rival);
        self.struck_by[index] = step as u16;
        self.demands(rival).filter(|&demand| demand != met).find(|&demand| {
            let left = demand.option_bits(&self.now);
            let may_force = || self.reach != Reach::Pairs || demand.option_bits(self.start).count_ones() == 2;
            if left.is_power_of_two() && may_force() {
                demand.options(&self.now).for_each(|last| self.force(last, demand));
            }
            left == 0
        })
    }

    /// The number of statements in the proof of the latest refutation, and the proof.
    fn proof(&self, unmet: Demand) -> (usize, Pattern) {
        let mut is_needed = vec![false; self.steps.len()];
        let mut struck: Vec<Candidate> = unmet.options(self.start).collect();
        let mut index = 0;
        while let Some(&candidate) = struck.get(index) {
            let step = usize::from(self.struck_by[self.index(candidate)]);
            if !std::mem::replace(&mut is_needed[step], true) && step > 0 {
                let (forced, demand) = self.steps[step];
                for option in demand.options(self.start) {
                    if option != forced && !struck.contains(&option) {
                        struck.push(option);
                    }
                }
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

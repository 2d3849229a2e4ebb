//! Leaving out the eliminations that lead nowhere.
//!
//! To take the easiest step each time is to strike many candidates that never matter. So a variant's steps are first
//! found that way, and then told backwards from each digit: only what that digit rests on, and what that rests on.

use super::{Deduction, Position, Rating, Role, plainest, step_for};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Candidate, DigitSet};

/// A hint looks ahead for so much work, of which a step that is quick to find is 1.
const MOST_WORK_AHEAD: usize = 150;
/// From each of these ratings on, a step is so much work.
const WORK_BY_RATING: [(Rating, usize); 3] = [(Rating(32), 8), (Rating(45), 25), (Rating::FORCING, 75)];
/// A step below this rating is found again many times, to tell which of its grounds it needs.
const QUICK_BELOW: Rating = Rating(60);

/// A step, and the earlier eliminations that it may rest on, each with the index of its own step.
struct Stage {
    step: Deduction,
    grounds: Vec<(usize, Candidate)>,
}

pub(super) struct Route {
    stages: Vec<Stage>,
    /// Where the steps so far lead.
    pub end: Position,
    /// The eliminations that no placed digit accounts for yet.
    standing: Vec<(usize, Candidate)>,
}

impl Route {
    pub fn new(start: &Position) -> Self {
        Self { stages: Vec::new(), end: start.clone(), standing: Vec::new() }
    }

    pub fn push(&mut self, step: Deduction) {
        let watched = watched_by(&step, &self.end);
        let matters = |(_, gone): &(usize, Candidate)| watched[gone.pos.index()].contains(gone.digit);
        let grounds = self.standing.iter().copied().filter(matters).collect();
        self.end.apply(&step);
        self.standing.extend(step.eliminations().iter().map(|&gone| (self.stages.len(), gone)));
        for placed in step.placements() {
            let is_in_sight =
                |gone: &Candidate| gone.digit == placed.digit && self.end.layout().sees(gone.pos, placed.pos);
            self.standing.retain(|(_, gone)| gone.pos != placed.pos && !is_in_sight(gone));
        }
        self.stages.push(Stage { step, grounds });
    }

    /// The steps that the placed digits need, each as it is found from the ones before it.
    pub fn shortened(&self, start: &Position, cancel: &Cancel) -> Result<Vec<Deduction>, Cancelled> {
        let mut telling = Telling { route: self, position: start.clone(), told: Vec::new(), most: usize::MAX, cancel };
        for (index, stage) in self.stages.iter().enumerate() {
            for &placed in stage.step.placements() {
                telling.reach(index, placed)?;
            }
        }
        Ok(telling.told)
    }
}

/// The first step on the way to the next digit.
pub(super) fn first_step(position: &Position, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    let mut route = Route::new(position);
    let mut work = 0;
    while work < MOST_WORK_AHEAD {
        let Some(step) = plainest(&route.end, cancel)? else { break };
        work += WORK_BY_RATING.iter().rfind(|&&(rating, _)| step.rating() >= rating).map_or(1, |&(_, work)| work);
        let is_the_digit = !step.placements().is_empty();
        route.push(step);
        if is_the_digit {
            break;
        }
    }
    let Some(last) = route.stages.last() else { return Ok(None) };
    let mut telling = Telling { route: &route, position: position.clone(), told: Vec::new(), most: 1, cancel };
    for conclusion in last.step.conclusions() {
        telling.reach(route.stages.len() - 1, conclusion)?;
    }
    Ok(telling.told.pop())
}

/// For each cell, the digits whose absence the step may rest on. Too many only make the way longer.
fn watched_by(step: &Deduction, position: &Position) -> Vec<DigitSet> {
    let layout = position.layout();
    let all = position.shape().digits();
    let mut watched = vec![DigitSet::EMPTY; position.shape().cell_count()];
    if let ([placed], [unit]) = (step.placements(), &step.units()[..])
        && step.technique().is_a_single()
    {
        for pos in layout.cells_in(*unit) {
            watched[pos.index()] = DigitSet::only(placed.digit);
        }
        return watched;
    }
    let marks = step.marks(position).into_iter().filter(|&(_, role)| role != Role::Eliminated);
    let is_about_clues = step.technique().is_for_variants();
    for (Candidate { pos, digit }, _) in marks {
        watched[pos.index()] = all;
        for peer in layout.peers(pos).iter().filter(|_| !is_about_clues && step.units().is_empty()) {
            watched[peer.index()] |= DigitSet::only(digit);
        }
    }
    for pos in step.cells_rested_on(position) {
        watched[pos.index()] = all;
    }
    let digits =
        step.conclusions().chain(step.marks(position).into_iter().map(|(mark, _)| mark)).map(|own| own.digit).collect();
    for pos in step.units().into_iter().flat_map(|unit| layout.cells_in(unit)) {
        watched[pos.index()] |= digits;
    }
    watched
}

struct Telling<'a> {
    route: &'a Route,
    position: Position,
    told: Vec<Deduction>,
    /// It stops after so many steps.
    most: usize,
    cancel: &'a Cancel,
}

impl Telling<'_> {
    fn is_open(&self, conclusion: Candidate) -> bool {
        self.told.len() < self.most && self.position.has(conclusion)
    }

    /// Tells the steps up to this conclusion of the stage.
    fn reach(&mut self, index: usize, conclusion: Candidate) -> Result<(), Cancelled> {
        let Stage { step, grounds } = &self.route.stages[index];
        if !self.is_open(conclusion) {
            return Ok(());
        }
        for (earlier, gone) in self.needed_among(grounds, step, conclusion) {
            self.reach(earlier, gone)?;
        }
        let mut earlier = self.route.stages[..index].iter().enumerate().rev();
        while self.is_open(conclusion) && !self.retell(step, conclusion) {
            // It rests on more than was thought, so the steps before it are told too, a few at a time.
            let Some((latest, stage)) =
                earlier.find(|(_, stage)| stage.step.eliminations().iter().any(|&gone| self.is_open(gone)))
            else {
                return self.press_on(step, conclusion);
            };
            for &gone in stage.step.eliminations() {
                self.reach(latest, gone)?;
            }
            self.cancel.check()?;
        }
        Ok(())
    }

    /// Without the earlier steps that it can do without.
    fn needed_among(
        &self,
        grounds: &[(usize, Candidate)],
        step: &Deduction,
        conclusion: Candidate,
    ) -> Vec<(usize, Candidate)> {
        let mut needed: Vec<_> = grounds.iter().copied().filter(|&(_, gone)| self.position.has(gone)).collect();
        let mut stages: Vec<_> = needed.iter().map(|&(stage, _)| stage).collect();
        stages.dedup();
        for &spared in stages.iter().rev().filter(|_| step.rating() < QUICK_BELOW) {
            let mut position = self.position.clone();
            for &(_, gone) in needed.iter().filter(|&&(stage, _)| stage != spared) {
                position.eliminate(gone);
            }
            if self.found_again(&position, step, conclusion).is_some() {
                needed.retain(|&(stage, _)| stage != spared);
            }
        }
        needed
    }

    fn found_again(&self, position: &Position, step: &Deduction, conclusion: Candidate) -> Option<Deduction> {
        let does_the_same = |found: &Deduction| found.placements().is_empty() == step.placements().is_empty();
        step_for(position, step.technique(), conclusion, self.cancel).filter(does_the_same)
    }

    /// Finds the step again in the present position, so that its words are true of that.
    fn retell(&mut self, step: &Deduction, conclusion: Candidate) -> bool {
        self.found_again(&self.position, step, conclusion).map(|found| self.tell(found)).is_some()
    }

    /// The pattern has fallen apart, so simpler steps lead there.
    fn press_on(&mut self, step: &Deduction, conclusion: Candidate) -> Result<(), Cancelled> {
        while self.is_open(conclusion) {
            let next = if step.is_a_reveal() { None } else { plainest(&self.position, self.cancel)? };
            self.tell(next.unwrap_or_else(|| step.clone()));
        }
        Ok(())
    }

    fn tell(&mut self, step: Deduction) {
        self.position.apply(&step);
        self.told.push(step);
    }
}

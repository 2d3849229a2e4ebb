//! Forcing by contradiction: suppose a candidate, follow what it forces, and keep only the steps that the proof needs.

use super::FinderContext;
use super::refutation::{Failure, ForcedStep, Refutation};
use crate::cancel::Cancel;
use crate::grid::{Candidate, Digit, DigitSet, Pos, Unit, bits};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};

/// A proof's first statements add nothing to its rating.
const FREE_STATEMENTS: usize = 2;

/// What a supposition may force.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ForcingKind {
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// Only what had just two options to begin with.
    Pairs,
    /// Every single.
    Singles,
}

/// Something that the classic rules require: a digit for a cell, or a place for a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Requirement {
    Cell(Pos),
    Place(Unit, Digit),
}

impl Requirement {
    /// The candidates that can meet it.
    #[inline]
    fn options(self, position: &Position) -> impl Iterator<Item = Candidate> + use<> {
        let shape = position.shape();
        bits(self.option_bits(position)).map(move |bit| match self {
            Self::Cell(pos) => Candidate { pos, digit: Digit::from_index(bit) },
            Self::Place(unit, digit) => Candidate { pos: shape.cells_in(unit)[bit], digit },
        })
    }

    /// A bit for each of those: by digit in a cell, by place in a unit.
    #[inline]
    fn option_bits(self, position: &Position) -> u32 {
        match self {
            Self::Cell(pos) => position.candidates(pos).bits(),
            Self::Place(unit, digit) => position.places(unit, digit),
        }
    }
}

/// The elimination with the shortest proof.
pub fn find(position: &FinderContext, difficulty: Difficulty, reach: ForcingKind) -> Option<Deduction> {
    if position.variant().is_some() {
        return None;
    }
    let mut refuter = Refuter::new(position, reach);
    let refute = |supposed| {
        let unmet = refuter.refute(supposed)?;
        Some((supposed, refuter.needed(unmet).length))
    };
    let untried = suppositions(position, position.cancel).filter(|&supposed| position.is_not_yet_known(supposed));
    let (supposed, length) = untried.filter_map(refute).min_by_key(|&(_, length)| length)?;
    let unmet = refuter.follow(supposed)?;
    let difficulty = difficulty.for_length(length.saturating_sub(FREE_STATEMENTS));
    position.eliminating(difficulty, [supposed], || refuter.refutation(unmet))
}

/// Any candidate that singles refute. It is much quicker than finding the best.
pub fn any_false(position: &Position, cancel: &Cancel) -> Option<Candidate> {
    let mut refuter = Refuter::new(position, ForcingKind::Singles);
    suppositions(position, cancel).find(|&supposed| refuter.refute(supposed).is_some())
}

fn suppositions(position: &Position, cancel: &Cancel) -> impl Iterator<Item = Candidate> {
    position.open_cells().take_while(|_| cancel.check().is_ok()).flat_map(|pos| position.candidates_of(pos))
}

#[derive(Clone, Copy, Default)]
struct CandidateFlags {
    /// It is among the steps of this trial.
    is_forced: bool,
    /// An earlier trial forced it and met no contradiction, so supposing it will meet none either.
    is_safe: bool,
}

/// What the proof of a refutation is made of.
struct UsedSteps {
    /// For each step, whether the proof has it.
    steps: Vec<bool>,
    /// The number of its statements.
    length: usize,
}

/// Tries one supposition after another. Each is a *trial*.
struct Refuter<'a> {
    start: &'a Position,
    reach: ForcingKind,
    now: Position,
    /// The supposition, then what it forces, each with the demand that had no other option.
    steps: Vec<(Candidate, Requirement)>,
    /// For each candidate that is gone, the step that removed it.
    struck_by: Vec<u16>,
    flags: Vec<CandidateFlags>,
}

impl<'a> Refuter<'a> {
    fn new(start: &'a Position, reach: ForcingKind) -> Self {
        let count = start.shape().cell_count() * start.shape().size();
        let struck_by = vec![0; count];
        let flags = vec![CandidateFlags::default(); count];
        Self { start, reach, now: start.clone(), steps: Vec::new(), struck_by, flags }
    }

    fn index(&self, candidate: Candidate) -> usize {
        candidate.pos.index() * self.start.shape().size() + candidate.digit.index()
    }

    /// Those that a candidate would meet.
    fn demands(&self, Candidate { pos, digit }: Candidate) -> impl Iterator<Item = Requirement> + use<> {
        let [in_row, in_column, in_box] = pos.units().map(|unit| Requirement::Place(unit, digit));
        let skips_the_cell = self.reach == ForcingKind::OneDigit;
        [Requirement::Cell(pos), in_box, in_column, in_row].into_iter().skip(usize::from(skips_the_cell))
    }

    /// The demand that `supposed` leaves without an option, if there is one.
    fn refute(&mut self, supposed: Candidate) -> Option<Requirement> {
        if self.flags[self.index(supposed)].is_safe {
            return None;
        }
        let unmet = self.follow(supposed);
        for &(forced, _) in &self.steps {
            let index = self.index(forced);
            self.flags[index].is_forced = false;
            self.flags[index].is_safe |= unmet.is_none();
        }
        unmet
    }

    /// Draws the consequences of `supposed`, up to the first demand that is left without an option.
    fn follow(&mut self, supposed: Candidate) -> Option<Requirement> {
        self.now.reset_to(self.start);
        self.steps.clear();
        self.force(supposed, Requirement::Cell(supposed.pos));
        let mut step = 0;
        while let Some(&(forced, _)) = self.steps.get(step) {
            let unmet = self.demands(forced).find_map(|requirement| {
                let mut rivals = requirement.options(&self.now).filter(|&rival| rival != forced);
                rivals.find_map(|rival| self.strike(rival, step, requirement))
            });
            if unmet.is_some() {
                return unmet;
            }
            step += 1;
        }
        None
    }

    fn force(&mut self, candidate: Candidate, requirement: Requirement) {
        let index = self.index(candidate);
        if !std::mem::replace(&mut self.flags[index].is_forced, true) {
            self.steps.push((candidate, requirement));
        }
    }

    /// Removes a candidate, notes what that forces, and returns a demand that is left without an option.
    fn strike(&mut self, rival: Candidate, step: usize, met: Requirement) -> Option<Requirement> {
        self.now.eliminate(rival);
        let index = self.index(rival);
        self.struck_by[index] = step as u16;
        self.demands(rival).filter(|&requirement| requirement != met).find(|&requirement| {
            let left = requirement.option_bits(&self.now);
            let may_force =
                || self.reach != ForcingKind::Pairs || requirement.option_bits(self.start).count_ones() == 2;
            if left.is_power_of_two() && may_force() {
                for last in requirement.options(&self.now) {
                    self.force(last, requirement);
                }
            }
            left == 0
        })
    }

    /// Walks back from the demand that the latest trial left unmet.
    fn needed(&self, unmet: Requirement) -> UsedSteps {
        let mut is_needed = vec![false; self.steps.len()];
        let mut struck: Vec<Candidate> = unmet.options(self.start).collect();
        let mut index = 0;
        while let Some(&candidate) = struck.get(index) {
            let step = usize::from(self.struck_by[self.index(candidate)]);
            let is_new = !std::mem::replace(&mut is_needed[step], true);
            // Step 0 is the supposition, which rests on nothing.
            if is_new && step > 0 {
                let (forced, requirement) = self.steps[step];
                for option in requirement.options(self.start) {
                    if option != forced && !struck.contains(&option) {
                        struck.push(option);
                    }
                }
            }
            index += 1;
        }
        is_needed[0] = true;
        let length = is_needed.iter().filter(|&&is_needed| is_needed).count() + struck.len();
        UsedSteps { steps: is_needed, length }
    }

    fn refutation(&self, unmet: Requirement) -> Refutation {
        let is_needed = self.needed(unmet).steps;
        let kept: Vec<_> = (0..self.steps.len()).filter(|&step| is_needed[step]).collect();
        // The kept steps that struck a demand's other options.
        let after = |requirement: Requirement, forced: Option<Candidate>| {
            let struck = requirement.options(self.start).filter(|&option| Some(option) != forced);
            let strikers: Vec<_> = struck.map(|option| usize::from(self.struck_by[self.index(option)])).collect();
            (0..kept.len()).filter(|&index| strikers.contains(&kept[index])).collect::<Vec<_>>()
        };
        let narrowing = |&step: &usize| {
            let (forced, requirement) = self.steps[step];
            let reason = match requirement {
                Requirement::Cell(_) => "last candidate".into(),
                Requirement::Place(unit, _) => format!("only place in {unit}"),
            };
            let after = if step == 0 { Vec::new() } else { after(requirement, Some(forced)) };
            ForcedStep { pos: forced.pos, left: DigitSet::only(forced.digit), reason, after }
        };
        let (words, digit) = match unmet {
            Requirement::Cell(pos) => (format!("{pos} has no candidate"), None),
            Requirement::Place(unit, digit) => (format!("{unit} has no place for "), Some(digit)),
        };
        let cells = unmet.options(self.start).map(|option| option.pos).collect();
        Refutation {
            steps: kept.iter().map(narrowing).collect(),
            failure: Failure { words, digit, cells, after: after(unmet, None) },
        }
    }
}

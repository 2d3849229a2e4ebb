//! Forcing under a variant's rules: suppose a candidate, let every rule have its say, and keep the steps that matter.

use crate::board::rules::{CellOptions, Rules};
use crate::board::{Candidate, DigitSet, Pos};
use crate::cancel::Cancel;
use crate::engine::variant::{Cause, Journal, Network, Propagator};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::proof::{Failure, Narrowing, Refutation};
use crate::logic::{Position, Rating, Technique};

#[derive(Clone, Copy)]
struct Loss {
    pos: Pos,
    lost: DigitSet,
    left: DigitSet,
    cause: Cause,
}

impl Journal for Vec<Loss> {
    fn note(&mut self, pos: Pos, lost: DigitSet, left: DigitSet, cause: Cause) {
        self.push(Loss { pos, lost, left, cause });
    }
}

/// The changes that a contradiction needs, and the constraint that met it.
struct Proof {
    changes: Vec<Loss>,
    failed: Cause,
    /// The digit that has no place, if a unit has failed.
    missing: DigitSet,
}

/// The elimination with the shortest proof.
pub fn find(position: &Position, cancel: &Cancel) -> Option<Deduction> {
    let rules = position.variant()?;
    let network = Network::new(rules.constraints(), rules.constraints().consequences());
    let start = Vec::from_iter(position.shape().positions().map(|pos| position.options(pos)));
    let mut propagator = Propagator::new(&network, start.clone(), Vec::new());
    // What a trial forces without a contradiction will meet none when it is supposed.
    let mut safe = vec![DigitSet::EMPTY; start.len()];
    let mut refute = |supposed: Candidate| {
        if safe[supposed.pos.index()].contains(supposed.digit) || !position.is_news(supposed) {
            return None;
        }
        propagator.restore(&start);
        propagator.journal.clear();
        if propagator.suppose(supposed.pos, DigitSet::only(supposed.digit)).is_err() {
            return Some((supposed, Proof::of(&propagator, &network, position)));
        }
        let forced = safe.iter_mut().zip(&propagator.cells).filter(|(_, digits)| !digits.has_several());
        forced.for_each(|(safe, &digits)| *safe |= digits);
        None
    };
    let candidates =
        position.open_cells().take_while(|_| cancel.check().is_ok()).flat_map(|pos| position.candidates_of(pos));
    let (supposed, proof) = candidates.filter_map(&mut refute).min_by_key(|(_, proof)| proof.changes.len())?;
    let kind = (Technique::RuleForcing, Rating::FORCING.for_length(proof.changes.len()));
    position.eliminating(kind, [supposed], || Pattern::Refutation(proof.told(rules, &network)))
}

impl Proof {
    /// Walks back from the contradiction, and keeps each loss that a kept step depends on.
    fn of(propagator: &Propagator<Vec<Loss>>, network: &Network, position: &Position) -> Self {
        let all = position.shape().digits();
        let mut wanted = vec![DigitSet::EMPTY; position.shape().cell_count()];
        let want = |wanted: &mut [DigitSet], cause: Cause, digits: DigitSet| {
            let digits = if matches!(cause, Cause::Unit(_)) { digits } else { all };
            network.cells_behind(cause).into_iter().for_each(|pos| wanted[pos.index()] |= digits);
        };
        let behind = network.cells_behind(propagator.cause).into_iter();
        let missing =
            behind.fold(all, |missing, pos| missing - propagator.get(pos)).first().map_or(all, DigitSet::only);
        match propagator.journal.last().filter(|last| last.left.is_empty()) {
            Some(emptied) => wanted[emptied.pos.index()] = all,
            None => want(&mut wanted, propagator.cause, missing),
        }
        let mut changes = Vec::new();
        for change in propagator.journal.iter().rev() {
            if !(wanted[change.pos.index()] & change.lost).is_empty() {
                want(&mut wanted, change.cause, change.left);
                changes.push(*change);
            }
        }
        changes.reverse();
        Self { changes, failed: propagator.cause, missing }
    }

    fn told(&self, rules: &Rules, network: &Network) -> Refutation {
        let constraints = rules.constraints();
        let subject = |cause: Cause| match cause {
            Cause::Supposed | Cause::Peer(_) => "last candidate".into(),
            Cause::Unit(unit) => format!("only place in {unit}"),
            Cause::Bond(index) => rules.list()[constraints.bonds[index].rule].subject(&constraints.bonds[index].cells),
            Cause::Sum(index) => rules.list()[constraints.sums[index].1].subject(&[]),
            Cause::Implied(index) => {
                let implied = &constraints.consequences().sums[index];
                format!("{}, by {}", implied.sum, implied.area)
            }
            Cause::Leftovers(index) => {
                let [first, second] = &constraints.consequences().leftovers[index].areas;
                format!("{first} against {second}")
            }
        };
        // Each change, with the steps that stand for it. That a digit leaves its peers goes without saying.
        let mut history: Vec<(Loss, Vec<usize>)> = Vec::new();
        let mut steps = Vec::new();
        for &change in &self.changes {
            let mut after = grounds(&history, network, change.cause, change.left, Some(change.pos));
            let is_told =
                if matches!(change.cause, Cause::Peer(_)) { change.left.len() == 1 } else { !change.left.is_empty() };
            if is_told {
                let own = vec![steps.len()];
                steps.push(Narrowing {
                    pos: change.pos,
                    left: change.left,
                    reason: subject(change.cause),
                    after: std::mem::replace(&mut after, own),
                });
            }
            history.push((change, after));
        }
        let failure = match (history.last().filter(|(last, _)| last.left.is_empty()), self.failed) {
            (Some((Loss { pos, .. }, after)), cause) => {
                let by = if matches!(cause, Cause::Peer(_)) { String::new() } else { format!(" ({})", subject(cause)) };
                Failure {
                    words: format!("{pos} has no candidate{by}"),
                    digit: None,
                    cells: vec![*pos],
                    after: after.clone(),
                }
            }
            (None, cause) => {
                let (words, digit) = match cause {
                    Cause::Unit(unit) => (format!("{unit} has no place for "), self.missing.first()),
                    _ => (format!("no digits are left for {}", subject(cause)), None),
                };
                Failure {
                    words,
                    digit,
                    cells: network.cells_behind(cause),
                    after: grounds(&history, network, cause, self.missing, None),
                }
            }
        };
        Refutation { steps, failure }
    }
}

/// The steps behind what a cause does to a cell. A unit looks only at where `digits` can go.
fn grounds(
    history: &[(Loss, Vec<usize>)],
    network: &Network,
    cause: Cause,
    digits: DigitSet,
    cell: Option<Pos>,
) -> Vec<usize> {
    let behind = network.cells_behind(cause);
    let matters = |change: &Loss| match cause {
        Cause::Unit(_) => behind.contains(&change.pos) && !(change.lost & digits).is_empty(),
        _ => behind.contains(&change.pos) || Some(change.pos) == cell,
    };
    // A cell's latest change stands for its earlier ones, except where a single digit is in question.
    let is_latest = |index: usize| {
        matches!(cause, Cause::Unit(_))
            || history[index + 1..].iter().all(|(later, _)| later.pos != history[index].0.pos)
    };
    let mut steps = Vec::from_iter(
        (0..history.len())
            .filter(|&index| matters(&history[index].0) && is_latest(index))
            .flat_map(|index| history[index].1.clone()),
    );
    steps.sort_unstable();
    steps.dedup();
    steps
}

//! Forcing under a variant's rules: suppose a candidate, let every rule have its say, and keep the steps that matter.

use crate::board::rules::{Options, Rules};
use crate::board::{Candidate, DigitSet, Pos};
use crate::cancel::Cancel;
use crate::engine::variant::{Cause, Journal, Network, Propagator};
use crate::logic::argument::{Narrowing, Refutation};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Rating, Technique};

#[derive(Clone, Copy)]
struct Change {
    pos: Pos,
    lost: DigitSet,
    left: DigitSet,
    cause: Cause,
}

impl Journal for Vec<Change> {
    fn note(&mut self, pos: Pos, lost: DigitSet, left: DigitSet, cause: Cause) {
        self.push(Change { pos, lost, left, cause });
    }
}

/// The changes that a contradiction needs, and the constraint that met it.
struct Proof {
    changes: Vec<Change>,
    failed: Cause,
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
        if safe[supposed.pos.index()].contains(supposed.digit) {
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
    Deduction::eliminating(kind, [supposed], || Pattern::Refutation(proof.told(supposed, rules, &network)))
}

impl Proof {
    /// Walks back from the contradiction, and keeps each loss that a kept step depends on.
    fn of(propagator: &Propagator<Vec<Change>>, network: &Network, position: &Position) -> Self {
        let all = position.shape().digits();
        let mut wanted = vec![DigitSet::EMPTY; position.shape().cell_count()];
        let want = |wanted: &mut [DigitSet], cause: Cause, digits: DigitSet| {
            let digits = if matches!(cause, Cause::Unit(_)) { digits } else { all };
            network.cells_behind(cause).into_iter().for_each(|pos| wanted[pos.index()] |= digits);
        };
        match propagator.journal.last().filter(|last| last.left.is_empty()) {
            Some(emptied) => wanted[emptied.pos.index()] = all,
            None => {
                let cells = network.cells_behind(propagator.cause);
                let missing = cells.into_iter().fold(all, |missing, pos| missing - propagator.get(pos));
                want(&mut wanted, propagator.cause, missing.first().map_or(all, DigitSet::only));
            }
        }
        let mut changes = Vec::new();
        for change in propagator.journal.iter().rev() {
            if !(wanted[change.pos.index()] & change.lost).is_empty() {
                want(&mut wanted, change.cause, change.left);
                changes.push(*change);
            }
        }
        changes.reverse();
        Self { changes, failed: propagator.cause }
    }

    fn told(&self, supposed: Candidate, rules: &Rules, network: &Network) -> Refutation {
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
        // That a digit leaves its peers goes without saying.
        let is_told = |change: &&Change| match change.cause {
            Cause::Supposed => false,
            Cause::Peer(_) => change.left.len() == 1,
            _ => !change.left.is_empty(),
        };
        let step = |change: &Change| Narrowing { pos: change.pos, left: change.left, reason: subject(change.cause) };
        let emptied = self.changes.last().filter(|last| last.left.is_empty()).map(|last| last.pos);
        let failure = match (emptied, self.failed) {
            (Some(pos), Cause::Supposed | Cause::Peer(_)) => format!("{pos} has no candidate"),
            (Some(pos), cause) => format!("{pos} has no candidate ({})", subject(cause)),
            (None, Cause::Unit(unit)) => format!("{unit} cannot have every digit"),
            (None, cause) => format!("no digits are left for {}", subject(cause)),
        };
        let stuck = emptied.map_or_else(|| network.cells_behind(self.failed), |pos| vec![pos]);
        Refutation { supposed, steps: self.changes.iter().filter(is_told).map(step).collect(), failure, stuck }
    }
}

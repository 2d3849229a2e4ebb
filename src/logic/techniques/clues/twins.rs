//! Cells that must hold the same digit, whichever it is.
//!
//! A palindrome makes r1c1 and r5c5 equal. Between them they see all of box 2 but r3c6, so that cell has their digit
//! too. Then a digit that any of the three lacks is in none of them.

use super::{Baseline, Failure, Part, rules_of};
use crate::grid::{Candidate, DigitSet, Pos, Symbols, Unit};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, choice};
use crate::logic::technique::Difficulty;
use crate::logic::techniques::only;
use crate::logic::{Deduction, Position};
use crate::prose::{as_an_opening, list};

const MOST_TWINS: usize = 6;

#[derive(Clone, Debug)]
enum Reason {
    /// The rule of this name makes it equal to this cell.
    Rule(String, Pos),
    /// It is the only cell of the unit that can have the digit.
    Unit(Unit),
}

#[derive(Clone, Debug)]
struct Twins {
    cells: Vec<Pos>,
    /// One for each cell after the first.
    reasons: Vec<Reason>,
    /// What they all have.
    digits: DigitSet,
    /// One of those that would leave something with no room.
    blocked: Option<(Candidate, Failure)>,
}

/// The two cells that a constraint makes equal, if it does.
fn equal_cells(part: Part, position: &Position) -> Option<[Pos; 2]> {
    match part {
        Part::Pair(pair) => {
            let is_its_own_partner = |digit| pair.partners(pair.cells[0], digit) == digit;
            position.shape().digits().iter().map(DigitSet::only).all(is_its_own_partner).then_some(pair.cells)
        }
        Part::Sum(sum, _) => {
            let filled: i32 =
                sum.terms().filter_map(|(pos, weight)| Some(weight * position.digit(pos)?.get() as i32)).sum();
            let open: Vec<_> = sum.terms().filter(|&(pos, _)| position.digit(pos).is_none()).collect();
            let [(first, weight), (second, opposite)] = open[..] else { return None };
            (weight == -opposite && filled == sum.total()).then_some([first, second])
        }
        Part::Open(_) => None,
    }
}

pub fn find(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    let rules = rules_of(position)?;
    let before = Baseline::of(position);
    let links: Vec<_> = Part::all(rules).filter_map(|part| Some((part, equal_cells(part, position)?))).collect();
    if links.is_empty() && position.layout().is_classic() {
        return None;
    }
    let by_a_rule = |twins: &Twins| {
        links.iter().flat_map(|&(part, [a, b])| [(part, a, b), (part, b, a)]).find_map(|(part, own, other)| {
            (twins.cells.contains(&own) && !twins.cells.contains(&other))
                .then(|| (other, Reason::Rule(part.name(rules), own)))
        })
    };
    let mut growing: Vec<_> = position
        .open_cells()
        .map(|pos| Twins { cells: vec![pos], reasons: Vec::new(), digits: position.candidates(pos), blocked: None })
        .collect();
    for _ in 1..MOST_TWINS {
        growing.retain_mut(|twins| {
            let Some((pos, reason)) = by_a_rule(twins).or_else(|| twins.by_a_unit(position)) else { return false };
            twins.cells.push(pos);
            twins.reasons.push(reason);
            twins.digits = twins.digits & position.options(pos);
            true
        });
        if let Some(found) = growing.iter().find_map(|twins| twins.deduction(position, &before, difficulty)) {
            return Some(found);
        }
    }
    None
}

impl Twins {
    fn by_a_unit(&self, position: &Position) -> Option<(Pos, Reason)> {
        let layout = position.layout();
        let can_have_it = |pos: &&Pos| {
            position.options(**pos).meets(self.digits) && !self.cells.iter().any(|&own| layout.sees(own, **pos))
        };
        layout.units().find_map(|unit| {
            let pos = *only(layout.cells_in(unit).iter().filter(can_have_it))?;
            (!self.cells.contains(&pos)).then_some((pos, Reason::Unit(unit)))
        })
    }

    fn deduction(&self, position: &Position, before: &Baseline, difficulty: Difficulty) -> Option<Deduction> {
        let candidates = || self.cells.iter().flat_map(|&pos| position.candidates_of(pos));
        let by_a_failure = |digit| {
            let mut scratch = before.cells.clone();
            self.cells.iter().for_each(|&pos| scratch.place(position.layout(), Candidate { pos, digit }));
            let failure = before.failure_in(&scratch)?;
            let blocked = Some((Candidate { pos: self.cells[0], digit }, failure));
            position.eliminating(difficulty, candidates().filter(|own| own.digit == digit), || Self {
                blocked,
                ..self.clone()
            })
        };
        let not_shared = candidates().filter(|own| !self.digits.contains(own.digit));
        position
            .eliminating(difficulty, not_shared, || self.clone())
            .or_else(|| self.digits.iter().find_map(by_a_failure))?
            .shortened(position)
    }
}

impl Pattern for Twins {
    fn premise(&self, symbols: Symbols) -> String {
        let link = |(pos, reason): (&Pos, &Reason)| match reason {
            Reason::Rule(name, other) => as_an_opening(&format!("{name} makes {pos} equal to {other}")),
            Reason::Unit(unit) => format!("In {unit}, the digit of {} fits only in {pos}", self.cells[0]),
        };
        let links: Vec<_> = self.cells[1..].iter().zip(&self.reasons).map(link).collect();
        let ending = match &self.blocked {
            Some((own, failure)) => format!("If they are {}, {}", symbols.of(own.digit), failure.words(symbols)),
            None => format!("All that {} have in common is {}", list(&self.cells), choice(self.digits, symbols)),
        };
        format!("{}. {ending}", links.join(". "))
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let run_out = |(_, failure): &(_, Failure)| failure.marks(position);
        [
            self.blocked.as_ref().map(run_out).unwrap_or_default(),
            position.marks(&self.cells, self.digits, Role::Pattern),
        ]
        .concat()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["in common", "would run out"]
    }

    fn colours(&self, _: Symbols) -> Vec<(String, Vec<Pos>)> {
        vec![("the same digit".into(), self.cells.clone())]
    }

    fn units(&self) -> Vec<Unit> {
        self.reasons
            .iter()
            .filter_map(|reason| if let Reason::Unit(unit) = reason { Some(*unit) } else { None })
            .collect()
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some(format!("Ask where else the digit of {} must go.", self.cells[0]))
    }

    fn rests_on_cells(&self) -> Vec<Pos> {
        self.cells.clone()
    }
}

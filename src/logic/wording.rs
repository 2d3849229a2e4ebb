//! A deduction in words that a player can check against the grid.

use super::Position;
use super::deduction::{Deduction, Pattern, Role};
use super::proof::Chain;
use crate::board::{Candidate, Digit, DigitSet, Symbols, Unit};
use crate::prose::{list, list_with};

impl Deduction {
    pub(crate) fn reason(&self, symbols: Symbols) -> String {
        Words { deduction: self, symbols }.reason()
    }

    pub(crate) fn conclusion(&self, symbols: Symbols) -> String {
        Words { deduction: self, symbols }.conclusion()
    }

    /// The reason, with only the outcome of a proof.
    pub(crate) fn summary(&self, symbols: Symbols) -> String {
        let so = self.conclusion(symbols);
        match &self.pattern {
            Pattern::Chain(chain) => format!("{}. So {so}.", chain.upshot(symbols)),
            Pattern::Refutation(_) => format!("The supposition fails. So {so}."),
            _ => self.reason(symbols),
        }
    }

    /// What a role stands for in this deduction, in a few words.
    pub(crate) fn meaning(&self, role: Role) -> &'static str {
        match (role, &self.pattern) {
            (Role::Eliminated, _) => "removed",
            (Role::Placed, _) => "placed",
            (Role::Pattern, Pattern::Chain(_) | Pattern::Refutation(_)) => "then true",
            (Role::Pattern, _) => "pattern",
            (Role::Counterpart, Pattern::Chain(_)) => "if false",
            (Role::Counterpart, Pattern::Refutation(_)) => "runs out",
            (Role::Counterpart, Pattern::Own(own)) => own.counterpart(),
            (Role::Counterpart, _) => "other half",
        }
    }

    /// Where to look, without giving the step away.
    pub(crate) fn area(&self, position: &Position, symbols: Symbols) -> String {
        if let Some(digit) = self.only_digit() {
            return format!("Look at where {} can go.", symbols.of(digit));
        }
        let first = self.conclusions().next();
        let box_of_first = first.map(|candidate| position.layout().home(candidate.pos));
        match &self.pattern {
            Pattern::Reveal => "Logic runs out here.".into(),
            Pattern::Chain(Chain { nodes, .. }) => format!("Look at {}, and what follows from it.", nodes[0].cells[0]),
            Pattern::Rule(argument) => format!("Look at {}.", argument.subject),
            Pattern::Refutation(_) => {
                format!("Look at {}, and try out its candidates.", list(first.map(|first| first.pos)))
            }
            _ => format!("Look at {}.", list(self.units().first().copied().or(box_of_first))),
        }
    }

    /// The digit of a pattern that follows one digit over several units.
    fn only_digit(&self) -> Option<Digit> {
        match &self.pattern {
            Pattern::Covered { digit, bases, .. } if bases.len() > 1 => Some(*digit),
            Pattern::Chain(Chain { nodes, .. }) => {
                let digit = nodes[0].digit;
                nodes.iter().all(|node| node.digit == digit).then_some(digit)
            }
            Pattern::Own(own) => own.only_digit(),
            _ => None,
        }
    }
}

struct Words<'a> {
    deduction: &'a Deduction,
    symbols: Symbols,
}

impl Words<'_> {
    fn digit(&self, digit: Digit) -> char {
        self.symbols.of(digit)
    }

    fn digits(&self, conjunction: &str, digits: DigitSet) -> String {
        self::digits(conjunction, digits, self.symbols)
    }

    /// `r1c2 is 5`, or `r1c2 and r1c3 are not 5; r4c4 is not 2 or 7`.
    fn conclusion(&self) -> String {
        if let Some(placed) = self.deduction.placement {
            return self.is(placed);
        }
        let mut groups: Vec<(DigitSet, Vec<_>)> = Vec::new();
        for in_cell in self.deduction.eliminations.chunk_by(|a, b| a.pos == b.pos) {
            let digits = in_cell.iter().map(|candidate| candidate.digit).collect();
            match groups.iter_mut().find(|(known, _)| *known == digits) {
                Some((_, cells)) => cells.push(in_cell[0].pos),
                None => groups.push((digits, vec![in_cell[0].pos])),
            }
        }
        let clause =
            |(digits, cells): (DigitSet, Vec<_>)| format!("{} cannot be {}", list(cells), self.digits("or", digits));
        groups.into_iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    fn is(&self, Candidate { pos, digit }: Candidate) -> String {
        format!("{pos} is {}", self.digit(digit))
    }

    fn reason(&self) -> String {
        let so = self.conclusion();
        let placed = self.deduction.placement;
        let pos = placed.map(|placed| placed.pos.to_string()).unwrap_or_default();
        let digit = placed.map(|placed| self.digit(placed.digit)).unwrap_or_default();
        match &self.deduction.pattern {
            Pattern::LastCell(unit) => format!("{pos} is the last empty cell of {unit}, and {digit} is missing."),
            Pattern::HiddenSingle(unit) => format!("In {unit}, {digit} fits only in {pos}."),
            Pattern::NakedSingle => format!("Every digit but {digit} is ruled out for {pos}."),
            Pattern::Direct(cause, unit) => {
                format!("{}. That leaves {pos} as the only place for {digit} in {unit}.", self.premise(cause))
            }
            Pattern::Bug => format!(
                "Without the {digit} in {pos}, every empty cell has two candidates, each twice in its units, and such a board never has just one solution. So {so}."
            ),
            Pattern::Reveal => format!("No technique applies. Taken from the solution: {so}."),
            pattern => format!("{}. So {so}.", self.premise(pattern)),
        }
    }

    fn premise(&self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Covered { digit, bases, covers } => {
                format!("In {}, {} fits only in {}", units(bases), self.digit(*digit), units(covers))
            }
            Pattern::NakedSet(set) => {
                format!("In {}, {} take {} between them", set.unit, list(&set.cells), self.digits("and", set.digits))
            }
            Pattern::HiddenSet(set) => {
                format!("In {}, {} fit only in {}", set.unit, self.digits("and", set.digits), list(&set.cells))
            }
            Pattern::Own(own) => own.premise(self.symbols),
            Pattern::Chain(chain) => chain.in_words(self.symbols),
            Pattern::Rule(argument) => argument.in_words(self.symbols),
            Pattern::Refutation(refutation) => refutation.in_words(self.symbols),
            _ => String::new(),
        }
    }
}

/// `row 2`, or `rows 2 and 5`.
pub(super) fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] => format!("{}s {}", first.kind().name(), list(units.iter().map(|unit| unit.number() + 1))),
        _ => list(units),
    }
}

/// `1, 2 or 3`.
pub(super) fn digits(conjunction: &str, digits: DigitSet, symbols: Symbols) -> String {
    list_with(conjunction, digits.iter().map(|digit| symbols.of(digit)))
}

//! A deduction in words that a player can check against the grid.

use super::Position;
use super::deduction::{Deduction, Escape, Pattern, Role, Set};
use super::proof::Chain;
use crate::board::{Candidate, Digit, DigitSet, Symbols, Unit};
use crate::prose::{capitalised, list, list_with};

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
            (Role::Counterpart, Pattern::Wing { .. }) => "either-or",
            (Role::Counterpart, Pattern::Finned { .. }) => "fin",
            (Role::Counterpart, Pattern::SueDeCoq { .. }) => "beside it",
            (Role::Counterpart, _) => "way out",
        }
    }

    /// Where to look, without giving the step away.
    pub(crate) fn area(&self, position: &Position, symbols: Symbols) -> String {
        let first = self.placement.or(self.eliminations.first().copied());
        let box_of = first.map(|candidate| position.layout().home(candidate.pos));
        match &self.pattern {
            Pattern::Reveal => "Logic runs out here.".into(),
            Pattern::Covered { digit, bases, .. } | Pattern::Finned { digit, bases, .. } if bases.len() > 1 => {
                format!("Look at where {} can go.", symbols.of(*digit))
            }
            Pattern::Chain(Chain { nodes, .. }) if nodes.iter().all(|node| node.digit == nodes[0].digit) => {
                format!("Look at where {} can go.", symbols.of(nodes[0].digit))
            }
            Pattern::Chain(Chain { nodes, .. }) => format!("Look at {}, and what follows from it.", nodes[0].cells[0]),
            Pattern::Rule(argument) => format!("Look at {}.", argument.subject),
            Pattern::Refutation(_) => {
                format!("Look at {}, and try out its candidates.", list(first.map(|first| first.pos)))
            }
            _ => format!("Look at {}.", list(self.units().first().copied().or(box_of))),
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
        list_with(conjunction, digits.iter().map(|digit| self.digit(digit)))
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
        let (pos, digit) = self
            .deduction
            .placement
            .map(|placed| (placed.pos.to_string(), self.digit(placed.digit)))
            .unwrap_or_default();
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
            Pattern::Wing { set: Set { cells, digits, .. }, pivot, link, other, is_closed } => {
                let rest = self.digits("and", digits.without(*link));
                let cells = list(cells);
                let all = self.digits("and", *digits);
                let link = self.digit(*link);
                let other = self.digit(*other);
                match is_closed {
                    true => format!(
                        "{pivot} is {link} or {other}, and takes that digit from {cells}, so these cells hold {all} once each"
                    ),
                    false => format!(
                        "If {pivot} is not {other}, it is {link}, and then {cells} take {rest} between them. Either way {other} is in one of these cells"
                    ),
                }
            }
            Pattern::Deadly { cells, digits, escape } => format!(
                "If {} were all {}, the two could be swapped for a second solution. {}",
                list(cells),
                self.digits("or", *digits),
                self.escape(escape)
            ),
            Pattern::Finned { digit, bases, covers, fins } => {
                let digit = self.digit(*digit);
                let fins = list_with("or", fins);
                let [bases, covers] = [bases, covers].map(|lines| units(lines));
                format!(
                    "In {bases}, {digit} fits only in {covers}, or in {fins}. Either {fins} is {digit}, or those lines use up the {digit}s of {covers}"
                )
            }
            Pattern::Avoidable { cells, digits } => format!(
                "None of {} is a given. If they were all {}, the two could be swapped for a second solution",
                list(cells),
                self.digits("or", *digits)
            ),
            Pattern::SueDeCoq { crossing, sides, digits } => {
                let side = |side: &Set| format!("{} can only be in {}", self.digits("and", side.digits), side.unit);
                let cells = Vec::from_iter(crossing.iter().chain(sides.iter().flat_map(|side| &side.cells)));
                format!(
                    "{} have {} between them. Among these cells {}, and {}, so each digit is there exactly once",
                    list(cells),
                    self.digits("and", *digits),
                    side(&sides[0]),
                    side(&sides[1])
                )
            }
            Pattern::Chain(chain) => chain.in_words(self.symbols),
            Pattern::Rule(argument) => argument.in_words(self.symbols),
            Pattern::Refutation(refutation) => refutation.in_words(self.symbols),
            _ => String::new(),
        }
    }

    fn escape(&self, escape: &Escape) -> String {
        match escape {
            Escape::OneCell(pos) => format!("Only {pos} can be something else"),
            Escape::OneDigit { roof, digit } => {
                format!("The only way out is {} in {}", self.digit(*digit), list_with("or", roof))
            }
            Escape::Subset { roof, set } => format!(
                "One of {} is something else, and with {} takes {} in {}",
                list(roof),
                list(&set.cells),
                self.digits("and", set.digits),
                set.unit
            ),
            Escape::Hidden { corners, digit } => format!(
                "In the row and the column of {}, {} fits only in those four",
                list_with("and of", corners),
                self.digit(*digit)
            ),
            Escape::Confined { roof, unit, digit } => {
                capitalised(&format!("{unit} needs its {} in {}", self.digit(*digit), list_with("or", roof)))
            }
        }
    }
}

/// `row 2`, or `rows 2 and 5`.
fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] => format!("{}s {}", first.kind().name(), list(units.iter().map(|unit| unit.number() + 1))),
        _ => list(units),
    }
}

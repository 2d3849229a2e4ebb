//! Deductions of several steps: chains, and suppositions that fail. They can be told whole, or a step at a time.

use std::collections::BTreeSet;

use super::Position;
use super::argument::state;
use super::deduction::{Deduction, Pattern, Set};
use super::wording::digits;
use crate::board::{Candidate, Digit, DigitSet, Pos, Symbols, Unit};
use crate::prose::{list, list_with};

/// "This digit is in one of these cells."
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(super) struct ChainNode {
    pub digit: Digit,
    pub cells: Vec<Pos>,
}

/// Why one of two nodes must be true.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum LinkReason {
    Cell,
    Unit(Unit),
    /// Cells with one digit more than their number.
    Set(Set),
}

/// If the first node is false the second is true, so the third is false, and so on.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Chain {
    pub nodes: Vec<ChainNode>,
    /// One for each two nodes.
    pub reasons: Vec<LinkReason>,
    /// Whether the last node rules out the first, which makes every link an either-or.
    pub is_a_loop: bool,
}

/// The first step is the supposition.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Refutation {
    pub steps: Vec<Narrowing>,
    pub failure: Failure,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Narrowing {
    pub pos: Pos,
    pub left: DigitSet,
    pub reason: String,
    /// The indexes of the steps that it follows from.
    pub after: Vec<usize>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Failure {
    /// A clause, which the digit ends if there is one.
    pub words: String,
    pub digit: Option<Digit>,
    pub cells: Vec<Pos>,
    pub after: Vec<usize>,
}

/// One step of a walk through a proof.
#[derive(Clone, Default, Debug)]
pub struct Inference {
    pub sentence: String,
    pub trues: Vec<Candidate>,
    pub falses: Vec<Candidate>,
    /// The other cells that it rests on.
    pub grounds: Vec<Pos>,
}

impl ChainNode {
    fn candidates(&self) -> Vec<Candidate> {
        self.cells.iter().map(|&pos| Candidate { pos, digit: self.digit }).collect()
    }

    fn state(&self, is_true: bool, symbols: Symbols) -> String {
        let digit = symbols.of(self.digit);
        match (&self.cells[..], is_true) {
            (cells, true) => format!("{} is {digit}", list_with("or", cells)),
            ([cell], false) => format!("{cell} is not {digit}"),
            (cells, false) => format!("{} are not {digit}", list(cells)),
        }
    }
}

impl Chain {
    pub fn in_words(&self, symbols: Symbols) -> String {
        let link = |(index, node): (usize, &ChainNode)| match &self.reasons[index / 2] {
            LinkReason::Set(set) if index % 2 == 1 => {
                format!("{} ({} have {})", node.state(true, symbols), list(&set.cells), symbols.spell(set.digits))
            }
            _ => node.state(index % 2 == 1, symbols),
        };
        let links = Vec::from_iter(self.nodes.iter().enumerate().skip(1).map(link));
        format!("If {}, then {}. {}", self.nodes[0].state(false, symbols), links.join(" → "), self.upshot(symbols))
    }

    pub fn upshot(&self, symbols: Symbols) -> String {
        let [first, last] = [&self.nodes[0], &self.nodes[self.nodes.len() - 1]];
        if first == last {
            return "That is a contradiction".into();
        }
        let share_a_cell = first.cells.iter().any(|pos| last.cells.contains(pos));
        if first.digit == last.digit && share_a_cell && !self.is_a_loop {
            let cells = BTreeSet::from_iter(first.cells.iter().chain(&last.cells).copied());
            let both = ChainNode { digit: first.digit, cells: Vec::from_iter(cells) };
            return format!("Either way, {}", both.state(true, symbols));
        }
        let either = format!("Either {}, or {}", first.state(true, symbols), last.state(true, symbols));
        if self.is_a_loop {
            either + ", and not both. That closes a loop, in which each two neighbours are such an either-or"
        } else {
            either
        }
    }

    fn inference(&self, index: usize, position: &Position, symbols: Symbols) -> Inference {
        let node = &self.nodes[index];
        let is_true = index % 2 == 1;
        let said = node.state(is_true, symbols);
        let Some(before) = index.checked_sub(1).map(|before| &self.nodes[before]) else {
            return Inference {
                sentence: format!("Suppose {said}."),
                falses: node.candidates(),
                ..Inference::default()
            };
        };
        let lost = symbols.of(before.digit);
        let mut grounds = before.cells.clone();
        let why = match &self.reasons[index / 2] {
            _ if !is_true && before.cells == node.cells => format!("it is {lost}"),
            _ if !is_true => {
                let layout = position.layout();
                let has_all = |&unit: &Unit| before.cells.iter().chain(&node.cells).all(|&pos| layout.is_in(pos, unit));
                match layout.units_of(node.cells[0]).find(has_all).filter(|_| before.digit == node.digit) {
                    Some(unit) => format!("{unit} has its {lost} in {}", list_with("or", &before.cells)),
                    None => format!("the {lost} in {} rules that out", list_with("or", &before.cells)),
                }
            }
            LinkReason::Cell => format!("its only other candidate was {lost}"),
            LinkReason::Unit(unit) => format!("{unit} has no other place for it"),
            LinkReason::Set(set) => {
                grounds.clone_from(&set.cells);
                format!(
                    "without {lost}, {} must take {} between them",
                    list(&set.cells),
                    digits("and", set.digits.without(before.digit), symbols)
                )
            }
        };
        let [trues, falses] = if is_true { [node.candidates(), Vec::new()] } else { [Vec::new(), node.candidates()] };
        Inference { sentence: format!("Then {said}: {why}."), trues, falses, grounds }
    }
}

/// `[1] and [3]`.
fn numbers(indexes: &[usize]) -> String {
    list(indexes.iter().map(|index| format!("[{}]", index + 1)))
}

impl Refutation {
    fn step(&self, index: usize, symbols: Symbols) -> String {
        let Narrowing { pos, left, reason, after } = &self.steps[index];
        let said = state(*pos, *left, symbols);
        match index {
            0 => format!("[1] Suppose {said}"),
            _ if after.is_empty() => format!("[{}] {said} ({reason})", index + 1),
            _ => format!("[{}] By {}, {said} ({reason})", index + 1, numbers(after)),
        }
    }

    fn end(&self, symbols: Symbols) -> String {
        let digit = String::from_iter(self.failure.digit.map(|digit| symbols.of(digit)));
        let by = if self.failure.after.is_empty() {
            "But".into()
        } else {
            format!("But by {},", numbers(&self.failure.after))
        };
        format!("{by} {}{digit}", self.failure.words)
    }

    pub fn in_words(&self, symbols: Symbols) -> String {
        Vec::from_iter((0..self.steps.len()).map(|index| self.step(index, symbols)).chain([self.end(symbols)]))
            .join(". ")
    }

    fn walk(&self, position: &Position, symbols: Symbols) -> Vec<Inference> {
        let grounds = |after: &[usize]| after.iter().map(|&index| self.steps[index].pos).collect();
        let inference = |(index, step): (usize, &Narrowing)| {
            let (kept, falses): (Vec<_>, _) =
                position.candidates_of(step.pos).partition(|own| step.left.contains(own.digit));
            let trues = if kept.len() == 1 { kept } else { Vec::new() };
            Inference { sentence: self.step(index, symbols) + ".", trues, falses, grounds: grounds(&step.after) }
        };
        let options = self.failure.cells.iter().flat_map(|&pos| position.candidates_of(pos));
        let falses = options.filter(|option| self.failure.digit.is_none_or(|digit| digit == option.digit)).collect();
        let end = Inference {
            sentence: self.end(symbols) + ".",
            trues: Vec::new(),
            falses,
            grounds: grounds(&self.failure.after),
        };
        self.steps.iter().enumerate().map(inference).chain([end]).collect()
    }
}

impl Deduction {
    /// Its proof a step at a time, and last its conclusion. A pattern that is seen at once has none.
    pub(crate) fn walk(&self, position: &Position, symbols: Symbols) -> Vec<Inference> {
        let mut walk = match &self.pattern {
            Pattern::Chain(chain) => {
                Vec::from_iter((0..chain.nodes.len()).map(|index| chain.inference(index, position, symbols)))
            }
            Pattern::Refutation(refutation) => refutation.walk(position, symbols),
            _ => return Vec::new(),
        };
        walk.push(Inference { sentence: self.summary(symbols), ..Inference::default() });
        walk
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;

    #[test]
    fn ends_that_share_a_cell_are_told_as_one() {
        let cells = Vec::from_iter(Shape::CLASSIC.positions());
        let upshot = |first: &[Pos], last: &[Pos]| {
            let nodes = [first, last].map(|cells| ChainNode { digit: Digit::from_index(6), cells: cells.to_vec() });
            Chain { nodes: nodes.to_vec(), reasons: vec![LinkReason::Cell], is_a_loop: false }.upshot(Symbols::Standard)
        };
        assert_eq!(upshot(&cells[0..2], &cells[1..3]), "Either way, r1c1, r1c2 or r1c3 is 7");
        assert_eq!(upshot(&cells[0..1], &cells[1..2]), "Either r1c1 is 7, or r1c2 is 7");
    }
}

//! A chain as a pattern. It can be told whole, or a link at a time.

use crate::grid::{Candidate, Digit, DigitSet, Pos, Symbols, Unit};
use crate::logic::Position;
use crate::logic::pattern::{MarkedCandidate, Pattern, ProofStep, Role, Set, digits, look_at_digit};
use crate::order::distinct;
use crate::prose::{list, list_with};

/// "This digit is in one of these cells."
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(in crate::logic) struct ChainNode {
    pub digit: Digit,
    pub cells: Vec<Pos>,
}

/// Why one of two nodes must be true.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(in crate::logic) enum LinkReason {
    Cell,
    Unit(Unit),
    /// Cells with one digit more than their number.
    Set(Set),
}

/// If the first node is false the second is true, so the third is false, and so on.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(in crate::logic) struct Chain {
    pub nodes: Vec<ChainNode>,
    /// One for each two nodes.
    pub reasons: Vec<LinkReason>,
    /// Whether the last node rules out the first, which makes every link an either-or.
    pub is_a_loop: bool,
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

impl Pattern for Chain {
    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let roles = [Role::Counterpart, Role::Pattern].into_iter().cycle();
        let mut marks = Vec::new();
        for (node, role) in self.nodes.iter().zip(roles) {
            marks.extend(position.marks(&node.cells, DigitSet::only(node.digit), role));
        }
        marks
    }

    fn legend(&self) -> [&'static str; 2] {
        ["then true", "if false"]
    }

    fn where_to_look(&self, symbols: Symbols) -> Option<String> {
        let first = &self.nodes[0];
        if self.nodes.iter().all(|node| node.digit == first.digit) {
            return Some(look_at_digit(first.digit, symbols));
        }
        Some(format!("Look at {}, and what follows from it.", first.cells[0]))
    }

    fn proof(&self, position: &Position, symbols: Symbols) -> Vec<ProofStep> {
        (0..self.nodes.len()).map(|index| self.proof_step(index, position, symbols)).collect()
    }

    fn premise(&self, symbols: Symbols) -> String {
        let link = |(index, node): (usize, &ChainNode)| match &self.reasons[index / 2] {
            LinkReason::Set(set) if index % 2 == 1 => {
                format!("{} ({} have {})", node.state(true, symbols), list(&set.cells), symbols.spell(set.digits))
            }
            _ => node.state(index % 2 == 1, symbols),
        };
        let links: Vec<_> = self.nodes.iter().enumerate().skip(1).map(link).collect();
        format!("If {}, then {}. {}", self.nodes[0].state(false, symbols), links.join(" → "), self.outcome(symbols))
    }

    fn outcome(&self, symbols: Symbols) -> String {
        let [first, last] = [&self.nodes[0], &self.nodes[self.nodes.len() - 1]];
        if first == last {
            return "That is a contradiction".into();
        }
        let share_a_cell = first.cells.iter().any(|pos| last.cells.contains(pos));
        if first.digit == last.digit && share_a_cell && !self.is_a_loop {
            let cells = distinct(first.cells.iter().chain(&last.cells).copied());
            let both = ChainNode { digit: first.digit, cells };
            return format!("Either way, {}", both.state(true, symbols));
        }
        let either = format!("Either {}, or {}", first.state(true, symbols), last.state(true, symbols));
        if self.is_a_loop {
            either + ", and not both. That closes a loop, in which each two neighbours are such an either-or"
        } else {
            either
        }
    }
}

impl Chain {
    fn proof_step(&self, index: usize, position: &Position, symbols: Symbols) -> ProofStep {
        let node = &self.nodes[index];
        let is_true = index % 2 == 1;
        let said = node.state(is_true, symbols);
        let Some(before) = index.checked_sub(1).map(|before| &self.nodes[before]) else {
            return ProofStep {
                sentence: format!("Suppose {said}."),
                falses: node.candidates(),
                ..ProofStep::default()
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
        ProofStep { sentence: format!("Then {said}: {why}."), trues, falses, grounds }
    }
}

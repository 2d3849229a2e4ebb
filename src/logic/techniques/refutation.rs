//! A supposition that fails: the eliminated candidate forces each step in turn, until something has no option left.

use crate::grid::{Digit, DigitSet, Pos, Symbols};
use crate::logic::Position;
use crate::logic::pattern::{MarkedCandidate, Pattern, ProofStep, Role, state};
use crate::prose::list;

/// The first step is the supposition.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Refutation {
    pub steps: Vec<ForcedStep>,
    pub failure: Failure,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct ForcedStep {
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

/// `[1] and [3]`.
fn numbers(indexes: &[usize]) -> String {
    list(indexes.iter().map(|index| format!("[{}]", index + 1)))
}

impl Refutation {
    fn step(&self, index: usize, symbols: Symbols) -> String {
        let ForcedStep { pos, left, reason, after } = &self.steps[index];
        let said = state(*pos, *left, symbols);
        match index {
            0 => format!("[1] Suppose {said}"),
            _ if after.is_empty() => format!("[{}] {said} ({reason})", index + 1),
            _ => format!("[{}] By {}, {said} ({reason})", index + 1, numbers(after)),
        }
    }

    fn end(&self, symbols: Symbols) -> String {
        let digit: String = self.failure.digit.map(|digit| symbols.of(digit)).into_iter().collect();
        let by = if self.failure.after.is_empty() {
            "But".into()
        } else {
            format!("But by {},", numbers(&self.failure.after))
        };
        format!("{by} {}{digit}", self.failure.words)
    }

    fn cells_of(&self, indexes: &[usize]) -> Vec<Pos> {
        indexes.iter().map(|&index| self.steps[index].pos).collect()
    }
}

impl Pattern for Refutation {
    fn premise(&self, symbols: Symbols) -> String {
        let mut sentences: Vec<String> = (0..self.steps.len()).map(|index| self.step(index, symbols)).collect();
        sentences.push(self.end(symbols));
        sentences.join(". ")
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let run_out = self.failure.digit.map_or(position.shape().digits(), DigitSet::only);
        let mut marks = position.marks(&self.failure.cells, run_out, Role::Counterpart);
        for step in &self.steps {
            marks.extend(position.marks(&[step.pos], step.left, Role::Pattern));
        }
        marks
    }

    fn legend(&self) -> [&'static str; 2] {
        ["then true", "runs out"]
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some(format!("Look at {}, and try out its candidates.", self.steps.first()?.pos))
    }

    fn proof(&self, position: &Position, symbols: Symbols) -> Vec<ProofStep> {
        let mut proof = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let (kept, falses): (Vec<_>, _) =
                position.candidates_of(step.pos).partition(|own| step.left.contains(own.digit));
            let trues = if kept.len() == 1 { kept } else { Vec::new() };
            let sentence = self.step(index, symbols) + ".";
            proof.push(ProofStep { sentence, trues, falses, grounds: self.cells_of(&step.after) });
        }
        let options = self.failure.cells.iter().flat_map(|&pos| position.candidates_of(pos));
        proof.push(ProofStep {
            sentence: self.end(symbols) + ".",
            trues: Vec::new(),
            falses: options.filter(|option| self.failure.digit.is_none_or(|digit| digit == option.digit)).collect(),
            grounds: self.cells_of(&self.failure.after),
        });
        proof
    }

    fn outcome(&self, _: Symbols) -> String {
        "The supposition fails".into()
    }
}

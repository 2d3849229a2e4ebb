//! Why a step happened, in one sentence.

use super::{Action, DeadEnd, Origin, Outcome, Partial, Search, SearchStats, Solver, Step, Strategy};
use crate::grid::{Pos, Symbols, Unit};
use crate::prose::{list, sentence};

#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Narration {
    pub sentence: String,
    /// The cells that the sentence names, besides the step's own.
    pub cells: Vec<Pos>,
    /// The unit that it names.
    pub unit: Option<Unit>,
}

impl Narration {
    /// What to say of `step`, the latest that `search` took, or of step 0.
    pub fn of(search: &Search, step: Option<Step>, symbols: Symbols) -> Self {
        let mut told = Self::default();
        let partial = search.partial();
        let sentence = match (step, partial.dead_end()) {
            (Some(step), _) if step.action == Action::Backtrack => told.backtrack(partial, step.pos),
            (Some(step), Some(dead_end)) => {
                let written = told.written(partial, step, symbols);
                format!("{written}, but {}", told.dead_end(partial, dead_end, Some(step.pos), symbols))
            }
            (Some(step), None) => {
                let ending = match (search.outcome(), partial.strategy()) {
                    (Some(Outcome::Solved), _) => ", and the board is full",
                    (_, Strategy::Textbook) => "; nothing clashes, so it stays for now",
                    _ => "",
                };
                told.written(partial, step, symbols) + ending
            }
            (None, Some(dead_end)) => {
                format!("there is nothing to search: {}", told.dead_end(partial, dead_end, None, symbols))
            }
            (None, None) if partial.is_full_solution() => "the board is already full, and no rule is broken".into(),
            (None, None) => format!("the {} strategy {}", partial.strategy(), partial.strategy().summary()),
        };
        told.finish(sentence)
    }

    /// The same for the latest step of a search that has statistics.
    pub fn of_latest(stats: &SearchStats, symbols: Symbols) -> Self {
        let search = stats.search();
        if matches!(stats.solver(), Solver::Template(_)) {
            return Self::of(search, stats.latest(), symbols);
        }
        let mut told = Self::default();
        let mut sentence = match stats.latest() {
            None => format!("the {} search {}", stats.solver().name(), stats.solver().summary()),
            Some(Step { pos, digit, .. }) if stats.solver().is_only_the_answer() => {
                format!("the engine's answer has {} in {pos}", symbols.of(digit))
            }
            Some(Step { action: Action::Backtrack, pos, .. }) => {
                format!("take back the guess at {pos}, and keep what its dead ends have taught")
            }
            Some(step @ Step { action: Action::Force, .. }) => told.written(search.partial(), step, symbols),
            Some(Step { pos, digit, .. }) => format!("nothing more follows, so guess {} in {pos}", symbols.of(digit)),
        };
        let has_failed = stats.latest().is_some_and(|step| step.rejected);
        match (search.partial().dead_end(), search.outcome()) {
            (Some(dead_end), _) => {
                let written = stats.latest().map(|step| step.pos);
                sentence += ", but ";
                sentence += &told.dead_end(search.partial(), dead_end, written, symbols);
            }
            (None, Some(Outcome::NoSolution)) => sentence += ", but the givens leave no way on",
            (None, Some(Outcome::Solved)) => sentence += ", and the board is full",
            (None, None) if has_failed => sentence += ", but that leaves no way on",
            (None, None) => {}
        }
        told.finish(sentence)
    }

    fn finish(self, clause: String) -> Self {
        Self { sentence: sentence(&clause), ..self }
    }

    fn written(&mut self, partial: &Partial, step: Step, symbols: Symbols) -> String {
        let pos = step.pos;
        let digit = symbols.of(step.digit);
        let Some(choice) = partial.written().last().map(|newest| newest.choice) else { return String::new() };
        match choice.origin {
            Origin::NakedSingle => format!("{pos} has only {digit} left, so it is forced and taken from its peers"),
            Origin::HiddenSingle(unit) => {
                self.unit = Some(unit);
                format!("{pos} is the only place for {digit} in {unit}, so it is forced")
            }
            Origin::Learned => format!("{pos} must be {digit}, by the rules and earlier dead ends"),
            Origin::Guess if step.action == Action::Next => {
                let before = choice.options.iter().take_while(|&option| option < step.digit).last();
                format!("{pos} failed with {}, so try {digit}", before.map_or('?', |before| symbols.of(before)))
            }
            Origin::Guess if partial.strategy() == Strategy::Textbook => {
                format!("{pos} is the first empty cell, so try {digit}")
            }
            Origin::Guess if choice.options.len() == 1 => format!("{pos} has only one candidate, so try {digit}"),
            Origin::Guess => {
                let options = list(choice.options.iter().map(|option| symbols.of(option)));
                format!("{pos} has the fewest candidates, {options}, so try {digit}")
            }
        }
    }

    fn dead_end(&mut self, partial: &Partial, dead_end: DeadEnd, written: Option<Pos>, symbols: Symbols) -> String {
        let leaves = if written.is_some() { "that leaves" } else { "the board leaves" };
        match dead_end {
            DeadEnd::Clash(clash) => {
                self.unit = clash.unit();
                self.cells.extend(clash.cells.into_iter().filter(|&pos| Some(pos) != written));
                match (self.unit, &self.cells[..]) {
                    (Some(unit), [other]) => format!("{unit} already has its {}, at {other}", symbols.of(clash.digit)),
                    _ => clash.describe(symbols),
                }
            }
            DeadEnd::Violation(violation) => {
                let Some(rules) = partial.board().variant() else { return String::new() };
                self.cells.extend(violation.cells(rules).into_iter().filter(|&pos| Some(pos) != written));
                violation.describe(rules, partial.board().cells())
            }
            DeadEnd::NoCandidate(pos) => {
                self.cells.push(pos);
                format!("{leaves} no digit for {pos}")
            }
            DeadEnd::NoPlace(unit, digit) => {
                self.unit = Some(unit);
                format!("{leaves} no place for {} in {unit}", symbols.of(digit))
            }
        }
    }

    fn backtrack(&mut self, partial: &Partial, pos: Pos) -> String {
        match partial.written().iter().rfind(|written| written.choice.origin == Origin::Guess) {
            Some(before) => {
                self.cells.push(before.choice.pos);
                format!("every digit failed in {pos}, so empty it and go back to the guess at {}", before.choice.pos)
            }
            None => format!("every digit failed in {pos}, and there is no earlier guess to change"),
        }
    }
}

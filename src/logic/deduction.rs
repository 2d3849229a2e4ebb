//! One step of logic, and how it is said.

use std::fmt;
use std::sync::Arc;

use super::pattern::{MarkedCandidate, Pattern, ProofStep, Role, digits};
use super::technique::Difficulty;
use super::{Position, Rating, Technique};
use crate::grid::{Candidate, DigitSet, Pos, Symbols, Unit};
use crate::prose::list;

/// One step of logic: a pattern, and the digits that it places or eliminates. It prints as its reason, in words.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub(super) difficulty: Difficulty,
    pattern: Arc<dyn Pattern>,
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
}

impl Position {
    /// `None` when the placement is already known.
    pub(super) fn placing(
        &self,
        difficulty: Difficulty,
        pattern: impl Pattern,
        placed: Candidate,
    ) -> Option<Deduction> {
        if !self.is_not_yet_known(placed) {
            return None;
        }
        Some(Deduction { difficulty, pattern: Arc::new(pattern), placement: Some(placed), eliminations: Vec::new() })
    }

    /// `None` when there is nothing to eliminate. The pattern is only built otherwise.
    #[inline]
    pub(super) fn eliminating<P: Pattern>(
        &self,
        difficulty: Difficulty,
        eliminations: impl IntoIterator<Item = Candidate>,
        pattern: impl FnOnce() -> P,
    ) -> Option<Deduction> {
        let mut eliminations: Vec<Candidate> = eliminations.into_iter().collect();
        eliminations.iter().find(|&&candidate| self.is_not_yet_known(candidate))?;
        eliminations.sort_unstable();
        eliminations.dedup();
        Some(Deduction { difficulty, pattern: Arc::new(pattern()), placement: None, eliminations })
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        for &candidate in &deduction.eliminations {
            self.eliminate(candidate);
        }
        if let Some(placed) = deduction.placement {
            self.place(placed);
        }
    }
}

impl Deduction {
    /// How many characters a hint can have and still be read at one go.
    pub(super) const READABLE: usize = 500;

    /// Without as many cells' eliminations as make its words too long. `None` if its reason alone is.
    pub(super) fn shortened(mut self, position: &Position) -> Option<Self> {
        while self.to_string().len() > Self::READABLE {
            let kept = self.eliminations.iter().find(|&&own| position.is_not_yet_known(own))?.pos;
            let dropped = self.eliminations.iter().rfind(|own| own.pos != kept)?.pos;
            self.eliminations.retain(|own| own.pos != dropped);
        }
        Some(self)
    }

    pub(crate) fn is_a_reveal(&self) -> bool {
        self.technique() == Technique::Reveal
    }

    pub(crate) fn colours(&self, symbols: Symbols) -> Vec<(String, Vec<Pos>)> {
        self.pattern.colours(symbols)
    }

    pub(super) fn cells_rested_on(&self, position: &Position) -> Vec<Pos> {
        let of_the_proof = self.pattern.proof(position, Symbols::Standard).into_iter().flat_map(|step| step.grounds);
        self.pattern.rests_on_cells().into_iter().chain(of_the_proof).collect()
    }

    /// The technique that found it.
    #[must_use]
    pub fn technique(&self) -> Technique {
        self.difficulty.technique
    }

    /// How hard it is to find.
    #[must_use]
    pub fn rating(&self) -> Rating {
        self.difficulty.rating
    }

    /// The digits that it proves.
    #[must_use]
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it disproves.
    #[must_use]
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    pub(crate) fn reveal(candidate: Candidate) -> Self {
        Self {
            difficulty: Technique::Reveal.plus(0),
            pattern: Arc::new(Revealed(candidate)),
            placement: Some(candidate),
            eliminations: Vec::new(),
        }
    }

    /// What it places or eliminates.
    pub(crate) fn conclusions(&self) -> impl Iterator<Item = Candidate> {
        self.placement.into_iter().chain(self.eliminations.iter().copied())
    }

    /// The units that the pattern lies in.
    pub(crate) fn units(&self) -> Vec<Unit> {
        self.pattern.units()
    }

    pub(crate) fn whole_cells(&self) -> &[Pos] {
        self.pattern.whole_cells()
    }

    /// The candidates to draw. Where one comes twice, the later role counts.
    pub(crate) fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let mut marks = self.pattern.marks(position);
        marks.extend(self.eliminations.iter().map(|&candidate| (candidate, Role::Eliminated)));
        if self.technique() != Technique::Reveal {
            marks.extend(self.placement.map(|placed| (placed, Role::Placed)));
        }
        marks
    }

    /// What a role stands for in this deduction, in a few words.
    pub(crate) fn meaning(&self, role: Role) -> &'static str {
        let [pattern, counterpart] = self.pattern.legend();
        match role {
            Role::Pattern => pattern,
            Role::Counterpart => counterpart,
            Role::Eliminated => "removed",
            Role::Placed => "placed",
        }
    }

    /// Where to look, without giving the step away.
    pub(crate) fn area(&self, position: &Position, symbols: Symbols) -> String {
        if let Some(sentence) = self.pattern.where_to_look(symbols) {
            return sentence;
        }
        let box_of_first = self.conclusions().next().map(|candidate| position.layout().home(candidate.pos));
        format!("Look at {}.", list(self.units().first().copied().or(box_of_first)))
    }

    pub(crate) fn reason(&self, symbols: Symbols) -> String {
        self.with_conclusion(&self.pattern.premise(symbols), symbols)
    }

    /// The reason, with only the outcome of a proof.
    pub(crate) fn summary(&self, symbols: Symbols) -> String {
        self.with_conclusion(&self.pattern.outcome(symbols), symbols)
    }

    fn with_conclusion(&self, premise: &str, symbols: Symbols) -> String {
        if self.pattern.states_its_conclusion() {
            return format!("{premise}.");
        }
        format!("{premise}. So {}.", self.conclusion(symbols))
    }

    /// `r1c2 is 5`, or `r1c2 and r1c3 cannot be 5; r4c4 cannot be 2 or 7`.
    pub(crate) fn conclusion(&self, symbols: Symbols) -> String {
        if let Some(Candidate { pos, digit }) = self.placement {
            return format!("{pos} is {}", symbols.of(digit));
        }
        let mut groups: Vec<(DigitSet, Vec<Pos>)> = Vec::new();
        for in_cell in self.eliminations.chunk_by(|a, b| a.pos == b.pos) {
            let lost = in_cell.iter().map(|candidate| candidate.digit).collect();
            match groups.iter_mut().find(|(known, _)| *known == lost) {
                Some((_, cells)) => cells.push(in_cell[0].pos),
                None => groups.push((lost, vec![in_cell[0].pos])),
            }
        }
        let mut clauses = Vec::new();
        for (lost, cells) in groups {
            clauses.push(format!("{} cannot be {}", list(cells), digits("or", lost, symbols)));
        }
        clauses.join("; ")
    }

    /// Its proof a step at a time, and last its conclusion. A pattern that is seen at once has none.
    pub(crate) fn walk(&self, position: &Position, symbols: Symbols) -> Vec<ProofStep> {
        let mut walk = self.pattern.proof(position, symbols);
        if !walk.is_empty() {
            walk.push(ProofStep { sentence: self.summary(symbols), ..ProofStep::default() });
        }
        walk
    }
}

/// Two are equal if they say the same.
impl PartialEq for Deduction {
    fn eq(&self, other: &Self) -> bool {
        self.difficulty == other.difficulty && self.to_string() == other.to_string()
    }
}

impl Eq for Deduction {}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason(Symbols::Standard))
    }
}

/// A digit that was taken from the solution.
#[derive(Debug)]
struct Revealed(Candidate);

impl Pattern for Revealed {
    fn premise(&self, symbols: Symbols) -> String {
        let Candidate { pos, digit } = self.0;
        format!("No technique applies. Taken from the solution: {pos} is {}", symbols.of(digit))
    }

    fn states_its_conclusion(&self) -> bool {
        true
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some("Logic runs out here.".into())
    }
}

//! Working out how much of a puzzle's rules is known.

use super::recognise::{self, Recognition};
use super::{Metadata, Puzzle};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::order::OrderBy;
use crate::rules::{Rule, kinds};

/// Words that say no more than that this is a Sudoku.
const USUAL_WORDS: [&str; 9] =
    ["normal", "standard", "classic", "regular", "usual", "sudoku", "rules", "apply", "applies"];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Knowledge {
    /// The file states every rule, and has nothing that could add another.
    Stated,
    /// Words or drawings may add to the stated rules, and have not been looked at yet.
    Unexamined,
    /// They have, and the rules that were found give exactly one solution.
    Recognised,
    /// The rules that were found are not enough.
    Partial,
    /// The stored solution repeats a digit in a row or a column, so not even the classic rules hold.
    Nothing,
}

impl Puzzle {
    /// Finds whether there may be more to it than is stated, and drops the rules that its stored solution breaks.
    pub(super) fn doubt_the_stated_rules(&mut self) {
        let Some(metadata) = &self.metadata else { return };
        let solution = metadata.solution.as_ref();
        if let Some(solution) = solution.filter(|solution| self.stated.with_digits_of(solution).is_broken()) {
            let obeyed = rules_obeyed_by(solution, &self.stated);
            let has_repeats = obeyed.with_digits_of(solution).is_broken();
            self.knowledge = if has_repeats { Knowledge::Nothing } else { Knowledge::Unexamined };
            self.known = Some(Box::new(obeyed));
        } else if metadata.is_a_drawing || !metadata.drawings.is_empty() || has_words_of_its_own(metadata) {
            self.knowledge = Knowledge::Unexamined;
        }
    }

    /// The puzzle with the rules that its words and drawings are found to state. It can take a few seconds.
    pub fn examined(self, cancel: &Cancel) -> Result<Self, Cancelled> {
        if self.knowledge != Knowledge::Unexamined {
            return Ok(self);
        }
        let Recognition { board, solution } = recognise::rules_of(self.known(), self.metadata(), cancel)?;
        let examined = self.examined_before(board.rules().to_vec(), solution.is_some());
        Ok(Self { found: solution.map(Box::new), ..examined })
    }

    /// The same from what an earlier examination found.
    pub fn examined_before(self, rules: Vec<Rule>, is_whole: bool) -> Self {
        if self.knowledge != Knowledge::Unexamined {
            return self;
        }
        let knowledge = if is_whole { Knowledge::Recognised } else { Knowledge::Partial };
        Self { known: Some(Box::new(self.stated.clone().with_rules(rules))), knowledge, ..self }
    }

    /// A puzzle that has the known rules and no others.
    pub fn by_its_known_rules(self) -> Self {
        if self.knowledge == Knowledge::Stated {
            return self;
        }
        let Metadata { solution, fog, counts_from_zero, .. } = self.metadata().clone();
        let solution = solution.filter(|_| fog.is_some());
        let metadata = Metadata { solution, fog, counts_from_zero, ..self.metadata().names_only() };
        Self::new(self.known().clone(), self.symbols, metadata)
    }
}

fn has_words_of_its_own(metadata: &Metadata) -> bool {
    let words = metadata.ruleset.as_deref().unwrap_or_default().split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).any(|word| !USUAL_WORDS.iter().any(|usual| word.eq_ignore_ascii_case(usual)))
}

/// If the solution breaks one cage, the words have changed what cages mean. So a kind of rule is kept or dropped whole.
fn rules_obeyed_by(solution: &Sudoku, stated: &Sudoku) -> Sudoku {
    let is_obeyed = |rules: &[Rule]| !solution.clone().with_rules(rules.to_vec()).is_broken();
    let (mut kept, others): (Vec<Rule>, Vec<Rule>) = stated.rules().iter().cloned().partition(Rule::is_a_map);
    if !is_obeyed(&kept) {
        kept = vec![kinds::regions::none(stated.shape())];
    }
    let mut kinds: Vec<&[Rule]> = others.chunk_by(|rule, next| rule.kind == next.kind).collect();
    // A rule about the places without a mark holds only once the marks are there.
    kinds.order_by(|rules| rules[0].cells().is_empty());
    for rules in kinds {
        let extended = [&kept, rules].concat();
        if is_obeyed(&extended) {
            kept = extended;
        }
    }
    stated.clone().with_rules(kept)
}

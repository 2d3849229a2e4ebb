//! A digit that leaves one clue no room, in the units that the clue passes through.
//!
//! A 4 on a whisper needs a 9 on each side, and those two cells see each other. The argument never leaves the clue: it
//! narrows the clue's own cells a few times, and then some cell or unit has run out.

use super::clue::Names;
use super::{Baseline, Clue, Failure, Part, Scratch, rules_of};
use crate::grid::{Candidate, Digit, DigitSet, Layout, Pos, Symbols, Unit};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, choice};
use crate::logic::technique::Difficulty;
use crate::logic::techniques::FinderContext;
use crate::logic::{Deduction, Position};
use crate::prose::{list, list_with};
use crate::rules::{CellOptions, Rules};

/// How often the constraints are gone through, one after the other.
const MOST_ROUNDS: usize = 3;
/// An argument with no more facts is seen at once. Each further one makes it so many tenths harder.
const FEW_FACTS: usize = 2;
const TENTHS_A_FACT: usize = 6;
const MOST_FACTS: usize = 6;

#[derive(Clone, Copy)]
enum Move<'a> {
    /// A constraint narrows this one of its cells.
    Narrow(Part<'a>, Pos),
    /// The cell has one digit left, which leaves its peers.
    Place(Pos),
    /// A constraint needs the digit, which leaves the cells that see all its places.
    Require(Part<'a>, Digit),
    /// A unit has its only place for a digit in the clue.
    OnlyPlace(Unit, Candidate),
}

/// What a move has shown.
#[derive(Clone, Debug)]
enum Fact {
    Left(Pos, DigitSet),
    Needed(Digit, Vec<Pos>),
    OnlyPlace(Unit, Candidate),
}

struct Trial<'a> {
    rules: &'a Rules,
    layout: &'a Layout,
    before: &'a Baseline<'a>,
    clue: &'a Clue<'a>,
    open: &'a [Pos],
    supposed: Candidate,
}

/// The argument with the fewest facts.
pub fn find(position: &FinderContext, difficulty: Difficulty) -> Option<Deduction> {
    let rules = rules_of(position)?;
    let layout = position.layout();
    let before = Baseline::of(position);
    let mut best: Option<NoRoom> = None;
    for clue in &Clue::all(position, rules) {
        position.cancel.check().ok()?;
        let open = position.open_among(&clue.cells);
        let bears_on_it = |Candidate { pos, digit }: &Candidate| {
            open.iter().any(|&own| own == *pos || (layout.sees(own, *pos) && before.cells.get(own).contains(*digit)))
        };
        for supposed in position.all_candidates().filter(bears_on_it).filter(|&own| position.is_not_yet_known(own)) {
            let trial = Trial { rules, layout, before: &before, clue, open: &open, supposed };
            let limit = best.as_ref().map_or(MOST_FACTS + 1, |best| best.facts.len());
            best = trial.argument().filter(|found| found.facts.len() < limit && found.is_short()).or(best);
        }
        if best.as_ref().is_some_and(|best| best.facts.len() <= FEW_FACTS) {
            break;
        }
    }
    let best = best?;
    let tenths = TENTHS_A_FACT * best.facts.len().saturating_sub(FEW_FACTS);
    position.eliminating(difficulty.plus(tenths as u8), [best.supposed], || best)
}

impl<'a> Trial<'a> {
    fn argument(&self) -> Option<NoRoom> {
        let mut moves = self.moves_to_a_failure()?;
        for index in (0..moves.len()).rev() {
            let spared = moves.remove(index);
            if self.failure(&self.after(&moves).0).is_none() {
                moves.insert(index, spared);
            }
        }
        let (after, facts) = self.after(&moves);
        let used = moves.iter().filter_map(|step| match *step {
            Move::Narrow(part, _) | Move::Require(part, _) => Some(part),
            Move::Place(_) | Move::OnlyPlace(..) => None,
        });
        let failure = self.failure(&after)?;
        // Without the clue it would be a plain supposition.
        let needs_the_clue =
            used.clone().next().is_some() || matches!(failure, Failure::OutOfReach(..) | Failure::Unmet(..));
        needs_the_clue.then(|| NoRoom {
            names: self.clue.names(self.rules, used),
            supposed: self.supposed,
            facts,
            failure,
            cells: self.clue.cells.clone(),
        })
    }

    fn start(&self) -> Scratch {
        let mut scratch = self.before.cells.clone();
        scratch.place(self.layout, self.supposed);
        scratch
    }

    fn failure(&self, scratch: &Scratch) -> Option<Failure> {
        let is_touched = |part: &&Part| part.cells().any(|pos| scratch.get(pos) != self.before.cells.get(pos));
        let of_the_clue = || {
            self.clue.parts.iter().filter(is_touched).find_map(|&part| Failure::of_a_part(self.rules, part, scratch))
        };
        self.before.failure_in(scratch).or_else(of_the_clue)
    }

    fn moves_to_a_failure(&self) -> Option<Vec<Move<'a>>> {
        let mut scratch = self.start();
        let mut moves = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let count = moves.len();
            for step in self.possible_moves(&scratch) {
                if self.make(step, &mut scratch).is_some() {
                    moves.push(step);
                }
            }
            if moves.len() == count && count > 0 {
                return None;
            } else if self.failure(&scratch).is_some() {
                return Some(moves);
            } else if moves.is_empty() {
                return None;
            }
        }
        None
    }

    fn possible_moves(&self, scratch: &Scratch) -> Vec<Move<'a>> {
        let mut moves = Vec::new();
        let has_changed = |pos: Pos| scratch.get(pos) != self.before.cells.get(pos);
        for &part in self.clue.parts.iter().filter(|part| part.cells().any(has_changed)) {
            let mut pruned = scratch.clone();
            let Ok(needed) = part.prune(&mut pruned) else { continue };
            moves.extend(
                part.cells().filter(|&pos| pruned.get(pos) != scratch.get(pos)).map(|pos| Move::Narrow(part, pos)),
            );
            moves.extend(needed.iter().map(|digit| Move::Require(part, digit)));
        }
        for &pos in self.open {
            if !scratch.get(pos).has_several() {
                moves.push(Move::Place(pos));
                continue;
            }
            for unit in self.layout.units_of(pos) {
                let others = self.layout.cells_in(unit).iter().filter(|&&other| other != pos);
                let only_here = others.fold(scratch.get(pos), |left, &other| left - scratch.get(other));
                moves.extend(only_here.first().map(|digit| Move::OnlyPlace(unit, Candidate { pos, digit })));
            }
        }
        moves
    }

    /// `None` if the move does not apply, or changes nothing.
    fn make(&self, step: Move, scratch: &mut Scratch) -> Option<Fact> {
        if scratch.0.contains(&DigitSet::EMPTY) {
            return None;
        }
        match step {
            Move::Narrow(part, pos) => {
                let mut pruned = scratch.clone();
                part.prune(&mut pruned).ok()?;
                let left = Some(pruned.get(pos)).filter(|&left| left != scratch.get(pos))?;
                scratch.narrow(pos, left);
                Some(Fact::Left(pos, left))
            }
            Move::Place(pos) => {
                let digit = scratch.get(pos).single()?;
                self.layout.peers(pos).iter().find(|&&peer| scratch.get(peer).contains(digit))?;
                scratch.place(self.layout, Candidate { pos, digit });
                Some(Fact::Left(pos, DigitSet::only(digit)))
            }
            Move::Require(part, digit) => {
                part.prune(&mut scratch.clone()).ok().filter(|needed| needed.contains(digit))?;
                let holders: Vec<_> = part.cells().filter(|&pos| scratch.get(pos).contains(digit)).collect();
                let earlier = scratch.clone();
                scratch.require(self.layout, digit, &holders);
                (*scratch != earlier).then_some(Fact::Needed(digit, holders))
            }
            Move::OnlyPlace(unit, placed @ Candidate { pos, digit }) => {
                let mut places = self.layout.cells_in(unit).iter().filter(|&&cell| scratch.get(cell).contains(digit));
                let applies = scratch.has(placed) && scratch.get(pos).has_several() && places.all(|&cell| cell == pos);
                applies.then(|| {
                    scratch.place(self.layout, placed);
                    Fact::OnlyPlace(unit, placed)
                })
            }
        }
    }

    fn after(&self, moves: &[Move]) -> (Scratch, Vec<Fact>) {
        let mut scratch = self.start();
        let mut facts: Vec<Fact> = Vec::new();
        for fact in moves.iter().filter_map(|&step| self.make(step, &mut scratch)) {
            // That a cell's last digit leaves its peers goes without saying.
            let repeats = |known: &Fact| matches!((known, &fact), (Fact::Left(a, first), Fact::Left(b, second)) if a == b && first == second);
            if !facts.iter().any(repeats) {
                facts.push(fact);
            }
        }
        (scratch, facts)
    }
}

#[derive(Debug)]
struct NoRoom {
    names: Names,
    supposed: Candidate,
    facts: Vec<Fact>,
    failure: Failure,
    cells: Vec<Pos>,
}

impl NoRoom {
    fn is_short(&self) -> bool {
        /// About the length of `So r1c1 cannot be 4.`
        const CONCLUSION: usize = 25;
        self.premise(Symbols::Standard).len() + CONCLUSION <= Deduction::READABLE
    }
}

impl Pattern for NoRoom {
    fn premise(&self, symbols: Symbols) -> String {
        let opening = format!("With {} in {}", symbols.of(self.supposed.digit), self.supposed.pos);
        let failure = self.failure.words(symbols);
        let words = |fact: &Fact| match fact {
            Fact::Left(pos, left) => format!("{} in {pos}", choice(*left, symbols)),
            Fact::Needed(digit, cells) => format!("its {} in {}", symbols.of(*digit), list_with("or", cells)),
            Fact::OnlyPlace(unit, Candidate { pos, digit }) => format!("the {} of {unit} in {pos}", symbols.of(*digit)),
        };
        let facts: Vec<_> = self.facts.iter().map(words).collect();
        match &facts[..] {
            [] => format!("{opening}, {failure}"),
            _ => format!("{opening}, {} {}. Then {failure}", self.names.with_verb("need"), facts.join(", then ")),
        }
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let mut marks = self.failure.marks(position);
        for fact in &self.facts {
            marks.extend(match fact {
                Fact::Left(pos, left) => position.marks(&[*pos], *left, Role::Pattern),
                Fact::Needed(digit, cells) => position.marks(cells, DigitSet::only(*digit), Role::Pattern),
                Fact::OnlyPlace(_, placed) => vec![(*placed, Role::Pattern)],
            });
        }
        marks
    }

    fn legend(&self) -> [&'static str; 2] {
        ["then needed", "would run out"]
    }

    fn units(&self) -> Vec<Unit> {
        self.facts
            .iter()
            .filter_map(|fact| if let Fact::OnlyPlace(unit, _) = fact { Some(*unit) } else { None })
            .collect()
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some(format!("Look at {}, and at what {} would do to it.", list(&self.names.0[..1]), self.supposed.pos))
    }

    fn whole_cells(&self) -> &[Pos] {
        &self.cells
    }
}

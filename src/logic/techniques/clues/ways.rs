//! The few ways in which a clue can be filled, and what they all rule out.
//!
//! An arrow can only be 6 = 2 + 4, 7 = 2 + 5 or 9 = 4 + 5. A cell beside it has just 4 and 5, so the last way would leave
//! that cell empty. The other two both have a 2, which leaves every cell that sees the shaft.

use super::clue::Names;
use super::{Baseline, Clue, Failure, Part, Scratch, rules_of};
use crate::grid::{Candidate, DigitSet, Layout, Pos, Symbols};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role};
use crate::logic::technique::Difficulty;
use crate::logic::techniques::FinderContext;
use crate::logic::{Deduction, Position};
use crate::order::distinct;
use crate::prose::{as_an_opening, list, list_with};
use crate::rules::{CellOptions, Rules};

/// A hint lists no more ways than this, and says of no more than `MOST_BLOCKED` why they fail.
const MOST_LISTED: usize = 8;
const MOST_BLOCKED: usize = 4;
/// A way with more parts is too long to hold in mind.
const MOST_GROUPS: usize = 6;
/// The ways of a clue are not worked out if that takes more tries, or if it has more open cells.
const MOST_TRIES: usize = 1500;
const MOST_CELLS: usize = 9;

/// How much a way is held against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The cells that it sees, and their units.
    OneClue,
    /// The other clues too.
    TwoClues,
}

/// The digits of each of a clue's groups of cells, in any order.
type Way = Vec<DigitSet>;

pub fn find(position: &FinderContext, difficulty: Difficulty, scope: Scope) -> Option<Deduction> {
    let rules = rules_of(position)?;
    let before = Baseline::of(position);
    let clues = Clue::all(position, rules);
    let of_a_clue = |clue: &Clue, scope| {
        position.cancel.check().ok()?;
        let open = position.open_among(&clue.cells);
        let fillings = fillings(position.layout(), clue, &open, &before.cells)?;
        let each_alone = open.iter().map(|&pos| vec![pos]).collect();
        let mut groupings = vec![interchangeable(position.layout(), clue, &open), each_alone];
        groupings.dedup();
        groupings.retain(|groups| groups.len() <= MOST_GROUPS);
        groupings.into_iter().find_map(|groups| {
            let ways = ways_of(&groups, &open, &fillings);
            Listing { position, rules, before: &before, clue, scope, groups, ways }.deduction(difficulty)
        })
    };
    let of_two = || Clue::pairs(&clues, position, rules).iter().find_map(|pair| of_a_clue(pair, Scope::OneClue));
    clues
        .iter()
        .find_map(|clue| of_a_clue(clue, scope))
        .or_else(|| if scope == Scope::TwoClues { of_two() } else { None })
}

/// Each has one digit for each open cell. `None` if there are too many.
fn fillings(layout: &Layout, clue: &Clue, open: &[Pos], before: &Scratch) -> Option<Vec<Vec<DigitSet>>> {
    if open.len() > MOST_CELLS {
        return None;
    }
    let mut scratch = before.clone();
    let mut found = Vec::new();
    let mut waiting: Vec<(usize, Vec<DigitSet>)> = vec![(0, open.iter().map(|&pos| before.get(pos)).collect())];
    let mut tries = 0;
    while let Some((filled, options)) = waiting.pop() {
        let Some(&next) = open.get(filled) else {
            found.push(options);
            continue;
        };
        for digit in options[filled] {
            tries += 1;
            for &pos in &clue.cells {
                scratch.0[pos.index()] = before.get(pos);
            }
            for (&pos, &digits) in open.iter().zip(&options) {
                scratch.0[pos.index()] = if layout.sees(pos, next) { digits.without(digit) } else { digits };
            }
            scratch.narrow(next, DigitSet::only(digit));
            let has_digits = open.iter().all(|&pos| !scratch.get(pos).is_empty());
            if has_digits && clue.parts.iter().all(|part| part.prune(&mut scratch).is_ok()) {
                waiting.push((filled + 1, open.iter().map(|&pos| scratch.get(pos)).collect()));
            }
        }
        if tries > MOST_TRIES {
            return None;
        }
    }
    Some(found)
}

/// The open cells, in groups that see each other and count alike in the clue's sums.
fn interchangeable(layout: &Layout, clue: &Clue, open: &[Pos]) -> Vec<Vec<Pos>> {
    let weight = |part: &Part, pos: Pos| match part {
        Part::Sum(sum, _) => sum.terms().find(|&(own, _)| own == pos).map(|(_, weight)| weight),
        Part::Open(open) => open.cells.contains(&pos).then_some(1),
        Part::Pair(_) => None,
    };
    let are_alike =
        |a: Pos, b: Pos| layout.sees(a, b) && clue.parts.iter().all(|part| weight(part, a) == weight(part, b));
    let mut groups: Vec<Vec<Pos>> = Vec::new();
    for &pos in open {
        match groups.iter_mut().find(|group| group.iter().all(|&member| are_alike(member, pos))) {
            Some(group) => group.push(pos),
            None => groups.push(vec![pos]),
        }
    }
    groups
}

fn ways_of(groups: &[Vec<Pos>], open: &[Pos], fillings: &[Vec<DigitSet>]) -> Vec<Way> {
    let digits_of = |filling: &[DigitSet], group: &[Pos]| {
        let own = open.iter().zip(filling).filter(|(pos, _)| group.contains(pos));
        own.fold(0, |all, (_, digit)| all | digit.bits())
    };
    let way_of = |filling: &Vec<DigitSet>| groups.iter().map(|group| digits_of(filling, group)).collect::<Vec<u32>>();
    distinct(fillings.iter().map(way_of))
        .into_iter()
        .map(|way| way.into_iter().map(DigitSet::from_bits).collect())
        .collect()
}

struct Listing<'a> {
    position: &'a Position,
    rules: &'a Rules,
    before: &'a Baseline<'a>,
    clue: &'a Clue<'a>,
    scope: Scope,
    groups: Vec<Vec<Pos>>,
    ways: Vec<Way>,
}

impl Listing<'_> {
    fn deduction(&self, difficulty: Difficulty) -> Option<Deduction> {
        if self.ways.len() <= MOST_LISTED {
            return self.by_listing(self.ways.iter().collect(), None, difficulty);
        }
        // Too many to list, but few may have a certain digit in a certain cell.
        let in_each_group =
            self.groups.iter().enumerate().flat_map(|(index, group)| group.iter().map(move |&pos| (index, pos)));
        let mut own =
            in_each_group.flat_map(|(index, pos)| self.position.candidates_of(pos).map(move |own| (index, own)));
        own.find_map(|(index, supposed)| {
            let ways: Vec<_> =
                self.ways.iter().filter(|way| way[index].contains(supposed.digit)).take(MOST_BLOCKED + 1).collect();
            let is_worth_a_look = (1..=MOST_BLOCKED).contains(&ways.len()) && self.position.is_not_yet_known(supposed);
            self.by_listing(Some(ways).filter(|_| is_worth_a_look)?, Some(supposed), difficulty)
        })
    }

    /// `ways` are all that there are, or else all that have the `supposed` candidate.
    fn by_listing(&self, ways: Vec<&Way>, supposed: Option<Candidate>, difficulty: Difficulty) -> Option<Deduction> {
        let mut outcomes = Vec::new();
        for way in &ways {
            let after = self.after(way, supposed);
            let failure = self.failure(&after);
            if supposed.is_some() && failure.is_none() {
                return None;
            }
            outcomes.push((after, failure));
        }
        let blocked_for = |candidate: Candidate| {
            let keepers =
                outcomes.iter().enumerate().filter(|(_, (after, _))| supposed.is_some() || after.has(candidate));
            keepers.map(|(index, (_, failure))| failure.as_ref().map(|_| index)).collect::<Option<Vec<usize>>>()
        };
        let victims: Vec<_> =
            supposed.map_or_else(|| self.position.all_candidates().collect(), |supposed| vec![supposed]);
        let victims: Vec<_> = victims.into_iter().filter_map(|victim| Some((victim, blocked_for(victim)?))).collect();
        let wanted = victims.iter().filter(|(victim, _)| self.position.is_not_yet_known(*victim));
        let (_, blocked) =
            wanted.min_by_key(|(_, blocked)| blocked.len()).filter(|(_, blocked)| blocked.len() <= MOST_BLOCKED)?;
        let eliminations =
            victims.iter().filter(|(_, own)| own.iter().all(|way| blocked.contains(way))).map(|&(victim, _)| victim);
        let is_between_open_cells = |part: &Part| part.cells().all(|pos| self.position.digit(pos).is_none());
        let pattern = || Ways {
            names: self.clue.names(self.rules, self.clue.parts.iter().copied().filter(is_between_open_cells)),
            supposed,
            groups: self.groups.clone(),
            ways: ways.iter().map(|&way| way.clone()).collect(),
            blocked: blocked.iter().filter_map(|&way| Some((way, outcomes[way].1.clone()?))).collect(),
            cells: self.clue.cells.clone(),
        };
        self.position.eliminating(difficulty, eliminations, pattern)?.shortened(self.position)
    }

    fn after(&self, way: &Way, supposed: Option<Candidate>) -> Scratch {
        let layout = self.position.layout();
        let mut scratch = self.before.cells.clone();
        if let Some(supposed) = supposed {
            scratch.place(layout, supposed);
        }
        for (group, &digits) in self.groups.iter().zip(way) {
            for &pos in group {
                scratch.narrow(pos, digits);
            }
            for digit in digits {
                scratch.require(layout, digit, group);
            }
        }
        scratch
    }

    fn failure(&self, after: &Scratch) -> Option<Failure> {
        let is_touched = |part: &Part| {
            self.scope == Scope::TwoClues && part.cells().any(|pos| after.get(pos) != self.before.cells.get(pos))
        };
        let of_another_clue =
            || Part::all(self.rules).filter(is_touched).find_map(|part| Failure::of_a_part(self.rules, part, after));
        self.before.failure_in(after).or_else(of_another_clue)
    }
}

#[derive(Debug)]
struct Ways {
    names: Names,
    supposed: Option<Candidate>,
    groups: Vec<Vec<Pos>>,
    ways: Vec<Way>,
    /// Each with the index of its way.
    blocked: Vec<(usize, Failure)>,
    cells: Vec<Pos>,
}

impl Ways {
    /// Where there are several groups, one of several cells is in braces.
    fn braced(&self, group: &[Pos], text: String) -> String {
        if self.groups.len() > 1 && group.len() > 1 { format!("{{{text}}}") } else { text }
    }

    fn spelled(&self, way: &Way, symbols: Symbols) -> String {
        self.groups.iter().zip(way).map(|(group, &digits)| self.braced(group, symbols.spell(digits))).collect()
    }
}

impl Pattern for Ways {
    fn premise(&self, symbols: Symbols) -> String {
        let names =
            |group: &Vec<Pos>| self.braced(group, group.iter().map(Pos::to_string).collect::<Vec<_>>().join(" "));
        let cells = self.groups.iter().map(names).collect::<Vec<_>>().join(" ");
        let order = match self.groups.iter().filter(|group| group.len() > 1).count() {
            0 => "in that order",
            _ if self.groups.len() == 1 => "in any order",
            _ => "in any order within braces",
        };
        let ways = list_with("or", distinct(self.ways.iter().map(|way| self.spelled(way, symbols))));
        let opening = self.supposed.map(|Candidate { pos, digit }| format!("with {} in {pos}, ", symbols.of(digit)));
        let mut text = as_an_opening(&format!(
            "{}{} only {ways} for {cells}, {order}",
            opening.unwrap_or_default(),
            self.names.with_verb("leave")
        ));
        let mut reasons: Vec<(Vec<String>, String)> = Vec::new();
        for (way, failure) in &self.blocked {
            let way = self.spelled(&self.ways[*way], symbols);
            let failure = failure.words(symbols);
            match reasons.iter_mut().find(|(_, known)| *known == failure) {
                Some((ways, _)) => ways.push(way),
                None => reasons.push((vec![way], failure)),
            }
        }
        for (ways, failure) in reasons {
            text += &format!(". With {}, {failure}", list_with("or", ways));
        }
        text
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let mut marks = Vec::new();
        for (_, failure) in &self.blocked {
            marks.extend(failure.marks(position));
        }
        marks.extend(position.marks(&self.cells, position.shape().digits(), Role::Pattern));
        marks
    }

    fn legend(&self) -> [&'static str; 2] {
        ["the clue", "would run out"]
    }

    fn where_to_look(&self, _: Symbols) -> Option<String> {
        Some(format!("Work out how {} can be filled.", list(&self.names.0)))
    }

    fn whole_cells(&self) -> &[Pos] {
        &self.cells
    }
}

//! Sue de Coq: as many digits as cells, round the crossing of a line and a box, none of which can be there twice.

use std::ops::RangeInclusive;

use crate::grid::{DigitSet, Pos, Symbols, Unit};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role, Set, digits};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position, Technique};
use crate::prose::list;

const FEWEST_CELLS: usize = 4;
const MOST_IN_THE_CROSSING: usize = 3;
const MOST_BESIDE_IT: usize = 2;
/// How many more digits than cells the crossing has. Each cell beside it takes up one, and each side has a cell.
const SPARE_DIGITS: RangeInclusive<usize> = 2..=2 * MOST_BESIDE_IT;

/// Every choice of one cell or more, up to `most`.
fn choices(cells: &[Pos], most: usize) -> Vec<Vec<Pos>> {
    let mut choices = vec![Vec::new()];
    for &pos in cells {
        let with_room = choices.iter().filter(|choice| choice.len() < most);
        let grown: Vec<_> = with_room.map(|choice| [choice, &[pos][..]].concat()).collect();
        choices.extend(grown);
    }
    choices.split_off(1)
}

pub fn find(position: &Position, _: Difficulty) -> Option<Deduction> {
    let layout = position.layout();
    let boxes = layout.units().filter(|unit| unit.kind().is_a_box());
    let lines = || layout.units().filter(|unit| !unit.kind().is_a_box());
    let mut pairs = boxes.flat_map(|the_box| lines().map(move |line| [line, the_box]));
    pairs.find_map(|units @ [line, the_box]| {
        let is_shared = |&pos: &Pos| position.digit(pos).is_none() && layout.is_in(pos, the_box);
        let shared: Vec<_> = layout.cells_in(line).iter().copied().filter(is_shared).collect();
        let mut crossings = choices(&shared, MOST_IN_THE_CROSSING).into_iter().filter(|crossing| crossing.len() > 1);
        crossings.find_map(|crossing| around(position, &crossing, units))
    })
}

fn digits_of(position: &Position, cells: &[Pos]) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, &pos| all | position.candidates(pos))
}

fn around(position: &Position, crossing: &[Pos], units: [Unit; 2]) -> Option<Deduction> {
    let own = digits_of(position, crossing);
    if !SPARE_DIGITS.contains(&own.len().saturating_sub(crossing.len())) {
        return None;
    }
    let [in_the_line, in_the_box] = units.map(|unit| sides_in(position, unit, crossing, own));
    let mut pairs = in_the_line.iter().flat_map(|first| in_the_box.iter().map(move |second| [first, second]));
    pairs.find_map(|sides| conclude(position, crossing, own, sides))
}

/// The sets beside the crossing that must take at least one of its `own` digits.
fn sides_in(position: &Position, unit: Unit, crossing: &[Pos], own: DigitSet) -> Vec<Set> {
    let is_beside = |pos: &Pos| !crossing.contains(pos) && position.candidates(*pos).meets(own);
    let beside: Vec<_> = position.layout().cells_in(unit).iter().copied().filter(is_beside).collect();
    let set = |cells: Vec<Pos>| Set { unit, digits: digits_of(position, &cells), cells };
    let sets = choices(&beside, MOST_BESIDE_IT).into_iter().map(set);
    sets.filter(|set| (set.digits - own).len() < set.cells.len()).collect()
}

fn conclude(position: &Position, crossing: &[Pos], own: DigitSet, sides: [&Set; 2]) -> Option<Deduction> {
    let [first, second] = sides;
    let digits = own | first.digits | second.digits;
    let cell_count = crossing.len() + first.cells.len() + second.cells.len();
    if first.digits.meets(second.digits) || digits.len() != cell_count {
        return None;
    }
    let is_outside = |pos: &&Pos| !crossing.contains(pos) && sides.iter().all(|side| !side.cells.contains(pos));
    // What the other side cannot hold is somewhere in this side's unit.
    let eliminations = [[first, second], [second, first]].into_iter().flat_map(|[side, other]| {
        let locked = digits - other.digits;
        let rest = position.layout().cells_in(side.unit).iter().filter(is_outside);
        rest.flat_map(|&pos| position.candidates_of(pos)).filter(move |candidate| locked.contains(candidate.digit))
    });
    let pattern = || SueDeCoq { crossing: crossing.into(), sides: sides.map(Set::clone), digits };
    position.eliminating(Technique::SueDeCoq.plus((cell_count - FEWEST_CELLS) as u8), eliminations, pattern)
}

/// Cells where a line crosses a box, with others in the line and others in the box that share no digit.
#[derive(Debug)]
struct SueDeCoq {
    crossing: Vec<Pos>,
    sides: [Set; 2],
    digits: DigitSet,
}

impl Pattern for SueDeCoq {
    fn premise(&self, symbols: Symbols) -> String {
        let confinement = |side: &Set| format!("{} can only be in {}", digits("and", side.digits, symbols), side.unit);
        let [first, second] = self.sides.each_ref().map(confinement);
        let cells = list(self.crossing.iter().chain(self.sides.iter().flat_map(|side| &side.cells)));
        let all = digits("and", self.digits, symbols);
        format!(
            "{cells} have {all} between them. Among these cells {first}, and {second}, so each digit is there exactly once"
        )
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let beside = self.sides.iter().flat_map(|side| position.marks(&side.cells, self.digits, Role::Counterpart));
        beside.chain(position.marks(&self.crossing, self.digits, Role::Pattern)).collect()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "beside it"]
    }

    fn units(&self) -> Vec<Unit> {
        self.sides.iter().map(|side| side.unit).collect()
    }
}

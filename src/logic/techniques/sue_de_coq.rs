//! Sue de Coq: as many digits as cells, round the crossing of a line and a box, none of which can be there twice.

use crate::board::{DigitSet, Pos, Unit};
use crate::logic::deduction::{Deduction, Pattern, Set};
use crate::logic::{Position, Rating, Technique};

const MOST_IN_THE_CROSSING: usize = 3;
const MOST_BESIDE_IT: usize = 2;

/// Every choice of one cell or more, up to `most`.
fn choices(cells: &[Pos], most: usize) -> Vec<Vec<Pos>> {
    let mut choices = vec![Vec::new()];
    for &pos in cells {
        let grown = Vec::from_iter(
            choices.iter().filter(|choice| choice.len() < most).map(|choice| [choice, &[pos][..]].concat()),
        );
        choices.extend(grown);
    }
    choices.split_off(1)
}

pub fn find(position: &Position) -> Option<Deduction> {
    let layout = position.layout();
    let open =
        |unit| Vec::from_iter(layout.cells_in(unit).iter().copied().filter(|&pos| position.digit(pos).is_none()));
    let boxes = layout.units().filter(|unit| unit.kind().is_a_box());
    let mut pairs = boxes
        .flat_map(|the_box| layout.units().filter(|unit| !unit.kind().is_a_box()).map(move |line| [line, the_box]));
    pairs.find_map(|units| {
        let shared = Vec::from_iter(open(units[0]).into_iter().filter(|&pos| layout.is_in(pos, units[1])));
        let mut crossings = choices(&shared, MOST_IN_THE_CROSSING).into_iter().filter(|crossing| crossing.len() > 1);
        crossings.find_map(|crossing| around(position, &crossing, units))
    })
}

fn digits_of(position: &Position, cells: &[Pos]) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, &pos| all | position.candidates(pos))
}

fn around(position: &Position, crossing: &[Pos], units: [Unit; 2]) -> Option<Deduction> {
    let layout = position.layout();
    let own = digits_of(position, crossing);
    if !(2..=2 * MOST_BESIDE_IT).contains(&own.len().saturating_sub(crossing.len())) {
        return None;
    }
    let [in_the_line, in_the_box] = units.map(|unit| {
        let is_beside = |pos: &Pos| !crossing.contains(pos) && !(position.candidates(*pos) & own).is_empty();
        let beside = Vec::from_iter(layout.cells_in(unit).iter().copied().filter(is_beside));
        let sets = choices(&beside, MOST_BESIDE_IT).into_iter().map(|cells| Set {
            unit,
            digits: digits_of(position, &cells),
            cells,
        });
        Vec::from_iter(sets.filter(|set| (set.digits - own).len() < set.cells.len()))
    });
    in_the_line.iter().flat_map(|first| in_the_box.iter().map(move |second| [first, second])).find_map(
        |sides @ [first, second]| {
            let digits = own | first.digits | second.digits;
            let count = crossing.len() + first.cells.len() + second.cells.len();
            if !(first.digits & second.digits).is_empty() || digits.len() != count {
                return None;
            }
            let is_outside = |pos: &&Pos| !crossing.contains(pos) && sides.iter().all(|side| !side.cells.contains(pos));
            let eliminations = [[first, second], [second, first]].into_iter().flat_map(|[side, other]| {
                let rest =
                    layout.cells_in(side.unit).iter().filter(is_outside).flat_map(|&pos| position.candidates_of(pos));
                rest.filter(move |candidate| (digits - other.digits).contains(candidate.digit))
            });
            let pattern = || Pattern::SueDeCoq { crossing: crossing.into(), sides: sides.map(Set::clone), digits };
            position.eliminating((Technique::SueDeCoq, Rating(50 + count as u8)), eliminations, pattern)
        },
    )
}

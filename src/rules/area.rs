//! Several units taken together.

use std::fmt;

use crate::grid::{Layout, Pos, Shape, Unit, UnitKind, bits};
use crate::order::OrderBy;
use crate::prose::list;

/// So many boxes are taken together on a 9x9, and half as many on a larger board.
const MOST_BOXES: usize = 4;

/// Units of one kind that share no cell. It prints as `rows 1 to 3` or `boxes 1 and 4`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Area(pub Vec<Unit>);

impl Area {
    fn single_units(layout: &Layout) -> Vec<Self> {
        layout.units().map(|unit| Self(vec![unit])).collect()
    }

    /// Every unit alone, every run of rows or columns, and every few boxes that touch. The smallest come first.
    pub fn all(layout: &Layout) -> Vec<Self> {
        let mut areas =
            [Self::single_units(layout), Self::runs_of_lines(layout.shape()), Self::touching_boxes(layout)].concat();
        areas.order_by(|area| area.0.len());
        areas
    }

    pub fn runs_of_lines(shape: Shape) -> Vec<Self> {
        let runs = |kind| {
            let lines = Vec::from_iter(shape.units_of(kind));
            let runs = (2..=lines.len()).flat_map(|length| lines.windows(length));
            runs.map(|run| Self(run.to_vec())).collect::<Vec<_>>()
        };
        [UnitKind::Row, UnitKind::Column].map(runs).concat()
    }

    /// A choice of boxes has a bit for each. Every round adds a box that touches those already chosen.
    fn touching_boxes(layout: &Layout) -> Vec<Self> {
        let boxes: Vec<_> = layout.units().filter(|unit| unit.kind().is_a_box()).collect();
        let neighbours = |&unit: &Unit| -> u32 {
            let beside = layout.cells_in(unit).iter().flat_map(|&pos| layout.shape().neighbours(pos));
            let others = beside.flat_map(|pos| layout.units_of(pos)).filter(|other| other.kind().is_a_box());
            others.fold(0, |all, other| all | 1 << other.number())
        };
        let touching: Vec<_> = boxes.iter().map(neighbours).collect();
        let grown = |&choice: &u32| {
            let reach = bits(choice).fold(0, |all, number| all | touching[number]);
            bits(reach & !choice).map(move |number| choice | 1 << number)
        };
        let most = if layout.shape().is_large() { MOST_BOXES / 2 } else { MOST_BOXES };
        let mut choices: Vec<_> = (0..boxes.len()).map(|number| 1u32 << number).collect();
        let mut areas = Vec::new();
        for _ in 1..most {
            choices = choices.iter().flat_map(grown).collect();
            choices.sort_unstable();
            choices.dedup();
            areas.extend(choices.iter().map(|&choice| Self(bits(choice).map(|number| boxes[number]).collect())));
        }
        areas
    }

    pub fn cells(&self, layout: &Layout) -> impl Iterator<Item = Pos> {
        self.0.iter().flat_map(|&unit| layout.cells_in(unit)).copied()
    }

    pub fn has(&self, layout: &Layout, pos: Pos) -> bool {
        layout.units_of(pos).any(|unit| self.0.contains(&unit))
    }

    /// What its digits add up to.
    pub fn total(&self, shape: Shape) -> usize {
        self.0.len() * shape.size() * (shape.size() + 1) / 2
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.0.iter().map(|unit| unit.number() + 1).collect();
        let kind = self.0[0].kind();
        let plural = if kind == UnitKind::Box { "boxes".into() } else { format!("{}s", kind.name()) };
        match numbers[..] {
            [_] => self.0[0].fmt(f),
            [first, _, .., last] if last - first + 1 == numbers.len() => write!(f, "{plural} {first} to {last}"),
            _ => write!(f, "{plural} {}", list(numbers)),
        }
    }
}

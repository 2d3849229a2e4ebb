//! What a puzzle's rules come to, in terms that know no rule by name.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use super::automaton::Automaton;
use super::prepared::{Narrow, Narrower};
use super::table::{Table, Way};
use super::{Implied, Leftovers, OpenConstraint, PairConstraint, Rule, Sum, combined, implied};
use crate::grid::{DigitSet, Layout, Pos, Shape, UnitKind};

/// A unit's number has to fit in a byte.
const MOST_UNITS: usize = u8::MAX as usize;

#[derive(Debug)]
pub struct Constraints {
    pub layout: Arc<Layout>,
    /// Cells that must all differ, and how two of them stand to each other, as in `are in one cage`.
    apart: Vec<(Vec<Pos>, &'static str)>,
    pub limits: Vec<Limit>,
    pub pair_constraints: Vec<PairConstraint>,
    /// Each with the index of its rule.
    pub sums: Vec<(Sum, usize)>,
    pub open: Vec<OpenConstraint>,
    by_cell: Vec<CellConstraints>,
    reaches: OnceLock<Vec<Vec<Pos>>>,
    consequences: OnceLock<DerivedConstraints>,
}

/// What follows from the constraints, whatever the digits. Each list has the simplest first.
#[derive(Clone, Debug, Default)]
pub struct DerivedConstraints {
    pub sums: Vec<Implied>,
    pub leftovers: Vec<Leftovers>,
    /// Only a search has these.
    pub combined: Vec<Sum>,
}

/// The only digits that a cell may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub pos: Pos,
    pub digits: DigitSet,
    pub rule: usize,
}

/// What bears on one cell. The lists hold indexes.
#[derive(Clone, Debug)]
pub struct CellConstraints {
    pub digits: DigitSet,
    pub pair_constraints: Vec<usize>,
    pub sums: Vec<usize>,
    pub open: Vec<usize>,
}

/// A sum, before it is known which of its cells see each other.
struct StatedSum {
    terms: Vec<(Pos, i32)>,
    total: i32,
    rule: usize,
}

/// A mark in a cell, or between two.
pub struct Mark {
    /// The name of its kind of rule.
    pub name: &'static str,
    pub cells: Vec<Pos>,
    pub number: Option<usize>,
}

/// Collects the constraints of each rule in turn.
pub struct ConstraintBuilder {
    pub shape: Shape,
    /// The puzzle's marks, for the rules about the edges and the cells that have none.
    pub marks: Vec<Mark>,
    /// The boxes, or the regions in their place.
    pub boxes: Vec<Vec<Pos>>,
    box_kind: UnitKind,
    /// The index of the rule whose constraints are being added.
    pub current: usize,
    units: Vec<(UnitKind, Vec<Pos>)>,
    apart: Vec<(Vec<Pos>, &'static str)>,
    limits: Vec<Limit>,
    pair_constraints: Vec<PairConstraint>,
    sums: Vec<StatedSum>,
    open: Vec<OpenConstraint>,
}

impl ConstraintBuilder {
    pub fn new(shape: Shape, marks: Vec<Mark>) -> Self {
        Self {
            shape,
            marks,
            boxes: shape.boxes(),
            box_kind: UnitKind::Box,
            current: 0,
            units: Vec::new(),
            apart: Vec::new(),
            limits: Vec::new(),
            pair_constraints: Vec::new(),
            sums: Vec::new(),
            open: Vec::new(),
        }
    }

    pub fn replace_boxes(&mut self, regions: Vec<Vec<Pos>>) {
        self.boxes = regions;
        self.box_kind = UnitKind::Region;
    }

    /// The cells all differ. If they are as many as the digits, they are a unit.
    pub fn unit(&mut self, kind: UnitKind, mut cells: Vec<Pos>) {
        if cells.len() == self.shape.size() && self.units.len() < MOST_UNITS {
            cells.sort_unstable();
            self.units.push((kind, cells));
        } else {
            self.apart(cells, "are in one region");
        }
    }

    pub fn apart(&mut self, cells: Vec<Pos>, relation: &'static str) {
        self.apart.push((cells, relation));
    }

    pub fn limit(&mut self, pos: Pos, allows: impl Fn(usize) -> bool) {
        let digits = self.shape.digits().iter().filter(|digit| allows(digit.get())).collect();
        self.limits.push(Limit { pos, digits, rule: self.current });
    }

    pub fn pair_constraint(&mut self, cells: [Pos; 2], allows: impl Fn(usize, usize) -> bool) {
        if cells[0] == cells[1] {
            return self.limit(cells[0], |digit| allows(digit, digit));
        }
        self.pair_constraints.push(PairConstraint::new(self.shape, cells, self.current, allows));
    }

    /// The cells' digits, each times its weight, add up to `total`.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Pos, i32)>, total: i32) {
        self.sums.push(StatedSum { terms: terms.into_iter().collect(), total, rule: self.current });
    }

    /// The digits of each group have the same sum.
    pub fn equal_sums(&mut self, groups: &[Vec<Pos>]) {
        /// A group is compared with so many of those before it. The rest follows, though more slowly.
        const MOST_COMPARED: usize = 5;
        for (index, group) in groups.iter().enumerate() {
            for earlier in &groups[index.saturating_sub(MOST_COMPARED)..index] {
                self.sum(group.iter().map(|&pos| (pos, 1)).chain(earlier.iter().map(|&pos| (pos, -1))), 0);
            }
        }
    }

    fn open(&mut self, rule: &Rule, cells: Vec<Pos>, build: impl FnOnce(Shape) -> Narrower) {
        let narrower = Narrower::shared(self.shape, rule, cells.len(), || build(self.shape));
        self.open_with(cells, narrower);
    }

    pub(super) fn open_with(&mut self, cells: Vec<Pos>, narrower: Arc<Narrower>) {
        self.open.push(OpenConstraint { cells, rule: self.current, narrower });
    }

    pub fn narrowed_by(&mut self, cells: Vec<Pos>, narrow: impl Narrow) {
        self.open_with(cells, Arc::new(Narrower::Function(Box::new(narrow))));
    }

    /// The cells' digits, each times its weight, add up to no more than `most`.
    pub fn at_most(&mut self, terms: impl IntoIterator<Item = (Pos, i32)>, most: i32) {
        let (cells, weights): (Vec<Pos>, Vec<i32>) = terms.into_iter().unzip();
        self.narrowed_by(cells, move |options: &mut [DigitSet]| {
            let least = |digits: DigitSet, weight: i32| {
                digits.iter().map(|digit| weight * digit.get() as i32).min().unwrap_or(0)
            };
            let spare =
                most - options.iter().zip(&weights).map(|(&digits, &weight)| least(digits, weight)).sum::<i32>();
            for (digits, &weight) in options.iter_mut().zip(&weights) {
                let ceiling = least(*digits, weight) + spare;
                *digits = digits.iter().filter(|digit| weight * digit.get() as i32 <= ceiling).collect();
            }
            DigitSet::EMPTY
        });
    }

    /// The cells are filled in one of these ways, which may not depend on where the rule lies.
    pub fn table(&mut self, rule: &Rule, cells: Vec<Pos>, ways: impl FnOnce() -> Vec<Way>) {
        self.open(rule, cells, |shape| Narrower::Table(Table::new(shape, &ways())));
    }

    /// The cells' digits, read in order from `start`, lead to a good end. [`Automaton`] has an example.
    pub fn automaton<S: Copy + Eq + Hash>(
        &mut self,
        rule: &Rule,
        cells: Vec<Pos>,
        start: S,
        step: impl Fn(S, usize) -> Option<S>,
        is_a_good_end: impl Fn(S) -> bool,
    ) {
        self.open(rule, cells, |shape| Narrower::Automaton(Automaton::new(shape, start, step, is_a_good_end)));
    }

    /// Every two cells of which the second is one of these steps, down and across, from the first.
    pub fn pairs(&self, steps: &[(usize, isize)]) -> Vec<[Pos; 2]> {
        let pair = |pos: Pos, &(down, across): &(usize, isize)| {
            let col = pos.col().checked_add_signed(across)?;
            Some([pos, self.shape.pos(pos.row() + down, col)?])
        };
        self.shape.positions().flat_map(|pos| steps.iter().filter_map(move |step| pair(pos, step))).collect()
    }

    /// The cells side by side that have no mark with one of these names between them.
    pub fn edges_without(&self, names: &[&str]) -> Vec<[Pos; 2]> {
        let mut edges = self.pairs(&[(0, 1), (1, 0)]);
        for mark in self.marks.iter().filter(|mark| names.contains(&mark.name)) {
            edges.retain(|edge| !edge.iter().all(|pos| mark.cells.contains(pos)));
        }
        edges
    }
}

pub(super) fn pairs_among(cells: &[Pos]) -> impl Iterator<Item = [Pos; 2]> {
    cells.iter().enumerate().flat_map(|(index, &pos)| cells[..index].iter().map(move |&earlier| [pos, earlier]))
}

fn by_cell(
    shape: Shape,
    limits: &[Limit],
    pair_constraints: &[PairConstraint],
    sums: &[(Sum, usize)],
) -> Vec<CellConstraints> {
    let unconstrained =
        CellConstraints { digits: shape.digits(), pair_constraints: Vec::new(), sums: Vec::new(), open: Vec::new() };
    let mut by_cell = vec![unconstrained; shape.cell_count()];
    for limit in limits {
        let at = &mut by_cell[limit.pos.index()];
        at.digits = at.digits & limit.digits;
    }
    for (index, pair_constraint) in pair_constraints.iter().enumerate() {
        for pos in pair_constraint.cells.iter() {
            by_cell[pos.index()].pair_constraints.push(index);
        }
    }
    for (index, (sum, _)) in sums.iter().enumerate() {
        for pos in sum.cells() {
            by_cell[pos.index()].sums.push(index);
        }
    }
    by_cell
}

impl Constraints {
    pub fn classic(shape: Shape) -> Self {
        Self::new(ConstraintBuilder::new(shape, Vec::new()))
    }

    /// Just which cells must differ.
    pub fn of_layout(layout: Arc<Layout>) -> Self {
        Self::on(layout, ConstraintBuilder::new(Shape::CLASSIC, Vec::new()))
    }

    pub fn new(mut builder: ConstraintBuilder) -> Self {
        for cells in std::mem::take(&mut builder.boxes) {
            builder.unit(builder.box_kind, cells);
        }
        let must_differ = builder.apart.iter().flat_map(|(cells, _)| pairs_among(cells));
        let layout = Layout::new(builder.shape, std::mem::take(&mut builder.units), must_differ);
        Self::on(Arc::new(layout), builder)
    }

    fn on(layout: Arc<Layout>, builder: ConstraintBuilder) -> Self {
        let ConstraintBuilder { apart, limits, mut pair_constraints, sums, open, .. } = builder;
        for pair in &mut pair_constraints {
            pair.cells_differ = layout.sees(pair.cells[0], pair.cells[1]);
        }
        let shape = layout.shape();
        let prepared = |StatedSum { terms, total, rule }| (Sum::new(&layout, terms, total), rule);
        let sums: Vec<_> = sums.into_iter().map(prepared).collect();
        let mut by_cell = by_cell(shape, &limits, &pair_constraints, &sums);
        for (index, constraint) in open.iter().enumerate() {
            for pos in &constraint.cells {
                by_cell[pos.index()].open.push(index);
            }
        }
        Self {
            layout,
            apart,
            limits,
            pair_constraints,
            sums,
            open,
            by_cell,
            reaches: OnceLock::new(),
            consequences: OnceLock::new(),
        }
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> &CellConstraints {
        &self.by_cell[pos.index()]
    }

    /// The cell, and all that share a constraint with it.
    pub fn reach(&self, pos: Pos) -> &[Pos] {
        let reach = |pos: Pos| {
            let mut cells = [&[pos], self.layout.peers(pos)].concat();
            cells.extend(self.at(pos).pair_constraints.iter().map(|&index| self.pair_constraints[index].other(pos)));
            cells.extend(self.at(pos).sums.iter().flat_map(|&index| self.sums[index].0.cells()));
            cells.extend(self.at(pos).open.iter().flat_map(|&index| &self.open[index].cells));
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        &self.reaches.get_or_init(|| self.layout.shape().positions().map(reach).collect())[pos.index()]
    }

    /// Why two peers that share no unit must differ.
    pub fn relation(&self, a: Pos, b: Pos) -> Option<&'static str> {
        self.apart.iter().find(|(cells, _)| cells.contains(&a) && cells.contains(&b)).map(|(_, relation)| *relation)
    }

    /// With the sums that are too long for a hint. `None` if some cages fill an area with the wrong total.
    pub fn consequences_for_search(&self) -> Option<DerivedConstraints> {
        let mut consequences = self.consequences().clone();
        consequences.sums.extend(implied::find_long(&self.layout, self.sums.iter().map(|(sum, _)| sum))?);
        consequences.combined = combined::find(&self.layout, self.sums.iter().map(|(sum, _)| sum));
        Some(consequences)
    }

    pub fn consequences(&self) -> &DerivedConstraints {
        self.consequences.get_or_init(|| DerivedConstraints {
            sums: implied::find(&self.layout, self.sums.iter().map(|(sum, _)| sum)),
            leftovers: [Leftovers::of_regions(&self.layout), Leftovers::of_crossings(&self.layout)].concat(),
            combined: Vec::new(),
        })
    }
}

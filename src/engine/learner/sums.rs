//! Sums and open constraints in the learner. Each prunes its cells as it does in any search, and gives their state as the reason.

use super::rules::{Conflict, Group, Literal};
use super::trail::Trail;
use crate::grid::{Candidate, DigitSet, Pos};
use crate::rules::{CellOptions, Contradiction, OpenConstraint, Sum};

#[derive(Clone, Copy)]
pub enum Pruner<'a> {
    Sum(&'a Sum),
    Open(&'a OpenConstraint),
}

impl Pruner<'_> {
    fn cells(self) -> impl Iterator<Item = Pos> {
        let (sum, open) = match self {
            Self::Sum(sum) => (Some(sum), &[][..]),
            Self::Open(open) => (None, &open.cells[..]),
        };
        sum.into_iter().flat_map(Sum::cells).chain(open.iter().copied())
    }

    fn prune(self, cells: &mut SumCells) -> Result<DigitSet, Contradiction> {
        match self {
            Self::Sum(sum) => sum.prune(cells, DigitSet::EMPTY),
            Self::Open(open) => open.prune(cells),
        }
    }
}

#[derive(Default)]
pub struct Sums<'a> {
    sums: Vec<Pruner<'a>>,
    /// For each cell, the indexes of its sums.
    by_cell: Vec<Vec<usize>>,
    /// The sums whose cells have changed.
    due: Vec<usize>,
    is_due: Vec<bool>,
    /// How much of the trail has been looked at for changes.
    seen: usize,
    /// Scratch, for the cells of one sum.
    cells: SumCells,
}

#[derive(Default)]
struct SumCells(Vec<DigitSet>);

impl CellOptions for SumCells {
    fn get(&self, pos: Pos) -> DigitSet {
        self.0[pos.index()]
    }

    fn keep(&mut self, pos: Pos, digits: DigitSet) -> Result<(), Contradiction> {
        self.0[pos.index()] = self.get(pos) & digits;
        if self.get(pos).is_empty() { Err(Contradiction) } else { Ok(()) }
    }
}

impl<'a> Sums<'a> {
    pub fn new(sums: Vec<Pruner<'a>>, cell_count: usize) -> Self {
        let mut by_cell = vec![Vec::new(); cell_count];
        for (index, sum) in sums.iter().enumerate() {
            for pos in sum.cells() {
                by_cell[pos.index()].push(index);
            }
        }
        let cells = SumCells(vec![DigitSet::EMPTY; cell_count]);
        Self { by_cell, due: (0..sums.len()).collect(), is_due: vec![true; sums.len()], seen: 0, cells, sums }
    }

    /// The trail has gone back to a state in which no sum had anything to say.
    pub fn rewind(&mut self, trail: &Trail) {
        if self.seen > trail.assigned().len() {
            self.seen = trail.assigned().len();
            for index in self.due.drain(..) {
                self.is_due[index] = false;
            }
        }
    }

    /// Looks at the sums whose cells have changed, until one rules something out. It tells whether one did.
    pub fn prune(&mut self, trail: &mut Trail) -> Result<bool, Conflict> {
        if self.sums.is_empty() {
            return Ok(false);
        }
        for literal in &trail.assigned()[self.seen..] {
            for &index in &self.by_cell[trail.rules.candidate(literal.variable()).pos.index()] {
                if !std::mem::replace(&mut self.is_due[index], true) {
                    self.due.push(index);
                }
            }
        }
        self.seen = trail.assigned().len();
        while let Some(index) = self.due.pop() {
            self.is_due[index] = false;
            if self.prune_one(self.sums[index], trail)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn prune_one(&mut self, sum: Pruner, trail: &mut Trail) -> Result<bool, Conflict> {
        for pos in sum.cells() {
            self.cells.0[pos.index()] = digits_in(pos, trail);
        }
        if sum.prune(&mut self.cells).is_err() {
            return Err(snapshot(sum, trail));
        }
        if sum.cells().all(|pos| self.cells.get(pos) == digits_in(pos, trail)) {
            return Ok(false);
        }
        let reason = trail.keep_snapshot(snapshot(sum, trail));
        for pos in sum.cells() {
            for digit in digits_in(pos, trail) - self.cells.get(pos) {
                trail.assign(!trail.rules.variable(Candidate { pos, digit }).is_true(), reason);
            }
        }
        Ok(true)
    }
}

fn digits_in(pos: Pos, trail: &Trail) -> DigitSet {
    DigitSet::from_bits(trail.alive(Group::of_cell(pos)))
}

/// False literals that give the state of the sum's cells: one for a filled cell, and else one for each digit it has lost.
fn snapshot(sum: Pruner, trail: &Trail) -> Vec<Literal> {
    let mut literals = Vec::new();
    for pos in sum.cells() {
        let holds = |digit| trail.rules.variable(Candidate { pos, digit }).is_true();
        let digits = digits_in(pos, trail);
        if digits.has_several() {
            literals.extend((trail.rules.shape.digits() - digits).iter().map(holds));
        } else {
            literals.extend(digits.first().map(|digit| !holds(digit)));
        }
    }
    literals.retain(|literal| trail.level_of(literal.variable()) > 0);
    literals
}

//! A puzzle's constraints, indexed by the cells that they watch.

use crate::board::rules::{Consequences, Constraints, Sum};
use crate::board::{Pos, Unit};

/// Why a cell lost a digit.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cause {
    Supposed,
    /// This peer holds it.
    Peer(Pos),
    /// The cell is the only place for another digit in this unit.
    Unit(Unit),
    /// The indexes of a bond, a stated sum, an implied one and some leftovers.
    Bond(usize),
    Sum(usize),
    Implied(usize),
    Leftovers(usize),
}

/// Something to look at again when one of its cells has changed.
pub(super) enum Task<'a> {
    Unit(Unit, &'a [Pos]),
    Sum(SumTask<'a>),
    Leftovers(usize, &'a [Vec<Pos>; 2]),
}

pub(super) struct SumTask<'a> {
    pub sum: &'a Sum,
    pub cause: Cause,
    /// For each unit that holds all the sum's cells, its other cells.
    pub rests: Vec<Vec<Pos>>,
    /// The cells outside that see two or more of the sum's, each with a bit for each of those.
    pub onlookers: Vec<(Pos, u32)>,
}

pub struct Network<'a> {
    pub(super) constraints: &'a Constraints,
    /// The most telling first.
    pub(super) tasks: Vec<Task<'a>>,
    /// For each cell, a bit for each task that watches it.
    watchers: Vec<u64>,
    pub(super) words: usize,
}

impl<'a> Network<'a> {
    pub fn new(constraints: &'a Constraints, consequences: &'a Consequences) -> Self {
        let layout = &constraints.layout;
        let stated = constraints.sums.iter().enumerate().map(|(index, (sum, _))| (sum, Cause::Sum(index)));
        let implied =
            consequences.sums.iter().enumerate().map(|(index, implied)| (&implied.sum, Cause::Implied(index)));
        let task = |(sum, cause)| Task::Sum(SumTask::new(constraints, sum, cause));
        let mut tasks = Vec::from_iter(stated.map(task));
        tasks.extend(layout.units().map(|unit| Task::Unit(unit, layout.cells_in(unit))));
        tasks.extend(implied.map(task));
        tasks.extend(
            consequences
                .leftovers
                .iter()
                .enumerate()
                .map(|(index, leftovers)| Task::Leftovers(index, &leftovers.cells)),
        );

        let words = tasks.len().div_ceil(u64::BITS as usize);
        let mut watchers = vec![0; words * layout.shape().cell_count()];
        for (index, task) in tasks.iter().enumerate() {
            let word = index / u64::BITS as usize;
            let bit = index % u64::BITS as usize;
            task.cells().into_iter().for_each(|pos| watchers[pos.index() * words + word] |= 1 << bit);
        }
        Self { constraints, tasks, watchers, words }
    }

    #[inline]
    pub(super) fn watchers(&self, pos: Pos) -> &[u64] {
        &self.watchers[pos.index() * self.words..][..self.words]
    }

    /// The cells whose digits a cause depends on.
    pub fn cells_behind(&self, cause: Cause) -> Vec<Pos> {
        let of_a_task = |task: &Task| match task {
            Task::Sum(task) if task.cause == cause => Some(task.sum.cells().chain(task.rests.concat()).collect()),
            Task::Leftovers(index, sides) if Cause::Leftovers(*index) == cause => Some(sides.concat()),
            _ => None,
        };
        match cause {
            Cause::Supposed => Vec::new(),
            Cause::Peer(pos) => vec![pos],
            Cause::Unit(unit) => self.constraints.layout.cells_in(unit).to_vec(),
            Cause::Bond(index) => self.constraints.bonds[index].cells.to_vec(),
            _ => self.tasks.iter().find_map(of_a_task).unwrap_or_default(),
        }
    }
}

impl Task<'_> {
    pub fn cells(&self) -> Vec<Pos> {
        match self {
            Self::Unit(_, cells) => cells.to_vec(),
            Self::Sum(task) => task.sum.cells().collect(),
            Self::Leftovers(_, sides) => sides.concat(),
        }
    }
}

impl<'a> SumTask<'a> {
    fn new(constraints: &Constraints, sum: &'a Sum, cause: Cause) -> Self {
        let layout = &constraints.layout;
        let mut task = Self { sum, cause, rests: Vec::new(), onlookers: Vec::new() };
        let Some(first) = sum.cells().next().filter(|_| sum.sets().is_some()) else { return task };
        let is_outside = |pos: &Pos| sum.cells().all(|own| own != *pos);
        let homes = layout.units_of(first).filter(|&unit| sum.cells().all(|pos| layout.is_in(pos, unit)));
        task.rests = homes.map(|unit| layout.cells_in(unit).iter().copied().filter(is_outside).collect()).collect();
        let mut sight = vec![0u32; layout.shape().cell_count()];
        for (bit, pos) in sum.cells().enumerate() {
            layout.peers(pos).iter().for_each(|peer| sight[peer.index()] |= 1 << bit);
        }
        sum.cells().for_each(|pos| sight[pos.index()] = 0);
        task.onlookers = layout.shape().positions().zip(sight).filter(|(_, seen)| seen.count_ones() > 1).collect();
        task
    }
}

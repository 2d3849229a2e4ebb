//! A brief wave of light over some cells. It only changes styles, and no key waits for it.

use std::time::{Duration, Instant};

use super::grid_view::GridView;
use crate::board::Sudoku;
use crate::grid::{DigitSet, Pos, Shape, Unit};

/// The wave takes this long to cross the board, whatever its size.
const CROSSING: Duration = Duration::from_millis(320);
/// How long a cell shows each of the theme's glows.
const GLOW: Duration = Duration::from_millis(110);
const GLOWS: u32 = 2;
const FRAME: Duration = Duration::from_millis(30);

pub struct Animation {
    /// Each cell, and when the wave reaches it.
    arrivals: Vec<(Pos, Instant)>,
}

impl Animation {
    /// A wave that spreads from `origin`.
    pub fn new(shape: Shape, origin: Pos, cells: impl IntoIterator<Item = Pos>, now: Instant) -> Self {
        let distance = |pos: Pos| (pos.row().abs_diff(origin.row()) + pos.col().abs_diff(origin.col())) as u32;
        let arrival = |pos| (pos, now + CROSSING * distance(pos) / shape.size() as u32);
        Self { arrivals: cells.into_iter().map(arrival).collect() }
    }

    /// Over the units that a move has completed, or over the whole of a board that it has solved.
    pub fn of_progress(before: &Sudoku, after: &Sudoku, now: Instant) -> Option<Self> {
        let shape = after.shape();
        let origin = shape.positions().find(|&pos| before.digit(pos) != after.digit(pos))?;
        if after.is_solved() {
            return Some(Self::new(shape, origin, shape.positions(), now));
        }
        let layout = after.layout();
        let is_complete = |board: &Sudoku, unit: Unit| {
            layout.cells_in(unit).iter().filter_map(|&pos| board.digit(pos)).collect::<DigitSet>() == shape.digits()
        };
        let completed = layout.units().filter(|&unit| is_complete(after, unit) && !is_complete(before, unit));
        let cells: Vec<_> = completed.flat_map(|unit| layout.cells_in(unit)).copied().collect();
        let is_worthy = !cells.is_empty() && after.clash_at(origin).is_none() && after.violation().is_none();
        is_worthy.then(|| Self::new(shape, origin, cells, now))
    }

    /// When it next needs drawing, until it is over.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.arrivals.iter().any(|&(_, arrival)| now < arrival + GLOW * GLOWS).then_some(now + FRAME)
    }

    pub fn paint(&self, grid_view: &mut GridView, now: Instant) {
        for &(pos, arrival) in &self.arrivals {
            let age = now.checked_duration_since(arrival).map(|age| age.div_duration_f32(GLOW) as usize);
            if let Some(&glow) = age.and_then(|age| grid_view.styles.glow.get(age)) {
                grid_view.highlight(pos, *glow);
            }
        }
    }
}

//! The cells of a line that may close, or go back over itself to branch.

use super::Rule;
use crate::grid::Pos;

/// Each of them once.
pub fn distinct_cells(line: &Rule) -> Vec<Pos> {
    let cells = line.cells.iter().enumerate();
    cells.filter(|&(index, pos)| !line.cells[..index].contains(pos)).map(|(_, &pos)| pos).collect()
}

/// Every two different cells that are so many steps apart, round the end of a loop too.
pub fn steps_apart(line: &Rule, steps: usize) -> Vec<[Pos; 2]> {
    let round_again = if line.is_a_loop() { &line.cells[1..steps.min(line.cells.len())] } else { &[] };
    let cells = [&line.cells, round_again].concat();
    cells.iter().zip(cells.iter().skip(steps)).filter(|(a, b)| a != b).map(|(&a, &b)| [a, b]).collect()
}

/// Its two ends, and the cells between them.
pub fn ends_and_middle(line: &Rule) -> ([Pos; 2], &[Pos]) {
    let last = line.cells.len() - 1;
    ([line.cells[0], line.cells[last]], &line.cells[1..last])
}

/// The first cell with the last, the second with the one before that, and so on. A middle cell is left out.
pub fn mirrored_pairs(line: &Rule) -> impl Iterator<Item = [Pos; 2]> {
    line.cells.iter().zip(line.cells.iter().rev()).take(line.cells.len() / 2).map(|(&a, &b)| [a, b])
}

/// Whether it comes back to no cell, unless that is to close a loop.
pub fn is_unbranched(line: &Rule) -> bool {
    let count = distinct_cells(line).len();
    count > 2 && count + usize::from(line.is_a_loop()) == line.cells.len()
}

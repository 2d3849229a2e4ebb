//! Thermometers and dots that are true of a filled board.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::grid::{Digit, Pos};
use crate::rules::Rule;
use crate::rules::kinds::{kropki, thermometer};

const SHORTEST_THERMOMETER: usize = 3;
/// Thermometers are added until they cover this much of the board.
const PERCENT_COVERED: usize = 40;

fn value(solution: &Sudoku, pos: Pos) -> usize {
    solution.digit(pos).map_or(0, Digit::get)
}

/// They go from edge to edge, so that none crosses another, and the longest that fits is always taken.
pub fn thermometers(solution: &Sudoku, rng: &mut Pcg64) -> Vec<Rule> {
    let shape = solution.shape();
    let mut free = shape.cells().to_vec();
    let mut rules = Vec::new();
    while (shape.cell_count() - free.len()) * 100 < shape.cell_count() * PERCENT_COVERED {
        free.shuffle(rng);
        // One with a cell for every digit would be no puzzle.
        let lengths = SHORTEST_THERMOMETER..shape.size();
        let walks = free.iter().map(|&bulb| rising_walk(solution, bulb, &free, rng));
        let walks = walks.filter(|cells| lengths.contains(&cells.len()));
        let Some(cells) = walks.max_by_key(Vec::len) else { break };
        free.retain(|pos| !cells.contains(pos));
        rules.push(thermometer::THERMOMETER.on(cells, Vec::new()));
    }
    rules
}

/// Steps at random to a free neighbour with a higher digit, for as long as there is one.
fn rising_walk(solution: &Sudoku, bulb: Pos, free: &[Pos], rng: &mut Pcg64) -> Vec<Pos> {
    let onward = |&pos: &Pos| {
        let rises = |next: &Pos| free.contains(next) && value(solution, *next) > value(solution, pos);
        solution.shape().neighbours(pos).filter(rises).collect::<Vec<_>>().choose(rng).copied()
    };
    std::iter::successors(Some(bulb), onward).collect()
}

/// Every dot that the digits allow. Between 1 and 2 it is of either colour.
pub fn dots(solution: &Sudoku, rng: &mut Pcg64) -> Vec<Rule> {
    let shape = solution.shape();
    let edges_from = |pos: Pos| shape.neighbours(pos).filter(move |&next| next > pos).map(move |next| [pos, next]);
    let edges = shape.positions().flat_map(edges_from);
    let dot = |edge: [Pos; 2]| {
        let [a, b] = edge.map(|pos| value(solution, pos));
        let is_double = a.max(b) == kropki::DOUBLE * a.min(b);
        let is_consecutive = a.abs_diff(b) == 1;
        if is_double && (!is_consecutive || rng.random()) {
            return Some(kropki::BLACK_DOT.on(edge.into(), vec![kropki::DOUBLE]));
        }
        is_consecutive.then(|| kropki::WHITE_DOT.on(edge.into(), vec![1]))
    };
    edges.filter_map(dot).collect()
}

//! Thermometers and dots that are true of a filled board.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::board::rules::Rule;
use crate::board::rules::kinds::{kropki, thermometer};
use crate::board::{Digit, Pos, Sudoku};

const SHORTEST_THERMOMETER: usize = 3;
/// Thermometers are added until they cover this many cells in every five.
const FIFTHS_COVERED: usize = 2;

fn value(solution: &Sudoku, pos: Pos) -> usize {
    solution.digit(pos).map_or(0, Digit::get)
}

/// They go from edge to edge, so that none crosses another, and the longest that fits is always taken.
pub fn thermometers(solution: &Sudoku, rng: &mut Pcg64) -> Vec<Rule> {
    let shape = solution.shape();
    let mut free = shape.cells().to_vec();
    let mut rules = Vec::new();
    while (shape.cell_count() - free.len()) * 5 < shape.cell_count() * FIFTHS_COVERED {
        free.shuffle(rng);
        let mut walk = |&bulb: &Pos| {
            let onward = |&pos: &Pos| {
                let rises = |next: &Pos| free.contains(next) && value(solution, *next) > value(solution, pos);
                Vec::from_iter(shape.neighbours(pos).filter(rises)).choose(rng).copied()
            };
            Vec::from_iter(std::iter::successors(Some(bulb), onward))
        };
        // One with a cell for every digit would be no puzzle.
        let walks =
            free.iter().map(&mut walk).filter(|cells| (SHORTEST_THERMOMETER..shape.size()).contains(&cells.len()));
        let Some(cells) = walks.max_by_key(Vec::len) else { break };
        free.retain(|pos| !cells.contains(pos));
        rules.push(thermometer::THERMOMETER.on(cells, Vec::new()));
    }
    rules
}

/// Every dot that the digits allow. Between 1 and 2 it is of either colour.
pub fn dots(solution: &Sudoku, rng: &mut Pcg64) -> Vec<Rule> {
    let shape = solution.shape();
    let edges = shape
        .positions()
        .flat_map(|pos| shape.neighbours(pos).filter(move |&next| next > pos).map(move |next| [pos, next]));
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

//! Thermometers, arrows and other lines, laid out as a setter would.
//!
//! A random board has few lines that are true of it, and hardly any whose images are true too. So the lines come first:
//! a simple shape and its images are added to the rules, and stay if the board can still be filled.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::fill::fill;
use super::marks;
use super::variant::{Variant, Variants};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Pos, Shape};
use crate::rules::{FullGrid, Kind, Place, Rule};
use crate::symmetry::Symmetry;

/// Lines are added until they cover this much of the board. Several kinds share it between them.
const PERCENT_COVERED: usize = 44;
/// A kind is left as it is after so many shapes that allowed no solution. Its first line gets more tries.
const MOST_FAILURES: usize = 8;
const MOST_FAILURES_AT_FIRST: usize = 40;
/// Of so many shapes that fit, the one that keeps furthest from the others is taken.
const SHAPES_COMPARED: usize = 6;
const MOST_SHAPES_TRIED: usize = 400;
/// A line that holds on so many grids of random digits says nothing, as a region sum within one box does.
const RANDOM_GRIDS: usize = 4;

/// Clockwise from the right, as steps down and across.
const DIRECTIONS: [[isize; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];

/// A full board with the same rules as this one, and lines of each kind that the variants have.
pub fn lay(
    mut solution: Sudoku,
    variants: Variants,
    symmetry: Option<Symmetry>,
    rng: &mut Pcg64,
    cancel: &Cancel,
) -> Result<Sudoku, Cancelled> {
    let kinds: Vec<&Kind> =
        variants.iter().filter_map(|variant| variant.kinds().next()).filter(|kind| marks::is_a_line(kind)).collect();
    let sharers = kinds.len() + usize::from(variants.has(Variant::Quadruple));
    for kind in kinds {
        let wanted = solution.shape().cell_count() * PERCENT_COVERED / 100 / sharers;
        let mut covered = 0;
        let mut failures = 0;
        while covered < wanted
            && failures < if covered == 0 { MOST_FAILURES_AT_FIRST } else { MOST_FAILURES }
            && let Some(lines) = best_lines(kind, &solution, symmetry, rng)
        {
            let extended = solution.clone().with_rules([solution.rules(), &lines].concat());
            let filled = if extended.is_solved() { Some(extended) } else { fill(&extended.emptied(), 1, rng, cancel)? };
            match filled {
                Some(filled) => {
                    solution = filled;
                    covered += lines.iter().map(|line| line.cells.len()).sum::<usize>();
                }
                None => failures += 1,
            }
        }
    }
    Ok(solution)
}

/// A new line and its images, unless there is no room for one.
fn best_lines(kind: &'static Kind, board: &Sudoku, symmetry: Option<Symmetry>, rng: &mut Pcg64) -> Option<Vec<Rule>> {
    let shape = board.shape();
    let drawn: Vec<&Rule> = board.rules().iter().filter(|rule| marks::is_a_line(rule.kind)).collect();
    let values = if kind.place == Place::Arrow { vec![1] } else { kind.values_from(kind.name(), &[], shape).ok()? };
    let mut fitting = Vec::new();
    for _ in 0..MOST_SHAPES_TRIED {
        let Some(cells) = simple_path(kind, shape, rng) else { continue };
        let lines: Vec<Rule> =
            marks::images(&cells, symmetry, shape).into_iter().map(|cells| kind.on(cells, values.clone())).collect();
        if marks::are_clear_of(&lines, &drawn, shape) && lines.iter().all(|line| is_worth_trying(line, board, rng)) {
            fitting.push(lines);
        }
        if fitting.len() == SHAPES_COMPARED {
            break;
        }
    }
    fitting.into_iter().min_by_key(|lines| marks::crowding(lines, &drawn, shape))
}

/// Straight, or with one or two bends to the same side: an I, an L, a U or an arc.
fn simple_path(kind: &Kind, shape: Shape, rng: &mut Pcg64) -> Option<Vec<Pos>> {
    let is_an_arrow = kind.place == Place::Arrow;
    let length = match shape.size() {
        ..6 => 3,
        6 => rng.random_range(3..=4),
        _ if is_an_arrow => *[3, 4, 4].choose(rng)?,
        _ => rng.random_range(4..=6),
    };
    let mut direction = rng.random_range(0..DIRECTIONS.len());
    // In eighths of a turn. A square corner is only for lines that run along the grid.
    let eighths = if direction % 2 == 0 && rng.random_bool(0.7) { 2 } else { 1 };
    let bend = if rng.random() { eighths } else { DIRECTIONS.len() - eighths };
    let first_bend = rng.random_range(2..=length);
    // The second bend mirrors the first.
    let second_bend =
        Some(length + 1 - first_bend).filter(|&second| second > first_bend && !is_an_arrow && rng.random());
    let mut cells = vec![*shape.cells().choose(rng)?];
    while cells.len() < length {
        if cells.len() == first_bend || Some(cells.len()) == second_bend {
            direction = (direction + bend) % DIRECTIONS.len();
        }
        let [down, across] = DIRECTIONS[direction];
        let last = cells[cells.len() - 1];
        cells.push(shape.pos(last.row().checked_add_signed(down)?, last.col().checked_add_signed(across)?)?);
    }
    Some(cells)
}

fn is_worth_trying(line: &Rule, board: &Sudoku, rng: &mut Pcg64) -> bool {
    let shape = board.shape();
    let regions = board.regions();
    let holds_by_chance = |_| {
        let digits: Vec<usize> = shape.positions().map(|_| rng.random_range(1..=shape.size())).collect();
        (line.kind.holds)(line, &FullGrid { shape, digits: &digits, regions: &regions, rules: &[] })
    };
    // The two ends of a palindrome are equal, and so must not see each other.
    let ends = line.cells.iter().zip(line.cells.iter().rev());
    let needs_peers_equal =
        Variant::Palindrome.has(line) && ends.into_iter().any(|(&a, b)| board.layout().peers(a).contains(b));
    !needs_peers_equal && !(0..RANDOM_GRIDS).all(holds_by_chance)
}

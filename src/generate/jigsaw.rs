//! Regions that are known to have a solution: the boxes swap cells, a pair at a time, for as long as one is found.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::fill::fill;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Pos, Shape};
use crate::rules::kinds::regions;

/// So many swaps are tried, and more while some region is still a rectangle.
const FEWEST_ROUNDS: usize = 25;
const MOST_ROUNDS: usize = 200;

/// A solution of the same rules, with regions in the place of its boxes.
pub fn reshape(mut solution: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
    let shape = solution.shape();
    let others = solution.rules().to_vec();
    let empty = |parts: &[Vec<Pos>]| {
        let labels: Vec<_> = shape.positions().map(|pos| parts.iter().position(|part| part.contains(&pos))).collect();
        Sudoku::new(shape).with_rules(others.iter().cloned().chain(regions::from_labels(shape, &labels)).collect())
    };
    let mut parts = shape.boxes();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && !parts.iter().any(|part| is_a_rectangle(part)) {
            break;
        }
        // Cells that hold the same digit can swap under the solution in hand. Any others need a new one.
        parts = swapped(&parts, |a, b| solution.digit(a) == solution.digit(b), shape, rng).unwrap_or(parts);
        if let Some(bolder) = swapped(&parts, |_, _| true, shape, rng)
            && let Some(refilled) = fill(&empty(&bolder), 1, rng, cancel)?
        {
            parts = bolder;
            solution = refilled;
        }
    }
    Ok(empty(&parts).with_digits_of(&solution))
}

/// The regions after two of them have swapped a cell.
fn swapped(
    parts: &[Vec<Pos>],
    may_swap: impl Fn(Pos, Pos) -> bool,
    shape: Shape,
    rng: &mut Pcg64,
) -> Option<Vec<Vec<Pos>>> {
    let touching = |own: usize, other: usize| {
        let touches = |&slot: &usize| shape.neighbours(parts[own][slot]).any(|next| parts[other].contains(&next));
        (0..shape.size()).filter(touches).collect::<Vec<_>>()
    };
    let mut pairs: Vec<_> = (0..parts.len()).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    pairs.shuffle(rng);
    for [a, b] in pairs {
        let in_b = touching(b, a);
        let mut swaps: Vec<[usize; 2]> = Vec::new();
        for own in touching(a, b) {
            swaps.extend(in_b.iter().map(|&other| [own, other]));
        }
        swaps.shuffle(rng);
        for [own, other] in swaps {
            if !may_swap(parts[a][own], parts[b][other]) {
                continue;
            }
            let mut swapped = parts.to_vec();
            swapped[a][own] = parts[b][other];
            swapped[b][other] = parts[a][own];
            if is_handsome(&swapped[a], shape) && is_handsome(&swapped[b], shape) {
                return Some(swapped);
            }
        }
    }
    None
}

/// In one piece, and no mere snake: somewhere it is two cells thick.
fn is_handsome(part: &[Pos], shape: Shape) -> bool {
    let beside = |pos: Pos| shape.neighbours(pos).filter(|next| part.contains(next));
    let mut reached = vec![part[0]];
    let mut visited = 0;
    while let Some(&pos) = reached.get(visited) {
        visited += 1;
        let new: Vec<_> = beside(pos).filter(|next| !reached.contains(next)).collect();
        reached.extend(new);
    }
    let inner_edges = part.iter().flat_map(|&pos| beside(pos)).count() / 2;
    // A snake has an edge fewer than it has cells. Four cells have little choice.
    let fewest_edges = if shape == Shape::SMALLEST { 0 } else { part.len() + part.len() / Shape::CLASSIC.size() };
    reached.len() == part.len() && inner_edges >= fewest_edges
}

fn is_a_rectangle(part: &[Pos]) -> bool {
    let extent = |line: fn(Pos) -> usize| {
        let lines = part.iter().copied().map(line);
        1 + lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
    };
    extent(Pos::row) * extent(Pos::col) == part.len()
}

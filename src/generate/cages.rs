//! Cages that cover a filled board.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::marks::images;
use crate::board::Sudoku;
use crate::grid::{Digit, Pos, Shape};
use crate::logic::Level;
use crate::order::OrderBy;
use crate::rules::{Rule, kinds};
use crate::symmetry::Symmetry;

/// A cell that is left over joins a cage of fewer cells than this.
const LARGEST: usize = 6;

/// The sizes that a cage is grown to, each as often as it is listed.
fn sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Trivial | Level::Easy => &[2, 2, 2, 2, 3],
        Level::Medium => &[2, 2, 2, 3, 3],
        Level::Hard => &[2, 2, 3, 3, 3, 4],
        Level::Evil => &[2, 3, 3, 3, 4, 4, 5],
    }
}

/// Each cage is grown along with its images, as far as the digits let them all.
pub fn cover(solution: &Sudoku, level: Level, symmetry: Option<Symmetry>, rng: &mut Pcg64) -> Vec<Rule> {
    let shape = solution.shape();
    let mut free = shape.cells().to_vec();
    free.shuffle(rng);
    let mut cages: Vec<Vec<Pos>> = Vec::new();
    let mut loners = Vec::new();
    while let Some(start) = most_hemmed_in(shape, &free) {
        let size = *sizes(level).choose(rng).unwrap_or(&LARGEST);
        let cage = grow(solution, start, size, &mut free, symmetry, rng);
        for cage in images(&cage, symmetry, shape) {
            if cage.len() == 1 { loners.push(cage[0]) } else { cages.push(cage) }
        }
    }
    for pos in loners {
        if cages.iter().any(|cage| cage.contains(&pos)) {
            continue;
        }
        let is_beside = |cage: &&Vec<Pos>| shape.neighbours(pos).any(|next| cage.contains(&next));
        let mut hosts: Vec<&Vec<Pos>> = cages.iter().filter(|cage| cage.len() < LARGEST).filter(is_beside).collect();
        hosts.order_by(|cage| cage.len());
        let joined = hosts.into_iter().map(|host| merged(images(&[host, &[pos][..]].concat(), symmetry, shape)));
        let is_sound = |cage: &Vec<Pos>| {
            cage.len() <= LARGEST + 1 && (1..cage.len()).all(|count| can_join(solution, &cage[..count], cage[count]))
        };
        let new =
            joined.into_iter().find(|new| new.iter().all(is_sound)).unwrap_or_else(|| images(&[pos], symmetry, shape));
        for cage in new {
            cages.retain(|old| !cage.contains(&old[0]));
            cages.push(cage);
        }
    }
    let rule = |mut cells: Vec<Pos>| {
        cells.sort_unstable();
        let total = cells.iter().filter_map(|&pos| solution.digit(pos)).map(Digit::get).sum();
        kinds::killer::CAGE.on(cells, vec![total])
    };
    cages.into_iter().map(rule).collect()
}

/// To start there leaves few cells alone.
fn most_hemmed_in(shape: Shape, free: &[Pos]) -> Option<Pos> {
    let free_neighbours = |&pos: &Pos| shape.neighbours(pos).filter(|next| free.contains(next)).count();
    free.iter().copied().min_by_key(free_neighbours)
}

/// A cage of at most `size` cells. Those and their images are taken from `free`.
fn grow(
    solution: &Sudoku,
    start: Pos,
    size: usize,
    free: &mut Vec<Pos>,
    symmetry: Option<Symmetry>,
    rng: &mut Pcg64,
) -> Vec<Pos> {
    let shape = solution.shape();
    // A cell on the axis is its own image, so a cage with it and other cells would overlap its twin.
    let is_on_the_axis = |pos: Pos| images(&[pos], symmetry, shape).len() == 1;
    let mut cage = Vec::new();
    let mut next = Some(start);
    while let Some(pos) = next
        && cage.len() < size
    {
        cage.push(pos);
        let taken = images(&[pos], symmetry, shape).concat();
        free.retain(|other| !taken.contains(other));
        let fits = |&pos: &Pos| {
            let has_a_new_digit = |grown: &Vec<Pos>| can_join(solution, &grown[..cage.len()], grown[cage.len()]);
            free.contains(&pos)
                && is_on_the_axis(pos) == is_on_the_axis(start)
                && images(&[&cage, &[pos][..]].concat(), symmetry, shape).iter().all(has_a_new_digit)
        };
        let beside = cage.iter().flat_map(|&own| shape.neighbours(own));
        next = beside.filter(fits).collect::<Vec<_>>().choose(rng).copied();
    }
    cage
}

/// Cages that share a cell become one.
fn merged(cages: Vec<Vec<Pos>>) -> Vec<Vec<Pos>> {
    let mut merged: Vec<Vec<Pos>> = Vec::new();
    for cage in cages {
        let mut cells: Vec<Pos> =
            merged.extract_if(.., |other| other.iter().any(|pos| cage.contains(pos))).flatten().collect();
        cells.extend(cage);
        cells.sort_unstable();
        cells.dedup();
        merged.push(cells);
    }
    merged
}

fn can_join(solution: &Sudoku, cage: &[Pos], pos: Pos) -> bool {
    cage.iter().all(|&own| solution.digit(own) != solution.digit(pos))
}

//! Cages that cover a filled board.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::grid::{Digit, Pos, Shape};
use crate::logic::Level;
use crate::rules::{Rule, kinds};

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

/// Each cage is grown along with its opposite, as far as the digits let both.
pub fn cover(solution: &Sudoku, level: Level, opposite: impl Fn(Pos) -> Pos, rng: &mut Pcg64) -> Vec<Rule> {
    let shape = solution.shape();
    let mut free = shape.cells().to_vec();
    free.shuffle(rng);
    let mut cages: Vec<Vec<Pos>> = Vec::new();
    let mut loners = Vec::new();
    while let Some(start) = most_hemmed_in(shape, &free) {
        let size = *sizes(level).choose(rng).unwrap_or(&LARGEST);
        let cage = grow(solution, start, size, &mut free, &opposite, rng);
        let twin = mirrored(&cage, &opposite);
        let mut add = |cage: Vec<Pos>| if cage.len() == 1 { loners.push(cage[0]) } else { cages.push(cage) };
        if twin != cage {
            add(twin);
        }
        add(cage);
    }
    for pos in loners {
        let is_beside = |cage: &[Pos]| shape.neighbours(pos).any(|next| cage.contains(&next));
        let has_room = |cage: &[Pos]| cage.len() < LARGEST && is_beside(cage) && can_join(solution, cage, pos);
        let hosts = cages.iter_mut().filter(|cage| has_room(cage));
        match hosts.min_by_key(|cage| cage.len()) {
            Some(host) => host.push(pos),
            None => cages.push(vec![pos]),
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

/// A cage of at most `size` cells. Those and their opposites are taken from `free`.
fn grow(
    solution: &Sudoku,
    start: Pos,
    size: usize,
    free: &mut Vec<Pos>,
    opposite: &impl Fn(Pos) -> Pos,
    rng: &mut Pcg64,
) -> Vec<Pos> {
    // The centre is its own opposite, so a cage with it and other cells would overlap its twin.
    let is_own_opposite = |pos: Pos| opposite(pos) == pos;
    let mut cage = Vec::new();
    let mut next = Some(start);
    while let Some(pos) = next
        && cage.len() < size
    {
        cage.push(pos);
        free.retain(|&other| other != pos && other != opposite(pos));
        let twin = mirrored(&cage, opposite);
        let fits = |&pos: &Pos| {
            free.contains(&pos)
                && can_join(solution, &cage, pos)
                && can_join(solution, &twin, opposite(pos))
                && is_own_opposite(pos) == is_own_opposite(start)
        };
        let beside = cage.iter().flat_map(|&own| solution.shape().neighbours(own));
        next = beside.filter(fits).collect::<Vec<_>>().choose(rng).copied();
    }
    cage
}

fn mirrored(cage: &[Pos], opposite: &impl Fn(Pos) -> Pos) -> Vec<Pos> {
    cage.iter().copied().map(opposite).collect()
}

fn can_join(solution: &Sudoku, cage: &[Pos], pos: Pos) -> bool {
    cage.iter().all(|&own| solution.digit(own) != solution.digit(pos))
}

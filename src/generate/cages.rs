//! Cages that cover a filled board.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::board::rules::{Rule, kinds};
use crate::board::{Digit, Pos, Sudoku};
use crate::logic::Level;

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
    let can_join = |cage: &[Pos], pos: Pos| cage.iter().all(|&own| solution.digit(own) != solution.digit(pos));
    let mirrored = |cage: &[Pos]| Vec::from_iter(cage.iter().map(|&pos| opposite(pos)));
    let mut free = shape.cells().to_vec();
    free.shuffle(rng);
    let mut cages: Vec<Vec<Pos>> = Vec::new();
    let mut leftovers = Vec::new();
    // The most hemmed-in cell first, so that few are left alone.
    while let Some(&start) =
        free.iter().min_by_key(|&&pos| shape.neighbours(pos).filter(|next| free.contains(next)).count())
    {
        let mut cage = Vec::new();
        let mut next = Some(start);
        let size = *sizes(level).choose(rng).unwrap_or(&LARGEST);
        while let Some(pos) = next.filter(|_| cage.len() < size) {
            cage.push(pos);
            free.retain(|&other| other != pos && other != opposite(pos));
            let fits =
                |&pos: &Pos| free.contains(&pos) && can_join(&cage, pos) && can_join(&mirrored(&cage), opposite(pos));
            let keeps_apart = |&pos: &Pos| (opposite(pos) == pos) == (opposite(start) == start);
            let beside =
                Vec::from_iter(cage.iter().flat_map(|&own| shape.neighbours(own)).filter(fits).filter(keeps_apart));
            next = beside.choose(rng).copied();
        }
        let twin = Some(mirrored(&cage)).filter(|twin| *twin != cage);
        for cage in twin.into_iter().chain([cage]) {
            if cage.len() == 1 { leftovers.push(cage[0]) } else { cages.push(cage) }
        }
    }
    for pos in leftovers {
        let is_beside = |cage: &[Pos]| shape.neighbours(pos).any(|next| cage.contains(&next));
        let hosts = cages.iter_mut().filter(|cage| cage.len() < LARGEST && is_beside(cage) && can_join(cage, pos));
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

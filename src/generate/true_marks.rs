//! Marks of any kind that are true of a filled board.
//!
//! It tries many places that suit the kind, and keeps those where the kind's plain statement holds. Of those it takes
//! the longest first, as long as they keep out of each other's way.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::grid::{Digit, Pos, Shape};
use crate::rules::syntax::{cells_from, square_at};
use crate::rules::{FullGrid, Kind, Numbers, Place, Rule};

/// So many lines are tried from each cell, and each is tried at these lengths.
const WALKS_A_CELL: usize = 60;
const SHORTEST_LINE: usize = 3;
const LONGEST_LINE: usize = 6;
/// Lines and circles are added until they cover this much of the board. Several kinds share it between them.
const PERCENT_COVERED: usize = 50;
const LEAST_PERCENT_A_KIND: usize = 15;
/// A mark that holds on so many grids of random digits says too little.
const RANDOM_GRIDS: usize = 3;

/// They keep clear of the marks that are `drawn` already, and leave room for all the `kinds_on_cells`.
pub fn find(
    kind: &'static Kind,
    solution: &Sudoku,
    drawn: &[Rule],
    kinds_on_cells: usize,
    rng: &mut Pcg64,
) -> Vec<Rule> {
    let shape = solution.shape();
    let digits: Vec<usize> = solution.filled().map(|cell| cell.digit).map(Digit::get).collect();
    let regions = solution.regions();
    let grid_of = |digits| FullGrid { shape, digits, regions: &regions, rules: &[] };
    let random: Vec<Vec<usize>> =
        (0..RANDOM_GRIDS).map(|_| digits.iter().map(|_| rng.random_range(1..=shape.size())).collect()).collect();
    let says_something =
        |rule: &Rule| kind.place != Place::Path || !random.iter().all(|digits| (kind.holds)(rule, &grid_of(digits)));

    let mut marks: Vec<Rule> = places(kind.place, shape, rng)
        .into_iter()
        .filter_map(|cells| true_mark(kind, cells, &grid_of(&digits), rng))
        .filter(says_something)
        .collect();
    marks.retain(|mark| !drawn.iter().any(|other| overlap(mark, other, shape)));
    marks.shuffle(rng);
    if matches!(kind.place, Place::Edge | Place::Ray) {
        return marks;
    }
    if lies_on_cells(kind) {
        marks.sort_by_key(|mark| std::cmp::Reverse(mark.cells.len()));
    }
    let percent_covered = (PERCENT_COVERED / kinds_on_cells.max(1)).max(LEAST_PERCENT_A_KIND);
    spread_out(marks, shape, percent_covered)
}

/// Whether it is drawn over the middles or the corners of cells, as lines and circles are.
pub fn lies_on_cells(kind: &Kind) -> bool {
    matches!(kind.place, Place::Path | Place::Arrow | Place::Corner)
}

fn places(place: Place, shape: Shape, rng: &mut Pcg64) -> Vec<Vec<Pos>> {
    let mut places = Vec::new();
    for pos in shape.positions() {
        match place {
            Place::Edge => places.extend(shape.neighbours(pos).filter(|&next| next > pos).map(|next| vec![pos, next])),
            Place::Corner => places.extend(square_at(shape, pos)),
            Place::Ray | Place::Diagonal => {
                // Rows and columns get their clues at the left and the top.
                let steps = place
                    .directions()
                    .into_iter()
                    .filter(|&[down, across]| place == Place::Diagonal || down + across > 0);
                let lines = steps.map(|step| cells_from(shape, [pos.row() as isize, pos.col() as isize], step));
                places.extend(lines.filter(|cells| cells.len() > 1 && place.viewpoint(shape, cells).is_some()));
            }
            _ => {
                for _ in 0..WALKS_A_CELL {
                    let walk = random_walk(pos, shape, rng);
                    places.extend((SHORTEST_LINE..=walk.len()).map(|length| walk[..length].to_vec()));
                }
            }
        }
    }
    places
}

/// It may step diagonally, but never turns back sharply, and never touches itself.
fn random_walk(start: Pos, shape: Shape, rng: &mut Pcg64) -> Vec<Pos> {
    let distance = |a: Pos, b: Pos| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col());
    let mut walk = vec![start];
    while let [earlier @ .., last] = &walk[..]
        && walk.len() < LONGEST_LINE
    {
        let around = (0..9).filter_map(|slot| {
            shape.pos((last.row() + slot / 3).checked_sub(1)?, (last.col() + slot % 3).checked_sub(1)?)
        });
        let free: Vec<Pos> =
            around.filter(|&next| next != *last && earlier.iter().all(|&pos| distance(pos, next) > 1)).collect();
        let Some(&next) = free.choose(rng) else { break };
        walk.push(next);
    }
    walk
}

fn true_mark(kind: &'static Kind, cells: Vec<Pos>, grid: &FullGrid, rng: &mut Pcg64) -> Option<Rule> {
    let values = match kind.numbers {
        Numbers::Required(_) => {
            let mut marks = kind.allowed_values(grid.shape).map(|value| kind.on(cells.clone(), vec![value]));
            return marks.find(|mark| (kind.holds)(mark, grid));
        }
        Numbers::List => {
            let mut digits = grid.along(&cells);
            digits.shuffle(rng);
            digits.truncate(rng.random_range(cells.len() - 1..=cells.len()));
            digits.sort_unstable();
            digits
        }
        _ if kind.place == Place::Arrow => vec![1],
        _ => kind.values_from(kind.name(), &[], grid.shape).ok()?,
    };
    Some(kind.on(cells, values)).filter(|mark| (kind.holds)(mark, grid))
}

fn spread_out(marks: Vec<Rule>, shape: Shape, percent_covered: usize) -> Vec<Rule> {
    let mut kept: Vec<Rule> = Vec::new();
    let mut covered = 0;
    for mark in marks {
        let is_full = if mark.kind.place.is_outside() {
            kept.len() > shape.size()
        } else {
            covered * 100 >= shape.cell_count() * percent_covered
        };
        if !is_full && !kept.iter().any(|other| overlap(&mark, other, shape)) {
            covered += mark.cells.len();
            kept.push(mark);
        }
    }
    kept
}

/// Whether one would be drawn over the other.
fn overlap(a: &Rule, b: &Rule, shape: Shape) -> bool {
    match (a.kind.place, b.kind.place) {
        (Place::Edge, Place::Edge) => a.cells.iter().all(|pos| b.cells.contains(pos)),
        (first, second) if first.is_outside() && second.is_outside() => stand_together(a, b, shape),
        _ => lies_on_cells(a.kind) && lies_on_cells(b.kind) && get_in_the_way(a, b),
    }
}

/// Whether two clues would stand in one place, or look along one diagonal.
fn stand_together(a: &Rule, b: &Rule, shape: Shape) -> bool {
    let stands_at = |rule: &Rule| rule.kind.place.viewpoint(shape, &rule.cells).map(|[start, _]| start);
    stands_at(a) == stands_at(b) || a.cells.iter().rev().eq(&b.cells)
}

/// Whether they share a cell, or cross at a corner.
fn get_in_the_way(a: &Rule, b: &Rule) -> bool {
    let middle = |step: &[Pos]| [step[0].row() + step[1].row(), step[0].col() + step[1].col()];
    a.cells.iter().any(|pos| b.cells.contains(pos))
        || a.cells.windows(2).any(|own| b.cells.windows(2).any(|other| middle(own) == middle(other)))
}

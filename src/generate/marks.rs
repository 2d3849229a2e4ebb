//! Dots, circles and outside clues that are read off a full board, and how all marks keep out of each other's way.

use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::variant::Variant;
use crate::board::Sudoku;
use crate::grid::{Pos, Shape};
use crate::rules::kinds::{kropki, nonconsecutive, xv};
use crate::rules::syntax::{cells_from, square_at};
use crate::rules::{FullGrid, Kind, Numbers, Place, Rule};
use crate::symmetry::Symmetry;

/// Where not all dots are given, this many are, so that nobody takes them for all.
const PERCENT_OF_THE_DOTS: usize = 66;

pub fn is_a_line(kind: &Kind) -> bool {
    matches!(kind.place, Place::Path | Place::Arrow)
}

/// The variant's marks other than lines. If it `gives_all` the dots, Xs and Vs, a further rule says so.
pub fn read_off(
    variant: Variant,
    solution: &Sudoku,
    symmetry: Option<Symmetry>,
    gives_all: bool,
    rng: &mut Pcg64,
) -> Vec<Rule> {
    let shape = solution.shape();
    let digits: Vec<usize> = solution.filled().map(|cell| cell.digit.get()).collect();
    let grid = FullGrid { shape, digits: &digits, regions: &solution.regions(), rules: &[] };
    let mut choices: Vec<Vec<Rule>> = Vec::new();
    for kind in variant.kinds() {
        for cells in places(kind.place, shape) {
            let places = if follows_the_symmetry(kind) { images(&cells, symmetry, shape) } else { vec![cells] };
            choices
                .extend(places.into_iter().map(|cells| true_mark(kind, cells, &grid, rng)).collect::<Option<Vec<_>>>());
        }
    }
    choices.shuffle(rng);
    let Some(place) = choices.first().map(|marks| marks[0].kind.place) else { return Vec::new() };
    let most = match place {
        Place::Corner => shape.cell_count() / 8,
        Place::Diagonal => shape.size() + 1,
        _ => usize::MAX,
    };
    let mut kept: Vec<Rule> = Vec::new();
    for marks in choices {
        let drawn: Vec<&Rule> = solution.rules().iter().chain(&kept).collect();
        if kept.len() < most && are_clear_of(&marks, &drawn, shape) {
            kept.extend(marks);
        }
    }
    match variant {
        Variant::Kropki if gives_all => {
            kept.extend([nonconsecutive::NON_CONSECUTIVE.switched_on(), kropki::ALL_BLACK_DOTS.switched_on()])
        }
        Variant::Xv if gives_all => kept.push(xv::ALL_XV.switched_on()),
        _ if place == Place::Edge => kept.truncate((kept.len() * PERCENT_OF_THE_DOTS / 100).max(1)),
        _ => {}
    }
    kept
}

/// The marks that a puzzle may lose, each with its images.
pub fn spare(puzzle: &Sudoku, symmetry: Option<Symmetry>) -> Vec<Vec<Rule>> {
    let rules = puzzle.rules();
    let are_all_given = rules.iter().any(|rule| rule.kind == &kropki::ALL_BLACK_DOTS || rule.kind == &xv::ALL_XV);
    let may_go = |rule: &&Rule| !matches!(rule.kind.place, Place::Board | Place::Map | Place::Group) && !are_all_given;
    let mut spare: Vec<Vec<Rule>> = Vec::new();
    for mark in rules.iter().filter(may_go) {
        let images = images(&mark.cells, symmetry.filter(|_| follows_the_symmetry(mark.kind)), puzzle.shape());
        let is_an_image =
            |other: &Rule| other.kind == mark.kind && images.iter().any(|cells| are_the_same(cells, &other.cells));
        match spare.iter_mut().find(|marks| is_an_image(&marks[0])) {
            Some(marks) => marks.push(mark.clone()),
            None => spare.push(vec![mark.clone()]),
        }
    }
    spare
}

/// The digits decide where the dots are, and every row and column has its clue at the left or the top.
fn follows_the_symmetry(kind: &Kind) -> bool {
    !matches!(kind.place, Place::Edge | Place::Ray)
}

/// The cells and their images, each in the same order. An image that has the very same cells is left out.
pub fn images(cells: &[Pos], symmetry: Option<Symmetry>, shape: Shape) -> Vec<Vec<Pos>> {
    let image_of = |cells: &Vec<Pos>| {
        let image: Vec<Pos> = cells.iter().map(|&pos| Some(symmetry?.image(shape, pos))).collect::<Option<_>>()?;
        Some(image)
    };
    let others =
        std::iter::successors(image_of(&cells.to_vec()), image_of).take_while(|image| !are_the_same(image, cells));
    [cells.to_vec()].into_iter().chain(others).collect()
}

fn are_the_same(cells: &[Pos], others: &[Pos]) -> bool {
    cells.len() == others.len() && cells.iter().all(|pos| others.contains(pos))
}

fn places(place: Place, shape: Shape) -> Vec<Vec<Pos>> {
    let mut places = Vec::new();
    for pos in shape.positions() {
        match place {
            Place::Edge => places.extend(shape.neighbours(pos).filter(|&next| next > pos).map(|next| vec![pos, next])),
            Place::Corner => places.extend(square_at(shape, pos)),
            Place::Ray | Place::Diagonal => {
                let steps = place
                    .directions()
                    .into_iter()
                    .filter(|&[down, across]| place == Place::Diagonal || down + across > 0);
                let lines = steps.map(|step| cells_from(shape, [pos.row() as isize, pos.col() as isize], step));
                places.extend(lines.filter(|cells| cells.len() > 1 && place.viewpoint(shape, cells).is_some()));
            }
            _ => {}
        }
    }
    places
}

fn true_mark(kind: &'static Kind, mut cells: Vec<Pos>, grid: &FullGrid, rng: &mut Pcg64) -> Option<Rule> {
    let values = match kind.numbers {
        Numbers::Required(_) => {
            let mut marks = kind.allowed_values(grid.shape).map(|value| kind.on(cells.clone(), vec![value]));
            return marks.find(|mark| (kind.holds)(mark, grid));
        }
        Numbers::List => {
            cells.sort_unstable();
            let mut digits = grid.along(&cells);
            digits.shuffle(rng);
            digits.truncate(rng.random_range(cells.len() - 1..=cells.len()));
            digits.sort_unstable();
            digits
        }
        _ => kind.values_from(kind.name(), &[], grid.shape).ok()?,
    };
    Some(kind.on(cells, values)).filter(|mark| (kind.holds)(mark, grid))
}

/// Whether none of the marks would be drawn over another, or over one that is `drawn` already.
pub fn are_clear_of(marks: &[Rule], drawn: &[&Rule], shape: Shape) -> bool {
    let is_clear =
        |(index, mark)| !marks[..index].iter().chain(drawn.iter().copied()).any(|other| overlap(mark, other, shape));
    marks.iter().enumerate().all(is_clear)
}

/// How many cells of other lines lie beside the first of these, for each ten of its own.
pub fn crowding(lines: &[Rule], drawn: &[&Rule], shape: Shape) -> usize {
    let beside = lines[0].cells.iter().flat_map(|&pos| shape.neighbours(pos));
    let is_taken = |pos: &Pos| lines[1..].iter().chain(drawn.iter().copied()).any(|other| other.cells.contains(pos));
    10 * beside.filter(is_taken).count() / lines[0].cells.len()
}

fn overlap(a: &Rule, b: &Rule, shape: Shape) -> bool {
    let lies_on_cells = |kind: &Kind| is_a_line(kind) || kind.place == Place::Corner;
    match (a.kind.place, b.kind.place) {
        (Place::Edge, Place::Edge) => are_the_same(&a.cells, &b.cells),
        (first, second) if first.is_outside() && second.is_outside() => stand_together(a, b, shape),
        _ => lies_on_cells(a.kind) && lies_on_cells(b.kind) && get_in_the_way(a, b),
    }
}

/// Whether two clues would stand in one place, or look along one diagonal.
fn stand_together(a: &Rule, b: &Rule, shape: Shape) -> bool {
    let stands_at = |rule: &Rule| rule.kind.place.viewpoint(shape, &rule.cells).map(|[start, _]| start);
    stands_at(a) == stands_at(b) || are_the_same(&a.cells, &b.cells)
}

/// Whether they share a cell, or cross at a corner.
fn get_in_the_way(a: &Rule, b: &Rule) -> bool {
    let middle = |step: &[Pos]| [step[0].row() + step[1].row(), step[0].col() + step[1].col()];
    a.cells.iter().any(|pos| b.cells.contains(pos))
        || a.cells.windows(2).any(|own| b.cells.windows(2).any(|other| middle(own) == middle(other)))
}

//! Grids whose cells hold the names of regions or cages. They look like puzzles, and are rules.

use crate::format::counting::{Fraction, TWO_THIRDS};
use crate::format::error::ReadError;
use crate::format::line::{Line, cells_in};
use crate::grid::Shape;
use crate::rules::{Rule, kinds};

/// Whether the labels, in reading order, part a board of this size into as many regions, each in one piece.
pub fn is_of_regions<T: PartialEq>(size: usize, labels: &[T]) -> bool {
    // Nearly every puzzle fails this first test, which is quick.
    let like_the_first: u32 = labels.iter().map(|label| u32::from(*label == labels[0])).sum();
    like_the_first as usize == size && groups(size, labels).is_some_and(|groups| groups.len() == size)
}

/// The cells of each label, if each label's are in one piece that a cage could be, and they are not just the lines.
fn groups<T: PartialEq>(size: usize, labels: &[T]) -> Option<Vec<Vec<usize>>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut is_taken = vec![false; labels.len()];
    for start in 0..labels.len() {
        if is_taken[start] {
            continue;
        }
        let group = take_piece(start, size, labels, &mut is_taken);
        let is_a_second_piece = || groups.iter().any(|other| labels[other[0]] == labels[start]);
        if group.len() > size || is_a_second_piece() {
            return None;
        }
        groups.push(group);
    }
    let is_a_line = |group: &Vec<usize>| {
        let is_a_row = group.iter().all(|cell| cell / size == group[0] / size);
        let is_a_column = group.iter().all(|cell| cell % size == group[0] % size);
        group.len() == 1 || (group.len() == size && (is_a_row || is_a_column))
    };
    (!groups.iter().all(is_a_line)).then_some(groups)
}

/// The cells that are joined to `start` by cells with its label, `start` first.
fn take_piece<T: PartialEq>(start: usize, size: usize, labels: &[T], is_taken: &mut [bool]) -> Vec<usize> {
    is_taken[start] = true;
    let mut piece = vec![start];
    let mut visited = 0;
    while let Some(&cell) = piece.get(visited) {
        visited += 1;
        for next in neighbours(size, cell) {
            if labels[next] == labels[start] && !is_taken[next] {
                is_taken[next] = true;
                piece.push(next);
            }
        }
    }
    piece
}

fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let left = (!cell.is_multiple_of(size)).then(|| cell - 1);
    let right = Some(cell + 1).filter(|next| !next.is_multiple_of(size));
    let below = Some(cell + size).filter(|&next| next < size * size);
    [left, right, cell.checked_sub(size), below].into_iter().flatten()
}

/// The regions that a word of the text maps, with a character for each cell.
pub fn regions_in(text: &str, shape: Shape) -> Option<Rule> {
    let word = text.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| word.len() == shape.cell_count())?;
    if !is_of_regions(shape.size(), word.as_bytes()) {
        return None;
    }
    kinds::regions::from_labels(shape, &word.bytes().map(Some).collect::<Vec<_>>()).ok()
}

pub fn without_givens() -> ReadError {
    ReadError::new("this is a map of jigsaw regions, with no grid of givens", "a grid of givens before or after it")
}

pub struct Map<'a> {
    /// Where it starts among the lines.
    pub start: usize,
    pub shape: Shape,
    /// Each label, with its cells in reading order.
    pub groups: Vec<(&'a str, Vec<usize>)>,
    pub labels: Vec<&'a str>,
}

/// The first stretch of lines that is a map.
pub fn find<'a>(lines: &[Line<'a>]) -> Option<Map<'a>> {
    let rows: Vec<_> = lines.iter().map(|line| labels_in(line.text)).collect();
    (0..rows.len()).find_map(|start| {
        let size = rows[start].len();
        let shape = Shape::of_any_size(size)?;
        let grid = rows.get(start..start + size)?;
        if grid.iter().any(|row| row.len() != size) {
            return None;
        }
        let labels = grid.concat();
        let groups = groups(size, &labels)?;
        // In four lines of prose, most letters stand alone.
        let is_mostly_joined = !Fraction::of(groups.len(), labels.len()).exceeds(TWO_THIRDS);
        let labelled = |mut group: Vec<usize>| {
            group.sort_unstable();
            (labels[group[0]], group)
        };
        let groups = groups.into_iter().map(labelled).collect();
        is_mostly_joined.then_some(Map { start, shape, groups, labels })
    })
}

fn labels_in(text: &str) -> Vec<&str> {
    let mut labels = cells_in(text);
    if labels.len() > Shape::MAX_SIZE || !labels.iter().all(|label| label.chars().all(|c| c.is_ascii_alphanumeric())) {
        labels.clear();
    }
    labels
}

//! Grids whose cells hold the names of regions or cages. They look like puzzles, and are none.

use super::cells::characters;
use super::line::{Line, is_bar};
use crate::board::Shape;

/// Whether the labels, in reading order, part a board of this size into as many regions, each in one piece.
pub fn is_of_regions<T: PartialEq>(size: usize, labels: &[T]) -> bool {
    // Nearly every puzzle fails this first test, which is quick.
    labels.iter().filter(|&label| *label == labels[0]).count() == size
        && groups(size, labels).is_some_and(|groups| groups.len() == size)
}

/// The cells of each label, if each label's are in one piece that a cage could be, and they are not just the lines.
fn groups<T: PartialEq>(size: usize, labels: &[T]) -> Option<Vec<Vec<usize>>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut is_taken = vec![false; labels.len()];
    for start in 0..labels.len() {
        if std::mem::replace(&mut is_taken[start], true) {
            continue;
        }
        let mut group = vec![start];
        let mut visited = 0;
        while let Some(&cell) = group.get(visited) {
            visited += 1;
            let is_alike = |&next: &usize| labels[next] == labels[start];
            let alike = neighbours(size, cell).filter(is_alike);
            group.extend(alike.filter(|&next| !std::mem::replace(&mut is_taken[next], true)));
        }
        if group.len() > size || groups.iter().any(|other| labels[other[0]] == labels[start]) {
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

fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let left = (!cell.is_multiple_of(size)).then(|| cell - 1);
    let right = Some(cell + 1).filter(|next| !next.is_multiple_of(size));
    let below = Some(cell + size).filter(|&next| next < size * size);
    [left, right, cell.checked_sub(size), below].into_iter().flatten()
}

pub struct Map {
    pub first_line: usize,
    pub is_of_regions: bool,
}

/// The first stretch of lines that is a map.
pub fn find(lines: &[Line]) -> Option<Map> {
    let rows = Vec::from_iter(lines.iter().map(|line| labels_in(line.text)));
    (0..rows.len()).find_map(|start| {
        let size = rows[start].len();
        let grid =
            rows.get(start..start + size).filter(|_| (Shape::SMALLEST.size()..=Shape::MAX_SIZE).contains(&size))?;
        if grid.iter().any(|row| row.len() != size) {
            return None;
        }
        let groups = groups(size, &grid.concat())?;
        // In four lines of prose, most letters stand alone.
        let is_mostly_joined = groups.len() * 3 <= size * size * 2;
        is_mostly_joined.then_some(Map { first_line: lines[start].number, is_of_regions: groups.len() == size })
    })
}

fn labels_in(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || c == ',' || c == ';';
    if !text.chars().all(|c| c.is_ascii_alphanumeric() || is_gap(c)) {
        return Vec::new();
    }
    let tokens = text.split(is_gap).filter(|token| !token.is_empty()).take(Shape::MAX_SIZE + 1);
    match &Vec::from_iter(tokens)[..] {
        [run] => characters(run).take(Shape::MAX_SIZE + 1).collect(),
        tokens => tokens.to_vec(),
    }
}

//! From the points of drawn lines to paths through cells.

use crate::drawing::Point;
use crate::grid::{Pos, Shape};

/// Whether lines that look alike and share a cell are one line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joining {
    WhereTheyTouch,
    Never,
}

/// With the cells that a straight run skips. `None` if the line does not keep to the insides of the cells.
pub fn cells_along(points: &[Point], shape: Shape) -> Option<Vec<Pos>> {
    /// A line may stop at the edge of its end cells, so its ends are moved out by this much.
    const OVERSHOOT: f32 = 0.05;
    const ON_A_GRID_LINE: f32 = 0.02;
    let mut points = points.to_vec();
    let last = points.len() - 1;
    for [end, inner] in [[0, 1], [last, last - 1]] {
        points[end] = points[end] + points[inner].direction_to(points[end]) * OVERSHOOT;
    }
    let mut cells: Vec<Pos> = Vec::new();
    for point in points {
        let is_inside = [point.x, point.y].iter().all(|length| (length - length.round()).abs() > ON_A_GRID_LINE);
        let pos = point.cell(shape).filter(|_| is_inside)?;
        if let Some(&from) = cells.last() {
            let steps = from.distance_to(pos);
            let step = (Point::of(pos) - Point::of(from)) * (1.0 / steps as f32);
            let is_straight = step.x.fract() == 0.0 && step.y.fract() == 0.0;
            cells.extend(
                (1..steps)
                    .filter(|_| is_straight)
                    .filter_map(|count| (Point::of(from) + step * count as f32).cell(shape)),
            );
        }
        cells.push(pos);
    }
    cells.dedup();
    (cells.len() > 1).then_some(cells)
}

/// One path for all the lines that touch. It goes back over itself where they branch.
pub fn joined(mut lines: Vec<Vec<Pos>>) -> Vec<Vec<Pos>> {
    let mut paths = Vec::new();
    while let Some(first) = lines.pop() {
        let mut touching = vec![first];
        while let Some(index) = lines.iter().position(|line| touching.iter().flatten().any(|pos| line.contains(pos))) {
            touching.push(lines.swap_remove(index));
        }
        if touching.len() == 1 {
            paths.extend(touching);
            continue;
        }
        let mut steps = steps_of(&touching);
        let is_an_end = |pos: &Pos| steps.iter().filter(|step| step.contains(pos)).count() == 1;
        let start = touching.iter().flatten().copied().find(is_an_end).unwrap_or(touching[0][0]);
        let mut path = vec![start];
        let mut way_back = vec![start];
        while let Some(&here) = way_back.last().filter(|_| !steps.is_empty()) {
            match take_step(&mut steps, here) {
                Some(next) => way_back.push(next),
                None => _ = way_back.pop(),
            }
            path.extend(way_back.last());
        }
        paths.push(path);
    }
    paths
}

/// Each way from the cell to an end of the line.
pub fn branches_from(start: Pos, line: &[Pos]) -> Vec<Vec<Pos>> {
    let mut steps = steps_of(&[line.to_vec()]);
    let mut branches = Vec::new();
    let mut branch = vec![start];
    let mut has_grown = false;
    while let Some(&here) = branch.last() {
        let next = take_step(&mut steps, here);
        if next.is_none() && has_grown {
            branches.push(branch.clone());
        }
        has_grown = next.is_some();
        match next {
            Some(next) => branch.push(next),
            None => _ = branch.pop(),
        }
    }
    branches
}

fn steps_of(lines: &[Vec<Pos>]) -> Vec<[Pos; 2]> {
    let pairs = lines.iter().flat_map(|line| line.windows(2));
    let mut steps: Vec<[Pos; 2]> = pairs.map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect();
    steps.sort_unstable();
    steps.dedup();
    steps
}

/// Removes a step that leaves the cell, and returns where it leads.
fn take_step(steps: &mut Vec<[Pos; 2]>, from: Pos) -> Option<Pos> {
    let [a, b] = steps.remove(steps.iter().position(|step| step.contains(&from))?);
    Some(if a == from { b } else { a })
}

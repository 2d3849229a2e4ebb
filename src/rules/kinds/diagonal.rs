//! Sudoku X: no digit repeats on a long diagonal.

use super::{Drawing, FileKey, Kind, Point, Rgba, Rule, shorthand};
use crate::grid::{Pos, Shape, UnitKind};

pub static FALLING: Kind = Kind {
    names: &["falling diagonal"],
    family: "x",
    about: "No digit repeats on the diagonal from top left to bottom right.",
    cues: "diagonal, repeat, !may repeat | diagonal, contain | diagonal, once | diagonal, differ | sudoku x",
    draw: |_, shape| draw(&falling(shape)),
    key: FileKey::Known("diagonal-"),
    prose: "diagonal diagonals sudokux xsudoku",
    holds: |_, grid| grid.all_differ(&falling(grid.shape)),
    constrain: |_, builder| builder.unit(UnitKind::FallingDiagonal, falling(builder.shape)),
    ..Kind::PLAIN
};

pub static RISING: Kind = Kind {
    names: &["rising diagonal"],
    about: "No digit repeats on the diagonal from bottom left to top right.",
    draw: |_, shape| draw(&rising(shape)),
    key: FileKey::Known("diagonal+"),
    holds: |_, grid| grid.all_differ(&rising(grid.shape)),
    constrain: |_, builder| builder.unit(UnitKind::RisingDiagonal, rising(builder.shape)),
    ..FALLING
};

pub static BOTH: Kind =
    shorthand(&["diagonals", "sudoku x", "x-sudoku"], |_| Some(vec![FALLING.switched_on(), RISING.switched_on()]));

/// The rule for the diagonal that has just these cells, if one has.
pub fn through(cells: &[Pos], shape: Shape) -> Option<Rule> {
    let is_it = |diagonal: &[Pos]| cells.len() == diagonal.len() && diagonal.iter().all(|pos| cells.contains(pos));
    [(&FALLING, falling(shape)), (&RISING, rising(shape))]
        .into_iter()
        .find(|(_, own)| is_it(own))
        .map(|(kind, _)| kind.switched_on())
}

fn falling(shape: Shape) -> Vec<Pos> {
    shape.positions().filter(|pos| pos.row() == pos.col()).collect()
}

fn rising(shape: Shape) -> Vec<Pos> {
    shape.positions().filter(|pos| pos.row() + pos.col() + 1 == shape.size()).collect()
}

/// A line from corner to corner, over shaded cells.
fn draw(cells: &[Pos]) -> Vec<Drawing> {
    const WIDTH: f32 = 0.04;
    const SHADE: Rgba = Rgba::grey(0xee);
    let centres = Point::of_each(cells);
    let half_a_step = (centres[1] - centres[0]) * 0.5;
    let line = Drawing::line(
        vec![centres[0] - half_a_step, centres[centres.len() - 1] + half_a_step],
        WIDTH,
        Rgba::grey(0xa8),
        "",
    );
    cells.iter().map(|&pos| Drawing::shading(pos, SHADE)).chain([line]).collect()
}

//! Sudoku X: no digit repeats on a long diagonal.

use super::{Builder, Form, Kind, says_nothing, shorthand};
use crate::board::UnitKind;

pub static FALLING: Kind = Kind {
    names: &["falling diagonal"],
    key: "diagonal-",
    form: Form::Switch,
    prose: "diagonal diagonals sudokux xsudoku",
    constrain: |_, builder| add(builder, UnitKind::FallingDiagonal, |row, _| row),
    says: says_nothing,
};

pub static RISING: Kind = Kind {
    names: &["rising diagonal"],
    key: "diagonal+",
    constrain: |_, builder| add(builder, UnitKind::RisingDiagonal, |row, size| size - 1 - row),
    ..FALLING
};

pub static BOTH: Kind =
    shorthand(&["diagonals", "sudoku x", "x-sudoku"], |_| Some(vec![FALLING.switched_on(), RISING.switched_on()]));

fn add(builder: &mut Builder, kind: UnitKind, col: fn(usize, usize) -> usize) {
    let shape = builder.shape;
    builder.unit(kind, (0..shape.size()).filter_map(|row| shape.pos(row, col(row, shape.size()))).collect());
}

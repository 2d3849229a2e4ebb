//! XV: the digits beside an X add up to 10, and those beside a V to 5.

use super::{ConstraintBuilder, FileKey, Kind, Place, Rule, figures};
use crate::grid::Pos;

const TEN: usize = 10;
const FIVE: usize = 5;

pub static X: Kind = Kind {
    names: &["x"],
    family: "xv",
    about: "The digits beside an X add up to 10.",
    cues: "10 | ten | xv",
    draw: |rule, _| figures::on_an_edge(&rule.cells, "X", 0.0),
    key: FileKey::Lettered("xv", "X"),
    place: Place::Edge,
    prose: "xv",
    holds: |rule, grid| grid.sum(&rule.cells) == total(rule),
    constrain,
    says,
    ..Kind::PLAIN
};

pub static V: Kind = Kind {
    names: &["v"],
    about: "The digits beside a V add up to 5.",
    cues: "5 | five | xv",
    draw: |rule, _| figures::on_an_edge(&rule.cells, "V", 0.0),
    key: FileKey::Lettered("xv", "V"),
    ..X
};

pub static ALL_XV: Kind = Kind {
    names: &["all x and v given", "all xv given"],
    family: "xv",
    about: "Cells side by side with no X or V add up to neither 10 nor 5.",
    cues: "all, x, v, given, !not | all, x, v, shown, !not | all, x, v, marked, !not | adjacent, no, 5 or 10",
    key: FileKey::Negative("xv"),
    prose: "xv",
    holds: |_, grid| grid.pairs([0, 1], &[X.name(), V.name()]).iter().all(|[a, b]| a + b != TEN && a + b != FIVE),
    constrain: constrain_the_rest,
    says: |_, cells| format!("{} and {} have no X or V, and must not sum to {TEN} or {FIVE}", cells[0], cells[1]),
    ..Kind::PLAIN
};

fn total(rule: &Rule) -> usize {
    if rule.kind == &X { TEN } else { FIVE }
}

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    // Cells side by side share a line, so an X is never two fives.
    let is_in_line = rule.cells[0].row() == rule.cells[1].row() || rule.cells[0].col() == rule.cells[1].col();
    builder.pair_constraint([rule.cells[0], rule.cells[1]], |a, b| a + b == total(rule) && !(is_in_line && a == b));
}

fn says(rule: &Rule, cells: &[Pos]) -> String {
    format!("the {} makes {} and {} sum to {}", rule.name().to_uppercase(), cells[0], cells[1], total(rule))
}

fn constrain_the_rest(_: &Rule, builder: &mut ConstraintBuilder) {
    for edge in builder.edges_without(&[X.name(), V.name()]) {
        builder.pair_constraint(edge, |a, b| a + b != TEN && a + b != FIVE);
    }
}

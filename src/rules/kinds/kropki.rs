//! Kropki dots: across a white dot the digits differ by 1, and across a black one, one is twice the other.

use super::{ConstraintBuilder, Drawing, FileKey, FullGrid, Kind, Numbers, Place, Rectangle, Rgba, Rule, figures};
use crate::grid::Pos;

pub const DOUBLE: usize = 2;

pub static WHITE_DOT: Kind = Kind {
    names: &["white dot", "white"],
    family: "kropki",
    about: "Across a white (hollow) dot the digits differ by 1, or by its number if it has one.",
    about_these: |dots, _, _| have_no_numbers(dots, 1).then(|| "Across a white dot, the digits differ by 1.".into()),
    cues: "consecutive | kropki | dot, differ | difference between",
    draw: |rule, _| dot(rule, false, 1),
    key: FileKey::Known("difference"),
    place: Place::Edge,
    numbers: Numbers::Usual(1),
    prose: "kropki consecutive",
    holds: |rule, grid| grid.at(rule.cells[0]).abs_diff(grid.at(rule.cells[1])) == rule.values[0],
    constrain: |rule, builder| {
        builder.pair_constraint([rule.cells[0], rule.cells[1]], |a, b| a.abs_diff(b) == rule.values[0])
    },
    says: |rule, cells| format!("the white dot makes {} and {} differ by {}", cells[0], cells[1], rule.values[0]),
    ..Kind::PLAIN
};

pub static BLACK_DOT: Kind = Kind {
    names: &["black dot", "black"],
    family: "kropki",
    about: "Across a black (filled) dot one digit is twice the other, or as many times as its number says.",
    about_these: |dots, _, _| {
        have_no_numbers(dots, DOUBLE).then(|| "Across a black dot, one digit is twice the other.".into())
    },
    cues: "ratio | double | twice | kropki | dot, 1 2 | dot, 2 1",
    draw: |rule, _| dot(rule, true, DOUBLE),
    key: FileKey::Known("ratio"),
    place: Place::Edge,
    numbers: Numbers::Usual(DOUBLE),
    prose: "kropki",
    holds: |rule, grid| are_in_ratio(grid.at(rule.cells[0]), grid.at(rule.cells[1]), rule.values[0]),
    constrain: |rule, builder| {
        builder.pair_constraint([rule.cells[0], rule.cells[1]], |a, b| are_in_ratio(a, b, rule.values[0]))
    },
    says: |rule, cells| {
        let times = if rule.values[0] == DOUBLE { "twice".into() } else { format!("{} times", rule.values[0]) };
        format!("the black dot makes one of {} and {} {times} the other", cells[0], cells[1])
    },
    ..Kind::PLAIN
};

pub static ALL_BLACK_DOTS: Kind = Kind {
    names: &["all black dots given"],
    family: "kropki",
    about: "Where two cells have no dot between them, neither digit is twice the other.",
    cues: "all, dots, given, !not, !white | all, black, given, !not \
        | all, dots, shown, !not, !white | all, dots, marked, !not, !white",
    key: FileKey::Negative("ratio"),
    prose: "kropki",
    holds: |_, grid| {
        let ratios = ratios(grid.rules.iter().filter(|rule| rule.kind == &BLACK_DOT).map(|dot| dot.values[0]));
        pairs_without_dots(grid).into_iter().all(|[a, b]| !ratios.iter().any(|&ratio| are_in_ratio(a, b, ratio)))
    },
    constrain: constrain_the_rest,
    says: |_, cells| format!("{} and {} have no black dot, and must not need one", cells[0], cells[1]),
    ..Kind::PLAIN
};

pub(super) fn edges_without_dots(builder: &ConstraintBuilder) -> Vec<[Pos; 2]> {
    builder.edges_without(&[WHITE_DOT.name(), BLACK_DOT.name()])
}

fn dot(rule: &Rule, is_black: bool, usual: usize) -> Vec<Drawing> {
    /// A dot is larger where it has to hold a number.
    const WITH_A_NUMBER: f32 = 0.34;
    let Some(edge) = figures::edge_between(&rule.cells) else { return Vec::new() };
    let (fill, ink) = if is_black { (Rgba::BLACK, Rgba::WHITE) } else { (Rgba::WHITE, Rgba::BLACK) };
    let disc = |diameter| Rectangle::disc(edge, diameter).outlined(Rgba::BLACK).filled(fill).on_top();
    match rule.values[0] {
        number if number == usual => vec![disc(figures::DOT)],
        number => vec![disc(WITH_A_NUMBER), Drawing::text(edge, number, figures::DOT).coloured(ink)],
    }
}

fn are_in_ratio(a: usize, b: usize, ratio: usize) -> bool {
    a.max(b) == ratio * a.min(b)
}

pub(super) fn pairs_without_dots(grid: &FullGrid) -> Vec<[usize; 2]> {
    grid.pairs([0, 1], &[WHITE_DOT.name(), BLACK_DOT.name()])
}

/// Those that the black dots have, or else the usual one.
fn ratios(of_the_dots: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut ratios: Vec<usize> = of_the_dots.collect();
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() { vec![DOUBLE] } else { ratios }
}

fn constrain_the_rest(_: &Rule, builder: &mut ConstraintBuilder) {
    let ratios = ratios(builder.marks.iter().filter(|mark| mark.name == BLACK_DOT.name()).filter_map(|dot| dot.number));
    for edge in edges_without_dots(builder) {
        builder.pair_constraint(edge, |a, b| !ratios.iter().any(|&ratio| are_in_ratio(a, b, ratio)));
    }
}

fn have_no_numbers(dots: &[&Rule], usual: usize) -> bool {
    dots.iter().all(|dot| dot.values[0] == usual)
}

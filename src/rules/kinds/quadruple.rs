//! Quadruples: the four cells round a circle hold its digits, each at least as often as it is listed.

use super::{Drawing, FileKey, Kind, Numbers, Place, Point, Rectangle, Rgba, Rule, Way};
use crate::grid::Digit;
use crate::prose::list;

pub static QUADRUPLE: Kind = Kind {
    names: &["quadruple", "quad"],
    family: "quadruple",
    about: "The digits in a circle on a corner are all among the four cells round it.",
    cues: "quad | circle, surround | circle, four | circle, touch | circle, appear",
    draw: |rule, _| draw(rule),
    key: FileKey::Known("quadruple"),
    place: Place::Corner,
    numbers: Numbers::List,
    prose: "quadruple",
    holds: |rule, grid| {
        rule.values.iter().all(|&value| count(&grid.along(&rule.cells), value) >= count(&rule.values, value))
    },
    constrain: |rule, builder| {
        let listed: Vec<Digit> = rule.values.iter().filter_map(|&value| Digit::new(value)).collect();
        let any_digit = builder.shape.digits();
        builder.table(rule, rule.cells.clone(), || Way::placing(&listed, rule.cells.len(), any_digit));
    },
    says: |rule, _| {
        format!("the four cells from {} to {} must hold {}", rule.cells[0], rule.cells[3], list(&rule.values))
    },
    ..Kind::PLAIN
};

fn count<T: PartialEq>(all: &[T], one: T) -> usize {
    all.iter().filter(|other| **other == one).count()
}

fn draw(rule: &Rule) -> Vec<Drawing> {
    let corner = Point::middle_of(&Point::of_each(&rule.cells));
    let symbols: Vec<String> =
        rule.values.iter().filter_map(|&value| Digit::new(value)).map(|digit| digit.to_string()).collect();
    let rows: Vec<String> = symbols.chunks(2).map(<[String]>::concat).collect();
    vec![
        Rectangle::disc(corner, 0.6).outlined(Rgba::BLACK).filled(Rgba::WHITE).on_top(),
        Drawing::text(corner, rows.join("\n"), 0.22),
    ]
}

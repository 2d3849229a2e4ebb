//! Lockout lines: the digits in the two diamonds are far apart, and those on the line lie outside them.

use super::{ConstraintBuilder, Drawing, FileKey, Kind, Numbers, Place, Point, Rectangle, Rgba, Rule, Way, lines};
use crate::grid::{Digit, DigitSet, Pos};

pub static LOCKOUT: Kind = Kind {
    names: &["lockout line", "lockout"],
    family: "lockout",
    about: "The digits in the two diamonds of a lockout line differ by at least its number. No digit on the line equals them or lies between them.",
    cues: "lockout | diamond, outside | diamond, between, not",
    draw: |rule, _| draw(rule),
    key: FileKey::Undrawn("lockout"),
    place: Place::Path,
    numbers: Numbers::ByName(|_, shape| shape.size() / 2),
    holds: |rule, grid| {
        let (ends, middle) = lines::ends_and_middle(rule);
        let [a, b] = ends.map(|pos| grid.at(pos));
        a.abs_diff(b) >= rule.values[0]
            && grid.along(middle).into_iter().all(|digit| digit < a.min(b) || digit > a.max(b))
    },
    constrain,
    says: |rule, _| {
        let ([first, last], _) = lines::ends_and_middle(rule);
        format!(
            "{first} and {last} must differ by at least {}, and the digits on the line must lie outside them",
            rule.values[0]
        )
    },
    ..Kind::PLAIN
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let all = builder.shape.digits();
    let (ends, middle) = lines::ends_and_middle(rule);
    let way = |a: Digit, b: Digit| {
        let outside = all.iter().filter(|&digit| digit < a.min(b) || digit > a.max(b)).collect();
        let digits = [vec![DigitSet::only(a), DigitSet::only(b)], vec![outside; middle.len()]].concat();
        (a.get().abs_diff(b.get()) >= rule.values[0]).then_some(Way { digits, needed: DigitSet::EMPTY })
    };
    builder.table(rule, [&ends, middle].concat(), || {
        all.iter().flat_map(|a| all.iter().filter_map(move |b| way(a, b))).collect()
    });
}

fn draw(rule: &Rule) -> Vec<Drawing> {
    const WIDTH: f32 = 0.07;
    const SIDE: f32 = 0.6;
    const COLOUR: Rgba = Rgba::hex(0x7a9be0);
    let diamond = |pos: Pos| Rectangle::square(Point::of(pos), SIDE).outlined(COLOUR).filled(Rgba::WHITE).turned(45.0);
    let line = Drawing::line(Point::of_each(&rule.cells), WIDTH, COLOUR, &format!("L{}", rule.values[0]));
    [line].into_iter().chain(lines::ends_and_middle(rule).0.map(diamond)).collect()
}

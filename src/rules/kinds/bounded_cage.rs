//! Cages with `<` or `>` before their number: no digit repeats, and the sum is under or over it.

use super::{
    ConstraintBuilder, Drawing, FileKey, InPart, Kind, Numbers, Place, Point, Rule, Way, killer, sets_that_sum,
};

pub static CAGE_UNDER: Kind = Kind {
    names: &["cage under", "cage <"],
    family: "bounded-killer",
    about: "No digit repeats in a cage with < before its number, and they add up to less than that.",
    cues: killer::CUES,
    draw: |rule, _| vec![Drawing::cage(Point::of_each(&rule.cells), format!("{}{}", sign(rule), rule.values[0]))],
    key: FileKey::Undrawn("cageunder"),
    place: Place::Group,
    numbers: Numbers::Required(1),
    all_differ: true,
    holds: |rule, grid| grid.all_differ(&rule.cells) && allows(rule, grid.sum(&rule.cells)),
    constrain,
    says: |rule, _| {
        format!(
            "the cage at {} must sum to {} than {}",
            rule.cells[0],
            if sign(rule) == '<' { "less" } else { "more" },
            rule.values[0]
        )
    },
    in_part: InPart::Cage,
    ..Kind::PLAIN
};

pub static CAGE_OVER: Kind = Kind {
    names: &["cage over", "cage >"],
    about: "No digit repeats in a cage with > before its number, and they add up to more than that.",
    key: FileKey::Undrawn("cageover"),
    ..CAGE_UNDER
};

fn sign(rule: &Rule) -> char {
    if rule.kind == &CAGE_UNDER { '<' } else { '>' }
}

fn allows(rule: &Rule, sum: usize) -> bool {
    if sign(rule) == '<' { sum < rule.values[0] } else { sum > rule.values[0] }
}

/// A large board has too many sets of digits to list.
fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let shape = builder.shape;
    let count = rule.cells.len();
    builder.apart(rule.cells.clone(), "are in one cage");
    if shape.is_large() {
        let weight = if sign(rule) == '<' { 1 } else { -1 };
        return builder.at_most(rule.cells.iter().map(|&pos| (pos, weight)), weight * rule.values[0] as i32 - 1);
    }
    let sets = (1..=count * shape.size())
        .filter(|&sum| allows(rule, sum))
        .flat_map(|sum| sets_that_sum(shape, count, sum as i32));
    builder.table(rule, rule.cells.clone(), || sets.map(Way::of_set).collect());
}

//! Arrows: the digits on the shaft add up to the number in the circle. A long circle's digits are read as one number.

use super::{ConstraintBuilder, Drawing, Kind, Rule, RuleSyntax};

pub static ARROW: Kind = Kind {
    names: &["arrow"],
    family: "arrow",
    about: "The digits along an arrow add up to the number in its circle. They may repeat.",
    draw: |rule, _| {
        let (circle, shaft) = rule.cells.split_at(rule.values[0]);
        Drawing::Arrow { circle: circle.into(), shaft: shaft.into() }
    },
    key: "arrow",
    syntax: RuleSyntax::Arrow,
    prose: "arrow arrows",
    constrain,
    says: |rule, _| {
        format!("the arrow from {} to {} must sum to its circle", rule.cells[0], rule.cells[rule.cells.len() - 1])
    },
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let (circle, shaft) = rule.cells.split_at(rule.values[0]);
    let place_values = circle.iter().rev().zip(0..).map(|(&pos, place)| (pos, -10i32.pow(place)));
    builder.sum(shaft.iter().map(|&pos| (pos, 1)).chain(place_values), 0);
}

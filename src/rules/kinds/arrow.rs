//! Arrows: the digits on the shaft add up to the number in the circle. A long circle's digits are read as one number.

use super::{ConstraintBuilder, Drawing, FileKey, InPart, Kind, Place, Point, Rgba, Rule, figures};

pub static ARROW: Kind = Kind {
    names: &["arrow"],
    family: "arrow",
    about: "The digits along an arrow add up to the number in its circle. They may repeat.",
    cues: "arrow, sum | arrow, add | arrow, total",
    draw: |rule, _| draw(rule),
    key: FileKey::Known("arrow"),
    place: Place::Arrow,
    prose: "arrow arrows",
    holds: |rule, grid| {
        let (circle, shaft) = rule.parts();
        grid.along(circle).into_iter().fold(0, |number, digit| 10 * number + digit) == grid.sum(shaft)
    },
    constrain,
    says: |rule, _| {
        format!("the arrow from {} to {} must sum to its circle", rule.cells[0], rule.cells[rule.cells.len() - 1])
    },
    in_part: InPart::Arrow,
    ..Kind::PLAIN
};

fn constrain(rule: &Rule, builder: &mut ConstraintBuilder) {
    let (circle, shaft) = rule.parts();
    let place_values = circle.iter().rev().zip(0..).map(|(&pos, place)| (pos, -10i32.pow(place)));
    builder.sum(shaft.iter().map(|&pos| (pos, 1)).chain(place_values), 0);
}

fn draw(rule: &Rule) -> Vec<Drawing> {
    const HEAD: f32 = 0.24;
    let (circle, shaft) = rule.parts();
    let mut points = Point::of_each(&figures::line_of_arrow(circle, shaft));
    points[0] = points[0] + points[0].direction_to(points[1]) * (figures::CIRCLE / 2.0);
    [figures::circle_round(circle), vec![Drawing::arrow(points, HEAD, Rgba::GREY)]].concat()
}

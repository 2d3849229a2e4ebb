//! The drawings that several kinds of rule share.

use super::{Place, Rule};
use crate::drawing::{Drawing, Figure, Point, Rectangle, Rgba};
use crate::grid::{Pos, Shape};

/// The diameter of a thermometer's bulb, and of an arrow's circle.
pub const CIRCLE: f32 = 0.78;
pub const TUBE: f32 = 0.3;
pub const LINE: f32 = 0.17;
pub const DOT: f32 = 0.26;

/// The drawings of these rules. A clue outside the grid that finds its place taken stands one cell further out.
pub fn of_all(rules: &[Rule], shape: Shape) -> Vec<Drawing> {
    let mut all: Vec<Drawing> = Vec::new();
    for rule in rules {
        let mut own = rule.drawings(shape);
        if let Some(Figure::Text { centre, .. }) = own.first_mut().map(|clue| &mut clue.figure)
            && let Some([_, [down, across]]) =
                rule.kind.place.viewpoint(shape, &rule.cells).filter(|_| rule.kind.place.is_outside())
            && all.iter().any(|earlier| earlier.text_on_it().is_some() && earlier.points() == [*centre])
        {
            *centre = *centre - Point::new(across as f32, down as f32);
        }
        all.extend(own);
    }
    all
}

/// Where two cells meet, unless they do not. A mark between distant cells would be taken for another's.
pub fn edge_between(cells: &[Pos]) -> Option<Point> {
    let &[a, b] = cells else { return None };
    (a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1).then(|| Point::middle_of(&Point::of_each(cells)))
}

/// A letter or a sign on an edge, with the grid's line broken behind it.
pub fn on_an_edge(cells: &[Pos], text: &str, angle: f32) -> Vec<Drawing> {
    const SIZE: f32 = 0.32;
    let Some(edge) = edge_between(cells) else { return Vec::new() };
    vec![Rectangle::square(edge, SIZE).filled(Rgba::WHITE).on_top(), Drawing::text(edge, text, SIZE).turned(angle)]
}

/// An arrow's whole line: from the nearest cell of its circle, along its shaft.
pub fn line_of_arrow(circle: &[Pos], shaft: &[Pos]) -> Vec<Pos> {
    let distance = |pos: &&Pos| pos.row().abs_diff(shaft[0].row()) + pos.col().abs_diff(shaft[0].col());
    circle.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect()
}

/// An empty circle round one cell, or a pill round several in a straight line.
pub fn circle_round(cells: &[Pos]) -> Vec<Drawing> {
    let points = Point::of_each(cells);
    let span = points[points.len() - 1] - points[0];
    let is_straight = (span.x.abs() + span.y.abs()) as usize + 1 == cells.len() && span.x * span.y == 0.0;
    let circle = |centre| Rectangle::disc(centre, CIRCLE).outlined(Rgba::GREY);
    if is_straight {
        let pill = Rectangle {
            width: CIRCLE + span.x.abs(),
            height: CIRCLE + span.y.abs(),
            ..circle(Point::middle_of(&points))
        };
        return vec![pill.filled(Rgba::WHITE)];
    }
    let circles = points.iter().map(|&centre| circle(centre).filled(Rgba::WHITE));
    [Drawing::line(points.clone(), TUBE, Rgba::PALE_GREY, "")].into_iter().chain(circles).collect()
}

/// A line through the cells, which its colour and its tag tell from the others.
pub fn line(cells: &[Pos], colour: u32, tag: &str) -> Vec<Drawing> {
    vec![Drawing::line(Point::of_each(cells), LINE, Rgba::hex(colour), tag)]
}

/// A thin line with a circle at each end.
pub fn line_between_circles(cells: &[Pos], tag: &str) -> Vec<Drawing> {
    const WIDTH: f32 = 0.07;
    let line = Drawing::line(Point::of_each(cells), WIDTH, Rgba::LIGHT_GREY, tag);
    [vec![line], circle_round(&cells[..1]), circle_round(&cells[cells.len() - 1..])].concat()
}

/// A coloured cell, with a few letters in its top left corner.
pub fn labelled_cell(pos: Pos, colour: Rgba, label: &str) -> [Drawing; 2] {
    [Drawing::shading(pos, colour), corner_label(pos, label)]
}

pub fn corner_label(pos: Pos, label: &str) -> Drawing {
    const SIZE: f32 = 0.18;
    Drawing::text(Point::of(pos) - Point::new(0.24, 0.32), label, SIZE)
}

/// A clue beside the grid. One that looks along a diagonal has an arrow to show which.
pub fn outside_clue(place: Place, cells: &[Pos], text: &str, shape: Shape) -> Vec<Drawing> {
    const SIZE: f32 = 0.38;
    const HEAD: f32 = 0.13;
    let Some([[row, col], [down, across]]) = place.viewpoint(shape, cells) else { return Vec::new() };
    let centre = Point::new(col as f32 + 0.5, row as f32 + 0.5);
    let step = Point::new(across as f32, down as f32);
    let arrow = Drawing::arrow(vec![centre + step * 0.22, centre + step * 0.44], HEAD, Rgba::grey(0x50));
    [Drawing::text(centre, text, SIZE)].into_iter().chain((place == Place::Diagonal).then_some(arrow)).collect()
}

pub fn thermometer(cells: &[Pos], tag: &str) -> Vec<Drawing> {
    let bulb = Rectangle::disc(Point::of(cells[0]), CIRCLE).filled(Rgba::LIGHT_GREY);
    vec![Drawing::line(Point::of_each(cells), TUBE, Rgba::LIGHT_GREY, tag), bulb]
}

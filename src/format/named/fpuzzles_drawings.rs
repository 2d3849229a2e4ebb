//! What a setter drew by hand in f-puzzles' JSON, to [`Drawing`]s and back.

use serde_json::{Value, json};

use crate::drawing::{Drawing, Figure, LineStyle, Point, Rectangle, Rgba, number, safe_text};
use crate::format::trees::tree::Node;
use crate::grid::Shape;
use crate::order::OrderBy;
use crate::rules::{Numbers, Place, kinds};

/// f-puzzles counts a line's width in half cells, and the size of text in so much of a cell.
const LINE_UNIT: f32 = 0.5;
const TEXT_UNIT: f32 = 0.6;
/// Text in a circle or a rectangle, as a share of its shorter side.
const TEXT_IN_A_SHAPE: f32 = 0.65;
/// In an item that had to be changed for SudokuPad's sake, it has the drawing as it was.
const OWN_DRAWING: &str = "sudcellDrawing";
/// f-puzzles has a list for each kind of drawing, so this keeps the order in which they lie on each other.
const OWN_ORDER: &str = "sudcellOrder";

/// The name and the text of a field that stands in a cage which cannot be seen, as `msgcorrect: Well done`.
pub fn field_in(cage: Node<'_>) -> Option<(&str, &str)> {
    let is_unseen = Rgba::parse(cage.text_of("outlineC")).is_some_and(Rgba::is_clear);
    let has_no_cells = cage.get("cells").is_none_or(|cells| cells.children().next().is_none());
    let (name, text) = cage.text_of("value").split_once(':')?;
    let is_a_name = name.len() > 1 && name.chars().all(char::is_alphabetic);
    (is_a_name && (is_unseen || has_no_cells)).then_some((name, text.trim()))
}

fn repeats_a_rule(drawing: Node) -> bool {
    let is_fog = super::fog::is_its_word(drawing.text_of("value"));
    ["fromConstraint", "isNewConstraint"].iter().any(|name| !matches!(drawing.text_of(name), "" | "false")) || is_fog
}

pub fn read<'a>(record: Node<'a>, shape: Shape, cells: &[Node<'a>]) -> impl Iterator<Item = Drawing> {
    let colour_of = |cell: &Node| {
        cell.get("c")
            .into_iter()
            .chain(cell.get("cArray"))
            .flat_map(Node::leaves)
            .find(|text| text.starts_with('#'))
            .and_then(Rgba::parse)
    };
    let shadings = cells
        .iter()
        .zip(shape.positions())
        .filter_map(move |(cell, pos)| Some(Drawing::shading(pos, colour_of(cell)?)));
    let keys = ["line", "cage", "rectangle", "circle", "text"].into_iter().filter_map(move |name| record.get(name));
    let items =
        keys.flat_map(|key| key.children().filter(|&item| !repeats_a_rule(item)).map(move |item| (key.name(), item)));
    let mut items = Vec::from_iter(items);
    items.order_by(|(_, item)| item.text_of(OWN_ORDER).parse::<usize>().ok());
    shadings.chain(items.into_iter().flat_map(|(key, item)| read_item(key, item))).chain(labels(record))
}

/// What stands on a rule in the place of its number, such as `<10` on a cage or `?` beside a row.
fn labels(record: Node<'_>) -> impl Iterator<Item = Drawing> {
    let numbered = kinds::ALL.iter().filter(|kind| matches!(kind.numbers, Numbers::Optional | Numbers::Required(_)));
    numbered.flat_map(move |kind| {
        let items = record.get(kind.key.name()).into_iter().flat_map(Node::children);
        let is_a_label = |text: &str| !text.is_empty() && text.parse::<usize>().is_err();
        items.filter(move |item| is_a_label(item.text_of("value").trim())).filter_map(|item| {
            let label = safe_text(item.text_of("value"));
            if kind.place != Place::Group {
                return Some(Drawing::text(Point::named(item.text_of("cell"))?, label, TEXT_UNIT * TEXT_IN_A_SHAPE));
            }
            let cells = item.get("cells")?.leaves().filter_map(Point::named).collect();
            Some(Drawing::cage(cells, label).coloured(Rgba::CLEAR))
        })
    })
}

fn read_item(key: &str, item: Node) -> Vec<Drawing> {
    let points_in = |list: Node| list.leaves().filter_map(Point::named).collect::<Vec<_>>();
    let length = |name, usual| item.number_of(name).unwrap_or(usual);
    let colour = |name, usual| Rgba::parse(item.text_of(name)).unwrap_or(usual);
    if let Some(own) = item.get(OWN_DRAWING) {
        return Vec::from_iter(drawing_in(own));
    } else if key == "line" {
        let line = |list| {
            Drawing::line(points_in(list), LINE_UNIT * length("width", 0.2), colour("outlineC", Rgba::LIGHT_GREY), "")
        };
        return item.get("lines").into_iter().flat_map(Node::children).map(line).collect();
    }
    let points = item.get("cells").map(points_in).unwrap_or_default();
    let label = safe_text(item.text_of("value"));
    if points.is_empty() || field_in(item).is_some() {
        return Vec::new();
    } else if key == "cage" {
        return vec![Drawing::cage(points, label).coloured(colour("outlineC", Rgba::BLACK))];
    }
    let centre = Point::middle_of(&points);
    let angle = length("angle", 0.0);
    let text = |size| Drawing::text(centre, &label, size).coloured(colour("fontC", Rgba::BLACK)).turned(angle);
    if key == "text" {
        return vec![text(TEXT_UNIT * length("size", 1.0))];
    }
    let [width, height] = [length("width", 0.5), length("height", 0.5)];
    let outlined = Rectangle::square(centre, width).outlined(colour("outlineC", Rgba::BLACK));
    let rectangle = Rectangle { height, angle, is_round: key == "circle", ..outlined };
    // A shape that spans cells must not hide their lines.
    let drawing = Drawing { is_on_top: width.min(height) <= 1.0, ..rectangle.filled(colour("baseC", Rgba::WHITE)) };
    vec![drawing, text(TEXT_IN_A_SHAPE * width.min(height))]
}

/// The cell that the drawing colours, if that is all it does.
pub fn shaded_cell(drawing: &Drawing, shape: Shape) -> Option<usize> {
    let pos = drawing.points().first()?.cell(shape)?;
    (*drawing == Drawing::shading(pos, drawing.colour)).then_some(pos.index())
}

/// From its record in sudcell's own JSON.
pub fn drawing_in(record: Node) -> Option<Drawing> {
    Drawing::from_fields(|name| record.get(name).iter().flat_map(|field| field.leaves()).map(String::from).collect())
}

/// The same as [`write`], for a drawing that must look right in SudokuPad and read back as itself.
pub fn write_the_setters(drawing: &Drawing, order: usize) -> (&'static str, Value) {
    let mut shown = drawing.clone();
    // SudokuPad puts every shape over the lines, so one that lies under them must let them through.
    if matches!(drawing.figure, Figure::Rectangle(shape) if !shape.is_a_dot()) && !drawing.is_on_top {
        shown.colour = drawing.colour.see_through();
    }
    let (key, mut item) = write(&shown);
    item[OWN_ORDER] = order.into();
    let has_no_equal = match drawing.figure {
        Figure::Line { style, .. } => style != LineStyle::default() || drawing.is_on_top,
        Figure::Arrow { .. } => true,
        Figure::Rectangle(shape) => drawing.is_on_top != (shape.width.min(shape.height) <= 1.0),
        Figure::Cage { .. } | Figure::Text { .. } => !drawing.is_on_top,
    };
    if shown != *drawing || has_no_equal || drawing.points().iter().any(|&point| nameable(point) != point) {
        item[OWN_DRAWING] = json!(drawing);
    }
    (key, item)
}

/// SudokuPad does not load a link in which a row or a column has a negative number.
fn nameable(point: Point) -> Point {
    const ROW_0: f32 = -0.5;
    Point::new(point.x.max(ROW_0), point.y.max(ROW_0))
}

/// Its key, and the item for that key's list.
pub fn write(drawing: &Drawing) -> (&'static str, Value) {
    let colour = drawing.colour.to_string();
    let line = |lines: Vec<_>, width: f32| {
        ("line", json!({ "lines": lines, "outlineC": colour, "width": number(width / LINE_UNIT) }))
    };
    match &drawing.figure {
        Figure::Line { points, width, .. } => line(vec![names(points)], *width),
        Figure::Arrow { points, width, head } => {
            line(vec![names(points), names(&Point::arrowhead(points, *head))], *width)
        }
        Figure::Cage { cells, label } => {
            ("cage", json!({ "cells": names(cells), "value": label, "outlineC": colour, "fontC": colour }))
        }
        Figure::Text { centre, text, size, angle } => (
            "text",
            json!({ "cells": cells_round(*centre), "value": text, "fontC": colour, "size": number(size / TEXT_UNIT), "angle": number(*angle) }),
        ),
        Figure::Rectangle(rectangle) => {
            let item = json!({
                "cells": cells_round(rectangle.centre),
                "baseC": colour,
                "outlineC": rectangle.outline.to_string(),
                "width": number(rectangle.width),
                "height": number(rectangle.height),
                "angle": number(rectangle.angle),
            });
            (if rectangle.is_round { "circle" } else { "rectangle" }, item)
        }
    }
}

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(|&point| nameable(point).to_string().to_uppercase()).collect()
}

/// f-puzzles names an edge by its two cells, and a corner by its four.
fn cells_round(centre: Point) -> Vec<String> {
    let sides = |length: f32| if length.fract() == 0.0 { vec![length - 0.5, length + 0.5] } else { vec![length] };
    let cells: Vec<_> =
        sides(centre.y).into_iter().flat_map(|y| sides(centre.x).into_iter().map(move |x| Point::new(x, y))).collect();
    names(&cells)
}

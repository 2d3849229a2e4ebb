//! The lines, shapes, cages and words of SudokuPad's model, as [`Drawing`]s.

use super::{PlayedArea, items, path};
use crate::drawing::{Drawing, Figure, LineStyle, Point, Rectangle, Rgba, safe_text};
use crate::format::named::fog;
use crate::format::trees::tree::Node;
use crate::format::words;
use crate::prose::counted;

/// Widths and the sizes of text are in pixels, whatever `cellSize` says.
const PIXELS_A_CELL: f32 = 64.0;
const USUAL_THICKNESS: f32 = 2.0;
const USUAL_HEAD: f32 = 0.3;
/// Text is drawn so many pixels larger than it is stated.
const FONT_GROWTH: f32 = 4.0;
/// Text without a size is small if its box is no wider than this, as the digits of a quadruple are.
const TINY_BOX: f32 = 0.2;
const SMALL_FONT: f32 = 10.0;
const USUAL_FONT: f32 = 20.0;
/// A colour that states no opacity fills a shape with this one, unless it is a grey.
const FILL_OPACITY: f32 = 0.5;

/// In the order in which they are painted.
pub(super) fn read(record: Node<'_>, area: PlayedArea) -> impl Iterator<Item = Drawing> {
    let underlays = items(record, "underlays").flat_map(move |item| shape_and_text(item, area, false));
    let lines = items(record, "lines").flat_map(move |item| line(item, area));
    let arrows = items(record, "arrows").map(move |item| arrow(item, area));
    let cages = items(record, "cages").filter_map(move |item| cage(item, area));
    let overlays = items(record, "overlays").flat_map(move |item| shape_and_text(item, area, true));
    underlays.chain(lines).chain(arrows).chain(cages).chain(overlays)
}

/// A warning, if [`read`] has to leave something out.
pub(super) fn left_out(record: Node) -> Option<String> {
    let is_unreadable = |item: Node| item.get("d").is_some() && path::subpaths(item.text_of("d")).is_none();
    let count = items(record, "lines").filter(|&item| is_unreadable(item)).count();
    (count > 0).then(|| format!("it has {} that cannot be read, and so cannot be drawn", counted(count, "SVG path")))
}

fn colour(item: Node, key: &str) -> Option<Rgba> {
    Rgba::parse(item.text_of(key))
}

fn thickness(item: Node) -> f32 {
    item.number_of("thickness").or(item.number_of("borderSize")).unwrap_or(USUAL_THICKNESS) / PIXELS_A_CELL
}

fn way_points(item: Node, area: PlayedArea) -> Vec<Point> {
    items(item, "wayPoints").filter_map(|pair| area.point(pair)).collect()
}

/// One for each part of a path that does not join the next.
fn line(item: Node, area: PlayedArea) -> Vec<Drawing> {
    let in_cells =
        |points: Vec<Point>| points.iter().map(|&point| point * (1.0 / PIXELS_A_CELL) - area.corner).collect();
    let parts = match item.get("d") {
        Some(_) => path::subpaths(item.text_of("d")).unwrap_or_default().into_iter().map(in_cells).collect(),
        None => vec![way_points(item, area)],
    };
    let is_dashed = item
        .get("stroke-dasharray")
        .is_some_and(|dashes| dashes.leaves().any(|text| text.contains(|c| ('1'..='9').contains(&c))));
    let style = LineStyle { fill: colour(item, "fill").filter(|fill| !fill.is_clear()), is_dashed };
    let width = item.number_of("stroke-width").map_or(thickness(item), |pixels| pixels / PIXELS_A_CELL);
    let colour = colour(item, "color").or(colour(item, "stroke")).or(style.fill).unwrap_or(Rgba::BLACK);
    let is_on_top = item.text_of("target") == "overlay";
    let line =
        |points| Drawing { figure: Figure::Line { points, width, tag: String::new(), style }, colour, is_on_top };
    parts.into_iter().map(line).collect()
}

fn arrow(item: Node, area: PlayedArea) -> Drawing {
    let points = way_points(item, area);
    let length: f32 = points.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
    let head = item.number_of("headLength").unwrap_or(USUAL_HEAD).min(length / 2.0);
    let figure = Figure::Arrow { points, width: thickness(item), head };
    Drawing { figure, colour: colour(item, "color").unwrap_or(Rgba::BLACK), is_on_top: false }
}

fn cage(item: Node, area: PlayedArea) -> Option<Drawing> {
    let label = item.text_of("value");
    let is_shown = item.text_of("hidden") != "true" && !fog::is_its_word(label);
    let cage = Drawing::cage(area.centres(item.get("cells")?), safe_text(label.trim()));
    is_shown.then(|| cage.coloured(colour(item, "outlineC").unwrap_or(Rgba::BLACK)))
}

fn shape_and_text(item: Node, area: PlayedArea, is_on_top: bool) -> Vec<Drawing> {
    let Some(centre) = item.get("center").and_then(|pair| area.point(pair)) else { return Vec::new() };
    let [width, height, angle] = ["width", "height", "angle"].map(|key| item.number_of(key).unwrap_or(0.0));
    let stated_fill = colour(item, "backgroundColor").unwrap_or(Rgba::CLEAR);
    let states_its_opacity = [4, 8].contains(&item.text_of("backgroundColor").trim_start_matches('#').len());
    let fill = if states_its_opacity || stated_fill.is_grey() { stated_fill } else { stated_fill.faded(FILL_OPACITY) };
    let outline = colour(item, "borderColor").unwrap_or(Rgba::CLEAR);
    let rectangle = Rectangle {
        centre,
        width,
        height,
        angle,
        is_round: words::truth(item.text_of("rounded")) == Some(true),
        outline: if outline == stated_fill { fill } else { outline },
        outline_width: thickness(item),
    };

    let font = item.number_of("fontSize").unwrap_or(if width <= TINY_BOX { SMALL_FONT } else { USUAL_FONT });
    let plain_ink = if fill.over(Rgba::WHITE).is_light() { Rgba::BLACK } else { Rgba::WHITE };
    let ink = colour(item, "textColor").or(colour(item, "color")).unwrap_or(plain_ink);
    let text = Drawing::text(centre, safe_text(item.text_of("text").trim()), (font + FONT_GROWTH) / PIXELS_A_CELL);
    vec![Drawing { is_on_top, ..rectangle.filled(fill) }, text.coloured(ink).turned(angle)]
}

//! Pages as one SVG, each under the one before.

use super::font::Weight;
use super::item::{Item, LineEnds, Scene, Segment, Text};
use crate::drawing::{Point, Rgba};

pub fn write(pages: impl ExactSizeIterator<Item = Scene>, size: Point) -> String {
    let width = size.x;
    let height = size.y * pages.len() as f32;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for (index, page) in pages.enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", index as f32 * size.y);
        svg.extend(page.items.iter().map(|item| element(item) + "\n"));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

/// `attribute` is `fill` or `stroke`.
fn paint(attribute: &str, colour: Rgba) -> String {
    let opaque = format!(r#"{attribute}="{}""#, Rgba::opaque(colour.rgb));
    if colour.alpha == u8::MAX {
        opaque
    } else {
        format!(r#"{opaque} {attribute}-opacity="{:.2}""#, f32::from(colour.alpha) / 255.0)
    }
}

fn path_data(path: &[Segment]) -> String {
    let mut data = String::new();
    for segment in path {
        data.push(match segment {
            Segment::Move(_) => 'M',
            Segment::Line(_) => 'L',
            Segment::Curve(_) => 'C',
            Segment::Close => 'Z',
        });
        data.extend(segment.points().iter().map(|Point { x, y }| format!("{x:.2},{y:.2} ")));
    }
    data.trim_end().into()
}

/// XML has no way to write the last two.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn element(item: &Item) -> String {
    match item {
        Item::Fill { path, colour } => format!(r#"<path d="{}" {}/>"#, path_data(path), paint("fill", *colour)),
        Item::Stroke { path, colour, width, ends } => {
            let ends = match ends {
                LineEnds::Square => r#"stroke-linecap="square""#.into(),
                LineEnds::Round => r#"stroke-linecap="round" stroke-linejoin="round""#.into(),
                LineEnds::Dashed(length) => format!(r#"stroke-dasharray="{length:.2}""#),
            };
            format!(
                r#"<path d="{}" fill="none" {} stroke-width="{width:.2}" {ends}/>"#,
                path_data(path),
                paint("stroke", *colour)
            )
        }
        Item::Text(Text { text, start: Point { x, y }, size, weight, is_italic, angle, colour }) => {
            let weight = if *weight == Weight::Bold { "bold" } else { "normal" };
            let style = if *is_italic { r#" font-style="italic""# } else { "" };
            let turn =
                if *angle == 0.0 { String::new() } else { format!(r#" transform="rotate({angle} {x:.2} {y:.2})""#) };
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-weight="{weight}"{style}{turn} {}>{}</text>"#,
                paint("fill", *colour),
                escaped(text)
            )
        }
    }
}

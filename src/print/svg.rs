//! Pages as one SVG, each under the one before.

use super::primitive::{Grey, LineStyle, Point, Primitive};

pub fn write(pages: impl Iterator<Item = Vec<Primitive>>, [width, height]: Point) -> String {
    let page = |(index, primitives): (usize, Vec<Primitive>)| {
        let top = index as f32 * height;
        let elements: String = primitives.iter().map(element).collect();
        format!("<g transform=\"translate(0 {top})\">\n{elements}</g>\n")
    };
    let pages: Vec<_> = pages.enumerate().map(page).collect();
    let height = height * pages.len() as f32;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
        pages.concat()
    )
}

fn colour(grey: Grey) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (grey * 255.0).round() as u8)
}

fn path(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
}

/// XML has no way to write the last two.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn element(primitive: &Primitive) -> String {
    let element = match primitive {
        Primitive::Line { points, width, grey, style } => {
            let style = match style {
                LineStyle::Square => r#"stroke-linecap="square""#.into(),
                LineStyle::Round => r#"stroke-linecap="round" stroke-linejoin="round""#.into(),
                LineStyle::Dashed(length) => format!(r#"stroke-dasharray="{length:.2}""#),
            };
            format!(
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width:.2}" {style}/>"#,
                path(points),
                colour(*grey)
            )
        }
        Primitive::Area { corners, grey } => {
            format!(r#"<polygon points="{}" fill="{}"/>"#, path(corners), colour(*grey))
        }
        Primitive::Disc { centre: [x, y], radius, grey } => {
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" fill="{}"/>"#, colour(*grey))
        }
        Primitive::Text { start: [x, y], size, is_bold, grey, text } => {
            let weight = if *is_bold { "bold" } else { "normal" };
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-weight="{weight}" fill="{}">{}</text>"#,
                colour(*grey),
                escaped(text)
            )
        }
    };
    element + "\n"
}

//! Pages as a PDF, in Helvetica, which every reader and printer has.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::primitive::{LineStyle, Point, Primitive};

/// The regular and the bold.
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];
/// How far a quarter circle's control points reach, as a share of its radius.
const ARC_REACH: f32 = 0.552_284_8;

pub fn can_show(text: &str) -> bool {
    let (.., has_lost_some) = WINDOWS_1252.encode(text);
    !has_lost_some
}

pub fn write(pages: impl Iterator<Item = Vec<Primitive>>, [width, height]: Point) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let catalog = next.bump();
    let tree = next.bump();
    let fonts = FONTS.map(|name| (name, next.bump()));
    pdf.catalog(catalog).pages(tree);
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut page_ids = Vec::new();
    for primitives in pages {
        let page_id = next.bump();
        let content_id = next.bump();
        let mut page = pdf.page(page_id);
        page.media_box(Rect::new(0.0, 0.0, width, height)).parent(tree).contents(content_id);
        page.resources().fonts().pairs(fonts);
        page.finish();
        let mut content = Content::new();
        for primitive in &primitives {
            paint(primitive, height, &mut content);
        }
        pdf.stream(content_id, &content.finish());
        page_ids.push(page_id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}

/// A PDF counts upwards from the foot of the page.
fn paint(primitive: &Primitive, height: f32, content: &mut Content) {
    let trace = |content: &mut Content, points: &[Point]| {
        let Some((&[x, y], rest)) = points.split_first() else { return };
        content.move_to(x, height - y);
        for &[x, y] in rest {
            content.line_to(x, height - y);
        }
    };
    match primitive {
        Primitive::Line { points, width, grey, style } => {
            let (cap, join, dash) = match *style {
                LineStyle::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin, None),
                LineStyle::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin, None),
                LineStyle::Dashed(length) => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin, Some(length)),
            };
            content
                .set_stroke_gray(*grey)
                .set_line_width(*width)
                .set_line_cap(cap)
                .set_line_join(join)
                .set_dash_pattern(dash, 0.0);
            trace(content, points);
            content.stroke();
        }
        Primitive::Area { corners, grey } => {
            content.set_fill_gray(*grey);
            trace(content, corners);
            content.fill_nonzero();
        }
        &Primitive::Disc { centre: [x, y], radius, grey } => {
            content.set_fill_gray(grey);
            trace_circle([x, height - y], radius, content);
            content.fill_nonzero();
        }
        Primitive::Text { start: [x, y], size, is_bold, grey, text } => {
            content
                .set_fill_gray(*grey)
                .begin_text()
                .set_font(FONTS[usize::from(*is_bold)], *size)
                .next_line(*x, height - y);
            show(text, content);
            content.end_text();
        }
    }
}

/// Four arcs, each from the end of one radius `[a, b]` to the end of the next, which is `[-b, a]`.
fn trace_circle([x, y]: [f32; 2], radius: f32, content: &mut Content) {
    content.move_to(x + radius, y);
    for [a, b] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
        let [x1, y1] = [x + a - ARC_REACH * b, y + b + ARC_REACH * a];
        let [x2, y2] = [x - b + ARC_REACH * a, y + a + ARC_REACH * b];
        content.cubic_to(x1, y1, x2, y2, x - b, y + a);
    }
}

/// What the font lacks shows as `?`, and is still itself to a search or a copy.
fn show(text: &str, content: &mut Content) {
    if can_show(text) {
        content.show(Str(&WINDOWS_1252.encode(text).0));
        return;
    }
    let shown = text.replace(|symbol: char| !can_show(&symbol.to_string()), "?");
    content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(text));
    content.show(Str(&WINDOWS_1252.encode(&shown).0)).end_marked_content();
}

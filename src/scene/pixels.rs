//! A part of a scene as pixels.

use std::collections::HashMap;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::font;
use super::item::{Item, LineEnds, Segment, Text};
use crate::drawing::{Point, Rgba};

/// An opaque picture, with at most 256 colours. That is all that sixel takes, and it makes a PNG small.
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub colours: Vec<[u8; 3]>,
    /// The index of each pixel's colour, in reading order.
    pub pixels: Vec<u8>,
}

/// Which part of a scene is wanted, and how large.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Viewport {
    /// The scene's point at the top left corner.
    pub origin: Point,
    /// The pixels in a length of 1, across and down.
    pub scale: Point,
    pub width: u32,
    pub height: u32,
}

impl Viewport {
    /// Whether something with these corners reaches into it, by more than a rounding error.
    pub fn meets(&self, [least, most]: [Point; 2]) -> bool {
        const SLACK: f32 = 0.001;
        let end = self.origin + Point::new(self.width as f32 / self.scale.x, self.height as f32 / self.scale.y);
        least.x < end.x - SLACK
            && least.y < end.y - SLACK
            && most.x > self.origin.x + SLACK
            && most.y > self.origin.y + SLACK
    }
}

pub fn render<'a>(items: impl IntoIterator<Item = &'a Item>, viewport: Viewport, ground: Rgba) -> Image {
    let Viewport { origin, scale, width, height } = viewport;
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a picture is far under the largest size");
    pixmap.fill(tiny_skia::Color::from_rgba8(ground.rgb[0], ground.rgb[1], ground.rgb[2], u8::MAX));
    let transform = Transform::from_scale(scale.x, scale.y).pre_translate(-origin.x, -origin.y);
    for item in items {
        paint(item, &mut pixmap, transform);
    }
    indexed(&pixmap)
}

fn paint(item: &Item, pixmap: &mut Pixmap, transform: Transform) -> Option<()> {
    let brush = |Rgba { rgb: [red, green, blue], alpha }| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        paint
    };
    match item {
        Item::Fill { path, colour } => {
            pixmap.fill_path(&traced(path)?, &brush(*colour), FillRule::Winding, transform, None)
        }
        Item::Stroke { path, colour, width, ends } => {
            let (line_cap, line_join, dash) = match *ends {
                LineEnds::Square => (LineCap::Square, LineJoin::Miter, None),
                LineEnds::Round => (LineCap::Round, LineJoin::Round, None),
                LineEnds::Dashed(length) => (LineCap::Butt, LineJoin::Miter, StrokeDash::new(vec![length; 2], 0.0)),
            };
            let stroke = Stroke { width: *width, line_cap, line_join, dash, ..Stroke::default() };
            pixmap.stroke_path(&traced(path)?, &brush(*colour), &stroke, transform, None);
        }
        Item::Text(text) => pixmap.fill_path(&letters(text)?, &brush(text.colour), FillRule::Winding, transform, None),
    }
    Some(())
}

fn traced(path: &[Segment]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Curve([first, second, to]) => builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

/// Collects the outlines of a line of letters, in the font's own units.
struct Outliner {
    builder: PathBuilder,
    left: f32,
}

impl ttf_parser::OutlineBuilder for Outliner {
    fn move_to(&mut self, x: f32, y: f32) {
        self.builder.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.builder.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.builder.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.builder.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.builder.close();
    }
}

fn letters(text: &Text) -> Option<Path> {
    let face = text.weight.face();
    let units = f32::from(face.units_per_em());
    let mut outliner = Outliner { builder: PathBuilder::new(), left: 0.0 };
    for glyph in font::glyphs(&text.text, text.weight) {
        face.outline_glyph(glyph.id, &mut outliner);
        outliner.left += glyph.advance * units;
    }
    let [along, up] = text.axes().map(|axis| axis * (text.size / units));
    outliner.builder.finish()?.transform(Transform::from_row(along.x, along.y, up.x, up.y, text.start.x, text.start.y))
}

/// If there are too many colours, it ignores more and more of their lowest bits.
fn indexed(pixmap: &Pixmap) -> Image {
    let mut attempts = (0..u8::BITS).filter_map(|bits| indexed_with(pixmap, u8::MAX << bits));
    attempts.next().expect("one bit of each level gives eight colours")
}

/// Colours that are the same under the mask become the commonest of them.
fn indexed_with(pixmap: &Pixmap, mask: u8) -> Option<Image> {
    let mut indexes = HashMap::new();
    // Each with the length of its longest run.
    let mut colours: Vec<([u8; 3], usize)> = Vec::new();
    let mut pixels = Vec::with_capacity(pixmap.pixels().len());
    for run in pixmap.pixels().chunk_by(|pixel, next| pixel == next) {
        let rgb = [run[0].red(), run[0].green(), run[0].blue()];
        let index = *indexes.entry(rgb.map(|level| level & mask)).or_insert(colours.len());
        match colours.get_mut(index) {
            None => colours.push((rgb, run.len())),
            Some(known) if known.1 < run.len() => *known = (rgb, run.len()),
            Some(_) => {}
        }
        pixels.resize(pixels.len() + run.len(), u8::try_from(index).ok()?);
    }
    Some(Image {
        width: pixmap.width(),
        height: pixmap.height(),
        colours: colours.into_iter().map(|(rgb, _)| rgb).collect(),
        pixels,
    })
}

//! Pages as a PDF. The letters that it uses are embedded, as print shops require. Every colour is taken as opaque.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::font::{self, Weight};
use super::item::{Item, LineEnds, Scene, Segment, Text};
use crate::drawing::{Point, Rgba};

/// From 0 to 10. A higher level is much slower, and saves little.
const COMPRESSION: u8 = 3;
/// A PDF measures letters in thousandths of their size.
const UNITS: f32 = 1000.0;
const OWN_ORDER: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The letters of one font that have been used so far.
#[derive(Default)]
struct UsedLetters {
    numbers: GlyphRemapper,
    /// The character and the width of each, by its number in the PDF.
    by_number: BTreeMap<u16, (char, f32)>,
}

#[derive(Default)]
struct Resources {
    fonts: [UsedLetters; 2],
}

fn font_name(weight: Weight) -> Name<'static> {
    // The six letters mark a font as a subset.
    Name(if weight == Weight::Bold { b"SUDCEB+DejaVuSans-Bold" } else { b"SUDCEA+DejaVuSans" })
}

pub fn write(pages: impl Iterator<Item = Scene>, size: Point, title: Option<&str>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, resources_id] = [next.bump(), next.bump(), next.bump()];
    pdf.catalog(catalog).pages(tree);
    if let Some(title) = title {
        pdf.document_info(next.bump()).title(TextStr(title));
    }
    let mut resources = Resources::default();
    let mut page_ids = Vec::new();
    for scene in pages {
        let [page_id, content_id] = [next.bump(), next.bump()];
        pdf.page(page_id)
            .media_box(Rect::new(0.0, 0.0, size.x, size.y))
            .parent(tree)
            .contents(content_id)
            .pair(Name(b"Resources"), resources_id);
        let mut painter = PagePainter { content: Content::new(), resources: &mut resources };
        // A PDF counts upwards from the foot of the page.
        painter.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
        for item in &scene.items {
            painter.paint(item);
        }
        pdf.stream(content_id, &compress_to_vec_zlib(&painter.content.finish(), COMPRESSION))
            .filter(Filter::FlateDecode);
        page_ids.push(page_id);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);

    let used = Weight::ALL.into_iter().zip(&resources.fonts).filter(|(_, letters)| !letters.by_number.is_empty());
    let fonts: Vec<_> =
        used.map(|(weight, letters)| (font_name(weight), embed(&mut pdf, &mut next, weight, letters))).collect();
    let mut dictionary = pdf.indirect(resources_id).start::<pdf_writer::writers::Resources>();
    dictionary.fonts().pairs(fonts);
    dictionary.finish();
    pdf.finish()
}

/// Writes the font with only these letters, and returns its id.
fn embed(pdf: &mut Pdf, next: &mut Ref, weight: Weight, letters: &UsedLetters) -> Ref {
    let [font_id, glyphs_id, descriptor_id, file_id, characters_id] = [(); 5].map(|()| next.bump());
    let name = font_name(weight);
    pdf.type0_font(font_id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs_id)
        .to_unicode(characters_id);

    let mut glyphs = pdf.cid_font(glyphs_id);
    glyphs
        .subtype(CidFontType::Type2)
        .base_font(name)
        .system_info(OWN_ORDER)
        .font_descriptor(descriptor_id)
        .cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = glyphs.widths();
    let mut characters = UnicodeCmap::new(Name(b"Custom"), OWN_ORDER);
    for (&number, &(character, width)) in &letters.by_number {
        widths.consecutive(number, [width * UNITS]);
        characters.pair(number, character);
    }
    widths.finish();
    glyphs.finish();
    pdf.cmap(characters_id, &characters.finish());

    let face = weight.face();
    let scaled = |length: i16| f32::from(length) * UNITS / f32::from(face.units_per_em());
    let bounds = face.global_bounding_box();
    pdf.font_descriptor(descriptor_id)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
        .italic_angle(0.0)
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(font::DIGIT_HEIGHT * UNITS)
        .stem_v(0.0)
        .font_file2(file_id);
    let subset = subsetter::subset(weight.file(), 0, &letters.numbers).expect("the fonts are sound");
    pdf.stream(file_id, &compress_to_vec_zlib(&subset, COMPRESSION)).filter(Filter::FlateDecode);
    font_id
}

struct PagePainter<'a> {
    content: Content,
    resources: &'a mut Resources,
}

impl PagePainter<'_> {
    fn paint(&mut self, item: &Item) {
        match item {
            Item::Fill { path, colour } => {
                self.set_colour(*colour, false);
                self.trace(path);
                self.content.fill_nonzero();
            }
            Item::Stroke { path, colour, width, ends } => {
                let (cap, join, dash) = match *ends {
                    LineEnds::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin, None),
                    LineEnds::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin, None),
                    LineEnds::Dashed(length) => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin, Some(length)),
                };
                self.set_colour(*colour, true);
                self.content.set_line_width(*width).set_line_cap(cap).set_line_join(join).set_dash_pattern(dash, 0.0);
                self.trace(path);
                self.content.stroke();
            }
            Item::Text(text) => self.show(text),
        }
    }

    /// A grey is written as one, so that a press prints it with black ink alone.
    fn set_colour(&mut self, colour: Rgba, is_for_a_stroke: bool) {
        let [red, green, blue] = colour.rgb.map(|level| f32::from(level) / 255.0);
        match (is_for_a_stroke, red == green && green == blue) {
            (true, true) => self.content.set_stroke_gray(red),
            (true, false) => self.content.set_stroke_rgb(red, green, blue),
            (false, true) => self.content.set_fill_gray(red),
            (false, false) => self.content.set_fill_rgb(red, green, blue),
        };
    }

    fn trace(&mut self, path: &[Segment]) {
        for segment in path {
            match *segment {
                Segment::Move(to) => self.content.move_to(to.x, to.y),
                Segment::Line(to) => self.content.line_to(to.x, to.y),
                Segment::Curve([first, second, to]) => {
                    self.content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }

    /// What the font lacks shows as an empty box, and is still itself to a search or a copy.
    fn show(&mut self, text: &Text) {
        let letters = &mut self.resources.fonts[text.weight as usize];
        let mut numbers = Vec::new();
        for glyph in font::glyphs(&text.text, text.weight) {
            let number = letters.numbers.remap(glyph.id.0);
            letters.by_number.insert(number, (glyph.character, glyph.advance));
            numbers.extend(number.to_be_bytes());
        }
        let [along, up] = text.axes();
        self.set_colour(text.colour, false);
        self.content.begin_text().set_font(font_name(text.weight), text.size);
        self.content.set_text_matrix([along.x, along.y, up.x, up.y, text.start.x, text.start.y]);
        if font::first_lacking(&text.text).is_some() {
            self.content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr(&text.text));
            self.content.show(Str(&numbers)).end_marked_content();
        } else {
            self.content.show(Str(&numbers));
        }
        self.content.end_text();
    }
}

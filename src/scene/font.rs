//! The one typeface, DejaVu Sans, which comes inside the program.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

/// As a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.73;
/// Hebrew to Tibetan, and Arabic's joined forms. The font has some of their letters, but those have to be joined or
/// written from the right, and sudcell does neither.
const SHAPED_SCRIPTS: [RangeInclusive<char>; 2] = ['\u{590}'..='\u{fff}', '\u{fb1d}'..='\u{fdff}'];

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> =
            LazyLock::new(|| Weight::ALL.map(|weight| Face::parse(weight.file(), 0).expect("the fonts are sound")));
        &FACES[self as usize]
    }
}

pub(super) struct Glyph {
    pub character: char,
    /// 0 is the empty box that stands for what the font lacks.
    pub id: GlyphId,
    /// As a share of the font's size.
    pub advance: f32,
}

pub(super) fn glyphs(text: &str, weight: Weight) -> impl Iterator<Item = Glyph> {
    let face = weight.face();
    text.chars().map(|character| {
        let id = face.glyph_index(character).unwrap_or_default();
        Glyph {
            character,
            id,
            advance: f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / f32::from(face.units_per_em()),
        }
    })
}

/// As a share of the font's size.
pub fn width(text: &str, weight: Weight) -> f32 {
    glyphs(text, weight).map(|glyph| glyph.advance).sum()
}

/// The first character that would not come out right.
pub fn first_lacking(text: &str) -> Option<char> {
    let is_lacking =
        |glyph: &Glyph| glyph.id.0 == 0 || SHAPED_SCRIPTS.iter().any(|script| script.contains(&glyph.character));
    glyphs(text, Weight::Regular)
        .filter(|glyph| !glyph.character.is_whitespace())
        .find(is_lacking)
        .map(|glyph| glyph.character)
}

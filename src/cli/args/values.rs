//! The values that options take, and their names.

use std::error::Error;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::BatchFormat;
use crate::format::Format;
use crate::generate::Variant;
use crate::grid::Shape;
use crate::print::Paper;
use crate::search::Strategy;
use crate::symmetry::Symmetry;

pub const FORMATS: [(&str, Format); 6] = [
    ("grid", Format::Grid),
    ("su", Format::Su),
    ("line", Format::Line),
    ("json", Format::Json),
    ("fpuzzles", Format::FPuzzles),
    ("link", Format::Link),
];

pub const SYMMETRIES: [(&str, &[Symmetry]); 6] = [
    ("half", &[Symmetry::HalfTurn]),
    ("quarter", &[Symmetry::QuarterTurn]),
    ("mirror", &[Symmetry::LeftRight]),
    ("flip", &[Symmetry::TopBottom]),
    ("diagonal", &[Symmetry::FallingDiagonal]),
    ("none", &[]),
];
pub const PAPERS: [(&str, Paper); 5] = [
    ("a4", Paper::A4),
    ("letter", Paper::Letter),
    ("a5", Paper::A5),
    ("6x9in", Paper::SixByNine),
    ("8x10in", Paper::EightByTen),
];
pub const STRATEGY_CHOICES: [(&str, &[Strategy]); 4] = [
    ("textbook", &[Strategy::Textbook]),
    ("fewest", &[Strategy::Fewest]),
    ("propagate", &[Strategy::Propagate]),
    ("all", &Strategy::ALL),
];

pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let value = move |name: String| {
        choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|(_, value)| *value).ok_or("unknown")
    };
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(value)
}

pub fn strategies() -> impl TypedValueParser<Value = Strategy> {
    one_of(Strategy::ALL.map(|strategy| (strategy.name(), strategy)))
}

pub fn batch_formats() -> impl TypedValueParser<Value = BatchFormat> {
    let choice = |index| {
        FORMATS.get(index).map_or(("csv", BatchFormat::Csv), |&(name, format)| (name, BatchFormat::Boards(format)))
    };
    one_of::<_, { FORMATS.len() + 1 }>(std::array::from_fn(choice))
}

pub fn variants() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::ALL.map(|variant| (variant.name(), variant)))
}

pub fn range<T: FromStr<Err: Error + Send + Sync + 'static> + PartialOrd>(
    text: &str,
) -> anyhow::Result<RangeInclusive<T>> {
    let (lowest, highest) = text.split_once('-').or(text.split_once("..")).unwrap_or((text, text));
    let range = lowest.parse()?..=highest.parse()?;
    anyhow::ensure!(!range.is_empty(), "the lower number must come first");
    Ok(range)
}

pub fn up_to<const MOST: usize>(text: &str) -> Result<u8, String> {
    let number = text.parse().ok().filter(|&number| (1..=MOST).contains(&usize::from(number)));
    number.ok_or_else(|| format!("give a number from 1 to {MOST}"))
}

pub fn shape(size: &str) -> Result<Shape, &'static str> {
    size.parse().ok().and_then(Shape::of_size).ok_or(crate::generate::SIZES)
}

//! Grids drawn with spaces, bars and dividers: the ways to cut their lines into cells.

use super::measure;
use super::table::{LineParts, Table};
use crate::format::cells::characters;
use crate::format::line::{PageLine, is_bar, tokens, without_row_word};

/// The table that each way of cutting makes of the lines, the likeliest first.
pub fn tables<'a>(lines: &[PageLine<'a>]) -> impl Iterator<Item = Table<'a>> {
    CellSplitter::ALL.into_iter().filter_map(|splitting| Table::new(lines, splitting.apply(lines)?, splitting.cut()))
}

#[derive(Clone, Copy)]
enum CellSplitter {
    /// Cells stand between spaces and bars.
    Tokens(Separators),
    Characters(Separators),
    /// A bar between every two cells, or brackets round each.
    Bars,
    /// Bars between the boxes only, and spaces for blanks.
    Measured,
    /// Every character is a cell, bars included, as in `.su`.
    Raw,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separators {
    SpacesAndBars,
    AnyPunctuation,
}

impl Separators {
    fn has(self, c: char) -> bool {
        c.is_whitespace() || is_bar(c) || (self == Self::AnyPunctuation && ":!+/[](){}<>,;\"'".contains(c))
    }
}

impl CellSplitter {
    const ALL: [Self; 7] = [
        Self::Tokens(Separators::SpacesAndBars),
        Self::Characters(Separators::SpacesAndBars),
        Self::Tokens(Separators::AnyPunctuation),
        Self::Characters(Separators::AnyPunctuation),
        Self::Bars,
        Self::Measured,
        Self::Raw,
    ];

    fn cut(self) -> LineParts {
        match self {
            Self::Bars => LineParts::Fields,
            Self::Characters(_) => LineParts::Characters,
            Self::Tokens(_) | Self::Measured | Self::Raw => LineParts::Tokens,
        }
    }

    /// The cells of each line, unless the lines lack what this way cuts at.
    fn apply<'a>(self, lines: &[PageLine<'a>]) -> Option<Vec<Vec<&'a str>>> {
        let any_has = |test: fn(char) -> bool| lines.iter().any(|line| line.text.contains(test));
        let each = |split: &dyn Fn(&'a str) -> Vec<&'a str>| {
            lines.iter().map(|line| split(without_row_word(line.text))).collect()
        };
        match self {
            Self::Tokens(gaps) => Some(each(&|text| tokens(text, |c| gaps.has(c)))),
            Self::Characters(gaps) => {
                Some(each(&|text| characters(text).filter(|text| !text.starts_with(|c| gaps.has(c))).collect()))
            }
            Self::Bars if any_has(|c| c == '[') => {
                Some(each(&|text| text.split('[').skip(1).map(|cell| cell.trim_matches([']', ' ', '|'])).collect()))
            }
            Self::Bars => {
                let mut barred = lines.iter().filter(|line| line.has_values() && line.text.contains(is_bar));
                let is_framed =
                    barred.all(|line| line.text.trim().starts_with(is_bar) && line.text.trim().ends_with(is_bar));
                any_has(is_bar).then(|| each(&|text| between_bars(text, is_framed)))
            }
            Self::Raw => (!any_has(|c| c == ' ')).then(|| each(&|text| characters(text).collect())),
            Self::Measured => measure::cells(lines),
        }
    }
}

/// With a frame, the outermost bars have no cell beyond them.
fn between_bars(text: &str, is_framed: bool) -> Vec<&str> {
    if !is_framed {
        return text.split(is_bar).map(str::trim).collect();
    }
    let inner = text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar)).unwrap_or_default();
    // Where cells have a width, two bars together are one heavy bar.
    let has_width = inner.contains(' ');
    inner.split(is_bar).filter(|cell| !cell.is_empty() || !has_width).map(str::trim).collect()
}

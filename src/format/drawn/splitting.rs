//! The ways to cut a drawn line into cells.

use super::kind::without_row_word;
use super::{Drawn, measure};
use crate::format::cells::characters;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Splitting {
    Fields(char),
    /// Cells stand between spaces and bars. `loose` takes other punctuation for bars too.
    Tokens {
        loose: bool,
    },
    Characters {
        loose: bool,
    },
    /// A bar between every two cells, or brackets round each.
    Bars,
    /// Bars between the boxes only, and spaces for blanks.
    Measured,
    /// Every character is a cell, bars included, as in `.su`.
    Raw,
}

pub fn is_bar(c: char) -> bool {
    "|¦‖│┃║╎╏┆┇┊┋".contains(c)
}

impl Splitting {
    /// In the order in which they are tried.
    pub const ALL: [Self; 10] = [
        Self::Fields(','),
        Self::Fields(';'),
        Self::Fields('\t'),
        Self::Tokens { loose: false },
        Self::Characters { loose: false },
        Self::Tokens { loose: true },
        Self::Characters { loose: true },
        Self::Bars,
        Self::Measured,
        Self::Raw,
    ];

    /// Whether a cell can be nothing at all, so that a table can have empty margins.
    pub fn has_margins(self) -> bool {
        matches!(self, Self::Fields(_) | Self::Bars)
    }

    /// The cells of each line, unless the lines lack what this way cuts at.
    pub fn apply<'a>(self, lines: &[Drawn<'a>]) -> Option<Vec<Vec<&'a str>>> {
        let is_gap = |c: char, loose| c.is_whitespace() || is_bar(c) || (loose && ":!+/[](){}<>,;\"'".contains(c));
        let any_has = |test: &dyn Fn(char) -> bool| lines.iter().any(|line| line.text.contains(test));
        let each = |split: &dyn Fn(&'a str) -> Vec<&'a str>| {
            lines.iter().map(|line| split(without_row_word(line.text))).collect()
        };
        match self {
            Self::Fields(delimiter) => any_has(&|c| c == delimiter).then(|| {
                each(&|text| text.split(delimiter).map(|field| field.trim().trim_matches(['"', '\'']).trim()).collect())
            }),
            Self::Tokens { loose } => {
                Some(each(&|text| text.split(|c| is_gap(c, loose)).filter(|token| !token.is_empty()).collect()))
            }
            Self::Characters { loose } => {
                Some(each(&|text| characters(text).filter(|text| !text.starts_with(|c| is_gap(c, loose))).collect()))
            }
            Self::Bars if any_has(&|c| c == '[') => {
                Some(each(&|text| text.split('[').skip(1).map(|cell| cell.trim_matches([']', ' ', '|'])).collect()))
            }
            Self::Bars => {
                let mut barred = lines.iter().filter(|line| line.has_values && line.text.contains(is_bar));
                let framed =
                    barred.all(|line| line.text.trim().starts_with(is_bar) && line.text.trim().ends_with(is_bar));
                any_has(&is_bar).then(|| each(&|text| between_bars(text, framed)))
            }
            Self::Raw => (!any_has(&|c| c == ' ')).then(|| each(&|text| characters(text).collect())),
            Self::Measured => any_has(&is_bar).then(|| measure::cells(lines)).flatten(),
        }
    }
}

/// With a frame, the outermost bars have no cell beyond them.
fn between_bars(text: &str, framed: bool) -> Vec<&str> {
    if !framed {
        return text.split(is_bar).map(str::trim).collect();
    }
    let inner = text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar)).unwrap_or_default();
    // Where cells have a width, two bars together are one heavy bar.
    let has_width = inner.contains(' ');
    inner.split(is_bar).filter(|cell| !cell.is_empty() || !has_width).map(str::trim).collect()
}

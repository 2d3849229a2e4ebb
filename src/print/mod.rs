//! Puzzles on paper. A [`page`] is laid out as plain shapes, which [`pdf`] or [`svg`] writes.

mod grid;
mod page;
mod pdf;
mod svg;

use std::path::Path;

use crate::board::Sudoku;
use crate::format::Metadata;
use crate::logic::Level;

pub const MOST_A_PAGE: usize = 6;

/// A puzzle, and what is printed with it.
pub struct PrintedPuzzle {
    pub puzzle: Sudoku,
    pub metadata: Metadata,
    pub level: Option<Level>,
    /// `None` if it has none, or several.
    pub solution: Option<Sudoku>,
}

#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FileType {
    Pdf,
    Svg,
}

#[derive(Clone, Copy)]
pub struct PrintOptions {
    pub file_type: FileType,
    pub paper: Paper,
    pub per_page: usize,
    pub has_solutions: bool,
}

impl FileType {
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_lowercase() {
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    /// Whether it can show every character of the text.
    pub fn can_show(self, text: &str) -> bool {
        self == Self::Svg || pdf::can_show(text)
    }
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// Across and down from the page's top left corner, in points.
type Point = [f32; 2];

/// From 0 for black to 1 for white.
type Grey = f32;

const BLACK: Grey = 0.0;
const WHITE: Grey = 1.0;

enum Ink {
    Line {
        points: Vec<Point>,
        width: f32,
        grey: Grey,
        style: LineStyle,
    },
    Area {
        corners: Vec<Point>,
        grey: Grey,
    },
    Disc {
        centre: Point,
        radius: f32,
        grey: Grey,
    },
    /// It starts at a point on its baseline.
    Text {
        start: Point,
        size: f32,
        is_bold: bool,
        grey: Grey,
        text: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum LineStyle {
    Square,
    Round,
    /// With dashes of this length.
    Dashed(f32),
}

pub fn document(items: &[PrintedPuzzle], options: PrintOptions) -> Vec<u8> {
    let pages = page::all(items, options);
    match options.file_type {
        FileType::Pdf => pdf::write(pages, options.paper.size()),
        FileType::Svg => svg::write(pages, options.paper.size()).into(),
    }
}

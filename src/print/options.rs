//! What is printed, and how.

use std::path::Path;

use crate::board::Sudoku;
use crate::drawing::Point;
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
    /// For a page that shows a search: the step's number, and the board after it.
    pub step: Option<(u64, Sudoku)>,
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
    Png,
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
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

impl Paper {
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

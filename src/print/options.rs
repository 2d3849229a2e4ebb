//! What is printed, and how.

use std::path::Path;

use crate::board::Sudoku;
use crate::drawing::Point;
use crate::logic::Level;
use crate::puzzle::Puzzle;

pub const MOST_A_PAGE: usize = 6;
pub const MOST_SOLUTIONS_A_PAGE: usize = 20;

/// A puzzle, and what is printed with it.
pub struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    /// `None` if it has none or several, or if that is not known.
    pub solution: Option<Sudoku>,
    /// For a page that shows a search: the step's number, and the board after it.
    pub step: Option<(u64, Sudoku)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A5,
    SixByNine,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FileType {
    Pdf,
    Svg,
    Png,
}

#[derive(Clone)]
pub struct PrintOptions {
    pub file_type: FileType,
    pub paper: Paper,
    pub per_page: usize,
    /// `None` leaves the solutions out.
    pub solutions_per_page: Option<usize>,
    /// The running title.
    pub title: Option<String>,
    /// The number of the first puzzle. Without it, a puzzle that is alone gets none.
    pub first: Option<usize>,
}

impl PrintOptions {
    pub fn one_page(file_type: FileType) -> Self {
        Self { file_type, paper: Paper::default(), per_page: 1, solutions_per_page: None, title: None, first: None }
    }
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
            Self::A5 => Point::new(419.53, 595.28),
            Self::SixByNine => Point::new(432.0, 648.0),
        }
    }

    /// The margins at the spine, at the outer edge, and at the head and the foot.
    pub(super) fn margins(self) -> [f32; 3] {
        match self {
            Self::A4 | Self::Letter => [42.0; 3],
            Self::A5 | Self::SixByNine => [54.0, 32.0, 54.0],
        }
    }
}

//! What is printed, and how.

use std::path::Path;

use crate::board::Sudoku;
use crate::difficulty::Difficulty;
use crate::drawing::Point;
use crate::logic::Grade;
use crate::puzzle::Puzzle;

pub const MOST_A_PAGE: usize = 6;
pub const MOST_SOLUTIONS_A_PAGE: usize = 20;

/// A puzzle, and what is printed with it.
pub struct PrintedPuzzle {
    pub puzzle: Puzzle,
    pub grade: Option<Grade>,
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
    EightByTen,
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
    /// Whether it has front matter and sections.
    pub is_a_book: bool,
    pub has_colour: bool,
}

impl PrintedPuzzle {
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.grade.map(Difficulty::of)
    }
}

impl PrintOptions {
    /// The margins at the spine and at the outer edge. A thicker book loses more of the page in its binding.
    pub(super) fn margins(&self, puzzles: usize) -> [f32; 2] {
        const THICK_FROM: usize = 650;
        let pages = puzzles / self.per_page + self.solutions_per_page.map_or(0, |per_page| puzzles / per_page);
        let spine = if pages < THICK_FROM { 54.0 } else { 64.0 };
        match self.paper {
            Paper::A4 | Paper::Letter if !self.is_a_book => [42.0; 2],
            Paper::A5 | Paper::SixByNine => [spine, 32.0],
            _ => [spine + 6.0, 42.0],
        }
    }

    pub fn one_page(file_type: FileType) -> Self {
        Self {
            file_type,
            paper: Paper::default(),
            per_page: 1,
            solutions_per_page: None,
            title: None,
            first: None,
            is_a_book: false,
            has_colour: true,
        }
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
            Self::EightByTen => Point::new(576.0, 720.0),
        }
    }
}

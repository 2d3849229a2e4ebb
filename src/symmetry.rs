//! The ways in which a puzzle's givens can be laid out symmetrically.

use crate::board::Sudoku;
use crate::grid::{Pos, Shape};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Symmetry {
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    FallingDiagonal,
    RisingDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 6] = [
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half turn",
            Self::QuarterTurn => "quarter turn",
            Self::LeftRight => "left-right mirror",
            Self::TopBottom => "top-bottom mirror",
            Self::FallingDiagonal => "falling mirror",
            Self::RisingDiagonal => "rising mirror",
        }
    }

    pub fn image(self, shape: Shape, pos: Pos) -> Pos {
        let last = shape.size() - 1;
        let [row, col] = match self {
            Self::HalfTurn => [last - pos.row(), last - pos.col()],
            Self::QuarterTurn => [pos.col(), last - pos.row()],
            Self::LeftRight => [pos.row(), last - pos.col()],
            Self::TopBottom => [last - pos.row(), pos.col()],
            Self::FallingDiagonal => [pos.col(), pos.row()],
            Self::RisingDiagonal => [last - pos.col(), last - pos.row()],
        };
        shape.cells()[row * shape.size() + col]
    }

    /// The cell and its images.
    pub fn orbit(self, shape: Shape, pos: Pos) -> Vec<Pos> {
        orbit(&[self], shape, pos)
    }

    /// The empty cells that the symmetry wants a given in.
    pub fn gaps(self, puzzle: &Sudoku) -> Vec<Pos> {
        let is_wanted =
            |&pos: &Pos| self.orbit(puzzle.shape(), pos).into_iter().any(|image| puzzle.digit(image).is_some());
        puzzle.shape().positions().filter(|&pos| puzzle.digit(pos).is_none()).filter(is_wanted).collect()
    }

    /// Those that a puzzle's givens have.
    pub fn all_of(puzzle: &Sudoku) -> Vec<Self> {
        Self::ALL.into_iter().filter(|symmetry| symmetry.gaps(puzzle).is_empty()).collect()
    }
}

pub fn orbit(symmetries: &[Symmetry], shape: Shape, pos: Pos) -> Vec<Pos> {
    let mut cells = vec![pos];
    let mut visited = 0;
    while let Some(&cell) = cells.get(visited) {
        visited += 1;
        for image in symmetries.iter().map(|symmetry| symmetry.image(shape, cell)) {
            if !cells.contains(&image) {
                cells.push(image);
            }
        }
    }
    cells
}

//! Where a kind of rule sits, which numbers it takes, and how a file names it. The formats and the editor go by these.

use crate::grid::{Pos, Shape};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    /// No cells: it holds for the whole board.
    Board,
    Cell,
    /// Two cells.
    Edge,
    /// The four cells round a corner.
    Corner,
    /// Cells in no order.
    Group,
    /// Cells in order. Unless its digits all differ, it may come back to a cell, to close or to branch.
    Path,
    /// A whole row or column, in the order in which a clue outside the grid sees it.
    Ray,
    /// The same for a diagonal.
    Diagonal,
    /// A circle and then a shaft. The value is how many cells the circle has.
    Arrow,
    /// Some cells, and then as many others. The value is how many each half has.
    Twins,
    /// No cells, and a label for every cell of the board, counted from 1. 0 is for none.
    Map,
}

#[derive(Clone, Copy)]
pub enum Numbers {
    None,
    /// A sum, or none.
    Optional,
    /// A clue, which is at least this.
    Required(usize),
    /// A digit, which is this one unless it is stated.
    Usual(usize),
    /// A digit that, unless it is stated, follows from the name that was used and the size of the board.
    ByName(fn(&str, Shape) -> usize),
    /// One digit or more.
    List,
}

/// How f-puzzles' JSON has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKey {
    /// Under this key, which SudokuPad draws.
    Known(&'static str),
    /// Under this key, or others after it with spaces between. SudokuPad has to be given the drawing too.
    Undrawn(&'static str),
    /// Under this key, with this letter as its value.
    Lettered(&'static str, &'static str),
    /// As this word in the list of marks that are all given.
    Negative(&'static str),
    /// In this field of each cell.
    InCells(&'static str),
    /// As its line, in a list of sudcell's own. SudokuPad has to be given the drawing too.
    RuleLine,
}

impl FileKey {
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        match self {
            Self::Known(key)
            | Self::Undrawn(key)
            | Self::Lettered(key, _)
            | Self::Negative(key)
            | Self::InCells(key) => key.split_whitespace(),
            Self::RuleLine => "".split_whitespace(),
        }
    }

    /// The one that is written.
    pub fn name(self) -> &'static str {
        self.names().next().unwrap_or_default()
    }
}

/// A step down and across.
pub type Step = [isize; 2];

pub const SIDES: [Step; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
/// With f-puzzles' names for them.
pub const SLANTS: [(&str, Step); 4] = [("DR", [1, 1]), ("DL", [1, -1]), ("UR", [-1, 1]), ("UL", [-1, -1])];

/// The cells of the board that lie on from this row and column, which are counted from 0 and may be outside it.
pub fn cells_from(shape: Shape, [row, col]: Step, [down, across]: Step) -> Vec<Pos> {
    let after =
        |steps: isize| shape.pos((row + steps * down).try_into().ok()?, (col + steps * across).try_into().ok()?);
    (0..=shape.size() as isize).filter_map(after).collect()
}

impl Place {
    pub fn is_outside(self) -> bool {
        matches!(self, Self::Ray | Self::Diagonal)
    }

    pub fn has_two_parts(self) -> bool {
        matches!(self, Self::Arrow | Self::Twins)
    }

    /// The ways in which a clue outside the grid can look.
    pub fn directions(self) -> [Step; 4] {
        if self == Self::Diagonal { SLANTS.map(|(_, step)| step) } else { SIDES }
    }

    /// Where a clue that sees these cells stands, and which way it looks. `None` if they are not a whole line.
    pub fn viewpoint(self, shape: Shape, cells: &[Pos]) -> Option<[Step; 2]> {
        let first = cells.first()?;
        let behind = |[down, across]: Step| [first.row() as isize - down, first.col() as isize - across];
        let step = self.directions().into_iter().find(|&step| cells_from(shape, behind(step), step) == cells)?;
        Some([behind(step), step])
    }
}

/// The four cells that have this one at their top left.
pub fn square_at(shape: Shape, pos: Pos) -> Option<Vec<Pos>> {
    [[0, 0], [0, 1], [1, 0], [1, 1]]
        .into_iter()
        .map(|[down, across]| shape.pos(pos.row() + down, pos.col() + across))
        .collect()
}

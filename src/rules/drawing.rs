//! How a rule is drawn, as plain data.

use crate::grid::Pos;

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Drawing {
    /// Nothing shows it, so it has to be said.
    None,
    /// The walls follow the puzzle's regions.
    Walls,
    Cage {
        cells: Vec<Pos>,
        sum: Option<usize>,
    },
    Shading(Vec<Pos>),
    /// A thin line from corner to corner, through these cells.
    Diagonal(Vec<Pos>),
    /// A thin line that is no rule, but may stand for one in the setter's words.
    Line(Vec<Pos>),
    /// A thick line with a bulb in its first cell.
    Tube(Vec<Pos>),
    Arrow {
        circle: Vec<Pos>,
        shaft: Vec<Pos>,
    },
    /// On the edge between two cells. One that has an unusual number is a diamond.
    Dot {
        cells: [Pos; 2],
        is_filled: bool,
        number: Option<usize>,
    },
    Letter {
        cells: [Pos; 2],
        letter: char,
    },
    /// Round a cell's digit.
    Frame {
        pos: Pos,
        is_square: bool,
    },
}

impl Drawing {
    /// Whether it is drawn on the lines between cells.
    pub fn needs_lines(&self) -> bool {
        !matches!(self, Self::None | Self::Shading(_) | Self::Diagonal(_) | Self::Frame { .. })
    }

    /// An arrow's whole line: from the nearest cell of its circle, along its shaft.
    pub fn line_of_arrow(circle: &[Pos], shaft: &[Pos]) -> Vec<Pos> {
        let distance = |pos: &&Pos| pos.row().abs_diff(shaft[0].row()) + pos.col().abs_diff(shaft[0].col());
        circle.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect()
    }
}

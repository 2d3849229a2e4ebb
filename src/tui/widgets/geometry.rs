//! The sizes of a grid's parts.

use ratatui::layout::{Position, Size};

use crate::drawing::{Drawing, Figure, Margins, Point, Rectangle};
use crate::grid::{Digit, Pos, Shape};
use crate::tui::picture::PictureFit;

/// A cell's own string is this wide, so no column is narrower.
const NARROWEST: u16 = 3;
/// The columns for a clue beside the frame.
pub const CLUE_WIDTH: u16 = 4;

/// Which neighbours within a box have a thin line between them. Boxes always have walls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ThinLines {
    Full,
    Columns,
    None,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Geometry {
    pub shape: Shape,
    pub cell: Size,
    pub thin_lines: ThinLines,
    /// Whether values are built from blocks.
    pub is_zoomed: bool,
    /// The room for clues outside the frame.
    pub margins: Margins,
    /// Where the board is an image, this takes the place of the cells and the lines.
    pub picture: Option<PictureFit>,
}

/// Where the cells and lines fall along one direction.
pub struct Axis {
    pub starts: Vec<u16>,
    pub lines: Vec<GridLine>,
    pub length: u16,
}

#[derive(Clone, Copy)]
pub struct GridLine {
    pub at: u16,
    /// The number of the row or column after it.
    pub before: usize,
}

impl Geometry {
    pub fn new(shape: Shape, width: u16, height: u16, thin_lines: ThinLines) -> Self {
        Self {
            shape,
            cell: Size::new(width, height),
            thin_lines,
            is_zoomed: false,
            margins: Margins::default(),
            picture: None,
        }
    }

    /// The smallest: the cells' strings side by side.
    pub fn compact(shape: Shape) -> Self {
        Self::new(shape, NARROWEST, 1, ThinLines::None)
    }

    /// The same width with cells of one line, if these have two: only an odd number of lines has a middle for a digit.
    pub fn at_rest(self) -> Self {
        if self.cell.height != 2 {
            return self;
        }
        let thin_lines = if self.thin_lines == ThinLines::None { ThinLines::None } else { ThinLines::Full };
        Self { cell: Size::new(self.cell.width, 1), thin_lines, ..self }
    }

    /// Where a cell's digit stands, from the cell's top left corner.
    pub fn centre(&self) -> Position {
        Position::new((self.cell.width - 1) / 2, (self.cell.height - 1) / 2)
    }

    /// Whether the cell's last line is underlined, in place of a thin line that would take a line of the window.
    pub fn is_underlined(&self, pos: Pos) -> bool {
        let has_a_wall_below = (pos.row() + 1).is_multiple_of(self.shape.box_height());
        self.cell.height > 1 && self.thin_lines != ThinLines::Full && !has_a_wall_below
    }

    /// Where notes fill their cells and no line parts the columns, every other column is shaded.
    pub fn is_striped(&self, pos: Pos) -> bool {
        self.cell.height > 1 && self.thin_lines == ThinLines::None && pos.col() % self.shape.box_width() % 2 == 1
    }

    /// The marks that stand well on one line of a cell. Without a line between them, cells need a space.
    pub fn marks_per_line(&self) -> u16 {
        self.cell.width - u16::from(self.thin_lines == ThinLines::None)
    }

    /// The notes or candidates that fit in a cell. One that is told apart by shading can give up that space.
    pub fn most_marks(&self) -> usize {
        if self.picture.is_some() {
            return self.shape.size();
        }
        usize::from(if self.cell.height > 1 { self.cell.width * self.cell.height } else { self.marks_per_line() })
    }

    /// The fixed place of a digit's note, if a cell has room to set them out as a box:
    ///
    /// ```text
    /// 1 2 3
    /// 4 5 6
    /// 7 8 9
    /// ```
    pub fn note_place(&self, digit: Digit) -> Option<Position> {
        let size = self.shape.size();
        let across = if self.shape.has_boxes() { self.shape.box_width() } else { size.isqrt() + 1 } as u16;
        let down = (size as u16).div_ceil(across);
        let pitch = self.cell.width.saturating_sub(NARROWEST) / (across - 1);
        if pitch == 0 || self.cell.height < down {
            return None;
        }
        let left = (self.cell.width - 1 - (across - 1) * pitch) / 2;
        let top = (self.cell.height - down) / 2;
        let index = digit.index() as u16;
        Some(Position::new(left + index % across * pitch, top + index / across))
    }

    pub fn columns(&self) -> Axis {
        let margins = [self.margins.left, self.margins.right].map(|cells| clues_in(cells) * CLUE_WIDTH);
        Axis::new(
            self.shape.size(),
            self.cell.width,
            self.shape.box_width(),
            self.thin_lines != ThinLines::None,
            margins,
        )
    }

    pub fn rows(&self) -> Axis {
        let margins = [self.margins.top, self.margins.bottom].map(clues_in);
        Axis::new(
            self.shape.size(),
            self.cell.height,
            self.shape.box_height(),
            self.thin_lines == ThinLines::Full,
            margins,
        )
    }

    /// With the frame, and without the labels.
    pub fn size(&self) -> Size {
        self.picture.map_or_else(|| Size::new(self.columns().length, self.rows().length), |picture| picture.size)
    }

    /// The room for row numbers, left of the frame.
    pub fn label_width(&self) -> u16 {
        // Beside clues, the numbers of the rows would pass for more of them.
        if self.margins.left > 0.0 {
            0
        } else if self.shape.is_large() {
            3
        } else {
            2
        }
    }
}

/// How many rows of clues a margin of so many cells has.
fn clues_in(margin: f32) -> u16 {
    /// A clue may stick out of its cell by so much.
    const OVERHANG: f32 = 0.1;
    (margin - OVERHANG).ceil() as u16
}

impl Axis {
    fn new(count: usize, extent: u16, per_box: usize, has_thin_lines: bool, [before, after]: [u16; 2]) -> Self {
        let mut axis = Self { starts: Vec::new(), lines: Vec::new(), length: before };
        for index in 0..count {
            if has_thin_lines || index % per_box == 0 {
                axis.add_line();
            }
            axis.starts.push(axis.length);
            axis.length += extent;
        }
        axis.add_line();
        axis.length += after;
        axis
    }

    fn add_line(&mut self) {
        self.lines.push(GridLine { at: self.length, before: self.starts.len() });
        self.length += 1;
    }
}

/// Whether a place along a row or a column is on a line between cells, or on the frame.
pub fn is_on_a_line(length: f32) -> bool {
    const NEAR: f32 = 0.17;
    (length - length.round()).abs() < NEAR
}

/// Whether characters can show the drawing only where there is a line between every two cells.
pub fn needs_lines(drawing: &Drawing, shape: Shape) -> bool {
    let is_inside = |point: &Point| point.cell(shape).is_some();
    let is_a_corner = |point: &Point| is_on_a_line(point.x) && is_on_a_line(point.y);
    match &drawing.figure {
        // A line from corner to corner of the grid has its shaded cells to stand for it.
        Figure::Line { points, .. } => {
            !(points.len() == 2
                && points.iter().all(is_a_corner)
                && (points[0] - points[1]).length() > shape.size() as f32)
        }
        Figure::Arrow { .. } | Figure::Cage { .. } => true,
        Figure::Rectangle(Rectangle { centre, .. }) => {
            is_inside(centre) && (is_on_a_line(centre.x) || is_on_a_line(centre.y))
        }
        Figure::Text { centre, .. } => is_inside(centre) && !is_at_the_foot(*centre),
    }
}

/// Text there would have to go on the line under its cell, and would be taken for the next cell's.
pub fn is_at_the_foot(centre: Point) -> bool {
    const FOOT: std::ops::Range<f32> = 0.7..0.9;
    FOOT.contains(&centre.y.fract()) && !is_on_a_line(centre.x)
}

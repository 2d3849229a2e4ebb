//! The sizes of a grid's parts.

use ratatui::layout::{Position, Size};

use crate::grid::{Digit, Pos, Shape};

/// A cell's own string is this wide, so no column is narrower.
const NARROWEST: u16 = 3;

/// Which neighbours within a box have a thin line between them. Boxes always have walls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ThinLines {
    Full,
    Columns,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Geometry {
    pub shape: Shape,
    pub cell: Size,
    pub thin_lines: ThinLines,
    /// Whether values are built from blocks.
    pub is_zoomed: bool,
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
        Self { shape, cell: Size::new(width, height), thin_lines, is_zoomed: false }
    }

    /// The smallest: the cells' strings side by side.
    pub fn compact(shape: Shape) -> Self {
        Self::new(shape, NARROWEST, 1, ThinLines::None)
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
        usize::from(if self.cell.height > 1 { self.cell.width * self.cell.height } else { self.marks_per_line() })
    }

    /// The fixed place of a digit's note in its cell, if cells have room for every digit.
    pub fn note_place(&self, digit: Digit) -> Option<Position> {
        self.place_as_in_a_box(digit).or_else(|| self.place_around_the_centre(digit))
    }

    /// ```text
    /// 1 2 3
    /// 4 5 6
    /// 7 8 9
    /// ```
    fn place_as_in_a_box(&self, digit: Digit) -> Option<Position> {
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

    /// The place of the cell's own digit stays free, so that a lone note never passes for an entry:
    ///
    /// ```text
    /// 12 34
    /// 56789
    /// ```
    fn place_around_the_centre(&self, digit: Digit) -> Option<Position> {
        let across = (self.shape.size() as u16 + 1).div_ceil(self.cell.height);
        let left = self.cell.width.checked_sub(across)? / 2;
        let places = (0..self.cell.height).flat_map(|y| (left..left + across).map(move |x| Position::new(x, y)));
        places.filter(|&place| place != self.centre()).nth(digit.index())
    }

    pub fn columns(&self) -> Axis {
        Axis::new(self.shape.size(), self.cell.width, self.shape.box_width(), self.thin_lines != ThinLines::None)
    }

    pub fn rows(&self) -> Axis {
        Axis::new(self.shape.size(), self.cell.height, self.shape.box_height(), self.thin_lines == ThinLines::Full)
    }

    /// With the frame, and without the labels.
    pub fn size(&self) -> Size {
        Size::new(self.columns().length, self.rows().length)
    }

    /// The room for row numbers, left of the frame.
    pub fn label_width(&self) -> u16 {
        if self.shape.is_large() { 3 } else { 2 }
    }
}

impl Axis {
    fn new(count: usize, extent: u16, per_box: usize, has_thin_lines: bool) -> Self {
        let mut axis = Self { starts: Vec::new(), lines: Vec::new(), length: 0 };
        for index in 0..count {
            if has_thin_lines || index % per_box == 0 {
                axis.add_line();
            }
            axis.starts.push(axis.length);
            axis.length += extent;
        }
        axis.add_line();
        axis
    }

    fn add_line(&mut self) {
        self.lines.push(GridLine { at: self.length, before: self.starts.len() });
        self.length += 1;
    }
}

//! The sizes of a grid's parts.

use ratatui::layout::Size;

use crate::board::Shape;

/// A cell's own string is this wide, so no column is narrower.
const NARROWEST: u16 = 3;

/// Which neighbours within a box have a thin line between them. Boxes always have walls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ruling {
    Full,
    Columns,
    None,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Geometry {
    pub shape: Shape,
    /// Of each column's cells.
    pub widths: Vec<u16>,
    pub height: u16,
    pub ruling: Ruling,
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
    pub fn new(shape: Shape, width: u16, height: u16, ruling: Ruling) -> Self {
        Self { shape, widths: vec![width; shape.size()], height, ruling, is_zoomed: false }
    }

    /// The smallest: the cells' strings side by side.
    pub fn compact(shape: Shape) -> Self {
        Self::new(shape, NARROWEST, 1, Ruling::None)
    }

    /// The marks that fit on one line of a column's cells. Without a line between them, cells need a space.
    pub fn marks_per_line(&self, col: usize) -> u16 {
        self.widths[col] - u16::from(self.ruling == Ruling::None)
    }

    /// Whether each column's cells have room for so many marks.
    pub fn holds(&self, marks: &[u16]) -> bool {
        marks.iter().enumerate().all(|(col, &count)| count <= self.marks_per_line(col) * self.height)
    }

    /// With room for so many marks in each column, on `height` lines. Columns with room to spare give it to the others,
    /// so that the frame stays where it is if it can.
    pub fn stretched(&self, marks: &[u16], height: u16, ruling: Ruling) -> Self {
        let needs = Vec::from_iter(marks.iter().map(|count| count.div_ceil(height).max(NARROWEST)));
        let widths = needs.iter().zip(&self.widths).map(|(&need, &width)| need.max(width)).collect();
        let mut stretched = Self { shape: self.shape, widths, height, ruling, is_zoomed: false };
        for _ in self.size().width..stretched.size().width {
            let slack = |col: &usize| stretched.widths[*col] - needs[*col];
            match (0..needs.len()).filter(|col| slack(col) > 0).max_by_key(slack) {
                Some(roomiest) => stretched.widths[roomiest] -= 1,
                None => break,
            }
        }
        stretched
    }

    pub fn columns(&self) -> Axis {
        Axis::new(self.widths.iter().copied(), self.shape.box_width(), self.ruling != Ruling::None)
    }

    pub fn rows(&self) -> Axis {
        let heights = std::iter::repeat_n(self.height, self.shape.size());
        Axis::new(heights, self.shape.box_height(), self.ruling == Ruling::Full)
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
    fn new(extents: impl Iterator<Item = u16>, per_box: usize, has_thin_lines: bool) -> Self {
        let mut axis = Self { starts: Vec::new(), lines: Vec::new(), length: 0 };
        for (index, extent) in extents.enumerate() {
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

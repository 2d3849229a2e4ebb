use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Digit, DigitSet, Pos, Unit, UnitKind};
use crate::name::{self, UnknownName};

/// The size of a board, given by the height and width of its boxes. It prints as `9x9`.
///
/// ```
/// let shape: sudcell::Shape = "6x6".parse()?;
/// assert_eq!([shape.box_height(), shape.box_width()], [2, 3]);
/// # Ok::<(), sudcell::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Shape {
    /// First, so that shapes are ordered by it.
    size: u8,
    box_height: u8,
    box_width: u8,
}

impl Shape {
    /// The usual 9x9 board.
    pub const CLASSIC: Self = Self::with_boxes(3, 3);

    pub(crate) const SMALLEST: Self = Self::with_boxes(2, 2);
    pub(crate) const SIXTEEN: Self = Self::with_boxes(4, 4);
    pub(crate) const LARGEST: Self = Self::with_boxes(5, 5);
    /// The sizes that nearly all puzzles have. Text that could be of several sizes is taken to be of one of these.
    pub(crate) const COMMON: [Self; 5] =
        [Self::SMALLEST, Self::with_boxes(2, 3), Self::CLASSIC, Self::SIXTEEN, Self::LARGEST];
    pub(crate) const MAX_SIZE: usize = Digit::MAX;

    const fn with_boxes(box_height: u8, box_width: u8) -> Self {
        Self { size: box_height * box_width, box_height, box_width }
    }

    /// The shape with `size` cells in a row, for each size from 4 to 25 that has rectangular boxes. They are as near
    /// to square as can be, and no higher than wide.
    #[must_use]
    pub fn of_size(size: usize) -> Option<Self> {
        if size > Self::MAX_SIZE {
            return None;
        }
        let box_height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
        Some(Self::with_boxes(box_height as u8, (size / box_height) as u8))
    }

    /// The same, and for the sizes between them a shape whose only boxes are its rows.
    pub(crate) fn of_any_size(size: usize) -> Option<Self> {
        let is_in_range = (Self::SMALLEST.size()..=Self::MAX_SIZE).contains(&size);
        Self::of_size(size).or_else(|| is_in_range.then(|| Self::with_boxes(1, size as u8)))
    }

    pub(crate) fn has_boxes(self) -> bool {
        self.box_height > 1
    }

    pub(crate) fn of_cell_count(count: usize) -> Option<Self> {
        Self::of_size(count.isqrt()).filter(|shape| shape.cell_count() == count)
    }

    /// Every shape, smallest first.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::SMALLEST.size()..=Self::MAX_SIZE).filter_map(Self::of_size)
    }

    pub(crate) fn is_common(self) -> bool {
        Self::COMMON.contains(&self)
    }

    /// The rows in a box.
    #[must_use]
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The columns in a box.
    #[must_use]
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The cells in a row, which is also the number of digits.
    #[must_use]
    pub const fn size(self) -> usize {
        self.size as usize
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// Whether the board has more values than `1`-`9` can write.
    pub(crate) const fn is_large(self) -> bool {
        self.size() > Self::CLASSIC.size()
    }

    /// Every digit of this shape.
    #[must_use]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The cell in this row and column, both counted from 0, if the board has it.
    #[must_use]
    pub fn pos(self, row: usize, col: usize) -> Option<Pos> {
        (row < self.size() && col < self.size()).then(|| self.cells()[row * self.size() + col])
    }

    /// Whether `pos` is a cell of this shape, and not of another.
    pub(crate) fn has(self, pos: Pos) -> bool {
        self.pos(pos.row(), pos.col()) == Some(pos)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        self.cells().iter().copied()
    }

    #[inline]
    pub(crate) fn cells(self) -> &'static [Pos] {
        static BY_SIZE: [OnceLock<Vec<Pos>>; Shape::MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        BY_SIZE[self.size()]
            .get_or_init(|| (0..self.cell_count()).map(|index| self.nth_cell(index)).collect::<Vec<_>>())
    }

    fn nth_cell(self, index: usize) -> Pos {
        let row = index / self.size();
        let col = index % self.size();
        // A band has as many boxes as rows, so its first box has the number of its first row.
        let first_of_band = row - row % self.box_height();
        let the_box = first_of_band + col / self.box_width();
        Pos { index: index as u16, numbers: [row as u8, col as u8, the_box as u8] }
    }

    pub(crate) fn box_number(self, pos: Pos) -> usize {
        pos.unit(UnitKind::Box).number()
    }

    /// The cells of each box.
    pub(crate) fn boxes(self) -> Vec<Vec<Pos>> {
        let mut boxes = vec![Vec::new(); self.size()];
        for pos in self.positions() {
            boxes[self.box_number(pos)].push(pos);
        }
        boxes
    }

    /// The cells that share an edge with this one.
    pub(crate) fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| {
            self.pos(pos.row().checked_add_signed(down)?, pos.col().checked_add_signed(across)?)
        })
    }

    pub(crate) fn units_of(self, kind: UnitKind) -> impl Iterator<Item = Unit> + Clone {
        (0..self.size()).map(move |number| Unit::new(kind, number))
    }

    /// Boxes come first, since people find a pattern most easily there.
    pub(crate) fn units(self) -> impl Iterator<Item = Unit> + Clone {
        [UnitKind::Box, UnitKind::Row, UnitKind::Column].into_iter().flat_map(move |kind| self.units_of(kind))
    }

    /// Where a cell comes in [`Self::cells_in`] for its row, column and box.
    pub(crate) fn slots(self, pos: Pos) -> [usize; 3] {
        let row_in_box = pos.row() % self.box_height();
        let col_in_box = pos.col() % self.box_width();
        [pos.col(), pos.row(), row_in_box * self.box_width() + col_in_box]
    }
}

impl FromStr for Shape {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "size", &Vec::from_iter(Self::all()))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{0}x{0}", self.size()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_the_right_number_of_peers() {
        for (shape, peers) in Shape::COMMON.into_iter().zip([7, 12, 20, 39, 64]) {
            assert!(shape.positions().all(|pos| shape.peers(pos).len() == peers), "{shape}");
        }
    }

    #[test]
    fn every_size_with_rectangular_boxes_has_a_shape_and_they_are_in_order() {
        let boxes: Vec<_> = Shape::all().map(|shape| format!("{}x{}", shape.box_height(), shape.box_width())).collect();
        assert_eq!(boxes.join(" "), "2x2 2x3 2x4 3x3 2x5 3x4 2x7 3x5 4x4 3x6 4x5 3x7 2x11 4x6 5x5");
        assert!(Shape::all().is_sorted());
    }

    #[test]
    fn boxes_of_a_6x6_are_two_rows_by_three_columns() {
        let cells = Shape::of_size(6).unwrap().cells_in(Unit::new(UnitKind::Box, 3));
        assert_eq!(format!("{cells:?}"), "[r3c4, r3c5, r3c6, r4c4, r4c5, r4c6]");
    }

    #[test]
    fn slots_point_back_at_the_cell() {
        for shape in Shape::all() {
            for pos in shape.positions() {
                for (unit, slot) in pos.units().into_iter().zip(shape.slots(pos)) {
                    assert_eq!(shape.cells_in(unit)[slot], pos);
                }
            }
        }
    }
}

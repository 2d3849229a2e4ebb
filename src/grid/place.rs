use std::fmt;
use std::ops::{Index, IndexMut};

use super::Digit;

/// Where a cell is. It comes from a [`Shape`](crate::Shape), is good only for boards of that shape, and prints as `r1c3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub(super) index: u16,
    /// The numbers of the cell's row, column and box.
    pub(super) numbers: [u8; 3],
}

impl Pos {
    /// How many steps a king in chess would take to get there.
    pub(crate) fn distance_to(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.col().abs_diff(other.col()))
    }

    /// The row, counted from 0.
    #[must_use]
    pub fn row(self) -> usize {
        self.unit(UnitKind::Row).number()
    }

    /// The column, counted from 0.
    #[must_use]
    pub fn col(self) -> usize {
        self.unit(UnitKind::Column).number()
    }

    /// The position in reading order.
    pub(crate) fn index(self) -> usize {
        usize::from(self.index)
    }

    /// This and the next three are for the classic rules. A variant's units are in its `Layout`.
    pub(crate) fn unit(self, kind: UnitKind) -> Unit {
        Unit { kind, number: self.numbers[kind as usize] }
    }

    pub(crate) fn units(self) -> [Unit; 3] {
        [self.unit(UnitKind::Row), self.unit(UnitKind::Column), self.unit(UnitKind::Box)]
    }

    pub(crate) fn is_in(self, unit: Unit) -> bool {
        self.unit(unit.kind) == unit
    }

    /// Whether the two cells are peers.
    pub(crate) fn sees(self, other: Self) -> bool {
        let [row, col, the_box] = self.numbers;
        let [other_row, other_col, other_box] = other.numbers;
        // Without `||` and `&&` there is no branch to mispredict.
        let shares_a_unit = (row == other_row) | (col == other_col) | (the_box == other_box);
        (self.index != other.index) & shares_a_unit
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("r{}c{}", self.row() + 1, self.col() + 1))
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Candidate {
    /// The cell.
    pub pos: Pos,
    /// The digit.
    pub digit: Digit,
}

/// The kinds of unit. Every classic puzzle has the first three.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum UnitKind {
    Row,
    Column,
    Box,
    /// In the place of a box.
    Region,
    FallingDiagonal,
    RisingDiagonal,
    ExtraRegion,
    Group,
}

impl UnitKind {
    pub const COUNT: usize = Self::Group as usize + 1;

    pub fn is_a_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::FallingDiagonal => "the falling diagonal",
            Self::RisingDiagonal => "the rising diagonal",
            Self::ExtraRegion => "extra region",
            Self::Group => "group",
        }
    }
}

/// Cells that hold every digit once. It prints as `row 1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Unit {
    kind: UnitKind,
    number: u8,
}

impl Unit {
    pub fn new(kind: UnitKind, number: usize) -> Self {
        Self { kind, number: number as u8 }
    }

    pub fn kind(self) -> UnitKind {
        self.kind
    }

    /// Counted from 0; boxes in reading order.
    pub fn number(self) -> usize {
        usize::from(self.number)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            UnitKind::FallingDiagonal | UnitKind::RisingDiagonal => f.write_str(self.kind.name()),
            _ => write!(f, "{} {}", self.kind.name(), self.number() + 1),
        }
    }
}

/// A value for each row, column and box of a board of any shape.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub(crate) struct PerUnit<T>([[T; Digit::MAX]; 3]);

impl<T> Index<Unit> for PerUnit<T> {
    type Output = T;
    fn index(&self, unit: Unit) -> &T {
        &self.0[unit.kind as usize][unit.number()]
    }
}

impl<T> IndexMut<Unit> for PerUnit<T> {
    fn index_mut(&mut self, unit: Unit) -> &mut T {
        &mut self.0[unit.kind as usize][unit.number()]
    }
}

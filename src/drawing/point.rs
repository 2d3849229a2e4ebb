//! A place on the grid.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::grid::{Pos, Shape};

/// Across and down from the top left corner. The centre of r1c1 is at 0.5 and 0.5.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The centre of a cell.
    pub fn of(pos: Pos) -> Self {
        Self::new(pos.col() as f32 + 0.5, pos.row() as f32 + 0.5)
    }

    pub fn of_each(cells: &[Pos]) -> Vec<Self> {
        cells.iter().map(|&pos| Self::of(pos)).collect()
    }

    pub fn middle_of(points: &[Self]) -> Self {
        points.iter().fold(Self::default(), |sum, &point| sum + point) * (1.0 / points.len() as f32)
    }

    /// The cell that it lies in.
    pub fn cell(self, shape: Shape) -> Option<Pos> {
        shape.pos(self.y as usize, self.x as usize).filter(|_| self.x >= 0.0 && self.y >= 0.0)
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// The step of length 1 towards another point.
    pub fn direction_to(self, other: Self) -> Self {
        (other - self) * (1.0 / (other - self).length().max(f32::EPSILON))
    }

    /// Clockwise about the origin.
    pub fn turned(self, degrees: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self::new(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)
    }

    /// One barb, the tip and the other barb of an arrow along these points.
    pub fn arrowhead(points: &[Self], length: f32) -> [Self; 3] {
        const SPREAD: f32 = 40.0;
        let tip = points.last().copied().unwrap_or_default();
        let before = points.iter().copied().rfind(|&point| point != tip).unwrap_or(tip);
        let back = tip.direction_to(before) * length;
        [tip + back.turned(SPREAD), tip, tip + back.turned(-SPREAD)]
    }

    /// From `r1c2`, or from `r0c2.5` for a place that is not the centre of a cell.
    pub fn named(name: &str) -> Option<Self> {
        let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Self::new(col.parse::<f32>().ok()? - 0.5, row.parse::<f32>().ok()? - 0.5).rounded())
    }

    /// To a thousandth of a cell, so that it reads back from its name as itself.
    pub fn rounded(self) -> Self {
        Self::new(thousandths(self.x), thousandths(self.y))
    }
}

pub fn thousandths(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", thousandths(self.y + 0.5), thousandths(self.x + 0.5))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

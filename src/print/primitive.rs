//! The plain shapes that a page is made of.

/// Across and down from the page's top left corner, in points.
pub type Point = [f32; 2];

/// From 0 for black to 1 for white.
pub type Grey = f32;

pub const BLACK: Grey = 0.0;

pub const WHITE: Grey = 1.0;

pub enum Primitive {
    Line {
        points: Vec<Point>,
        width: f32,
        grey: Grey,
        style: LineStyle,
    },
    Area {
        corners: Vec<Point>,
        grey: Grey,
    },
    Disc {
        centre: Point,
        radius: f32,
        grey: Grey,
    },
    /// It starts at a point on its baseline.
    Text {
        start: Point,
        size: f32,
        is_bold: bool,
        grey: Grey,
        text: String,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineStyle {
    Square,
    Round,
    /// With dashes of this length.
    Dashed(f32),
}

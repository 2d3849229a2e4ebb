//! What is drawn on a grid besides its lines and digits, as plain data.
//!
//! A thermometer is two [`Drawing`]s, a grey line and a grey disc. So is one that a setter drew by hand. Lengths are in
//! cells, and colours are for white paper. The picture, the page and the text grid are all made from these, and know
//! no rule.

mod colour;
mod point;
mod record;

pub use colour::Rgba;
pub use point::Point;
pub use record::{number, safe_text};

use crate::grid::{Pos, Shape};

/// How far outside the grid a drawing may reach, in cells.
const WIDEST_MARGIN: f32 = 3.0;
/// As a share of the text's size.
const CHARACTER_WIDTH: f32 = 0.65;

#[derive(Clone, PartialEq, Debug)]
pub struct Drawing {
    pub figure: Figure,
    /// That of a line or of text, or the fill of a rectangle.
    pub colour: Rgba,
    /// Whether it lies over the grid's lines, and not under them.
    pub is_on_top: bool,
}

/// No drawing that [`Drawing::is_sound`] has a number that is unequal to itself.
impl Eq for Drawing {}

#[derive(Clone, PartialEq, Debug)]
pub enum Figure {
    /// The tag is a letter or two that tells it from other lines without colour.
    Line {
        points: Vec<Point>,
        width: f32,
        tag: String,
        style: LineStyle,
    },
    /// `head` is the length of its barbs.
    Arrow {
        points: Vec<Point>,
        width: f32,
        head: f32,
    },
    Rectangle(Rectangle),
    /// The centres of its cells.
    Cage {
        cells: Vec<Point>,
        label: String,
    },
    /// The angle is in degrees, clockwise.
    Text {
        centre: Point,
        text: String,
        size: f32,
        angle: f32,
    },
}

#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct LineStyle {
    /// The colour of the area that the line goes round.
    pub fill: Option<Rgba>,
    pub is_dashed: bool,
}

/// A round one is a disc, or a pill if it is longer than wide.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Rectangle {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    pub angle: f32,
    pub is_round: bool,
    pub outline: Rgba,
    pub outline_width: f32,
}

impl Rectangle {
    pub const USUAL_OUTLINE: f32 = 0.03;
    /// No dot is wider.
    const WIDEST_DOT: f32 = 0.45;

    pub fn square(centre: Point, side: f32) -> Self {
        Self {
            centre,
            width: side,
            height: side,
            angle: 0.0,
            is_round: false,
            outline: Rgba::CLEAR,
            outline_width: Self::USUAL_OUTLINE,
        }
    }

    pub fn disc(centre: Point, diameter: f32) -> Self {
        Self { is_round: true, ..Self::square(centre, diameter) }
    }

    pub fn outlined(self, outline: Rgba) -> Self {
        Self { outline, ..self }
    }

    pub fn filled(self, colour: Rgba) -> Drawing {
        Drawing { figure: Figure::Rectangle(self), colour, is_on_top: false }
    }

    pub fn covers(&self, point: Point) -> bool {
        let offset = (point - self.centre).turned(-self.angle);
        offset.x.abs() < self.width / 2.0 && offset.y.abs() < self.height / 2.0
    }

    pub fn is_a_dot(&self) -> bool {
        self.is_round && self.width.max(self.height) <= Self::WIDEST_DOT
    }
}

impl Drawing {
    pub fn line(points: Vec<Point>, width: f32, colour: Rgba, tag: &str) -> Self {
        Self {
            figure: Figure::Line { points, width, tag: tag.into(), style: LineStyle::default() },
            colour,
            is_on_top: false,
        }
    }

    pub fn arrow(points: Vec<Point>, head: f32, colour: Rgba) -> Self {
        const WIDTH: f32 = 0.04;
        Self { figure: Figure::Arrow { points, width: WIDTH, head }, colour, is_on_top: false }
    }

    pub fn cage(cells: Vec<Point>, label: String) -> Self {
        Self { figure: Figure::Cage { cells, label }, colour: Rgba::BLACK, is_on_top: true }
    }

    pub fn text(centre: Point, text: impl ToString, size: f32) -> Self {
        Self {
            figure: Figure::Text { centre, text: text.to_string(), size, angle: 0.0 },
            colour: Rgba::BLACK,
            is_on_top: true,
        }
    }

    /// The colour of a whole cell.
    pub fn shading(pos: Pos, colour: Rgba) -> Self {
        Rectangle::square(Point::of(pos), 1.0).filled(colour)
    }

    pub fn on_top(self) -> Self {
        Self { is_on_top: true, ..self }
    }

    pub fn coloured(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    /// For text and rectangles.
    pub fn turned(mut self, degrees: f32) -> Self {
        if let Figure::Text { angle, .. } | Figure::Rectangle(Rectangle { angle, .. }) = &mut self.figure {
            *angle = degrees;
        }
        self
    }

    /// The points of a line or the centres of a cage's cells, or else its own centre.
    pub fn points(&self) -> &[Point] {
        match &self.figure {
            Figure::Line { points, .. } | Figure::Arrow { points, .. } | Figure::Cage { cells: points, .. } => points,
            Figure::Rectangle(Rectangle { centre, .. }) | Figure::Text { centre, .. } => std::slice::from_ref(centre),
        }
    }

    /// A setter puts a clue in the corner of a cell by giving it a cage whose outline cannot be seen.
    pub fn or_its_label(self) -> Self {
        const SIZE: f32 = 0.24;
        let Figure::Cage { cells, label } = &self.figure else { return self };
        let first = cells
            .iter()
            .min_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)))
            .filter(|_| self.colour.is_blank());
        let across = CHARACTER_WIDTH * SIZE * label.chars().count() as f32 / 2.0;
        first.map(|&centre| Self::text(centre + Point::new(across - 0.42, -0.3), label, SIZE)).unwrap_or(self)
    }

    /// The words of a text, or the label of a cage.
    pub fn text_on_it(&self) -> Option<&str> {
        if let Figure::Text { text, .. } | Figure::Cage { label: text, .. } = &self.figure { Some(text) } else { None }
    }

    /// Roughly how long it takes to paint: its length and its area, in cells.
    pub fn ink(&self) -> f32 {
        let length: f32 = self.points().windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
        match &self.figure {
            Figure::Line { width, .. } | Figure::Arrow { width, .. } => length * width.max(1.0),
            Figure::Rectangle(shape) => shape.width * shape.height,
            Figure::Cage { cells, .. } => cells.len() as f32,
            Figure::Text { text, size, .. } => size * size * text.len() as f32,
        }
    }

    pub fn is_visible(&self) -> bool {
        match &self.figure {
            Figure::Rectangle(rectangle) => {
                !(self.colour.is_clear() && rectangle.outline.is_clear()) && rectangle.width * rectangle.height > 0.0
            }
            Figure::Text { text, .. } => !self.colour.is_clear() && !text.trim().is_empty(),
            Figure::Cage { cells, .. } => !self.colour.is_clear() && !cells.is_empty(),
            Figure::Line { points, style, .. } if style.fill.is_some() => points.len() > 1,
            Figure::Line { points, .. } | Figure::Arrow { points, .. } => !self.colour.is_clear() && points.len() > 1,
        }
    }

    /// Whether it is near enough to the grid, and small enough, to be drawn. One from a file has to pass this.
    pub fn is_sound(&self, shape: Shape) -> bool {
        let far_side = shape.size() as f32 + WIDEST_MARGIN;
        let is_near =
            |point: &Point| [point.x, point.y].iter().all(|length| (-WIDEST_MARGIN..=far_side).contains(length));
        let (lengths, angle) = match self.figure {
            Figure::Line { width, .. } => ([width; 3], 0.0),
            Figure::Arrow { width, head, .. } => ([width, head, head], 0.0),
            Figure::Rectangle(Rectangle { width, height, outline_width, angle, .. }) => {
                ([width, height, outline_width], angle)
            }
            Figure::Cage { .. } => ([0.0; 3], 0.0),
            Figure::Text { size, angle, .. } => ([size; 3], angle),
        };
        let is_small = |length: &f32| (0.0..=far_side + WIDEST_MARGIN).contains(length);
        self.points().iter().all(is_near) && lengths.iter().all(is_small) && f32::is_finite(angle)
    }

    /// Whether it lies wholly within these cells, for all that its outer bounds can tell.
    pub fn is_within(&self, cells: &[Pos], shape: Shape) -> bool {
        /// A mark on an edge reaches into both cells, and a cell's shading into no other.
        const LEAST_REACH: f32 = 0.1;
        const SLACK: f32 = 0.01;
        let reach = self.reach();
        let range = |length: fn(&Point) -> f32| {
            let reach = length(&reach).max(LEAST_REACH) - SLACK;
            let lengths = self.points().iter().map(length);
            (lengths.clone().fold(f32::MAX, f32::min) - reach).floor() as i32
                ..=(lengths.fold(f32::MIN, f32::max) + reach).floor() as i32
        };
        let has =
            |col: i32, row: i32| Point::new(col as f32, row as f32).cell(shape).is_some_and(|pos| cells.contains(&pos));
        range(|point| point.y).all(|row| range(|point| point.x).all(|col| has(col, row)))
    }

    /// Half of its width and of its height, round each of its points.
    fn reach(&self) -> Point {
        match &self.figure {
            Figure::Rectangle(_) if self.colour == Rgba::WHITE => Point::default(),
            Figure::Rectangle(rectangle) => Point::new(rectangle.width, rectangle.height) * 0.5,
            Figure::Text { text, size, .. } => {
                let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
                Point::new(CHARACTER_WIDTH * longest as f32, text.lines().count() as f32) * (size / 2.0)
            }
            Figure::Line { .. } | Figure::Arrow { .. } | Figure::Cage { .. } => Point::default(),
        }
    }
}

/// How far drawings reach outside the grid, in cells.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Margins {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Margins {
    pub fn of(drawings: &[Drawing], shape: Shape) -> Self {
        /// What sticks out by less is not worth a margin.
        const LEAST: f32 = 0.12;
        let side = shape.size() as f32;
        let mut margins = Self::default();
        for drawing in drawings {
            let reach = drawing.reach();
            for point in drawing.points() {
                let Self { left, top, right, bottom } = &mut margins;
                let overhangs = [
                    (left, reach.x - point.x),
                    (top, reach.y - point.y),
                    (right, point.x + reach.x - side),
                    (bottom, point.y + reach.y - side),
                ];
                for (margin, overhang) in overhangs.into_iter().filter(|(_, overhang)| *overhang > LEAST) {
                    *margin = margin.max(overhang.min(WIDEST_MARGIN));
                }
            }
        }
        margins
    }
}

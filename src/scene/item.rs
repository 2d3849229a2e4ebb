//! The paths and the text that a scene is made of.

use super::font::{self, Weight};
use crate::drawing::{Point, Rectangle, Rgba};

/// How far a quarter circle's control points reach, as a share of its radius.
const ARC_REACH: f32 = 0.552_284_8;

#[derive(Default, Clone)]
pub struct Scene {
    pub items: Vec<Item>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Item {
    Fill { path: Vec<Segment>, colour: Rgba },
    Stroke { path: Vec<Segment>, colour: Rgba, width: f32, ends: LineEnds },
    Text(Text),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, and the end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum LineEnds {
    Square,
    Round,
    /// With dashes and gaps of this length.
    Dashed(f32),
}

/// One line of text.
#[derive(Clone, PartialEq, Debug)]
pub struct Text {
    pub text: String,
    /// On its baseline.
    pub start: Point,
    pub size: f32,
    pub weight: Weight,
    pub is_italic: bool,
    /// In degrees, clockwise about its start.
    pub angle: f32,
    pub colour: Rgba,
}

impl Text {
    /// How far italics lean, as a share of their height.
    const SLANT: f32 = 0.2;

    pub fn new(text: impl ToString, start: Point, size: f32, colour: Rgba) -> Self {
        Self { text: text.to_string(), start, size, weight: Weight::Regular, is_italic: false, angle: 0.0, colour }
    }

    pub fn width(&self) -> f32 {
        font::width(&self.text, self.weight) * self.size
    }

    /// Moved so that the middle of its digits is where its start was.
    pub fn centred(self) -> Self {
        let to_the_start = Point::new(-self.width(), font::DIGIT_HEIGHT * self.size) * 0.5;
        Self { start: self.start + to_the_start.turned(self.angle), ..self }
    }

    /// One step along the text and one step up it, for a font of size 1.
    pub(super) fn axes(&self) -> [Point; 2] {
        let up = Point::new(if self.is_italic { Self::SLANT } else { 0.0 }, -1.0);
        [Point::new(1.0, 0.0).turned(self.angle), up.turned(self.angle)]
    }
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
            Self::Close => &[],
        }
    }

    fn mapped(self, map: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(point) => Self::Move(map(point)),
            Self::Line(point) => Self::Line(map(point)),
            Self::Curve(points) => Self::Curve(points.map(map)),
            Self::Close => Self::Close,
        }
    }
}

impl Item {
    pub fn colour_mut(&mut self) -> &mut Rgba {
        let (Self::Fill { colour, .. } | Self::Stroke { colour, .. } | Self::Text(Text { colour, .. })) = self;
        colour
    }

    /// The top left and bottom right corners of all that it can touch.
    pub fn bounds(&self) -> [Point; 2] {
        /// How far a letter reaches below its baseline, and past its ends, as a share of its size.
        const OVERHANG: f32 = 0.25;
        let (points, reach): (Vec<Point>, f32) = match self {
            Self::Fill { path, .. } => (path.iter().flat_map(Segment::points).copied().collect(), 0.0),
            Self::Stroke { path, width, .. } => (path.iter().flat_map(Segment::points).copied().collect(), width / 2.0),
            Self::Text(text) => {
                let [along, up] = text.axes();
                let end = text.start + along * text.width();
                let height = up * (font::DIGIT_HEIGHT * text.size);
                (vec![text.start, end, text.start + height, end + height], OVERHANG * text.size)
            }
        };
        let mut bounds = [Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN)];
        for Point { x, y } in points {
            let [least, most] = bounds;
            bounds = [
                Point::new(least.x.min(x - reach), least.y.min(y - reach)),
                Point::new(most.x.max(x + reach), most.y.max(y + reach)),
            ];
        }
        bounds
    }
}

impl Scene {
    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgba, ends: LineEnds) {
        self.items.push(Item::Stroke { path: path_through(points), colour, width, ends });
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Rgba) {
        self.items.push(Item::Fill { path: path_through(corners), colour });
    }

    pub fn rectangle(&mut self, rectangle: Rectangle, fill: Rgba) {
        let path = outline_of(&rectangle);
        if !fill.is_clear() {
            self.items.push(Item::Fill { path: path.clone(), colour: fill });
        }
        if !rectangle.outline.is_clear() && rectangle.outline_width > 0.0 {
            self.items.push(Item::Stroke {
                path,
                colour: rectangle.outline,
                width: rectangle.outline_width,
                ends: LineEnds::Square,
            });
        }
    }

    pub fn text(&mut self, text: Text) {
        self.items.extend((!text.text.is_empty()).then_some(Item::Text(text)));
    }

    /// Adds another scene, enlarged by `scale` and with its origin at `origin`.
    pub fn place(&mut self, other: Self, origin: Point, scale: f32) {
        let map = |point: Point| origin + point * scale;
        let map_path = |path: Vec<Segment>| path.into_iter().map(|segment| segment.mapped(map)).collect();
        for item in other.items {
            self.items.push(match item {
                Item::Fill { path, colour } => Item::Fill { path: map_path(path), colour },
                Item::Stroke { path, colour, width, ends } => {
                    let ends =
                        if let LineEnds::Dashed(length) = ends { LineEnds::Dashed(length * scale) } else { ends };
                    Item::Stroke { path: map_path(path), colour, width: width * scale, ends }
                }
                Item::Text(text) => Item::Text(Text { start: map(text.start), size: text.size * scale, ..text }),
            });
        }
    }
}

fn path_through(points: &[Point]) -> Vec<Segment> {
    let segment = |(index, &point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
    points.iter().enumerate().map(segment).collect()
}

/// Clockwise from the bottom right corner. A round corner is a quarter circle.
fn outline_of(rectangle: &Rectangle) -> Vec<Segment> {
    let radius = if rectangle.is_round { rectangle.width.min(rectangle.height) / 2.0 } else { 0.0 };
    let axes = [
        Point::new(1.0, 0.0),
        Point::new(0.0, 1.0),
        Point::new(-1.0, 0.0),
        Point::new(0.0, -1.0),
        Point::new(1.0, 0.0),
    ];
    let mut path = Vec::new();
    for pair in axes.windows(2) {
        let [from, to] = [pair[0], pair[1]];
        let hub = Point::new(
            (from + to).x * (rectangle.width / 2.0 - radius),
            (from + to).y * (rectangle.height / 2.0 - radius),
        );
        let start = hub + from * radius;
        path.push(if path.is_empty() { Segment::Move(start) } else { Segment::Line(start) });
        if rectangle.is_round {
            let end = hub + to * radius;
            path.push(Segment::Curve([start + to * (ARC_REACH * radius), end + from * (ARC_REACH * radius), end]));
        }
    }
    path.push(Segment::Close);
    path.into_iter().map(|segment| segment.mapped(|point| rectangle.centre + point.turned(rectangle.angle))).collect()
}

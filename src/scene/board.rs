//! A grid as a scene, in which a cell is 1 wide.

use super::cage::CageOutliner;
use super::font::Weight;
use super::item::{LineEnds, Scene, Text};
use super::palette::Palette;
use crate::drawing::{Drawing, Figure, LineStyle, Point, Rectangle, Rgba};
use crate::grid::{Pos, Shape};

const THIN_LINE: f32 = 0.016;
const WALL: f32 = 0.06;
const DASH: f32 = 0.12;
/// In pieces. The time to paint a stroke that crosses itself grows with the square of its length.
const LONGEST_STROKE: usize = 100;
/// The size of a tag, and the distance between two lines of text as a share of their size.
const TAG_SIZE: f32 = 0.2;
const LINE_PITCH: f32 = 1.1;
/// On a screen, in pixels.
const SMALLEST_LABEL: f32 = 11.0;
/// A larger label would cover the cell's digit.
const LARGEST_LABEL: f32 = 0.36;
/// A wall is at least so many times as wide as a thin line.
const WALL_TO_THIN: f32 = 2.2;

pub struct BoardPainter {
    pub scene: Scene,
    /// The outline and the label of a cage that has no colour of its own.
    pub plain_cage: [Rgba; 2],
    /// On paper, no text is smaller and no line of the grid is thinner.
    pub smallest_text: f32,
    pub thinnest_line: f32,
    shape: Shape,
    palette: Palette,
    /// The width of a pixel, to which the grid's lines are fitted. It is 0 on paper.
    pixel: f32,
}

impl BoardPainter {
    pub const DIGIT_SIZE: f32 = 0.62;

    pub fn new(shape: Shape, palette: Palette, pixel: f32) -> Self {
        Self {
            scene: Scene::default(),
            plain_cage: [palette.stroke(Rgba::BLACK); 2],
            smallest_text: 0.0,
            thinnest_line: 0.0,
            shape,
            palette,
            pixel,
        }
    }

    /// Those of the drawings that lie under the grid's lines, or those that lie over them.
    pub fn drawings(&mut self, drawings: &[Drawing], is_on_top: bool) {
        let layer = || drawings.iter().filter(|drawing| drawing.is_on_top == is_on_top);
        let dots: Vec<Point> =
            layer().filter(|drawing| Palette::keeps_its_colour(drawing)).map(|dot| dot.points()[0]).collect();
        let smallest_label = (SMALLEST_LABEL * self.pixel).min(LARGEST_LABEL).max(self.smallest_text);
        let mut cages = CageOutliner::new(self.thin_line().max(self.pixel), self.pixel, smallest_label);
        for drawing in layer() {
            let colour = drawing.colour;
            match &drawing.figure {
                Figure::Line { points, width, style, .. } => self.line(points, *width, *style, colour),
                Figure::Arrow { points, width, head } => {
                    for stroke in [&points[..], &Point::arrowhead(points, *head)] {
                        self.scene.line(stroke, width.max(self.pixel), self.thin_stroke(colour), LineEnds::Round);
                    }
                }
                Figure::Rectangle(rectangle) => self.rectangle(*rectangle, drawing),
                Figure::Cage { cells, label } => {
                    let colours =
                        if colour == Rgba::BLACK { self.plain_cage } else { [self.palette.stroke(colour); 2] };
                    cages.add(&mut self.scene, cells, label, colours);
                }
                Figure::Text { centre, text, size, angle } => {
                    let is_on_a_dot = dots.iter().any(|&dot| (dot - *centre).length() < size / 2.0);
                    self.lines_of_text(
                        text,
                        *centre,
                        size.max(self.smallest_text),
                        *angle,
                        if is_on_a_dot { colour } else { self.palette.stroke(colour) },
                    );
                }
            }
        }
        for drawing in drawings.iter().filter(|_| is_on_top) {
            self.tag(drawing);
        }
    }

    fn line(&mut self, points: &[Point], width: f32, style: LineStyle, colour: Rgba) {
        let width = width.max(self.pixel);
        if let Some(fill) = style.fill {
            self.scene.polygon(points, self.palette.area(fill));
        }
        let ends = if style.is_dashed { LineEnds::Dashed(DASH.max(2.0 * width)) } else { LineEnds::Round };
        for start in (0..points.len().saturating_sub(1)).step_by(LONGEST_STROKE) {
            let end = points.len().min(start + LONGEST_STROKE + 1);
            self.scene.line(&points[start..end], width, self.palette.line(colour), ends);
        }
    }

    /// A pale, thin stroke would be lost on a dark ground.
    fn thin_stroke(&self, colour: Rgba) -> Rgba {
        const PALE: u8 = 0xa0;
        let needs_lifting = self.palette.is_dark() && colour.brightness() > PALE && colour.rgb != Rgba::WHITE.rgb;
        let stroke = self.palette.stroke(colour);
        if needs_lifting { Rgba { alpha: colour.alpha, ..self.palette.ink.faded(0.2).over(stroke) } } else { stroke }
    }

    fn rectangle(&mut self, rectangle: Rectangle, drawing: &Drawing) {
        let outline_width = if rectangle.outline_width > 0.0 { rectangle.outline_width.max(self.pixel) } else { 0.0 };
        let (fill, outline) = if Palette::keeps_its_colour(drawing) {
            (drawing.colour, if self.palette.is_dark() { self.palette.ink } else { rectangle.outline })
        } else if rectangle.outline == drawing.colour {
            (self.palette.area(drawing.colour), self.palette.area(drawing.colour))
        } else {
            (self.palette.area(drawing.colour), self.thin_stroke(rectangle.outline))
        };
        self.scene.rectangle(Rectangle { outline, outline_width, ..rectangle }, fill);
    }

    fn lines_of_text(&mut self, text: &str, centre: Point, size: f32, angle: f32, colour: Rgba) {
        let middle_line = (text.lines().count() as f32 - 1.0) / 2.0;
        for (index, line) in text.lines().enumerate() {
            let down = Point::new(0.0, (index as f32 - middle_line) * LINE_PITCH * size).turned(angle);
            self.scene.text(Text { angle, ..Text::new(line.trim(), centre + down, size, colour) }.centred());
        }
    }

    /// A line's tag stands where the line first leaves a cell, so that no digit covers it.
    fn tag(&mut self, drawing: &Drawing) {
        let Figure::Line { points, tag, .. } = &drawing.figure else { return };
        if tag.is_empty() {
            return;
        }
        let centre = Point::middle_of(&points[..2]);
        let size = TAG_SIZE.max(self.smallest_text);
        let text = Text { weight: Weight::Bold, ..Text::new(tag, centre, size, self.palette.ink) };
        let height = 1.5 * size;
        let badge = Rectangle { width: height.max(text.width() + size / 2.0), ..Rectangle::disc(centre, height) };
        self.scene.rectangle(badge, self.palette.line(drawing.colour));
        self.scene.text(text.centred());
    }

    /// `regions` has the number of each cell's box or region.
    pub fn lines(&mut self, regions: &[usize], thin: Rgba, wall: Rgba) {
        let side = self.shape.size() as f32;
        for at in (1..self.shape.size()).map(|index| index as f32) {
            self.grid_line(Point::new(at, 0.0), Point::new(at, side), self.thin_line(), thin);
            self.grid_line(Point::new(0.0, at), Point::new(side, at), self.thin_line(), thin);
        }
        let half = Point::new(0.5, 0.5);
        for pos in self.shape.positions() {
            for next in
                self.shape.neighbours(pos).filter(|&next| next > pos && regions[next.index()] != regions[pos.index()])
            {
                self.grid_line(Point::of(next) - half, Point::of(pos) + half, self.wall(), wall);
            }
        }
        // On a screen the frame lies within the grid, so that a picture needs no margin for it.
        let width = self.fitted(self.wall());
        let inner_side = if self.pixel > 0.0 { side - width } else { side };
        let frame = Rectangle { outline_width: width, ..Rectangle::square(half * side, inner_side).outlined(wall) };
        self.scene.rectangle(frame, Rgba::CLEAR);
    }

    /// Paints over all that is in these cells, and draws their sides again in the colours of thin lines and of walls.
    pub fn fog(&mut self, cells: &[Pos], regions: &[usize], colours: [Rgba; 2]) {
        const DENSITY: f32 = 0.17;
        for &pos in cells {
            self.fill_cell(pos, self.palette.ink.faded(DENSITY).over(self.palette.ground));
        }
        for (draws_walls, width, colour) in [(false, self.thin_line(), colours[0]), (true, self.wall(), colours[1])] {
            for (&pos, [across, down]) in
                cells.iter().flat_map(|pos| [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].map(|side| (pos, side)))
            {
                let next = (Point::of(pos) + Point::new(across, down)).cell(self.shape);
                let middle = Point::of(pos) + Point::new(across, down) * 0.5;
                let along = Point::new(down, across) * 0.5;
                if draws_walls == next.is_none_or(|next| regions[next.index()] != regions[pos.index()]) {
                    self.grid_line(middle - along, middle + along, width, colour);
                }
            }
        }
    }

    fn thin_line(&self) -> f32 {
        THIN_LINE.max(self.thinnest_line)
    }

    fn wall(&self) -> f32 {
        WALL.max(WALL_TO_THIN * self.thinnest_line)
    }

    fn fitted(&self, width: f32) -> f32 {
        if self.pixel > 0.0 { (width / self.pixel).round().max(1.0) * self.pixel } else { width }
    }

    /// A line of an odd number of pixels is moved by half of one, or it would be blurred.
    fn grid_line(&mut self, from: Point, to: Point, width: f32, colour: Rgba) {
        let width = self.fitted(width);
        let is_odd = self.pixel > 0.0 && (width / self.pixel).round() % 2.0 == 1.0;
        let shift = Point::new(1.0, 1.0) * if is_odd { self.pixel / 2.0 } else { 0.0 };
        let inside = |point: Point| {
            let farthest = self.shape.size() as f32 - width / 2.0;
            Point::new(point.x.clamp(width / 2.0, farthest), point.y.clamp(width / 2.0, farthest))
        };
        self.scene.line(&[inside(from + shift), inside(to + shift)], width, colour, LineEnds::Square);
    }

    pub fn fill_cell(&mut self, pos: Pos, colour: Rgba) {
        self.scene.rectangle(Rectangle::square(Point::of(pos), 1.0), colour);
    }
}

//! What a person would see in the drawings: a dot on an edge, a line with a bulb, a number beside a row.

use std::ops::Range;

use super::lines::{self, Joining};
use super::sentences::{WIDEST_HUE_GAP, hue_gap};
use crate::drawing::{Drawing, Figure, Point, Rectangle, Rgba};
use crate::grid::{Pos, Shape};
use crate::order::OrderBy;
use crate::rules::syntax::{SIDES, cells_from};

/// The sizes of a shape that marks a cell. A smaller one is a dot, and a larger one is shading.
const CELL_SIZED: Range<f32> = 0.5..0.95;
/// A shape is at a place if its centre is within this of it.
const NEAR: f32 = 0.13;
/// Text belongs to a shape within the first distance, and to a small arrow within the second.
const ON_A_SHAPE: f32 = 0.33;
const BESIDE_AN_ARROW: f32 = 0.7;
/// Lines of one colour that run through more cells than this, all told, are decoration.
const MOST_CELLS_OF_LINES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Look {
    Cage,
    /// With `<` or `>` before its number.
    BoundedCage(char),
    /// All the circles of one look that belong to no line or arrow.
    Circles,
    Shading,
    ShadedCell,
    /// Two shaded areas or two cages of one shape.
    Twins,
    /// Such as `>`. It points from the first cell to the second.
    Sign,
    Disc,
    Square,
    WhiteDot,
    BlackDot,
    LetterOnAnEdge(char),
    CircleOnACorner,
    Line,
    LineFromABulb,
    LineBetweenCircles,
    LineBetweenDiamonds,
    Arrow,
    RisingDiagonal,
    FallingDiagonal,
    NumberOutside,
    NumberWithAnArrow,
}

impl Look {
    /// Whether a setter would tell such marks apart by their colours.
    pub fn goes_by_colour(self) -> bool {
        matches!(self, Self::Line | Self::Shading | Self::ShadedCell | Self::RisingDiagonal | Self::FallingDiagonal)
    }
}

pub struct Mark {
    pub look: Look,
    pub colour: Rgba,
    pub cells: Vec<Pos>,
    /// Those that are written on it. An arrow has the length of its circle.
    pub numbers: Vec<usize>,
}

impl Mark {
    pub fn is_like(&self, other: &Self) -> bool {
        self.look == other.look
            && (self.colour.rgb == other.colour.rgb
                || !(self.look.goes_by_colour() || matches!(self.look, Look::Twins | Look::Circles)))
    }
}

pub fn find(drawings: &[Drawing], shape: Shape, joining: Joining) -> Vec<Mark> {
    let mut finder = MarkFinder { drawings, shape, marks: Vec::new(), bulbs: Vec::new(), round_shapes: Vec::new() };
    finder.round_shapes = finder.find_round_shapes();
    finder.lines(joining);
    finder.shading();
    for drawing in drawings {
        match &drawing.figure {
            Figure::Cage { cells, label } => finder.cage(cells, label),
            Figure::Rectangle(rectangle) => finder.small_shape(rectangle, drawing.colour),
            Figure::Text { centre, text, angle, .. } => finder.text(*centre, text, *angle),
            Figure::Arrow { points, .. } => finder.arrow(points),
            Figure::Line { points, .. } => finder.chevron(points),
        }
    }
    finder.loose_circles();
    let cages = finder.marks.iter().filter(|mark| mark.look == Look::Cage);
    finder.twins(cages.map(|cage| cage.cells.clone()).collect(), Rgba::BLACK);
    finder.marks
}

/// Of a label such as `15`, or `x15` and `15*` as sudcell draws them.
fn number_in(text: &str) -> Option<usize> {
    text.trim().trim_start_matches(['x', 's', 'n']).trim_end_matches('*').parse().ok()
}

/// Of a label such as `<10`. `≤10` is `<11`.
fn bound_in(text: &str) -> Option<(char, usize)> {
    let signs = [("<=", '<', 1), ("≤", '<', 1), (">=", '>', -1), ("≥", '>', -1), ("<", '<', 0), (">", '>', 0)];
    signs.into_iter().find_map(|(written, sign, shift)| {
        Some((sign, number_in(text.trim().strip_prefix(written)?)?.checked_add_signed(shift)?))
    })
}

fn are_alike(a: Rgba, b: Rgba) -> bool {
    match (a.hue(), b.hue()) {
        (Some(a), Some(b)) => hue_gap(a, b) <= WIDEST_HUE_GAP,
        (a, b) => a == b,
    }
}

struct MarkFinder<'a> {
    drawings: &'a [Drawing],
    shape: Shape,
    marks: Vec<Mark>,
    /// The cells whose discs are a part of a line.
    bulbs: Vec<Pos>,
    /// The discs, circles and pills that mark cells: each with its cells, its fill and its outline.
    round_shapes: Vec<(Vec<Pos>, Rgba, Rgba)>,
}

impl MarkFinder<'_> {
    fn add(&mut self, look: Look, cells: Vec<Pos>, numbers: Vec<usize>) {
        self.marks.push(Mark { look, colour: Rgba::BLACK, cells, numbers });
    }

    fn rectangles(&self) -> impl Iterator<Item = (&Rectangle, Rgba)> {
        self.drawings.iter().filter_map(|drawing| match &drawing.figure {
            Figure::Rectangle(rectangle) => Some((rectangle, drawing.colour)),
            _ => None,
        })
    }

    /// With their distances.
    fn texts_within(&self, reach: f32, point: Point) -> impl Iterator<Item = (f32, &str)> {
        self.drawings.iter().filter_map(move |drawing| match &drawing.figure {
            Figure::Text { centre, text, .. } => {
                Some(((*centre - point).length(), &**text)).filter(|(distance, _)| *distance < reach)
            }
            _ => None,
        })
    }

    /// The cell whose centre this is, the two that share this edge, or the four round this corner.
    fn cells_round(&self, point: Point) -> Vec<Pos> {
        let snapped = Point::new((2.0 * point.x).round(), (2.0 * point.y).round()) * 0.5;
        let touches = |pos: &Pos| (Point::of(*pos) - snapped).length() < 1.0;
        let is_inside = snapped.x > 0.0 && snapped.y > 0.0 && snapped.cell(self.shape).is_some();
        self.shape.positions().filter(|_| is_inside && (point - snapped).length() < NEAR).filter(touches).collect()
    }

    fn cells_under(&self, rectangle: &Rectangle) -> Vec<Pos> {
        self.shape.positions().filter(|&pos| rectangle.covers(Point::of(pos))).collect()
    }

    fn find_round_shapes(&self) -> Vec<(Vec<Pos>, Rgba, Rgba)> {
        let marks_cells = |shape: &Rectangle| shape.is_round && CELL_SIZED.contains(&shape.width.min(shape.height));
        let round = self.rectangles().filter(|(shape, _)| marks_cells(shape));
        round.map(|(shape, fill)| (self.cells_under(shape), fill, shape.outline)).collect()
    }

    fn lines(&mut self, joining: Joining) {
        let side = self.shape.size() as f32;
        let round_shapes = self.round_shapes.clone();
        let is_a_circle = |pos: &Pos| {
            round_shapes
                .iter()
                .any(|(cells, fill, outline)| *cells == [*pos] && !outline.is_blank() && outline.rgb != fill.rgb)
        };
        let circles: Vec<Pos> = self.shape.positions().filter(is_a_circle).collect();
        let is_a_diamond =
            |shape: &Rectangle| !shape.is_round && (shape.angle.abs() % 90.0 - 45.0).abs() < 1.0 && shape.width > NEAR;
        let centres =
            self.rectangles().filter(|(shape, _)| is_a_diamond(shape)).map(|(shape, _)| self.cells_round(shape.centre));
        let diamonds: Vec<Pos> = centres.filter(|cells| cells.len() == 1).flatten().collect();
        let mut by_colour: Vec<(Rgba, Vec<Vec<Pos>>)> = Vec::new();
        for drawing in self
            .drawings
            .iter()
            .filter(|drawing| matches!(drawing.figure, Figure::Line { .. }) && !drawing.colour.is_blank())
        {
            let points = drawing.points();
            let colour = drawing.colour;
            let span = points[points.len() - 1] - points[0];
            if span.x.abs().min(span.y.abs()) > side - NEAR {
                let look = if span.x * span.y > 0.0 { Look::FallingDiagonal } else { Look::RisingDiagonal };
                self.marks.push(Mark { look, colour, cells: Vec::new(), numbers: Vec::new() });
            } else if let Some(cells) = lines::cells_along(points, self.shape) {
                let has_both_ends = |(stops, _): &(&Vec<Pos>, Look)| {
                    stops.contains(&cells[0]) && stops.contains(&cells[cells.len() - 1])
                };
                if let Some((stops, look)) =
                    [(&circles, Look::LineBetweenCircles), (&diamonds, Look::LineBetweenDiamonds)]
                        .into_iter()
                        .find(has_both_ends)
                {
                    let stops: Vec<usize> = (0..cells.len()).filter(|&index| stops.contains(&cells[index])).collect();
                    for pair in stops.windows(2) {
                        self.add(look, cells[pair[0]..=pair[1]].to_vec(), Vec::new());
                    }
                } else if let Some((_, alike)) = by_colour.iter_mut().find(|(known, _)| *known == colour) {
                    alike.push(cells);
                } else {
                    by_colour.push((colour, vec![cells]));
                }
            }
        }
        for (colour, drawn) in by_colour {
            let discs = round_shapes
                .iter()
                .filter(|(cells, fill, _)| cells.len() == 1 && !fill.is_blank() && are_alike(*fill, colour));
            self.lines_of_one_colour(drawn, colour, &discs.map(|(cells, ..)| cells[0]).collect::<Vec<_>>(), joining);
        }
    }

    fn lines_of_one_colour(&mut self, drawn: Vec<Vec<Pos>>, colour: Rgba, discs: &[Pos], joining: Joining) {
        let bulbs_on = |line: &[Pos]| discs.iter().copied().filter(|disc| line.contains(disc)).collect::<Vec<_>>();
        if drawn.iter().map(Vec::len).sum::<usize>() > MOST_CELLS_OF_LINES {
            return;
        }
        let mut paths = Vec::new();
        for whole in lines::joined(drawn.clone()) {
            // Thermometers that meet cannot be told apart once they are joined.
            if joining == Joining::Never || bulbs_on(&whole).len() > 1 {
                paths.extend(drawn.iter().filter(|line| whole.contains(&line[0])).cloned());
            } else {
                paths.push(whole);
            }
        }
        for path in paths {
            let bulbs = bulbs_on(&path);
            let ends = [path[0], path[path.len() - 1]];
            let Some(&bulb) = ends.iter().find(|end| bulbs.contains(end)).or(bulbs.first()) else {
                self.marks.push(Mark { look: Look::Line, colour, cells: path, numbers: Vec::new() });
                continue;
            };
            self.bulbs.push(bulb);
            for branch in lines::branches_from(bulb, &path) {
                self.add(Look::LineFromABulb, branch, Vec::new());
            }
        }
    }

    /// Areas of one colour that have a cell for each digit: all its cells together, or else those that touch.
    fn shading(&mut self) {
        let is_shading = |shape: &Rectangle| !shape.is_round && shape.width.min(shape.height) >= CELL_SIZED.end;
        let shaded = self.rectangles().filter(|(shape, fill)| is_shading(shape) && !fill.is_blank());
        let mut left: Vec<(Pos, Rgba)> =
            shaded.flat_map(|(shape, fill)| self.cells_under(shape).into_iter().map(move |pos| (pos, fill))).collect();
        // A cell has the colour that was painted last.
        left.reverse();
        left.order_by(|(pos, _)| *pos);
        left.dedup_by_key(|(pos, _)| *pos);
        for &(pos, colour) in &left {
            self.marks.push(Mark { look: Look::ShadedCell, colour, cells: vec![pos], numbers: Vec::new() });
        }
        let mut areas = Vec::new();
        while let Some((first, colour)) = left.pop() {
            let is_scattered = left.iter().filter(|(_, own)| *own == colour).count() + 1 == self.shape.size();
            let mut cells = vec![first];
            let touches = |cells: &[Pos], pos| self.shape.neighbours(pos).any(|next| cells.contains(&next));
            while let Some(index) =
                left.iter().position(|&(pos, own)| own == colour && (is_scattered || touches(&cells, pos)))
            {
                cells.push(left.swap_remove(index).0);
            }
            cells.sort_unstable();
            areas.push(cells.clone());
            if cells.len() == self.shape.size() {
                self.marks.push(Mark { look: Look::Shading, colour, cells, numbers: Vec::new() });
            }
        }
        self.twins(areas, Rgba::GREY);
    }

    fn cage(&mut self, centres: &[Point], label: &str) {
        let Some(cells) = centres.iter().map(|centre| centre.cell(self.shape)).collect::<Option<Vec<_>>>() else {
            return;
        };
        let corner =
            cells.iter().min().map(|&first| Point::of(first) - Point::new(0.3, 0.3)).filter(|_| label.is_empty());
        let beside_it =
            corner.and_then(|corner| self.texts_within(ON_A_SHAPE, corner).find_map(|(_, text)| bound_in(text)));
        match bound_in(label).or(beside_it) {
            Some((sign, number)) => self.add(Look::BoundedCage(sign), cells, vec![number]),
            None => self.add(Look::Cage, cells, Vec::from_iter(number_in(label))),
        }
    }

    fn loose_circles(&mut self) {
        let has_a_circle =
            |mark: &&Mark| matches!(mark.look, Look::Arrow | Look::LineBetweenCircles | Look::LineFromABulb);
        let taken: Vec<Pos> = self
            .marks
            .iter()
            .filter(has_a_circle)
            .flat_map(|mark| [mark.cells[0], mark.cells[mark.cells.len() - 1]])
            .collect();
        let mut circles: Vec<_> = self
            .round_shapes
            .iter()
            .filter(|(cells, fill, outline)| cells.len() == 1 && !(fill.is_blank() && outline.is_blank()))
            .collect();
        circles.order_by(|(cells, fill, outline)| (fill.rgb, outline.rgb, cells[0]));
        for alike in circles.chunk_by(|a, b| (a.1.rgb, a.2.rgb) == (b.1.rgb, b.2.rgb)) {
            let mut cells: Vec<Pos> = alike.iter().map(|(cells, ..)| cells[0]).collect();
            cells.dedup();
            if !cells.iter().all(|pos| taken.contains(pos)) {
                self.marks.push(Mark { look: Look::Circles, colour: alike[0].1, cells, numbers: Vec::new() });
            }
        }
    }

    fn small_shape(&mut self, shape: &Rectangle, fill: Rgba) {
        let cells = self.cells_round(shape.centre);
        let label: String = self.texts_within(ON_A_SHAPE, shape.centre).map(|(_, text)| text).collect();
        let is_a_circle = shape.is_round && !shape.outline.is_blank();
        let is_a_dot = shape.is_round
            && shape.width <= CELL_SIZED.start
            && fill.is_grey()
            && (label.is_empty() || number_in(&label).is_some());
        let look = match cells[..] {
            [pos] if CELL_SIZED.contains(&shape.width) && !fill.is_blank() && !self.bulbs.contains(&pos) => {
                if shape.is_round { Look::Disc } else { Look::Square }
            }
            [_, _] if is_a_dot && fill.is_blank() && is_a_circle => Look::WhiteDot,
            [_, _] if is_a_dot && !fill.is_blank() && !fill.is_light() => Look::BlackDot,
            [_, _, _, _] if is_a_circle => {
                let digits =
                    label.chars().filter(|c| !c.is_whitespace() && *c != ',').map(|c| Some(c.to_digit(10)? as usize));
                return self.add(Look::CircleOnACorner, cells, digits.collect::<Option<_>>().unwrap_or_default());
            }
            _ => return,
        };
        let numbers = Vec::from_iter(number_in(&label).filter(|_| cells.len() == 2));
        self.add(look, cells, numbers);
    }

    /// Each area with the first one after it that has its shape.
    fn twins(&mut self, mut areas: Vec<Vec<Pos>>, colour: Rgba) {
        areas.iter_mut().for_each(|cells| cells.sort_unstable());
        let outline = |cells: &[Pos]| cells.iter().map(|&pos| Point::of(pos) - Point::of(cells[0])).collect::<Vec<_>>();
        for (index, cells) in areas.iter().enumerate() {
            if let Some(twin) = areas[index + 1..].iter().find(|other| outline(other) == outline(cells)) {
                self.marks.push(Mark {
                    look: Look::Twins,
                    colour,
                    cells: [&cells[..], twin].concat(),
                    numbers: vec![cells.len()],
                });
            }
        }
    }

    /// Two short strokes that meet in a tip.
    fn chevron(&mut self, points: &[Point]) {
        if let &[start, tip, end] = points
            && [start, end].iter().all(|&arm| (arm - tip).length() < CELL_SIZED.start)
        {
            self.sign(tip, Point::middle_of(&[start, end]).direction_to(tip));
        }
    }

    /// It stands on the edge that it points across, or just within a cell beside that edge.
    fn sign(&mut self, place: Point, direction: Point) {
        const REACH: f32 = 0.35;
        let step = Point::new(direction.x.round(), direction.y.round());
        let is_its_edge = |pos: &Pos| (Point::of(*pos) + step * 0.5 - place).length() < REACH;
        let higher = self.shape.positions().find(is_its_edge).filter(|_| step.length() == 1.0);
        if let Some(cells) = higher.and_then(|pos| Some(vec![pos, (Point::of(pos) + step).cell(self.shape)?])) {
            self.add(Look::Sign, cells, Vec::new());
        }
    }

    fn text(&mut self, centre: Point, text: &str, angle: f32) {
        let cells = self.cells_round(centre);
        let signs = [(">＞", 0.0), ("vV∨˅", 90.0), ("<＜", 180.0), ("^∧˄Λ", 270.0)];
        if let Some((_, degrees)) =
            signs.into_iter().find(|(signs, _)| text.parse().is_ok_and(|sign: char| signs.contains(sign)))
        {
            self.sign(centre, Point::new(1.0, 0.0).turned(degrees + angle));
        }
        if let ([_, _], &[letter]) = (&cells[..], text.to_ascii_uppercase().as_bytes()) {
            return self.add(Look::LetterOnAnEdge(letter.into()), cells, Vec::new());
        }
        let is_its_arrow = |drawing: &Drawing| {
            matches!(drawing.figure, Figure::Arrow { .. }) && (drawing.points()[0] - centre).length() < BESIDE_AN_ARROW
        };
        if let Some(number) =
            number_in(text).filter(|_| centre.cell(self.shape).is_none() && !self.drawings.iter().any(is_its_arrow))
        {
            let start = [centre.y, centre.x].map(|length| length.floor() as isize);
            let seen = SIDES
                .into_iter()
                .map(|step| cells_from(self.shape, start, step))
                .find(|cells| cells.len() == self.shape.size());
            self.add(Look::NumberOutside, seen.unwrap_or_default(), vec![number]);
        }
    }

    fn arrow(&mut self, points: &[Point]) {
        let tail = points[0];
        let tip = points[points.len() - 1];
        if tail.cell(self.shape).is_some() && (tip - tail).length() < CELL_SIZED.start {
            return self.sign(tip, tail.direction_to(tip));
        }
        if tail.cell(self.shape).is_none() {
            let direction = tail.direction_to(points[points.len() - 1]);
            let step = [direction.y, direction.x].map(|length| length.round() as isize);
            let cells = cells_from(self.shape, [tail.y, tail.x].map(|length| length.floor() as isize), step);
            let nearest = self.texts_within(BESIDE_AN_ARROW, tail).min_by(|a, b| a.0.total_cmp(&b.0));
            let numbers = Vec::from_iter(nearest.and_then(|(_, text)| number_in(text)));
            return self.add(Look::NumberWithAnArrow, cells, numbers);
        }
        let Some(path) = lines::cells_along(points, self.shape) else { return };
        let circle = self.round_shapes.iter().map(|(cells, ..)| cells).find(|cells| cells.contains(&path[0]));
        // One that does not start in a circle branches off an earlier one.
        let trunk = || {
            let mut earlier = self.marks.iter().filter(|mark| mark.look == Look::Arrow);
            earlier.find_map(|mark| {
                Some((mark.cells[..=mark.cells.iter().position(|pos| *pos == path[0])?].to_vec(), mark.numbers[0]))
            })
        };
        if let Some((start, circle_length)) = circle.map(|cells| (cells.clone(), cells.len())).or_else(trunk) {
            self.add(Look::Arrow, [&start, &path[1..]].concat(), vec![circle_length]);
        }
    }
}

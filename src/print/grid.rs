//! One grid as shapes: its lines, its figures and its digits. Lengths are in cells until they are put on the page.

use super::options::PrintedPuzzle;
use super::primitive::{BLACK, Grey, LineStyle, Point, Primitive, WHITE};
use crate::board::Sudoku;
use crate::grid::{Digit, Pos, Shape};
use crate::rules::{Drawing, RuleSyntax};

const SHADE: Grey = 0.88;
const TUBE: Grey = 0.78;
const FAINT: Grey = 0.5;

const THIN_LINE: f32 = 0.016;
const WALL: f32 = 0.07;
const DIAGONAL_WIDTH: f32 = 3.0 * THIN_LINE;
const PATH_WIDTH: f32 = 2.0 * DOT;
const TUBE_WIDTH: f32 = 0.8 * CIRCLE;
/// How far a cage's outline stands inside its cells.
const INSET: f32 = 0.09;
const DASH: f32 = 0.06;

// These are radii.
const CIRCLE: f32 = 0.39;
const FRAME: f32 = 0.9 * CIRCLE;
const DOT: f32 = 0.12;
const HOLE_IN_A_DOT: f32 = DOT - 1.3 * THIN_LINE;
const BEHIND_A_LETTER: f32 = 1.4 * DOT;

/// The room for the numbers of the rows and columns.
const LABEL_MARGIN: f32 = 0.5;
const DIGIT_SIZE: f32 = 0.62;
const LABEL_SIZE: f32 = 0.24;
const LETTER_SIZE: f32 = 1.3 * LABEL_SIZE;
/// Helvetica's measures, as shares of its size.
const DIGIT_WIDTH: f32 = 0.556;
const CAPITAL_HEIGHT: f32 = 0.716;

/// Of the symbols that a cell or a mark can have.
fn width_of(symbol: char) -> f32 {
    match symbol {
        'I' => 0.278,
        'J' | 'L' | '0'..='9' => DIGIT_WIDTH,
        'M' => 0.833,
        'C' | 'D' | 'G' | 'H' | 'N' | 'O' => 0.75,
        _ => 0.667,
    }
}

fn corner(pos: Pos) -> Point {
    [pos.col() as f32, pos.row() as f32]
}

fn moved([x, y]: Point, [across, down]: Point) -> Point {
    [x + across, y + down]
}

fn centre(pos: Pos) -> Point {
    moved(corner(pos), [0.5; 2])
}

fn middle([a, b]: [Pos; 2]) -> Point {
    [0, 1].map(|axis| centre(a)[axis].midpoint(centre(b)[axis]))
}

struct GridPainter<'a> {
    shape: Shape,
    origin: Point,
    cell: f32,
    primitives: &'a mut Vec<Primitive>,
}

pub fn draw(
    item: &PrintedPuzzle,
    solution: Option<&Sudoku>,
    origin: Point,
    side: f32,
    primitives: &mut Vec<Primitive>,
) {
    let puzzle = &item.puzzle;
    let shape = puzzle.shape();
    let margin = if item.step.is_some() { LABEL_MARGIN } else { 0.0 };
    let cell = side / (shape.size() as f32 + margin);
    let mut painter = GridPainter { shape, origin: moved(origin, [margin * cell; 2]), cell, primitives };
    let mut drawings: Vec<_> = puzzle.variant().into_iter().flat_map(|rules| rules.drawings()).collect();
    drawings.extend(item.metadata.drawings.iter().filter_map(|drawing| drawing.drawing(shape)));
    for drawing in &drawings {
        painter.under_the_lines(drawing);
    }
    painter.lines(&puzzle.regions());
    for drawing in &drawings {
        painter.over_the_lines(drawing);
    }
    if solution.is_none() {
        for rule in puzzle.rules().iter().filter(|rule| matches!(rule.kind.syntax, RuleSyntax::Digits)) {
            painter.given_candidates(rule.cells[0], &rule.values);
        }
    }
    if let Some((_, board)) = &item.step {
        painter.labels();
        for guess in board.filled().filter(|cell| puzzle.digit(cell.pos).is_none()) {
            let start = moved(centre(guess.pos), [-DIGIT_WIDTH, CAPITAL_HEIGHT].map(|share| share * DIGIT_SIZE / 2.0));
            painter.text(&guess.digit.to_string(), start, DIGIT_SIZE, false, FAINT);
        }
    }
    for cell in solution.unwrap_or(puzzle).filled() {
        let is_given = puzzle.digit(cell.pos).is_some();
        painter.centred(&cell.digit.to_string(), centre(cell.pos), DIGIT_SIZE, is_given);
    }
}

impl GridPainter<'_> {
    fn on_the_page(&self, point: Point) -> Point {
        moved(self.origin, point.map(|length| length * self.cell))
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f32, grey: Grey, style: LineStyle) {
        let points = points.into_iter().map(|point| self.on_the_page(point)).collect();
        self.primitives.push(Primitive::Line { points, width: width * self.cell, grey, style });
    }

    fn rectangle(&mut self, from: Point, [width, height]: Point, grey: Grey) {
        let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        let corners = corners.map(|offset| self.on_the_page(moved(from, offset))).into();
        self.primitives.push(Primitive::Area { corners, grey });
    }

    fn disc(&mut self, centre: Point, radius: f32, grey: Grey) {
        self.primitives.push(Primitive::Disc { centre: self.on_the_page(centre), radius: radius * self.cell, grey });
    }

    fn text(&mut self, text: &str, start: Point, size: f32, is_bold: bool, grey: Grey) {
        self.primitives.push(Primitive::Text {
            start: self.on_the_page(start),
            size: size * self.cell,
            is_bold,
            grey,
            text: text.into(),
        });
    }

    fn centred(&mut self, text: &str, centre: Point, size: f32, is_bold: bool) {
        let width: f32 = text.chars().map(width_of).sum();
        self.text(text, moved(centre, [-width * size / 2.0, CAPITAL_HEIGHT * size / 2.0]), size, is_bold, BLACK);
    }

    fn labels(&mut self) {
        for index in 0..self.shape.size() {
            let along = index as f32 + 0.5;
            self.centred(&format!("c{}", index + 1), [along, -LABEL_MARGIN / 2.0], LABEL_SIZE, false);
            self.centred(&format!("r{}", index + 1), [-LABEL_MARGIN * 0.6, along], LABEL_SIZE, false);
        }
    }

    /// They stand at the foot of the cell, and shrink to fit it.
    fn given_candidates(&mut self, pos: Pos, values: &[usize]) {
        const BELOW_THE_CENTRE: f32 = 0.3;
        const MOST_SIZE_IN_ALL: f32 = 1.5;
        let digits = values.iter().filter_map(|&value| Digit::new(value));
        let text: String = digits.map(|digit| digit.to_string()).collect();
        let size = LABEL_SIZE.min(MOST_SIZE_IN_ALL / text.len() as f32);
        self.centred(&text, moved(centre(pos), [0.0, BELOW_THE_CENTRE]), size, false);
    }

    fn lines(&mut self, regions: &[usize]) {
        let size = self.shape.size() as f32;
        for at in (1..self.shape.size()).map(|index| index as f32) {
            self.line([[at, 0.0], [at, size]], THIN_LINE, BLACK, LineStyle::Square);
            self.line([[0.0, at], [size, at]], THIN_LINE, BLACK, LineStyle::Square);
        }
        for pos in self.shape.positions() {
            let is_behind_a_wall = |next: &Pos| *next > pos && regions[next.index()] != regions[pos.index()];
            let bottom_right = moved(corner(pos), [1.0; 2]);
            for next in self.shape.neighbours(pos).filter(is_behind_a_wall) {
                self.line([corner(next), bottom_right], WALL, BLACK, LineStyle::Square);
            }
        }
        // The top is drawn twice, so that the first corner is joined as the others are.
        let border = [[0.0, 0.0], [size, 0.0], [size, size], [0.0, size], [0.0, 0.0], [size, 0.0]];
        self.line(border, WALL, BLACK, LineStyle::Square);
    }

    fn under_the_lines(&mut self, drawing: &Drawing) {
        match drawing {
            Drawing::Shading(cells) => cells.iter().for_each(|&pos| self.rectangle(corner(pos), [1.0; 2], SHADE)),
            Drawing::Diagonal(cells) => {
                let [first, last] = [cells[0], cells[cells.len() - 1]].map(centre);
                let outwards = [0, 1].map(|axis| (last[axis] - first[axis]).signum() / 2.0);
                let corners = [moved(first, outwards.map(|length| -length)), moved(last, outwards)];
                self.line(corners, DIAGONAL_WIDTH, TUBE, LineStyle::Round);
            }
            Drawing::Line(cells) => self.line(cells.iter().copied().map(centre), PATH_WIDTH, SHADE, LineStyle::Round),
            Drawing::Tube(cells) => {
                self.line(cells.iter().copied().map(centre), TUBE_WIDTH, TUBE, LineStyle::Round);
                self.disc(centre(cells[0]), CIRCLE, TUBE);
            }
            Drawing::Arrow { circle, shaft } => self.arrow(circle, shaft),
            Drawing::Frame { pos, is_square: true } => {
                self.rectangle(moved(centre(*pos), [-FRAME; 2]), [2.0 * FRAME; 2], TUBE)
            }
            Drawing::Frame { pos, .. } => self.disc(centre(*pos), FRAME, TUBE),
            _ => {}
        }
    }

    fn over_the_lines(&mut self, drawing: &Drawing) {
        match drawing {
            Drawing::Cage { cells, sum } => self.cage(cells, *sum),
            Drawing::Dot { cells, is_filled, number } => self.dot(middle(*cells), *is_filled, *number),
            Drawing::Letter { cells, letter } => {
                self.disc(middle(*cells), BEHIND_A_LETTER, WHITE);
                self.centred(&letter.to_string(), middle(*cells), LETTER_SIZE, true);
            }
            _ => {}
        }
    }

    fn dot(&mut self, centre: Point, is_filled: bool, number: Option<usize>) {
        /// As a share of the dot's radius.
        const NUMBER_SIZE: f32 = 1.5;
        self.disc(centre, DOT, BLACK);
        if !is_filled {
            self.disc(centre, HOLE_IN_A_DOT, WHITE);
        }
        if let Some(number) = number {
            let to_the_start = [-DIGIT_WIDTH, CAPITAL_HEIGHT].map(|share| share * (NUMBER_SIZE / 2.0) * DOT);
            let grey = if is_filled { WHITE } else { BLACK };
            self.text(&number.to_string(), moved(centre, to_the_start), NUMBER_SIZE * DOT, true, grey);
        }
    }

    fn arrow(&mut self, circle: &[Pos], shaft: &[Pos]) {
        const WIDTH: f32 = 2.2 * THIN_LINE;
        const BARB: f32 = 0.17;
        let mut points: Vec<_> = Drawing::line_of_arrow(circle, shaft).into_iter().map(centre).collect();
        let [before, last] = [points[points.len() - 2], points[points.len() - 1]];
        let length = (last[0] - before[0]).hypot(last[1] - before[1]).max(1.0);
        // A barb's length back along the shaft. The barbs are this, turned by 45 degrees each way.
        let [x, y] = [0, 1].map(|axis| (before[axis] - last[axis]) / length * BARB);
        let tip = moved(last, [-x, -y]);
        points.push(tip);
        self.line(points, WIDTH, FAINT, LineStyle::Round);
        self.line([moved(tip, [x - y, y + x]), tip, moved(tip, [x + y, y - x])], WIDTH, FAINT, LineStyle::Round);
        // A thick line with round ends is a circle, or a pill round several cells.
        let cells = || circle.iter().chain(&circle[circle.len() - 1..]).copied().map(centre);
        for (radius, grey) in [(CIRCLE, FAINT), (CIRCLE - WIDTH, WHITE)] {
            self.line(cells(), 2.0 * radius, grey, LineStyle::Round);
            self.disc(centre(circle[0]), radius, grey);
        }
    }

    fn cage(&mut self, cells: &[Pos], sum: Option<usize>) {
        for &pos in cells {
            for outwards in [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]] {
                self.cage_side(cells, centre(pos), outwards);
            }
        }
        if let (Some(sum), Some(&first)) = (sum, cells.iter().min()) {
            self.cage_sum(first, &sum.to_string());
        }
    }

    /// The outline on one side of a cell, unless the cage goes on there.
    fn cage_side(&mut self, cage: &[Pos], cell_centre: Point, outwards: Point) {
        let is_in_the_cage = |point: Point| cage.iter().any(|&pos| centre(pos) == point);
        if is_in_the_cage(moved(cell_centre, outwards)) {
            return;
        }
        let side_middle = moved(cell_centre, outwards.map(|step| step * (0.5 - INSET)));
        // A side stops short at an outer corner, and reaches on at an inner one.
        let end = |along: Point| {
            let beside = moved(cell_centre, along);
            let reach = if !is_in_the_cage(beside) {
                0.5 - INSET
            } else if is_in_the_cage(moved(beside, outwards)) {
                0.5 + INSET
            } else {
                0.5
            };
            moved(side_middle, along.map(|step| step * reach))
        };
        let [x, y] = outwards;
        self.line([end([y, -x]), end([-y, x])], THIN_LINE, BLACK, LineStyle::Dashed(DASH * self.cell));
    }

    /// It stands on a white patch, which breaks the outline.
    fn cage_sum(&mut self, pos: Pos, sum: &str) {
        const TO_THE_PATCH: Point = [0.6 * INSET; 2];
        const TO_THE_TEXT: Point = [0.01, 0.85 * LABEL_SIZE];
        const SPARE_WIDTH: f32 = 0.04;
        let patch = moved(corner(pos), TO_THE_PATCH);
        self.rectangle(patch, [DIGIT_WIDTH * LABEL_SIZE * sum.len() as f32 + SPARE_WIDTH, LABEL_SIZE], WHITE);
        self.text(sum, moved(patch, TO_THE_TEXT), LABEL_SIZE, false, BLACK);
    }
}

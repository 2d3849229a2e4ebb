//! One grid as shapes: its lines, its figures and its digits. Lengths are in cells until they are put on the page.

use super::{BLACK, Grey, Ink, LineStyle, Point, PrintedPuzzle, WHITE};
use crate::board::rules::{Figure, Form};
use crate::board::{Digit, Pos, Shape, Sudoku};

const THIN_LINE: f32 = 0.016;
const WALL: f32 = 0.07;
const SHADE: Grey = 0.88;
const TUBE: Grey = 0.78;
const FAINT: Grey = 0.5;
/// How far a cage's outline stands inside its cells.
const INSET: f32 = 0.09;
const CIRCLE: f32 = 0.39;
const DOT: f32 = 0.12;
const DIGIT_SIZE: f32 = 0.62;
const LABEL_SIZE: f32 = 0.24;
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

struct Pen<'a> {
    shape: Shape,
    origin: Point,
    cell: f32,
    inks: &'a mut Vec<Ink>,
}

pub fn draw(item: &PrintedPuzzle, solution: Option<&Sudoku>, origin: Point, side: f32, inks: &mut Vec<Ink>) {
    let puzzle = &item.puzzle;
    let shape = puzzle.shape();
    let mut pen = Pen { shape, origin, cell: side / shape.size() as f32, inks };
    let mut figures = Vec::from_iter(puzzle.variant().into_iter().flat_map(|rules| rules.figures()));
    figures.extend(item.credits.drawings.iter().filter_map(|drawing| drawing.figure(shape)));
    figures.iter().for_each(|figure| pen.under_the_lines(figure));
    pen.lines(&puzzle.regions());
    figures.iter().for_each(|figure| pen.over_the_lines(figure));
    for rule in puzzle.rules().iter().filter(|rule| matches!(rule.kind.form, Form::Digits) && solution.is_none()) {
        let digits =
            String::from_iter(rule.values.iter().filter_map(|&value| Digit::new(value)).map(|digit| digit.to_string()));
        pen.centred(
            &digits,
            moved(centre(rule.cells[0]), [0.0, 0.3]),
            LABEL_SIZE.min(1.5 / digits.len() as f32),
            false,
        );
    }
    for cell in solution.unwrap_or(puzzle).filled() {
        pen.centred(&cell.digit.to_string(), centre(cell.pos), DIGIT_SIZE, puzzle.digit(cell.pos).is_some());
    }
}

impl Pen<'_> {
    fn on_the_page(&self, point: Point) -> Point {
        moved(self.origin, point.map(|length| length * self.cell))
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f32, grey: Grey, style: LineStyle) {
        let points = points.into_iter().map(|point| self.on_the_page(point)).collect();
        self.inks.push(Ink::Line { points, width: width * self.cell, grey, style });
    }

    fn rectangle(&mut self, from: Point, [width, height]: Point, grey: Grey) {
        let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        let corners = corners.map(|offset| self.on_the_page(moved(from, offset))).into();
        self.inks.push(Ink::Area { corners, grey });
    }

    fn disc(&mut self, centre: Point, radius: f32, grey: Grey) {
        self.inks.push(Ink::Disc { centre: self.on_the_page(centre), radius: radius * self.cell, grey });
    }

    fn text(&mut self, text: &str, start: Point, size: f32, is_bold: bool, grey: Grey) {
        self.inks.push(Ink::Text {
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

    fn lines(&mut self, regions: &[usize]) {
        let size = self.shape.size() as f32;
        for at in (1..self.shape.size()).map(|index| index as f32) {
            self.line([[at, 0.0], [at, size]], THIN_LINE, BLACK, LineStyle::Square);
            self.line([[0.0, at], [size, at]], THIN_LINE, BLACK, LineStyle::Square);
        }
        for pos in self.shape.positions() {
            for next in
                self.shape.neighbours(pos).filter(|next| *next > pos && regions[next.index()] != regions[pos.index()])
            {
                self.line([corner(next), moved(corner(pos), [1.0; 2])], WALL, BLACK, LineStyle::Square);
            }
        }
        self.line(
            [[0.0, 0.0], [size, 0.0], [size, size], [0.0, size], [0.0, 0.0], [size, 0.0]],
            WALL,
            BLACK,
            LineStyle::Square,
        );
    }

    fn under_the_lines(&mut self, figure: &Figure) {
        match figure {
            Figure::Shading(cells) => cells.iter().for_each(|&pos| self.rectangle(corner(pos), [1.0; 2], SHADE)),
            Figure::Diagonal(cells) => {
                let [first, last] = [cells[0], cells[cells.len() - 1]].map(centre);
                let outwards = [0, 1].map(|axis| (last[axis] - first[axis]).signum() / 2.0);
                self.line(
                    [moved(first, outwards.map(|length| -length)), moved(last, outwards)],
                    3.0 * THIN_LINE,
                    TUBE,
                    LineStyle::Round,
                );
            }
            Figure::Line(cells) => self.line(cells.iter().copied().map(centre), 2.0 * DOT, SHADE, LineStyle::Round),
            Figure::Tube(cells) => {
                self.line(cells.iter().copied().map(centre), 0.8 * CIRCLE, TUBE, LineStyle::Round);
                self.disc(centre(cells[0]), CIRCLE, TUBE);
            }
            Figure::Arrow { circle, shaft } => self.arrow(circle, shaft),
            Figure::Frame { pos, is_square: true } => {
                self.rectangle(moved(centre(*pos), [-0.9 * CIRCLE; 2]), [1.8 * CIRCLE; 2], TUBE)
            }
            Figure::Frame { pos, .. } => self.disc(centre(*pos), 0.9 * CIRCLE, TUBE),
            _ => {}
        }
    }

    fn over_the_lines(&mut self, figure: &Figure) {
        match figure {
            Figure::Cage { cells, sum } => self.cage(cells, *sum),
            Figure::Dot { cells, is_filled, number } => {
                self.disc(middle(*cells), DOT, BLACK);
                if !is_filled {
                    self.disc(middle(*cells), DOT - 1.3 * THIN_LINE, WHITE);
                }
                let start = moved(middle(*cells), [-DIGIT_WIDTH, CAPITAL_HEIGHT].map(|share| share * 0.75 * DOT));
                number.iter().for_each(|number| {
                    self.text(&number.to_string(), start, 1.5 * DOT, true, if *is_filled { WHITE } else { BLACK })
                });
            }
            Figure::Letter { cells, letter } => {
                self.disc(middle(*cells), 1.4 * DOT, WHITE);
                self.centred(&letter.to_string(), middle(*cells), 1.3 * LABEL_SIZE, true);
            }
            _ => {}
        }
    }

    fn arrow(&mut self, circle: &[Pos], shaft: &[Pos]) {
        const WIDTH: f32 = 2.2 * THIN_LINE;
        const BARB: f32 = 0.17;
        let mut points = Vec::from_iter(Figure::line_of_arrow(circle, shaft).into_iter().map(centre));
        let [before, last] = [points[points.len() - 2], points[points.len() - 1]];
        let length = (last[0] - before[0]).hypot(last[1] - before[1]).max(1.0);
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
        let has = |[x, y]: Point| cells.iter().any(|&pos| centre(pos) == [x, y]);
        let dashed = LineStyle::Dashed(0.06 * self.cell);
        for &pos in cells {
            for out @ [x, y] in [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]] {
                // A side stops short at an outer corner, and reaches on at an inner one.
                let end = |along: Point| {
                    let beside = moved(centre(pos), along);
                    let reach = if !has(beside) {
                        0.5 - INSET
                    } else if has(moved(beside, out)) {
                        0.5 + INSET
                    } else {
                        0.5
                    };
                    moved(moved(centre(pos), out.map(|step| step * (0.5 - INSET))), along.map(|step| step * reach))
                };
                if !has(moved(centre(pos), out)) {
                    self.line([end([y, -x]), end([-y, x])], THIN_LINE, BLACK, dashed);
                }
            }
        }
        if let (Some(sum), Some(&first)) = (sum.map(|sum| sum.to_string()), cells.iter().min()) {
            let from = moved(corner(first), [0.6 * INSET; 2]);
            self.rectangle(from, [DIGIT_WIDTH * LABEL_SIZE * sum.len() as f32 + 0.04, LABEL_SIZE], WHITE);
            self.text(&sum, moved(from, [0.01, 0.85 * LABEL_SIZE]), LABEL_SIZE, false, BLACK);
        }
    }
}

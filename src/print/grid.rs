//! One printed grid: its drawings, its lines and its digits.

use super::options::{FileType, PrintedPuzzle};
use super::press::{self, SMALLEST_TYPE, THINNEST_LINE};
use crate::board::Sudoku;
use crate::drawing::{Margins, Point, Rgba};
use crate::grid::Symbols;
use crate::scene::font::Weight;
use crate::scene::{BoardPainter, Palette, Scene, Text};

/// In points: the side of a cell that has room for a digit, and of one that has room for a clue too.
pub const SMALLEST_CELL: f32 = 8.5;
pub const SMALLEST_CELL_WITH_A_CLUE: f32 = 19.0;
/// The room for the names of the rows and columns, and their size, in cells.
const LABEL_MARGIN: f32 = 0.55;
const LABEL_SIZE: f32 = 0.24;
const GUESS: Rgba = Rgba::grey(0x68);

/// The grid, with all that stands round it, as a square with this side. A small solution has only its digits and walls.
pub fn draw(item: &PrintedPuzzle, solution: Option<&Sudoku>, side: f32, file_type: FileType) -> Scene {
    let puzzle = item.puzzle.stated();
    let shape = puzzle.shape();
    let is_unsolved = solution.is_none() && item.step.is_none();
    let is_small = side < SMALLEST_CELL_WITH_A_CLUE * shape.size() as f32;
    let fog = if is_unsolved { item.puzzle.fog().to_vec() } else { Vec::new() };
    let mut drawings = if is_small && solution.is_some() { Vec::new() } else { item.puzzle.drawings() };
    drawings.retain(|drawing| !drawing.is_within(&fog, shape));
    let guesses = item.step.as_ref().map(|(_, board)| board);
    let mut margins = Margins::of(&drawings, shape);
    if guesses.is_some() {
        margins.left += LABEL_MARGIN;
        margins.top += LABEL_MARGIN;
    }
    let extra = Point::new(margins.left + margins.right, margins.top + margins.bottom);
    let cell = side / (shape.size() as f32 + extra.x.max(extra.y));

    let mut painter = BoardPainter::new(shape, Palette::PAPER, 0.0);
    painter.smallest_text = SMALLEST_TYPE / cell;
    painter.thinnest_line = THINNEST_LINE / cell;
    painter.drawings(&drawings, false);
    painter.lines(&puzzle.regions(), if is_small { Rgba::GREY } else { Rgba::BLACK }, Rgba::BLACK);
    painter.drawings(&drawings, true);
    if file_type == FileType::Pdf {
        press::make_opaque(&mut painter.scene);
    }
    painter.fog(&fog, &puzzle.regions(), [Rgba::BLACK; 2]);

    let symbols = if item.puzzle.metadata().counts_from_zero { Symbols::Hex } else { Symbols::Standard };
    let size = BoardPainter::DIGIT_SIZE.max(painter.smallest_text);
    for cell in solution.or(guesses).unwrap_or(puzzle).filled().filter(|cell| !fog.contains(&cell.pos)) {
        let digit = Text::new(symbols.of(cell.digit), Point::of(cell.pos), size, Rgba::BLACK);
        let digit = match puzzle.digit(cell.pos) {
            Some(_) => Text { weight: Weight::Bold, ..digit },
            None if guesses.is_some() => Text { is_italic: true, colour: GUESS, ..digit },
            None => digit,
        };
        painter.scene.text(digit.centred());
    }
    if guesses.is_some() {
        name_the_lines(&mut painter, shape.size(), &margins);
    }
    let mut scene = Scene::default();
    scene.place(painter.scene, Point::new(margins.left, margins.top) * cell, cell);
    press::thicken_lines(&mut scene);
    scene
}

fn name_the_lines(painter: &mut BoardPainter, count: usize, margins: &Margins) {
    let size = LABEL_SIZE.max(painter.smallest_text);
    for number in 1..=count {
        let along = number as f32 - 0.5;
        let over_the_column = Point::new(along, LABEL_MARGIN / 2.0 - margins.top);
        let beside_the_row = Point::new(LABEL_MARGIN / 2.0 - margins.left, along);
        painter.scene.text(Text::new(format!("c{number}"), over_the_column, size, GUESS).centred());
        painter.scene.text(Text::new(format!("r{number}"), beside_the_row, size, GUESS).centred());
    }
}

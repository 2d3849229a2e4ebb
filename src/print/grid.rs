//! One printed grid: its drawings, its lines and its digits.

use super::options::PrintedPuzzle;
use crate::board::Sudoku;
use crate::drawing::{Margins, Point, Rgba};
use crate::grid::Symbols;
use crate::scene::font::Weight;
use crate::scene::{BoardPainter, Palette, Scene, Text};

/// The room for the names of the rows and columns, and their size, in cells.
const LABEL_MARGIN: f32 = 0.55;
const LABEL_SIZE: f32 = 0.24;
/// In points.
const SMALLEST_SUM: f32 = 7.0;
const GUESS: Rgba = Rgba::grey(0x68);

/// Adds the grid, with all that stands round it, as a square with this corner and side.
pub fn draw(page: &mut Scene, item: &PrintedPuzzle, solution: Option<&Sudoku>, corner: Point, side: f32) {
    let puzzle = item.puzzle.stated();
    let shape = puzzle.shape();
    let is_unsolved = solution.is_none() && item.step.is_none();
    let fog = if is_unsolved { item.puzzle.fog().to_vec() } else { Vec::new() };
    let mut drawings = item.puzzle.drawings();
    drawings.retain(|drawing| !drawing.is_within(&fog, shape));
    let mut painter = BoardPainter::new(shape, Palette::PAPER, 0.0);
    if is_unsolved {
        painter.smallest_label = SMALLEST_SUM * shape.size() as f32 / side;
    }
    painter.drawings(&drawings, false);
    painter.lines(&puzzle.regions(), Rgba::BLACK, Rgba::BLACK);
    painter.drawings(&drawings, true);
    painter.fog(&fog, &puzzle.regions(), [Rgba::BLACK; 2]);

    let symbols = if item.puzzle.metadata().counts_from_zero { Symbols::Hex } else { Symbols::Standard };
    let guesses = item.step.as_ref().map(|(_, board)| board);
    for cell in solution.or(guesses).unwrap_or(puzzle).filled().filter(|cell| !fog.contains(&cell.pos)) {
        let digit = Text::new(symbols.of(cell.digit), Point::of(cell.pos), BoardPainter::DIGIT_SIZE, Rgba::BLACK);
        let digit = match puzzle.digit(cell.pos) {
            Some(_) => Text { weight: Weight::Bold, ..digit },
            None if guesses.is_some() => Text { is_italic: true, colour: GUESS, ..digit },
            None => digit,
        };
        painter.scene.text(digit.centred());
    }
    let mut margins = Margins::of(&drawings, shape);
    if guesses.is_some() {
        margins.left += LABEL_MARGIN;
        margins.top += LABEL_MARGIN;
        for number in 1..=shape.size() {
            let along = number as f32 - 0.5;
            let places = [
                ('c', Point::new(along, LABEL_MARGIN / 2.0 - margins.top)),
                ('r', Point::new(LABEL_MARGIN / 2.0 - margins.left, along)),
            ];
            for (letter, centre) in places {
                painter.scene.text(Text::new(format!("{letter}{number}"), centre, LABEL_SIZE, GUESS).centred());
            }
        }
    }
    let cell = side / (shape.size() as f32 + (margins.left + margins.right).max(margins.top + margins.bottom));
    page.place(painter.scene, corner + Point::new(margins.left, margins.top) * cell, cell);
}

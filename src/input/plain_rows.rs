//! A quick way through a long run of drawn boards.
//!
//! A program prints every board in the same way. So once the full reader and this one have agreed on the first boards,
//! this one can take over. It reads `[5, 3, 0, 0, 7, 0, 0, 0, 0]` and `5 3 . | . 7 . | . . .` alike, as nine cells,
//! and a whole board on one line too.

use crate::board::Sudoku;
use crate::format::Entry;
use crate::grid::{Digit, Shape};

/// The whole boards in the text, or `None` if some line has digits and is not a row. `is_cut` allows rows to be left
/// over at the end.
pub fn read(text: &str, shape: Shape, is_cut: bool) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut cells = Vec::with_capacity(shape.cell_count());
    let mut first_line = 0;
    for (line, number) in text.lines().zip(1..) {
        if line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            // A board after a label is for the full reader.
            if line.bytes().filter(u8::is_ascii_digit).count() >= shape.size() {
                return None;
            }
            continue;
        }
        let before = cells.len();
        cells.extend(line.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'_' | b'*')).map(digit_of));
        let row = &cells[before..];
        let is_a_whole_board = before == 0 && row.len() == shape.cell_count();
        if (row.len() != shape.size() && !is_a_whole_board)
            || row.iter().flatten().any(|&digit| !shape.digits().contains(digit))
        {
            if row.iter().any(Option::is_some) {
                return None;
            }
            cells.truncate(before);
            continue;
        }
        if before == 0 {
            first_line = number;
        }
        if cells.len() == shape.cell_count() {
            let board = Sudoku::from_digits(shape, cells.drain(..));
            entries.push(Entry::Puzzle(board.into(), first_line));
        }
    }
    (is_cut || cells.is_empty()).then_some(entries)
}

fn digit_of(byte: u8) -> Option<Digit> {
    Digit::new(char::from(byte).to_digit(10)? as usize)
}

/// The shape of the boards, if [`read`] finds the same ones as the full reader has.
pub fn agreed_shape(text: &str, entries: &[Entry]) -> Option<Shape> {
    let boards: Vec<&Sudoku> = entries.iter().filter_map(Entry::board).collect();
    let shape = boards.first()?.shape();
    let own = read(text, shape, true)?;
    own.iter().filter_map(Entry::board).eq(boards).then_some(shape)
}

//! Boards to text.

pub mod fpuzzles_json;
pub mod ruleset;

use serde::Serialize;

use super::metadata::Metadata;
use super::named::packed_json;
use crate::board::Sudoku;
use crate::grid::{Pos, Shape, SudCell, Symbols};
use fpuzzles_json::ExportExtras;

/// A way to write a board. Each reads back as the same board, with the same rules.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Format {
    /// The cells' strings side by side, with `|` between boxes and dashes between bands.
    Grid,
    /// A line for each row, with `.` for an empty cell.
    Su,
    /// All the cells on one line.
    Line,
    /// One object on one line, with `size`, `line` and `rows`, and a variant's `rules`.
    Json,
    /// The JSON of f-puzzles, on one line.
    FPuzzles,
    /// A link that SudokuPad opens.
    Link,
}

impl Format {
    /// The board as text that ends in a newline.
    ///
    /// ```
    /// use sudcell::Format;
    ///
    /// assert_eq!(Format::Su.write(&"1..4..1..3..4..3".parse()?), "1..4\n..1.\n.3..\n4..3\n");
    /// # Ok::<(), sudcell::ReadError>(())
    /// ```
    #[must_use]
    pub fn write(self, board: &Sudoku) -> String {
        self.write_with(board, ExportExtras::default())
    }

    pub(crate) fn write_with(self, board: &Sudoku, extras: ExportExtras) -> String {
        let mut text = Vec::new();
        self.append(board, extras, &mut text);
        String::from_utf8_lossy(&text).into()
    }

    pub(crate) fn append(self, board: &Sudoku, extras: ExportExtras, out: &mut Vec<u8>) {
        match self {
            Self::Line if board.variant().is_none() => append_line(board.cells(), out),
            Self::Line => out.extend(format!("{board}; {}\n", rule_texts(board).join("; ")).bytes()),
            Self::Grid => out.extend((digits_grid(board) + &rule_lines(board)).bytes()),
            Self::Su => append_su(board, out),
            Self::Json => append_json(board, extras.metadata, out),
            Self::FPuzzles => out.extend((fpuzzles_json::json(board, extras) + "\n").bytes()),
            Self::Link => out.extend((packed_json::link_to(&fpuzzles_json::json(board, extras)) + "\n").bytes()),
        }
    }

    /// For the clipboard.
    pub(crate) fn copy(self, board: &Sudoku) -> String {
        self.copy_with(board, ExportExtras::default())
    }

    pub(crate) fn copy_with(self, board: &Sudoku, extras: ExportExtras) -> String {
        self.write_with(board, extras).trim_end().into()
    }

    /// Whether it has a place for the puzzle's solution.
    pub(crate) fn holds_a_solution(self) -> bool {
        matches!(self, Self::FPuzzles | Self::Link)
    }

    pub(crate) fn spans_lines(self) -> bool {
        matches!(self, Self::Grid | Self::Su)
    }
}

/// The lines to put above a grid or a puzzle's line, which read back as its title, author and comment.
pub fn heading(metadata: &Metadata) -> String {
    let labelled = [("# Title: ", &metadata.title), ("# Author: ", &metadata.author), ("# ", &metadata.comment)];
    labelled.into_iter().filter_map(|(label, text)| Some(format!("{label}{}\n", text.as_ref()?))).collect()
}

fn rule_texts(board: &Sudoku) -> Vec<String> {
    board.rules().iter().map(ToString::to_string).collect()
}

fn rule_lines(board: &Sudoku) -> String {
    rule_texts(board).into_iter().map(|rule| rule + "\n").collect()
}

/// [`Format::Grid`] without the rules.
pub fn digits_grid(board: &Sudoku) -> String {
    grid(board, |pos| board[pos].to_string())
}

/// [`Format::Grid`] with each cell's candidates. It is left jagged, so that two of them are easy to compare.
pub fn revealed_grid(board: &Sudoku) -> String {
    let revealed = board.revealed();
    grid(board, |pos| revealed[pos].to_string_reveal()) + &rule_lines(board)
}

/// A row of fields for each row, with 0 for an empty cell.
pub fn spreadsheet(board: &Sudoku, separator: &str) -> String {
    let row = |cells: &[SudCell]| {
        let fields: Vec<_> = cells.iter().map(|cell| number_in(cell).to_string()).collect();
        fields.join(separator) + "\n"
    };
    board.cells().chunks(board.shape().size()).map(row).collect()
}

fn number_in(cell: &SudCell) -> usize {
    cell.digit().map_or(0, |digit| digit.get())
}

fn append_su(board: &Sudoku, out: &mut Vec<u8>) {
    let shape = board.shape();
    // Without this title, such a 16x16 would read back as sixteen 4x4s.
    if let Some(small) = Shape::of_cell_count(shape.size())
        && board.filled().all(|given| given.digit.get() <= small.size())
    {
        out.extend(format!("# {shape}\n").bytes());
    }
    for row in board.cells().chunks(shape.size()) {
        append_line(row, out);
    }
    out.extend(rule_lines(board).bytes());
}

fn append_json(board: &Sudoku, metadata: Option<&Metadata>, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct JsonPuzzle<'a> {
        size: usize,
        line: String,
        rows: Vec<Vec<usize>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        rules: Vec<String>,
        #[serde(flatten)]
        metadata: Option<&'a Metadata>,
    }
    let size = board.shape().size();
    let values = |row: &[SudCell]| row.iter().map(number_in).collect();
    let object = JsonPuzzle {
        size,
        line: Format::Line.copy(board),
        rows: board.cells().chunks(size).map(values).collect(),
        rules: rule_texts(board),
        metadata,
    };
    serde_json::to_writer(&mut *out, &object).expect("memory takes every write");
    out.push(b'\n');
}

/// A cell's character, for each set of candidates that a board up to 9x9 can have.
const BYTE_BY_CANDIDATES: [u8; 1 << Shape::CLASSIC.size()] = {
    let mut table = [b'.'; _];
    let mut index = 0;
    while index < Shape::CLASSIC.size() {
        table[1 << index] = Symbols::Standard.alphabet()[index];
        index += 1;
    }
    table
};

fn append_line(cells: &[SudCell], out: &mut Vec<u8>) {
    let byte_of = |cell: &SudCell| match BYTE_BY_CANDIDATES.get(cell.candidates().bits() as usize) {
        Some(&byte) => byte,
        None => cell.digit().map_or(b'.', |digit| Symbols::Standard.alphabet()[digit.index()]),
    };
    out.extend(cells.iter().map(byte_of));
    out.push(b'\n');
}

/// A jigsaw gets no walls, since they would not be its own.
fn grid(board: &Sudoku, cell: impl Fn(Pos) -> String) -> String {
    let shape = board.shape();
    let segment = |cells: &[Pos]| cells.iter().map(|&pos| cell(pos)).collect::<String>();
    if !board.has_boxes() {
        return shape.cells().chunks(shape.size()).map(|row| segment(row) + "\n").collect();
    }
    let row = |cells: &[Pos]| cells.chunks(shape.box_width()).map(segment).collect::<Vec<_>>().join("|") + "\n";
    let band = |cells: &[Pos]| cells.chunks(shape.size()).map(row).collect::<String>();
    let boxes_across = shape.size() / shape.box_width();
    let divider = vec!["---".repeat(shape.box_width()); boxes_across].join("+") + "\n";
    let bands = shape.cells().chunks(shape.size() * shape.box_height()).map(band);
    Vec::from_iter(bands).join(&divider)
}

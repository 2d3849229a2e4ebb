//! Boards to text.

pub mod fpuzzles_json;
pub mod ruleset;

use serde::Serialize;

use super::named::packed_json;
use crate::board::Sudoku;
use crate::grid::{Pos, Shape, SudCell, Symbols};
use crate::puzzle::{Metadata, Puzzle};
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

/// The format has no way to hide what a puzzle's fog hides.
#[derive(Debug)]
pub struct FogWouldShow;

/// A cell of [`Format::Grid`] that is in the fog.
const FOG: &str = "░░░";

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
        let mut text = Vec::new();
        self.append_whole(&board.clone().into(), ExportExtras::default(), &mut text);
        String::from_utf8_lossy(&text).into()
    }

    pub(crate) fn write_puzzle(self, puzzle: &Puzzle, extras: ExportExtras) -> Result<String, FogWouldShow> {
        let mut text = Vec::new();
        self.append(puzzle, extras, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into())
    }

    pub(crate) fn append(self, puzzle: &Puzzle, extras: ExportExtras, out: &mut Vec<u8>) -> Result<(), FogWouldShow> {
        if matches!(self, Self::Line | Self::Su) && !puzzle.fog().is_empty() {
            return Err(FogWouldShow);
        }
        self.append_whole(puzzle, extras, out);
        Ok(())
    }

    fn append_whole(self, puzzle: &Puzzle, extras: ExportExtras, out: &mut Vec<u8>) {
        let board = puzzle.known();
        match self {
            Self::Line => {
                append_line(board.cells(), puzzle, out);
                out.extend(board.rules().iter().flat_map(|rule| format!("; {rule}").into_bytes()));
                out.push(b'\n');
            }
            Self::Grid => out.extend(seen_grid(puzzle, |seen, pos| seen[pos].to_string()).bytes()),
            Self::Su => append_su(puzzle, out),
            Self::Json => out.extend((json(puzzle) + "\n").bytes()),
            Self::FPuzzles => out.extend((fpuzzles_json::json(puzzle, extras) + "\n").bytes()),
            Self::Link => out.extend((link(puzzle, extras) + "\n").bytes()),
        }
    }

    /// For the clipboard.
    pub(crate) fn copy(self, board: &Sudoku) -> String {
        self.write(board).trim_end().into()
    }

    /// Whether it has a place for the puzzle's solution.
    pub(crate) fn holds_a_solution(self) -> bool {
        matches!(self, Self::FPuzzles | Self::Link)
    }

    pub(crate) fn spans_lines(self) -> bool {
        matches!(self, Self::Grid | Self::Su)
    }
}

/// [`Format::Link`], with no newline.
pub fn link(puzzle: &Puzzle, extras: ExportExtras) -> String {
    packed_json::link_to(&fpuzzles_json::json(puzzle, extras))
}

/// The board for a format that holds the words and the drawings too, and so needs nothing that was found in them.
/// The rules of a drawing are the exception: they are of use to a program, and are not drawn again.
pub fn board_to_store(puzzle: &Puzzle) -> &Sudoku {
    puzzle.whole().filter(|_| puzzle.metadata().is_a_drawing).unwrap_or(puzzle.stated())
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

/// The same in the digits of the puzzle that it solves.
pub fn solution_grid(solution: &Sudoku, puzzle: Option<&Puzzle>) -> String {
    let mut text = digits_grid(solution).into_bytes();
    if let Some(puzzle) = puzzle {
        use_the_setters_digits(&mut text, puzzle);
    }
    String::from_utf8_lossy(&text).into()
}

/// [`Format::Grid`] with each cell's candidates. It is left jagged, so that two of them are easy to compare.
pub fn revealed_grid(puzzle: &Puzzle) -> String {
    let seen = puzzle.seen_through(puzzle.fog());
    let revealed = if puzzle.forbids_repeats() { seen.revealed() } else { seen };
    grid_of_candidates(puzzle, &revealed)
}

/// The same with these candidates.
pub fn grid_of_candidates(puzzle: &Puzzle, candidates: &Sudoku) -> String {
    seen_grid(puzzle, |_, pos| candidates[pos].to_string_reveal())
}

/// The grid and the rules, as far as the fog lets them be seen.
fn seen_grid(puzzle: &Puzzle, cell: impl Fn(&Sudoku, Pos) -> String) -> String {
    let seen = puzzle.seen_through(puzzle.fog());
    let cells = grid(&seen, |pos| if puzzle.fog().contains(&pos) { FOG.into() } else { cell(&seen, pos) });
    let mut cells = cells.into_bytes();
    use_the_setters_digits(&mut cells, puzzle);
    String::from_utf8_lossy(&cells).into_owned() + &rule_lines(&seen)
}

/// Lowers each digit of a puzzle that counts from 0.
fn use_the_setters_digits(cells: &mut [u8], puzzle: &Puzzle) {
    if !puzzle.metadata().counts_from_zero {
        return;
    }
    for byte in cells {
        let digit = Symbols::Standard.digit(char::from(*byte), puzzle.shape());
        *byte = digit.map_or(*byte, |digit| Symbols::Hex.alphabet()[digit.index()]);
    }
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

fn append_su(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let board = puzzle.known();
    let shape = board.shape();
    // Without this title, such a 16x16 would read back as sixteen 4x4s.
    if let Some(small) = Shape::of_cell_count(shape.size())
        && board.filled().all(|given| given.digit.get() <= small.size())
    {
        out.extend(format!("# {shape}\n").bytes());
    }
    for row in board.cells().chunks(shape.size()) {
        append_line(row, puzzle, out);
        out.push(b'\n');
    }
    out.extend(rule_lines(board).bytes());
}

/// [`Format::Json`], with no newline.
pub fn json(puzzle: &Puzzle) -> String {
    #[derive(Serialize)]
    struct JsonPuzzle<'a> {
        size: usize,
        line: String,
        rows: Vec<Vec<usize>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        rules: Vec<String>,
        #[serde(flatten)]
        metadata: &'a Metadata,
    }
    let board = board_to_store(puzzle);
    let size = board.shape().size();
    let values = |row: &[SudCell]| row.iter().map(number_in).collect();
    let object = JsonPuzzle {
        size,
        line: Format::Line.copy(board),
        rows: board.cells().chunks(size).map(values).collect(),
        rules: rule_texts(board),
        metadata: puzzle.metadata(),
    };
    serde_json::to_string(&object).expect("plain data always serialises")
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

fn append_line(cells: &[SudCell], puzzle: &Puzzle, out: &mut Vec<u8>) {
    let byte_of = |cell: &SudCell| match BYTE_BY_CANDIDATES.get(cell.candidates().bits() as usize) {
        Some(&byte) => byte,
        None => cell.digit().map_or(b'.', |digit| Symbols::Standard.alphabet()[digit.index()]),
    };
    let start = out.len();
    out.extend(cells.iter().map(byte_of));
    use_the_setters_digits(&mut out[start..], puzzle);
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

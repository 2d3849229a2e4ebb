//! Other programs' files and links that sudcell cannot read. Each is refused by name, with what to do instead.

use super::error::ReadError;
use super::line::{cells_in, numbered};
use crate::board::Sudoku;
use crate::grid::Shape;

const TO_SUDOKUPAD: &str = "a SudokuPad link; open the puzzle in that program, and export it to SudokuPad";
const TO_TYPE_IN: &str = "a grid with its rules; press o in the app, and choose Type in a puzzle";

/// The pieces of a link that tell its site, the site's name, and what to bring instead.
const SITES: [(&[&str], &str, &str); 5] = [
    (&["/penpa"], "Penpa+", "a SudokuPad link, which a Penpa+ to SudokuPad converter makes of it"),
    (&["puzz.link/", "pzv.jp/", "pzplus.", "pzprxs."], "puzz.link", TO_TYPE_IN),
    (&["interactive-sudoku-solver"], "the Interactive Sudoku Solver", TO_TYPE_IN),
    (&["sudokumaker.app/"], "Sudoku Maker", TO_SUDOKUPAD),
    (
        &[
            "/tinyurl.com/",
            "/bit.ly/",
            "/t.co/",
            "/is.gd/",
            "/goo.gl/",
            "/t.ly/",
            "/rb.gy/",
            "/shorturl.at/",
            "/cutt.ly/",
        ],
        "a link shortener",
        "the link that it leads to; open it in a browser, and copy the address from there",
    ),
];

/// The cells in each band of three rows of a samurai, which is five 9x9s that share their corner boxes.
const SAMURAI_BANDS: [usize; 7] = [18, 18, 21, 9, 21, 18, 18];
const SAMURAI_CELLS: usize = 369;

/// For a line that is only a link.
pub fn link(line: &str) -> Option<ReadError> {
    let line = line.trim();
    if !line.contains('/') || line.contains(' ') {
        return None;
    }
    let link = format!("/{}", line.to_ascii_lowercase());
    let (_, site, instead) = SITES.iter().find(|(pieces, ..)| pieces.iter().any(|piece| link.contains(piece)))?;
    Some(ReadError::new(format!("this is a link to {site}, which sudcell cannot read"), *instead))
}

/// For a line such as `.Thermo~R1C1~R1C2` or `.~R1C3_4`.
pub fn solvers_string(line: &str) -> Option<ReadError> {
    let (name, arguments) = line.trim_start().strip_prefix('.')?.split_once('~')?;
    let has_a_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '.');
    let found = "this is a string of the Interactive Sudoku Solver, which sudcell cannot read";
    (has_a_name || arguments.starts_with('R')).then(|| ReadError::new(found, TO_TYPE_IN))
}

/// For a whole text.
pub fn document(text: &str) -> Option<ReadError> {
    if text.starts_with("pzprv3") {
        return Some(ReadError::new("this is a pzprv3 file of puzz.link, which sudcell cannot read", TO_TYPE_IN).at(1));
    }
    is_a_samurai(text).then(|| overlapping_grids().at(1))
}

pub fn sudoku_makers_json() -> ReadError {
    ReadError::new("this is Sudoku Maker's JSON, which sudcell cannot read", TO_SUDOKUPAD)
}

/// For a file that is not text. Workbooks are zip archives, or else Microsoft's older compound files.
pub fn workbook(content: &[u8]) -> Option<ReadError> {
    let has = |name: &str| memchr::memmem::find(content, name.as_bytes()).is_some();
    let is_zipped = content.starts_with(b"PK") && (has("xl/") || has("opendocument.spreadsheet"));
    let found = "this is a workbook, such as an .xlsx, and sudcell reads a sheet only as CSV";
    (is_zipped || content.starts_with(b"\xd0\xcf\x11\xe0"))
        .then(|| ReadError::new(found, "the CSV that Save As makes of it"))
}

pub fn overlapping_grids() -> ReadError {
    ReadError::new(
        "these are overlapping grids, as in a samurai, which sudcell cannot play",
        "one grid for each puzzle",
    )
}

/// Several 9x9s that are padded out to one large square use none of its higher digits, and repeat theirs along its rows.
pub fn are_overlapping_grids(board: &Sudoku) -> bool {
    let classic = Shape::CLASSIC.size();
    let has_room_for_two = board.shape().size() >= classic + Shape::CLASSIC.box_width();
    let highest = || board.filled().map(|given| given.digit.get()).max();
    has_room_for_two && highest() == Some(classic) && board.clashes().len() > classic
}

fn is_a_samurai(text: &str) -> bool {
    let has_digits = |row: &&str| row.contains(|c: char| c.is_ascii_digit()) && !row.contains(char::is_alphabetic);
    let height = Shape::CLASSIC.box_height();
    let rows = numbered(text).map(|line| line.text).filter(has_digits).take(SAMURAI_BANDS.len() * height + 1);
    let widths: Vec<usize> = rows.map(|row| cells_in(row).len()).collect();
    widths == [SAMURAI_CELLS] || widths.into_iter().eq(SAMURAI_BANDS.into_iter().flat_map(|width| vec![width; height]))
}

//! Formats that have a name and a layout of their own, such as f-puzzles and HoDoKu.

pub mod candidates;
pub mod fog;
pub mod fpuzzles;
pub mod fpuzzles_drawings;
pub mod hodoku;
pub mod killer;
pub mod link;
pub mod opensudoku;
pub mod own_json;
pub mod packed_json;
pub mod sadman;
pub mod solo;
pub mod sudokupad;
pub mod values;

use super::foreign;
use super::results::ReadResults;
use super::run::CellRun;
use super::trees::tree::Node;

/// The formats that pack a puzzle into a line in a way of their own.
const PACKED: &[fn(&str) -> Option<CellRun>] = &[killer::find, solo::find, link::find, hodoku::find, candidates::find];

/// The records of JSON, YAML or XML that have a format of their own. Each tells whether the record was its own.
const RECORDS: &[fn(Node, &mut ReadResults) -> bool] =
    &[fpuzzles::read, sudokupad::read, own_json::read, refuse_sudoku_makers];

fn refuse_sudoku_makers(record: Node, results: &mut ReadResults) -> bool {
    let is_theirs =
        record.get("formatVersion").and(record.get("puzzle")).is_some_and(|puzzle| puzzle.get("cells").is_some());
    if is_theirs {
        results.refuse(foreign::sudoku_makers_json().at(record.line()));
    }
    is_theirs
}

pub fn find_packed(line: &str) -> Option<CellRun> {
    PACKED.iter().find_map(|find| find(line))
}

pub fn read_record(record: Node, results: &mut ReadResults) -> bool {
    RECORDS.iter().any(|read| read(record, results))
}

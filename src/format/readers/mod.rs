//! A reader for each kind of text. None calls another: `document`, `page` and `lines` choose among them.

pub mod bare;
pub mod candidates;
pub mod drawn;
pub mod fpuzzles;
pub mod hodoku;
pub mod json;
pub mod killer;
pub mod link;
pub mod maps;
pub mod markup;
pub mod opensudoku;
pub mod own_json;
pub mod packed_json;
pub mod rule_lines;
pub mod sadman;
pub mod sheet;
pub mod solo;
pub mod source;
pub mod yaml;

use super::parts::results::ReadResults;
use super::parts::run::CellRun;
use super::parts::tree::Node;

/// The formats that pack a puzzle into a line in a way of their own.
const PACKED: &[fn(&str) -> Option<CellRun>] = &[killer::find, solo::find, link::find, hodoku::find, candidates::find];

/// The records of JSON, YAML or XML that have a format of their own. Each tells whether the record was its own.
const RECORDS: &[fn(Node, &mut ReadResults) -> bool] = &[fpuzzles::read, own_json::read];

pub fn find_packed(line: &str) -> Option<CellRun> {
    PACKED.iter().find_map(|find| find(line))
}

pub fn read_record(record: Node, results: &mut ReadResults) -> bool {
    RECORDS.iter().any(|read| read(record, results))
}

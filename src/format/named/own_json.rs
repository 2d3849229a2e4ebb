//! A puzzle as `--format json` writes it, where it has more than cells: its rules, or what a command found of it.

use super::fpuzzles_drawings::drawing_in;
use crate::board::Sudoku;
use crate::format::cells::ParsedGrid;
use crate::format::results::ReadResults;
use crate::format::rules::stated;
use crate::format::trees::tree::Node;
use crate::format::words::is_among;
use crate::puzzle::Metadata;

const FIELDS: &str = "size line rows rules title author comment ruleset solution drawings is_a_drawing fog message counts_from_zero \
    verdict rating level technique count limit file answer cell reason number method";

/// Tells whether the record was such a one.
pub fn read(record: Node, results: &mut ReadResults) -> bool {
    let line = record.text_of("line");
    let has_more_than_cells = line.contains(';')
        || ["rules", "ruleset", "drawings", "is_a_drawing", "fog", "message", "counts_from_zero", "verdict"]
            .iter()
            .any(|name| record.get(name).is_some());
    if !has_more_than_cells || !record.children().all(|field| is_among(field.name(), FIELDS)) {
        return false;
    }
    let with_rules = stated::on_one_line(line).map(|run| run.parsed);
    let Some(Ok(parsed)) = with_rules.or_else(|| ParsedGrid::of_any_size(line)) else { return false };
    if record.get("rows").is_some_and(|rows| !agree(rows, &parsed.board)) {
        return false;
    }
    let rules = match record.get("rules") {
        Some(field) => stated::of_field(field, parsed.board.shape()),
        None => Some(Ok(Vec::new())),
    };
    let Some(rules) = rules else { return false };
    let (metadata, warning) = metadata(record, &parsed.board);
    if let Some(warning) = warning {
        results.warn(warning, record.line());
    }
    results.add(rules.and_then(|rules| parsed.with_rules(rules)), record.line(), &metadata);
    true
}

fn agree(rows: Node, board: &Sudoku) -> bool {
    let numbers = board.cells().iter().map(|cell| cell.digit().map_or(0, |digit| digit.get()));
    numbers.map(|number| number.to_string()).eq(rows.leaves())
}

/// With any warning about its drawings.
fn metadata(record: Node, puzzle: &Sudoku) -> (Metadata, Option<String>) {
    let mut metadata = Metadata::commented(record.text_of("comment"));
    metadata.set_title(record.text_of("title"));
    metadata.set_author(record.text_of("author"));
    metadata.set_ruleset(record.text_of("ruleset"));
    metadata.set_message(record.text_of("message"));
    metadata.solution = ParsedGrid::of_any_size(record.text_of("solution")).and_then(|parsed| Some(parsed.ok()?.board));
    metadata.is_a_drawing = record.text_of("is_a_drawing") == "true";
    metadata.counts_from_zero = record.text_of("counts_from_zero") == "true";
    metadata.fog = record.text_of("fog").to_string().try_into().ok();
    let drawings = record.get("drawings").into_iter().flat_map(Node::children).filter_map(drawing_in);
    let warning = metadata.set_drawings(drawings, puzzle.shape());
    (metadata, warning)
}

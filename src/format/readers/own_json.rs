//! A puzzle as `--format json` writes it, where it has more than cells: its rules, or what a command found of it.

use crate::board::Sudoku;
use crate::format::parts::cells::Reading;
use crate::format::parts::credits::{Credits, Drawing};
use crate::format::parts::findings::Findings;
use crate::format::parts::rules;
use crate::format::parts::tree::Node;
use crate::format::parts::words::is_among;

const FIELDS: &str = "size line rows rules title author comment ruleset solution drawings \
    verdict rating level technique count limit file answer cell reason";

/// Tells whether the record was such a one.
pub fn read(record: Node, findings: &mut Findings) -> bool {
    let line = text_of(record, "line");
    let has_more_than_cells =
        line.contains(';') || ["rules", "ruleset", "drawings", "verdict"].iter().any(|name| record.get(name).is_some());
    if !has_more_than_cells || !record.children().all(|field| is_among(field.name(), FIELDS)) {
        return false;
    }
    let with_rules = rules::on_one_line(line).map(|run| run.reading);
    let Some(Ok(reading)) = with_rules.or_else(|| Reading::of_any_size(line)) else { return false };
    if record.get("rows").is_some_and(|rows| !agree(rows, &reading.board)) {
        return false;
    }
    let rules = match record.get("rules") {
        Some(field) => rules::of_field(field, reading.board.shape()),
        None => Some(Ok(Vec::new())),
    };
    let Some(rules) = rules else { return false };
    let credits = credits(record, &reading.board);
    findings.add(rules.and_then(|rules| reading.with_rules(rules)), record.line(), &credits);
    true
}

fn text_of<'a>(record: Node<'a>, name: &str) -> &'a str {
    record.get(name).and_then(Node::text).unwrap_or_default()
}

fn agree(rows: Node, board: &Sudoku) -> bool {
    let numbers = board.cells().iter().map(|cell| cell.digit().map_or(0, |digit| digit.get()));
    numbers.map(|number| number.to_string()).eq(rows.leaves())
}

fn credits(record: Node, puzzle: &Sudoku) -> Credits {
    let mut credits = Credits::commented(text_of(record, "comment"));
    credits.set_title(text_of(record, "title"));
    credits.set_author(text_of(record, "author"));
    credits.set_ruleset(text_of(record, "ruleset"));
    let solution = text_of(record, "solution");
    if let Some(Ok(Reading { board, .. })) = Reading::of_any_size(solution)
        && board.is_full()
        && board.holds_all_of(puzzle)
    {
        credits.solution = Some(solution.into());
    }
    let drawing = |item: Node| {
        let names = Vec::from_iter(item.leaves().take(puzzle.shape().cell_count()).map(String::from));
        if item.get("line").is_some() { Drawing::Line(names) } else { Drawing::Cage(names) }
    };
    if let Some(drawings) = record.get("drawings") {
        credits.set_drawings(drawings.children().map(drawing), puzzle.shape());
    }
    credits
}

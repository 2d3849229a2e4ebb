//! A puzzle as `--format json` writes it, where it has more than cells: its rules, or what a command found of it.

use crate::format::parts::cells::Reading;
use crate::format::parts::credits::{Credits, Drawing};
use crate::format::parts::findings::Findings;
use crate::format::parts::rules;
use crate::format::parts::tree::Node;
use crate::format::parts::words::is_among;

/// Tells whether the record was such a one.
pub fn read(record: Node, findings: &mut Findings) -> bool {
    const FIELDS: &str = "size line rows rules title author comment ruleset solution drawings \
        verdict rating level technique count limit file answer cell reason";
    let text = |name| record.get(name).and_then(Node::text).unwrap_or_default();
    let has_more_than_cells = text("line").contains(';')
        || ["rules", "ruleset", "drawings", "verdict"].iter().any(|name| record.get(name).is_some());
    if !has_more_than_cells || !record.children().all(|field| is_among(field.name(), FIELDS)) {
        return false;
    }
    let with_rules = rules::on_one_line(text("line")).map(|run| run.reading);
    let Some(Ok(reading)) = with_rules.or_else(|| Reading::of_any_size(text("line"))) else { return false };
    let digits = reading.board.cells().iter().map(|cell| cell.digit().map_or(0, |digit| digit.get()).to_string());
    let agrees = record.get("rows").is_none_or(|rows| digits.eq(rows.leaves()));
    let rules = record.get("rules").map_or(Some(Ok(Vec::new())), |field| rules::of_field(field, reading.board.shape()));
    let Some(rules) = rules.filter(|_| agrees) else { return false };
    let mut credits = Credits::commented(text("comment"));
    credits.set_title(text("title"));
    credits.set_author(text("author"));
    credits.set_ruleset(text("ruleset"));
    let is_its_solution = |line: &&str| matches!(Reading::of_any_size(line), Some(Ok(full)) if full.board.is_full() && full.board.holds_all_of(&reading.board));
    credits.solution = Some(text("solution")).filter(is_its_solution).map(Into::into);
    let drawing = |item: Node| {
        let names = Vec::from_iter(item.leaves().take(reading.board.shape().cell_count()).map(String::from));
        if item.get("line").is_some() { Drawing::Line(names) } else { Drawing::Cage(names) }
    };
    let drawings = record.get("drawings").into_iter().flat_map(Node::children).map(drawing);
    credits.drawings = drawings
        .filter(|drawing| drawing.figure(reading.board.shape()).is_some())
        .take(reading.board.shape().cell_count())
        .collect();
    findings.add(rules.and_then(|rules| reading.with_rules(rules)), record.line(), &credits);
    true
}

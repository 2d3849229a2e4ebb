//! A variant as `--format json` writes it: `line` has its cells, and `rules` its rules' lines.

use crate::format::parts::cells::Reading;
use crate::format::parts::credits::Credits;
use crate::format::parts::findings::Findings;
use crate::format::parts::rules;
use crate::format::parts::tree::Node;

/// Tells whether the record was such a one.
pub fn read(record: Node, findings: &mut Findings) -> bool {
    const FIELDS: [&str; 8] = ["size", "line", "rows", "rules", "title", "author", "comment", "ruleset"];
    let text = |name| record.get(name).and_then(Node::text).unwrap_or_default();
    let Some(field) = record.get("rules").filter(|_| record.children().all(|field| FIELDS.contains(&field.name())))
    else {
        return false;
    };
    let Some(Ok(reading)) = Reading::of_any_size(text("line")) else { return false };
    let digits = reading.board.cells().iter().map(|cell| cell.digit().map_or(0, |digit| digit.get()).to_string());
    let agrees = record.get("rows").is_none_or(|rows| digits.eq(rows.leaves()));
    let Some(rules) = rules::of_field(field, reading.board.shape()).filter(|_| agrees) else { return false };
    let mut credits = Credits::commented(text("comment"));
    credits.set_title(text("title"));
    credits.set_author(text("author"));
    credits.set_ruleset(text("ruleset"));
    findings.add(rules.and_then(|rules| reading.with_rules(rules)), record.line(), &credits);
    true
}

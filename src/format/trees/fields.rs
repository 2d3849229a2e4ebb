//! What one field of a record means for the puzzle beside it.

use super::tree::Node;
use crate::format::counting::{Fraction, HALF};
use crate::format::error::ReadError;
use crate::format::run;
use crate::format::words::{self, FieldMeaning};
use crate::grid::Shape;
use crate::prose::shortened;
use crate::rules::cell_named;

/// How much of a name a message shows.
pub const SHOWN: usize = 40;
/// How many of a field's texts are searched for the name of a rule.
const TEXTS_SEARCHED: usize = 8;

pub fn shown(node: Node) -> String {
    shortened(node.name(), SHOWN)
}

/// A record's fields, with those that it keeps under a name such as `metadata`.
pub fn fields(record: Node) -> impl Iterator<Item = (FieldMeaning, Node)> {
    let named = |node| Node::children(node).filter(|child| !child.name().is_empty());
    let with_meaning = |node| (Node::meaning(node), node);
    named(record).map(with_meaning).flat_map(move |(meaning, node)| {
        let inner = (meaning == FieldMeaning::Metadata).then(|| named(node).map(with_meaning));
        std::iter::once((meaning, node)).chain(inner.into_iter().flatten())
    })
}

/// Whether it is named as a solution, progress or notes are.
pub fn is_solution_field(node: Node) -> bool {
    matches!(node.meaning(), FieldMeaning::Later | FieldMeaning::Notes)
}

/// Whether it is a grid of truths that says which cells are given.
pub fn is_a_mask(node: Node) -> bool {
    node.size() > Shape::SMALLEST.cell_count()
        && words::marks_a_given(node.name()).is_some()
        && node.leaves().all(|text| words::truth(text).is_some())
}

/// A switch that is on, or data with numbers in it, could be a rule. A lone number or a word is a mere fact.
pub fn could_matter(field: Node) -> bool {
    match field.text() {
        Some(text) => text.eq_ignore_ascii_case("true"),
        None => field.leaves().any(|text| text.contains(|c: char| c.is_ascii_digit()) || text == "true"),
    }
}

/// Whether it has the form of a rule: most of its first values name cells, as in `["R1C1", "R1C2"]`.
pub fn lists_cells(field: Node) -> bool {
    const NODES_SEARCHED: usize = 16;
    let first_nodes = field.descendants().take(NODES_SEARCHED);
    // A list of puzzles has their own rules somewhere within it, and a list of cells has their digits.
    let is_understood =
        |node: Node| matches!(node.meaning(), FieldMeaning::Rule | FieldMeaning::Givens | FieldMeaning::Size);
    let values: Vec<&str> = first_nodes.clone().filter(|node| node.size() == 1).filter_map(Node::text).collect();
    let cells =
        values.iter().filter(|text| text.starts_with(['r', 'R']) && cell_named(text, Shape::LARGEST).is_ok()).count();
    cells > 1 && Fraction::of(cells, values.len()).exceeds(HALF) && !first_nodes.clone().any(is_understood)
}

pub fn rule_refusal(field: Node) -> ReadError {
    words::unsupported(format!("`{}` adds a rule", shown(field))).at(field.line())
}

/// Why the puzzle cannot be read as a classic one, if this field is sure to add a rule.
pub fn refusal(meaning: FieldMeaning, field: Node) -> Option<ReadError> {
    if field.leaves().all(words::is_classic) {
        return None;
    }
    let is_an_x = |text: &str| text.eq_ignore_ascii_case("x").then_some("diagonals");
    let named = field.leaves().take(TEXTS_SEARCHED).find_map(|text| words::rule_in_prose(text).or(is_an_x(text)));
    if let Some(rule) = named {
        return Some(words::unsupported(format!("`{}` adds the rule `{rule}`", shown(field))).at(field.line()));
    }
    if meaning == FieldMeaning::Kind {
        return None;
    }
    let holds_data = field.size() > 1 || could_matter(field) || field.text().and_then(run::find).is_some();
    holds_data.then(|| rule_refusal(field))
}

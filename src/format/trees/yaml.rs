//! YAML. Much plain text is valid YAML too, so it is tried only on text that has a key and some structure.

use saphyr_parser::{Event, Parser};

use super::tree::{DEPTH_LIMIT, Tree};
use crate::format::cells::LONGEST_NUMBER;
use crate::format::line;
use crate::format::words::{self, FieldMeaning};
use crate::grid::Shape;

/// The parser may hold every token of a document at once.
const LONGEST: usize = 1 << 20;

fn key(line: &str) -> Option<&str> {
    let (key, value) = line.trim_start_matches([' ', '-']).split_once(':')?;
    let is_a_word =
        key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || "_-+".contains(c));
    (is_a_word && (value.is_empty() || value.starts_with(' '))).then_some(key)
}

pub fn looks_like(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    let is_an_item = |line: &str| line.trim_start().starts_with("- ");
    let starts_well = |line: &str| line.trim() == "---" || key(line).is_some() || is_an_item(line);
    let is_about_a_puzzle = |key: &str| {
        matches!(
            words::meaning(key),
            FieldMeaning::Title | FieldMeaning::Author | FieldMeaning::Rule | FieldMeaning::Kind
        )
    };
    let shows_structure =
        |line: &str| is_an_item(line) || line.ends_with(['|', '>']) || key(line).is_some_and(is_about_a_puzzle);
    let states_a_rule = |key: &str| matches!(words::meaning(key), FieldMeaning::Rule | FieldMeaning::Kind);
    let is_a_drawing = || lines().any(is_a_row_of_dashes) && !lines().filter_map(key).any(states_a_rule);
    text.len() <= LONGEST && lines().next().is_some_and(starts_well) && lines().any(shows_structure) && !is_a_drawing()
}

/// A row that starts with a dash for a blank can pass for an item of a list. An item would have a cell too many.
fn is_a_row_of_dashes(text: &str) -> bool {
    let cells = line::tokens(text, |c| c.is_whitespace() || line::is_bar(c));
    let is_a_cell = |cell: &&str| cell.len() <= LONGEST_NUMBER;
    cells.len() >= Shape::SMALLEST.size()
        && cells[0] == "-"
        && cells.iter().all(is_a_cell)
        && (cells[1..].contains(&"-") || Shape::COMMON.iter().any(|shape| shape.size() == cells.len()))
}

pub fn parse(text: &str) -> Option<Tree> {
    let mut tree = Tree::new();
    // For each open node, whether it is a mapping.
    let mut is_mapping = Vec::new();
    let mut pending_key = None;
    for event in Parser::new_from_str(text) {
        let (event, span) = event.ok()?;
        let line = span.start.line();
        match event {
            Event::Scalar(key, ..) if is_mapping.last() == Some(&true) && pending_key.is_none() => {
                pending_key = Some(key)
            }
            Event::Scalar(value, ..) => tree.leaf(&pending_key.take().unwrap_or_default(), &value, line),
            Event::Alias(_) => tree.leaf(&pending_key.take().unwrap_or_default(), "an alias", line),
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                if tree.depth() == DEPTH_LIMIT {
                    return None;
                }
                is_mapping.push(matches!(event, Event::MappingStart(..)));
                tree.open(&pending_key.take().unwrap_or_default(), line);
            }
            Event::SequenceEnd | Event::MappingEnd => {
                is_mapping.pop();
                tree.close();
            }
            _ => {}
        }
    }
    Some(tree.finished())
}

//! OpenSudoku's XML: a `game` element for each puzzle, whose `data` is 81 digits, or fields for each cell.

use crate::format::cells::{self, ParsedGrid};
use crate::format::error::ReadError;
use crate::format::results::ReadResults;
use crate::format::run;
use crate::format::trees::tree::Node;
use crate::grid::Shape;
use crate::puzzle::Metadata;

fn data(node: Node<'_>) -> Option<&str> {
    node.get("data").filter(|_| node.name() == "game")?.text()
}

pub fn has_games(root: Node) -> bool {
    root.descendants().any(|node| node.name() == "game" && data(node).is_some())
}

pub fn read(node: Node, outer: &Metadata, results: &mut ReadResults) {
    let mut metadata = outer.clone();
    let text_of = |name| node.get(name).and_then(Node::text).unwrap_or_default();
    metadata.set_title(text_of("name"));
    metadata.set_author(text_of("author"));
    match data(node) {
        Some(data) => results.add(game(data), node.line(), &metadata),
        None => node.children().filter(|child| child.size() > 1).for_each(|child| read(child, &metadata, results)),
    }
}

fn game(data: &str) -> Result<ParsedGrid, ReadError> {
    let Some(versioned) = data.trim_start().strip_prefix("version:") else {
        return run::find(data).map_or_else(|| Err(run::wrong_length(data.len())), |run| run.parsed);
    };
    let (version, fields) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    // A cell's value comes first, and whether it is editable last. Between them are its notes, and later more.
    let fields_per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(ReadError::new("this game's OpenSudoku version is not known", "version 1 to 5")),
    };
    let shape = Shape::CLASSIC;
    let fields = fields.split('|').map(str::trim).filter(|field| !field.is_empty());
    let fields: Vec<_> = fields.take(2 * shape.cell_count() * fields_per_cell).collect();
    if fields.len() != shape.cell_count() * fields_per_cell {
        let expected = format!("{} fields, {fields_per_cell} for each cell", shape.cell_count() * fields_per_cell);
        return Err(ReadError::new(format!("this game has {} fields", fields.len()), expected));
    }
    let is_given = |cell: &[&str]| cell.last() == Some(&"0");
    let givens = fields.chunks(fields_per_cell).map(|cell| if is_given(cell) { cell[0] } else { "0" });
    Ok(cells::read(shape, &Vec::from_iter(givens))?)
}

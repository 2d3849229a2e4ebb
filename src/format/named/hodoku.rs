//! HoDoKu's lines: `:technique:digits:cells:struck candidates:...`, or the cells alone. A `+5` was placed, not given.

use crate::format::cells::{self, ParsedGrid};
use crate::format::run::{self, CellRun};
use crate::grid::Shape;

const STRUCK: &str = "this line strikes out candidates; they are left out, and only its givens are read";

const CELLS: usize = Shape::CLASSIC.cell_count();

pub fn find(text: &str) -> Option<CellRun> {
    let Some(record) = text.trim_start().strip_prefix(':') else { return cells_alone(text) };
    // The technique and its digits come before the cells.
    let mut fields = record.split(':').skip(2);
    let parsed = givens(fields.next()?)?;
    let has_struck = fields.next().is_some_and(|struck| !struck.trim().is_empty());
    Some(CellRun { span: 0..text.len(), parsed: Ok(if has_struck { parsed.doubted(STRUCK) } else { parsed }) })
}

/// Without a `+`, they are a run like any other.
fn cells_alone(text: &str) -> Option<CellRun> {
    let field = text.split_whitespace().next().filter(|field| field.len() > CELLS && field.contains('+'))?;
    let start = text.len() - text.trim_start().len();
    Some(CellRun { span: start..start + field.len(), parsed: Ok(givens(field)?) })
}

fn givens(field: &str) -> Option<ParsedGrid> {
    let mut texts = Vec::new();
    let mut characters = cells::characters(field);
    let is_a_digit = |text: &str| matches!(text.as_bytes(), [b'1'..=b'9']);
    while texts.len() <= CELLS
        && let Some(character) = characters.next()
    {
        if character == "+" && characters.next().is_some_and(is_a_digit) {
            texts.push(".");
        } else if character.starts_with(run::is_plain_cell) {
            texts.push(character);
        } else {
            return None;
        }
    }
    if texts.len() != CELLS {
        return None;
    }
    cells::read(Shape::CLASSIC, &texts).ok()
}

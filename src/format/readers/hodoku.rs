//! HoDoKu's lines: `:technique:digits:cells:struck candidates:...`, or the cells alone. A `+5` was placed, not given.

use crate::board::Shape;
use crate::format::parts::cells::{self, Reading};
use crate::format::parts::run::{self, CellRun};

const STRUCK: &str = "this line strikes out candidates; they are left out, and only its givens are read";

pub fn find(text: &str) -> Option<CellRun> {
    let Some(record) = text.trim_start().strip_prefix(':') else {
        let field = text.split_whitespace().next().filter(|field| field.len() > Shape::CLASSIC.cell_count())?;
        let reading = givens(field).filter(|_| field.contains('+'))?;
        let start = text.len() - text.trim_start().len();
        return Some(CellRun { span: start..start + field.len(), reading: Ok(reading) });
    };
    let mut fields = record.split(':').skip(2);
    let reading = givens(fields.next()?)?;
    let has_struck = fields.next().is_some_and(|struck| !struck.trim().is_empty());
    Some(CellRun { span: 0..text.len(), reading: Ok(if has_struck { reading.doubted(STRUCK) } else { reading }) })
}

fn givens(field: &str) -> Option<Reading> {
    let mut texts = Vec::new();
    let mut characters = cells::characters(field);
    while let Some(character) = characters.next().filter(|_| texts.len() <= Shape::CLASSIC.cell_count()) {
        texts.push(match character {
            "+" => characters.next().filter(|placed| matches!(placed.as_bytes(), [b'1'..=b'9'])).map(|_| ".")?,
            _ => Some(character).filter(|text| text.starts_with(run::is_plain_cell))?,
        });
    }
    (texts.len() == Shape::CLASSIC.cell_count()).then(|| cells::read(Shape::CLASSIC, &texts).ok())?
}

//! Indexers: a 5 in column 1 of a row says that the row has its 1 in column 5. A row indexer does so for its column.

use super::{FileKey, Kind, Place, Rgba, Rule, figures};
use crate::grid::{Pos, Shape};

pub static COLUMN_INDEXER: Kind = Kind {
    names: &["column indexer"],
    family: "indexer",
    about: "A cell marked col says in which column its row has the number of the cell's own column.",
    cues: "index, column | 159 | indicate, column, row | column, where, row | column, which, row | position, column, row",
    draw: |rule, _| {
        rule.cells.iter().flat_map(|&pos| figures::labelled_cell(pos, Rgba::hex(0xffd8d8), "col")).collect()
    },
    key: FileKey::Undrawn("columnindexer"),
    place: Place::Group,
    holds: |rule, grid| {
        rule.cells.iter().all(|&pos| {
            let (line, own_number) = line_through(rule, pos, grid.shape);
            grid.at(line[grid.at(pos) - 1]) == own_number
        })
    },
    constrain: |rule, builder| {
        for &pos in &rule.cells {
            let (line, own_number) = line_through(rule, pos, builder.shape);
            for (other, number) in line.into_iter().zip(1..) {
                builder.pair_constraint([pos, other], |own, theirs| (own == number) == (theirs == own_number));
            }
        }
    },
    says: |_, cells| {
        format!(
            "the indexer makes {} {} exactly if {} is {}",
            cells[0],
            cells[1].col() + 1,
            cells[1],
            cells[0].col() + 1
        )
    },
    ..Kind::PLAIN
};

pub static ROW_INDEXER: Kind = Kind {
    names: &["row indexer"],
    about: "A cell marked row says in which row its column has the number of the cell's own row.",
    cues: "index, row | indicate, column, row",
    draw: |rule, _| {
        rule.cells.iter().flat_map(|&pos| figures::labelled_cell(pos, Rgba::hex(0xd8e4ff), "row")).collect()
    },
    key: FileKey::Undrawn("rowindexer"),
    says: |_, cells| {
        format!(
            "the indexer makes {} {} exactly if {} is {}",
            cells[0],
            cells[1].row() + 1,
            cells[1],
            cells[0].row() + 1
        )
    },
    ..COLUMN_INDEXER
};

/// The cells that an indexer can point to, and its own number among them.
fn line_through(rule: &Rule, pos: Pos, shape: Shape) -> (Vec<Pos>, usize) {
    if rule.kind == &ROW_INDEXER {
        (shape.positions().filter(|other| other.col() == pos.col()).collect(), pos.row() + 1)
    } else {
        (shape.positions().filter(|other| other.row() == pos.row()).collect(), pos.col() + 1)
    }
}

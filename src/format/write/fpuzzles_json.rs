//! A puzzle as f-puzzles' JSON.

use serde_json::{Map, Value, json};

use super::ruleset;
use crate::board::Sudoku;
use crate::format::metadata::Metadata;
use crate::format::named::fpuzzles::{NEGATIVE, OWN_KEY};
use crate::format::named::fpuzzles_drawings;
use crate::grid::Pos;
use crate::rules::kinds::{killer, parity};
use crate::rules::{Rule, RuleSyntax, figures};

/// What a file or a link can carry besides the puzzle.
#[derive(Clone, Copy, Default)]
pub struct ExportExtras<'a> {
    pub metadata: Option<&'a Metadata>,
    /// The one solution. SudokuPad checks a player's digits against nothing else.
    pub solution: Option<&'a Sudoku>,
    /// The givens and a player's digits.
    pub position: Option<&'a Sudoku>,
}

pub fn json(board: &Sudoku, extras: ExportExtras) -> String {
    let size = board.shape().size();
    let cell = |pos| match (board.digit(pos), extras.position.and_then(|position| position.digit(pos))) {
        (Some(given), _) => json!({ "value": given.get(), "given": true }),
        (None, Some(entry)) => json!({ "value": entry.get() }),
        (None, None) => json!({}),
    };
    let mut cells: Vec<_> = board.shape().positions().map(cell).collect();
    let mut keys = Map::new();
    for rule in board.rules() {
        let key = rule.kind.key;
        match rule.kind.syntax {
            RuleSyntax::Switch | RuleSyntax::Shorthand(_) => _ = keys.insert(key.into(), true.into()),
            RuleSyntax::Map => {
                // f-puzzles counts regions from 0, and has `null` for a cell in none.
                for (cell, label) in cells.iter_mut().zip(&rule.values) {
                    cell[key] = label.checked_sub(1).into();
                }
            }
            RuleSyntax::Digits => limit(&mut cells[rule.cells[0].index()], rule, &mut keys),
            // SudokuPad gives a short extra region a false sum, and a cage without a value none.
            RuleSyntax::Group if rule.cells.len() < size => {
                push(&mut keys, killer::CAGE.key, json!({ "cells": names(&rule.cells), OWN_KEY: key }));
            }
            RuleSyntax::Absence => push(&mut keys, NEGATIVE, key.into()),
            _ => push(&mut keys, key, item(rule)),
        }
    }
    if board.variant().is_some() {
        keys.insert("ruleset".into(), ruleset::of(board).into());
    }
    // SudokuPad turns a solution's values above 9 into question marks.
    if let Some(solution) =
        extras.solution.filter(|solution| !solution.shape().is_large() && solution.holds_all_of(board))
    {
        add_solution(&mut keys, solution);
    }
    // The setter's own words and solution take the place of those.
    add_metadata(&mut keys, extras.metadata.unwrap_or(&Metadata::default()));
    for drawing in extras.metadata.iter().flat_map(|metadata| &metadata.drawings) {
        match fpuzzles_drawings::shaded_cell(drawing, board.shape()) {
            Some(index) if cells[index].get("c").is_none() => cells[index]["c"] = drawing.colour.to_string().into(),
            _ => {
                let (key, item) = fpuzzles_drawings::write(drawing);
                push(&mut keys, key, item);
            }
        }
    }
    keys.insert("grid".into(), cells.chunks(size).collect());
    // Tools know a link's data by how `{"size"` starts it.
    let object = Value::Object(keys).to_string();
    let after_the_brace = &object[1..];
    format!(r#"{{"size":{size},{after_the_brace}"#)
}

fn add_metadata(keys: &mut Map<String, Value>, metadata: &Metadata) {
    for (key, text) in [("title", &metadata.title), ("author", &metadata.author), ("ruleset", &metadata.ruleset)] {
        if let Some(text) = text.as_deref() {
            keys.insert(key.into(), text.into());
        }
    }
    if let Some(solution) = metadata.solved_board() {
        add_solution(keys, &solution);
    }
}

fn add_solution(keys: &mut Map<String, Value>, solution: &Sudoku) {
    keys.insert("solution".into(), solution.filled().map(|cell| cell.digit.get()).collect());
}

/// A cell has one list, however many rules limit it. An empty list would be no limit at all, so a cell that is left
/// nothing is made both odd and even.
fn limit(cell: &mut Value, rule: &Rule, keys: &mut Map<String, Value>) {
    let mut digits = rule.values.clone();
    if let Some(known) = cell[rule.kind.key].as_array() {
        digits.retain(|digit| known.iter().any(|known| known == digit));
    }
    if digits.is_empty() {
        for kind in [&parity::ODD, &parity::EVEN] {
            push(keys, kind.key, json!({ "cell": names(&rule.cells)[0] }));
        }
        return;
    }
    // SudokuPad shows only these.
    cell["centerPencilMarks"] = digits.clone().into();
    cell[rule.kind.key] = digits.into();
}

fn push(keys: &mut Map<String, Value>, key: &str, item: Value) {
    if let Value::Array(items) = keys.entry(key).or_insert(json!([])) {
        items.push(item);
    }
}

fn names(cells: &[Pos]) -> Vec<String> {
    cells.iter().map(|pos| pos.to_string().to_uppercase()).collect()
}

fn item(rule: &Rule) -> Value {
    let cells = names(&rule.cells);
    match (rule.kind.syntax, &rule.values[..]) {
        (RuleSyntax::Cell, _) => json!({ "cell": cells[0] }),
        (RuleSyntax::Letter(letter), _) => json!({ "cells": cells, "value": letter }),
        (RuleSyntax::Path, _) => json!({ "lines": [cells] }),
        (RuleSyntax::Arrow, &[circle_length]) => {
            let (circle, shaft) = rule.cells.split_at(circle_length);
            let line = figures::line_of_arrow(circle, shaft);
            json!({ "cells": names(circle), "lines": [names(&line)] })
        }
        (RuleSyntax::Dot(usual), &[value]) if value == usual => json!({ "cells": cells }),
        (_, [value]) => json!({ "cells": cells, "value": value.to_string() }),
        _ => json!({ "cells": cells }),
    }
}

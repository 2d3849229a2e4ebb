//! A puzzle as f-puzzles' JSON.

use serde_json::{Map, Value, json};

use super::parts::credits::{Credits, Drawing};
use super::parts::ruleset;
use super::readers::fpuzzles::{NEGATIVE, OWN_KEY};
use crate::board::rules::kinds::{killer, parity};
use crate::board::rules::{Figure, Form, Rule};
use crate::board::{Pos, Sudoku};

/// What a file or a link can carry besides the puzzle.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub credits: Option<&'a Credits>,
    /// The one solution. SudokuPad checks a player's digits against nothing else.
    pub solution: Option<&'a Sudoku>,
    /// The givens and a player's digits.
    pub position: Option<&'a Sudoku>,
}

pub fn json(board: &Sudoku, extras: Extras) -> String {
    let size = board.shape().size();
    let cell = |pos| match (board.digit(pos), extras.position.and_then(|position| position.digit(pos))) {
        (Some(given), _) => json!({ "value": given.get(), "given": true }),
        (None, Some(entry)) => json!({ "value": entry.get() }),
        (None, None) => json!({}),
    };
    let mut cells = Vec::from_iter(board.shape().positions().map(cell));
    let mut keys = Map::new();
    for rule in board.rules() {
        let key = rule.kind.key;
        match rule.kind.form {
            Form::Switch | Form::Shorthand(_) => _ = keys.insert(key.into(), true.into()),
            Form::Map => {
                // f-puzzles counts regions from 0, and has `null` for a cell in none.
                for (cell, label) in cells.iter_mut().zip(&rule.values) {
                    cell[key] = label.checked_sub(1).into();
                }
            }
            Form::Digits => limit(&mut cells[rule.cells[0].index()], rule, &mut keys),
            // SudokuPad gives a short extra region a false sum, and a cage without a value none.
            Form::Group if rule.cells.len() < size => {
                push(&mut keys, killer::CAGE.key, json!({ "cells": names(&rule.cells), OWN_KEY: key }));
            }
            Form::Absence => push(&mut keys, NEGATIVE, key.into()),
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
    add_credits(&mut keys, extras.credits.unwrap_or(&Credits::default()));
    keys.insert("grid".into(), cells.chunks(size).collect());
    // Tools know a link's data by how `{"size"` starts it.
    let object = Value::Object(keys).to_string();
    let after_the_brace = &object[1..];
    format!(r#"{{"size":{size},{after_the_brace}"#)
}

fn add_credits(keys: &mut Map<String, Value>, credits: &Credits) {
    for (key, text) in [("title", &credits.title), ("author", &credits.author), ("ruleset", &credits.ruleset)] {
        if let Some(text) = text.as_deref() {
            keys.insert(key.into(), text.into());
        }
    }
    let upper = |names: &[String]| Vec::from_iter(names.iter().map(|name| name.to_uppercase()));
    for drawing in &credits.drawings {
        match drawing {
            Drawing::Line(cells) => {
                push(keys, "line", json!({ "lines": [upper(cells)], "outlineC": "#CFCFCF", "width": 0.2 }))
            }
            Drawing::Cage(cells) => push(keys, "cage", json!({ "cells": upper(cells) })),
        }
    }
    if let Some(solution) = credits.solved_board() {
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
    match (rule.kind.form, &rule.values[..]) {
        (Form::Cell, _) => json!({ "cell": cells[0] }),
        (Form::Letter(letter), _) => json!({ "cells": cells, "value": letter }),
        (Form::Path, _) => json!({ "lines": [cells] }),
        (Form::Arrow, &[circle_length]) => {
            let (circle, shaft) = rule.cells.split_at(circle_length);
            let line = Figure::line_of_arrow(circle, shaft);
            json!({ "cells": names(circle), "lines": [names(&line)] })
        }
        (Form::Dot(usual), &[value]) if value == usual => json!({ "cells": cells }),
        (_, [value]) => json!({ "cells": cells, "value": value.to_string() }),
        _ => json!({ "cells": cells }),
    }
}

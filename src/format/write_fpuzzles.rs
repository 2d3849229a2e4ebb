//! A puzzle as f-puzzles' JSON.

use serde_json::{Map, Value, json};

use super::parts::credits::{Credits, Drawing};
use super::readers::fpuzzles::NEGATIVE;
use crate::board::rules::{Figure, Form, Rule};
use crate::board::{Pos, Sudoku};

pub fn json(board: &Sudoku, credits: Option<&Credits>) -> String {
    let size = board.shape().size();
    let cell = |pos| board.digit(pos).map_or(json!({}), |digit| json!({ "value": digit.get(), "given": true }));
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
            Form::Digits => limit(&mut cells[rule.cells[0].index()][key], &rule.values),
            Form::Absence => push(&mut keys, NEGATIVE, key.into()),
            _ => push(&mut keys, key, item(rule)),
        }
    }
    add_credits(&mut keys, credits.unwrap_or(&Credits::default()));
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
        keys.insert("solution".into(), solution.filled().map(|cell| cell.digit.get()).collect());
    }
}

/// A cell has one list, however many rules limit it.
fn limit(list: &mut Value, digits: &[usize]) {
    match list.as_array_mut() {
        Some(known) => known.retain(|known| digits.iter().any(|digit| known == digit)),
        None => *list = digits.into(),
    }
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

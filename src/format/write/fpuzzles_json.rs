//! A puzzle as f-puzzles' JSON.

use serde_json::{Map, Value, json};

use super::{board_to_store, ruleset};
use crate::board::Sudoku;
use crate::drawing::{Drawing, Figure, Point};
use crate::format::named::fpuzzles::{NEGATIVE, OWN_KEY, OWN_LINES, OWN_RULES};
use crate::format::named::fpuzzles_drawings;
use crate::format::named::values::UNCHECKED;
use crate::grid::{Digit, Pos, Shape};
use crate::puzzle::{Metadata, Puzzle};
use crate::rules::kinds::{extra, killer, parity};
use crate::rules::syntax::SLANTS;
use crate::rules::{FileKey, Numbers, Place, Rule, figures};

/// What a file or a link can carry besides the puzzle.
#[derive(Clone, Copy, Default)]
pub struct ExportExtras<'a> {
    /// The one solution. SudokuPad checks a player's digits against nothing else.
    pub solution: Option<&'a Sudoku>,
    /// The givens and a player's digits.
    pub position: Option<&'a Sudoku>,
}

pub fn json(puzzle: &Puzzle, extras: ExportExtras) -> String {
    let board = board_to_store(puzzle);
    let metadata = puzzle.metadata();
    let value = |digit: Digit| digit.get() - usize::from(metadata.counts_from_zero);
    let size = board.shape().size();
    let cell = |pos| match (board.digit(pos), extras.position.and_then(|position| position.digit(pos))) {
        (Some(given), _) => json!({ "value": value(given), "given": true }),
        (None, Some(entry)) => json!({ "value": value(entry) }),
        (None, None) => json!({}),
    };
    let mut cells: Vec<_> = board.shape().positions().map(cell).collect();
    let mut keys = Map::new();
    let is_a_drawing = metadata.is_a_drawing;
    if is_a_drawing {
        let lines: Vec<String> = board.rules().iter().filter(|rule| !rule.is_a_map()).map(Rule::to_string).collect();
        keys.insert("metadata".into(), json!({ OWN_RULES: lines }));
    }
    for rule in board.rules().iter().filter(|rule| !is_a_drawing || rule.is_a_map()) {
        let key = rule.kind.key.name();
        match (rule.kind.key, rule.kind.place) {
            (FileKey::Negative(_), _) => push(&mut keys, NEGATIVE, key.into()),
            (FileKey::RuleLine, _) => push(&mut keys, OWN_LINES, rule.to_string().into()),
            (_, Place::Board) => _ = keys.insert(key.into(), true.into()),
            (_, Place::Map) => {
                // f-puzzles counts regions from 0, and has `null` for a cell in none.
                for (cell, label) in cells.iter_mut().zip(&rule.values) {
                    cell[key] = label.checked_sub(1).into();
                }
            }
            (FileKey::InCells(_), _) => limit(&mut cells[rule.cells[0].index()], rule, &mut keys),
            // SudokuPad gives a short extra region a false sum, and a cage without a value none.
            _ if rule.kind == &extra::EXTRA_REGION && rule.cells.len() < size => {
                push(&mut keys, killer::CAGE.key.name(), json!({ "cells": names(&rule.cells), OWN_KEY: key }));
            }
            _ => push(&mut keys, key, item(rule, board.shape())),
        }
        if let FileKey::Undrawn(_) | FileKey::RuleLine = rule.kind.key {
            for drawing in rule.drawings(board.shape()).iter().flat_map(with_its_tag) {
                let (key, mut item) = fpuzzles_drawings::write(&drawing);
                item["fromConstraint"] = rule.name().into();
                push(&mut keys, key, item);
            }
        }
    }
    if board.variant().is_some() {
        keys.insert("ruleset".into(), ruleset::of(board).into());
    }
    // SudokuPad turns a solution's values above 9 into question marks.
    let found = extras.solution.filter(|solution| !solution.shape().is_large());
    if let Some(solution) = metadata.solution.as_ref().or(found).filter(|solution| solution.holds_all_of(board)) {
        let cell = |pos| solution.digit(pos).map_or(UNCHECKED.into(), |digit| Value::from(value(digit)));
        keys.insert("solution".into(), board.shape().positions().map(cell).collect());
    }
    add_words(&mut keys, metadata);
    for (order, drawing) in metadata.drawings.iter().enumerate() {
        match fpuzzles_drawings::shaded_cell(drawing, board.shape()) {
            Some(index) if cells[index].get("c").is_none() => cells[index]["c"] = drawing.colour.to_string().into(),
            _ => {
                let (key, item) = fpuzzles_drawings::write_the_setters(drawing, order);
                push(&mut keys, key, item);
            }
        }
    }
    if !puzzle.fog().is_empty() {
        let lit: Vec<Pos> = board.shape().positions().filter(|pos| !puzzle.fog().contains(pos)).collect();
        // An empty list would be no fog at all, so a cell outside the grid stands in.
        keys.insert("foglight".into(), if lit.is_empty() { json!(["R0C0"]) } else { names(&lit).into() });
    }
    keys.insert("grid".into(), cells.chunks(size).collect());
    // Tools know a link's data by how `{"size"` starts it.
    let object = Value::Object(keys).to_string();
    let after_the_brace = &object[1..];
    format!(r#"{{"size":{size},{after_the_brace}"#)
}

/// The setter's own rules take the place of ours.
fn add_words(keys: &mut Map<String, Value>, metadata: &Metadata) {
    let Metadata { title, author, comment, ruleset, message, .. } = metadata;
    let title = title.as_ref().or(comment.as_ref());
    for (key, text) in [("title", title), ("author", author.as_ref()), ("ruleset", ruleset.as_ref())] {
        keys.extend(text.map(|text| (key.into(), Value::from(&**text))));
    }
    if let Some(message) = message {
        keys.entry("metadata").or_insert(json!({}))["msgcorrect"] = Value::from(&**message);
    }
}

/// A cell has one list, however many rules limit it. An empty list would be no limit at all, so a cell that is left
/// nothing is made both odd and even.
fn limit(cell: &mut Value, rule: &Rule, keys: &mut Map<String, Value>) {
    let mut digits = rule.values.clone();
    if let Some(known) = cell[rule.kind.key.name()].as_array() {
        digits.retain(|digit| known.iter().any(|known| known == digit));
    }
    if digits.is_empty() {
        for kind in [&parity::ODD, &parity::EVEN] {
            push(keys, kind.key.name(), json!({ "cell": names(&rule.cells)[0] }));
        }
        return;
    }
    // SudokuPad shows only these.
    cell["centerPencilMarks"] = digits.clone().into();
    cell[rule.kind.key.name()] = digits.into();
}

fn push(keys: &mut Map<String, Value>, key: &str, item: Value) {
    if let Value::Array(items) = keys.entry(key).or_insert(json!([])) {
        items.push(item);
    }
}

fn names(cells: &[Pos]) -> Vec<String> {
    cells.iter().map(|pos| pos.to_string().to_uppercase()).collect()
}

/// The drawing, and a line's tag as text.
fn with_its_tag(drawing: &Drawing) -> Vec<Drawing> {
    const SIZE: f32 = 0.24;
    match &drawing.figure {
        Figure::Line { points, tag, .. } if !tag.is_empty() => {
            vec![drawing.clone(), Drawing::text(Point::middle_of(&points[..2]), tag, SIZE)]
        }
        _ => vec![drawing.clone()],
    }
}

fn item(rule: &Rule, shape: Shape) -> Value {
    let cells = names(&rule.cells);
    let mut item = match rule.kind.place {
        Place::Cell => json!({ "cell": cells[0] }),
        Place::Path => json!({ "lines": [cells] }),
        Place::Arrow => {
            let (circle, shaft) = rule.parts();
            json!({ "cells": names(circle), "lines": [names(&figures::line_of_arrow(circle, shaft))] })
        }
        Place::Twins => json!({ "cells": names(rule.parts().0), "cloneCells": names(rule.parts().1) }),
        _ => json!({ "cells": cells }),
    };
    if let Some([[row, col], step]) =
        rule.kind.place.viewpoint(shape, &rule.cells).filter(|_| rule.kind.place.is_outside())
    {
        item["cell"] = format!("R{}C{}", row + 1, col + 1).into();
        if let Some((direction, _)) = SLANTS.into_iter().find(|&(_, slant)| slant == step) {
            item["direction"] = direction.into();
        }
    }
    match (rule.kind.key, rule.kind.numbers, &rule.values[..]) {
        (FileKey::Lettered(_, letter), ..) => item["value"] = letter.into(),
        (_, Numbers::List, values) => item["values"] = values.into(),
        (_, Numbers::Usual(usual), &[value]) if value == usual => {}
        (_, Numbers::None, _) => {}
        (.., [value]) => item["value"] = value.to_string().into(),
        _ => {}
    }
    item
}

//! A puzzle as f-puzzles' JSON.

use serde_json::{Map, Value, json};

use super::ruleset;
use crate::board::Sudoku;
use crate::drawing::{Drawing, Figure, Point};
use crate::format::metadata::Metadata;
use crate::format::named::fpuzzles::{NEGATIVE, OWN_KEY, OWN_RULES};
use crate::format::named::fpuzzles_drawings;
use crate::grid::{Pos, Shape};
use crate::rules::kinds::{extra, killer, parity};
use crate::rules::syntax::SLANTS;
use crate::rules::{FileKey, Numbers, Place, Rule, figures};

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
    let is_a_drawing = extras.metadata.is_some_and(|metadata| metadata.is_a_drawing);
    if is_a_drawing {
        let lines: Vec<String> = board.rules().iter().filter(|rule| !rule.is_a_map()).map(Rule::to_string).collect();
        keys.insert("metadata".into(), json!({ OWN_RULES: lines }));
    }
    for rule in board.rules().iter().filter(|rule| !is_a_drawing || rule.is_a_map()) {
        let key = rule.kind.key.name();
        match (rule.kind.key, rule.kind.place) {
            (FileKey::Negative(_), _) => push(&mut keys, NEGATIVE, key.into()),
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
        if let FileKey::Undrawn(_) = rule.kind.key {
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
    if let Some(metadata) = extras.metadata.filter(|metadata| metadata.fog.is_some()) {
        let fogged = metadata.fogged_cells(board.shape());
        let lit: Vec<Pos> = board.shape().positions().filter(|pos| !fogged.contains(pos)).collect();
        // An empty list would be no fog at all, so a cell outside the grid stands in.
        keys.insert("foglight".into(), if lit.is_empty() { json!(["R0C0"]) } else { names(&lit).into() });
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

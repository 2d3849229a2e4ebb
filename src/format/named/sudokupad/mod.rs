//! SudokuPad's own model: a grid with givens, a drawing over it, and rules in words.
//!
//! Only what the model states for certain becomes a rule here: the regions, two switches, and the cages that are marked
//! as having no repeats. The rest stays a drawing.

mod drawings;
pub mod shorthand;

use super::fog;
use crate::board::Sudoku;
use crate::drawing::{Drawing, Point, safe_text};
use crate::format::cells::ParsedGrid;
use crate::format::error::ReadError;
use crate::format::metadata::Metadata;
use crate::format::results::ReadResults;
use crate::format::trees::tree::Node;
use crate::format::words::{self, is_among};
use crate::grid::{Pos, Shape, Symbols};
use crate::rules::{Place, Rule, Rules, kinds};

/// No other program has one of these beside its `cells`.
const OWN_KEYS: &str = "cellSize underlays overlays foglight triggereffect";
const SOLUTION_IGNORED: &str = "its stored solution is not a full grid of the usual digits, and is left out";

/// The square of cells that is played. A setter may have put a margin of further cells round it, to write clues in.
#[derive(Clone, Copy)]
struct PlayedArea {
    shape: Shape,
    corner: Point,
}

impl PlayedArea {
    /// From `[y, x]`.
    fn point(self, pair: Node) -> Option<Point> {
        let mut numbers = pair.leaves().map(|text| text.parse::<f32>().ok());
        let [y, x] = [numbers.next()??, numbers.next()??];
        Some(Point::new(x, y) - self.corner)
    }

    /// The centres of a list of `[row, column]`.
    fn centres(self, list: Node) -> Vec<Point> {
        let corners = list.children().take(4 * self.shape.cell_count()).filter_map(|pair| self.point(pair));
        corners.map(|corner| corner + Point::new(0.5, 0.5)).collect()
    }

    fn cells(self, list: Node) -> Vec<Pos> {
        self.centres(list).into_iter().filter_map(|centre| centre.cell(self.shape)).collect()
    }
}

/// Tells whether the record was such a one.
pub fn read(record: Node, results: &mut ReadResults) -> bool {
    is_of_sudokupad(record) && read_link(record, results)
}

/// The same for what a link holds, which can be nothing else.
pub fn read_link(record: Node, results: &mut ReadResults) -> bool {
    if items(record, "cells").next().is_none() {
        return false;
    }
    let mut metadata = Metadata { is_a_drawing: true, ..Metadata::default() };
    let mut warnings = Vec::new();
    let parsed = puzzle(record, &mut metadata, &mut warnings);
    for warning in warnings.into_iter().filter(|_| parsed.is_ok()) {
        results.warn(warning, record.line());
    }
    results.add(parsed, record.line(), &metadata);
    true
}

fn items<'a>(record: Node<'a>, key: &str) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
    record.get(key).into_iter().flat_map(Node::children)
}

fn is_of_sudokupad(record: Node) -> bool {
    let Some(first_cell) = items(record, "cells").next().and_then(|row| row.children().next()) else { return false };
    let is_an_object = first_cell.children().any(|field| !field.name().is_empty()) || first_cell.text() == Some("");
    let has_own_key = record.children().any(|key| is_among(key.name(), OWN_KEYS));
    let has_way_points =
        items(record, "lines").chain(items(record, "arrows")).any(|line| line.get("wayPoints").is_some());
    let lists_its_regions = items(record, "regions").flat_map(Node::children).any(|cell| cell.children().count() == 2);
    let has_its_words = record.get("id").is_some() && !stated(record, "rules").is_empty();
    is_an_object && (has_own_key || has_way_points || lists_its_regions || has_its_words)
}

/// A field of the metadata. An older puzzle has it in a cage without cells, as `title: Lunch break`.
fn stated(record: Node, name: &str) -> String {
    let field = record.get("metadata").and_then(|metadata| metadata.get(name)).or(record.get(name));
    let without_cells = items(record, "cages").filter(|&cage| items(cage, "cells").next().is_none());
    let labelled = without_cells.filter_map(|cage| cage.text_of("value").split_once(':'));
    let in_cages = labelled.filter(|(label, _)| label.trim().eq_ignore_ascii_case(name)).map(|(_, text)| text.trim());
    let mut texts: Vec<&str> = field.into_iter().flat_map(Node::leaves).chain(in_cages).collect();
    // Some puzzles have a field in both places.
    texts.dedup();
    texts.join("\n").replace("\\n", "\n").replace("\\t", " ")
}

fn puzzle(record: Node, metadata: &mut Metadata, warnings: &mut Vec<String>) -> Result<ParsedGrid, ReadError> {
    if items(record, "triggereffect").next().is_some() {
        return Err(fog::with_triggers());
    } else if words::truth(&stated(record, "norowcol")) == Some(true) {
        return Err(unplayable(
            "this puzzle lets digits repeat in rows and columns",
            "one whose rows and columns count",
        ));
    }
    let area = played_area(record)?;
    let (numbers, clues_in_the_margin) = givens(record, area)?;
    let parsed = ParsedGrid::of_numbers(area.shape, &numbers)?.with_rules(certain_rules(record, area))?;

    metadata.set_title(&stated(record, "title"));
    metadata.set_author(&stated(record, "author"));
    metadata.set_ruleset(&stated(record, "rules"));
    let stored = stated(record, "solution");
    metadata.solution = solution(&stored, record, area, &parsed.board).map(|board| board.to_string().into());
    if metadata.solution.is_none() && stored.contains(|c: char| c.is_ascii_alphanumeric()) {
        warnings.push(SOLUTION_IGNORED.into());
    }
    if !stated(record, "bgimage").is_empty() {
        warnings.push("it has a background image, which sudcell does not download or show".into());
    }
    warnings.extend(metadata.set_drawings(drawings::read(record, area).chain(clues_in_the_margin), area.shape));
    fog::set(metadata, area.shape, lit_cells(record, area))?;
    Ok(parsed)
}

fn unplayable(found: impl AsRef<str>, expected: &str) -> ReadError {
    ReadError::new(format!("{}, which sudcell cannot play", found.as_ref()), expected)
}

fn played_area(record: Node) -> Result<PlayedArea, ReadError> {
    let height = items(record, "cells").count();
    let width = items(record, "cells").map(|row| row.children().count()).max().unwrap_or(0);
    let whole = PlayedArea { shape: Shape::LARGEST, corner: Point::default() };
    let regions: Vec<Vec<Point>> =
        items(record, "regions").take(Rules::MOST).map(|region| whole.centres(region)).collect();
    let side = regions.iter().filter(|region| !region.is_empty()).count();
    let least = |length: fn(&Point) -> f32| regions.iter().flatten().map(length).fold(f32::MAX, f32::min).floor();
    if let Some(shape) = Shape::of_any_size(side).filter(|_| side < height.max(width)) {
        let corner = Point::new(least(|point| point.x), least(|point| point.y));
        let inside = regions.iter().flatten().filter(|&&centre| (centre - corner).cell(shape).is_some());
        if inside.count() == shape.cell_count() && regions.iter().all(|region| [0, side].contains(&region.len())) {
            return Ok(PlayedArea { shape, corner });
        }
    }
    let shape = Shape::of_any_size(height).filter(|_| width == height);
    let refusal =
        || unplayable(format!("this grid has {height} rows and {width} columns"), "a square grid from 4x4 to 25x25");
    Ok(PlayedArea { shape: shape.ok_or_else(refusal)?, ..whole })
}

/// Each of the model's cells with its centre, in reading order.
fn all_cells(record: Node<'_>, area: PlayedArea) -> impl Iterator<Item = (Node<'_>, Point)> {
    items(record, "cells").enumerate().flat_map(move |(row, cells)| {
        let centre = move |col: usize| Point::new(col as f32 + 0.5, row as f32 + 0.5) - area.corner;
        cells.children().enumerate().map(move |(col, cell)| (cell, centre(col)))
    })
}

/// The number in each cell, with 0 for none, and the givens of the margin as text.
fn givens(record: Node, area: PlayedArea) -> Result<(Vec<usize>, Vec<Drawing>), ReadError> {
    const CLUE_SIZE: f32 = 0.5;
    let mut numbers = vec![0; area.shape.cell_count()];
    let mut clues = Vec::new();
    for (cell, centre) in all_cells(record, area).filter(|(cell, _)| !cell.text_of("value").is_empty()) {
        let text = safe_text(cell.text_of("value").trim());
        let Some(pos) = centre.cell(area.shape) else {
            clues.push(Drawing::text(centre, text, CLUE_SIZE));
            continue;
        };
        let number = text.parse().ok().filter(|number| (1..=area.shape.size()).contains(number));
        let expected = format!("digits from 1 to {}", area.shape.size());
        numbers[pos.index()] = number.ok_or_else(|| unplayable(format!("{pos} is given as `{text}`"), &expected))?;
    }
    Ok((numbers, clues))
}

/// It has a character for each cell, and counts only if it is whole and has the givens.
fn solution(stored: &str, record: Node, area: PlayedArea, puzzle: &Sudoku) -> Option<Sudoku> {
    let symbols = stored.chars().filter(|c| !c.is_whitespace() && *c != ',');
    if symbols.clone().count() != all_cells(record, area).count() {
        return None;
    }
    let mut solution = Sudoku::new(area.shape);
    for ((_, centre), symbol) in all_cells(record, area).zip(symbols) {
        if let Some(pos) = centre.cell(area.shape) {
            solution.set(pos, Symbols::Standard.digit(symbol, area.shape));
        }
    }
    (solution.is_full() && solution.holds_all_of(puzzle)).then_some(solution)
}

fn certain_rules(record: Node, area: PlayedArea) -> Vec<Rule> {
    let shape = area.shape;
    let mut labels = vec![None; shape.cell_count()];
    // A region with more cells than there are digits is only drawn.
    let regions = items(record, "regions").map(|region| area.cells(region)).filter(|cells| cells.len() <= shape.size());
    for (label, cells) in regions.enumerate() {
        for pos in cells {
            labels[pos.index()] = Some(label);
        }
    }
    let mut rules = Vec::from_iter(kinds::regions_from_labels(shape, &labels));

    let switches = kinds::ALL.iter().filter(|kind| kind.place == Place::Board && kind.key.name().starts_with("anti"));
    let are_on = switches.filter(|kind| words::truth(&stated(record, kind.key.name())) == Some(true));
    rules.extend(are_on.map(|kind| kind.switched_on()));

    for cage in items(record, "cages").filter(|cage| cage.text_of("unique") == "true").take(Rules::MOST) {
        let cells = cage.get("cells").map(|list| area.cells(list)).unwrap_or_default();
        if let Some(diagonal) = kinds::diagonal::through(&cells, shape) {
            rules.push(diagonal);
            continue;
        }
        let kind = if cells.len() == shape.size() { &kinds::extra::EXTRA_REGION } else { &kinds::killer::CAGE };
        rules.extend(kind.checked(shape, cells, Vec::new()));
    }
    rules
}

/// `None` if there is no fog.
fn lit_cells(record: Node, area: PlayedArea) -> Option<Vec<Pos>> {
    let mut lists = Vec::from_iter(record.get("foglight").map(|list| area.cells(list)));
    for cage in items(record, "cages") {
        let cells = cage.get("cells").map(|list| area.cells(list)).unwrap_or_default();
        let label = cage.text_of("value");
        if let Some((key, names)) = label.split_once(':').filter(|(key, _)| fog::is_its_word(key)) {
            let named =
                names.split(['r', 'R']).filter_map(|rest| Point::named(&format!("r{}", rest.trim_matches([',', ' ']))));
            let cells: Vec<Pos> = named.filter_map(|centre| (centre - area.corner).cell(area.shape)).collect();
            lists.extend(fog::lit_by(key, &cells, area.shape));
        }
        lists.extend(fog::lit_by(label, &cells, area.shape));
    }
    (!lists.is_empty()).then(|| lists.concat())
}

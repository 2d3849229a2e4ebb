//! SudokuPad's own model: a grid with givens, a drawing over it, and rules in words.
//!
//! Only what the model states for certain becomes a rule here: the regions, two switches, and the cages that are marked
//! as having no repeats. The rest stays a drawing.

mod drawings;
mod path;
pub mod shorthand;

use super::fog;
use super::values::{self, unplayable};
use crate::drawing::{Drawing, Point, Rgba, safe_text};
use crate::format::cells::{self, ParsedGrid};
use crate::format::error::ReadError;
use crate::format::results::ReadResults;
use crate::format::trees::tree::Node;
use crate::format::words::{self, is_among};
use crate::grid::{Pos, Shape};
use crate::puzzle::Metadata;
use crate::rules::{Place, Rule, Rules, kinds};

/// No other program has one of these beside its `cells`.
const OWN_KEYS: &str = "cellSize underlays overlays foglight triggereffect";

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
    }
    metadata.set_title(&stated(record, "title"));
    metadata.set_author(&stated(record, "author"));
    metadata.set_ruleset(&stated(record, "rules"));
    metadata.set_message(&stated(record, "msgcorrect"));

    let area = played_area(record)?;
    let stored = stated(record, "solution");
    let givens = in_the_area(all_cells(record, area).map(|(cell, _)| cell.text_of("value").trim()), record, area);
    let (parsed, warning) = values::read(area.shape, &givens, &solution(&stored, record, area), metadata)?;
    if words::truth(&stated(record, "norowcol")) == Some(true) && metadata.solution.is_none() {
        let found = "this puzzle lets digits repeat in rows and columns, and has no stored solution to go by";
        return Err(ReadError::new(found, "a puzzle that comes with its solution"));
    }
    warnings.extend(warning.map(String::from));
    if !stated(record, "bgimage").is_empty() {
        warnings.push("it has a background image, which sudcell does not download or show".into());
    }
    warnings.extend(drawings::left_out(record));
    let drawn = drawings::read(record, area).chain(text_in_cells(record, area));
    warnings.extend(metadata.set_drawings(drawn, area.shape));
    fog::set(metadata, area.shape, lit_cells(record, area))?;
    parsed.with_rules(certain_rules(record, area))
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
    if has_several_grids(&regions, height * width) {
        return Err(unplayable("this puzzle has several grids", "one square grid"));
    }
    let refusal =
        || unplayable(format!("this grid has {height} rows and {width} columns"), "a square grid from 4x4 to 25x25");
    Ok(PlayedArea { shape: shape.ok_or_else(refusal)?, ..whole })
}

/// One grid has as many boxes as a box has cells, and they fill it.
fn has_several_grids(regions: &[Vec<Point>], cell_count: usize) -> bool {
    let sizes: Vec<usize> = regions.iter().map(Vec::len).filter(|&size| size > 0).collect();
    let Some(&size) = sizes.first().filter(|&&size| Shape::of_size(size).is_some()) else { return false };
    sizes.iter().all(|&own| own == size) && sizes.len() > size && sizes.len() * size < cell_count
}

/// Each of the model's cells with its centre, in reading order.
fn all_cells(record: Node<'_>, area: PlayedArea) -> impl Iterator<Item = (Node<'_>, Point)> {
    items(record, "cells").enumerate().flat_map(move |(row, cells)| {
        let centre = move |col: usize| Point::new(col as f32 + 0.5, row as f32 + 0.5) - area.corner;
        cells.children().enumerate().map(move |(col, cell)| (cell, centre(col)))
    })
}

/// Takes a text for each of the model's cells, and returns those of the cells that are played.
fn in_the_area<'a>(texts: impl Iterator<Item = &'a str>, record: Node, area: PlayedArea) -> Vec<&'a str> {
    let mut kept = vec![""; area.shape.cell_count()];
    for ((_, centre), text) in all_cells(record, area).zip(texts) {
        if let Some(pos) = centre.cell(area.shape) {
            kept[pos.index()] = text;
        }
    }
    kept
}

/// The givens of the margin, and the pencil marks, which a setter may use as clues.
fn text_in_cells(record: Node<'_>, area: PlayedArea) -> impl Iterator<Item = Drawing> {
    const CLUE_SIZE: f32 = 0.5;
    all_cells(record, area).flat_map(move |(cell, centre)| {
        let given = Drawing::text(centre, safe_text(cell.text_of("value").trim()), CLUE_SIZE);
        let marks = ["pencilMarks", "centremarks"].into_iter().flat_map(|key| items(cell, key)).flat_map(Node::leaves);
        let marks = Drawing::cage(vec![centre], safe_text(&marks.collect::<String>())).coloured(Rgba::CLEAR);
        [marks].into_iter().chain(centre.cell(area.shape).is_none().then_some(given))
    })
}

/// The stored text has a character for each of the model's cells. If it has not, its characters stand as they are.
fn solution<'a>(stored: &'a str, record: Node, area: PlayedArea) -> Vec<&'a str> {
    let symbols = cells::characters(stored).filter(|text| !text.trim().is_empty() && *text != ",");
    let symbols: Vec<&str> = symbols.collect();
    if symbols.len() == all_cells(record, area).count() {
        in_the_area(symbols.into_iter(), record, area)
    } else {
        symbols
    }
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

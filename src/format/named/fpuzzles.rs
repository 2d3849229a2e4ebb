//! f-puzzles' JSON: a `size`, a `grid` with an object for each cell, and a key for each kind of rule.

use super::{fog, fpuzzles_drawings, values};
use crate::drawing::Point;
use crate::format::cells::{self, ParsedGrid};
use crate::format::error::ReadError;
use crate::format::results::ReadResults;
use crate::format::rules::stated::{self, bad_rule};
use crate::format::trees::fields::{SHOWN, rule_refusal};
use crate::format::trees::tree::Node;
use crate::format::words::{FieldMeaning, is_among};
use crate::format::write::ruleset;
use crate::grid::{Pos, Shape};
use crate::prose::shortened;
use crate::puzzle::Metadata;
use crate::puzzle::{Knowledge, Puzzle};
use crate::rules::syntax::{SIDES, SLANTS, cells_from};
use crate::rules::{FileKey, Kind, Numbers, Place, Rule, Rules, cell_named, kinds};

const CELL_KEYS: &str =
    "value given region givenPencilMarks centerPencilMarks cornerPencilMarks c cArray highlight candidates parity";
/// These state no rule.
const PLAIN_KEYS: &str = "size grid title author ruleset solution metadata highlightConflicts disabledlogic truecandidatesoptions successMessage \
    foglight fogofwar sudcellLines";
/// These are only drawn, but may stand for a rule that the prose states.
const DRAWINGS: &str = "line rectangle circle text cage";
/// It lists the kinds of mark that are all given.
pub const NEGATIVE: &str = "negative";
/// In an item that sudcell wrote under another key, for SudokuPad's sake, it names the item's own.
pub const OWN_KEY: &str = "sudcellKey";
/// Among the metadata, it has the rule lines of a puzzle whose setter drew it all. SudokuPad would draw keys again.
pub const OWN_RULES: &str = "sudcellRules";
/// It has the lines of the rules that the setter defined, for which f-puzzles has no key.
pub const OWN_LINES: &str = "sudcellLines";

/// Tells whether the record was such a one.
pub fn read(record: Node, results: &mut ReadResults) -> bool {
    grid(record)
        .filter(|(_, cells)| is_of_fpuzzles(record, cells))
        .map(|(shape, cells)| add(record, shape, &cells, results))
        .is_some()
}

/// The same for what a link holds, which can be nothing else.
pub fn read_link(record: Node, results: &mut ReadResults) -> bool {
    grid(record).map(|(shape, cells)| add(record, shape, &cells, results)).is_some()
}

fn add(record: Node, shape: Shape, cells: &[Node], results: &mut ReadResults) {
    let text = |name| text_of(record, name);
    let mut metadata = Metadata::default();
    metadata.set_title(text("title"));
    metadata.set_author(text("author"));
    metadata.set_ruleset(if text("ruleset").is_empty() { text("rules") } else { text("ruleset") });
    metadata.set_message(if text("msgcorrect").is_empty() { text("successMessage") } else { text("msgcorrect") });
    let mut warnings = Vec::new();
    let parsed = puzzle(record, shape, cells, &mut metadata, &mut warnings);
    for warning in warnings.into_iter().filter(|_| parsed.is_ok()) {
        results.warn(warning, record.line());
    }
    results.add(parsed, record.line(), &metadata);
}

fn puzzle(
    record: Node,
    shape: Shape,
    cells: &[Node],
    metadata: &mut Metadata,
    warnings: &mut Vec<String>,
) -> Result<ParsedGrid, ReadError> {
    let mut rules = keyed_rules(record, shape, cells)?;
    if let Some(field) = field_or_metadata(record, OWN_RULES) {
        metadata.is_a_drawing = true;
        rules.extend(stated::of_field(field, shape).filter(|_| field.size() > 1).unwrap_or(Ok(Vec::new()))?);
    }
    if let Some(field) = field_or_metadata(record, OWN_LINES) {
        let unreadable =
            || ReadError::remark(format!("`{OWN_LINES}` has something that is not a rule")).at(field.line());
        rules.extend(stated::of_field(field, shape).ok_or_else(unreadable)??);
    }
    let givens: Vec<&str> = cells.iter().map(|&cell| if is_given(cell) { label_of(cell) } else { "" }).collect();
    let values: Vec<&str> = cells.iter().map(|&cell| label_of(cell)).collect();
    let mut solution = solution(record, shape);
    if solution.is_empty() && !values.contains(&"") {
        solution = values;
    } else if values != givens {
        warnings.push("the digits that a player entered are left out, and only the givens are read".into());
    }
    let (parsed, warning) = values::read(shape, &givens, &solution, metadata)?;
    let parsed = parsed.with_rules(rules)?;
    // The words that sudcell writes for the rules add nothing to them.
    let stated = ruleset::of(&parsed.board);
    metadata.ruleset.take_if(|prose| prose.lines().all(|line| stated.lines().any(|own| own.starts_with(line))));
    warnings.extend(metadata.set_drawings(fpuzzles_drawings::read(record, shape, cells), shape));
    fog::set(metadata, shape, lit_cells(record, shape))?;
    // A solution that the stated rules lead to would only be a spoiler in every output.
    let knowledge = Puzzle::new(parsed.board.clone(), parsed.symbols, metadata.clone()).knowledge();
    if knowledge == Knowledge::Stated && metadata.fog.is_none() {
        metadata.solution = None;
    } else {
        warnings.extend(warning.map(String::from));
    }
    Ok(parsed)
}

fn is_given(cell: Node) -> bool {
    cell.get("given").is_some_and(is_set)
}

/// A field may also stand in a cage, as `msgcorrect: Well done`.
fn text_of<'a>(record: Node<'a>, name: &str) -> &'a str {
    let cages = record.get("cage").into_iter().flat_map(Node::children);
    let in_a_cage =
        || cages.filter_map(fpuzzles_drawings::field_in).find(|(key, _)| *key == name).map(|(_, text)| text);
    field_or_metadata(record, name).and_then(Node::text).or_else(in_a_cage).unwrap_or_default()
}

/// `None` if there is no fog.
fn lit_cells(record: Node, shape: Shape) -> Option<Vec<Pos>> {
    let cells = |list: Node| {
        list.leaves().filter_map(|name| cell_named(name, shape).ok()).take(shape.cell_count()).collect::<Vec<_>>()
    };
    let items = |key| record.get(key).into_iter().flat_map(Node::children);
    let by_keys =
        record.children().filter(|&key| is_set(key)).filter_map(|key| fog::lit_by(key.name(), &cells(key), shape));
    let by_cages = items("cage").filter_map(|cage| fog::lit_by(label_of(cage), &cells(cage), shape));
    let by_a_switch = items(NEGATIVE).filter_map(|word| fog::lit_by(word.text()?, &[], shape));
    let lists: Vec<Vec<Pos>> = by_keys.chain(by_cages).chain(by_a_switch).collect();
    (!lists.is_empty()).then(|| lists.concat())
}

fn field_or_metadata<'a>(record: Node<'a>, name: &str) -> Option<Node<'a>> {
    record.get(name).or_else(|| record.get("metadata")?.get(name))
}

/// The text of each cell, from a list or from one string.
fn solution(record: Node<'_>, shape: Shape) -> Vec<&str> {
    let mut texts: Vec<&str> = field_or_metadata(record, "solution").into_iter().flat_map(Node::leaves).collect();
    if texts.is_empty() {
        texts.push(text_of(record, "solution"));
    }
    let most = shape.cell_count() + 1;
    match texts[..] {
        [run] if run.contains(',') => run.split(',').map(str::trim).take(most).collect(),
        [run] => cells::characters(run.trim()).take(most).collect(),
        _ => texts,
    }
}

fn is_set(node: Node) -> bool {
    !node.leaves().all(|text| matches!(text, "" | "false"))
}

fn is_a_rule_key(name: &str) -> bool {
    name == NEGATIVE || kinds_keyed(name).next().is_some()
}

fn grid(record: Node) -> Option<(Shape, Vec<Node>)> {
    let size = record.get("size")?.text()?.parse().ok()?;
    let shape = Shape::of_any_size(size)?;
    let rows = record.get("grid")?.children();
    if rows.clone().count() != size || rows.clone().any(|row| row.children().count() != size) {
        return None;
    }
    let cells: Vec<_> = rows.flat_map(Node::children).collect();
    let fields = || cells.iter().flat_map(|cell| cell.children()).map(Node::name);
    let has_bare_values = cells.iter().any(|cell| cell.text().is_some_and(|text| !text.is_empty()));
    let has_lists = fields().any(str::is_empty);
    (!has_bare_values && !has_lists).then_some((shape, cells))
}

/// Other programs have a `grid` of objects too, whose values are all givens or are marked in other ways.
fn is_of_fpuzzles(record: Node, cells: &[Node]) -> bool {
    let fields = || cells.iter().flat_map(|cell| cell.children()).map(Node::name);
    let has_rules =
        record.children().map(Node::name).chain(fields()).any(|name| is_a_rule_key(name) || name == OWN_LINES);
    let marks_its_givens = fields().any(|name| name == "given") || fields().all(|name| name != "value");
    let has_only_known_fields = || fields().all(|name| is_among(name, CELL_KEYS));
    let has_its_words =
        record.children().any(|key| key.name() == "ruleset" || (is_among(key.name(), DRAWINGS) && key.size() > 1));
    has_rules || ((marks_its_givens || has_its_words) && has_only_known_fields())
}

fn keyed_rules(record: Node, shape: Shape, cells: &[Node]) -> Result<Vec<Rule>, ReadError> {
    let own_keys = record.children().filter(|key| !is_among(key.name(), PLAIN_KEYS) && !is_among(key.name(), DRAWINGS));
    let is_harmless =
        |key: &Node| key.meaning() == FieldMeaning::Harmless && key.text().is_some_and(|text| text != "true");
    let strange_keys = own_keys.clone().filter(|key| !is_a_rule_key(key.name()) && !is_harmless(key));
    let strange_fields =
        cells.iter().flat_map(|cell| cell.children()).filter(|field| !is_among(field.name(), CELL_KEYS));
    if let Some(key) = strange_keys.chain(strange_fields).find(|&key| is_set(key)) {
        return Err(if key.name() == "triggereffect" { fog::with_triggers() } else { rule_refusal(key) });
    }
    let mut rules = cell_rules(shape, cells).map_err(bad_rule(record.line()))?;
    for key in own_keys.filter(|&key| is_a_rule_key(key.name()) && is_set(key)) {
        if key.text() == Some("true") || key.size() == 1 {
            rules.push(switch(key).map_err(bad_rule(key.line()))?);
        }
        for item in key.children().take(Rules::MOST + 1) {
            rules.extend(rules_of(key.name(), item, shape).map_err(bad_rule(item.line()))?);
            rules.truncate(Rules::MOST + 1);
        }
    }
    Ok(rules)
}

fn number(text: &str) -> Result<usize, String> {
    text.trim().parse().map_err(|_| format!("`{}` is not a number", shortened(text, SHOWN)))
}

fn label_of(item: Node<'_>) -> &str {
    item.get("value").and_then(Node::text).unwrap_or_default().trim()
}

fn value_of(item: Node) -> Result<Option<usize>, String> {
    Some(label_of(item)).filter(|text| !text.is_empty()).map(number).transpose()
}

/// The regions and the given candidates.
fn cell_rules(shape: Shape, cells: &[Node]) -> Result<Vec<Rule>, String> {
    let mut rules = Vec::new();
    let regions = &kinds::regions::REGIONS;
    let candidates = &kinds::candidates::CANDIDATES;
    if !shape.has_boxes() || cells.iter().any(|cell| cell.get(regions.key.name()).is_some()) {
        let label =
            |(cell, pos): (&Node, Pos)| match cell.get(regions.key.name()).map(|region| region.text().unwrap_or("?")) {
                None => Ok(Some(shape.box_number(pos))),
                Some("") => Ok(None),
                Some(text) => number(text).map(Some),
            };
        let labels: Vec<_> = cells.iter().zip(shape.positions()).map(label).collect::<Result<_, _>>()?;
        // Setters hide the boxes by putting much of the grid in one region.
        let size_of = |label: &Option<usize>| labels.iter().filter(|other| *other == label).count();
        let labels: Vec<_> = labels.iter().map(|label| label.filter(|_| size_of(label) <= shape.size())).collect();
        rules.push(kinds::regions::from_labels(shape, &labels)?);
    }
    for (cell, pos) in cells.iter().zip(shape.positions()) {
        // The first f-puzzles kept odd and even in the cell.
        if let Some(word) = cell.get("parity").and_then(Node::text).filter(|word| !word.is_empty()) {
            let kind = [&kinds::parity::ODD, &kinds::parity::EVEN]
                .into_iter()
                .find(|kind| word.eq_ignore_ascii_case(kind.name()));
            let kind =
                kind.ok_or_else(|| format!("the parity `{}` is neither odd nor even", shortened(word, SHOWN)))?;
            rules.push(kind.on(vec![pos], Vec::new()));
        }
        if let Some(marks) = cell.get(candidates.key.name()).filter(|&marks| is_set(marks)) {
            let values = marks.leaves().map(number).collect::<Result<_, _>>()?;
            rules.push(candidates.checked(shape, vec![pos], values)?);
        }
    }
    Ok(rules)
}

fn kinds_keyed(key: &str) -> impl Iterator<Item = &'static Kind> {
    kinds::ALL.iter().copied().filter(move |kind| kind.key.names().any(|name| name == key))
}

fn switch(key: Node) -> Result<Rule, String> {
    let kind = kinds_keyed(key.name())
        .find(|kind| kind.place == Place::Board && matches!(kind.key, FileKey::Known(_)) && key.text() == Some("true"));
    kind.map(Kind::switched_on)
        .ok_or_else(|| format!("`{}` does not have the shape that f-puzzles gives it", key.name()))
}

/// What one item of a key's list says.
fn rules_of(key: &str, item: Node, shape: Shape) -> Result<Vec<Rule>, String> {
    let unknown = |what: &str| format!("`{key}` has `{}`, which sudcell cannot apply", shortened(what, SHOWN));
    if key == NEGATIVE {
        let marks = item.text().unwrap_or_default();
        if fog::is_its_word(marks) {
            return Ok(Vec::new());
        }
        let kind = kinds_keyed(marks).find(|kind| matches!(kind.key, FileKey::Negative(_)));
        return Ok(vec![kind.ok_or_else(|| unknown(marks))?.switched_on()]);
    }
    let key = item.get(OWN_KEY).and_then(Node::text).unwrap_or(key);
    let is_its_kind = |kind: &&Kind| match kind.key {
        FileKey::Lettered(_, letter) => label_of(item).eq_ignore_ascii_case(letter),
        key => !matches!(key, FileKey::Negative(_)),
    };
    let Some(kind) = kinds_keyed(key).find(is_its_kind) else {
        return if label_of(item).is_empty() { Ok(Vec::new()) } else { Err(unknown(label_of(item))) };
    };
    let field = |name| item.get(name).ok_or_else(|| format!("an item of `{key}` has no `{name}`"));
    let cells_in = |list: Node| {
        list.leaves()
            .take(2 * shape.cell_count() + 1)
            .map(|name| cell_named(name, shape))
            .collect::<Result<Vec<_>, _>>()
    };
    let cells = || cells_in(field("cells")?);
    let lines = || {
        let lines = field("lines")?.children().take(Rules::MOST).filter(|line| line.children().count() > 1);
        lines.map(cells_in).collect::<Result<Vec<_>, _>>()
    };
    let numbers = match (kind.numbers, value_of(item)) {
        (Numbers::None, _) => Vec::new(),
        (Numbers::List, _) => field("values")?
            .leaves()
            .filter(|text| !text.is_empty())
            .take(shape.size())
            .map(number)
            .collect::<Result<_, _>>()?,
        (Numbers::Usual(_) | Numbers::ByName(_), value) => value?.into_iter().collect(),
        // A value that is no number is a label.
        (_, value) => {
            value.unwrap_or_default().filter(|value| value >= kind.allowed_values(shape).start()).into_iter().collect()
        }
    };
    // A clue that has been left blank says nothing.
    let Ok(values) = kind.values_from(key, &numbers, shape) else { return Ok(Vec::new()) };
    let one = |cells, values| Ok(vec![kind.checked(shape, cells, values)?]);
    match kind.place {
        _ if matches!(kind.key, FileKey::InCells(_)) => {
            Err(format!("`{key}` does not have the shape that f-puzzles gives it"))
        }
        Place::Cell => one(cells_in(field("cell")?)?, values),
        Place::Edge | Place::Corner | Place::Group => one(cells()?, values),
        Place::Path => lines()?.into_iter().map(|line| kind.checked(shape, line, values.clone())).collect(),
        Place::Ray | Place::Diagonal => one(
            seen_by(item, kind.place, shape)
                .ok_or_else(|| format!("a clue of `{key}` does not stand beside the grid and look into it"))?,
            values,
        ),
        Place::Arrow => {
            let circle = cells()?;
            // Each line starts within the circle.
            let arrow = |line: &Vec<Pos>| kind.checked(shape, [&circle, &line[1..]].concat(), vec![circle.len()]);
            lines()?.iter().map(arrow).collect()
        }
        Place::Twins => one([cells()?, cells_in(field("cloneCells")?)?].concat(), vec![cells()?.len()]),
        Place::Board | Place::Map => Err(format!("`{key}` does not have the shape that f-puzzles gives it")),
    }
}

/// The cells that a clue outside the grid looks at.
fn seen_by(clue: Node, place: Place, shape: Shape) -> Option<Vec<Pos>> {
    let point = Point::named(clue.text_of("cell"))
        .filter(|point| point.cell(shape).is_none() && point.length() < 2.0 * Shape::MAX_SIZE as f32)?;
    let start = [point.y, point.x].map(|length| length.floor() as isize);
    if place == Place::Ray {
        return SIDES.into_iter().map(|step| cells_from(shape, start, step)).find(|cells| cells.len() == shape.size());
    }
    let (_, step) = SLANTS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(clue.text_of("direction")))?;
    Some(cells_from(shape, start, step))
}

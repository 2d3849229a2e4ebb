//! Text with rules beside its grids. The rules are taken out, the rest is read as usual, and the two are joined.

use super::rules::rule_lines::{self, PuzzleSection};
use super::rules::{map, maps};
use crate::format::cells::{self, ParsedGrid};
use crate::format::error::ReadError;
use crate::format::headings::Preamble;
use crate::format::line::{EMPTY_COMMENT, Line, LineRole, PageLine, cells_in, numbered};
use crate::format::pages::page::{self, Boards};
use crate::format::results::{Entry, ReadResults};
use crate::format::words;
use crate::grid::Shape;
use crate::rules::{Rule, kinds};

/// Reads text that has no rules of the kind that was taken out.
type ReadRest<'a> = &'a dyn Fn(&str) -> ReadResults;

pub fn read_rule_lines(text: &str, read_rest: ReadRest) -> ReadResults {
    if !rule_lines::has_any(text) {
        return read_rest(text);
    }
    let mut results = ReadResults::default();
    for section in rule_lines::sections(text) {
        if results.has_given_up() {
            break;
        }
        let Some(line) = section.first_rule_line() else {
            for entry in read_rest(&section.rest).entries {
                results.add_entry(entry, section.lines_before);
            }
            continue;
        };
        let shape = Shape::of_any_size(section.reach()).filter(|_| section.has_a_map());
        let rest = if section.has_cells() { grids(&section.rest, shape, read_rest) } else { no_grid(&section, line) };
        let place = RulesPlace { line, lines_before: section.lines_before, is_before_the_grids: section.rules_lead };
        join(rest, &section.rest, |shape| section.rules(shape), place, &mut results);
    }
    results
}

pub fn read_maps(mut lines: Vec<Line>, read_rest: ReadRest) -> Option<ReadResults> {
    let mapped = maps::take(&mut lines)?;
    let text: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let mut results = ReadResults::default();
    let has_a_grid = rows(&text).next().is_some() || read_rest(&text).has_a_puzzle();
    let rest = match &mapped.rules {
        Ok(_) if has_a_grid => grids(&text, Some(mapped.shape), read_rest),
        Ok(_) if mapped.has_cages => alone(Ok(ParsedGrid::empty(mapped.shape)), &text, mapped.first_line),
        Ok(_) => alone(Err(map::without_givens()), &text, mapped.first_line),
        Err(error) => alone(Err(error.clone()), &text, mapped.first_line),
    };
    let rules = |shape| {
        if shape != mapped.shape {
            return Err(ReadError::new(format!("this map is {}", mapped.shape), format!("a {shape}, as the grid is")));
        }
        mapped.rules.clone()
    };
    let is_before_the_grids = rows(&text).next().is_none_or(|row| row.line.number > mapped.first_line);
    join(
        rest,
        &text,
        rules,
        RulesPlace { line: mapped.first_line, lines_before: 0, is_before_the_grids },
        &mut results,
    );
    Some(results)
}

fn rows(text: &str) -> impl Iterator<Item = PageLine<'_>> {
    let is_a_row = |line: &PageLine| matches!(line.role, LineRole::Values | LineRole::Marks) && !line.is_divider();
    numbered(text).map(PageLine::new).filter(is_a_row)
}

/// The readers know only the sizes that have boxes, so a grid of another is simply its characters.
fn grids(text: &str, shape: Option<Shape>, read_rest: ReadRest) -> ReadResults {
    let Some(shape) = shape.filter(|shape| !shape.has_boxes()) else {
        // Sixteen rows beside some rules are one sparse 16x16, though each could be a 4x4.
        let is_one_grid = rows(text).count() == Shape::SIXTEEN.size()
            && rows(text).all(|row| row.text.trim().len() == Shape::SIXTEEN.size());
        return if is_one_grid { page::read(numbered(text), None, Boards::Puzzles) } else { read_rest(text) };
    };
    let run: String = rows(text).flat_map(|row| cells_in(row.text)).collect();
    let wrong_count = || Err(cells::wrong_count("this grid", run.chars().count(), shape));
    let line = rows(text).next().map_or(1, |row| row.line.number);
    alone(ParsedGrid::of_any_size(&run).unwrap_or_else(wrong_count), text, line)
}

fn no_grid(section: &PuzzleSection, line: usize) -> ReadResults {
    let missing = || ReadError::new("these rules have no puzzle", "a grid before or after them");
    let overlap = "these cages overlap, and are read as one puzzle; to part two killers, put `# Puzzle 2` between them";
    let board = empty_board_for(section)
        .map(|empty| if section.has_overlapping_cages() { empty.doubted(overlap) } else { empty });
    alone(board.ok_or_else(missing), &section.rest, line - section.lines_before)
}

/// The rules' cells are all that tells the size.
fn empty_board_for(section: &PuzzleSection) -> Option<ParsedGrid> {
    let reach = section.reach();
    if reach == 0 {
        return None;
    }
    if let Some(shape) = Shape::of_any_size(reach) {
        let rules = section.rules(shape).unwrap_or_default();
        let cells_in_rules: usize = rules.iter().map(|rule| rule.cells().len()).sum();
        if section.has_a_map() || (shape.has_boxes() && cells_in_rules >= shape.cell_count()) {
            return Some(ParsedGrid::empty(shape));
        }
    }
    let likeliest = Shape::all().find(|shape| shape.size() >= reach.max(Shape::CLASSIC.size()))?;
    Some(ParsedGrid::empty(likeliest).doubted("no grid says what size these rules are for, so it is guessed"))
}

/// Just this reading, under the titles that the text has.
fn alone(parsed: Result<ParsedGrid, ReadError>, text: &str, line: usize) -> ReadResults {
    let is_a_title = |line: &Line| line.text != EMPTY_COMMENT && PageLine::new(*line).role == LineRole::Title;
    let mut results = ReadResults::default();
    let mut headings = Preamble::default();
    let (above, below): (Vec<Line>, Vec<Line>) =
        numbered(text).filter(is_a_title).partition(|title| title.number < line);
    for title in above {
        headings.add(title, &mut results);
    }
    let metadata = headings.take(&mut results);
    results.add(parsed, line, &metadata);
    for title in below {
        headings.add(title, &mut results);
    }
    headings.skip(&mut results);
    results
}

/// Where some rules stand in their file.
struct RulesPlace {
    line: usize,
    /// The lines of the file before the text that they were taken from.
    lines_before: usize,
    is_before_the_grids: bool,
}

/// Rules belong to the one grid before them. Those for the whole board may instead stand before several grids.
fn join(
    rest: ReadResults,
    text: &str,
    rules: impl Fn(Shape) -> Result<Vec<Rule>, ReadError>,
    place: RulesPlace,
    results: &mut ReadResults,
) {
    let RulesPlace { line: rules_line, lines_before, is_before_the_grids } = place;
    let shapes: Vec<_> = rest.entries.iter().filter_map(Entry::board).map(|board| board.shape()).collect();
    let stated = shapes.last().and_then(|&shape| rules(shape).ok()).unwrap_or_default();
    let is_local = |rule: &Rule| !rule.cells.is_empty() && rule.kind != &kinds::extra::EXTRA_REGION;
    let count = shapes.len();
    match (is_before_the_grids, stated.iter().any(is_local)) {
        _ if count <= 1 => {}
        (true, true) => {
            let found = format!("these rules could belong to any of {count} grids");
            return results.refuse(ReadError::new(found, "each grid followed by its own rules").at(rules_line));
        }
        (true, false) => results.warn(format!("these rules are applied to all {count} grids after them"), rules_line),
        (false, true) => {}
        (false, false) => results.warn("these rules are applied only to the grid just before them", rules_line),
    }
    let last_grid = rest.entries.iter().rposition(|entry| entry.board().is_some());
    let explained = lines_explained_by(&stated, text);
    for (index, entry) in rest.entries.into_iter().enumerate() {
        match entry {
            Entry::Puzzle(puzzle, line) if is_before_the_grids || Some(index) == last_grid => {
                let bare = ParsedGrid { board: puzzle.stated().clone(), symbols: puzzle.symbols, doubt: None };
                let parsed = rules(bare.board.shape()).and_then(|rules| bare.with_rules(rules));
                results.add(parsed, lines_before + line, puzzle.metadata());
            }
            Entry::Warning(warning) if warning.line().is_some_and(|line| explained.binary_search(&line).is_ok()) => {}
            entry => results.add_entry(entry, lines_before),
        }
    }
}

/// The numbers, in order, of the lines that name no rules but these. A title such as `Killer 12` needs no warning.
fn lines_explained_by(rules: &[Rule], text: &str) -> Vec<usize> {
    let is_explained = |line: &Line| {
        words::rule_in_prose(line.text).is_some() && words::further_rule_in_prose(line.text, rules).is_none()
    };
    numbered(text).filter(is_explained).map(|line| line.number).collect()
}

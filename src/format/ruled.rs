//! Text with rules beside its grids. The rules are taken out, the rest is read as usual, and the two are joined.

use super::error::ReadError;
use super::parts::cells::{self, Reading};
use super::parts::credits::Credits;
use super::parts::findings::{Entry, Findings, Puzzle};
use super::parts::line::{EMPTY_COMMENT, Line, LineRole, PageLine, is_bar, numbered};
use super::parts::{map, words};
use super::readers::maps;
use super::readers::rule_lines::{self, PuzzleSection};
use crate::board::Shape;
use crate::board::rules::{Form, Rule};

/// Reads text that has no rules of the kind that was taken out.
type ReadRest = fn(&str) -> Findings;

pub fn read_rule_lines(text: &str, read_rest: ReadRest) -> Findings {
    let mut findings = Findings::default();
    for section in rule_lines::sections(text) {
        if findings.has_given_up() {
            break;
        }
        let Some(line) = section.first_rule_line() else {
            for entry in read_rest(&section.rest).entries {
                findings.add_entry(entry, section.lines_before);
            }
            continue;
        };
        for &stray in &section.strays {
            findings.warn("skipped this line: it is no rule that sudcell knows", stray);
        }
        let shape = Shape::of_any_size(section.reach()).filter(|_| section.has_a_map());
        let rest = if section.has_cells() { grids(&section.rest, shape, read_rest) } else { no_grid(&section, line) };
        join(rest, &section.rest, section.lines_before, |shape| section.rules(shape), line, &mut findings);
    }
    findings
}

pub fn read_maps(mut lines: Vec<Line>, read_rest: ReadRest) -> Option<Findings> {
    let mapped = maps::take(&mut lines)?;
    let text = String::from_iter(lines.iter().flat_map(|line| [line.text, "\n"]));
    let mut findings = Findings::default();
    let has_a_grid = rows(&text).next().is_some() || read_rest(&text).has_a_puzzle();
    let rest = match &mapped.rules {
        Ok(_) if has_a_grid => grids(&text, Some(mapped.shape), read_rest),
        Ok(_) if mapped.has_cages => alone(Ok(Reading::empty(mapped.shape)), &text, mapped.first_line),
        Ok(_) => alone(Err(map::without_givens()), &text, mapped.first_line),
        Err(error) => alone(Err(error.clone()), &text, mapped.first_line),
    };
    let rules = |shape| {
        if shape != mapped.shape {
            return Err(ReadError::new(format!("this map is {}", mapped.shape), format!("a {shape}, as the grid is")));
        }
        mapped.rules.clone()
    };
    join(rest, &text, 0, rules, mapped.first_line, &mut findings);
    Some(findings)
}

fn rows(text: &str) -> impl Iterator<Item = PageLine<'_>> {
    let is_a_row = |line: &PageLine| matches!(line.role, LineRole::Values | LineRole::Marks) && !line.is_divider();
    numbered(text).map(PageLine::new).filter(is_a_row)
}

/// The readers know only the sizes that have boxes, so a grid of another is simply its characters.
fn grids(text: &str, shape: Option<Shape>, read_rest: ReadRest) -> Findings {
    let Some(shape) = shape.filter(|shape| !shape.has_boxes()) else { return read_rest(text) };
    let characters = rows(text).flat_map(|row| row.text.chars());
    let run = String::from_iter(characters.filter(|&c| !c.is_whitespace() && !is_bar(c) && c != ','));
    let wrong_count = || Err(cells::wrong_count("this grid", run.chars().count(), shape));
    let line = rows(text).next().map_or(1, |row| row.line.number);
    alone(Reading::of_any_size(&run).unwrap_or_else(wrong_count), text, line)
}

fn no_grid(section: &PuzzleSection, line: usize) -> Findings {
    let missing = || ReadError::new("these rules have no puzzle", "a grid before or after them");
    alone(empty_board_for(section).ok_or_else(missing), &section.rest, line - section.lines_before)
}

/// The rules' cells are all that tells the size.
fn empty_board_for(section: &PuzzleSection) -> Option<Reading> {
    let reach = section.reach();
    if reach == 0 {
        return None;
    }
    if let Some(shape) = Shape::of_any_size(reach) {
        let rules = section.rules(shape).unwrap_or_default();
        let cells_in_rules: usize = rules.iter().map(|rule| rule.cells().len()).sum();
        if section.has_a_map() || (shape.has_boxes() && cells_in_rules >= shape.cell_count()) {
            return Some(Reading::empty(shape));
        }
    }
    let likeliest = Shape::all().find(|shape| shape.size() >= reach.max(Shape::CLASSIC.size()))?;
    Some(Reading::empty(likeliest).doubted("no grid says what size these rules are for, so it is guessed"))
}

/// Just this reading, under the titles that the text has.
fn alone(reading: Result<Reading, ReadError>, text: &str, line: usize) -> Findings {
    let is_a_title = |line: &Line| line.text != EMPTY_COMMENT && PageLine::new(*line).role == LineRole::Title;
    let mut credits = Credits::default();
    for title in numbered(text).filter(is_a_title) {
        credits.add_heading(title.text);
    }
    let mut findings = Findings::default();
    findings.add(reading, line, &credits);
    findings
}

/// Rules for the whole board may serve several grids. Rules on cells could be meant for any one of them.
fn join(
    rest: Findings,
    text: &str,
    lines_before: usize,
    rules: impl Fn(Shape) -> Result<Vec<Rule>, ReadError>,
    rules_line: usize,
    findings: &mut Findings,
) {
    let shapes = Vec::from_iter(rest.entries.iter().filter_map(Entry::board).map(|board| board.shape()));
    let stated = shapes.first().and_then(|&shape| rules(shape).ok()).unwrap_or_default();
    let is_local = |rule: &Rule| !rule.cells.is_empty() && !matches!(rule.kind.form, Form::Group);
    if shapes.len() > 1 && stated.iter().any(is_local) {
        let found = format!("these rules could belong to any of {} grids", shapes.len());
        return findings.refuse(ReadError::new(found, "each grid followed by its own rules").at(rules_line));
    }
    let explained = lines_explained_by(&stated, text);
    for entry in rest.entries {
        match entry {
            Entry::Puzzle(Puzzle { board, symbols, credits, line }) => {
                let bare = Reading { board, symbols, doubt: None };
                let reading = rules(bare.board.shape()).and_then(|rules| bare.with_rules(rules));
                findings.add(reading, lines_before + line, credits.as_deref().unwrap_or(&Credits::default()));
            }
            Entry::Warning(warning) if warning.line().is_some_and(|line| explained.binary_search(&line).is_ok()) => {}
            entry => findings.add_entry(entry, lines_before),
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

//! Text with rules beside its grids. The rules are taken out, the rest is read as usual, and the two are joined.

use super::error::ReadError;
use super::parts::cells::{self, Reading};
use super::parts::credits::Credits;
use super::parts::findings::{Entry, Findings, Puzzle};
use super::parts::line::{Line, LineRole, PageLine, is_bar, numbered};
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
            read_rest(&section.rest)
                .entries
                .into_iter()
                .for_each(|entry| findings.add_entry(entry, section.lines_before));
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
    let other_size =
        |shape| ReadError::new(format!("this map is {}", mapped.shape), format!("a {shape}, as the grid is"));
    let rules = |shape| if shape == mapped.shape { mapped.rules.clone() } else { Err(other_size(shape)) };
    join(rest, &text, 0, rules, mapped.first_line, &mut findings);
    Some(findings)
}

fn rows(text: &str) -> impl Iterator<Item = PageLine<'_>> {
    numbered(text)
        .map(PageLine::new)
        .filter(|line| matches!(line.role, LineRole::Values | LineRole::Marks) && !line.is_divider())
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

/// The rules' cells are all that tells the size.
fn no_grid(section: &PuzzleSection, line: usize) -> Findings {
    let line = line - section.lines_before;
    let reach = section.reach();
    let covers = |shape: &Shape| {
        let marked = section.rules(*shape).map_or(0, |rules| rules.iter().map(|rule| rule.cells().len()).sum());
        section.has_a_map() || (shape.has_boxes() && marked >= shape.cell_count())
    };
    let likeliest = || Shape::all().find(|shape| shape.size() >= reach.max(Shape::CLASSIC.size()));
    let doubted = |shape| Reading::empty(shape).doubted("no grid says what size these rules are for, so it is guessed");
    let reading = Shape::of_any_size(reach).filter(covers).map(Reading::empty).or_else(|| likeliest().map(doubted));
    let missing = || ReadError::new("these rules have no puzzle", "a grid before or after them");
    alone(reading.filter(|_| reach > 0).ok_or_else(missing), &section.rest, line)
}

fn alone(reading: Result<Reading, ReadError>, text: &str, line: usize) -> Findings {
    let mut credits = Credits::default();
    let titles = numbered(text).filter(|&line| line.text != "#" && PageLine::new(line).role == LineRole::Title);
    titles.for_each(|title| credits.add_heading(title.text));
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
    // A title such as `Killer 12` needs no warning now.
    let explained = numbered(text).filter(|line| words::rule_in_prose(line.text).is_some());
    let explained = explained.filter(|line| words::further_rule_in_prose(line.text, &stated).is_none());
    let explained = Vec::from_iter(explained.map(|line| line.number));
    for entry in rest.entries {
        match entry {
            Entry::Puzzle(Puzzle { board, symbols, credits, line }) => {
                let reading =
                    rules(board.shape()).and_then(|rules| Reading { board, symbols, doubt: None }.with_rules(rules));
                findings.add(reading, lines_before + line, &credits.as_deref().cloned().unwrap_or_default());
            }
            Entry::Warning(warning) if warning.line().is_some_and(|line| explained.binary_search(&line).is_ok()) => {}
            entry => findings.add_entry(entry, lines_before),
        }
    }
}

//! Giving a board the rules that a file states beside its cells.

use std::collections::HashSet;

use super::map;
use crate::format::cells::{self, ParsedGrid};
use crate::format::counting::has_more_than;
use crate::format::error::ReadError;
use crate::format::run::{self, CellRun};
use crate::format::trees::tree::Node;
use crate::format::words::{self, FieldMeaning};
use crate::grid::Shape;
use crate::prose::{shortened, thousands};
use crate::rules::{FileKey, Place, Rule, RuleLine, Rules, braces, kinds};

/// How much of a bad rule a message shows.
const SHOWN: usize = 40;

/// From a message that says what is wrong with a rule.
pub fn bad_rule(line: usize) -> impl Fn(String) -> ReadError {
    move |found| ReadError::remark(found).at(line)
}

/// A line that has the form of a rule, known or not. Words that happen to end in a cell, as `Hint: r1c2` does, have not.
pub fn rule_line(text: &str) -> Option<RuleLine<'_>> {
    let is_meant =
        |line: &RuleLine| line.kind.is_some() || line.has_a_clue() || words::meaning(line.name) == FieldMeaning::Rule;
    let unknown_switch = || RuleLine::unknown(text).filter(|line| words::is_named_like_a_switch(line.name));
    let labelled = || {
        let (label, rule) = text.split_once(':')?;
        let is_a_label = ["rule", "rules"].iter().any(|known| label.trim().eq_ignore_ascii_case(known));
        RuleLine::parse(rule).filter(|line| is_a_label && line.kind.is_some())
    };
    labelled().or_else(|| RuleLine::parse(text).filter(is_meant)).or_else(unknown_switch)
}

/// A puzzle and its rules on one line, with a `;` before each rule.
pub fn on_one_line(text: &str) -> Option<CellRun> {
    // Every line of a file comes here, and this search is the quickest.
    memchr::memchr(b';', text.as_bytes())?;
    // Within JSON, a rule ends where its string does.
    let (cells, rest) = text.split_once(';').filter(|(cells, _)| !cells.contains('{'))?;
    let before_any_comment = before_a_solution(braces::split(rest, '#').next()?, cells.trim().len());
    let pieces =
        braces::split(before_any_comment, ';').map(str::trim).filter(|piece| !piece.is_empty()).take(Rules::MOST + 1);
    if !pieces.clone().any(|piece| rule_line(piece).is_some()) {
        return None;
    }
    let bare = ParsedGrid::of_any_size(cells.trim()).or_else(|| run::find(cells).map(|run| run.parsed))?;
    let parsed = bare.and_then(|parsed| {
        let rules = of_pieces(pieces, parsed.board.shape()).map_err(ReadError::remark)?;
        parsed.with_rules(rules)
    });
    let end = cells.len() + ";".len() + before_any_comment.len();
    Some(CellRun { span: 0..end, parsed })
}

/// In a row of a table, the rules end where the next field has a digit for every cell.
fn before_a_solution(rules: &str, cell_count: usize) -> &str {
    let is_a_solution =
        |field: &str| field.len() == cell_count && field.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut commas = rules.match_indices(',').map(|(index, _)| index);
    &rules
        [..commas.find(|&comma| rules[comma + 1..].split(',').next().is_some_and(is_a_solution)).unwrap_or(rules.len())]
}

fn of_pieces<'a>(pieces: impl Iterator<Item = &'a str>, shape: Shape) -> Result<Vec<Rule>, String> {
    let mut rules = Vec::new();
    for piece in pieces {
        let unknown = || format!("`{}` is not a rule that sudcell knows", shortened(piece, SHOWN));
        rules.extend(RuleLine::parse(piece).ok_or_else(unknown)?.rules(shape)?);
    }
    Ok(rules)
}

impl ParsedGrid {
    pub fn with_rules(self, mut rules: Vec<Rule>) -> Result<Self, ReadError> {
        let are_too_many = rules.len() > Rules::MOST;
        // A file may state its rules twice, as `--format json` does.
        let stated: HashSet<Rule> =
            if self.board.rules().is_empty() { HashSet::new() } else { rules.iter().cloned().collect() };
        rules.extend(self.board.rules().iter().filter(|rule| !stated.contains(rule)).cloned());
        if are_too_many || rules.len() > Rules::MOST {
            return Err(ReadError::new(
                "this puzzle has too many rules",
                format!("{} at most", thousands(Rules::MOST as u64)),
            ));
        }
        let mut maps = rules.iter().filter(|rule| rule.is_a_map());
        if maps.next().is_some_and(|first| maps.any(|other| other != first)) {
            return Err(ReadError::new("this puzzle has two maps of regions", "only one map"));
        }
        Ok(Self { board: self.board.with_rules(rules), ..self })
    }
}

/// The rules of a record's field, if it is a switch, a map of regions, or rules' names or lines.
pub fn of_field(field: Node, shape: Shape) -> Option<Result<Vec<Rule>, ReadError>> {
    let is_on = field.text().and_then(words::truth) == Some(true);
    let name = words::normalised(field.name());
    let is_a_map = (name.contains("region") || name.contains("jigsaw")) && !name.contains("extra");
    let rules = if is_on {
        of_switch(field.name(), shape)?
    } else if is_a_map {
        of_map(field, shape)?
    } else {
        of_lines(field, shape)?
    };
    Some(rules.map_err(bad_rule(field.line())))
}

/// The switch goes by its key in f-puzzles, or by its name here.
fn of_switch(name: &str, shape: Shape) -> Option<Result<Vec<Rule>, String>> {
    let by_key = kinds::ALL
        .iter()
        .find(|kind| kind.place == Place::Board && matches!(kind.key, FileKey::Known(key) if key == name));
    let line = RuleLine::parse(by_key.map_or(name, |kind| kind.name()))?;
    Some(line.rules(shape))
}

fn of_map(field: Node, shape: Shape) -> Option<Result<Vec<Rule>, String>> {
    let too_many = shape.cell_count() + 1;
    let has_a_text_for_each_cell = has_more_than(field.leaves(), shape.size());
    let labels: Vec<&str> = if has_a_text_for_each_cell {
        field.leaves().take(too_many).collect()
    } else {
        field.leaves().flat_map(cells::characters).take(too_many).collect()
    };
    if labels.len() != shape.cell_count() || !map::is_of_regions(shape.size(), &labels) {
        return None;
    }
    let regions = kinds::regions::from_labels(shape, &labels.into_iter().map(Some).collect::<Vec<_>>());
    Some(regions.map(|rule| vec![rule]))
}

fn of_lines(field: Node, shape: Shape) -> Option<Result<Vec<Rule>, String>> {
    let lines: Vec<RuleLine> = field.leaves().take(Rules::MOST + 1).map(rule_line).collect::<Option<_>>()?;
    let rules: Result<Vec<_>, _> = lines.iter().map(|line| line.rules(shape)).collect();
    Some(rules.map(|rules| rules.concat()))
}

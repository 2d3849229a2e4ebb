//! Rules that a person can type: a line each beside a grid.

use crate::board::Shape;
use crate::board::rules::{Form, Rule, RuleLine, Rules};
use crate::format::error::ReadError;
use crate::format::parts::line::{EMPTY_COMMENT, Line, LineRole, PageLine, numbered};
use crate::format::parts::rules::{bad_rule, rule_line};
use crate::format::parts::run;

/// With no more cells in so many lines, rules after a grid are its own, even if others stood before it.
const LOOK_AHEAD: usize = Rules::MOST;

pub fn has_any(text: &str) -> bool {
    text.lines().any(|line| rule_line(line).is_some())
}

/// The lines of one puzzle.
#[derive(Default)]
pub struct PuzzleSection<'a> {
    pub lines_before: usize,
    /// Its text, with an empty comment in the place of each rule.
    pub rest: String,
    rules: Vec<(RuleLine<'a>, usize)>,
    /// The lines of words among or after the rules, which may be rules that are not known.
    pub strays: Vec<usize>,
    has_cells: bool,
}

/// Rules belong to the grid before them, unless the text starts with rules. A numbered heading starts a new puzzle.
pub fn sections(text: &str) -> impl Iterator<Item = PuzzleSection<'_>> {
    let has_cells = |line: Line| rule_line(line.text).is_none() && is_of_a_puzzle(line);
    let first = numbered(text).find(|&line| rule_line(line.text).is_some() || has_cells(line));
    let rules_lead = first.is_some_and(|first| !has_cells(first));
    let mut lines = numbered(text).peekable();
    std::iter::from_fn(move || {
        let mut section = PuzzleSection { lines_before: lines.peek()?.number - 1, ..PuzzleSection::default() };
        while let Some(&line) = lines.peek() {
            let rule = RuleLine::parse(line.text);
            let is_cells = rule.is_none() && is_of_a_puzzle(line);
            let is_whole = section.has_cells && !section.rules.is_empty();
            let starts_another = || {
                if rules_lead {
                    rule.is_some() && section.ends_in_cells() && lines.clone().take(LOOK_AHEAD).any(has_cells)
                } else {
                    is_cells
                }
            };
            if (is_whole && starts_another()) || (section.has_cells && is_a_numbered_heading(line)) {
                break;
            }
            section.add(line, rule, is_cells);
            lines.next();
        }
        Some(section)
    })
}

fn is_a_numbered_heading(line: Line) -> bool {
    line.text.strip_prefix("# Puzzle ").is_some_and(|number| number.parse::<u64>().is_ok())
}

fn is_of_a_puzzle(line: Line) -> bool {
    matches!(PageLine::new(line).role, LineRole::Values | LineRole::Marks) || run::find(line.text).is_some()
}

impl<'a> PuzzleSection<'a> {
    fn add(&mut self, line: Line, rule: Option<RuleLine<'a>>, is_cells: bool) {
        let is_words = rule.is_none() && !is_cells && line.text.trim_start().starts_with(char::is_alphabetic);
        let is_a_credit =
            ["title", "author", "by "].iter().any(|word| line.text.trim_start().to_lowercase().starts_with(word));
        if is_words && !is_a_credit && (self.has_cells || !self.rules.is_empty()) {
            self.strays.push(line.number);
        }
        self.has_cells |= is_cells;
        if self.rules.len() <= Rules::MOST {
            self.rules.extend(rule.map(|rule| (rule, line.number)));
        }
        self.rest += if rule.is_some() { EMPTY_COMMENT } else { line.text };
        self.rest.push('\n');
    }

    fn ends_in_cells(&self) -> bool {
        !self.rest.trim_end().ends_with(EMPTY_COMMENT)
    }

    pub fn first_rule_line(&self) -> Option<usize> {
        self.rules.first().map(|(_, line)| *line)
    }

    pub fn has_cells(&self) -> bool {
        self.has_cells
    }

    /// The size that its map has, or else its furthest row or column.
    pub fn reach(&self) -> usize {
        self.rules.iter().map(|(rule, _)| rule.reach()).max().unwrap_or(0)
    }

    pub fn has_a_map(&self) -> bool {
        self.rules.iter().any(|(rule, _)| rule.kind.is_some_and(|kind| matches!(kind.form, Form::Map)))
    }

    pub fn rules(&self, shape: Shape) -> Result<Vec<Rule>, ReadError> {
        let mut all = Vec::new();
        for (rule, line) in &self.rules {
            all.extend(rule.rules(shape).map_err(bad_rule(*line))?);
            all.truncate(Rules::MOST + 1);
        }
        Ok(all)
    }
}

//! Rules that a person can type: a line each beside a grid.

use std::collections::HashSet;

use super::stated::{bad_rule, rule_line};
use crate::format::error::ReadError;
use crate::format::line::{EMPTY_COMMENT, Line, LineRole, PageLine, numbered};
use crate::format::run;
use crate::grid::{Pos, Shape};
use crate::rules::{Place, Rule, RuleLine, Rules, kinds};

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
    /// Whether they stand before the cells.
    pub rules_lead: bool,
    cages: CagedCells,
    has_cells: bool,
}

/// Rules belong to the grid before them, unless the text starts with rules. A numbered heading starts a new puzzle.
pub fn sections(text: &str) -> impl Iterator<Item = PuzzleSection<'_>> {
    let has_cells = |line: Line| rule_line(line.text).is_none() && is_of_a_puzzle(line);
    let first = numbered(text).find(|&line| rule_line(line.text).is_some() || has_cells(line));
    let rules_lead = first.is_some_and(|first| !has_cells(first));
    let mut lines = numbered(text).peekable();
    std::iter::from_fn(move || {
        let mut section =
            PuzzleSection { lines_before: lines.peek()?.number - 1, rules_lead, ..PuzzleSection::default() };
        while let Some(&line) = lines.peek() {
            let rule = rule_line(line.text);
            let is_cells = rule.is_none() && is_of_a_puzzle(line);
            let is_whole = section.has_cells && !section.rules.is_empty();
            let starts_another = || {
                if rules_lead {
                    rule.is_some() && section.ends_in_cells() && lines.clone().take(LOOK_AHEAD).any(has_cells)
                } else {
                    is_cells
                }
            };
            let is_another_killer = || {
                !section.has_cells
                    && section.cages.is_complete()
                    && rule.is_some_and(is_a_cage)
                    && CagedCells::starts(lines.clone())
            };
            let has_begun = section.has_cells || !section.rules.is_empty();
            if (is_whole && starts_another()) || (has_begun && is_a_numbered_heading(line)) || is_another_killer() {
                break;
            }
            section.add(line, rule, is_cells);
            lines.next();
        }
        Some(section)
    })
}

fn is_a_cage(rule: RuleLine) -> bool {
    rule.kind == Some(&kinds::killer::CAGE)
}

/// The cells that some cages take. A killer with no grid ends where they have covered a board.
#[derive(Default)]
struct CagedCells {
    cells: HashSet<Pos>,
    size: usize,
    has_overlap: bool,
}

impl CagedCells {
    fn add(&mut self, cage: RuleLine) {
        self.size = self.size.max(cage.reach());
        for cell in cage.caged_cells() {
            self.has_overlap = self.has_overlap || !self.cells.insert(cell);
        }
    }

    fn is_complete(&self) -> bool {
        !self.has_overlap && Shape::of_size(self.size).is_some_and(|shape| shape.cell_count() == self.cells.len())
    }

    /// Whether the first cages in these lines cover a board.
    fn starts<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
        let mut cover = Self::default();
        for cage in lines.take(LOOK_AHEAD).filter_map(|line| rule_line(line.text)).filter(|&rule| is_a_cage(rule)) {
            cover.add(cage);
            if cover.is_complete() || cover.has_overlap {
                break;
            }
        }
        cover.is_complete()
    }
}

fn is_a_numbered_heading(line: Line) -> bool {
    line.text.strip_prefix("# Puzzle ").is_some_and(|number| number.parse::<u64>().is_ok())
}

fn is_of_a_puzzle(line: Line) -> bool {
    let is_a_row = matches!(PageLine::new(line).role, LineRole::Values | LineRole::Marks);
    is_a_row || run::find(line.text).is_some()
}

impl<'a> PuzzleSection<'a> {
    fn add(&mut self, line: Line, rule: Option<RuleLine<'a>>, is_cells: bool) {
        self.has_cells |= is_cells;
        if let Some(cage) = rule.filter(|&rule| is_a_cage(rule)) {
            self.cages.add(cage);
        }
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

    pub fn has_overlapping_cages(&self) -> bool {
        self.cages.has_overlap
    }

    pub fn has_cells(&self) -> bool {
        self.has_cells
    }

    /// The size that its map has, or else its furthest row or column.
    pub fn reach(&self) -> usize {
        self.rules.iter().map(|(rule, _)| rule.reach()).max().unwrap_or(0)
    }

    pub fn has_a_map(&self) -> bool {
        self.rules.iter().any(|(rule, _)| rule.kind.is_some_and(|kind| kind.place == Place::Map))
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

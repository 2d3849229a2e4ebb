//! The puzzles in a tree, and what the fields around each say about it: its title, its solution, any further rule.

mod repeats;

use std::collections::HashSet;

use self::repeats::{FieldWithPuzzle, MOST_COMPARED, PendingSolution};
use super::fields::{
    SHOWN, could_matter, fields, is_a_mask, is_solution_field, lists_cells, refusal, rule_refusal, shown,
};
use super::series::{self, TreeGrid};
use super::tree::Node;
use crate::board::Sudoku;
use crate::format::cells::ParsedGrid;
use crate::format::error::ReadError;
use crate::format::line::{FEWEST_GIVENS, Line};
use crate::format::results::{Entry, ReadResults};
use crate::format::rules::stated;
use crate::format::run;
use crate::format::words::{self, FieldMeaning};
use crate::grid::Shape;
use crate::prose::shortened;
use crate::puzzle::Metadata;

/// A record with more fields of rules than this is refused.
const MOST_RULE_FIELDS: usize = 8;
/// So many of a record's unused fields get a warning.
const MOST_UNUSED: usize = 9;
/// Once so many names have had a warning, titles and comments are no longer searched for rules.
const MOST_WARNED_NAMES: usize = 8;

/// How far a document's names can be trusted to be about its puzzles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Every field counts.
    Data,
    /// A program or a web page is full of other names.
    Code,
}

/// Reads a record that has a format of its own, and tells whether it had.
pub type RecordReader = fn(Node, &mut ReadResults) -> bool;

/// Adds the puzzles under `root`. If there is none, it returns the likeliest reason, if there is one.
pub fn read(root: Node, dialect: Dialect, special: RecordReader, results: &mut ReadResults) -> Option<ReadError> {
    let mut walk = RecordWalk {
        results,
        dialect,
        special,
        pending: Vec::new(),
        warned_names: HashSet::new(),
        why_no_puzzle: None,
        puzzles: 0,
    };
    walk.visit(root, &Scope::default());
    for solution in std::mem::take(&mut walk.pending) {
        walk.promote(solution);
    }
    walk.why_no_puzzle
}

/// What the nodes above say.
#[derive(Clone, Default)]
struct Scope<'a> {
    metadata: Metadata,
    /// The nearest name.
    name: &'a str,
    /// A name above that means a solution, progress or notes.
    solution_name: Option<&'a str>,
    /// The size that a field states, and that field.
    size: Option<(usize, Node<'a>)>,
    /// The fields that are sure to add a rule, each with the refusal for if it cannot be read.
    rules: Vec<(Node<'a>, ReadError)>,
}

impl<'a> Scope<'a> {
    fn has_the_rules_of(&self, field: Node) -> bool {
        self.rules.iter().any(|(applied, _)| applied.name() == field.name())
    }

    /// The name that marks what is in this node as a solution, progress or notes, if there is one. The node itself goes by `name`.
    fn solution_name_for(&self, node: Node, name: &'a str) -> Option<&'a str> {
        self.solution_name.or(is_solution_field(node).then_some(name))
    }
}

struct RecordWalk<'a, 'f> {
    results: &'f mut ReadResults,
    dialect: Dialect,
    special: RecordReader,
    pending: Vec<PendingSolution<'a>>,
    /// The names that have had their warning.
    warned_names: HashSet<&'a str>,
    /// The likeliest reason why there is no puzzle, should none be found.
    why_no_puzzle: Option<ReadError>,
    /// How many puzzles have been found, sound or not.
    puzzles: usize,
}

impl<'a> RecordWalk<'a, '_> {
    fn visit(&mut self, node: Node<'a>, outer: &Scope<'a>) {
        if self.results.has_given_up() {
            return;
        }
        if let Some(text) = node.text() {
            // A value in a nameless wrapping has the line of the value itself.
            let innermost = if node.name().is_empty() { node.descendants().last().unwrap_or(node) } else { node };
            return self.visit_text(innermost, text, outer);
        }
        if !node.is_root() && is_too_small_for_a_grid(node) {
            return;
        }
        let is_a_record = node.children().any(|child| !child.name().is_empty());
        if !is_a_record && node.name().is_empty() {
            return self.visit_children(node, outer, None);
        }
        if is_a_record && (self.special)(node, self.results) {
            self.puzzles += 1;
            return;
        }
        let scope = self.scope_within(node, outer);
        let first_entry = self.results.entries.len();
        let first_pending = self.pending.len();
        let puzzles_before = self.puzzles;
        let mut record = RecordContents::default();
        self.visit_children(node, &scope, is_a_record.then_some(&mut record));
        if self.puzzles > puzzles_before {
            let pending = self.pending.split_off(first_pending);
            for solution in repeats::unmatched(pending, &self.results.entries[first_entry..]) {
                self.promote(solution);
            }
            self.apply_mask(&record);
            self.drop_repeats(&record.puzzle_fields);
            self.tell_of_unused(node, &record, &scope, self.puzzles - puzzles_before);
        }
    }

    fn visit_text(&mut self, node: Node<'a>, text: &str, outer: &Scope<'a>) {
        if text.len() < Shape::SMALLEST.cell_count() {
            return;
        }
        let solution_name = outer.solution_name_for(node, node.name());
        let is_prose = matches!(
            node.meaning(),
            FieldMeaning::Title | FieldMeaning::Author | FieldMeaning::Rule | FieldMeaning::Harmless
        );
        let has_lines = text.trim().contains('\n');
        let has_a_puzzle_a_line =
            has_lines && text.lines().any(|line| run::find(line).is_some_and(|run| run.parsed.is_ok()));
        let most_pieces = if has_a_puzzle_a_line { usize::MAX } else { 1 };
        for (piece, line) in text.splitn(most_pieces, '\n').zip(node.line()..) {
            let is_full_of_digits = || Line { number: line, text: piece }.digit_count() >= FEWEST_GIVENS;
            // An id or a time can have 16 digits.
            let run = stated::on_one_line(piece)
                .or_else(|| run::find(piece))
                .or_else(|| run::find_short(piece).filter(|_| !is_prose && !has_lines));
            match run.map(|run| run.parsed) {
                Some(Err(_)) if is_prose => {}
                Some(parsed) => {
                    let is_far_off = parsed.is_err() && piece.contains('\n');
                    self.add(TreeGrid { parsed, line, unused: None, is_far_off }, outer, solution_name);
                }
                None if has_lines && !is_prose && is_full_of_digits() => self.results.warn_of_skipped_cells(line),
                None => {}
            }
        }
    }

    fn visit_children(&mut self, node: Node<'a>, scope: &Scope<'a>, mut record: Option<&mut RecordContents<'a>>) {
        for siblings in node.children().grouped_by(series::stem) {
            let Some(first) = siblings.clone().next() else { continue };
            let stem = series::stem(first);
            let meaning = first.meaning();
            let solution_name = scope.solution_name_for(first, stem);
            let name = if stem.is_empty() { scope.name } else { stem };
            if meaning == FieldMeaning::Rule && self.dialect == Dialect::Data {
                continue;
            }
            // As many whole puzzles as a grid has rows must not be taken for those.
            let are_special = (self.special)(first, &mut ReadResults::default());
            if !are_special
                && series::read(&siblings, name, node.is_root(), |grid| self.add(grid, scope, solution_name))
            {
                continue;
            }
            for child in siblings {
                match record.as_deref_mut() {
                    Some(record) if !child.name().is_empty() => self.visit_field(child, meaning, scope, record),
                    _ => self.visit(child, scope),
                }
            }
        }
    }

    /// Visits a record's field, and notes what it held. `meaning` is that of the first of its series.
    fn visit_field(
        &mut self,
        field: Node<'a>,
        meaning: FieldMeaning,
        scope: &Scope<'a>,
        record: &mut RecordContents<'a>,
    ) {
        if is_a_mask(field) {
            record.mask = Some(field);
            return;
        }
        let first_entry = self.results.entries.len();
        let puzzles_before = self.puzzles;
        let pending_before = self.pending.len();
        self.visit(field, scope);
        if self.puzzles == puzzles_before + 1 && record.puzzle_fields.len() <= MOST_COMPARED {
            record
                .puzzle_fields
                .push(FieldWithPuzzle { name: field.name(), entries: first_entry..self.results.entries.len() });
        }
        let held_no_board = self.puzzles == puzzles_before && self.pending.len() == pending_before;
        let is_strange = matches!(meaning, FieldMeaning::Unknown | FieldMeaning::Givens)
            || (meaning == FieldMeaning::Harmless && lists_cells(field));
        let is_unused = held_no_board && is_strange;
        let is_applied = scope.has_the_rules_of(field);
        let may_name_a_rule = held_no_board && meaning == FieldMeaning::Kind;
        if (is_unused || may_name_a_rule) && !is_applied && says_something(field) {
            record.left_out.get_or_insert(field);
        }
        if is_unused && record.unused.len() < MOST_UNUSED && could_matter(field) {
            record.unused.push(field);
        }
    }

    fn scope_within(&mut self, record: Node<'a>, outer: &Scope<'a>) -> Scope<'a> {
        let mut scope = outer.clone();
        if !record.name().is_empty() {
            scope.name = record.name();
            scope.solution_name = outer.solution_name_for(record, record.name());
        }
        for (meaning, node) in fields(record) {
            let text = node.text().unwrap_or_default();
            match meaning {
                FieldMeaning::Title => scope.metadata.set_title(text),
                FieldMeaning::Author => scope.metadata.set_author(text),
                FieldMeaning::Size => scope.size = text.parse().ok().map(|size| (size, node)),
                FieldMeaning::Unknown
                    if self.dialect == Dialect::Data && scope.rules.len() <= MOST_RULE_FIELDS && lists_cells(node) =>
                {
                    scope.rules.push((node, rule_refusal(node)));
                }
                FieldMeaning::Rule | FieldMeaning::Kind
                    if self.dialect == Dialect::Data && scope.rules.len() <= MOST_RULE_FIELDS =>
                {
                    scope.rules.extend(refusal(meaning, node).map(|refusal| (node, refusal)));
                }
                _ => {}
            }
        }
        if let Some((_, refusal)) = scope.rules.first() {
            self.why_no_puzzle.get_or_insert_with(|| refusal.clone());
        }
        scope
    }

    fn add(&mut self, grid: TreeGrid<'a>, scope: &Scope<'a>, solution_name: Option<&'a str>) {
        let TreeGrid { mut parsed, line, unused, is_far_off } = grid;
        if is_far_off && let Err(error) = parsed {
            self.why_no_puzzle.get_or_insert(error.or_at(line));
            return;
        }
        for (field, refusal) in &scope.rules {
            parsed = with_rules_of(*field, parsed).unwrap_or_else(|| Err(refusal.clone()));
            self.warned_names.insert(field.name());
        }
        if let Some(field) = unused.filter(|node| node.meaning() == FieldMeaning::Rule) {
            parsed = Err(rule_refusal(field));
        } else if let Some((_, refusal)) = scope.rules.get(MOST_RULE_FIELDS) {
            parsed = Err(refusal.clone());
        }
        if let Some(name) = solution_name {
            return self.pending.push(PendingSolution { parsed, line, name });
        }
        if let (Ok(ParsedGrid { board, .. }), Some((size, node))) = (&parsed, scope.size) {
            let shape = board.shape();
            if ![shape.size(), shape.box_width(), shape.cell_count()].contains(&size) {
                self.tell(node, format!("`{}` is {size}, but the grid is {shape}", shown(node)));
            }
        }
        if parsed.is_ok()
            && let Some(node) = unused
        {
            self.tell(node, format!("the cells' `{}` is not understood, and is left out", shown(node)));
        }
        self.puzzles += 1;
        self.results.add(parsed, line, &scope.metadata);
        if let Some(field) = unused {
            self.set_aside(field, 1);
        }
    }

    fn set_aside(&mut self, field: Node, puzzles: usize) {
        self.results.set_aside(field.name(), field.line(), puzzles);
    }

    /// Reads a board that solves nothing as a puzzle of its own.
    fn promote(&mut self, PendingSolution { parsed, line, name }: PendingSolution<'a>) {
        if parsed.is_ok() && self.warned_names.insert(name) {
            let name = shortened(name, SHOWN);
            self.results.warn(format!("`{name}` belongs to no puzzle beside it, and is read as one itself"), line);
        }
        self.puzzles += 1;
        self.results.add(parsed, line, &Metadata::default());
    }

    fn drop_repeats(&mut self, fields: &[FieldWithPuzzle]) {
        let is_a_list = self.dialect == Dialect::Data && fields.windows(2).all(|pair| pair[0].name == pair[1].name);
        if is_a_list || fields.len() > MOST_COMPARED {
            return;
        }
        for entries in repeats::repeated_entries(fields, &self.results.entries) {
            self.results.entries.drain(entries);
            self.puzzles -= 1;
        }
    }

    /// Warns, but only once for each name.
    fn tell(&mut self, node: Node<'a>, remark: String) {
        if self.warned_names.insert(node.name()) {
            self.results.warn(remark, node.line());
        }
    }

    /// Empties the cells that a grid of truths says are not given.
    fn apply_mask(&mut self, RecordContents { mask, puzzle_fields, .. }: &RecordContents<'a>) {
        let Some(mask) = *mask else { return };
        let means_given = words::marks_a_given(mask.name());
        let is_given: Vec<_> = mask.leaves().map(|text| words::truth(text) == means_given).collect();
        let mut is_used = false;
        for entry in puzzle_fields.iter().flat_map(|field| field.entries.clone()) {
            if let Some(Entry::Puzzle(puzzle, _)) = self.results.entries.get_mut(entry) {
                let mut board = puzzle.stated().clone();
                is_used |= keep_only(&mut board, &is_given);
                *puzzle = puzzle.restated(board);
            }
        }
        if !is_used {
            self.tell(mask, format!("`{}` fits no grid beside it, and is left out", shown(mask)));
            self.set_aside(mask, puzzle_fields.len());
        }
    }

    /// The record holds the last so many `puzzles`.
    fn tell_of_unused(&mut self, node: Node<'a>, record: &RecordContents<'a>, scope: &Scope, puzzles: usize) {
        let is_refused = self
            .results
            .entries
            .iter()
            .rfind(|entry| !entry.is_an_aside())
            .is_some_and(|entry| matches!(entry, Entry::Invalid(_)));
        if !is_refused {
            for (meaning, field) in fields(node) {
                self.tell_of_rules_in(field, meaning, scope, puzzles);
            }
        }
        if self.dialect == Dialect::Data {
            for &field in &record.unused {
                self.tell(field, format!("`{}` is not understood, and is left out", shown(field)));
            }
            if let Some(field) = record.unused.first().copied().or(record.left_out) {
                self.set_aside(field, puzzles);
            }
        }
    }

    fn tell_of_rules_in(&mut self, field: Node<'a>, meaning: FieldMeaning, scope: &Scope, puzzles: usize) {
        match meaning {
            FieldMeaning::Rule => {
                let is_classic = field.leaves().all(words::is_classic);
                let is_applied = scope.has_the_rules_of(field);
                if !is_classic && !is_applied && (self.dialect == Dialect::Data || could_matter(field)) {
                    self.tell(field, format!("`{}` may add a rule, which is not applied", shown(field)));
                    self.set_aside(field, puzzles);
                }
            }
            FieldMeaning::Title | FieldMeaning::Harmless if self.warned_names.len() < MOST_WARNED_NAMES => {
                let prose = field.text().unwrap_or_default();
                if words::rule_in_prose(prose).is_some() && self.warned_names.insert(field.name()) {
                    self.results.warn_of_rules_in(prose, field.line());
                }
            }
            _ => {}
        }
    }
}

/// What the fields of one record turned out to hold.
#[derive(Default)]
struct RecordContents<'a> {
    puzzle_fields: Vec<FieldWithPuzzle<'a>>,
    mask: Option<Node<'a>>,
    unused: Vec<Node<'a>>,
    /// The first field that is not understood, even if it is a lone number or word.
    left_out: Option<Node<'a>>,
}

fn says_something(field: Node) -> bool {
    !field.leaves().all(words::is_classic) && !words::is_a_finding(field.name())
}

/// Whether it has too few nodes for a grid, and no text for one either.
fn is_too_small_for_a_grid(node: Node) -> bool {
    node.size() < Shape::SMALLEST.size() && node.leaves().all(|text| text.len() < Shape::SMALLEST.cell_count())
}

/// `None` if there is no board, or the field states its rules in no way that is known.
fn with_rules_of(field: Node, parsed: Result<ParsedGrid, ReadError>) -> Option<Result<ParsedGrid, ReadError>> {
    let parsed = parsed.ok()?;
    let rules = stated::of_field(field, parsed.board.shape())?;
    Some(rules.and_then(|rules| parsed.with_rules(rules)))
}

/// Empties the other cells, unless the mask is of another size. It tells whether the mask fitted.
fn keep_only(board: &mut Sudoku, is_given: &[bool]) -> bool {
    let shape = board.shape();
    if is_given.len() != shape.cell_count() {
        return false;
    }
    for pos in shape.positions().filter(|pos| !is_given[pos.index()]) {
        board.set(pos, None);
    }
    true
}

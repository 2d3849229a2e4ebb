//! The lines of words among the puzzles. Each is a puzzle's title or author, or a comment, or else gets a warning.

use crate::format::line::{FEWEST_GIVENS, Line, has_words};
use crate::format::results::ReadResults;
use crate::format::rules::cage_list;
use crate::puzzle::Metadata;
use crate::puzzle::Puzzle;

/// The words since the last puzzle.
#[derive(Default)]
pub struct Preamble {
    metadata: Metadata,
    /// The first line that is no comment, and has had no warning.
    first: Option<usize>,
    /// Of those lines, the first and the last that have no label such as `Title:`.
    unlabelled: Option<(usize, usize)>,
    has_refused_cages: bool,
}

impl Preamble {
    pub fn add(&mut self, line: Line, results: &mut ReadResults) {
        let text = line.text.trim();
        let is_a_comment = ["#", "%", "//", "```"].iter().any(|mark| text.starts_with(mark));
        if !is_a_comment && cage_list::has_named_cells(text) {
            if !std::mem::replace(&mut self.has_refused_cages, true) {
                results.refuse(cage_list::refusal(line.number));
            }
            return;
        }
        let is_labelled = !text.starts_with("```") && self.metadata.add_heading(text);
        let has_a_rule = results.warn_of_rules_in(text, line.number);
        if line.digit_count() >= FEWEST_GIVENS {
            results.warn_of_skipped_cells(line.number);
        } else if !is_a_comment && !has_a_rule && has_words(text) {
            self.first.get_or_insert(line.number);
            if !is_labelled {
                self.unlabelled = Some((self.unlabelled.map_or(line.number, |(first, _)| first), line.number));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.metadata.is_empty()
    }

    /// For the puzzle that comes next. Only one line without a label can be its title.
    pub fn take(&mut self, results: &mut ReadResults) -> Metadata {
        let Self { metadata, unlabelled, .. } = std::mem::take(self);
        if let Some((first, _)) = unlabelled.filter(|(first, last)| first != last) {
            warn_of_skipped_words(first, results);
        }
        metadata
    }

    /// The same for a puzzle on one line, which may have words of its own. A table's header is no title.
    pub fn give_to(&mut self, puzzle: &mut Puzzle, results: &mut ReadResults) {
        let above = self.take(results);
        let is_a_header = |text: &str| text.split([',', ';', '\t']).skip(1).any(|field| !field.starts_with(' '));
        let own = puzzle.metadata().clone();
        let metadata = Metadata {
            title: own.title.or(above.title),
            author: own.author.or(above.author),
            comment: own.comment.or(above.comment.filter(|comment| !is_a_header(comment))),
            ..own
        };
        *puzzle = Puzzle::new(puzzle.stated().clone(), puzzle.symbols, metadata);
    }

    /// For words that no puzzle follows.
    pub fn skip(&mut self, results: &mut ReadResults) {
        if let Some(first) = std::mem::take(self).first {
            warn_of_skipped_words(first, results);
        }
    }
}

fn warn_of_skipped_words(line: usize, results: &mut ReadResults) {
    results.warn_of_omission(
        "skipped the words here: they are not a title, a rule that sudcell knows, or a comment after a #",
        line,
    );
}

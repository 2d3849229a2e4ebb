//! The lines of words among the puzzles. Each is a puzzle's title or author, or a comment, or else gets a warning.

use std::sync::Arc;

use super::cage_list;
use super::credits::Credits;
use super::findings::{Findings, Puzzle};
use super::line::{FEWEST_GIVENS, Line, has_words};

/// The words since the last puzzle.
#[derive(Default)]
pub struct Headings {
    credits: Credits,
    /// The first line that is no comment, and has had no warning.
    first: Option<usize>,
    /// Of those lines, the first and the last that have no label such as `Title:`.
    unlabelled: Option<(usize, usize)>,
    has_refused_cages: bool,
}

impl Headings {
    pub fn add(&mut self, line: Line, findings: &mut Findings) {
        let text = line.text.trim();
        let is_a_comment = ["#", "%", "//", "```"].iter().any(|mark| text.starts_with(mark));
        if !is_a_comment && cage_list::has_named_cells(text) {
            if !std::mem::replace(&mut self.has_refused_cages, true) {
                findings.refuse(cage_list::refusal(line.number));
            }
            return;
        }
        let is_labelled = !text.starts_with("```") && self.credits.add_heading(text);
        let has_a_rule = findings.warn_of_rules_in(text, line.number);
        if line.digit_count() >= FEWEST_GIVENS {
            findings.warn_of_skipped_cells(line.number);
        } else if !is_a_comment && !has_a_rule && has_words(text) {
            self.first.get_or_insert(line.number);
            if !is_labelled {
                self.unlabelled = Some((self.unlabelled.map_or(line.number, |(first, _)| first), line.number));
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.credits.is_empty()
    }

    /// For the puzzle that comes next. Only one line without a label can be its title.
    pub fn take(&mut self, findings: &mut Findings) -> Credits {
        let Self { credits, unlabelled, .. } = std::mem::take(self);
        if let Some((first, _)) = unlabelled.filter(|(first, last)| first != last) {
            warn_of_skipped_words(first, findings);
        }
        credits
    }

    /// The same for a puzzle on one line, which may have words of its own. A table's header is no title.
    pub fn give_to(&mut self, puzzle: &mut Puzzle, findings: &mut Findings) {
        let above = self.take(findings);
        let is_a_header = |text: &str| text.split([',', ';', '\t']).skip(1).any(|field| !field.starts_with(' '));
        let own = puzzle.credits.as_deref().cloned().unwrap_or_default();
        let credits = Credits {
            title: own.title.or(above.title),
            author: own.author.or(above.author),
            comment: own.comment.or(above.comment.filter(|comment| !is_a_header(comment))),
            ..own
        };
        puzzle.credits = (!credits.is_empty()).then(|| Arc::new(credits));
    }

    /// For words that no puzzle follows.
    pub fn skip(&mut self, findings: &mut Findings) {
        if let Some(first) = std::mem::take(self).first {
            warn_of_skipped_words(first, findings);
        }
    }
}

fn warn_of_skipped_words(line: usize, findings: &mut Findings) {
    findings
        .warn("skipped the words here: they are not a title, a rule that sudcell knows, or a comment after a #", line);
}

//! The words that are printed with a puzzle.

use super::options::PrintedPuzzle;
use crate::prose::{capitalised, thousands};
use crate::scene::font::{self, Weight};

/// `number` is for one of several.
pub fn title(item: &PrintedPuzzle, number: Option<usize>) -> String {
    let is_a_number = |words: &&str| words.strip_prefix("Puzzle ").is_some_and(|rest| rest.parse::<u64>().is_ok());
    let comment = item.puzzle.metadata().comment.as_deref().filter(|words| !is_a_number(words));
    let own = item.puzzle.metadata().title.as_deref().or(comment);
    match (number, own) {
        (Some(number), Some(own)) => format!("{number}. {own}"),
        (Some(number), None) => format!("Puzzle {number}"),
        (None, own) => own.unwrap_or("Sudoku").into(),
    }
}

/// The line under the title.
pub fn facts(item: &PrintedPuzzle, is_solved: bool) -> String {
    let is_shown_full = is_solved || item.puzzle.stated().is_full();
    if is_shown_full && item.solution.is_none() && item.puzzle.whole().is_none() {
        return "Its solution is not known".into();
    }
    if is_solved {
        return if item.solution.is_some() { "Solution" } else { "It does not have one solution" }.into();
    }
    if item.puzzle.stated().is_full() && item.puzzle.fog().is_empty() && item.step.is_none() {
        return if item.solution.is_some() { "Solution" } else { "This grid breaks a rule" }.into();
    }
    if let Some((number, _)) = item.step {
        return format!(
            "Step {} of the search. The givens are bold, and the guesses are in italics.",
            thousands(number)
        );
    }
    let level = item.level.map(|level| capitalised(level.name()));
    let kind = item.puzzle.whole().and_then(|board| board.variant()).map(|rules| rules.name());
    let author = item.puzzle.metadata().author.as_ref().map(|author| format!("by {author}"));
    [level, kind, author].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The setter's own if there are any, and otherwise ours. A rule that cannot be drawn is spelt out.
pub fn rules(item: &PrintedPuzzle) -> String {
    let mut sentences: Vec<String> = match &item.puzzle.metadata().ruleset {
        Some(prose) => vec![prose.to_string()],
        None => item.puzzle.known().variant().map(|rules| rules.sentences()).unwrap_or_default(),
    };
    sentences.extend(
        item.puzzle
            .metadata()
            .fog
            .is_some()
            .then(|| "The grey cells are in fog, which only a screen can clear.".into()),
    );
    sentences.extend(
        item.puzzle
            .stated()
            .undrawn_rules()
            .filter(|_| item.puzzle.metadata().fog.is_none())
            .map(|rule| format!("Not drawn: {rule}.")),
    );
    sentences.join(" ")
}

/// The text in lines of at most this width, which is in the font's size.
pub fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if font::width(&format!("{line} {word}"), Weight::Regular) <= width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

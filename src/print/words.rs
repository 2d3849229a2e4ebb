//! The words that are printed with a puzzle.

use super::options::PrintedPuzzle;
use crate::difficulty::Difficulty;
use crate::drawing::Rgba;
use crate::grid::{Shape, Symbols};
use crate::prose::{capitalised, thousands};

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
    let level = item.difficulty().map(|difficulty| capitalised(level(difficulty)));
    let kind = item.puzzle.whole().and_then(|board| board.variant()).map(|rules| rules.title());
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
            .filter(|_| item.puzzle.fog().is_empty())
            .map(|rule| format!("Not drawn: {rule}.")),
    );
    sentences.join(" ")
}

/// Whether its words would be untrue in black ink.
pub fn speaks_of_colours(item: &PrintedPuzzle) -> bool {
    let is_a_colour = |word: &str| Rgba::parse(word).is_some_and(|colour| !colour.is_grey());
    // Three letters of hexadecimal, as in `add`, would pass for one.
    let words = rules(item).to_lowercase();
    let mut words =
        words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.chars().all(|c| c.is_ascii_hexdigit()));
    words.any(|word| word.starts_with("colo") || is_a_colour(word))
}

/// As `Little Killer Sudoku`, or `6×6 Classic Sudoku`.
pub fn kind(item: &PrintedPuzzle) -> String {
    let size = item.puzzle.shape().size();
    let size = if item.puzzle.shape() == Shape::CLASSIC { String::new() } else { format!("{size}×{size} ") };
    let name = match item.puzzle.whole() {
        Some(board) => board.variant().map_or("Classic".into(), |rules| rules.title()),
        None => "Variant".into(),
    };
    format!("{size}{name} Sudoku")
}

pub fn section(item: &PrintedPuzzle) -> String {
    match item.difficulty() {
        Some(difficulty) => format!("{} {}", capitalised(level(difficulty)), kind(item)),
        None => kind(item),
    }
}

pub fn level(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Trivial => "very easy",
        Difficulty::NewspaperHard => "hard",
        Difficulty::ExpertHard => "expert",
        _ => difficulty.name(),
    }
}

pub fn about_level(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Trivial => "More than half of the grid is filled in already.",
        Difficulty::Easy => "Take one digit at a time, and look for a box that has only one place left for it.",
        Difficulty::Medium => "Look along the rows and columns too, and for a cell in which only one digit fits.",
        Difficulty::NewspaperHard => {
            "Pencil in the digits that each cell can still hold. If two cells of a row can hold only the same two \
             digits, no other cell of that row has those."
        }
        Difficulty::ExpertHard => {
            "Your pencil marks now form larger patterns, which may span several rows and columns."
        }
        Difficulty::Evil => "Follow chains of reasoning: if this cell is a 3, then that one is a 7, and so on.",
    }
}

pub fn basic_rule(items: &[&PrintedPuzzle]) -> String {
    let shape = items.first().map_or(Shape::CLASSIC, |item| item.puzzle.shape());
    let is_alike = |item: &&PrintedPuzzle| item.puzzle.shape() == shape && !item.puzzle.metadata().counts_from_zero;
    let highest = shape.digits().iter().last().map_or('9', |digit| Symbols::Standard.of(digit));
    let digits = match items.iter().all(is_alike) {
        true if highest.is_ascii_digit() => format!("Fill each empty cell with a digit from 1 to {highest}."),
        true => format!("Fill each empty cell with a digit from 1 to 9, or a letter from A to {highest}."),
        false => "A grid uses as many digits as a row has cells, with letters from A for those beyond 9.".into(),
    };
    digits + " Each must stand exactly once in every row, in every column, and in every box within thick lines."
}

/// The sentences that hold for every one of these puzzles.
pub fn rules_of_all(items: &[&PrintedPuzzle]) -> String {
    let meanings = |item: &PrintedPuzzle| match item.puzzle.whole().and_then(|board| board.variant()) {
        Some(rules) => rules.kinds().map(|rule| rules.meaning(rule)).collect(),
        None => Vec::new(),
    };
    let mut shared = items.first().map(|first| meanings(first)).unwrap_or_default();
    for own in items.iter().map(|item| meanings(item)) {
        shared.retain(|sentence| own.contains(sentence));
    }
    shared.join(" ")
}

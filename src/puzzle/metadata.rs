//! What a file says about a puzzle, beside its cells.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Fog;
use crate::board::Sudoku;
use crate::drawing::Drawing;
use crate::grid::Shape;
use crate::prose::{printable, shortened, thousands};

/// In characters, for a title, an author or a comment.
const LONGEST: usize = 1000;
const LONGEST_RULESET: usize = 5000;
/// Of all the drawings together. The busiest published puzzles have a few thousand.
const MOST_POINTS: usize = 20_000;
/// In cells. More would take a noticeable time to paint.
const MOST_INK: f32 = 8100.0;

/// Nothing in these can drive a terminal.
#[derive(Clone, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub struct Metadata {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<Box<str>>,
    /// The words above or after the puzzle, where the file does not say that they are its title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<Box<str>>,
    /// The rules in the setter's own words, on any number of lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<Box<str>>,
    /// What the setter says to whoever wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Box<str>>,
    /// The setter's own solution, without rules. An empty cell in it is not checked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_line", deserialize_with = "read_line")]
    pub solution: Option<Sudoku>,
    /// What the setter drew on the grid without making it a rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawings: Vec<Drawing>,
    /// Whether it came as a drawing with rules in words. Its drawings then show all, and its rules may be incomplete.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_a_drawing: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<Fog>,
    /// Whether its lowest digit is 0. The board holds each digit as one higher.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub counts_from_zero: bool,
}

fn write_line<S: Serializer>(board: &Option<Sudoku>, serializer: S) -> Result<S::Ok, S::Error> {
    board.as_ref().map(Sudoku::to_string).serialize(serializer)
}

fn read_line<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Sudoku>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.as_deref().and_then(Sudoku::from_line))
}

impl Metadata {
    pub const EMPTY: Self = Self {
        title: None,
        author: None,
        comment: None,
        ruleset: None,
        message: None,
        solution: None,
        drawings: Vec::new(),
        is_a_drawing: false,
        fog: None,
        counts_from_zero: false,
    };

    pub fn commented(text: &str) -> Self {
        Self { comment: tidy(without_marks(text)), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Whether a line of cells and rules would leave out a part of the puzzle.
    pub fn is_more_than_a_line(&self) -> bool {
        !self.drawings.is_empty() || self.fog.is_some() || self.solution.is_some()
    }

    /// Its title, its author and its comment.
    pub fn names_only(&self) -> Self {
        Self {
            title: self.title.clone(),
            author: self.author.clone(),
            comment: self.comment.clone(),
            ..Self::default()
        }
    }

    /// Keeps those that can be seen and drawn, and returns a warning if that leaves any out.
    pub fn set_drawings(&mut self, drawings: impl IntoIterator<Item = Drawing>, shape: Shape) -> Option<String> {
        let mut warning = None;
        let mut points = 0;
        let mut ink = 0.0;
        for drawing in drawings.into_iter().map(Drawing::or_its_label).filter(Drawing::is_visible) {
            points += drawing.points().len();
            if points > MOST_POINTS {
                return Some(format!(
                    "the drawings have over {} points, and the rest are left out",
                    thousands(MOST_POINTS as u64)
                ));
            } else if !drawing.is_sound(shape) {
                warning = Some("a drawing lies far outside the grid, and is left out".into());
            } else if ink + drawing.ink() > MOST_INK {
                warning = Some("the drawings would cover the grid a hundred times, and some are left out".into());
            } else {
                ink += drawing.ink();
                self.drawings.push(drawing.rounded());
            }
        }
        warning
    }

    /// An empty title changes nothing.
    pub fn set_title(&mut self, title: &str) {
        self.title = tidy(title).or(self.title.take());
    }

    pub fn set_author(&mut self, author: &str) {
        self.author = tidy(author).or(self.author.take());
    }

    pub fn set_ruleset(&mut self, prose: &str) {
        self.ruleset = tidy_lines(prose);
    }

    pub fn set_message(&mut self, prose: &str) {
        self.message = tidy_lines(prose);
    }

    /// The same, made safe to show, for metadata that did not come through the setters.
    pub fn tidied(mut self, shape: Shape) -> Self {
        self.drawings.retain(|drawing| drawing.is_sound(shape));
        let [title, author, comment] = [self.title, self.author, self.comment].map(|text| tidy(&text?));
        let [ruleset, message] = [self.ruleset, self.message].map(|text| tidy_lines(&text?));
        Self { title, author, comment, ruleset, message, ..self }
    }

    /// Takes in a line of words that stands above a grid, and tells whether it had a label such as `Title:`.
    pub fn add_heading(&mut self, text: &str) -> bool {
        let text = text.trim_start_matches(is_a_mark);
        let after = |label: &str| {
            let (start, rest) = text.split_at_checked(label.len())?;
            start.eq_ignore_ascii_case(label).then_some(without_padding(rest))
        };
        if let Some(title) = after("title:").or(after("name:")) {
            self.set_title(title);
        } else if let Some(author) = after("author:").or(after("by ")).or(after("by:")) {
            self.set_author(author);
        } else {
            self.comment = tidy(without_marks(text)).or(self.comment.take());
            return false;
        }
        true
    }

    /// `Lunch break, by Ann`, from the best words that there are.
    pub fn caption(&self) -> Option<String> {
        match (self.title.as_ref().or(self.comment.as_ref()), &self.author) {
            (Some(title), Some(author)) => Some(format!("{title}, by {author}")),
            (Some(title), None) => Some(title.to_string()),
            (None, author) => author.as_ref().map(|author| format!("by {author}")),
        }
    }
}

fn is_a_mark(c: char) -> bool {
    c.is_whitespace() || "#%/;:,=*\"".contains(c)
}

fn without_marks(text: &str) -> &str {
    text.trim_matches(is_a_mark)
}

/// A labelled title may end in a mark of its own, but not in a spreadsheet's empty fields or a lone quote.
fn without_padding(text: &str) -> &str {
    let text = text.trim_matches([' ', '\t', ',', ';']).trim_matches('*').trim();
    if text.matches('"').count() % 2 == 1 { text.trim_matches('"') } else { text }
}

fn tidy(text: &str) -> Option<Box<str>> {
    let first_line = text.trim().lines().next()?.trim_end();
    Some(printable(&shortened(first_line, LONGEST)).into())
}

fn tidy_lines(prose: &str) -> Option<Box<str>> {
    let lines: Vec<_> = shortened(prose.trim(), LONGEST_RULESET).lines().map(printable).collect();
    (!lines.is_empty()).then(|| lines.join("\n").into())
}

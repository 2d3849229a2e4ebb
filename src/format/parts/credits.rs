//! What a file says about a puzzle, beside its cells.

use serde::Serialize;

use crate::prose::{printable, shortened};

const LONGEST: usize = 60;
const LONGEST_RULESET: usize = 5000;

/// Nothing in these can drive a terminal.
#[derive(Clone, PartialEq, Eq, Debug, Default, Serialize)]
pub struct Credits {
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
}

impl Credits {
    pub fn commented(text: &str) -> Self {
        Self { comment: tidy(without_marks(text)), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.title.is_none() && self.author.is_none() && self.comment.is_none() && self.ruleset.is_none()
    }

    /// An empty title changes nothing.
    pub fn set_title(&mut self, title: &str) {
        self.title = tidy(title).or(self.title.take());
    }

    pub fn set_author(&mut self, author: &str) {
        self.author = tidy(author).or(self.author.take());
    }

    pub fn set_ruleset(&mut self, prose: &str) {
        let lines = Vec::from_iter(shortened(prose.trim(), LONGEST_RULESET).lines().map(printable));
        self.ruleset = (!lines.is_empty()).then(|| lines.join("\n").into());
    }

    /// Takes in a line of words that stands above a grid.
    pub fn add_heading(&mut self, text: &str) {
        let text = without_marks(text);
        let after = |label: &str| {
            let (start, rest) = text.split_at_checked(label.len())?;
            start.eq_ignore_ascii_case(label).then_some(without_marks(rest))
        };
        if let Some(title) = after("title:").or(after("name:")) {
            self.set_title(title);
        } else if let Some(author) = after("author:").or(after("by ")).or(after("by:")) {
            self.set_author(author);
        } else {
            self.comment = tidy(text).or(self.comment.take());
        }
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

fn without_marks(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "#%/;:,=*\"".contains(c))
}

fn tidy(text: &str) -> Option<Box<str>> {
    let first_line = text.trim().lines().next()?;
    Some(printable(&shortened(first_line, LONGEST)).into())
}

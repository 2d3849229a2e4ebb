//! What `/` keeps lit on the board, and where Tab then goes. A game and practice share them.

use crate::grid::{Digit, DigitSet, Pos, Shape, Symbols};
use crate::tui::widgets::grid_view::GridView;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    Digit(Digit),
    TwoCandidates,
}

impl Highlight {
    pub fn digit(self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }

    /// For the header.
    pub fn name(self, symbols: Symbols) -> String {
        match self {
            Self::Digit(digit) => format!("highlighting {}", symbols.of(digit)),
            Self::TwoCandidates => "highlighting two candidates".into(),
        }
    }

    /// `candidates` is `None` for a filled cell.
    pub fn paint(self, grid_view: &mut GridView, candidates: impl Fn(Pos) -> Option<DigitSet>) {
        let style = grid_view.styles.picked;
        match self {
            Self::Digit(digit) => grid_view.spotlight(digit, style),
            Self::TwoCandidates => {
                for pos in
                    grid_view.shape.positions().filter(|&pos| candidates(pos).is_some_and(|left| left.len() == 2))
                {
                    grid_view.highlight(pos, *style);
                }
            }
        }
    }
}

/// The next empty cell in reading order or against it, round the end of the board. With a digit highlighted, it is the
/// next where that is a candidate. The error is what to tell the player.
pub fn next_empty(
    shape: Shape,
    cursor: Pos,
    is_forwards: bool,
    highlight: Option<Highlight>,
    candidates: impl Fn(Pos) -> Option<DigitSet>,
) -> Result<Pos, &'static str> {
    let digit = highlight.and_then(Highlight::digit);
    let is_wanted = |&pos: &Pos| candidates(pos).is_some_and(|left| digit.is_none_or(|digit| left.contains(digit)));
    let (before, from_cursor) = shape.cells().split_at(cursor.index());
    let mut others = from_cursor[1..].iter().chain(before).copied().filter(is_wanted);
    let found = if is_forwards { others.next() } else { others.next_back() };
    found.ok_or(if digit.is_some() {
        "The highlighted digit fits in no other cell."
    } else {
        "No other cell is empty."
    })
}

//! What `/` keeps lit on the board.

use crate::grid::{Digit, DigitSet, Pos, Symbols};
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

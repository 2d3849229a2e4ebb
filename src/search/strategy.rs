use std::fmt;
use std::str::FromStr;

use super::partial::{Choice, DeadEnd, Origin, Partial};
use crate::board::Pos;
use crate::name::{self, UnknownName};

/// A way to do the four methods: which cell `extend` takes, which digits `next` tries, how far `reject` looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Strategy {
    /// The first empty cell in reading order, and every digit in turn.
    #[default]
    Textbook,
    /// The cell with the fewest candidates, and only those.
    Fewest,
    /// Naked and hidden singles as forced moves, and as [`Self::Fewest`] when there is none.
    Propagate,
}

impl Strategy {
    pub(crate) const ALL: [Self; 3] = [Self::Textbook, Self::Fewest, Self::Propagate];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::Fewest => "fewest",
            Self::Propagate => "propagate",
        }
    }

    /// What the screen calls it.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Textbook => "cell by cell",
            Self::Fewest => "fewest candidates",
            Self::Propagate => "forced moves first",
        }
    }

    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Textbook => "tries every digit in the first empty cell",
            Self::Fewest => "guesses in the cell with the fewest candidates",
            Self::Propagate => "makes every forced move before it guesses",
        }
    }

    pub(crate) fn following(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl FromStr for Strategy {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "strategy", &Self::ALL)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Partial {
    /// Where `extend` writes, and what `next` may then try there.
    #[inline]
    pub(super) fn choose(&self) -> Option<Choice> {
        match self.strategy {
            // Cells are filled in reading order, so the first empty one follows those written.
            Strategy::Textbook => {
                let pos = *self.open.get(self.written().len())?;
                Some(Choice { pos, options: self.shape().digits(), origin: Origin::Guess })
            }
            Strategy::Fewest => self.fewest_candidates(),
            Strategy::Propagate => self.forced_move().or_else(|| self.fewest_candidates()),
        }
    }

    /// What `reject` sees beyond a clash.
    #[inline]
    pub(super) fn look_ahead(&self) -> Option<DeadEnd> {
        match self.strategy {
            Strategy::Textbook => None,
            Strategy::Fewest => self.cell_without_candidate(),
            Strategy::Propagate => self.cell_without_candidate().or_else(|| self.digit_without_place()),
        }
    }

    fn empty_cells(&self) -> impl Iterator<Item = Pos> {
        let empty = self.shape().digits();
        self.open.iter().copied().filter(move |&pos| self.board[pos].candidates() == empty)
    }

    fn fewest_candidates(&self) -> Option<Choice> {
        let pos = self.empty_cells().min_by_key(|&pos| self.allowed(pos).len())?;
        Some(Choice { pos, options: self.allowed(pos), origin: Origin::Guess })
    }

    fn cell_without_candidate(&self) -> Option<DeadEnd> {
        self.empty_cells().find(|&pos| self.allowed(pos).is_empty()).map(DeadEnd::NoCandidate)
    }
}

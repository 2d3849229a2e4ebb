use std::fmt;
use std::str::FromStr;

use super::guess::{Choice, Origin};
use super::singles;
use super::tracker::{Bookkeeping, CandidateTracker, DeadEnd};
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

    /// Where `extend` writes, and what `next` may then try there.
    #[inline]
    pub(super) fn choose(self, tracker: &CandidateTracker) -> Option<Choice> {
        match self {
            Self::Textbook => {
                let pos = tracker.next_in_reading_order()?;
                Some(Choice { pos, options: tracker.board().shape().digits(), origin: Origin::Guess })
            }
            Self::Fewest => fewest_candidates(tracker),
            Self::Propagate => singles::forced_move(tracker.exploited()?).or_else(|| fewest_candidates(tracker)),
        }
    }

    /// What `reject` sees beyond a broken rule.
    #[inline]
    pub(super) fn look_ahead(self, tracker: &CandidateTracker) -> Option<DeadEnd> {
        match self {
            Self::Textbook => None,
            Self::Fewest => cell_without_candidate(tracker),
            Self::Propagate => {
                cell_without_candidate(tracker).or_else(|| singles::digit_without_place(tracker.exploited()?))
            }
        }
    }

    pub(super) fn bookkeeping(self) -> Bookkeeping {
        match self {
            Self::Textbook => Bookkeeping::Clashes,
            Self::Fewest => Bookkeeping::AllowedDigits,
            Self::Propagate => Bookkeeping::ExploitedBoard,
        }
    }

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

fn fewest_candidates(tracker: &CandidateTracker) -> Option<Choice> {
    let pos = tracker.empty_cells().min_by_key(|&pos| tracker.allowed(pos).len())?;
    Some(Choice { pos, options: tracker.allowed(pos), origin: Origin::Guess })
}

fn cell_without_candidate(tracker: &CandidateTracker) -> Option<DeadEnd> {
    tracker.empty_cells().find(|&pos| tracker.allowed(pos).is_empty()).map(DeadEnd::NoCandidate)
}

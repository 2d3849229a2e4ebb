//! Help that was asked for: a hint, or a check for mistakes. It stays until it has been acted on.

use crate::engine::Verdict;
use crate::game::{Hint, Mistake};
use crate::logic::{Deduction, Position, Technique};
use crate::tui::shared::Shared;
use crate::tui::widgets::hint::{Detail, HintStage};

pub enum HintState {
    /// The job starts once the verdict is known.
    Awaited {
        request: Request,
        has_started: bool,
    },
    Hint {
        hint: Hint,
        telling: HintStage,
    },
    /// Every step that is possible, and the one that is on show.
    Steps {
        steps: Vec<Deduction>,
        position: Position,
        selected: usize,
    },
    Checked(Vec<Mistake>),
}

#[derive(Clone, Copy)]
pub enum Request {
    Hint { more_presses: usize },
    Steps,
    Check,
}

/// What each press tells of a hint; one more applies it.
pub fn details_of(hint: &Hint) -> &'static [Detail] {
    match hint {
        Hint::Step { deduction, .. } if deduction.technique() == Technique::Reveal => &[Detail::Lesson],
        Hint::Step { .. } => &[Detail::Area, Detail::Lesson, Detail::Pattern],
        Hint::Mistake(_) => &[Detail::Area, Detail::Pattern],
        Hint::NotUnique(_) => &[Detail::Area],
    }
}

/// The wrong entries, if the setting marks them. It needs one solution to mark them by.
pub fn marked_mistakes(shared: &Shared) -> Vec<Mistake> {
    match &shared.current.verdict {
        Some(Verdict::Unique(solution)) if shared.settings.mark_mistakes => {
            let wrong = shared.current.game().entries().filter(|entry| solution.digit(entry.pos) != Some(entry.digit));
            wrong.map(Mistake::Entry).collect()
        }
        _ => Vec::new(),
    }
}

//! Help that was asked for: a hint, or a check for mistakes. It stays until it has been acted on.

use crate::game::{Hint, Mistake};
use crate::logic::{Deduction, Position, Technique};
use crate::tui::shared::SharedState;
use crate::tui::widgets::hint::{HintDetail, HintStage};

pub enum HintState {
    /// The job starts once the verdict is known.
    Awaited {
        request: Request,
        has_started: bool,
    },
    Hint {
        hint: Hint,
        stage: HintStage,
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
pub fn details_of(hint: &Hint) -> &'static [HintDetail] {
    match hint {
        Hint::Step { deduction, .. } if deduction.technique() == Technique::Reveal => &[HintDetail::Lesson],
        Hint::Step { .. } => &[HintDetail::Area, HintDetail::Lesson, HintDetail::Pattern],
        Hint::Mistake(_) => &[HintDetail::Area, HintDetail::Pattern],
        Hint::NotUnique(..) => &[HintDetail::Area],
    }
}

/// The wrong entries, if the setting marks them. It needs one solution to mark them by.
pub fn marked_mistakes(shared: &SharedState) -> Vec<Mistake> {
    let solution = shared.current.only_solution().filter(|_| shared.settings.mark_mistakes);
    solution
        .into_iter()
        .flat_map(|solution| shared.current.game().entries_unlike(solution))
        .map(Mistake::Entry)
        .collect()
}

//! Help that was asked for: a hint, or a check for mistakes. It stays until it has been acted on.

use super::Play;
use crate::engine::Verdict;
use crate::game::{self, Game, Hint, Mistake};
use crate::logic::Technique;
use crate::tui::context::Context;
use crate::tui::message::Lane;
use crate::tui::shared::Shared;

const AID: Lane = Lane("aid");

pub enum Aid {
    /// The job starts once the verdict is known.
    Awaited {
        request: Request,
        has_started: bool,
    },
    Hint {
        hint: Hint,
        detail: Detail,
        scroll: usize,
    },
    Checked(Vec<Mistake>),
}

#[derive(Clone, Copy)]
pub enum Request {
    Hint { more_presses: usize },
    Check,
}

/// How much of a hint has been told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Detail {
    Area,
    Lesson,
    Pattern,
}

impl Detail {
    /// What each press tells of a hint; one more applies it.
    pub fn all_of(hint: &Hint) -> &'static [Self] {
        match hint {
            Hint::Step { deduction, .. } if deduction.technique() == Technique::Reveal => &[Self::Lesson],
            Hint::Step { .. } => &[Self::Area, Self::Lesson, Self::Pattern],
            Hint::Mistake(_) => &[Self::Area, Self::Pattern],
            Hint::NotUnique(_) => &[Self::Area],
        }
    }
}

impl Play {
    pub(super) fn request(&mut self, request: Request) {
        self.aid = Some(Aid::Awaited { request, has_started: false });
    }

    pub(super) fn dismiss_aid(&mut self, cx: &mut Context) {
        self.aid = None;
        cx.cancel(AID);
    }

    /// After a move: what it has dealt with goes, and so does an answer that would now be about another board.
    pub(super) fn review_aid(&mut self, cx: &mut Context) {
        let game = cx.shared.current.game();
        let stays = match &mut self.aid {
            Some(Aid::Hint { hint, .. }) => !hint.is_carried_out(game),
            Some(Aid::Checked(mistakes)) => {
                mistakes.retain(|mistake| mistake.stands_in(game));
                !mistakes.is_empty()
            }
            Some(Aid::Awaited { .. }) | None => false,
        };
        if !stays {
            self.dismiss_aid(cx);
        }
    }

    /// Whether the grid shows candidates in place of notes. The digits alone show a simple single, unless it rests on
    /// what was struck.
    pub(super) fn shows_candidates(&self, shared: &Shared) -> bool {
        let Some(Aid::Hint { hint: Hint::Step { deduction, .. }, detail: Detail::Pattern, .. }) = &self.aid else {
            return shared.is_revealed;
        };
        let game = shared.current.game();
        shared.is_revealed
            || deduction.technique() > Technique::HiddenSingle
            || game.givens().variant().is_some()
            || game.candidates() != game.board().revealed()
    }

    /// The mistakes that the player has been told of, by a check, a hint or the setting that marks them.
    pub(super) fn known_mistakes(&self, shared: &Shared) -> Vec<Mistake> {
        let mut mistakes = marked_mistakes(shared);
        match &self.aid {
            Some(Aid::Checked(found)) => mistakes.extend(found),
            Some(Aid::Hint { hint: Hint::Mistake(found), .. }) => mistakes.push(*found),
            _ => {}
        }
        mistakes
    }

    pub(super) fn rewind(&mut self, cx: &mut Context) {
        let found = self.known_mistakes(cx.shared);
        match cx.shared.current.verdict.clone() {
            Some(verdict) if !found.is_empty() => {
                self.change(cx, |game: &mut Game| game::rewind(game, &verdict, &found));
                cx.tell("Back to just before the first mistake. Undo takes that back.");
            }
            _ => cx.tell("There is nothing to rewind to until v or a hint finds something wrong."),
        }
    }

    pub(super) fn start_awaited_aid(&mut self, cx: &mut Context) {
        let Some(Aid::Awaited { request, has_started: has_started @ false }) = &mut self.aid else { return };
        let Some(verdict) = cx.shared.current.verdict.clone() else { return };
        let game = cx.shared.current.game().clone();
        *has_started = true;
        match request {
            Request::Hint { .. } => {
                cx.start(AID, Self::receive_hint, move |cancel| Hint::find(&game, &verdict, cancel))
            }
            Request::Check => {
                cx.start(AID, Self::receive_check, move |cancel| Mistake::find_all(&game, &verdict, cancel))
            }
        }
    }

    pub(super) fn more_hint(&mut self, cx: &mut Context) {
        match &mut self.aid {
            Some(Aid::Awaited { request: Request::Hint { more_presses }, .. }) => *more_presses += 1,
            Some(Aid::Hint { hint, detail, scroll }) => match Detail::all_of(hint).iter().find(|&next| next > detail) {
                Some(&next) => {
                    *detail = next;
                    *scroll = 0;
                }
                None => {
                    let hint = hint.clone();
                    self.apply_hint(&hint, cx);
                }
            },
            _ => self.request(Request::Hint { more_presses: 0 }),
        }
    }

    fn apply_hint(&mut self, hint: &Hint, cx: &mut Context) {
        self.aid = None;
        self.change(cx, |game| hint.apply(game));
        if let Some(pos) = hint.focus() {
            self.move_to(pos, cx);
        }
        match hint {
            Hint::Step { deduction, .. } if deduction.placements().is_empty() => {
                cx.tell("Struck, from your notes and from the candidates that r reveals.");
            }
            Hint::Mistake(Mistake::Entry(wrong)) => cx.tell(format!("Cleared {}.", wrong.pos)),
            _ => {}
        }
    }

    /// Presses made while waiting tell more, but never apply a hint that was not seen.
    fn receive_hint(&mut self, hint: Option<Hint>, cx: &mut Context) {
        let Some(Aid::Awaited { request: Request::Hint { more_presses }, .. }) = self.aid.take() else { return };
        let Some(hint) = hint else { return };
        if !matches!(hint, Hint::NotUnique(_)) {
            cx.count_help(|help| &mut help.hints);
        }
        let details = Detail::all_of(&hint);
        self.aid = Some(Aid::Hint { detail: details[more_presses.min(details.len() - 1)], hint, scroll: 0 });
    }

    /// To hear that nothing is wrong is help too, if there was anything to check.
    fn receive_check(&mut self, mistakes: Vec<Mistake>, cx: &mut Context) {
        if cx.shared.current.game().latest_move().is_some() {
            cx.count_help(|help| &mut help.checks);
        }
        self.aid = Some(Aid::Checked(mistakes));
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

//! Help that was asked for: a hint, or a check of the entries. Any change to the game ends it.

use super::Play;
use crate::board::Candidate;
use crate::game::{self, Hint};
use crate::logic::Technique;
use crate::tui::context::Context;
use crate::tui::message::Lane;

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
    Checked(Vec<Candidate>),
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
            Hint::WrongEntry(_) | Hint::MissingNote(_) => &[Self::Area, Self::Pattern],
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
                cx.start(AID, Self::receive_check, move |cancel| game::wrong_entries(&game, &verdict, cancel));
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
            cx.shared.current.saved.cursor = pos;
        }
        match hint {
            Hint::Step { deduction, .. } if deduction.placements().is_empty() => {
                cx.tell("Ruled out, in your notes and in the candidates that r reveals.");
            }
            Hint::WrongEntry(wrong) => cx.tell(format!("Cleared {}.", wrong.pos)),
            _ => {}
        }
    }

    /// Presses made while waiting tell more, but never apply a hint that was not seen.
    fn receive_hint(&mut self, hint: Option<Hint>, cx: &mut Context) {
        let Some(Aid::Awaited { request: Request::Hint { more_presses }, .. }) = self.aid.take() else { return };
        let Some(hint) = hint else { return };
        if !matches!(hint, Hint::NotUnique(_)) {
            let current = &mut cx.shared.current;
            current.saved.hints = current.saved.hints.saturating_add(1);
            current.touch(cx.now);
        }
        let details = Detail::all_of(&hint);
        self.aid = Some(Aid::Hint { detail: details[more_presses.min(details.len() - 1)], hint, scroll: 0 });
    }

    fn receive_check(&mut self, wrong: Vec<Candidate>, _: &mut Context) {
        self.aid = Some(Aid::Checked(wrong));
    }
}

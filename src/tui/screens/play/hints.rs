//! Asking for a hint or a check, telling more of it, and applying it.

use super::Play;
use super::hint_state::{HintState, Request, details_of, marked_mistakes};
use crate::game::{self, Game, Hint, Mistake};
use crate::logic::{self, Deduction, Technique};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::JobKey;
use crate::tui::keys::Key;
use crate::tui::screen::UserInput;
use crate::tui::shared::SharedState;
use crate::tui::widgets::hint::{HintDetail, HintStage, ShownStep};
use crate::tui::widgets::list;

impl Play {
    /// The deduction that is on show, and how much of it.
    pub(super) fn shown_step(&self, shared: &SharedState) -> Option<(ShownStep<'_>, HintStage)> {
        let symbols = shared.current.saved.symbols();
        match self.hint_state.as_ref()? {
            HintState::Hint { hint: Hint::Step { deduction, position }, stage } => {
                Some((ShownStep { deduction, position, symbols }, *stage))
            }
            HintState::Steps { steps, position, selected } => Some((
                ShownStep { deduction: &steps[*selected], position, symbols },
                HintStage::new(HintDetail::Pattern),
            )),
            _ => None,
        }
    }

    /// A step of the list becomes the hint first.
    pub(super) fn walk_hint(&mut self, links: isize, cx: &mut Context) {
        self.choose_among_steps(UserInput::Key(Key::ENTER), cx);
        if let Some(HintState::Hint { hint: Hint::Step { deduction, position }, stage }) = &mut self.hint_state {
            stage.move_along(ShownStep { deduction, position, symbols: cx.shared.current.saved.symbols() }, links);
        }
    }

    pub(super) fn toggle_lesson(&mut self, cx: &mut Context) {
        self.choose_among_steps(UserInput::Key(Key::ENTER), cx);
        match &mut self.hint_state {
            Some(HintState::Hint { hint: Hint::Step { .. }, stage }) => stage.toggle_the_lesson(),
            _ => cx.tell("A lesson belongs to a hint: i asks for one."),
        }
    }

    /// Offers an input to the list of steps, if it is open, and tells whether it was taken.
    pub(super) fn choose_among_steps(&mut self, input: UserInput, cx: &mut Context) -> bool {
        let Some(HintState::Steps { steps, position, selected }) = &mut self.hint_state else { return false };
        let is_chosen = match input {
            UserInput::Pointer(MouseAction::Left, ClickTarget::Item(row)) if row < steps.len() => {
                std::mem::replace(selected, row) == row
            }
            UserInput::Key(key) if list::is_choice(key) || key == Key::Char('i') => true,
            _ => return list::moved(*selected, steps.len() - 1, input).map(|row| *selected = row).is_some(),
        };
        if is_chosen {
            let hint = Hint::Step { deduction: Box::new(steps.swap_remove(*selected)), position: position.clone() };
            note_where(&hint, cx);
            self.hint_state = Some(HintState::Hint { hint, stage: HintStage::new(HintDetail::Pattern) });
        }
        true
    }

    pub(super) fn request(&mut self, request: Request) {
        self.hint_state = Some(HintState::Awaited { request, has_started: false });
    }

    pub(super) fn dismiss_hint(&mut self, cx: &mut Context) {
        self.hint_state = None;
        cx.cancel(JobKey::Hint);
    }

    /// After a move: what it has dealt with goes, and so does an answer that would now be about another board.
    pub(super) fn review_hint(&mut self, cx: &mut Context) {
        let game = cx.shared.current.game();
        let stays = match &mut self.hint_state {
            Some(HintState::Hint { hint, .. }) => !hint.is_carried_out(game),
            Some(HintState::Checked(mistakes)) => {
                mistakes.retain(|mistake| mistake.stands_in(game));
                !mistakes.is_empty()
            }
            Some(HintState::Awaited { .. } | HintState::Steps { .. }) | None => false,
        };
        if !stays {
            self.dismiss_hint(cx);
        }
    }

    /// Whether the grid shows candidates in place of notes. The digits alone show a simple single, unless it rests on
    /// what was struck.
    pub(super) fn shows_candidates(&self, shared: &SharedState) -> bool {
        let Some((ShownStep { deduction, .. }, HintStage { detail: HintDetail::Pattern, .. })) =
            self.shown_step(shared)
        else {
            return shared.is_revealed;
        };
        let game = shared.current.game();
        shared.is_revealed
            || deduction.technique() > Technique::HiddenSingle
            || game.givens().variant().is_some()
            || game.candidates() != game.board().revealed()
    }

    /// The mistakes that the player has been told of, by a check, a hint or the setting that marks them.
    pub(super) fn known_mistakes(&self, shared: &SharedState) -> Vec<Mistake> {
        let mut mistakes = marked_mistakes(shared);
        match &self.hint_state {
            Some(HintState::Checked(found)) => mistakes.extend(found),
            Some(HintState::Hint { hint: Hint::Mistake(found), .. }) => mistakes.push(*found),
            _ => {}
        }
        mistakes
    }

    pub(super) fn rewind(&mut self, cx: &mut Context) {
        let found = self.known_mistakes(cx.shared);
        match cx.shared.current.answer.clone() {
            Some(answer) if !found.is_empty() => {
                self.change(cx, |game: &mut Game| game::rewind(game, &answer, &found));
                cx.tell("Back to just before the first mistake. Undo takes that back.");
            }
            _ => cx.tell("There is nothing to rewind to until v or a hint finds something wrong."),
        }
    }

    pub(super) fn start_hint_job(&mut self, cx: &mut Context) {
        let Some(HintState::Awaited { request, has_started: has_started @ false }) = &mut self.hint_state else {
            return;
        };
        let Some(answer) = cx.shared.current.answer.clone() else { return };
        let game = cx.shared.current.game().clone();
        *has_started = true;
        match request {
            Request::Hint { .. } => {
                cx.start(JobKey::Hint, Self::receive_hint, move |cancel| Hint::find(&game, &answer, cancel))
            }
            Request::Steps => cx.start(JobKey::Hint, Self::receive_steps, move |cancel| {
                let Some(hint) = Hint::find(&game, &answer, cancel)? else { return Ok(None) };
                let steps = match &hint {
                    Hint::Step { deduction, position } if deduction.technique() != Technique::Reveal => {
                        logic::possible_steps(position, cancel)?
                    }
                    _ => Vec::new(),
                };
                Ok(Some((hint, steps)))
            }),
            Request::Check => {
                cx.start(JobKey::Hint, Self::receive_check, move |cancel| Mistake::find_all(&game, &answer, cancel))
            }
        }
    }

    pub(super) fn more_hint(&mut self, cx: &mut Context) {
        match &mut self.hint_state {
            Some(HintState::Awaited { request: Request::Hint { more_presses }, .. }) => *more_presses += 1,
            Some(HintState::Hint { hint, stage }) => match details_of(hint).iter().find(|&&next| next > stage.detail) {
                Some(&next) => *stage = HintStage::new(next),
                None => {
                    let hint = hint.clone();
                    self.apply_hint(&hint, cx);
                }
            },
            _ => self.request(Request::Hint { more_presses: 0 }),
        }
    }

    fn apply_hint(&mut self, hint: &Hint, cx: &mut Context) {
        self.hint_state = None;
        self.change(cx, |game| hint.apply(game));
        if let Some(pos) = hint.focus() {
            self.move_to(pos, cx);
        }
        match hint {
            Hint::Step { deduction, .. } if deduction.placements().is_empty() => {
                let struck = deduction.conclusion(cx.shared.current.saved.symbols());
                cx.tell(format!("Crossed out: {struck}. The notes show what is left."));
            }
            Hint::Mistake(Mistake::Entry(wrong)) => cx.tell(format!("Cleared {}.", wrong.pos)),
            _ => {}
        }
    }

    /// Presses made while waiting tell more, but never apply a hint that was not seen.
    fn receive_hint(&mut self, hint: Option<Hint>, cx: &mut Context) {
        let Some(HintState::Awaited { request: Request::Hint { more_presses }, .. }) = self.hint_state.take() else {
            return;
        };
        let Some(hint) = hint else { return };
        if !matches!(hint, Hint::NotUnique(..)) {
            cx.count_help(|help| &mut help.hints);
        }
        note_where(&hint, cx);
        let details = details_of(&hint);
        self.hint_state =
            Some(HintState::Hint { stage: HintStage::new(details[more_presses.min(details.len() - 1)]), hint });
    }

    /// Where there is no step to list, as after a mistake, the hint stands in.
    fn receive_steps(&mut self, found: Option<(Hint, Vec<Deduction>)>, cx: &mut Context) {
        match found {
            Some((Hint::Step { position, .. }, steps)) if !steps.is_empty() => {
                cx.count_help(|help| &mut help.hints);
                self.hint_state = Some(HintState::Steps { steps, position, selected: 0 });
            }
            other => {
                self.request(Request::Hint { more_presses: 0 });
                self.receive_hint(other.map(|(hint, _)| hint), cx);
            }
        }
    }

    /// To hear that nothing is wrong is help too, if there was anything to check.
    fn receive_check(&mut self, mistakes: Vec<Mistake>, cx: &mut Context) {
        if cx.shared.current.game().latest_move().is_some() {
            cx.count_help(|help| &mut help.checks);
        }
        self.hint_state = Some(HintState::Checked(mistakes));
    }
}

/// For the win to tell where help was taken.
fn note_where(hint: &Hint, cx: &mut Context) {
    if let (Hint::Step { deduction, .. }, Some(pos)) = (hint, hint.focus()) {
        let hinted = &mut cx.shared.current.saved.hinted;
        let taken = (deduction.technique(), pos);
        if !hinted.contains(&taken) {
            hinted.push(taken);
        }
    }
}

//! What each key of a game does.

use super::hint_state::Request;
use super::keys::{Command, KEYS};
use super::room::RoomForMarks;
use super::{Mode, Play, spoilers};
use crate::game::{Colour, Game, MoveKind};
use crate::grid::Pos;
use crate::tui::context::Context;
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Transition, UserInput};
use crate::tui::screens::board_input::BoardCommand;
use crate::tui::screens::practice::Practice;
use crate::tui::widgets::animation::Animation;

const HINT_SCROLL: isize = 3;

impl Play {
    pub(super) fn press(&mut self, key: Key, cx: &mut Context) -> Transition {
        self.has_click_moved = false;
        self.latest_click = None;
        let copies_made = std::mem::take(&mut self.copies_in_a_row);
        let saved = &cx.shared.current.saved;
        let shape = saved.game.shape();
        if let Some(completion) = self.input.after_the_prefix(key, shape, saved.symbols()) {
            self.complete(completion, cx);
            return Transition::Stay;
        }
        let pen_colour = match (self.mode, key) {
            (Mode::Pen, Key::Char(symbol)) => symbol.to_digit(10).and_then(|number| Colour::new(number as usize)),
            _ => None,
        };
        let can_scroll = cx.shared.last_frame.scroll_limit > 0;
        match (key.digit(saved.symbols(), shape), KEYS.action(key), EVERYWHERE.action(key)) {
            // The key that ends a pause must not change a board that could not be seen.
            (Some(_), ..) | (.., Some(GlobalCommand::Move(_) | GlobalCommand::Back)) if self.is_paused => {
                self.is_paused = false
            }
            _ if pen_colour.is_some() => self.pen.choose(pen_colour),
            (Some(digit), ..) => self.type_digit(digit, cx),
            (_, Some(command), _) => return self.ask_or_run(command, cx),
            (.., Some(GlobalCommand::Move(direction))) => self.run_on_the_board(BoardCommand::Move(direction), cx),
            (.., Some(GlobalCommand::PageUp)) if can_scroll => self.scroll_hint(-HINT_SCROLL, cx),
            (.., Some(GlobalCommand::PageDown)) if can_scroll => self.scroll_hint(HINT_SCROLL, cx),
            (.., Some(GlobalCommand::Back)) => return self.close_innermost(cx),
            (.., Some(GlobalCommand::Copy)) => self.copy(copies_made, cx),
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn close_innermost(&mut self, cx: &mut Context) -> Transition {
        if !self.input.selection.is_empty() {
            self.input.deselect();
        } else if self.hint_state.is_some() {
            self.dismiss_hint(cx);
        } else if self.input.highlight.is_some() {
            self.input.highlight = None;
        } else if self.mode != Mode::Digits {
            self.mode = Mode::Digits;
        } else {
            return Transition::Pass;
        }
        Transition::Stay
    }

    pub(super) fn ask_or_run(&mut self, command: Command, cx: &mut Context) -> Transition {
        if spoilers::question_before(command, &cx.shared.current.saved).is_none() {
            return self.run_command(command, cx);
        }
        self.confirming = Some(command);
        Transition::Stay
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) -> Transition {
        let game = cx.shared.current.game();
        let has_links = self.shown_step(cx.shared).is_some_and(|(step, _)| step.has_links());
        let was_paused = std::mem::take(&mut self.is_paused);
        match command {
            Command::Solve | Command::Step => return self.search(command, cx),
            _ if was_paused => {}
            Command::EnterPicked if game.is_won() => self.start_next_puzzle(cx),
            Command::Pause if game.is_won() && !self.worth_practising(cx.shared).is_empty() => {
                return Transition::Push(Box::new(Practice::new(self.worth_practising(cx.shared))));
            }
            Command::Pause
            | Command::Verify
            | Command::Hint
            | Command::ListSteps
            | Command::FillNotes
            | Command::FillSingles
                if game.is_won() =>
            {
                cx.tell("The puzzle is finished. Enter starts the next.");
            }
            Command::Board(BoardCommand::Select(direction)) if self.mode == Mode::Pen => {
                self.draw_towards(direction, cx)
            }
            Command::Board(BoardCommand::NextEmpty) if self.mode == Mode::Pen => {
                self.pen.draws_edges = !self.pen.draws_edges
            }
            Command::NotePicked if self.mode == Mode::Pen => self.draw_from_the_mark(cx),
            Command::Pen => self.toggle_pen(),
            Command::SelectAlike => self.select_alike(cx),
            Command::EnterPicked | Command::NotePicked => match self.input.highlighted_digit() {
                Some(digit) if command == Command::EnterPicked => self.enter_picked(digit, cx),
                Some(digit) => self.note_by_the_mode(digit, cx),
                None if command == Command::EnterPicked => {
                    cx.tell("There is nothing to confirm: a digit counts as soon as you type it.")
                }
                None => self.run_on_the_board(BoardCommand::ToggleSelected, cx),
            },
            Command::Clear => self.clear(cx),
            Command::NotesMode => self.toggle_mode(Mode::Notes),
            Command::Board(command) => self.run_on_the_board(command, cx),
            Command::FillNotes => {
                if !self.change(cx, Game::fill_notes) {
                    cx.tell("Every candidate is noted already.");
                }
            }
            Command::FillSingles => self.fill_singles(cx),
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Restart => self.restart(cx),
            Command::Rewind if has_links => self.walk_hint(-1, cx),
            Command::Rewind => self.rewind(cx),
            Command::NextLink if has_links => self.walk_hint(1, cx),
            Command::NextLink => cx.tell("Only a hint that is a chain has links to walk."),
            Command::Lesson => self.toggle_lesson(cx),
            Command::ListSteps => self.request(Request::Steps),
            Command::SetBookmark => {
                cx.shared.current.saved.game.set_bookmark();
                cx.shared.current.touch(cx.now);
                cx.tell("Bookmark set. Try a guess; ] comes back here.");
            }
            Command::ToBookmark if game.bookmark.is_none() => cx.tell("There is no bookmark yet: [ sets one."),
            Command::ToBookmark => {
                self.dismiss_hint(cx);
                self.change(cx, Game::return_to_bookmark);
                cx.tell("Back at the bookmark.");
            }
            Command::Pause => self.is_paused = true,
            Command::Verify => self.request(Request::Check),
            Command::Hint => self.more_hint(cx),
        }
        Transition::Stay
    }

    /// Any other key is a no, and does nothing else: `n` would otherwise start the solver after all.
    pub(super) fn confirm(&mut self, command: Command, input: UserInput, cx: &mut Context) -> Transition {
        match input {
            UserInput::Key(Key::Char('y' | 'Y')) => self.run_command(command, cx),
            // As after a search, Enter keeps the solution.
            UserInput::Key(Key::ENTER) if cx.shared.current.game().puzzle().whole().is_none() => {
                self.run_command(command, cx)
            }
            UserInput::Key(Key::Ctrl(_)) => Transition::Pass,
            _ => Transition::Stay,
        }
    }

    /// Makes a move, and tells whether it changed anything.
    pub(super) fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let before = cx.shared.current.game().board();
        if !cx.change_game(change) {
            return false;
        }
        self.review_hint(cx);
        let animation = Animation::of_progress(&before, &cx.shared.current.game().board(), cx.now);
        if animation.is_some() && cx.shared.settings.motion {
            self.animation = animation;
        }
        true
    }

    fn fill_singles(&mut self, cx: &mut Context) {
        if cx.shared.current.game().fault().is_some() {
            return cx.warn("Correct the digits that clash first.");
        }
        let mut filled = cx.shared.current.game().clone();
        if !filled.fill_singles() {
            return cx.tell("No cell is down to one digit, and no digit to one cell.");
        }
        // It is counted first, since the move may win.
        cx.count_help(|help| &mut help.fills);
        self.change(cx, |game| {
            *game = filled;
            true
        });
    }

    fn restart(&mut self, cx: &mut Context) {
        self.dismiss_hint(cx);
        if self.change(cx, Game::restart) {
            cx.shared.current.restart_clock(cx.now);
            self.room_for_marks = RoomForMarks::default();
            cx.tell("Back at the start. u brings back your game and its time.");
        } else {
            cx.tell("This is the start.");
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let current = &mut cx.shared.current;
        let Some(undone) = current.saved.game.undo().cloned() else { return cx.tell("There is nothing to undo.") };
        if undone.kind == MoveKind::Restart {
            current.unrestart_clock(cx.now);
        }
        self.show_travel("Undid", undone.kind, undone.focus(), cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        let current = &mut cx.shared.current;
        let Some(redone) = current.saved.game.redo().cloned() else { return cx.tell("There is nothing to redo.") };
        if redone.kind == MoveKind::Restart {
            current.restart_clock(cx.now);
        }
        self.show_travel("Redid", redone.kind, redone.focus(), cx);
    }

    /// The cursor goes to the cell that changed; a wider change is named. A hint may rest on a digit that is undone,
    /// so it outlasts only the undoing of marks.
    fn show_travel(&mut self, verb: &str, kind: MoveKind, focus: Option<Pos>, cx: &mut Context) {
        cx.shared.current.touch(cx.now);
        if matches!(kind, MoveKind::Note | MoveKind::Colour | MoveKind::Pen) {
            self.review_hint(cx)
        } else {
            self.dismiss_hint(cx)
        }
        match focus {
            Some(pos) => self.move_to(pos, cx),
            None => cx.tell(format!("{verb} {}.", kind.phrase())),
        }
    }
}

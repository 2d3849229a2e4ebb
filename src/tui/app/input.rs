//! Keys, clicks and pastes: from what arrived to who handles it.

use std::sync::Arc;

use ratatui::layout::Position;

use super::{App, Choice, Dialog, Editor, Mode, Panel, Prompt, Question, SearchMode, Turn, game_from};
use crate::board::{Digit, Pos, Shape};
use crate::input::{Collection, Input};
use crate::tui::keymap::{self, Action, Key};
use crate::tui::message::{Effect, Errand, Source, Target};

/// The cell one move away, wrapping at the edges.
fn moved(pos: Pos, shape: Shape, action: Action) -> Option<Pos> {
    let back = shape.size() - 1;
    let (down, right) = match action {
        Action::Up => (back, 0),
        Action::Down => (1, 0),
        Action::Left => (0, back),
        Action::Right => (0, 1),
        _ => return None,
    };
    shape.pos((pos.row() + down) % shape.size(), (pos.col() + right) % shape.size())
}

impl App {
    pub(super) fn press(&mut self, key: Key, turn: &mut Turn) {
        if self.type_in_dialog(key, turn) {
            return;
        }
        let (shape, symbols) = (self.puzzle().0.shape(), self.puzzle().1);
        if let (Key::Char(symbol), None) = (key, &self.dialog) {
            // The small letters from h on are commands on every board.
            match symbols.digit(symbol, shape).filter(|_| !('h'..='z').contains(&symbol)) {
                Some(digit) => return self.enter(digit, turn),
                None if ('1'..='9').contains(&symbol) => {
                    turn.tell(format!("This board takes {}.", symbols.range(shape)))
                }
                None => {}
            }
        }
        if let Some(action) = keymap::action(self.context(), key) {
            self.act(action, turn);
        }
    }

    fn enter(&mut self, digit: Digit, turn: &mut Turn) {
        match &mut self.mode {
            Mode::Play => self.table.enter(digit, turn),
            Mode::Edit(editor) => editor.enter(Some(digit), turn),
            Mode::Search(_) => turn.tell("This is the search's copy. Esc goes back to your game."),
        }
    }

    fn act(&mut self, action: Action, turn: &mut Turn) {
        match action {
            Action::Quit => self.leave(Effect::Quit, turn),
            Action::Suspend => self.leave(Effect::Suspend, turn),
            _ if self.dialog.is_some() => self.act_in_dialog(action, turn),
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::Settings => self.dialog = Some(Dialog::Settings { selected: 0 }),
            Action::Write => self.dialog = Some(Dialog::Prompt(Prompt::new(Question::FileName))),
            Action::GoTo => self.dialog = Some(Dialog::Prompt(Prompt::new(Question::StepNumber))),
            Action::Open => {
                self.table.save(turn);
                turn.store(Errand::FetchShelf);
            }
            Action::Reveal => self.is_revealed = !self.is_revealed,
            Action::Zoom => {
                self.settings.zoom = !self.settings.zoom;
                turn.store(Errand::SaveSettings(self.settings));
            }
            Action::Copy => {
                turn.ask(Effect::Copy(self.puzzle().0.to_string()));
                turn.tell("The puzzle is copied, if your terminal lets programs use the clipboard.");
            }
            Action::Up | Action::Down | Action::Left | Action::Right => {
                let shape = self.puzzle().0.shape();
                let cursor = self.cursor_mut();
                *cursor = moved(*cursor, shape, action).unwrap_or(*cursor);
            }
            _ => self.act_in_mode(action, turn),
        }
    }

    fn act_in_mode(&mut self, action: Action, turn: &mut Turn) {
        match (&mut self.mode, action) {
            (Mode::Play, Action::Run | Action::Step) => {
                self.set_mode(Mode::Play, turn);
                let mut search = SearchMode::new(&self.table, turn);
                search.act(action, turn);
                self.mode = Mode::Search(Box::new(search));
            }
            (Mode::Play, _) => self.table.act(action, self.drawn.scroll_limit, turn),
            (Mode::Edit(editor), Action::Back) => {
                editor.put_away(turn);
                self.set_mode(Mode::Play, turn);
            }
            (_, Action::Back) => self.set_mode(Mode::Play, turn),
            (Mode::Search(search), Action::Confirm) => {
                if let Some(solution) = search.solution().cloned() {
                    self.set_mode(Mode::Play, turn);
                    self.table.keep_solution(&solution, turn);
                } else {
                    turn.tell("There is no solution on screen to keep.");
                }
            }
            (Mode::Search(search), _) => search.act(action, turn),
            (Mode::Edit(editor), Action::Confirm) => {
                if let Some((fresh, source)) = editor.finish(turn) {
                    self.open(fresh, source, turn);
                }
            }
            (Mode::Edit(editor), _) => editor.act(action, turn),
        }
    }

    /// Carries out what was chosen in the picker.
    pub(super) fn choose(&mut self, choice: Option<Choice>, turn: &mut Turn) {
        match choice {
            Some(Choice::Play(fresh, source)) => self.open(*fresh, source, turn),
            Some(Choice::PlayFrom(collection, index)) => {
                self.open(game_from(&collection, index), Source::Lasting, turn);
                self.adopt(collection, index, turn);
            }
            Some(Choice::Resume(path)) => {
                self.table.save(turn);
                turn.store(Errand::Resume(path));
            }
            Some(Choice::Edit(draft)) => {
                self.close_dialog(turn);
                self.set_mode(Mode::Play, turn);
                self.mode = Mode::Edit(Editor::new(draft, turn));
            }
            Some(Choice::Close) => self.close_dialog(turn),
            None => {}
        }
    }

    pub(super) fn click(&mut self, at: Position, turn: &mut Turn) {
        let Some(&(_, target)) = self.drawn.targets.iter().rfind(|(area, _)| area.contains(at)) else { return };
        let shape = self.puzzle().0.shape();
        match (target, &mut self.mode) {
            (Target::Action(action), _) => self.act(action, turn),
            (Target::Row(row), _) => self.click_row(row, turn),
            _ if self.dialog.is_some() => {}
            // The board may have changed since it was drawn.
            (Target::Cell(pos), _) if shape.pos(pos.row(), pos.col()) == Some(pos) => *self.cursor_mut() = pos,
            (Target::Digit(digit), _) if shape.digits().contains(digit) => self.enter(digit, turn),
            (Target::Panel(index), Mode::Search(search)) => search.panel = Panel::ALL[index],
            _ => {}
        }
    }

    /// The wheel scrolls a list or a hint, steps a search, and otherwise moves the cursor.
    pub(super) fn wheel(&mut self, lines: isize, turn: &mut Turn) {
        let (back, on) = match (&self.dialog, &self.mode) {
            (None, Mode::Search(_)) => (Action::StepBack, Action::Step),
            (None, Mode::Play) if self.drawn.scroll_limit > 0 => (Action::PageUp, Action::PageDown),
            _ => (Action::Up, Action::Down),
        };
        self.act(if lines < 0 { back } else { on }, turn);
    }

    pub(super) fn paste(&mut self, text: &str, turn: &mut Turn) {
        match Collection::read(Input::text("pasted", text)) {
            Ok(collection) => {
                self.open(game_from(&collection, 0), Source::Fleeting, turn);
                self.adopt(Arc::new(collection), 0, turn);
            }
            Err(_) if self.dialog.as_ref().is_some_and(Dialog::takes_text) => {
                text.trim().chars().take(1024).for_each(|c| _ = self.type_in_dialog(Key::Char(c), turn));
            }
            Err(error) => turn.warn(format!("That is not a puzzle.\n{error}")),
        }
    }
}

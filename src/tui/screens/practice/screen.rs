//! What the app calls: practice takes input, and is drawn.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::keys::KEYS;
use super::{Practice, Round, SCROLL, view};
use crate::board::Sudoku;
use crate::format::Metadata;
use crate::grid::{Shape, Symbols};
use crate::store::Score;
use crate::tui::context::Context;
use crate::tui::drawn::{Press, Target};
use crate::tui::keys::{Common, EVERYWHERE, Key};
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::screens::prefix::Completion;
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::hint::Detail;

impl Screen for Practice {
    fn open(&mut self, cx: &mut Context) {
        self.ask_for_a_drill(cx);
        cx.fetch(
            |practice: &mut Self, attempts, _: &mut Context| practice.attempts = attempts,
            |store| store.attempts(),
        );
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Next {
        let shape = Shape::CLASSIC;
        let completion = match (self.prefix.take(), input) {
            (Some(prefix), UserInput::Key(key)) => prefix.complete(key, shape, Symbols::Standard),
            (Some(prefix), UserInput::Pointer(_, Target::Digit(digit))) => prefix.with_digit(digit),
            _ => None,
        };
        if let Some(completion) = completion {
            self.complete(completion, cx);
            return Next::Stay;
        }
        match input {
            UserInput::Key(Key::ESC) if self.highlight().is_some() => self.complete(Completion::Highlight(None), cx),
            UserInput::Key(key) => {
                match (key.digit(Symbols::Standard, shape), KEYS.action(key), EVERYWHERE.action(key)) {
                    (Some(digit), ..) => self.answer(digit, cx),
                    (_, Some(command), _) => self.obey(command, cx),
                    (.., Some(Common::Move(direction))) => self.cursor = direction.from(self.cursor, shape),
                    (.., Some(Common::PageUp)) => self.scroll(-SCROLL, cx),
                    (.., Some(Common::PageDown)) => self.scroll(SCROLL, cx),
                    (.., Some(Common::Reveal)) if self.round.as_ref().is_some_and(Round::needs_candidates) => {
                        cx.tell("This technique needs the candidates, so they stay on show.");
                    }
                    (.., Some(Common::Back)) => return Next::Pop,
                    _ => return Next::Pass,
                }
            }
            UserInput::Pointer(Press::Left, Target::Cell(pos)) if shape.has(pos) => self.cursor = pos,
            UserInput::Pointer(Press::Left, Target::Digit(digit)) => self.answer(digit, cx),
            UserInput::Wheel(lines) => self.scroll(lines, cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn board(&self, _: &Shared) -> Option<(Sudoku, Symbols)> {
        Some((self.round.as_ref()?.drill.position.board().clone(), Symbols::Standard))
    }

    fn metadata(&self, _: &Shared) -> Option<Arc<Metadata>> {
        None
    }

    fn solution(&self, _: &Shared) -> Option<Sudoku> {
        None
    }

    fn board_name(&self) -> String {
        "The position".into()
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, _: &Shared) -> Option<Header> {
        let looks = canvas.theme.text;
        let technique = self.round.as_ref().map_or(self.techniques[0], |round| round.drill.technique);
        let score = Some(Score::of(&self.attempts, technique).phrase()).filter(|score| !score.is_empty());
        let facts = Vec::from_iter(score.map(|score| span(score, looks.muted)));
        let state = Vec::from_iter(self.highlight().map(|lit| span(lit.name(Symbols::Standard), looks.accent)));
        Some(Header { title: format!("Practice: {technique}"), facts, state })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        if let Some(round) = &self.round {
            view::draw(canvas, shared, round, self.cursor, body);
        }
    }

    fn bar(&self, _: &Shared) -> Bar {
        if let Some(prefix) = self.prefix {
            return prefix.prompt(Shape::CLASSIC, Symbols::Standard);
        }
        let telling = self.round.as_ref().and_then(|round| round.telling);
        let is_all_told = telling.is_some_and(|telling| telling.detail == Detail::Pattern);
        let mut buttons = Vec::new();
        if self.round.is_some() && !is_all_told {
            buttons.push(button(Key::Char('i'), "hint"));
        }
        buttons.push(button(Key::ENTER, "another"));
        if let (Some(round), Some(telling)) = (&self.round, telling) {
            buttons.extend(telling.buttons(round.step()));
        }
        buttons.push(button(Key::ESC, if self.highlight().is_some() { "highlight off" } else { "my game" }));
        buttons.push(button(Key::Char('/'), "highlight a digit"));
        Bar::with_new_and_help(buttons)
    }
}

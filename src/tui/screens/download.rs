//! Asking whether the puzzle of a short link may be downloaded, and waiting for it.

use ratatui::layout::Rect;

use crate::format::PuzzleId;
use crate::input::{self, Collection, Input};
use crate::prose::sentence;
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::keys::Key;
use crate::tui::screen::{Coverage, Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::Canvas;

pub struct Download {
    id: PuzzleId,
    is_allowed: bool,
}

impl Download {
    pub fn new(id: PuzzleId, is_allowed: bool) -> Self {
        Self { id, is_allowed }
    }

    fn start(&mut self, cx: &mut Context) {
        self.is_allowed = true;
        let id = self.id.clone();
        cx.start(JobKey::Download, Self::receive, move |cancel| {
            let read = |text: String| {
                Collection::read(Input::text(&id.to_string(), &text)).map_err(|error| input::in_sentences(&error))
            };
            Ok(input::download(&id, cancel).map_err(|cause| sentence(&cause)).and_then(read))
        });
    }

    fn receive(&mut self, downloaded: Result<Collection, String>, cx: &mut Context) -> Transition {
        match downloaded {
            Ok(collection) => cx.open_pasted(collection),
            Err(cause) => cx.warn(cause),
        }
        Transition::Pop
    }
}

impl Screen for Download {
    fn open(&mut self, cx: &mut Context) {
        if self.is_allowed {
            self.start(cx);
        }
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        match input {
            UserInput::Key(Key::Ctrl(_) | Key::Char('q')) => return Transition::Pass,
            UserInput::Key(Key::Char('y' | 'Y')) if !self.is_allowed => self.start(cx),
            UserInput::Key(key) if key == Key::ESC || !self.is_allowed => {
                cx.tell("Nothing was downloaded.");
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn cover(&self) -> Coverage {
        Coverage::KeyBar
    }

    fn draw(&self, canvas: &mut Canvas, _: &SharedState, _: Rect) {
        canvas.targets.clear();
    }

    fn bar(&self, _: &SharedState) -> Bar {
        let host = PuzzleId::HOST;
        let question = match self.is_allowed {
            true => format!("Downloading the puzzle from {host}… Esc cancels."),
            false => format!("The link has only an id. Download its puzzle from {host}? (y/n)"),
        };
        Bar::Prompt { question, answer: String::new() }
    }
}

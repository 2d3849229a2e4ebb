//! Drawing. It reads the app and never changes it.

mod canvas;
mod chrome;
mod dialogs;
mod editor;
mod face;
mod grid;
mod layout;
mod panels;
mod picker;
mod play;
mod search;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::text::Line;

use super::app::{App, Dialog, Mode};
use super::message::Drawn;
use super::theme::Theme;
use canvas::{Canvas, take_top};

/// A 9x9 grid between the header and the key bar.
const SMALLEST: Size = Size::new(31, 15);

pub fn draw(app: &App, buffer: &mut Buffer, now: Instant) -> Drawn {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, Theme::named(app.theme()));
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let needed = format!("too small: sudcell needs {}x{}", SMALLEST.width, SMALLEST.height);
        canvas.lines(area, canvas::wrapped(&needed, area.width, canvas.theme.base).into_iter().map(Line::centered));
        return canvas.drawn;
    }
    let mut bar = area;
    let (header, body) = (take_top(&mut bar, 1), take_top(&mut bar, usize::from(area.height) - 2));
    chrome::header(&mut canvas, app, header, now);
    match (&app.dialog, &app.mode) {
        (Some(Dialog::Help { scroll }), _) => dialogs::help(&mut canvas, app, *scroll, body),
        (Some(Dialog::Picker(picker)), _) => picker::draw(&mut canvas, app, picker, body),
        (_, Mode::Play) => play::draw(&mut canvas, app, body, now),
        (_, Mode::Search(search)) => search::draw(&mut canvas, app, search, body),
        (_, Mode::Edit(editor)) => editor::draw(&mut canvas, app, editor, body),
    }
    if let Some(Dialog::Settings { selected }) = app.dialog {
        dialogs::settings(&mut canvas, app, selected, body);
    }
    chrome::bar(&mut canvas, app, bar);
    canvas.drawn
}

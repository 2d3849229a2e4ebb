use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::face::Face;
use super::grid;
use super::layout::Stage;
use crate::board::Symbols;
use crate::engine::Verdict;
use crate::prose::{capitalised, counted};
use crate::tui::app::{App, Editor};

pub fn draw(canvas: &mut Canvas, app: &App, editor: &Editor, body: Rect) {
    let (theme, board) = (canvas.theme, editor.board());
    let mut face = Face::plain(board, Symbols::Standard, theme, |_| *theme.given);
    face.set_cursor(editor.cursor);
    if app.is_revealed {
        face.reveal(&board.revealed(), board);
    }
    face.assist(app);
    let Stage { geometry, grid, text, .. } = Stage::arrange(body, &face, app.settings.zoom, Size::new(42, 20));
    grid::draw(canvas, &face, &geometry, grid);

    let givens = counted(board.filled().count(), "given");
    let (state, style) = match (board.clashes().first(), &editor.verdict) {
        (Some(clash), _) => (capitalised(&clash.to_string()) + ".", theme.bad),
        (_, Some(Verdict::None(_))) => (format!("{givens}, and no solution: one of them is wrong."), theme.bad),
        (_, Some(Verdict::Unique(_))) => (format!("{givens}, and one solution. Enter plays it."), theme.good),
        _ => (format!("{givens} so far."), theme.base),
    };
    let guide = "Type the puzzle row by row: a digit for each given, and 0, . or Space for each empty cell.";
    let lines = [
        wrapped(&state, text.width, style),
        canvas.notice(app, text),
        vec![Line::default()],
        wrapped(guide, text.width, theme.muted),
    ];
    canvas.lines(text, lines.concat());
}

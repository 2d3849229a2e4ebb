use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::Editor;
use crate::board::Symbols;
use crate::engine::Verdict;
use crate::prose::{capitalised, counted};
use crate::tui::shared::Shared;
use crate::tui::widgets::canvas::{Canvas, wrapped};
use crate::tui::widgets::face::Face;
use crate::tui::widgets::grid;
use crate::tui::widgets::layout::Stage;

pub fn draw(canvas: &mut Canvas, shared: &Shared, editor: &Editor, body: Rect) {
    let (theme, board) = (canvas.theme, editor.givens());
    let mut face = Face::plain(board, Symbols::Standard, theme, |_| *theme.given);
    face.set_cursor(editor.cursor);
    if shared.is_revealed {
        face.reveal(&board.revealed(), board);
    }
    face.assist(&shared.settings);
    let Stage { geometry, grid, text, .. } = Stage::arrange(body, &face, shared.settings.zoom, Size::new(42, 20));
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
        canvas.notice(shared, text),
        vec![Line::default()],
        wrapped(guide, text.width, theme.muted),
    ];
    canvas.lines(text, lines.concat());
}

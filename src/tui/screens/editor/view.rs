//! Drawing the editor: the grid, and how the draft stands.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Editor;
use crate::board::{Sudoku, Symbols};
use crate::engine::Verdict;
use crate::prose::{capitalised, counted};
use crate::tui::shared::Shared;
use crate::tui::widgets::canvas::{Canvas, wrapped};
use crate::tui::widgets::face::Face;
use crate::tui::widgets::grid;

const GUIDE: &str = "Type the puzzle row by row: a digit for each given, and 0, . or Space for each empty cell.";

pub fn draw(canvas: &mut Canvas, shared: &Shared, editor: &Editor, body: Rect) {
    let theme = canvas.theme;
    let board = editor.givens();
    // Any cell may come to have every candidate, and the grid must not move as the givens change.
    let layout = shared.layout(body, &Sudoku::new(board.shape()), editor.is_revealed);
    let mut face = Face::plain(board, Symbols::Standard, &theme.board, |_| theme.board.given);
    if editor.is_revealed {
        face.reveal(&board.revealed());
    }
    face.assist(editor.cursor, &shared.settings);
    face.set_cursor(editor.cursor);
    grid::draw(canvas, &face, &layout);

    let looks = theme.text;
    let givens = counted(board.filled().count(), "given");
    let (state, look) = match (board.clashes().first(), &editor.verdict) {
        (Some(clash), _) => (capitalised(&clash.to_string()) + ".", looks.bad),
        (_, Some(Verdict::None(_))) => (format!("{givens}, and no solution: one of them is wrong."), looks.bad),
        (_, Some(Verdict::Unique(_))) => (format!("{givens}, and one solution. Enter plays it."), looks.good),
        _ => (format!("{givens} so far."), looks.base),
    };
    let lines = [
        wrapped(&state, layout.side.width, look),
        canvas.notice_beside(shared, &layout),
        vec![Line::default()],
        wrapped(GUIDE, layout.side.width, looks.muted),
    ];
    canvas.lines(layout.side, lines.concat());
}

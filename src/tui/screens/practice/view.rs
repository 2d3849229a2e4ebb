//! Drawing a position to practise on: its candidates, the task, and then the step.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::PracticeRound;
use crate::grid::{Digit, Pos, Symbols};
use crate::tui::frame_info::ClickTarget;
use crate::tui::screens::highlight::Highlight;
use crate::tui::shared::SharedState;
use crate::tui::widgets::canvas::{Canvas, wrapped};
use crate::tui::widgets::grid_view::GridView;
use crate::tui::widgets::keypad::{BARE_KEY, Keypad, PadKey};
use crate::tui::widgets::layout::LayoutPriority;
use crate::tui::widgets::{grid, hint, rule_words};

pub(super) fn draw(
    canvas: &mut Canvas,
    shared: &SharedState,
    round: &PracticeRound,
    cursor: Pos,
    highlight: Option<Highlight>,
    body: Rect,
) {
    let theme = canvas.theme;
    let exercise = &round.exercise;
    let board = exercise.position.board();
    let candidates = exercise.position.with_candidates();
    let ink = |pos| if exercise.givens.digit(pos).is_some() { theme.board.given } else { theme.board.entry };
    let mut grid_view = GridView::plain(board, Symbols::Standard, &theme.board, ink);
    if round.needs_candidates() || shared.is_revealed {
        grid_view.show_candidates(&candidates);
    }
    for (&pos, &colours) in &round.colours {
        grid_view.colour(pos, colours);
    }
    // A pattern has colours of its own, which a highlight would drown.
    let shows_a_pattern = round.stage.is_some_and(|stage| stage.detail == hint::HintDetail::Pattern);
    if let Some(highlight) = highlight.filter(|_| !shows_a_pattern) {
        highlight.paint(&mut grid_view, |pos| round.candidates_if_empty(pos));
    }
    let focus = round.stage.and_then(|stage| stage.paint(&mut grid_view, round.step()));
    grid_view.set_cursor(cursor);
    grid_view.focus = focus.or(grid_view.focus);
    let mut layout = shared.layout(body, board, &board.drawings(), LayoutPriority::Notes, grid_view.most_marks());
    layout.make_room_below(hint::LEAST_LINES);
    grid::draw(canvas, &grid_view, &layout);

    let mut side = layout.side;
    let unseen = rule_words::unseen(canvas, board, &layout);
    canvas.stack(&mut side, unseen);
    if shared.has_used_the_mouse && !round.is_solved {
        let key = |digit: Digit| PadKey {
            lines: vec![(digit.to_string(), *theme.text.strong)],
            target: ClickTarget::Digit(digit),
            is_on: false,
        };
        let keys = board.shape().digits().iter().map(key).collect();
        Keypad::new(keys, BARE_KEY, board.shape().size(), side.width).draw(canvas, &mut side);
    }
    let text = |text: &str, style| wrapped(text, side.width, style);
    let mut lines = canvas.notice_beside(shared, &layout);
    if round.is_solved {
        lines.extend(text("Right!", theme.text.good));
    }
    if exercise.position.candidates(cursor).len() > layout.geometry.most_marks() {
        lines.extend(text(&format!("{cursor}: {}", exercise.position.candidates(cursor)), theme.text.strong));
    }
    match round.stage {
        Some(stage) => lines.extend(stage.lines(canvas, round.step(), side)),
        None => {
            let task = if exercise.asks_for_a_digit() {
                "Move to the cell that it fills, and type the digit."
            } else {
                "Move to a cell, and type the candidate that it removes there."
            };
            lines.extend(text(&format!("Next step: {}. {task}", exercise.technique), theme.text.base));
            lines.extend((!layout.is_text_below()).then(Line::default));
            lines.extend(text(exercise.technique.lesson(), theme.text.muted));
        }
    }
    canvas.scrolled(side, lines, round.stage.map_or(0, |stage| stage.scroll), "PageDown");
}

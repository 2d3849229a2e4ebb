//! Drawing a game: the grid, the digits left, and what there is to say.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::hint_state::{HintState, marked_mistakes};
use super::{Mode, Play, card, pad, sidebar, tools};
use crate::game::{Game, Hint};
use crate::grid::{Candidate, Pos, Symbols};
use crate::logic::Deduction;
use crate::prose::counted;
use crate::store::Settings;
use crate::tui::screens::prefix::KeyPrefix;
use crate::tui::shared::SharedState;
use crate::tui::theme::BoardStyles;
use crate::tui::widgets::canvas::{Canvas, Lines, wrapped};
use crate::tui::widgets::grid_view::{CellContent, GridView};
use crate::tui::widgets::hint::{self, HintDetail, HintStage, ShownStep};
use crate::tui::widgets::layout::{BoardLayout, BoardNeeds, LayoutPriority};
use crate::tui::widgets::rule_words::{self, RuleRemark};
use crate::tui::widgets::{grid, list};

/// Under the grid, a notice gets at least this many lines.
const NOTICE_LINES: u16 = 2;

pub fn draw(canvas: &mut Canvas, shared: &SharedState, play: &Play, body: Rect) {
    let game = shared.current.game();
    let mut grid_view = grid_view(shared, play, &canvas.theme.board);
    let most_marks = grid_view.most_marks().max(play.room_for_marks.most());
    let drawings = shared.current.saved.game.puzzle().drawings();
    let mut needs = BoardNeeds::of(game.puzzle().stated(), &drawings);
    needs.needs_lines |= play.mode == Mode::Pen || !grid_view.strokes.is_empty();
    let mut layout = shared.layout_for(body, &needs, LayoutPriority::Notes, most_marks);
    if game.is_won() {
        layout.make_room_below(card::LINES_BELOW);
    } else if play.hint_state.is_some() {
        layout.make_room_below(hint::LEAST_LINES);
    } else if shared.notice.is_some() {
        layout.make_room_below(NOTICE_LINES);
    }
    if let Some(animation) = &play.animation {
        animation.paint(&mut grid_view, canvas.now);
    }
    let in_sight = if game.fog().is_empty() { game.givens() } else { &game.board() };
    rule_words::light_the_undrawn(&mut grid_view, in_sight, shared.current.saved.cursor, &layout);
    grid_view.use_the_setters_drawings(shared.current.game().puzzle(), game.fog());
    grid::draw(canvas, &grid_view, &layout);

    let mut side = layout.side;
    let mut lines = canvas.notice_beside(shared, &layout);
    if game.is_won() {
        return card::draw(canvas, shared, play, lines, side);
    }
    let unseen = rule_words::unseen(canvas, in_sight, &layout);
    canvas.stack(&mut side, unseen);
    canvas.stack(&mut side, rule_words::stand_ins(canvas, &grid_view, &layout));
    if let (Some(HintState::Steps { steps, selected, .. }), false) = (&play.hint_state, play.is_paused) {
        canvas.stack(&mut side, lines);
        return list_steps(canvas, steps, *selected, side);
    }
    add_paragraph(&mut lines, sidebar::lines(canvas, shared, play, side), &layout);
    if play.mentions_the_daily && game.puzzle().metadata().ruleset.is_none() {
        let mention = wrapped("A daily puzzle is waiting: press o.", side.width, canvas.theme.text.muted);
        add_paragraph(&mut lines, mention, &layout);
    }
    if !play.is_paused {
        let cursor = shared.current.saved.cursor;
        let marks = if play.shows_candidates(shared) { game.candidates_of(cursor) } else { game.notes(cursor) };
        // What its own cell cannot hold is spelt out.
        if play.hint_state.is_none() && game.digit(cursor).is_none() && marks.len() > layout.geometry.most_marks() {
            let text = format!("{cursor} has {}. z shows every cell's.", shared.current.saved.symbols().spell(marks));
            add_paragraph(&mut lines, wrapped(&text, side.width, canvas.theme.text.base), &layout);
        }
        if play.hint_state.is_none() {
            let remarks = rule_words::show(canvas, &remarks(shared, play), &layout, shared.notice.is_none());
            add_paragraph(&mut lines, remarks, &layout);
            add_paragraph(&mut lines, sidebar::setters_rules(canvas, shared, side.width), &layout);
        }
        if (shared.settings.digits_left && play.hint_state.is_none()) || shared.has_used_the_mouse {
            pad::draw(canvas, &shared.current, play.input.highlighted_digit(), &mut side, lines.len());
        }
        if play.input.prefix.is_some_and(KeyPrefix::wants_a_colour) {
            tools::draw_palette(canvas, &mut side);
        } else if shared.has_used_the_mouse {
            tools::draw(canvas, play, &mut side, lines.len());
        }
    }
    let scroll =
        if let Some(HintState::Hint { stage, .. }) = play.hint_state { stage.scroll } else { play.rules_scroll };
    canvas.scrolled(side, lines, scroll, "PageDown");
}

/// Under the grid there is no room for an empty line.
fn add_paragraph(lines: &mut Lines, paragraph: Lines, layout: &BoardLayout) {
    if !lines.is_empty() && !paragraph.is_empty() && !layout.is_text_below() {
        lines.push(Line::default());
    }
    lines.extend(paragraph);
}

fn list_steps(canvas: &mut Canvas, steps: &[Deduction], selected: usize, mut area: Rect) {
    let heading =
        wrapped(&format!("{} here", counted(steps.len(), "possible step")), area.width, canvas.theme.text.accent);
    canvas.stack(&mut area, heading);
    let row = |index: usize| {
        let first = steps[index].conclusions().next().map(|first| first.pos.to_string());
        Some((steps[index].technique().to_string(), first.unwrap_or_default()))
    };
    list::draw(canvas, area, steps.len(), selected, row);
}

fn remarks(shared: &SharedState, play: &Play) -> Vec<RuleRemark> {
    let saved = &shared.current.saved;
    let board = saved.game.board();
    if !saved.game.puzzle().forbids_repeats() {
        return Vec::new();
    } else if !play.input.selection.is_empty() {
        return Vec::from_iter(rule_words::of_a_selection(&board, &play.input.selection));
    }
    let candidates =
        if shared.is_revealed && board.variant().is_some() { saved.game.candidates() } else { board.clone() };
    rule_words::at_the_cursor(&board, &candidates, saved.cursor, saved.symbols())
}

fn grid_view(shared: &SharedState, play: &Play, styles: &BoardStyles) -> GridView {
    let game = shared.current.game();
    let cursor = shared.current.saved.cursor;
    let mut grid_view = GridView::of_game(game, shared.current.saved.symbols(), styles);
    if play.is_paused {
        for cell in grid_view.cells.iter_mut() {
            cell.content = CellContent::Hidden;
        }
        return grid_view;
    }
    grid_view.strokes = game.strokes();
    if game.is_won() {
        grid_view.set_cursor(cursor);
        return grid_view;
    }
    let only_a_hint_shows_candidates = !shared.is_revealed && play.shows_candidates(shared);
    if only_a_hint_shows_candidates && let Some(cells) = cells_of_a_variants_hint(play, shared) {
        for pos in cells {
            grid_view.set_marks(pos, game.candidates_of(pos));
        }
    } else if play.shows_candidates(shared) {
        grid_view.show_candidates(&game.candidates());
        grid_view.is_revealed = shared.is_revealed;
    } else {
        show_notes(&mut grid_view, game);
    }
    let shown_step = play.shown_step(shared);
    let shows_a_pattern = shown_step.is_some_and(|(_, stage)| stage.detail == HintDetail::Pattern);
    // The player's own colours would be taken for the hint's.
    let shows_a_colouring =
        shows_a_pattern && shown_step.is_some_and(|(step, _)| !step.deduction.colours(step.symbols).is_empty());
    for pos in game.shape().positions() {
        let square = game.square(pos);
        if !shows_a_colouring {
            grid_view.colour(pos, square.colours);
        }
        grid_view.colour_notes(pos, square.note_colours);
    }
    for mistake in marked_mistakes(shared) {
        grid_view.mark_wrong(mistake.pos());
    }
    // A pattern has colours of its own, which a pick would drown.
    if let Some(highlight) = play.input.highlight.filter(|_| !shows_a_pattern) {
        highlight.paint(&mut grid_view, |pos| game.candidates_if_empty(pos));
    }
    let mut focus = cursor;
    match &play.hint_state {
        _ if shown_step.is_some() => {
            focus = shown_step.and_then(|(step, stage)| stage.paint(&mut grid_view, step)).unwrap_or(cursor)
        }
        Some(HintState::Hint {
            hint: Hint::Mistake(mistake),
            stage: HintStage { detail: HintDetail::Pattern, .. },
        }) => {
            mark_mistake(&mut grid_view, mistake.pos());
            focus = mistake.pos();
        }
        Some(HintState::Hint { hint: Hint::Mistake(mistake), .. }) => {
            grid_view.tint(game.board().layout().home(mistake.pos()))
        }
        Some(HintState::Checked(mistakes)) => {
            mistakes.iter().for_each(|mistake| mark_mistake(&mut grid_view, mistake.pos()))
        }
        _ => {
            // A pick or a selection is what the eye should follow.
            let peers = shared.settings.peers && play.input.selection.is_empty();
            let same_digit = shared.settings.same_digit && play.input.highlight.is_none();
            grid_view.assist(cursor, &Settings { peers, same_digit, ..shared.settings });
        }
    }
    play.input.paint(&mut grid_view, cursor);
    grid_view.focus = Some(focus);
    grid_view.has_clickable_notes = play.mode == Mode::Notes && play.input.highlighted_digit().is_none();
    grid_view
}

/// With few givens, every cell's candidates would bury the pattern.
fn cells_of_a_variants_hint(play: &Play, shared: &SharedState) -> Option<Vec<Pos>> {
    let (ShownStep { deduction, position, .. }, _) = play.shown_step(shared)?;
    position.variant()?;
    let marked = deduction.marks(position).into_iter().map(|(candidate, _)| candidate.pos);
    let in_units = deduction.units().into_iter().filter(|_| deduction.whole_cells().is_empty());
    let coloured = deduction.colours(Symbols::Standard).into_iter().flat_map(|(_, cells)| cells);
    Some(marked.chain(coloured).chain(in_units.flat_map(|unit| position.layout().cells_in(unit)).copied()).collect())
}

/// A note that a peer's digit rules out shows as a clash.
fn show_notes(grid_view: &mut GridView, game: &Game) {
    for pos in game.empty_cells() {
        let notes = game.notes(pos);
        grid_view.at(pos).corner_notes = game.corner_notes(pos);
        // Notes that were filled in are the candidates, so a cell that has lost them all shows `!`.
        if !notes.is_empty() || game.square(pos).is_filled {
            grid_view.set_marks(pos, notes);
            let clashing = notes - game.allowed(pos);
            for digit in clashing.iter() {
                grid_view.mark(Candidate { pos, digit }, *grid_view.styles.clash);
            }
        }
    }
}

fn mark_mistake(grid_view: &mut GridView, pos: Pos) {
    grid_view.mark_wrong(pos);
    grid_view.highlight(pos, *grid_view.styles.named);
}

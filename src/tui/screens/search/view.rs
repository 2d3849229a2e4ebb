//! Drawing the search: the grid, the sidebar, the method and a panel.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::panel::Panel;
use super::{SearchScreen, panels, sidebar};
use crate::grid::Pos;
use crate::search::{DeadEnd, Narration, Origin, Outcome, Strategy};
use crate::tui::shared::SharedState;
use crate::tui::theme::BoardStyles;
use crate::tui::widgets::canvas::{Canvas, take_top, wrapped};
use crate::tui::widgets::grid_view::GridView;
use crate::tui::widgets::layout::{BoardLayout, LayoutPriority, ROOMY_SIDE};
use crate::tui::widgets::{grid, rule_words};

/// The characters in nearly every sentence, with what wrapping wastes. That room is kept at every step.
const SENTENCE_ROOM: usize = 100;
/// With fewer lines, the step's number and its headline share one.
const LINES_FOR_ALL_COUNTERS: u16 = 6;
/// A side of this many lines has room for the method and a panel.
const LINES_FOR_BOTH: u16 = 24;
/// Its heading and its code.
const METHOD_LINES: usize = 8;

impl SearchScreen {
    /// Candidates only fall as the search writes digits, so those of its start settle the size of the cells.
    fn layout(&self, shared: &SharedState, body: Rect) -> BoardLayout {
        let mut most_marks = 0;
        if shared.is_revealed {
            let revealed = self.start.revealed();
            most_marks = revealed.cells().iter().map(|cell| cell.candidates().len()).max().unwrap_or(0);
        }
        let drawings = shared.current.saved.game.puzzle().drawings();
        shared.layout(body, shared.current.game().givens(), &drawings, LayoutPriority::Text, most_marks)
    }

    pub(super) fn has_room_for_a_panel(&self, shared: &SharedState) -> bool {
        self.layout(shared, shared.last_frame.body).side.height >= LINES_FOR_ALL_COUNTERS
    }

    pub(super) fn next_panel(&self, shared: &SharedState) -> Panel {
        let layout = self.layout(shared, shared.last_frame.body);
        let shown = or_first_panel(self.panel, &layout);
        or_first_panel(shown.following(), &layout)
    }
}

fn always_shows_the_method(layout: &BoardLayout) -> bool {
    layout.side.width >= ROOMY_SIDE && layout.side.height >= LINES_FOR_BOTH
}

/// The method is no panel of its own where it is always shown.
fn or_first_panel(panel: Panel, layout: &BoardLayout) -> Panel {
    let is_passed_over = panel == Panel::Method && always_shows_the_method(layout);
    if is_passed_over { panel.following() } else { panel }
}

pub fn draw(canvas: &mut Canvas, shared: &SharedState, search: &SearchScreen, body: Rect) {
    let styles = canvas.theme.text;
    let symbols = shared.current.saved.symbols();
    let layout = search.layout(shared, body);
    let narration = Narration::of_latest(&search.run.stats, symbols);
    let mut grid_view = grid_view(shared, search, &narration, &canvas.theme.board);
    let lit = if search.panel == Panel::Heat { &[][..] } else { &narration.cells };
    if let Some(animation) = &search.animation {
        animation.paint(&mut grid_view, canvas.now);
    }
    grid_view.use_the_setters_drawings(shared.current.game().puzzle(), &[]);
    grid::draw(canvas, &grid_view, &layout);

    // Under the grid, the sidebar and a panel stand side by side.
    let is_split =
        layout.is_text_below() && layout.side.width >= 2 * ROOMY_SIDE && layout.side.height >= LINES_FOR_ALL_COUNTERS;
    let [mut side, beside] = match is_split {
        true => Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(2).areas(layout.side),
        false => [layout.side, Rect::ZERO],
    };
    let gap = Vec::from_iter((!layout.is_text_below()).then(Line::default));
    if side.height >= LINES_FOR_ALL_COUNTERS {
        let unseen = rule_words::unseen(canvas, &search.start, &layout);
        canvas.stack(&mut side, unseen);
    }
    let mut lines = sidebar::counters(search, &styles, side.width);
    let headline = sidebar::headline(&search.run.stats, symbols, canvas.theme);
    let predictions = sidebar::predictions(search, &styles, side.width);
    let is_cramped = side.height < LINES_FOR_ALL_COUNTERS;
    if is_cramped {
        lines.truncate(1);
        lines[0].extend([Span::raw("  ")].into_iter().chain(headline));
        if search.tally.made > 0 {
            lines[0].extend([Span::raw("  ")].into_iter().chain(predictions[0].clone()));
        }
    } else {
        lines.extend(gap.clone());
        lines.push(headline.into());
        if search.run.stats.search().outcome().is_none() {
            lines.push(sidebar::legend(&search.run.stats, lit, canvas.theme));
        }
    }
    // A single line has no room for a notice, which then takes the key bar's place.
    let notice = if side.height > 1 { canvas.notice_beside(shared, &layout) } else { Vec::new() };
    let sentence = sidebar::sentence(search, &narration, shared);
    if layout.caption.is_empty() {
        let mut sentence = if notice.is_empty() { wrapped(&sentence, side.width, styles.base) } else { notice };
        if !layout.is_text_below() {
            let characters = SENTENCE_ROOM + if shared.is_revealed { sidebar::WHY_NO_CANDIDATE.len() } else { 0 };
            sentence.resize(sentence.len().max(characters.div_ceil(side.width.max(1).into())), Line::default());
        }
        lines.extend(sentence);
    } else if shared.notice.is_none() {
        canvas.lines(layout.caption, wrapped(&sentence, layout.caption.width, styles.base));
    } else {
        lines.extend(notice);
    }
    // In a narrow side, the room that is kept for the sentence is nearly always gap enough.
    if side.width >= ROOMY_SIDE || !layout.caption.is_empty() {
        lines.extend(gap.clone());
    }
    if !is_cramped && !predictions.is_empty() {
        lines.extend(predictions);
        lines.extend(gap);
    }
    lines.extend(sidebar::remarks(search, shared, &styles, side.width));
    canvas.stack(&mut side, lines);

    if always_shows_the_method(&layout) {
        panels::draw(canvas, search, Panel::Method, symbols, take_top(&mut side, METHOD_LINES));
        take_top(&mut side, 1);
    }
    let panel = or_first_panel(search.panel, &layout);
    panels::draw(canvas, search, panel, symbols, if is_split { beside } else { side });
}

fn grid_view(shared: &SharedState, search: &SearchScreen, narration: &Narration, styles: &BoardStyles) -> GridView {
    let stats = &search.run.stats;
    let partial = stats.search().partial();
    let is_solved = stats.search().outcome() == Some(Outcome::Solved);
    let is_guess = |pos: Pos| {
        partial.written().iter().any(|written| written.choice.pos == pos && written.choice.origin == Origin::Guess)
    };
    let ink = |pos| match search.start.digit(pos) {
        Some(_) if shared.current.game().is_given(pos) => styles.given,
        Some(_) => styles.entry,
        None if is_solved => styles.won,
        None if is_guess(pos) => styles.guess,
        None => styles.forced,
    };
    let mut grid_view = GridView::plain(partial.board(), shared.current.saved.symbols(), styles, ink);
    if shared.is_revealed {
        let candidates = partial.candidates();
        grid_view.reveal(&candidates);
        if partial.strategy() == Strategy::Propagate {
            let pending = candidates.filled().filter(|single| !candidates[single.pos].completed());
            for single in pending {
                grid_view.mark(single, *styles.pending);
            }
        }
    }
    if let Some(DeadEnd::NoCandidate(pos)) = partial.dead_end() {
        grid_view.mark_wrong(pos);
    }
    if search.panel == Panel::Heat {
        panels::paint_heat(&mut grid_view, stats);
    } else if !is_solved {
        if let Some(unit) = narration.unit {
            grid_view.tint(unit);
        }
        for &pos in narration.cells.iter() {
            grid_view.at(pos).wash = *styles.picked;
        }
    }
    if search.is_inspecting {
        grid_view.at(search.cursor).block = Some(styles.note.add_modifier(Modifier::DIM));
    }
    if let Some(step) = stats.latest().filter(|_| !is_solved) {
        grid_view.at(step.pos).block = Some(*styles.of_a_step(step));
        grid_view.focus = Some(step.pos);
    }
    if search.is_inspecting {
        grid_view.focus = Some(search.cursor);
    }
    if let Some(pos) = search.breakpoint {
        grid_view.at(pos).badge = Some(('•', Style::new()));
    }
    grid_view
}

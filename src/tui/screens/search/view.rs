//! The search: the grid, the counters, the step's sentence and the panels.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::panels;
use super::{Panel, SearchScreen};
use crate::board::{Pos, Symbols};
use crate::prose::{counted, list, thousands};
use crate::search::{Action, DeadEnd, Narration, Origin, Outcome, Strategy};
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Canvas, Lines, line, span, take_left, take_top, wrapped};
use crate::tui::widgets::face::Face;
use crate::tui::widgets::grid;
use crate::tui::widgets::layout::{COMFORTABLE, Stage};

pub fn draw(canvas: &mut Canvas, shared: &Shared, search: &SearchScreen, body: Rect) {
    let (theme, symbols) = (canvas.theme, shared.current.saved.symbols);
    let narration = Narration::of(search.study.search(), search.study.latest(), symbols);
    let face = face(shared, search, &narration, theme);
    let wanted = if body.height >= panels::SPREAD.height { panels::SPREAD } else { Size::new(56, 20) };
    let Stage { geometry, grid, mut text, mut under } =
        Stage::arrange_for_reading(body, &face, shared.settings.zoom, wanted);
    grid::draw(canvas, &face, &geometry, grid);

    // Under a wide grid, the story and the panel stand side by side.
    let is_under = text.y >= grid.bottom() && text.width >= 2 * COMFORTABLE + 8 && text.height < 16;
    let mut story_area = if is_under { take_left(&mut text, 42) } else { text };
    story_area.width -= if is_under { 2 } else { 0 };
    let story = story(canvas, shared, search, &narration, story_area);
    canvas.stack(&mut story_area, story);
    let mut rest = if is_under { text } else { story_area };

    let template = panels::template(&search.study, theme);
    if usize::from(under.height) >= template.len() && under.width >= 31 {
        let gap = usize::from(under.height).saturating_sub(template.len() + 1).min(1);
        take_top(&mut under, gap);
        canvas.stack(&mut under, template);
    } else if usize::from(rest.height) >= template.len() + 10 && rest.width >= 31 {
        canvas.stack(&mut rest, [template, vec![Line::default()]].concat());
    } else {
        canvas.lines(story_area, template.into_iter().filter(|line| is_under && !line.to_string().starts_with(' ')));
    }
    panels::draw(canvas, search, symbols, rest, under);
}

fn face(shared: &Shared, search: &SearchScreen, narration: &Narration, theme: &'static Theme) -> Face {
    let (partial, game) = (search.study.search().partial(), shared.current.game());
    let answer = search.solution().filter(|_| search.shows_answer);
    let is_guess = |pos: Pos| {
        partial.written().iter().any(|written| written.choice.pos == pos && written.choice.origin == Origin::Guess)
    };
    let mut face = Face::plain(answer.unwrap_or(partial.board()), shared.current.saved.symbols, theme, |pos| {
        match search.start.digit(pos) {
            Some(_) if game.is_given(pos) => *theme.given,
            Some(_) => *theme.entry,
            None if answer.is_none() && is_guess(pos) => *theme.guess,
            None => *theme.forced,
        }
    });
    face.set_cursor(search.cursor);
    if shared.is_revealed {
        let candidates = partial.candidates();
        face.reveal(&candidates, &search.start);
        let pending = candidates
            .filled()
            .filter(|single| partial.strategy() == Strategy::Propagate && !candidates[single.pos].completed());
        pending.for_each(|single| face.mark(single, *theme.pending));
    }
    if answer.is_some() {
        return face;
    }
    if search.panel == Panel::Heat {
        panels::heat(&mut face, &search.study, theme);
    } else {
        narration.unit.into_iter().for_each(|unit| face.shade(unit));
        narration.cells.iter().for_each(|&pos| face.highlight(pos, *theme.named));
    }
    if let Some(DeadEnd::NoCandidate(pos)) = partial.dead_end() {
        face.mark_wrong(pos);
    }
    if let Some(step) = search.study.latest().filter(|_| search.study.search().outcome() != Some(Outcome::Solved)) {
        face.highlight(step.pos, *theme.current);
        face.focus = if search.is_inspecting { search.cursor } else { step.pos };
    }
    search.breakpoint.into_iter().for_each(|pos| face.at(pos).brackets[0] = '•');
    face
}

/// It keeps its height from step to step, so that the panel under it stands still.
fn story(canvas: &mut Canvas, shared: &Shared, search: &SearchScreen, narration: &Narration, area: Rect) -> Lines {
    let (theme, state, symbols) = (canvas.theme, search.study.search(), shared.current.saved.symbols);
    let text = |text: &str, style| wrapped(text, area.width, style);
    let step = span(format!("step {}", thousands(state.steps())), theme.accent);
    let others = [format!("depth {}", state.depth()), format!("backtracks {}", thousands(state.backtracks()))];
    // The counters wrap into the empty line under them.
    let mut lines = vec![Line::from(step)];
    for counter in others {
        match lines.last_mut().filter(|last| last.width() + counter.len() + 2 <= area.width.into()) {
            Some(last) => last.push_span(span(format!("  {counter}"), theme.muted)),
            None => lines.push(line(counter, theme.muted)),
        }
    }
    let is_roomy = area.height > 10;
    if is_roomy {
        lines.resize(if area.width >= 30 { 2 } else { 4 }.max(lines.len()), Line::default());
    }
    let height = lines.len() + 2 + 110usize.div_ceil(area.width.max(1).into()).min(7);
    let (steps, faster) = (counted(state.steps(), "step"), "n goes on with the search; Tab tries a smarter strategy.");
    lines.extend(match (state.outcome(), &search.answer) {
        _ if !search.has_begun() => text("Checking your entries first…", theme.muted),
        (Some(Outcome::Solved), _) => [text("Solved", theme.good), text(&narration.sentence, theme.base)].concat(),
        (Some(Outcome::NoSolution), _) => {
            [text("No solution", theme.bad), text(&narration.sentence, theme.base)].concat()
        }
        (None, Some(Some(_))) if search.shows_answer => [
            text("Solved by the engine, not by this search", theme.good),
            text(
                &format!("The search is paused after {steps}, {}. {faster}", panels::progress(&search.study)),
                theme.base,
            ),
        ]
        .concat(),
        (None, Some(None)) if search.shows_answer => [
            text("No solution, says the engine", theme.bad),
            text(
                &format!("The search is paused after {steps}, {}. {faster}", panels::progress(&search.study)),
                theme.base,
            ),
        ]
        .concat(),
        (None, None) if search.shows_answer => {
            text(&format!("Paused after {steps}. The engine is still working on the answer. {faster}"), theme.base)
        }
        (None, _) => {
            [vec![headline(search, symbols, theme, area.width)], text(&narration.sentence, theme.base)].concat()
        }
    });
    if is_roomy {
        lines.resize(height.max(lines.len() + 1), Line::default());
    }
    let mut remarks = canvas.notice(shared, area);
    if !search.dropped.is_empty() {
        let cells = list(search.dropped.iter().map(|entry| entry.pos));
        remarks.extend(text(
            &format!("Searching without your entry in {cells}: with it, the puzzle cannot be finished."),
            theme.bad,
        ));
    }
    remarks.extend((is_roomy && !remarks.is_empty()).then(Line::default));
    [lines, remarks].concat()
}

fn headline(search: &SearchScreen, symbols: Symbols, theme: &Theme, width: u16) -> Line<'static> {
    let Some(step) = search.study.latest() else { return line("start", theme.given) };
    let what = match step.action {
        Action::Backtrack => format!("{} {}", step.action, step.pos),
        _ => format!("{} {} = {}", step.action, step.pos, symbols.of(step.digit)),
    };
    let rejected = if width >= 28 { "  rejected" } else { " ✗" };
    Line::from(vec![span(what, theme.given), span(if step.rejected { rejected } else { "" }, theme.bad)])
}

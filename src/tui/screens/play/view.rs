//! Drawing a game: the grid, the digits left, and what there is to say.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::aid::{Aid, Detail};
use super::{Play, pad, story};
use crate::board::UnitKind;
use crate::game::Hint;
use crate::logic::{Deduction, Position, Role, Technique};
use crate::tui::shared::Shared;
use crate::tui::theme::{BoardLooks, Look};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::face::{Content, Face};
use crate::tui::widgets::grid;

pub fn draw(canvas: &mut Canvas, shared: &Shared, play: &Play, body: Rect) {
    let game = shared.current.game();
    let layout = shared.layout(body, game.givens(), shared.is_revealed);
    let mut face = face(shared, play, &canvas.theme.board);
    if let Some(flourish) = &play.flourish {
        flourish.paint(&mut face, canvas.now);
    }
    grid::draw(canvas, &face, &layout);

    let mut side = layout.side;
    let mut lines = canvas.notice_beside(shared, &layout);
    let story = story::lines(canvas, shared, play, side);
    if !lines.is_empty() && !story.is_empty() && !layout.is_text_below() {
        lines.push(Line::default());
    }
    lines.extend(story);
    if shared.settings.digits_left && !play.is_paused && !game.is_won() {
        pad::draw(canvas, &shared.current, &mut side, lines.len());
    }
    let scroll = if let Some(Aid::Hint { scroll, .. }) = play.aid { scroll } else { 0 };
    play.scroll_limit.set(canvas.scrolled(side, lines, scroll, "PageDown"));
}

fn face(shared: &Shared, play: &Play, looks: &BoardLooks) -> Face {
    let game = shared.current.game();
    let cursor = shared.current.saved.cursor;
    let mut face = Face::of_game(game, shared.current.saved.symbols, looks);
    if play.is_paused {
        face.cells.iter_mut().for_each(|cell| cell.content = Content::Hidden);
        return face;
    }
    if game.is_won() {
        return face;
    }
    if shared.is_revealed {
        face.reveal(&game.candidates());
    } else {
        let noted = game.shape().positions().filter(|&pos| !game.square(pos).notes.is_empty());
        noted.for_each(|pos| face.set_marks(pos, game.square(pos).notes));
    }
    let mut focus = cursor;
    match &play.aid {
        Some(Aid::Hint { hint: Hint::Step { deduction, position, .. }, detail: Detail::Pattern, .. }) => {
            // The digits alone show a simple single, unless it rests on what was ruled out before.
            let candidates = position.narrow(&game.board());
            if deduction.technique() > Technique::HiddenSingle || candidates != game.board().revealed() {
                face.show_candidates(&candidates);
            }
            draw_pattern(&mut face, deduction, position);
            focus = deduction.marks(position).last().map_or(cursor, |(candidate, _)| candidate.pos);
        }
        Some(Aid::Hint { hint: Hint::Step { deduction, .. }, .. }) => {
            deduction.units().into_iter().take(1).for_each(|unit| face.tint(unit));
        }
        Some(Aid::Hint { hint: Hint::WrongEntry(at) | Hint::MissingNote(at), detail: Detail::Pattern, .. }) => {
            face.mark_wrong(at.pos);
            face.highlight(at.pos, *looks.named);
            focus = at.pos;
        }
        Some(Aid::Hint { hint: Hint::WrongEntry(at) | Hint::MissingNote(at), .. }) => {
            face.tint(at.pos.unit(UnitKind::Box));
        }
        Some(Aid::Checked(wrong)) => wrong.iter().for_each(|entry| face.mark_wrong(entry.pos)),
        _ => face.assist(cursor, &shared.settings),
    }
    face.set_cursor(cursor);
    face.focus = Some(focus);
    face
}

fn draw_pattern(face: &mut Face, deduction: &Deduction, position: &Position) {
    deduction.units().into_iter().for_each(|unit| face.tint(unit));
    if let ([placed], Technique::HiddenSingle) = (deduction.placements(), deduction.technique()) {
        face.spotlight(placed.digit);
    }
    for (candidate, role) in deduction.marks(position) {
        face.mark(candidate, *look_of(role, &face.looks));
        if role == Role::Placed {
            // The cell may have no candidates on show, or notes that lack this one.
            face.at(candidate.pos).wash = *face.looks.named;
            if !face.shows(candidate) {
                face.at(candidate.pos).content = Content::Marks(vec![(candidate.digit, *face.looks.placed)]);
            }
        }
    }
}

pub fn look_of(role: Role, looks: &BoardLooks) -> Look {
    match role {
        Role::Pattern => looks.pattern,
        Role::Counterpart => looks.counterpart,
        Role::Eliminated => looks.eliminated,
        Role::Placed => looks.placed,
    }
}

//! A game: the grid, the digits left, and hints.

use std::time::Instant;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::Play;
use super::aid::{Aid, Detail};
use crate::board::{Candidate, Sudoku, Symbols, UnitKind};
use crate::engine::Verdict;
use crate::game::{Game, Hint};
use crate::logic::{Deduction, Position, Role, Technique};
use crate::prose::{capitalised, clock_time, counted, list};
use crate::store::Record;
use crate::tui::current::CurrentGame;
use crate::tui::message::Target;
use crate::tui::shared::Shared;
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Canvas, Lines, line, span, take_left, take_top, wrapped};
use crate::tui::widgets::face::{Content, Face};
use crate::tui::widgets::{grid, layout};

/// With notes on the board, every cell has room for this many, so that the grid seldom moves.
const NOTE_ROOM: usize = 3;

pub fn draw(canvas: &mut Canvas, shared: &Shared, play: &Play, body: Rect) {
    let (theme, current) = (canvas.theme, &shared.current);
    let face = face(shared, play, theme);
    let arrange = if play.aid.is_some() { layout::Stage::arrange_for_reading } else { layout::Stage::arrange };
    let layout::Stage { geometry, grid, text, mut under } =
        arrange(body, &face, shared.settings.zoom, Size::new(42, 20));
    grid::draw(canvas, &face, &geometry, grid);

    let mut lines = canvas.notice(shared, text);
    if shared.settings.zoom && geometry.zoom.is_none() && lines.is_empty() && play.aid.is_none() {
        lines = wrapped("Zoom needs a larger window.", text.width, theme.muted);
    }
    let story = story(shared, play, theme, text, canvas.now);
    lines.extend((!lines.is_empty() && !story.is_empty() && text.height > 8).then(Line::default));
    lines.extend(story);
    if shared.settings.digits_left && !play.is_paused && !current.game().is_won() {
        if under.height >= 4 {
            take_top(&mut under, 1);
            digits_left(canvas, current, under);
        } else if lines.is_empty() {
            let mut area = text;
            take_top(&mut area, usize::from(text.height > 2 && text.y >= grid.bottom()));
            take_left(&mut area, grid.x.saturating_sub(text.x).into());
            digits_left(canvas, current, area);
        }
    }
    let scroll = if let Some(Aid::Hint { scroll, .. }) = play.aid { scroll } else { 0 };
    play.scroll_limit.set(canvas.scrolled(text, lines, scroll, "PageDown"));
}

/// A game's digits, as the picker previews them too.
pub fn plain_face(game: &Game, symbols: Symbols, theme: &'static Theme) -> Face {
    Face::plain(&game.board(), symbols, theme, |pos| if game.is_given(pos) { *theme.given } else { *theme.entry })
}

fn face(shared: &Shared, play: &Play, theme: &'static Theme) -> Face {
    let (current, game) = (&shared.current, shared.current.game());
    let mut face = plain_face(game, current.saved.symbols, theme);
    face.set_cursor(current.saved.cursor);
    let pattern = match &play.aid {
        Some(Aid::Hint { hint: Hint::Step { deduction, position, .. }, detail: Detail::Pattern, .. }) => {
            Some((&**deduction, position))
        }
        _ => None,
    };
    // The digits alone show a simple single, unless it rests on what earlier hints ruled out.
    let board = game.board();
    let needs_candidates = |(deduction, position): &(&Deduction, &Position)| {
        deduction.technique() > Technique::HiddenSingle || position.narrow(&board) != board.revealed()
    };
    match pattern.filter(needs_candidates) {
        Some((_, position)) => {
            face.reveal(&position.narrow(&board), if shared.is_revealed { game.givens() } else { &board })
        }
        None if shared.is_revealed => face.reveal(&game.candidates(), game.givens()),
        None if (play.is_noting || game.has_notes()) && !game.is_won() => {
            face.room.fill(if game.shape().is_large() { 1 } else { NOTE_ROOM });
            face.dots_lone_marks = true;
            for (pos, notes) in
                game.shape().positions().map(|pos| (pos, game.square(pos).notes)).filter(|(_, notes)| !notes.is_empty())
            {
                face.set_marks(pos, notes, *theme.note);
            }
        }
        None => {}
    }
    match (&play.aid, pattern) {
        _ if play.is_paused => {
            face.cells.iter_mut().for_each(|cell| (cell.content, cell.ink) = (Content::Hidden, *theme.empty))
        }
        _ if game.is_won() => {
            game.entries().for_each(|entry| face.at(entry.pos).ink = theme.entry.fg(theme.good.fg.unwrap_or_default()))
        }
        (_, Some((deduction, position))) => draw_pattern(&mut face, deduction, position, theme),
        (Some(Aid::Hint { hint: Hint::Step { deduction, .. }, .. }), _) => {
            deduction.units().into_iter().take(1).for_each(|unit| face.shade(unit))
        }
        (Some(Aid::Hint { hint: Hint::WrongEntry(at) | Hint::MissingNote(at), detail, .. }), _) => match detail {
            Detail::Pattern => {
                face.highlight(at.pos, *theme.named);
                face.focus = at.pos;
            }
            _ => face.shade(at.pos.unit(UnitKind::Box)),
        },
        (Some(Aid::Checked(wrong)), _) => wrong.iter().for_each(|entry| face.mark_wrong(entry.pos)),
        _ => face.assist(&shared.settings),
    }
    face
}

fn draw_pattern(face: &mut Face, deduction: &Deduction, position: &Position, theme: &Theme) {
    deduction.units().into_iter().for_each(|unit| face.shade(unit));
    if let ([placed], Technique::HiddenSingle) = (deduction.placements(), deduction.technique()) {
        face.spotlight(placed.digit);
    }
    for (candidate, role) in deduction.marks(position) {
        face.mark(candidate, style_of(role, theme));
        if role == Role::Placed && matches!(face.at(candidate.pos).content, Content::Empty) {
            face.highlight(candidate.pos, *theme.pattern);
            face.at(candidate.pos).brackets = ['[', ']'];
        }
        face.focus = candidate.pos;
    }
}

/// What there is to say beside the grid.
fn story(shared: &Shared, play: &Play, theme: &Theme, area: Rect, now: Instant) -> Lines {
    let current = &shared.current;
    let (game, symbols) = (current.game(), current.saved.symbols);
    let (plain, muted) =
        (|text: &str| wrapped(text, area.width, theme.base), |text: &str| wrapped(text, area.width, theme.muted));
    let clash = |board: Sudoku| board.clashes().first().map(|clash| capitalised(&clash.describe(symbols)) + ".");
    match &play.aid {
        _ if play.is_paused => vec![line("Paused", theme.accent)],
        _ if game.is_won() => {
            [vec![line("Solved!", theme.good)], win(current, play, now).iter().flat_map(|text| plain(text)).collect()]
                .concat()
        }
        Some(Aid::Awaited { .. }) => muted("Thinking…"),
        Some(Aid::Checked(wrong)) => match (&wrong[..], &current.verdict) {
            (_, Some(Verdict::None(_))) => plain("The puzzle has no solution to check against."),
            ([], _) => wrapped("No mistakes so far.", area.width, theme.good),
            _ => wrapped(&format!("Wrong: {}.", list(wrong.iter().map(|entry| entry.pos))), area.width, theme.bad),
        },
        Some(Aid::Hint { hint, detail, .. }) => {
            let (heading, text, lesson) = hint_text(hint, *detail, symbols);
            let gap = Vec::from_iter((area.height > 10).then(Line::default));
            let key = if let (Hint::Step { deduction, position, .. }, Detail::Pattern) = (hint, detail) {
                key(deduction, position, theme)
            } else {
                Vec::new()
            };
            [wrapped(&heading, area.width, theme.accent), plain(&text), gap, muted(&lesson), key].concat()
        }
        None => match clash(game.board()) {
            Some(clash) => wrapped(&clash, area.width, theme.bad),
            None if game.history().0.is_empty()
                && !play.is_noting
                && area.width >= layout::COMFORTABLE
                && area.height > 10 =>
            {
                muted(&format!(
                    "Move with the arrows, and type {}.\n\nOr watch the solver: s lets it run, and n takes one step at a time.{}",
                    symbols.range(game.shape()),
                    if area.height > 24 && !shared.settings.zoom { "\n\nz makes the cells larger." } else { "" }
                ))
            }
            None => Vec::new(),
        },
    }
}

/// What the colours of a pattern mean.
fn key(deduction: &Deduction, position: &Position, theme: &Theme) -> Lines {
    let marks = deduction.marks(position);
    let roles = [Role::Counterpart, Role::Pattern, Role::Eliminated, Role::Placed]
        .into_iter()
        .filter(|role| marks.iter().any(|(_, used)| used == role));
    let swatches = roles.flat_map(|role| [span(deduction.meaning(role), style_of(role, theme)), span(" ", theme.base)]);
    Vec::from_iter((marks.len() > 1).then(|| swatches.collect()))
}

fn style_of(role: Role, theme: &Theme) -> Style {
    match role {
        Role::Pattern => *theme.pattern,
        Role::Counterpart => *theme.counterpart,
        Role::Eliminated => *theme.eliminated,
        Role::Placed => *theme.placed,
    }
}

/// A heading, the hint's words, and a lesson to go under them.
fn hint_text(hint: &Hint, detail: Detail, symbols: Symbols) -> (String, String, String) {
    let mistake = |text: String| ("Hint: a mistake".into(), text, String::new());
    match (hint, detail) {
        (Hint::WrongEntry(at), Detail::Area) => {
            mistake(format!("An entry in {} is wrong.", at.pos.unit(UnitKind::Box)))
        }
        (Hint::WrongEntry(Candidate { pos, digit }), _) => {
            mistake(format!("With {} in {pos}, the puzzle cannot be finished.", symbols.of(*digit)))
        }
        (Hint::MissingNote(at), Detail::Area) => {
            mistake(format!("The notes of a cell in {} lack its true digit.", at.pos.unit(UnitKind::Box)))
        }
        (Hint::MissingNote(at), _) => {
            mistake(format!("The notes in {} lack its true digit. Applying this hint puts it back.", at.pos))
        }
        (Hint::NotUnique(verdict), _) => {
            let text = format!("This puzzle has {}, so logic cannot lead to the answer.", verdict.phrase());
            ("No hint".into(), text, String::new())
        }
        (Hint::Step { deduction, .. }, Detail::Area) => ("Hint".into(), deduction.area(symbols), String::new()),
        (Hint::Step { deduction, .. }, _) => {
            let text = if detail == Detail::Lesson { deduction.area(symbols) } else { deduction.reason(symbols) };
            let lesson = if detail == Detail::Lesson { deduction.technique().lesson() } else { String::new() };
            (format!("Hint: {} ({})", deduction.technique(), deduction.rating()), text, lesson)
        }
    }
}

fn win(current: &CurrentGame, play: &Play, now: Instant) -> Vec<String> {
    let (time, hints) = (clock_time(current.clock.elapsed(now).as_secs()), current.saved.hints);
    let mut lines =
        vec![format!("Time {time}, with {}.", if hints == 0 { "no hints".into() } else { counted(hints, "hint") })];
    let best = current.grade.and_then(|grade| Record::best(&play.records, current.game().shape().size(), grade.level));
    lines.extend(best.map(|best| match Some(best) == play.record {
        true => format!("That is your best at {}.", best.level),
        false => format!("Your best at {} is {}.", best.level, clock_time(best.seconds)),
    }));
    lines.extend(current.game().is_solvers_work().then(|| "The solver finished it, so it sets no record.".into()));
    lines
}

/// Each digit over how many of it are still to be placed. A click enters it.
fn digits_left(canvas: &mut Canvas, current: &CurrentGame, mut area: Rect) {
    let (theme, shape, board) = (canvas.theme, current.game().shape(), current.game().board());
    let left = |digit| shape.size().saturating_sub(board.filled().filter(|filled| filled.digit == digit).count());
    let digits: Vec<_> = shape.digits().iter().collect();
    let per_line = usize::from(area.width).saturating_sub(4) / 3;
    let fits = per_line >= 3 && digits.len().div_ceil(per_line) * 3 <= usize::from(area.height) + 1;
    for digits in digits.chunks(per_line.max(1)).filter(|_| fits) {
        let symbol = |&digit: &_| {
            (
                span(
                    format!("{:>3}", current.saved.symbols.of(digit)),
                    if left(digit) == 0 { theme.muted } else { theme.given },
                ),
                Some(Target::Digit(digit)),
            )
        };
        let count = |&digit: &_| {
            (
                span(
                    format!("{:>3}", if left(digit) == 0 { "✓".into() } else { left(digit).to_string() }),
                    theme.muted,
                ),
                Some(Target::Digit(digit)),
            )
        };
        canvas.buttons(
            take_top(&mut area, 1),
            [(span("    ", theme.muted), None)].into_iter().chain(digits.iter().map(symbol)),
        );
        canvas.buttons(
            take_top(&mut area, 1),
            [(span("left", theme.muted), None)].into_iter().chain(digits.iter().map(count)),
        );
        take_top(&mut area, 1);
    }
}

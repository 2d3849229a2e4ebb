//! The card that a win shows beside the grid, and the result that `y` copies from it.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use super::{Play, Win};
use crate::engine::Verdict;
use crate::format::{self, ExportExtras, Format};
use crate::prose::{clock_time, counted, list};
use crate::store::{WinStats, streak};
use crate::tui::current::CurrentGame;
use crate::tui::frame_info::ClickTarget;
use crate::tui::keys::Key;
use crate::tui::shared::SharedState;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Canvas, Lines, flowed, line, span, take_top, wrapped};

const TITLE: &str = "Solved!";
/// The least room for a card with a border. In less, its words stand alone.
const LEAST_WIDTH: u16 = 19;
const LEAST_HEIGHT: u16 = 14;
const WIDEST: u16 = 32;
/// Lines under the grid for those words.
pub const LINES_BELOW: u16 = 3;
/// The card names no more techniques than this, and no more hints.
const MOST_NAMED: usize = 4;

struct Fact {
    label: &'static str,
    value: String,
    is_good: bool,
}

fn fact(label: &'static str, value: String) -> Fact {
    Fact { label, value, is_good: false }
}

/// What comes next, for the card and the key bar.
pub fn next_keys(play: &Play, shared: &SharedState) -> Vec<(Key, &'static str)> {
    let mut keys = vec![(Key::ENTER, "next game")];
    if shared.current.game().is_players_work() {
        keys.push((Key::Char('y'), "copy result"));
    } else {
        keys.push((Key::Char('x'), "start again"));
    }
    if !play.worth_practising(shared).is_empty() {
        keys.push((Key::Char('p'), "practise"));
    }
    keys
}

/// A notice stands under the card, in the place of the setter's message or the techniques.
pub fn draw(canvas: &mut Canvas, shared: &SharedState, play: &Play, notice: Lines, mut area: Rect) {
    let styles = canvas.theme.text;
    let facts = facts(&shared.current, play.win.as_ref(), canvas.now);
    let caveat = caveat(&shared.current);
    let message = shared.current.game().puzzle().metadata().message.as_deref().unwrap_or_default();
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        let words = facts.iter().map(|fact| span(format!("{}: {}.", fact.label, fact.value), styles.base));
        let lines = flowed([span(TITLE, styles.good)].into_iter().chain(words), " ", area.width);
        return canvas.lines(
            area,
            [notice, lines, wrapped(message, area.width, styles.accent), wrapped(caveat, area.width, styles.muted)]
                .concat(),
        );
    }
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(styles.muted)
        .padding(Padding::horizontal(1))
        .title(span(format!(" {TITLE} "), styles.good));
    let width = area.width.min(WIDEST);
    let inner_width = block.inner(Rect { width, ..area }).width;
    let mut lines = vec![Line::default()];
    lines.extend(facts.iter().flat_map(|fact| fact_lines(fact, inner_width, &styles)));
    lines.extend((!facts.is_empty() && !caveat.is_empty()).then(Line::default));
    lines.extend(wrapped(caveat, inner_width, styles.base));
    lines.push(Line::default());

    let keys = next_keys(play, shared);
    let borders = 2;
    let card = Rect { width, ..take_top(&mut area, lines.len() + keys.len() + borders) };
    let mut inner = block.inner(card);
    block.render(card, canvas.buffer);
    canvas.stack(&mut inner, lines);
    for (key, label) in keys {
        let parts = [span(key.name(), styles.accent), span(format!(" {label}"), styles.base)];
        canvas.buttons(take_top(&mut inner, 1), parts.map(|part| (part, Some(ClickTarget::Key(key)))));
    }
    take_top(&mut area, 1);
    let afterword = match message {
        "" => wrapped(&techniques(&shared.current, play.win.as_ref()), width, styles.muted),
        message => wrapped(message, area.width, styles.accent),
    };
    canvas.scrolled(area, if notice.is_empty() { afterword } else { notice }, play.rules_scroll, "PageDown");
}

/// The label on the left and the value on the right, or under it if it is long.
fn fact_lines(fact: &Fact, width: u16, styles: &TextStyles) -> Lines {
    let style = if fact.is_good { styles.good } else { styles.strong };
    let room = usize::from(width).saturating_sub(fact.label.len());
    if fact.value.len() < room {
        return vec![Line::from(vec![span(fact.label, styles.muted), span(format!("{:>room$}", fact.value), style)])];
    }
    let value = wrapped(&fact.value, width, style).into_iter().map(Line::right_aligned);
    [line(fact.label, styles.muted)].into_iter().chain(value).collect()
}

fn facts(current: &CurrentGame, win: Option<&Win>, now: Instant) -> Vec<Fact> {
    let saved = &current.saved;
    if !saved.game.is_players_work() {
        return Vec::new();
    }
    let mut facts = vec![fact("Time", clock_time(current.clock.elapsed(now).as_secs()))];
    if let (Some(win), Some(grade)) = (win, current.grade) {
        let kind = saved.game.givens().variant().map(|rules| rules.name());
        match WinStats::of(&win.records, kind.as_deref(), saved.game.shape().size(), Some(grade.level)).best {
            Some(best) if Some(&best) == win.record.as_ref() => {
                facts.push(Fact { is_good: true, ..fact("Best", "new best!".into()) });
            }
            Some(best) => facts.push(fact("Best", clock_time(best.seconds))),
            None => {}
        }
        facts.push(match streak(&win.records, win.today) {
            0 => fact("Daily streak", "0".into()),
            days => fact("Streak", counted(days, "day")),
        });
    }
    facts.push(fact("Help", saved.help.phrase()));
    facts
}

/// Why the win sets no record, or no best time.
fn caveat(current: &CurrentGame) -> &'static str {
    let game = current.game();
    if game.entries().next().is_none() {
        "This board was full from the start."
    } else if game.is_solvers_work() && game.puzzle().whole().is_none() {
        "This is the setter's solution, so it sets no record."
    } else if game.is_solvers_work() {
        "The solver finished it, so it sets no record."
    } else if !game.is_players_work() {
        "Much of it was filled in for you, so it sets no record. To make it count, press x and solve it yourself."
    } else if matches!(current.verdict(), Some(Verdict::Multiple(_))) {
        "A puzzle with several solutions sets no record."
    } else if !current.saved.restarts.is_empty() {
        "You started again, so it sets no best time."
    } else {
        ""
    }
}

/// A paragraph a line.
fn techniques(current: &CurrentGame, win: Option<&Win>) -> String {
    let needed = win.iter().flat_map(|win| &win.needed).map(ToString::to_string).collect();
    let hints = current.saved.hinted.iter().map(|(technique, pos)| format!("{technique} at {pos}")).collect();
    let mut paragraphs = Vec::new();
    paragraphs.extend(latest_few(needed).map(|needed| format!("Techniques that it needs: {needed}.")));
    paragraphs.extend(latest_few(hints).map(|hints| format!("Hints: {hints}.")));
    paragraphs.join("\n")
}

/// The last few, and how many more there are.
fn latest_few(mut names: Vec<String>) -> Option<String> {
    let others = names.drain(..names.len().saturating_sub(MOST_NAMED)).count();
    names.extend((others > 0).then(|| format!("{others} more")));
    (!names.is_empty()).then(|| list(names))
}

/// A line to send to a friend, and under it the puzzle for them to paste.
pub fn result(current: &CurrentGame, win: Option<&Win>, now: Instant) -> String {
    let saved = &current.saved;
    let level = current.grade.map(|grade| format!(" {}", grade.level)).unwrap_or_default();
    let day = saved.daily.map(|day| format!(" of {day}")).unwrap_or_default();
    let time = clock_time(current.clock.elapsed(now).as_secs());
    let days = win.filter(|_| saved.daily.is_some()).map_or(0, |win| streak(&win.records, win.today));
    let streak = if days > 1 { format!(" My streak is {days} days.") } else { String::new() };
    let puzzle = saved.game.puzzle();
    let puzzle = match puzzle.fits_on_a_line() {
        true => Format::Line.copy(puzzle.stated()),
        false => format::link(puzzle, ExportExtras::default()),
    };
    format!("I solved this{level} Sudoku{day} in {time}, with {}.{streak}\n{puzzle}", saved.help.phrase())
}

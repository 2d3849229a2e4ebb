//! The header and the key bar.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, line, span};
use crate::engine::Verdict;

use crate::prose::{clock_time, printable, shortened, thousands};
use crate::tui::app::{Aid, App, Dialog, Mode, Motion, Page, Prompt, Question, SearchMode, Stage};
use crate::tui::keymap::{self, Action};
use crate::tui::message::Target;

pub fn header(canvas: &mut Canvas, app: &App, area: Rect, now: Instant) {
    let (theme, table) = (canvas.theme, &app.table);
    let (title, grade, verdict) = match &app.mode {
        Mode::Edit(editor) => (format!("new {}", editor.board().shape()), None, &editor.verdict),
        _ => (table.saved.title.clone(), table.grade, &table.verdict),
    };
    let mut state = match &app.mode {
        Mode::Play => [
            table.is_noting.then(|| span("notes", theme.accent)),
            app.settings.clock.then(|| span(clock_time(table.clock.elapsed(now).as_secs()), theme.muted)),
        ]
        .into_iter()
        .flatten()
        .collect(),
        Mode::Search(search) => vec![span(search.strategy().name(), theme.accent), span(pace(search), theme.muted)],
        Mode::Edit(_) => vec![span("editor", theme.accent)],
    };
    state.splice(..0, app.save_error.as_ref().map(|_| span("cannot save", theme.bad)));
    let verdict = match verdict {
        Some(verdict @ Verdict::Unique(_)) => span(verdict.phrase(), theme.muted),
        Some(verdict) if matches!((&app.mode, verdict), (Mode::Edit(_), Verdict::Multiple(_))) => {
            span(verdict.phrase(), theme.muted)
        }
        Some(verdict) => span(verdict.phrase(), theme.bad),
        None => span("checking…", theme.muted),
    };
    let joined = |parts: Vec<Span<'static>>| {
        Line::from_iter(parts.into_iter().flat_map(|part| [span(" · ", theme.muted), part]).skip(1))
    };
    let (mut facts, right) = (Vec::from_iter(grade.map(|grade| span(grade.to_string(), theme.muted))), joined(state));
    facts.push(verdict);
    // The program's name goes first when room is short, then the title shrinks.
    let room = usize::from(area.width).saturating_sub(joined(facts.clone()).width() + right.width() + 7);
    let name = if room >= title.chars().count().min(16) + 9 { " sudcell  " } else { " " };
    if room > 3 {
        facts.insert(0, span(shortened(&title, room + 1 - name.len()), theme.base));
    }
    let mut left = joined(facts);
    left.spans.insert(0, span(name, theme.accent));
    if left.width() + right.width() + 2 <= area.width.into() {
        canvas.lines(Rect { width: area.width - 1, ..area }, [right.right_aligned()]);
    }
    canvas.lines(area, [left]);
}

fn pace(search: &SearchMode) -> String {
    let speed = match search.playback.speed() {
        speed if speed.is_infinite() => "flat out".into(),
        speed => format!("{}/s", thousands(speed as u64)),
    };
    match search.playback.motion {
        _ if search.study.search().outcome().is_some() => "done".into(),
        Motion::Paused if search.is_travelling() => "flat out".into(),
        Motion::Paused if search.playback.is_speed_chosen() => format!("paused at {speed}"),
        Motion::Paused => "paused".into(),
        _ => speed,
    }
}

pub fn bar(canvas: &mut Canvas, app: &App, area: Rect) {
    let theme = canvas.theme;
    if let Some(Dialog::Prompt(Prompt { question, answer })) = &app.dialog {
        let question = match question {
            Question::StepNumber => "Go to number:".into(),
            Question::FileName => "Write the puzzle to file:".into(),
            Question::Overwrite(path) => {
                format!("{} exists. Overwrite it? (y/n)", shortened(&printable(&path.to_string_lossy()), 45))
            }
        };
        let text =
            Line::from(vec![span(format!(" {question} "), theme.accent), span(format!("{answer}▏"), theme.base)]);
        return canvas.lines(area, [if text.width() > area.width.into() { text.right_aligned() } else { text }]);
    }
    if let Some(notice) = app.notice.as_ref().filter(|_| !canvas.has_shown_notice) {
        return canvas.lines(
            area,
            [line(
                format!(" {}", printable(&notice.text.replace('\n', " "))),
                if notice.is_bad { theme.bad } else { theme.base },
            )],
        );
    }
    let mut keys: Vec<_> =
        keys(app).into_iter().map(|(action, label)| (action, key_label(app, action), label)).collect();
    // The last entry, which leads to all the others, goes last.
    while keys.len() > 1
        && keys.iter().map(|(_, key, label)| key.chars().count() + label.len() + 3).sum::<usize>() > area.width.into()
    {
        keys.remove(keys.len() - 2);
    }
    let buttons = keys.into_iter().flat_map(|(action, key, label)| {
        let target = Some(Target::Action(action));
        [(span(format!(" {key}"), theme.accent), target), (span(format!(" {label} "), theme.muted), target)]
    });
    canvas.buttons(area, buttons);
}

fn key_label(app: &App, action: Action) -> String {
    let name = |action| keymap::key_name(app.context(), action);
    match action {
        Action::Faster => format!("{}/{}", name(action), name(Action::Slower)),
        Action::Right => name(Action::Left) + &name(action),
        Action::Down => name(Action::Up) + &name(action),
        _ => name(action),
    }
}

/// The few keys that matter now.
fn keys(app: &App) -> Vec<(Action, &'static str)> {
    use Action::*;
    let table = &app.table;
    let mut keys = match (&app.dialog, &app.mode, &table.aid) {
        (Some(Dialog::Help { .. }), ..) => return vec![(Down, "scroll"), (Back, "close")],
        (Some(Dialog::Settings { .. }), ..) => return vec![(Down, "move"), (Confirm, "change"), (Back, "close")],
        (Some(Dialog::Picker(picker)), ..) if matches!(picker.page, Page::New(_)) => {
            return vec![(Down, "level"), (Right, "size"), (Confirm, "play"), (Back, "back")];
        }
        (Some(_), ..) => return vec![(Down, "move"), (Confirm, "choose"), (Back, "back")],
        (_, Mode::Edit(_), _) => {
            vec![(Skip, "blank"), (Erase, "erase"), (Cycle, "size"), (Confirm, "play"), (Back, "my game")]
        }
        (_, Mode::Search(search), _) if search.solution().is_some() => {
            let step = if search.shows_answer { (Step, "go on") } else { (StepBack, "back") };
            vec![(Confirm, "keep it"), (Back, "my game"), step, (First, "start"), (Cycle, "strategy"), (Panel, "panel")]
        }
        (_, Mode::Search(search), _) => {
            let run = (Run, if search.playback.motion == Motion::Paused { "run" } else { "pause" });
            vec![
                (Step, "step"),
                (StepBack, "back"),
                run,
                (Back, "my game"),
                (Cycle, "strategy"),
                (Panel, "panel"),
                (Faster, "speed"),
                (Reveal, "reveal"),
            ]
        }
        _ if table.is_paused => vec![(Pause, "go on"), (Quit, "quit")],
        _ if table.game().is_won() => {
            vec![(Open, "another puzzle"), (Undo, "undo"), (Restart, "restart"), (Quit, "quit")]
        }
        (.., Some(Aid::Hint { hint: crate::game::Hint::NotUnique(_), .. })) => vec![(Back, "close"), (Run, "solve")],
        (.., Some(Aid::Hint { hint, stage, .. })) => {
            vec![(Hint, if Stage::all_of(hint).last() == Some(stage) { "apply" } else { "more" }), (Back, "close")]
        }
        _ if table.is_noting => {
            vec![(Notes, "back to digits"), (FillNotes, "fill notes"), (Undo, "undo"), (Hint, "hint"), (Zoom, "zoom")]
        }
        _ => vec![
            (Notes, "notes"),
            (Undo, "undo"),
            (Hint, "hint"),
            (Reveal, "reveal"),
            (Run, "solve"),
            (Step, "step"),
            (Open, "open"),
            (Quit, "quit"),
        ],
    };
    keys.push((Help, "help"));
    keys
}

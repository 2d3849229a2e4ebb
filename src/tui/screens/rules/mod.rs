//! A puzzle's title, its author and its rules in words.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entry::ScreenEntry;
use crate::drawing::Drawing;
use crate::logic::{Grade, Rating, Technique};
use crate::prose::capitalised;
use crate::puzzle::{Knowledge, Metadata, Puzzle};
use crate::tui::context::Context;
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, wrapped};
use crate::tui::widgets::list;

const KEY: Key = Key::Char('!');
pub const ENTRY: ScreenEntry =
    ScreenEntry::opened_by(KEY, "The puzzle's title, author, difficulty and rules", |caller| {
        Box::new(RulesScreen { puzzle: caller.puzzle, scroll: 0 })
    });

const PAGE_WIDTH: u16 = 72;

pub struct RulesScreen {
    puzzle: Puzzle,
    scroll: usize,
}

/// What stands over the list of the rules that are applied.
fn heading(knowledge: Knowledge) -> &'static str {
    match knowledge {
        Knowledge::Stated => "",
        Knowledge::Unexamined => "The rules that are known so far",
        Knowledge::Recognised => "Recognised from the drawing and the words",
        Knowledge::Partial => "Clashes, candidates and hints know only these rules",
        Knowledge::Nothing => "No rule is applied",
    }
}

fn classic_rule(puzzle: &Puzzle) -> &'static str {
    match puzzle.known().has_boxes() {
        _ if !puzzle.forbids_repeats() => "The setter's solution repeats a digit in a row or a column.",
        true => "Every row, column and box holds each digit once.",
        false => "Every row and column holds each digit once.",
    }
}

fn difficulty(Grade { level, rating, hardest, .. }: Grade) -> String {
    let scale = format!("This puzzle is {level}: it is rated {rating}, on a scale from 1 to {}.", Rating::BEYOND);
    match hardest {
        Some(Technique::Reveal) => format!("{scale} It is beyond the techniques that hints know."),
        Some(technique) => format!("{scale} The hardest technique that it needs is {technique}."),
        None => scale,
    }
}

/// The sentence, less what it has in brackets.
fn without_looks(about: &str) -> String {
    let parts = about.split_once(" (").and_then(|(before, rest)| Some([before, rest.split_once(')')?.1]));
    parts.map_or(about.into(), |parts| parts.concat())
}

/// As `♞ at r1c2`, for text that a grid may be unable to show.
fn symbol_and_place(drawing: &Drawing) -> Option<String> {
    let text = drawing.text_on_it().filter(|text| !text.is_ascii())?;
    let place = drawing.points()[0];
    Some(format!("{text} at r{}c{}", place.y.floor() + 1.0, place.x.floor() + 1.0))
}

impl Screen for RulesScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        if let Some(scroll) = list::moved(self.scroll, cx.shared.last_frame.scroll_limit, input) {
            self.scroll = scroll;
            return Transition::Stay;
        }
        let UserInput::Key(key) = input else { return Transition::Pass };
        let closes = key == KEY || list::is_choice(key) || EVERYWHERE.action(key) == Some(GlobalCommand::Back);
        if closes { Transition::Pop } else { Transition::Pass }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        // Its rules may have been recognised since this page was opened.
        let game = shared.current.game();
        let is_in_play = game.puzzle().is_the_same_as(&self.puzzle);
        let puzzle = if is_in_play { game.puzzle() } else { &self.puzzle };
        let board = puzzle.known();
        let styles = canvas.theme.text;
        let area = canvas.page(body, PAGE_WIDTH);
        let text = |text: &str, style| wrapped(text, area.width, style);
        let gap = || vec![Line::default()];
        let Metadata { title, author, comment, ruleset, .. } = puzzle.metadata();
        let plain = if puzzle.whole().is_some() { "classic" } else { "published" };
        let kind = puzzle.whole().and_then(|board| board.variant()).map_or(plain.into(), |rules| rules.name());
        let untitled = format!("{} {}", capitalised(&kind), puzzle.shape());
        let mut parts = vec![text(title.as_deref().or(comment.as_deref()).unwrap_or(&untitled), styles.accent)];
        parts.extend(author.iter().map(|author| text(&format!("by {author}"), styles.muted)));
        if let Some(grade) = shared.current.grade.filter(|_| is_in_play) {
            parts.extend([gap(), text(&difficulty(grade), styles.base)]);
        }
        let mut section = |heading: &str, body: &str, style| {
            if !body.is_empty() {
                parts.extend([gap(), text(heading, styles.strong), text(body, style)]);
            }
        };
        section("In the setter's words", ruleset.as_deref().unwrap_or_default(), styles.base);
        section(heading(puzzle.knowledge()), classic_rule(puzzle), styles.base);
        for (rule, about) in
            board.variant().into_iter().flat_map(|rules| rules.kinds().map(|rule| (rule, rules.about(rule))))
        {
            // A setter's drawing need not have the colours and the letters that the sentence names.
            let has_own_looks =
                puzzle.knowledge() != Knowledge::Stated && !rule.cells().is_empty() && rule.own.is_none();
            let about = if has_own_looks { without_looks(rule.kind.about) } else { about };
            section(
                &capitalised(if rule.own.is_some() { "the setter's own rule" } else { rule.name() }),
                &about,
                styles.base,
            );
        }
        let fog = if is_in_play { game.fog() } else { &[] };
        if !fog.is_empty() {
            section("Fog", "A right digit lights its cell and the eight round it.", styles.base);
        }
        let in_sight = board
            .rules()
            .iter()
            .filter(|rule| !rule.cells().is_empty() && rule.cells().iter().all(|pos| !fog.contains(pos)));
        section(
            "Each rule, by its cells",
            &in_sight.map(ToString::to_string).collect::<Vec<_>>().join("\n"),
            styles.muted,
        );
        let in_sight = puzzle.metadata().drawings.iter().filter(|drawing| !drawing.is_within(fog, puzzle.shape()));
        section(
            "Symbols in the grid",
            &in_sight.filter_map(symbol_and_place).collect::<Vec<_>>().join("\n"),
            styles.base,
        );
        canvas.scrolled(area, parts.concat(), self.scroll, "↓");
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::ESC, "close")])
    }
}

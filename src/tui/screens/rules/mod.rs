//! A puzzle's title, its author and its rules in words.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entry::ScreenEntry;
use crate::board::Sudoku;
use crate::format::Metadata;
use crate::logic::{Grade, Rating, Technique};
use crate::prose::capitalised;
use crate::tui::context::Context;
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, page, wrapped};
use crate::tui::widgets::list;

const KEY: Key = Key::Char('!');
pub const ENTRY: ScreenEntry =
    ScreenEntry::opened_by(KEY, "The puzzle's title, author, difficulty and rules", |caller| {
        Box::new(RulesScreen::new(caller.board, caller.screen.metadata(caller.shared)))
    });

const PAGE_WIDTH: u16 = 72;

pub struct RulesScreen {
    puzzle: Sudoku,
    metadata: Arc<Metadata>,
    scroll: usize,
}

impl RulesScreen {
    pub fn new(puzzle: Sudoku, metadata: Option<Arc<Metadata>>) -> Self {
        Self { puzzle, metadata: metadata.unwrap_or_default(), scroll: 0 }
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
        let styles = canvas.theme.text;
        let area = page(body, PAGE_WIDTH);
        let text = |text: &str, style| wrapped(text, area.width, style);
        let gap = || vec![Line::default()];
        let Metadata { title, author, comment, ruleset, .. } = &*self.metadata;
        let kind = self.puzzle.variant().map_or("classic".into(), |rules| rules.name());
        let untitled = format!("{} {}", capitalised(&kind), self.puzzle.shape());
        let mut parts = vec![text(title.as_deref().or(comment.as_deref()).unwrap_or(&untitled), styles.accent)];
        parts.extend(author.iter().map(|author| text(&format!("by {author}"), styles.muted)));
        if let Some(grade) = shared.current.grade.filter(|_| *shared.current.game().givens() == self.puzzle) {
            parts.extend([gap(), text(&difficulty(grade), styles.base)]);
        }
        let units = if self.puzzle.has_boxes() { "row, column and box" } else { "row and column" };
        parts.extend([gap(), text(&format!("Every {units} holds each digit once."), styles.base)]);
        for rule in self.puzzle.variant().into_iter().flat_map(|rules| rules.kinds()) {
            parts.extend([gap(), text(&capitalised(rule.name()), styles.strong), text(rule.kind.about, styles.base)]);
        }
        let by_cells = self
            .puzzle
            .rules()
            .iter()
            .filter(|rule| !rule.cells().is_empty())
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("\n");
        if let Some(prose) = ruleset {
            let caveat = "Hints and the solver know only the rules above, whatever these words add.";
            parts.extend([
                gap(),
                text("In the setter's words", styles.strong),
                text(prose, styles.base),
                gap(),
                text(caveat, styles.muted),
            ]);
        }
        if !by_cells.is_empty() {
            parts.extend([gap(), text("Each rule, by its cells", styles.strong), text(&by_cells, styles.muted)]);
        }
        canvas.scrolled(area, parts.concat(), self.scroll, "↓");
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::ESC, "close")])
    }
}

//! A deduction on the grid and in words, as far as it has been told.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::bar::{Button, button};
use super::canvas::{Canvas, Lines, flowed, span, wrapped};
use super::grid_view::{CellContent, GridView};
use crate::game::{Colour, Colours};
use crate::grid::{Candidate, Pos, Symbols};
use crate::logic::{Deduction, Position, ProofStep, Role, Technique};
use crate::tui::keys::Key;
use crate::tui::theme::{BoardStyles, ThemeStyle};

/// Under the grid, a hint gets at least this many lines.
pub const LEAST_LINES: u16 = 4;
/// With fewer lines than this, text does without empty ones.
pub const ROOMY_LINES: u16 = 12;
/// A proof of more characters is summed up, and told in full only link by link.
const LONGEST_PROOF: usize = 170;

/// They number a chain's cells, since digits would pass for candidates.
const LETTERS: RangeInclusive<char> = 'a'..='z';
const LETTER_WIDTH: u16 = 2;

/// How much of a hint has been told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum HintDetail {
    Area,
    Lesson,
    Pattern,
}

#[derive(Clone, Copy)]
pub struct HintStage {
    pub detail: HintDetail,
    /// How far its proof has been walked.
    link: Option<usize>,
    repeats_the_lesson: bool,
    is_an_example: bool,
    pub scroll: usize,
}

/// A deduction, and the candidates that it starts from.
#[derive(Clone, Copy)]
pub struct ShownStep<'a> {
    pub deduction: &'a Deduction,
    pub position: &'a Position,
    pub symbols: Symbols,
}

impl ShownStep<'_> {
    fn walk(self) -> Vec<ProofStep> {
        self.deduction.walk(self.position, self.symbols)
    }

    pub fn has_links(self) -> bool {
        !self.walk().is_empty()
    }
}

impl HintStage {
    pub fn new(detail: HintDetail) -> Self {
        Self { detail, link: None, repeats_the_lesson: false, is_an_example: false, scroll: 0 }
    }

    /// The whole pattern, as a worked example.
    pub fn example() -> Self {
        Self { is_an_example: true, ..Self::new(HintDetail::Pattern) }
    }

    /// Past either end is the whole pattern again.
    pub fn move_along(&mut self, step: ShownStep, links: isize) {
        // Page 0 is the whole pattern, and each link has a page after it.
        let pages = step.walk().len() as isize + 1;
        let from = self.link.map_or(0, |link| link as isize + 1);
        let to = (from + links).rem_euclid(pages) as usize;
        *self = Self { link: to.checked_sub(1), is_an_example: self.is_an_example, ..Self::new(HintDetail::Pattern) };
    }

    pub fn toggle_the_lesson(&mut self) {
        self.repeats_the_lesson = !self.repeats_the_lesson;
        self.detail = self.detail.max(HintDetail::Lesson);
        self.scroll = 0;
    }

    /// The keys that tell more of this step, besides the one that asked for it.
    pub fn buttons(self, step: ShownStep) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.detail == HintDetail::Pattern {
            buttons.extend(step.has_links().then(|| button(Key::Char('>'), "next link")));
            buttons.extend(self.link.map(|_| button(Key::Char('<'), "back")));
            buttons.push(button(Key::Char(','), "the technique"));
        }
        buttons
    }

    /// Returns the cell that should be in view.
    pub fn paint(self, grid_view: &mut GridView, step: ShownStep) -> Option<Pos> {
        let ShownStep { deduction, position, .. } = step;
        let styles = grid_view.styles;
        let units = deduction.units();
        let units_shown = if self.detail == HintDetail::Pattern { units.len() } else { 1 };
        for &unit in units.iter().take(units_shown) {
            grid_view.tint(unit);
        }
        if self.detail == HintDetail::Pattern || units.is_empty() {
            for &pos in deduction.whole_cells().iter() {
                grid_view.highlight(pos, *styles.named);
            }
        }
        if self.detail != HintDetail::Pattern {
            return None;
        }
        for ((_, cells), colour) in deduction.colours(step.symbols).into_iter().zip(colours()) {
            cells.into_iter().for_each(|pos| grid_view.colour(pos, Colours::from_iter([colour])));
        }
        let walk = step.walk();
        let cells = cells_in_order(&walk[..self.link.map_or(walk.len(), |link| link + 1)]);
        for (&pos, letter) in cells.iter().zip(LETTERS) {
            grid_view.at(pos).badge = Some((letter, styles.line.bold()));
        }
        let chain: Vec<Candidate> =
            walk[..self.link.map_or(walk.len(), |link| link + 1)].iter().filter_map(candidate_of).collect();
        grid_view.links = chain.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        if let Some(link) = self.link.filter(|&link| link + 1 < walk.len()) {
            for ProofStep { trues, falses, .. } in &walk[..=link] {
                for &candidate in falses.iter() {
                    grid_view.mark(candidate, *false_style(&styles));
                }
                for &candidate in trues.iter() {
                    grid_view.mark(candidate, *styles.pattern);
                }
            }
            let own: Vec<_> =
                walk[link].trues.iter().chain(&walk[link].falses).map(|candidate| candidate.pos).collect();
            for &pos in walk[link].grounds.iter() {
                grid_view.at(pos).is_tinted = true;
            }
            for &pos in own.iter() {
                grid_view.highlight(pos, *styles.named);
            }
            return own.first().copied();
        }
        if let ([placed], Technique::HiddenSingle) = (deduction.placements(), deduction.technique()) {
            grid_view.spotlight(placed.digit, styles.same);
        }
        let marks = deduction.marks(position);
        for &(candidate, role) in &marks {
            grid_view.mark(candidate, *style_of(role, &styles));
            if role == Role::Placed && !matches!(grid_view.at(candidate.pos).content, CellContent::Value(_)) {
                grid_view.highlight(candidate.pos, *styles.picked);
            }
        }
        marks.last().map(|(candidate, _)| candidate.pos)
    }

    pub fn lines(self, canvas: &Canvas, step: ShownStep, area: Rect) -> Lines {
        let ShownStep { deduction, position, symbols } = step;
        let styles = canvas.theme.text;
        let text = |text: &str, style| wrapped(text, area.width, style);
        let gap = Vec::from_iter((area.height >= ROOMY_LINES).then(Line::default));
        let name = if self.is_an_example { "Example" } else { "Hint" };
        let named = text(&format!("{name}: {}", deduction.technique()), styles.accent);
        let lesson = || text(deduction.technique().lesson(), styles.muted);
        let walk = step.walk();
        match (self.detail, self.link) {
            (HintDetail::Area, _) => {
                [text("Hint", styles.accent), text(&deduction.area(position, symbols), styles.base)].concat()
            }
            (HintDetail::Lesson, _) => {
                [named, text(&deduction.area(position, symbols), styles.base), gap, lesson()].concat()
            }
            (HintDetail::Pattern, _) if self.repeats_the_lesson => [named, lesson()].concat(),
            (HintDetail::Pattern, Some(link)) => {
                let count = text(&format!("link {} of {}", link + 1, walk.len()), styles.muted);
                let is_the_end = link + 1 == walk.len();
                let legend =
                    if is_the_end { legend(step, &canvas.theme.board) } else { legend_of_a_link(&canvas.theme.board) };
                let heading = [named, count].concat();
                let ending = [gap, flowed(legend, " ", area.width)].concat();
                let room = usize::from(area.height).saturating_sub(heading.len() + ending.len());
                [heading, links_so_far(canvas, &walk[..=link], area.width, room), ending].concat()
            }
            (HintDetail::Pattern, None) => {
                let mut reason = deduction.reason(symbols);
                if reason.len() > LONGEST_PROOF && !walk.is_empty() {
                    reason = format!("{} Press > to see why, link by link.", deduction.summary(symbols));
                }
                let legend = flowed(legend(step, &canvas.theme.board), " ", area.width);
                let rule = if self.is_an_example { [gap.clone(), lesson()].concat() } else { Lines::new() };
                [named, text(&reason, styles.base), gap, legend, rule].concat()
            }
        }
    }
}

/// What a link is about. The conclusion has none.
fn candidate_of(link: &ProofStep) -> Option<Candidate> {
    link.trues.first().or(link.falses.first()).copied()
}

fn cell_of(link: &ProofStep) -> Option<Pos> {
    candidate_of(link).map(|candidate| candidate.pos)
}

fn cells_in_order(links: &[ProofStep]) -> Vec<Pos> {
    let mut cells = Vec::new();
    for pos in links.iter().filter_map(cell_of) {
        if !cells.contains(&pos) {
            cells.push(pos);
        }
    }
    cells
}

/// The latest link, and above it as many of the earlier ones as fit in `room` lines. Each has its cell's letter.
fn links_so_far(canvas: &Canvas, links: &[ProofStep], width: u16, room: usize) -> Lines {
    let cells = cells_in_order(links);
    let mut lines = Lines::new();
    for link in links.iter().rev() {
        let letter = cells.iter().zip(LETTERS).find(|(pos, _)| Some(**pos) == cell_of(link));
        let style = if lines.is_empty() { canvas.theme.text.base } else { canvas.theme.text.muted };
        let mut own = wrapped(&link.sentence, width.saturating_sub(LETTER_WIDTH), style);
        for (index, line) in own.iter_mut().enumerate() {
            let letter = letter.filter(|_| index == 0).map_or(' ', |(_, letter)| letter);
            line.spans.insert(0, span(format!("{letter} "), canvas.theme.board.line.bold()));
        }
        if !lines.is_empty() && lines.len() + own.len() > room {
            break;
        }
        lines.splice(..0, own);
    }
    lines
}

/// Blue, orange and green, which most eyes can tell apart.
fn colours() -> impl Iterator<Item = Colour> {
    [5, 2, 3].into_iter().filter_map(Colour::new)
}

fn false_style(styles: &BoardStyles) -> ThemeStyle {
    styles.counterpart.struck()
}

fn style_of(role: Role, styles: &BoardStyles) -> ThemeStyle {
    match role {
        Role::Pattern => styles.pattern,
        Role::Counterpart => styles.counterpart,
        Role::Eliminated => styles.eliminated,
        Role::Placed => styles.placed,
    }
}

type Legend = Vec<ratatui::text::Span<'static>>;

/// What each look on the grid means.
fn legend(ShownStep { deduction, position, symbols }: ShownStep, styles: &BoardStyles) -> Legend {
    let marks = deduction.marks(position);
    let is_used = |role: &Role| marks.len() > 1 && marks.iter().any(|(_, used)| used == role);
    let roles = [Role::Counterpart, Role::Pattern, Role::Eliminated, Role::Placed].into_iter().filter(is_used);
    let mut entries: Vec<_> = roles.map(|role| (deduction.meaning(role), style_of(role, styles))).collect();
    if !entries.is_empty() && !deduction.units().is_empty() {
        entries.push(("where to look", styles.peer));
    }
    if !deduction.whole_cells().is_empty() {
        entries.push(("the cells it uses", styles.named));
    }
    let coloured = deduction.colours(symbols).into_iter().zip(colours()).map(|((words, _), colour)| {
        let shape = String::from_iter(styles.shape_for(colour));
        span(words + &shape, styles.sample(styles.colours[colour.index()]))
    });
    coloured.chain(entries.into_iter().map(|(words, style)| span(words, styles.sample(style)))).collect()
}

fn legend_of_a_link(styles: &BoardStyles) -> Legend {
    let entries = [
        ("false", false_style(styles)),
        ("true", styles.pattern),
        ("this link", styles.named),
        ("its reason", styles.peer),
    ];
    entries.into_iter().map(|(words, style)| span(words, styles.sample(style))).collect()
}

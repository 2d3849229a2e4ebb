//! One puzzle's share of a page: its heading, its grid and its rules. Lengths are in points.

use super::flow::{self, LINE_PITCH, RULED_LINE, bold, fitted};
use super::options::{FileType, MOST_A_PAGE, PrintedPuzzle};
use super::press::SMALLEST_TYPE;
use super::{grid, words};
use crate::drawing::{Point, Rgba};
use crate::scene::font::Weight;
use crate::scene::{Scene, Text};

const BETWEEN_PUZZLES: f32 = 26.0;
const BETWEEN_SMALL_SOLUTIONS: f32 = 12.0;
pub const SMALL_PRINT: Rgba = Rgba::grey(0x33);
/// A title's size is the shorter side of its puzzle's room over this, within the next two.
const TITLES_A_SIDE: f32 = 23.0;
const SMALLEST_TITLE: f32 = 10.5;
const LARGEST_TITLE: f32 = 17.0;
const COMPACT_TITLE: f32 = 8.0;
const SMALL_TO_TITLE: f32 = 0.68;
/// The gap between a grid and its rules, in lines.
const ABOVE_RULES: f32 = 0.4;
/// The rules in words may take this share of a puzzle's room, or all that its grid leaves, and shrink by these steps.
const MOST_FOR_RULES: f32 = 0.3;
const SHRINKINGS: [f32; 4] = [1.0, 0.85, 0.7, 0.0];
/// With more puzzles, a page has two columns.
const MOST_IN_ONE_COLUMN: usize = 2;
/// The distance between two ruled lines for notes, and the fewest that are worth having.
const NOTE_PITCH: f32 = 22.0;
const FEWEST_NOTE_LINES: usize = 2;

#[derive(Clone, Copy)]
pub struct PuzzleRoom {
    pub corner: Point,
    pub size: Point,
    /// Whether its heading is the title alone.
    pub is_compact: bool,
}

/// A puzzle's rules, as far as its room holds them.
#[derive(Default)]
pub struct RuleLines {
    lines: Vec<String>,
    size: f32,
    /// What has to go on the next page.
    pub rest: String,
}

/// What a room shows.
pub struct Exhibit<'a> {
    pub item: &'a PrintedPuzzle,
    pub number: Option<usize>,
    pub is_solved: bool,
    pub file_type: FileType,
}

impl RuleLines {
    /// How far under the grid this line's baseline is, counting the lines from 1.
    fn depth_of(&self, line: usize) -> f32 {
        LINE_PITCH * self.size * (line as f32 + ABOVE_RULES)
    }

    pub fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { self.depth_of(self.lines.len()) }
    }
}

impl PuzzleRoom {
    /// One of so many equal parts.
    pub fn share(&self, slot: usize, count: usize) -> Self {
        let is_compact = count > MOST_A_PAGE;
        let gap = if is_compact { BETWEEN_SMALL_SOLUTIONS } else { BETWEEN_PUZZLES };
        let size_in = |columns: usize| {
            let one_of = |parts: usize, length: f32| (length + gap) / parts as f32 - gap;
            Point::new(one_of(columns, self.size.x), one_of(count.div_ceil(columns), self.size.y))
        };
        let grid_side = |columns: &usize| size_in(*columns).x.min(size_in(*columns).y - SMALLEST_TITLE) as usize;
        let columns = if is_compact {
            (1..count).max_by_key(grid_side).unwrap_or(1)
        } else {
            1 + usize::from(count > MOST_IN_ONE_COLUMN)
        };
        let size = size_in(columns);
        let offset = Point::new((slot % columns) as f32 * (size.x + gap), (slot / columns) as f32 * (size.y + gap));
        Self { corner: self.corner + offset, size, is_compact }
    }

    fn title_size(&self) -> f32 {
        if self.is_compact {
            return COMPACT_TITLE;
        }
        (self.size.x.min(self.size.y) / TITLES_A_SIDE).clamp(SMALLEST_TITLE, LARGEST_TITLE)
    }

    fn small_size(&self) -> f32 {
        self.title_size() * SMALL_TO_TITLE
    }

    pub fn heading_height(&self) -> f32 {
        if self.is_compact {
            return LINE_PITCH * self.title_size();
        }
        LINE_PITCH * (self.title_size() + self.small_size()) + self.small_size() / 2.0
    }

    pub fn grid_side(&self, rules_height: f32) -> f32 {
        self.size.x.min(self.size.y - self.heading_height() - rules_height)
    }

    pub fn rules(&self, item: &PrintedPuzzle) -> RuleLines {
        let text = words::rules(item);
        let most_height = (MOST_FOR_RULES * self.size.y).max(self.size.y - self.heading_height() - self.size.x);
        let mut rules = RuleLines::default();
        for size in SHRINKINGS.map(|share| (share * self.small_size()).max(SMALLEST_TYPE)) {
            rules = RuleLines {
                lines: flow::wrapped(&text, self.size.x / size, Weight::Regular),
                size,
                rest: String::new(),
            };
            if rules.height() <= most_height {
                return rules;
            }
        }
        let line_count = (most_height / (LINE_PITCH * rules.size) - ABOVE_RULES) as usize;
        rules.lines.truncate(line_count.saturating_sub(1));
        // The lines lack only the text's spaces, so its other characters tell how far they have got.
        let set = rules.lines.concat().chars().filter(|c| !c.is_whitespace()).count();
        let end = text.char_indices().filter(|(_, c)| !c.is_whitespace()).nth(set);
        rules.rest = text[end.map_or(text.len(), |(index, _)| index)..].into();
        rules.lines.push("The rules go on after this page.".into());
        rules
    }

    /// Returns how far down the page it has got.
    pub fn draw(&self, scene: &mut Scene, exhibit: &Exhibit, rules_height: f32) -> f32 {
        let &Exhibit { item, number, is_solved, file_type } = exhibit;
        let side = self.grid_side(rules_height);
        let indent = (self.size.x - side) / 2.0;
        let corner = self.corner + Point::new(indent, 0.0);
        let line = |text: &str, baseline: f32, size: f32| {
            Text::new(text, corner + Point::new(0.0, baseline), size, SMALL_PRINT)
        };
        let title = bold(line(&words::title(item, number), self.title_size(), self.title_size()));
        scene.text(fitted(Text { colour: Rgba::BLACK, ..title }, side + indent));
        let facts = words::facts(item, is_solved);
        if !self.is_compact && !facts.is_empty() {
            let baseline = self.title_size() + LINE_PITCH * self.small_size();
            scene.text(fitted(line(&facts, baseline, self.small_size()), side + indent));
        }
        let rules = if is_solved { RuleLines::default() } else { self.rules(item) };
        for (text, number) in rules.lines.iter().zip(1..) {
            let text = line(text, self.heading_height() + side + rules.depth_of(number), rules.size);
            // Lines that may be wider than the grid are centred under it.
            let shift = if indent > 0.0 { (side - text.width()) / 2.0 } else { 0.0 };
            scene.text(Text { start: text.start + Point::new(shift, 0.0), ..text });
        }
        let grid = grid::draw(item, item.solution.as_ref().filter(|_| is_solved), side, file_type);
        scene.place(grid, corner + Point::new(0.0, self.heading_height()), 1.0);
        corner.y + self.heading_height() + side + rules.height()
    }

    /// Rules the rest of the room for the solver's working, from this height down.
    pub fn draw_note_lines(&self, scene: &mut Scene, top: f32) {
        let bottom = self.corner.y + self.size.y;
        let count = ((bottom - top) / NOTE_PITCH - 0.5) as usize;
        let line_start = |from_the_foot: usize| Point::new(self.corner.x, bottom - from_the_foot as f32 * NOTE_PITCH);
        if count >= FEWEST_NOTE_LINES {
            (0..count).for_each(|line| flow::rule_off(scene, line_start(line), self.size.x, RULED_LINE));
            let size = (0.8 * self.small_size()).max(SMALLEST_TYPE);
            scene.text(Text::new("Notes", line_start(count - 1) - Point::new(0.0, size / 2.0), size, Rgba::grey(0x66)));
        }
    }
}

//! Where the puzzles and their words go on each page. Lengths are in points.

use super::options::{FileType, MOST_A_PAGE, PrintOptions, PrintedPuzzle};
use super::{grid, words};
use crate::drawing::{Point, Rgba};
use crate::prose::shortened;
use crate::scene::font::Weight;
use crate::scene::{Scene, Text};

const BETWEEN_PUZZLES: f32 = 26.0;
const BETWEEN_SMALL_SOLUTIONS: f32 = 12.0;
/// The size of the running title and the page's number, and how far they stand from the puzzles.
const RUNNING_SIZE: f32 = 9.0;
const RUNNING_GAP: f32 = 14.0;
const SMALL_PRINT: Rgba = Rgba::grey(0x4c);
const LINE_PITCH: f32 = 1.3;
/// In characters. A longer line would have to shrink past reading.
const LONGEST_LINE: usize = 200;
/// A title's size is the shorter side of its puzzle's room over this, within the next two.
const TITLES_A_SIDE: f32 = 24.0;
const SMALLEST_TITLE: f32 = 10.0;
const LARGEST_TITLE: f32 = 17.0;
const COMPACT_TITLE: f32 = 8.0;
const SMALL_TO_TITLE: f32 = 0.68;
/// The gap between a grid and its rules, in lines.
const ABOVE_RULES: f32 = 0.3;
/// The rules in words take no more than this share of a puzzle's room, and shrink by these steps to fit it.
const MOST_FOR_RULES: f32 = 0.3;
const SHRINKINGS: [f32; 4] = [1.0, 0.85, 0.7, 0.55];
/// With more puzzles, a page has two columns.
const MOST_IN_ONE_COLUMN: usize = 2;
/// The side of a grid that is cropped for a picture, and the margin round it.
const CROPPED_SIDE: f32 = 400.0;
const CROPPED_MARGIN: f32 = 10.0;

/// The pages of puzzles come first, and then any of solutions.
pub fn count(items: &[PrintedPuzzle], options: &PrintOptions) -> usize {
    let pages = |per_page| items.len().div_ceil(if options.file_type == FileType::Png { 1 } else { per_page });
    pages(options.per_page) + options.solutions_per_page.map_or(0, pages)
}

pub fn draw(items: &[PrintedPuzzle], index: usize, options: &PrintOptions) -> Scene {
    let puzzle_pages = items.len().div_ceil(options.per_page);
    let (is_solved, per_page, pages_before) = match options.solutions_per_page.filter(|_| index >= puzzle_pages) {
        Some(per_page) => (true, per_page, index - puzzle_pages),
        None => (false, options.per_page, index),
    };
    let items_before = pages_before * per_page;
    let own = items[items_before..].iter().take(per_page);
    let area = PuzzleRoom::within_the_margins(index, options);
    // The grids on a page are of one size, so each leaves room for the longest rules.
    let any_room = area.share(0, per_page);
    let rules_height = own.clone().map(|item| any_room.rules(item, is_solved).height()).fold(0.0, f32::max);
    let mut scene = Scene::default();
    for (slot, item) in own.enumerate() {
        area.share(slot, per_page).draw(
            &mut scene,
            item,
            number_of(items_before + slot, items, options),
            is_solved,
            rules_height,
        );
    }
    if options.title.is_some() || count(items, options) > 1 {
        area.draw_head_and_foot(&mut scene, index, options, is_solved);
    }
    scene
}

/// The side of a grid that has no words under it.
pub fn grid_side(options: &PrintOptions) -> f32 {
    PuzzleRoom::within_the_margins(0, options).share(0, options.per_page).grid_side(0.0)
}

fn number_of(index: usize, items: &[PrintedPuzzle], options: &PrintOptions) -> Option<usize> {
    options.first.or((items.len() > 1).then_some(1)).map(|first| first + index)
}

/// One puzzle or solution with no page round it, and the size of that.
pub fn cropped(items: &[PrintedPuzzle], index: usize, options: &PrintOptions) -> (Scene, Point) {
    let is_solved = index >= items.len();
    let item = &items[index % items.len()];
    let margin = Point::new(CROPPED_MARGIN, CROPPED_MARGIN);
    let room = PuzzleRoom { corner: margin, size: Point::new(CROPPED_SIDE, 2.0 * CROPPED_SIDE), is_compact: false };
    let rules_height = room.rules(item, is_solved).height();
    let mut scene = Scene::default();
    room.draw(&mut scene, item, number_of(index % items.len(), items, options), is_solved, rules_height);
    (scene, Point::new(CROPPED_SIDE, room.heading_height() + CROPPED_SIDE + rules_height) + margin * 2.0)
}

/// One puzzle's share of a page.
struct PuzzleRoom {
    corner: Point,
    size: Point,
    /// Whether its heading is the title alone.
    is_compact: bool,
}

struct Paragraph {
    lines: Vec<String>,
    size: f32,
}

impl Paragraph {
    /// How far under the grid this line's baseline is, counting the lines from 1.
    fn depth_of(&self, line: usize) -> f32 {
        LINE_PITCH * self.size * (line as f32 + ABOVE_RULES)
    }

    fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { self.depth_of(self.lines.len()) }
    }
}

impl PuzzleRoom {
    /// The first page is a right-hand one, with the spine on its left.
    fn within_the_margins(page: usize, options: &PrintOptions) -> Self {
        let [spine, edge, head] = options.paper.margins();
        let corner = Point::new(if page.is_multiple_of(2) { spine } else { edge }, head);
        Self { corner, size: options.paper.size() - Point::new(spine + edge, 2.0 * head), is_compact: false }
    }

    /// One of so many equal parts.
    fn share(&self, slot: usize, count: usize) -> Self {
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

    fn draw_head_and_foot(&self, scene: &mut Scene, page: usize, options: &PrintOptions, is_solved: bool) {
        let head: Vec<&str> = options.title.as_deref().into_iter().chain(is_solved.then_some("Solutions")).collect();
        let lines =
            [(head.join(" · "), -RUNNING_GAP), ((page + 1).to_string(), self.size.y + RUNNING_GAP + RUNNING_SIZE)];
        for (words, baseline) in lines.into_iter().filter(|(words, _)| !words.is_empty()) {
            let text = Text::new(shortened(&words, LONGEST_LINE), self.corner, RUNNING_SIZE, SMALL_PRINT);
            let width = text.width().min(self.size.x);
            let start = self.corner + Point::new((self.size.x - width) / 2.0, baseline);
            scene.text(Text { start, size: RUNNING_SIZE * width / text.width(), ..text });
        }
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

    fn heading_height(&self) -> f32 {
        if self.is_compact {
            return LINE_PITCH * self.title_size();
        }

        LINE_PITCH * (self.title_size() + self.small_size()) + self.small_size() / 2.0
    }

    fn grid_side(&self, rules_height: f32) -> f32 {
        self.size.x.min(self.size.y - self.heading_height() - rules_height)
    }

    /// In a wide room, the words stay near the grid.
    fn width(&self) -> f32 {
        if self.is_compact { self.grid_side(0.0) } else { self.size.x.min(self.size.y) }
    }

    fn rules(&self, item: &PrintedPuzzle, is_solved: bool) -> Paragraph {
        let text = if is_solved { String::new() } else { words::rules(item) };
        let most_height = MOST_FOR_RULES * self.size.y;
        let mut paragraph = Paragraph { lines: Vec::new(), size: 0.0 };
        for size in SHRINKINGS.map(|share| share * self.small_size()) {
            paragraph = Paragraph { lines: words::wrapped(&text, self.width() / size), size };
            if paragraph.height() <= most_height {
                return paragraph;
            }
        }
        paragraph.lines.truncate((most_height / (LINE_PITCH * paragraph.size)) as usize - 1);
        paragraph.lines.push("… The rules go on. Print this puzzle alone to see them all.".into());
        paragraph
    }

    fn draw(&self, scene: &mut Scene, item: &PrintedPuzzle, number: Option<usize>, is_solved: bool, rules_height: f32) {
        let side = self.grid_side(rules_height);
        let corner = self.corner + Point::new((self.size.x - self.width()) / 2.0, 0.0);
        let line = |text: &str, baseline: f32, size: f32| {
            Text::new(shortened(text, LONGEST_LINE), corner + Point::new(0.0, baseline), size, SMALL_PRINT)
        };
        let title = line(&words::title(item, number), self.title_size(), self.title_size());
        let mut lines = vec![Text { weight: Weight::Bold, colour: Rgba::BLACK, ..title }];
        if !self.is_compact {
            lines.push(line(
                &words::facts(item, is_solved),
                self.title_size() + LINE_PITCH * self.small_size(),
                self.small_size(),
            ));
        }
        let rules = self.rules(item, is_solved);
        for (text, number) in rules.lines.iter().zip(1..) {
            lines.push(line(text, self.heading_height() + side + rules.depth_of(number), rules.size));
        }
        for text in lines {
            scene.text(Text { size: text.size * (self.width() / text.width()).min(1.0), ..text });
        }
        let solution = item.solution.as_ref().filter(|_| is_solved);
        grid::draw(scene, item, solution, corner + Point::new(0.0, self.heading_height()), side);
    }
}

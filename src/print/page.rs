//! Where the puzzles and their words go on each page. Lengths are in points.

use super::options::{FileType, PrintOptions, PrintedPuzzle};
use super::{grid, words};
use crate::drawing::{Point, Rgba};
use crate::prose::shortened;
use crate::scene::font::Weight;
use crate::scene::{Scene, Text};

const MARGIN: f32 = 42.0;
const BETWEEN_PUZZLES: f32 = 26.0;
const SMALL_PRINT: Rgba = Rgba::grey(0x4c);
const LINE_PITCH: f32 = 1.3;
/// In characters. A longer line would have to shrink past reading.
const LONGEST_LINE: usize = 200;
/// A title's size is the shorter side of its puzzle's room over this, within the next two.
const TITLES_A_SIDE: f32 = 24.0;
const SMALLEST_TITLE: f32 = 10.0;
const LARGEST_TITLE: f32 = 17.0;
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
    let per_page = if options.file_type == FileType::Png { 1 } else { options.per_page };
    items.len().div_ceil(per_page) * if options.has_solutions { 2 } else { 1 }
}

pub fn draw(items: &[PrintedPuzzle], index: usize, options: &PrintOptions) -> Scene {
    let puzzle_pages = items.len().div_ceil(options.per_page);
    let is_solved = index >= puzzle_pages;
    let items_before = index % puzzle_pages * options.per_page;
    let own = items[items_before..].iter().take(options.per_page);
    // The grids on a page are of one size, so each leaves room for the longest rules.
    let any_room = PuzzleRoom::on_a_page(0, options);
    let rules_height = own.clone().map(|item| any_room.rules(item, is_solved).height()).fold(0.0, f32::max);
    let mut scene = Scene::default();
    for (slot, item) in own.enumerate() {
        let number = (items.len() > 1).then_some(items_before + slot + 1);
        PuzzleRoom::on_a_page(slot, options).draw(&mut scene, item, number, is_solved, rules_height);
    }
    scene
}

/// One puzzle or solution with no page round it, and the size of that.
pub fn cropped(items: &[PrintedPuzzle], index: usize) -> (Scene, Point) {
    let is_solved = index >= items.len();
    let item = &items[index % items.len()];
    let margin = Point::new(CROPPED_MARGIN, CROPPED_MARGIN);
    let room = PuzzleRoom { corner: margin, size: Point::new(CROPPED_SIDE, 2.0 * CROPPED_SIDE) };
    let rules_height = room.rules(item, is_solved).height();
    let mut scene = Scene::default();
    room.draw(&mut scene, item, (items.len() > 1).then_some(index % items.len() + 1), is_solved, rules_height);
    (scene, Point::new(CROPPED_SIDE, room.heading_height() + CROPPED_SIDE + rules_height) + margin * 2.0)
}

/// One puzzle's share of a page.
struct PuzzleRoom {
    corner: Point,
    size: Point,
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
    fn on_a_page(slot: usize, options: &PrintOptions) -> Self {
        let columns = if options.per_page > MOST_IN_ONE_COLUMN { 2 } else { 1 };
        let rows = options.per_page.div_ceil(columns);
        let paper = options.paper.size();
        let one_of =
            |count: usize, length: f32| (length - 2.0 * MARGIN + BETWEEN_PUZZLES) / count as f32 - BETWEEN_PUZZLES;
        let size = Point::new(one_of(columns, paper.x), one_of(rows, paper.y));
        let start = |index: usize, length: f32| MARGIN + index as f32 * (length + BETWEEN_PUZZLES);
        Self { corner: Point::new(start(slot % columns, size.x), start(slot / columns, size.y)), size }
    }

    fn title_size(&self) -> f32 {
        (self.size.x.min(self.size.y) / TITLES_A_SIDE).clamp(SMALLEST_TITLE, LARGEST_TITLE)
    }

    fn small_size(&self) -> f32 {
        self.title_size() * SMALL_TO_TITLE
    }

    fn heading_height(&self) -> f32 {
        LINE_PITCH * (self.title_size() + self.small_size()) + self.small_size() / 2.0
    }

    fn grid_side(&self, rules_height: f32) -> f32 {
        self.size.x.min(self.size.y - self.heading_height() - rules_height)
    }

    /// In a wide room, the words stay near the grid.
    fn width(&self) -> f32 {
        self.size.x.min(self.size.y)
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
        lines.push(line(
            &words::facts(item, is_solved),
            self.title_size() + LINE_PITCH * self.small_size(),
            self.small_size(),
        ));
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

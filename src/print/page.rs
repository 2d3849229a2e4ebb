//! Drawing one page of a plan. Lengths are in points.

use super::flow::{bold, fitted, rule_off, set_middle, set_right};
use super::options::PrintedPuzzle;
use super::plan::{Page, Plan};
use super::room::{Exhibit, PuzzleRoom, SMALL_PRINT};
use super::{press, words};
use crate::drawing::{Point, Rgba};
use crate::scene::{Scene, Text};

/// The size of the running title and the page's number, and how far they stand from the puzzles.
const RUNNING_SIZE: f32 = 8.5;
const RUNNING_GAP: f32 = 16.0;
/// The size of a section's name on its first page.
const SECTION_SIZE: f32 = 13.0;
/// The side of a grid that is cropped for a picture, the margin round it, and a height that no rules fill.
const CROPPED_SIDE: f32 = 400.0;
const CROPPED_MARGIN: f32 = 10.0;
const ENDLESS: f32 = 1e5;

impl Plan<'_> {
    pub fn draw(&self, index: usize) -> Scene {
        let area = self.area(index);
        let page = &self.pages[index];
        let mut scene = Scene::default();
        match page {
            Page::Words(words) | Page::Bare(words) => scene.place(words.clone(), area.corner, 1.0),
            Page::Solutions { items, slots } => {
                for (slot, item) in items.clone().enumerate() {
                    area.share(slot, *slots).draw(&mut scene, &self.exhibit(item, true), 0.0);
                }
            }
            Page::Puzzles { items, .. } => {
                let room = |slot| area.share(slot, self.options.per_page);
                // The grids on a page are of one size, so each leaves room for the longest rules.
                let height_of = |item: &&PrintedPuzzle| room(0).rules(item).height();
                let rules_height = self.items[items.clone()].iter().map(height_of).fold(0.0, f32::max);
                for (slot, item) in items.clone().enumerate() {
                    let bottom = room(slot).draw(&mut scene, &self.exhibit(item, false), rules_height);
                    if self.options.per_page == 1 && !self.items[item].puzzle.stated().is_full() {
                        area.draw_note_lines(&mut scene, bottom);
                    }
                }
            }
        }
        if !matches!(page, Page::Bare(_)) && (self.options.title.is_some() || self.pages.len() > 1) {
            self.draw_head(&mut scene, index);
            self.draw_foot(&mut scene, index);
        }
        self.inked(scene)
    }

    /// One puzzle or solution with no page round it, and the size of that. The solutions follow all the puzzles.
    pub fn cropped(&self, index: usize) -> (Scene, Point) {
        let exhibit = self.exhibit(index % self.items.len(), index >= self.items.len());
        let corner = Point::new(CROPPED_MARGIN, CROPPED_MARGIN);
        let room = PuzzleRoom { corner, size: Point::new(CROPPED_SIDE, ENDLESS), is_compact: false };
        let mut scene = Scene::default();
        let bottom = room.draw(&mut scene, &exhibit, 0.0);
        (self.inked(scene), Point::new(CROPPED_SIDE + CROPPED_MARGIN, bottom) + corner)
    }

    fn exhibit(&self, index: usize, is_solved: bool) -> Exhibit<'_> {
        Exhibit { item: self.items[index], number: self.number_of(index), is_solved, file_type: self.options.file_type }
    }

    fn inked(&self, mut scene: Scene) -> Scene {
        if !self.options.has_colour {
            press::make_grey(&mut scene);
        }
        scene
    }

    fn draw_head(&self, scene: &mut Scene, index: usize) {
        let PuzzleRoom { corner, size, .. } = self.area(index);
        let text =
            |words: &str, x: f32| Text::new(words, corner + Point::new(x, -RUNNING_GAP), RUNNING_SIZE, SMALL_PRINT);
        let title = self.options.title.as_deref();
        let (section, is_new) = match &self.pages[index] {
            Page::Puzzles { items, opens_a_section } => (words::section(self.items[items.start]), *opens_a_section),
            Page::Solutions { items, .. } => ("Solutions".into(), items.start == 0),
            Page::Words(_) | Page::Bare(_) if self.options.is_a_book => return,
            Page::Words(_) | Page::Bare(_) => (String::new(), false),
        };
        if !self.options.is_a_book {
            let is_solved = matches!(self.pages[index], Page::Solutions { .. });
            let head = Vec::from_iter(title.into_iter().chain(is_solved.then_some("Solutions"))).join(" · ");
            return scene.text(set_middle(fitted(text(&head, size.x / 2.0), size.x)));
        }
        if is_new {
            scene.text(fitted(bold(Text { size: SECTION_SIZE, colour: Rgba::BLACK, ..text(&section, 0.0) }), size.x));
        } else {
            let section = fitted(text(&section, 0.0), 0.6 * size.x);
            let room = size.x - section.width() - RUNNING_GAP;
            scene.text(section);
            scene.text(set_right(fitted(text(title.unwrap_or_default(), size.x), room)));
        }
        rule_off(scene, corner - Point::new(0.0, 0.6 * RUNNING_GAP), size.x, Rgba::BLACK);
    }

    /// In a book, the page's number stands at the outer edge, and the way to its solutions at the spine.
    fn draw_foot(&self, scene: &mut Scene, index: usize) {
        let PuzzleRoom { corner, size, .. } = self.area(index);
        let baseline = size.y + RUNNING_GAP + RUNNING_SIZE;
        let text =
            |words: String, x: f32| Text::new(words, corner + Point::new(x, baseline), RUNNING_SIZE, SMALL_PRINT);
        let number = (index + 1).to_string();
        if !self.options.is_a_book {
            return scene.text(set_middle(text(number, size.x / 2.0)));
        }
        let mut solutions = String::new();
        if let Page::Puzzles { items, .. } = &self.pages[index]
            && let [Some(first), Some(last)] = [items.start, items.end - 1].map(|item| self.page_of_solution(item))
        {
            let pages = if first == last {
                format!("page {}", first + 1)
            } else {
                format!("pages {} to {}", first + 1, last + 1)
            };
            solutions = format!("{} on {pages}", if items.len() == 1 { "Solution" } else { "Solutions" });
        }
        let [left, right] = if index.is_multiple_of(2) { [solutions, number] } else { [number, solutions] };
        scene.text(text(left, 0.0));
        scene.text(set_right(text(right, size.x)));
    }
}

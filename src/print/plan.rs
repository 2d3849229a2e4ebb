//! What goes on which page.

use std::ops::Range;

use super::flow::Flow;
use super::options::{PrintOptions, PrintedPuzzle};
use super::room::PuzzleRoom;
use super::{front, grid, words};
use crate::drawing::Point;
use crate::order::OrderBy;
use crate::scene::Scene;

/// The margin at the head and at the foot, in points.
const HEAD_MARGIN: f32 = 54.0;

pub struct Plan<'a> {
    /// In the order in which they are printed.
    pub items: Vec<&'a PrintedPuzzle>,
    pub options: &'a PrintOptions,
    pub pages: Vec<Page>,
}

pub enum Page {
    Puzzles {
        items: Range<usize>,
        opens_a_section: bool,
    },
    /// The page is shared out in so many `slots`.
    Solutions {
        items: Range<usize>,
        slots: usize,
    },
    Words(Scene),
    /// It has no running title and no number.
    Bare(Scene),
}

impl<'a> Plan<'a> {
    pub fn new(items: &'a [PrintedPuzzle], options: &'a PrintOptions) -> Self {
        let mut plan = Self { items: items.iter().collect(), options, pages: Vec::new() };
        if !options.is_a_book {
            plan.add_puzzles(0..items.len());
            plan.add_solutions();
            return plan;
        }
        plan.sort_into_sections();
        let mut start = 0;
        for length in Vec::from_iter(plan.items.chunk_by(|a, b| words::section(a) == words::section(b)).map(<[_]>::len))
        {
            plan.add_puzzles(start..start + length);
            start += length;
        }
        plan.add_solutions();
        // The contents are as long whatever their numbers are, so a first try tells where the puzzles start.
        let front_pages = front::pages(&plan, 0).len();
        let front = front::pages(&plan, front_pages);
        plan.pages.splice(..0, front);
        end_on_a_left_hand_page(&mut plan.pages);
        plan
    }

    /// By difficulty, then by kind with the classics first, and then by rating.
    fn sort_into_sections(&mut self) {
        let mut kinds: Vec<String> = Vec::new();
        for kind in self.items.iter().map(|item| words::kind(item)) {
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
        }
        self.items.order_by(|item| {
            let difficulty = item.difficulty().map_or(usize::MAX, |difficulty| difficulty as usize);
            let is_a_variant = item.puzzle.whole().is_none_or(|board| board.variant().is_some());
            let kind = kinds.iter().position(|kind| *kind == words::kind(item));
            (difficulty, is_a_variant, item.puzzle.shape(), kind, item.grade.map(|grade| grade.rating))
        });
    }

    fn add_puzzles(&mut self, section: Range<usize>) {
        let per_page = self.options.per_page;
        let room = self.area(0).share(0, per_page);
        for start in section.clone().step_by(per_page) {
            let items = start..section.end.min(start + per_page);
            let mut overflow = Flow::new(self.area(0).size);
            for index in items.clone() {
                let rest = room.rules(self.items[index]).rest;
                if !rest.is_empty() {
                    overflow.heading(&format!(
                        "{}: the rest of the rules",
                        words::title(self.items[index], self.number_of(index))
                    ));
                    overflow.paragraph(&rest);
                }
            }
            self.pages.push(Page::Puzzles { items, opens_a_section: start == section.start });
            self.pages.extend(overflow.pages.into_iter().map(Page::Words));
        }
    }

    /// A page takes fewer than were asked for if their digits would be too small.
    fn add_solutions(&mut self) {
        let Some(most) = self.options.solutions_per_page else { return };
        let mut start = 0;
        while start < self.items.len() {
            let items_in = |slots: usize| start..self.items.len().min(start + slots);
            let is_legible = |&slots: &usize| {
                let side = self.area(0).share(0, slots).grid_side(0.0);
                self.items[items_in(slots)]
                    .iter()
                    .all(|item| side >= grid::SMALLEST_CELL * item.puzzle.shape().size() as f32)
            };
            let slots = (1..=most).rfind(is_legible).unwrap_or(1);
            self.pages.push(Page::Solutions { items: items_in(slots), slots });
            start += slots;
        }
    }

    /// What lies within the margins. The first page is a right-hand one, with the spine on its left.
    pub fn area(&self, page: usize) -> PuzzleRoom {
        let [spine, edge] = self.options.margins(self.items.len());
        let corner = Point::new(if page.is_multiple_of(2) { spine } else { edge }, HEAD_MARGIN);
        let size = self.options.paper.size() - Point::new(spine + edge, 2.0 * HEAD_MARGIN);
        PuzzleRoom { corner, size, is_compact: false }
    }

    pub fn number_of(&self, index: usize) -> Option<usize> {
        let is_numbered = self.items.len() > 1 || self.options.is_a_book;
        self.options.first.or(is_numbered.then_some(1)).map(|first| first + index)
    }

    /// Counted from 0.
    pub fn page_of_solution(&self, index: usize) -> Option<usize> {
        self.pages.iter().rposition(|page| matches!(page, Page::Solutions { items, .. } if items.contains(&index)))
    }
}

pub fn end_on_a_left_hand_page(pages: &mut Vec<Page>) {
    if !pages.len().is_multiple_of(2) {
        pages.push(Page::Bare(Scene::default()));
    }
}

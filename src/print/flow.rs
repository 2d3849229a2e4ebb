//! Words set in lines, and lines that run on over as many pages as they need. Lengths are in points.

use super::press::{SMALLEST_TYPE, THINNEST_LINE};
use crate::drawing::{Point, Rgba};
use crate::scene::font::{self, Weight};
use crate::scene::{LineEnds, Scene, Text};

pub const LINE_PITCH: f32 = 1.35;
pub const RULED_LINE: Rgba = Rgba::grey(0xb4);
/// The body's size is the page's width over this, within the next two.
const LETTERS_A_LINE: f32 = 37.0;
const SMALLEST_BODY: f32 = 9.0;
const LARGEST_BODY: f32 = 12.0;

/// The text in lines of at most this width, which is in the font's size. A word that is wider is broken.
pub fn wrapped(text: &str, width: f32, weight: Weight) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = f32::MAX;
    for word in text.split_whitespace() {
        let space = font::width(" ", weight);
        let is_on_this_line = used + space + font::width(word, weight) <= width;
        used = if is_on_this_line { used + space } else { f32::MAX };
        lines.last_mut().filter(|_| is_on_this_line).into_iter().for_each(|line| line.push(' '));
        for letter in word.chars() {
            let advance = font::width(letter.encode_utf8(&mut [0; 4]), weight);
            match lines.last_mut() {
                Some(line) if used + advance <= width => line.push(letter),
                _ => {
                    lines.push(letter.into());
                    used = 0.0;
                }
            }
            used += advance;
        }
    }
    lines
}

/// One line that is no wider than this. It shrinks as far as type may, and then loses its end.
pub fn fitted(mut text: Text, width: f32) -> Text {
    if text.width() > width {
        text.size = (text.size * width / text.width()).max(SMALLEST_TYPE);
    }
    if text.size == SMALLEST_TYPE && text.width() > width {
        let room = width / text.size - font::width("…", text.weight);
        text.text = wrapped(&text.text, room, text.weight).into_iter().next().unwrap_or_default() + "…";
    }
    text
}

pub fn bold(text: Text) -> Text {
    Text { weight: Weight::Bold, ..text }
}

/// Moved so that it ends where it started.
pub fn set_right(text: Text) -> Text {
    Text { start: text.start - Point::new(text.width(), 0.0), ..text }
}

/// Moved so that its middle is where it started.
pub fn set_middle(text: Text) -> Text {
    Text { start: text.start - Point::new(text.width() / 2.0, 0.0), ..text }
}

pub fn rule_off(scene: &mut Scene, start: Point, width: f32, colour: Rgba) {
    scene.line(&[start, start + Point::new(width, 0.0)], THINNEST_LINE, colour, LineEnds::Square);
}

/// Pages that are filled from the top down.
pub struct Flow {
    pub pages: Vec<Scene>,
    pub size: Point,
    /// The size of ordinary type.
    pub body: f32,
    used: f32,
}

impl Flow {
    pub fn new(size: Point) -> Self {
        Self {
            pages: Vec::new(),
            size,
            body: (size.x / LETTERS_A_LINE).clamp(SMALLEST_BODY, LARGEST_BODY),
            used: size.y,
        }
    }

    /// Turns the page unless so much of it is left.
    fn need(&mut self, height: f32) {
        if self.used + height > self.size.y {
            self.pages.push(Scene::default());
            self.used = 0.0;
        }
    }

    pub fn add(&mut self, block: Scene, height: f32) {
        self.need(height);
        self.pages.last_mut().into_iter().for_each(|page| page.place(block.clone(), Point::new(0.0, self.used), 1.0));
        self.used += height;
    }

    /// In lines of the body. A page never starts with one.
    pub fn gap(&mut self, lines: f32) {
        self.used += if self.used > 0.0 { lines * LINE_PITCH * self.body } else { 0.0 };
    }

    fn lines(&mut self, text: &str, size: f32, weight: Weight) {
        for line in wrapped(text, self.size.x / size, weight) {
            let mut block = Scene::default();
            block.text(Text { weight, ..Text::new(line, Point::new(0.0, size), size, Rgba::BLACK) });
            self.add(block, LINE_PITCH * size);
        }
    }

    /// It starts a page.
    pub fn chapter(&mut self, title: &str) {
        self.need(self.size.y);
        self.lines(title, 2.0 * self.body, Weight::Bold);
        self.gap(1.0);
    }

    /// It stays with the lines after it.
    pub fn heading(&mut self, title: &str) {
        self.gap(0.6);
        self.need(4.0 * LINE_PITCH * self.body);
        self.lines(title, 1.15 * self.body, Weight::Bold);
        self.gap(0.2);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.lines(text, self.body, Weight::Regular);
        self.gap(0.6);
    }

    /// A line of a table of contents.
    pub fn entry(&mut self, name: &str, detail: &str, page: usize) {
        let body = self.body;
        let text = |words: &str, x: f32| Text::new(words, Point::new(x, body), body, Rgba::BLACK);
        let mut block = Scene::default();
        block.text(fitted(text(name, 0.0), 0.56 * self.size.x));
        block.text(set_right(Text { colour: Rgba::grey(0x55), ..text(detail, self.size.x - 3.5 * body) }));
        block.text(set_right(text(&page.to_string(), self.size.x)));
        rule_off(&mut block, Point::new(0.0, 1.5 * body), self.size.x, Rgba::grey(0xdc));
        self.add(block, 1.8 * body);
    }
}

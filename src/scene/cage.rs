//! The dashed outline of a cage, and its label.

use std::collections::HashMap;

use super::font::{DIGIT_HEIGHT, Weight};
use super::item::{LineEnds, Scene, Text};
use crate::drawing::{Point, Rgba};

/// How far an outline stands inside its cells, and how much further for each cage that it overlaps.
const INSET: f32 = 0.08;
const NESTING: f32 = 0.05;
const DASH: f32 = 0.06;
const LABEL_SIZE: f32 = 0.24;
/// Round a label.
const GAP: f32 = 0.04;

/// A cell, by its column and its row. Either may be negative.
type CellKey = [i32; 2];

fn key_of(centre: Point) -> CellKey {
    [centre.x.floor() as i32, centre.y.floor() as i32]
}

/// It remembers the cages so far, so that those which overlap are kept apart.
pub struct CageOutliner {
    width: f32,
    pixel: f32,
    smallest_label: f32,
    /// How many outlines each cell has, and how much of its top its labels take.
    depths: HashMap<CellKey, u8>,
    label_widths: HashMap<CellKey, f32>,
}

impl CageOutliner {
    pub fn new(width: f32, pixel: f32, smallest_label: f32) -> Self {
        Self { width, pixel, smallest_label, depths: HashMap::new(), label_widths: HashMap::new() }
    }

    pub fn add(&mut self, scene: &mut Scene, cells: &[Point], label: &str, [colour, label_colour]: [Rgba; 2]) {
        const DEEPEST: u8 = 3;
        let keys: Vec<CellKey> = cells.iter().map(|&centre| key_of(centre)).collect();
        let depth = keys.iter().filter_map(|key| self.depths.get(key)).max().map_or(0, |&depth| depth.min(DEEPEST));
        self.depths.extend(keys.iter().map(|&key| (key, depth + 1)));
        let inset = self.on_a_pixel(INSET + NESTING * f32::from(depth));
        let Some(&first) = keys.iter().min_by_key(|[col, row]| (row, col)) else { return };
        let label_end = (!label.is_empty()).then(|| self.label(scene, first, label, label_colour));
        for &key in &keys {
            for outwards in [[0, -1], [1, 0], [0, 1], [-1, 0]] {
                let Some([mut start, mut end]) = side(&keys, key, outwards, inset) else { continue };
                // The outline is broken where the label stands.
                match (label_end.filter(|_| key == first), outwards) {
                    (Some(corner), [0, -1]) => start.x = corner.x.min(end.x),
                    (Some(corner), [-1, 0]) => end.y = corner.y,
                    _ => {}
                }
                scene.line(&[start, end], self.width, colour, LineEnds::Dashed(DASH.max(3.0 * self.pixel)));
            }
        }
    }

    /// The middle of the nearest pixel, where a thin line is sharp.
    fn on_a_pixel(&self, length: f32) -> f32 {
        if self.pixel > 0.0 { ((length / self.pixel).floor() + 0.5) * self.pixel } else { length }
    }

    /// Returns the bottom right corner of its room.
    fn label(&mut self, scene: &mut Scene, [col, row]: CellKey, label: &str, colour: Rgba) -> Point {
        let size = LABEL_SIZE.max(self.smallest_label);
        let inset = if self.pixel > 0.0 { 0.06 } else { INSET };
        let taken = self.label_widths.entry([col, row]).or_default();
        let start = Point::new(col as f32 + *taken, row as f32 + DIGIT_HEIGHT * size) + Point::new(inset, inset);
        // On a screen it must not be taken for a note.
        let weight = if self.pixel > 0.0 { Weight::Bold } else { Weight::Regular };
        let text = Text { weight, ..Text::new(label, start, size, colour) };
        let end = start + Point::new(text.width() + GAP, GAP);
        *taken += text.width() + 2.0 * GAP;
        scene.text(text);
        end
    }
}

/// The outline on one side of a cell, clockwise, unless the cage goes on there.
fn side(cage: &[CellKey], [col, row]: CellKey, [across, down]: [i32; 2], inset: f32) -> Option<[Point; 2]> {
    let has = |x: i32, y: i32| cage.contains(&[col + x, row + y]);
    if has(across, down) {
        return None;
    }
    let middle =
        Point::new(col as f32 + 0.5, row as f32 + 0.5) + Point::new(across as f32, down as f32) * (0.5 - inset);
    // A side stops short at an outer corner, and reaches on at an inner one.
    let end = |x: i32, y: i32| {
        let reach = match (has(x, y), has(x + across, y + down)) {
            (false, _) => 0.5 - inset,
            (true, true) => 0.5 + inset,
            (true, false) => 0.5,
        };
        middle + Point::new(x as f32, y as f32) * reach
    };
    Some([end(down, -across), end(-down, across)])
}

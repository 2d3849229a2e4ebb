//! What print shops ask for: no type under 7 points, no line under 0.75, and no transparency.

use crate::drawing::Rgba;
use crate::order::OrderBy;
use crate::scene::{Item, Scene};

pub const SMALLEST_TYPE: f32 = 7.0;
pub const THINNEST_LINE: f32 = 0.75;

/// Gives each see-through shape the colour that it has on white. An area then goes under the lines, which it would hide.
pub fn make_opaque(scene: &mut Scene) {
    let first_line = scene.items.iter().position(|item| matches!(item, Item::Stroke { .. })).unwrap_or(0);
    let mut over = scene.items.split_off(first_line);
    over.order_by(|item| !matches!(item, Item::Fill { colour, .. } if colour.alpha < u8::MAX));
    scene.items.extend(over);
    scene.items.retain_mut(|item| {
        let colour = item.colour_mut();
        !std::mem::replace(colour, colour.over(Rgba::WHITE)).is_clear()
    });
}

pub fn thicken_lines(scene: &mut Scene) {
    for item in &mut scene.items {
        if let Item::Stroke { width, .. } = item {
            *width = width.max(THINNEST_LINE);
        }
    }
}

/// A press prints a grey with black ink alone.
pub fn make_grey(scene: &mut Scene) {
    for colour in scene.items.iter_mut().map(Item::colour_mut) {
        colour.rgb = [colour.brightness(); 3];
    }
}

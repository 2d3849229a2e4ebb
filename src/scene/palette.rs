//! Colours that were chosen for white paper, on another ground.
//!
//! On a dark ground, lightness is turned over and hue is kept: white becomes the ground, black becomes the ink, and a
//! pale red becomes a deep one. Dots are the exception, since their rules speak of black and white.

use crate::drawing::{Drawing, Figure, Rgba};

/// On a dark ground, digits cannot be read over anything brighter than the first, and a line is lost under the second.
const BRIGHTEST_AREA: f32 = 118.0;
const DIMMEST_LINE: f32 = 84.0;
/// A grey line there is at least this much brighter than the ground, and any line at least this opaque.
const LEAST_GREY_CONTRAST: f32 = 40.0;
const LEAST_OPACITY: u8 = 0xb0;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Palette {
    pub ground: Rgba,
    pub ink: Rgba,
    pub has_colour: bool,
}

impl Palette {
    pub const PAPER: Self = Self { ground: Rgba::WHITE, ink: Rgba::BLACK, has_colour: true };

    pub fn is_dark(self) -> bool {
        !self.ground.is_light()
    }

    /// For text, outlines and other thin strokes.
    pub fn stroke(self, colour: Rgba) -> Rgba {
        let colour = if self.has_colour { colour } else { Rgba { rgb: [colour.brightness(); 3], ..colour } };
        let [weakest, strongest] = colour.extremes().map(f32::from);
        let level = |at: usize| {
            let own = f32::from(colour.rgb[at]);
            let [ground, ink] = [self.ground, self.ink].map(|end| f32::from(end.rgb[at]));
            if self.is_dark() {
                ground + (own + 255.0 - weakest - strongest) / 255.0 * (ink - ground)
            } else {
                own / 255.0 * ground
            }
        };
        Rgba { rgb: [0, 1, 2].map(|at| level(at).round() as u8), ..colour }
    }

    /// For what digits are written over.
    pub fn area(self, colour: Rgba) -> Rgba {
        self.with_brightness(self.stroke(colour), 0.0, BRIGHTEST_AREA)
    }

    /// A pale line is plain on paper, and its dark counterpart would not be.
    pub fn line(self, colour: Rgba) -> Rgba {
        let is_an_eraser = colour.rgb == Rgba::WHITE.rgb;
        if is_an_eraser || !self.is_dark() {
            return self.stroke(colour);
        }
        let dimmest =
            if colour.is_grey() { f32::from(self.ground.brightness()) + LEAST_GREY_CONTRAST } else { DIMMEST_LINE };
        let line = self.with_brightness(self.stroke(colour), dimmest.min(BRIGHTEST_AREA), BRIGHTEST_AREA);
        Rgba { alpha: line.alpha.max(LEAST_OPACITY), ..line }
    }

    fn with_brightness(self, colour: Rgba, least: f32, most: f32) -> Rgba {
        if !self.is_dark() {
            return colour;
        }
        let brightness = f32::from(colour.brightness()).max(1.0);
        let factor = brightness.clamp(least, most) / brightness;
        Rgba { rgb: colour.rgb.map(|level| (f32::from(level) * factor).round() as u8), ..colour }
    }

    /// Whether the drawing is a dot that has to stay black or white. One without an outline only hides what is under it.
    pub fn keeps_its_colour(drawing: &Drawing) -> bool {
        let Figure::Rectangle(rectangle) = drawing.figure else { return false };
        let is_seen_on_paper =
            !drawing.colour.is_light() || !(rectangle.outline.is_clear() || rectangle.outline == Rgba::WHITE);
        rectangle.is_a_dot() && drawing.colour.is_grey() && !drawing.colour.is_clear() && is_seen_on_paper
    }
}

//! The colour of a drawing.

use std::fmt;

/// It prints as `#RRGGBB`, with two digits more if it is not opaque.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Rgba {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Rgba {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(u8::MAX);
    pub const CLEAR: Self = Self { alpha: 0, ..Self::BLACK };
    /// For a shaded cell, for a thermometer, and for a thin line.
    pub const PALE_GREY: Self = Self::grey(0xe0);
    pub const LIGHT_GREY: Self = Self::grey(0xc7);
    pub const GREY: Self = Self::grey(0x80);

    pub const fn opaque(rgb: [u8; 3]) -> Self {
        Self { rgb, alpha: u8::MAX }
    }

    pub const fn grey(level: u8) -> Self {
        Self::opaque([level; 3])
    }

    pub const fn hex(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self::opaque([red, green, blue])
    }

    /// From any colour of CSS. As in SudokuPad, the `#` may be left out, and one hex digit is a grey.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.trim_start_matches('#');
        let css = match digits.len() {
            _ if text == "none" => return Some(Self::CLEAR),
            _ if !digits.chars().all(|c| c.is_ascii_hexdigit()) => text.into(),
            1 => format!("#{}", digits.repeat(3)),
            _ => format!("#{digits}"),
        };
        let svgtypes::Color { red, green, blue, alpha } = css.parse().ok()?;
        Some(Self { rgb: [red, green, blue], alpha })
    }

    /// A colour that lets half of its ground through, and looks like this one on white paper.
    pub fn see_through(self) -> Self {
        let darker = Self::opaque(self.rgb.map(|level| level.saturating_sub(u8::MAX - level)));
        if self.alpha == u8::MAX { darker.faded(0.5) } else { self }
    }

    pub fn is_clear(self) -> bool {
        self.alpha == 0
    }

    /// Whether it cannot be seen on white paper.
    pub fn is_blank(self) -> bool {
        self.is_clear() || self.rgb == Self::WHITE.rgb
    }

    /// `share` of its own opacity is left.
    pub fn faded(self, share: f32) -> Self {
        Self { alpha: (f32::from(self.alpha) * share) as u8, ..self }
    }

    /// The opaque colour that it gives on this ground.
    pub fn over(self, ground: Self) -> Self {
        let share = f32::from(self.alpha) / 255.0;
        Self::opaque(
            [0, 1, 2]
                .map(|at| (f32::from(self.rgb[at]) * share + f32::from(ground.rgb[at]) * (1.0 - share)).round() as u8),
        )
    }

    /// How light it looks.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.rgb.map(f32::from);
        (0.299 * red + 0.587 * green + 0.114 * blue).round() as u8
    }

    pub fn is_light(self) -> bool {
        self.brightness() > u8::MAX / 2
    }

    /// Its weakest and its strongest level.
    pub fn extremes(self) -> [u8; 2] {
        let [red, green, blue] = self.rgb;
        [red.min(green).min(blue), red.max(green).max(blue)]
    }

    /// In degrees from red, through green at 120 and blue at 240. A grey has none.
    pub fn hue(self) -> Option<u32> {
        let [red, green, blue] = self.rgb.map(f32::from);
        let angle = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        (!self.is_grey()).then(|| angle.to_degrees().rem_euclid(360.0) as u32)
    }

    /// Whether it has next to no hue.
    pub fn is_grey(self) -> bool {
        const LEAST_HUE: u8 = 20;
        let [weakest, strongest] = self.extremes();
        strongest - weakest < LEAST_HUE
    }
}

impl fmt::Display for Rgba {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02X}{green:02X}{blue:02X}")?;
        if self.alpha == u8::MAX { Ok(()) } else { write!(f, "{:02X}", self.alpha) }
    }
}

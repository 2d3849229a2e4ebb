//! The 256 colours of a terminal: sixteen of its own, a cube of six levels a side, and a ramp of greys.

use ratatui::style::Color;

use crate::drawing::Rgba;

const FIRST_OF_THE_CUBE: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_GREY: u8 = 232;
const DARKEST_GREY: u8 = 8;
const GREYS_APART: u8 = 10;

/// `None` for a colour that each terminal chooses for itself.
pub fn rgb_of(colour: Color) -> Option<Rgba> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgba::opaque([red, green, blue])),
        Color::Indexed(index @ FIRST_GREY..) => Some(Rgba::grey(DARKEST_GREY + GREYS_APART * (index - FIRST_GREY))),
        Color::Indexed(index @ FIRST_OF_THE_CUBE..) => {
            let place = usize::from(index - FIRST_OF_THE_CUBE);
            Some(Rgba::opaque([place / 36, place / 6 % 6, place % 6].map(|step| CUBE_LEVELS[step])))
        }
        _ => None,
    }
}

pub fn nearest_grey(level: u8) -> Color {
    let place = level.saturating_sub(DARKEST_GREY - GREYS_APART / 2) / GREYS_APART;
    Color::Indexed(FIRST_GREY.saturating_add(place))
}

/// A colour that has a hue keeps one, however dark it is.
pub fn nearest_in_the_palette(rgb: [u8; 3]) -> Color {
    let wanted = Rgba::opaque(rgb);
    if wanted.is_grey() {
        return nearest_grey(wanted.brightness());
    }
    let hues = (FIRST_OF_THE_CUBE..FIRST_GREY).map(Color::Indexed).filter_map(|colour| Some((colour, rgb_of(colour)?)));
    let distance = |own: Rgba| own.rgb.iter().zip(rgb).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    hues.filter(|(_, own)| !own.is_grey())
        .min_by_key(|&(_, own)| distance(own))
        .map_or(Color::Reset, |(colour, _)| colour)
}

//! A frame made fit for the Linux console, which has eight backgrounds, and whose usual fonts lack some characters.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use crate::drawing::Rgba;
use crate::tui::terminal_colours::rgb_of;

const STAND_INS: [(&str, &str); 3] = [("▀", "\""), ("▄", "o"), ("○", "o")];
/// By their red, green and blue, as the bits of a number from the lowest.
const BACKGROUNDS: [Color; 8] =
    [Color::Black, Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan, Color::Gray];
/// The console shows anything darker as black.
const DARKEST_SEEN: u8 = 0x80;
/// A darker grey is only a ground or a tint. One from here on is shading or a thermometer, and then a bulb.
const SHADING: u8 = 0x38;
const BULB: u8 = 0x4c;

pub fn is_in_use() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "linux")
}

pub fn adapt(buffer: &mut Buffer) {
    let is_too_dark = |colour: &Rgba| colour.extremes()[1] < DARKEST_SEEN;
    for cell in &mut buffer.content {
        if let Some((_, stand_in)) = STAND_INS.iter().find(|(lacking, _)| *lacking == cell.symbol()) {
            cell.set_symbol(stand_in);
        }
        if let Some(ground) = rgb_of(cell.bg).filter(is_too_dark) {
            cell.bg = background_for(ground);
        }
        if rgb_of(cell.fg).is_some_and(|ink| is_too_dark(&ink) && ink.is_grey() && ink.brightness() >= SHADING) {
            cell.fg = Color::DarkGray;
        }
    }
}

fn background_for(dark: Rgba) -> Color {
    let strongest = dark.extremes()[1];
    match dark.brightness() {
        _ if !dark.is_grey() => {
            BACKGROUNDS[(0..3).filter(|&part| dark.rgb[part] > strongest / 2).map(|part| 1 << part).sum::<usize>()]
        }
        ..SHADING => Color::Black,
        SHADING..BULB => Color::Blue,
        _ => Color::Magenta,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_shading_a_bulb_and_a_dark_red_stay_apart() {
        let mut buffer = Buffer::with_lines(["○▀▄-"]);
        for (cell, index) in buffer.content.iter_mut().zip([234, 237, 239, 52]) {
            cell.bg = Color::Indexed(index);
        }
        adapt(&mut buffer);
        let grounds: Vec<Color> = buffer.content.iter().map(|cell| cell.bg).collect();
        assert_eq!(grounds, [Color::Black, Color::Blue, Color::Magenta, Color::Red]);
        assert!(buffer.content.iter().all(|cell| cell.symbol().is_ascii()));
    }
}

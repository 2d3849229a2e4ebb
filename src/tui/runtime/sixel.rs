//! An [`Image`] in sixel.
//!
//! The image is cut into bands six pixels high. A band is painted once for each of its colours, with a character for
//! each column: its six bits say which pixels have that colour. `!12~` is twelve full columns.

use crate::scene::pixels::Image;

const BAND: usize = 6;
const EMPTY_COLUMN: u8 = b'?';
/// A shorter run is no longer when it is spelt out.
const SHORTEST_RUN: usize = 4;

pub fn encode(image: &Image) -> String {
    let width = image.width as usize;
    // The 1 leaves unpainted pixels alone, so that the last band does not reach into the tile below.
    let mut text = format!("\x1bP0;1q\"1;1;{width};{}", image.height);
    for (index, colour) in image.colours.iter().enumerate() {
        let [red, green, blue] = colour.map(|level| (u32::from(level) * 100 + 127) / 255);
        text += &format!("#{index};2;{red};{green};{blue}");
    }
    let mut columns = vec![Vec::new(); image.colours.len()];
    for band in image.pixels.chunks(BAND * width) {
        for (at, &colour) in band.iter().enumerate() {
            let own: &mut Vec<u8> = &mut columns[usize::from(colour)];
            own.resize(own.len().max(at % width + 1), 0);
            own[at % width] |= 1 << (at / width);
        }
        for (index, own) in columns.iter_mut().enumerate().filter(|(_, own)| !own.is_empty()) {
            text += &format!("#{index}");
            for run in own.chunk_by(|bits, next| bits == next) {
                let symbol = char::from(EMPTY_COLUMN + run[0]);
                if run.len() >= SHORTEST_RUN {
                    text += &format!("!{}{symbol}", run.len())
                } else {
                    text.extend(run.iter().map(|_| symbol))
                }
            }
            own.clear();
            text.push('$');
        }
        text.push('-');
    }
    text.pop();
    text + "\x1b\\"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_band_is_painted_once_for_each_of_its_colours() {
        let mut pixels = vec![0; 5 * 7];
        pixels[1] = 1;
        let image = Image { width: 5, height: 7, colours: vec![[0; 3], [255, 0, 128]], pixels };
        assert_eq!(encode(&image), "\x1bP0;1q\"1;1;5;7#0;2;0;0;0#1;2;100;0;50#0~}~~~$#1?@$-#0!5@$\x1b\\");
    }
}

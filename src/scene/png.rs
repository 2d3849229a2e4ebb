//! An [`Image`] as a PNG.

use miniz_oxide::deflate::compress_to_vec_zlib;

use super::pixels::Image;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits a pixel, a palette, and the only compression, filtering and order that there are.
const WITH_A_PALETTE: [u8; 5] = [8, 3, 0, 0, 0];
const UNFILTERED: u8 = 0;
/// From 0 to 10. A key press waits for this.
const COMPRESSION: u8 = 2;

pub fn encode(image: &Image) -> Vec<u8> {
    let header = [&image.width.to_be_bytes()[..], &image.height.to_be_bytes(), &WITH_A_PALETTE].concat();
    let mut rows = Vec::with_capacity(image.pixels.len() + image.height as usize);
    for row in image.pixels.chunks(image.width as usize) {
        rows.push(UNFILTERED);
        rows.extend(row);
    }
    let rows = compress_to_vec_zlib(&rows, COMPRESSION);
    let mut png = SIGNATURE.to_vec();
    for (name, data) in
        [(b"IHDR", &header[..]), (b"PLTE", image.colours.as_flattened()), (b"IDAT", &rows), (b"IEND", &[])]
    {
        png.extend((data.len() as u32).to_be_bytes());
        let start = png.len();
        png.extend(name);
        png.extend(data);
        png.extend(crc32fast::hash(&png[start..]).to_be_bytes());
    }
    png
}

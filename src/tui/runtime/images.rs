//! Putting a [`Picture`] on the terminal. Only the tiles that have changed are sent.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crossterm::{cursor, queue};
use ratatui::layout::Rect;

use super::sixel;
use crate::drawing::{Point, Rgba};
use crate::scene::pixels::{self, Image, Viewport};
use crate::scene::{Item, png};
use crate::tui::picture::{ImageProtocol, Picture};

/// Kitty's protocol takes an image in pieces of at most so many characters.
const KITTY_PIECE: usize = 4096;
const KITTY_DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// A tile keeps this many of its looks, since the cursor takes it back and forth between plain and tinted.
const LOOKS_KEPT: usize = 3;

struct ShownTile {
    area: Rect,
    /// The one on show comes last.
    looks: Vec<Look>,
}

/// All that settles how a tile looks, and the bytes that show it so.
struct Look {
    viewport: Viewport,
    ground: Rgba,
    items: Vec<Item>,
    bytes: Vec<u8>,
}

/// What is on the terminal.
#[derive(Default)]
pub struct ShownImages {
    tiles: Vec<ShownTile>,
    protocol: Option<ImageProtocol>,
}

impl ShownImages {
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Whether some image stands where this picture has no tile. The screen has to be cleared then.
    pub fn are_in_the_way_of(&self, picture: Option<&Picture>) -> bool {
        let wanted = picture.map_or(&[][..], |picture| &picture.tiles);
        !self.is_empty()
            && (!self.tiles.iter().map(|tile| &tile.area).eq(wanted)
                || self.protocol != picture.map(|picture| picture.fit.protocol))
    }

    /// Sixel images are a part of the screen, and go when that is cleared.
    pub fn remove(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.tiles.clear();
        if self.protocol.take() == Some(ImageProtocol::Kitty) {
            out.write_all(KITTY_DELETE_ALL.as_bytes())
        } else {
            Ok(())
        }
    }

    pub fn show(&mut self, picture: &Picture, out: &mut impl Write) -> io::Result<()> {
        self.protocol = Some(picture.fit.protocol);
        if self.tiles.is_empty() {
            self.tiles = picture.tiles.iter().map(|&area| ShownTile { area, looks: Vec::new() }).collect();
        }
        let bounded: Vec<(&Item, [Point; 2])> = picture.scene.items.iter().map(|item| (item, item.bounds())).collect();
        for (ShownTile { area, looks }, id) in self.tiles.iter_mut().zip(1..) {
            let viewport = picture.viewport(*area);
            let items: Vec<&Item> =
                bounded.iter().filter(|(_, bounds)| viewport.meets(*bounds)).map(|&(item, _)| item).collect();
            let is_wanted = |look: &Look| {
                look.viewport == viewport && look.ground == picture.ground && items.iter().copied().eq(&look.items)
            };
            let look = match looks.iter().rposition(is_wanted) {
                Some(index) if index + 1 == looks.len() => continue,
                Some(index) => looks.remove(index),
                None => {
                    let image = pixels::render(items.iter().copied(), viewport, picture.ground);
                    let bytes = encode(&image, picture.fit.protocol, id, *area)?;
                    Look { viewport, ground: picture.ground, items: items.into_iter().cloned().collect(), bytes }
                }
            };
            out.write_all(&look.bytes)?;
            looks.push(look);
            looks.drain(..looks.len().saturating_sub(LOOKS_KEPT));
        }
        Ok(())
    }
}

fn encode(image: &Image, protocol: ImageProtocol, id: usize, area: Rect) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    queue!(bytes, cursor::MoveTo(area.x, area.y))?;
    match protocol {
        ImageProtocol::Kitty => write_for_kitty(&png::encode(image), id, area, &mut bytes)?,
        ImageProtocol::Sixel => bytes.extend(sixel::encode(image).into_bytes()),
    }
    Ok(bytes)
}

/// The image takes the place of the one before with its id. It leaves the cursor alone, and asks for no answer.
/// Its placement has an id of its own too, since iTerm2 removes every other placement with the same one.
fn write_for_kitty(png: &[u8], id: usize, area: Rect, out: &mut impl Write) -> io::Result<()> {
    let text = STANDARD.encode(png);
    let mut controls = format!("a=T,f=100,i={id},p={id},c={},r={},C=1,", area.width, area.height);
    let mut pieces = text.as_bytes().chunks(KITTY_PIECE).peekable();
    while let Some(piece) = pieces.next() {
        write!(out, "\x1b_G{}q=2,m={};", std::mem::take(&mut controls), u8::from(pieces.peek().is_some()))?;
        out.write_all(piece)?;
        out.write_all(b"\x1b\\")?;
    }
    Ok(())
}

//! Putting a [`Picture`] on the terminal. Only the tiles that have changed are sent.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crossterm::{cursor, queue};
use ratatui::layout::Rect;

use super::sixel;
use crate::drawing::{Point, Rgba};
use crate::scene::pixels::{self, Viewport};
use crate::scene::{Item, png};
use crate::tui::picture::{ImageProtocol, Picture};

/// Kitty's protocol takes an image in pieces of at most so many characters.
const KITTY_PIECE: usize = 4096;
const KITTY_DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// All that settles how a tile looks.
struct ShownTile {
    area: Rect,
    viewport: Viewport,
    ground: Rgba,
    items: Vec<Item>,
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
        let bounds: Vec<[Point; 2]> = picture.scene.items.iter().map(Item::bounds).collect();
        for (index, &area) in picture.tiles.iter().enumerate() {
            let viewport = picture.viewport(area);
            let own = picture
                .scene
                .items
                .iter()
                .zip(&bounds)
                .filter(|(_, bounds)| viewport.meets(**bounds))
                .map(|(item, _)| item);
            let is_the_same = |shown: &ShownTile| {
                shown.viewport == viewport && shown.ground == picture.ground && own.clone().eq(&shown.items)
            };
            if self.tiles.get(index).is_some_and(is_the_same) {
                continue;
            }
            let image = pixels::render(own.clone(), viewport, picture.ground);
            queue!(out, cursor::MoveTo(area.x, area.y))?;
            match picture.fit.protocol {
                ImageProtocol::Kitty => write_for_kitty(&png::encode(&image), index + 1, area, out)?,
                ImageProtocol::Sixel => out.write_all(sixel::encode(&image).as_bytes())?,
            }
            let tile = ShownTile { area, viewport, ground: picture.ground, items: own.cloned().collect() };
            match self.tiles.get_mut(index) {
                Some(shown) => *shown = tile,
                None => self.tiles.push(tile),
            }
        }
        Ok(())
    }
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

//! The board as an image: what the terminal can show, how large the image is, and the tiles that it is sent in.

use std::ops::RangeInclusive;

use ratatui::layout::{Position, Rect, Size};

use crate::drawing::{Margins, Point, Rgba};
use crate::grid::Shape;
use crate::scene::Scene;
use crate::scene::pixels::Viewport;

/// A cell is at most so many lines high. From the second number on it is a whole number of them, so that a click is
/// exact; a smaller one needs every pixel that it can get.
const MOST_LINES: u16 = 5;
const FEWEST_WHOLE_LINES: u16 = 3;
/// In pixels.
const SMALLEST_CELL: u16 = 14;
/// How far from square a cell may be, to be a whole number of columns too.
const MOST_STRETCH: f32 = 0.06;

/// In pixels. A terminal that reports a character outside these does not know its size.
const CHARACTER_SIDES: RangeInclusive<u16> = 4..=128;

/// Where the size of a character comes from. The one to believe comes last: over Windows' ssh, the window's size is
/// always 640 by 480.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub enum SizeSource {
    #[default]
    WindowSize,
    Answer,
}

/// The better of two comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum ImageProtocol {
    Sixel,
    Kitty,
}

/// What the terminal has told of itself.
#[derive(Clone, Copy, Default)]
pub struct ImageSupport {
    pub protocol: Option<ImageProtocol>,
    /// In pixels.
    character: Option<Size>,
    source: SizeSource,
}

impl ImageSupport {
    pub fn note_character(&mut self, size: Size, source: SizeSource) {
        let is_sane = CHARACTER_SIDES.contains(&size.width) && CHARACTER_SIDES.contains(&size.height);
        if is_sane && source >= self.source {
            self.character = Some(size);
            self.source = source;
        }
    }

    pub fn shows_images(self) -> bool {
        self.protocol.is_some() && self.character.is_some()
    }

    /// Whether the terminal answers when it is asked for the size of a character.
    pub fn tells_its_size(self) -> bool {
        self.source == SizeSource::Answer
    }
}

/// Where a board lies in its image.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct PictureFit {
    pub protocol: ImageProtocol,
    /// The image's size, and the place of the grid's corner in it, in characters.
    pub size: Size,
    corner: Position,
    /// The size of a character and of a cell, in pixels.
    character: Point,
    pub cell: Point,
}

impl PictureFit {
    /// The largest that fits in the room, if the terminal shows images at all.
    pub fn largest(support: ImageSupport, room: Size, shape: Shape, margins: Margins) -> Option<Self> {
        let protocol = support.protocol?;
        let character = support.character?;
        let line = character.height;
        let character = Point::new(character.width.into(), line.into());
        let whole = (FEWEST_WHOLE_LINES..=MOST_LINES).rev().map(|lines| {
            let height = f32::from(lines * line);
            let width = (height / character.x).round() * character.x;
            Point::new(if (width / height - 1.0).abs() <= MOST_STRETCH { width } else { height }, height)
        });
        let free = (SMALLEST_CELL..FEWEST_WHOLE_LINES * line).rev().map(|side| Point::new(side.into(), side.into()));
        let side = shape.size() as f32;
        let fit = |cell: Point| {
            let columns = |cells: f32| (cells * cell.x / character.x).ceil() as u16;
            let lines = |cells: f32| (cells * cell.y / character.y).ceil() as u16;
            let corner = Position::new(columns(margins.left), lines(margins.top));
            let size = Size::new(corner.x + columns(side + margins.right), corner.y + lines(side + margins.bottom));
            Self { protocol, size, corner, character, cell }
        };
        whole.chain(free).map(fit).find(|fit| fit.size.width <= room.width && fit.size.height <= room.height)
    }

    /// The point of the board at a place in the image, which is counted in characters.
    pub fn point_at(&self, column: f32, line: f32) -> Point {
        let [across, down] = [column - f32::from(self.corner.x), line - f32::from(self.corner.y)];
        Point::new(across * self.character.x / self.cell.x, down * self.character.y / self.cell.y)
    }

    /// The same with room for labels, in characters, on the left and at the top.
    pub fn with_labels(self, left: u16, top: u16) -> Self {
        let size = Size::new(self.size.width + left, self.size.height + top);
        Self { size, corner: Position::new(self.corner.x + left, self.corner.y + top), ..self }
    }

    /// The size of a character, in cells.
    pub fn character_in_cells(&self) -> Point {
        Point::new(self.character.x / self.cell.x, self.character.y / self.cell.y)
    }

    /// Pieces of about a cell each, so that a move sends only the few that it changes.
    pub fn tiles(&self, area: Rect) -> Vec<Rect> {
        let cuts = |corner: u16, length: u16, characters_a_cell: f32| {
            let step = (characters_a_cell.round() as u16).max(2);
            let mut cuts: Vec<u16> =
                [0].into_iter().chain((corner % step..length).step_by(step.into())).chain([length]).collect();
            cuts.dedup();
            cuts
        };
        let columns = cuts(self.corner.x, area.width, self.cell.x / self.character.x);
        let lines = cuts(self.corner.y, area.height, self.cell.y / self.character.y);
        let mut tiles = Vec::new();
        for down in lines.windows(2) {
            tiles.extend(columns.windows(2).map(|across| {
                Rect::new(area.x + across[0], area.y + down[0], across[1] - across[0], down[1] - down[0])
            }));
        }
        tiles
    }
}

pub struct Picture {
    pub scene: Scene,
    pub ground: Rgba,
    pub fit: PictureFit,
    pub area: Rect,
    /// Those that no dialog covers.
    pub tiles: Vec<Rect>,
}

impl Picture {
    /// It fills the picture's place among the text. Where anything else stands in the end, the picture is covered.
    pub const PLACEHOLDER: &str = "\u{a0}";

    pub fn viewport(&self, tile: Rect) -> Viewport {
        Viewport {
            origin: self.fit.point_at((tile.x - self.area.x).into(), (tile.y - self.area.y).into()),
            scale: self.fit.cell,
            width: u32::from(tile.width) * self.fit.character.x as u32,
            height: u32::from(tile.height) * self.fit.character.y as u32,
        }
    }
}

//! How a setter's own rule is drawn: `red line`, `blue cage`, `circles`, `green line P`.

use std::fmt;

use crate::drawing::{Drawing, Point, Rectangle, Rgba};
use crate::grid::Pos;
use crate::prose::{list_with, printable, shortened};
use crate::rules::figures;

const FIGURES: [&str; 5] = ["line", "cage", "shading", "circles", "dots"];
const LONGEST_TAG: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Look {
    /// Any colour of CSS, as it was written.
    colour: String,
    figure: &'static str,
    /// A letter or two that tells it from others without colour.
    tag: String,
}

impl Look {
    pub fn parse(text: &str) -> Result<Self, String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let figure_named = |word: &str| {
            FIGURES
                .into_iter()
                .find(|figure| figure.trim_end_matches('s').eq_ignore_ascii_case(word.trim_end_matches('s')))
        };
        let found = words.iter().enumerate().find_map(|(index, word)| Some((index, figure_named(word)?)));
        let Some((index, figure)) = found else {
            return Err(format!(
                "`{}` is no look; write a colour and then {}, as in `red line`",
                shortened(text, 20),
                list_with("or", FIGURES)
            ));
        };
        let colour =
            Some(words[..index].concat().to_lowercase()).filter(|colour| !colour.is_empty()).unwrap_or("grey".into());
        let tag = printable(&words[index + 1..].concat());
        if Rgba::parse(&colour).is_none_or(Rgba::is_blank) {
            Err(format!("`{}` is not a colour that shows on paper", shortened(&colour, 20)))
        } else if tag.chars().count() > LONGEST_TAG {
            Err(format!("what follows `{figure}` is its label, which has {LONGEST_TAG} characters at most"))
        } else {
            Ok(Self { colour, figure, tag })
        }
    }

    /// As in `each red line`.
    pub fn phrase(&self) -> String {
        let marked = if self.tag.is_empty() { String::new() } else { format!(" marked {}", self.tag) };
        match self.figure {
            "shading" => format!("each {} area{marked}", self.colour),
            "circles" | "dots" => format!("the {} {}{marked}", self.colour, self.figure),
            _ => format!("each {} {}{marked}", self.colour, self.figure),
        }
    }

    pub fn drawings(&self, cells: &[Pos]) -> Vec<Drawing> {
        /// How much of the colour a line has, and an area, so that digits can be read over them.
        const LINE: f32 = 0.45;
        const AREA: f32 = 0.25;
        let colour = Rgba::parse(&self.colour).unwrap_or(Rgba::GREY);
        let paled = |share| colour.faded(share).over(Rgba::WHITE);
        let in_a_cell = |pos: Pos| match self.figure {
            "circles" => Rectangle::disc(Point::of(pos), figures::CIRCLE).outlined(colour).filled(paled(AREA)),
            _ => Drawing::shading(pos, paled(AREA)),
        };
        let dot = |edge| Rectangle::disc(edge, figures::DOT).outlined(Rgba::BLACK).filled(colour).on_top();
        let mut drawings: Vec<_> = match self.figure {
            "line" if cells.len() > 1 => {
                return vec![Drawing::line(Point::of_each(cells), figures::LINE, paled(LINE), &self.tag)];
            }
            "cage" => return vec![Drawing::cage(Point::of_each(cells), self.tag.clone()).coloured(colour)],
            "dots" => cells.windows(2).filter_map(figures::edge_between).map(dot).collect(),
            _ => cells.iter().copied().map(in_a_cell).collect(),
        };
        if !self.tag.is_empty() && !drawings.is_empty() {
            drawings.push(figures::corner_label(cells[0], &self.tag));
        }
        drawings
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {} {}", self.colour, self.figure, self.tag).trim_end())
    }
}

//! A drawing in sudcell's JSON and in a saved game: `{"line":["r1c1","r2c2"],"colour":"#FF0000","width":0.1}`.
//!
//! The field that holds its points names its figure. Any other field may be left out.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use super::point::thousandths;
use super::{Drawing, Figure, LineStyle, Point, Rectangle, Rgba};
use crate::prose::{printable, shortened};

const USUAL_LINE: f32 = 0.1;
const USUAL_SIZE: f32 = 0.5;
/// In characters.
const LONGEST_TEXT: usize = 200;

/// Text from a file, made safe to show. It keeps its lines.
pub fn safe_text(text: &str) -> String {
    shortened(text, LONGEST_TEXT).lines().map(printable).collect::<Vec<_>>().join("\n")
}

impl Drawing {
    /// `field` gives the texts of the field of that name: none if there is no such field, and several for a list.
    pub fn from_fields(field: impl Fn(&str) -> Vec<String>) -> Option<Self> {
        let names = ["line", "arrow", "cage", "disc", "rectangle", "text"];
        let name = names.into_iter().find(|name| !field(name).is_empty())?;
        let points: Vec<Point> = field(name).iter().map(|name| Point::named(name)).collect::<Option<_>>()?;
        let number = |name, usual: f32| field(name).first().and_then(|text| text.parse().ok()).unwrap_or(usual);
        let colour = |name| Rgba::parse(field(name).first()?);
        let label = safe_text(&field("label").concat());
        let angle = number("angle", 0.0);
        let usual = match name {
            "line" => {
                let style = LineStyle { fill: colour("fill"), is_dashed: field("dashed") == ["true"] };
                let figure = Figure::Line { points, width: number("width", USUAL_LINE), tag: String::new(), style };
                Self { figure, colour: Rgba::LIGHT_GREY, is_on_top: false }
            }
            "arrow" => {
                let figure =
                    Figure::Arrow { points, width: number("width", USUAL_LINE), head: number("head", USUAL_SIZE) };
                Self { figure, colour: Rgba::GREY, is_on_top: false }
            }
            "cage" => Self::cage(points, label),
            "text" => Self::text(points[0], label, number("size", USUAL_SIZE)).turned(angle),
            _ => Rectangle {
                centre: points[0],
                width: number("width", USUAL_SIZE),
                height: number("height", USUAL_SIZE),
                angle,
                is_round: name == "disc",
                outline: colour("outline").unwrap_or(Rgba::CLEAR),
                outline_width: number("outline_width", Rectangle::USUAL_OUTLINE),
            }
            .filled(Rgba::LIGHT_GREY),
        };
        let is_on_top = field("on_top").first().map_or(usual.is_on_top, |text| text == "true");
        Some(Self { colour: colour("colour").unwrap_or(usual.colour), is_on_top, ..usual })
    }

    /// With its numbers as they will read back from a file.
    pub fn rounded(self) -> Self {
        Self::from_json(&self.to_json()).unwrap_or(self)
    }

    fn to_json(&self) -> Value {
        let points: Vec<String> = self.points().iter().map(Point::to_string).collect();
        let mut object = match &self.figure {
            Figure::Line { width, style, .. } => {
                let mut line = json!({ "line": points, "width": number(*width) });
                if let Some(fill) = style.fill {
                    line["fill"] = fill.to_string().into();
                }
                if style.is_dashed {
                    line["dashed"] = true.into();
                }
                line
            }
            Figure::Arrow { width, head, .. } => {
                json!({ "arrow": points, "width": number(*width), "head": number(*head) })
            }
            Figure::Cage { label, .. } => json!({ "cage": points, "label": label }),
            Figure::Text { text, size, angle, .. } => {
                json!({ "text": points, "label": text, "size": number(*size), "angle": number(*angle) })
            }
            Figure::Rectangle(rectangle) => json!({
                if rectangle.is_round { "disc" } else { "rectangle" }: points,
                "width": number(rectangle.width),
                "height": number(rectangle.height),
                "angle": number(rectangle.angle),
                "outline": rectangle.outline.to_string(),
                "outline_width": number(rectangle.outline_width),
            }),
        };
        object["colour"] = self.colour.to_string().into();
        object["on_top"] = self.is_on_top.into();
        object
    }

    fn from_json(object: &Value) -> Option<Self> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        Self::from_fields(|name| match &object[name] {
            Value::Null => Vec::new(),
            Value::Array(items) => items.iter().map(text).collect(),
            one => vec![text(one)],
        })
    }
}

/// A length for JSON. Widened as it is, 0.1 would be written as 0.10000000149011612.
pub fn number(length: f32) -> f64 {
    thousandths(length).to_string().parse().unwrap_or_default()
}

impl Serialize for Drawing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Drawing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("a drawing has no points"))
    }
}

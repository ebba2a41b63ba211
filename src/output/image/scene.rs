//! What a picture holds, in pixels.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};
use strum::VariantArray;

/// The colours differ in lightness too, so that they survive black and white print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Ink {
    Paper,
    Text,
    Wall,
    Rule,
    Visited,
    Waiting,
    Route,
    Current,
    Found,
    Refused,
    RouteGround,
    FoundGround,
}

impl Ink {
    pub fn rgb(self) -> [u8; 3] {
        let code: u32 = match self {
            Self::Paper => 0xffffff,
            Self::Text => 0x000000,
            Self::Wall => 0x2b2f36,
            Self::Rule => 0xb4b8bf,
            Self::Visited => 0xe3e5e9,
            Self::Waiting => 0xe69f00,
            Self::Route => 0x0072b2,
            Self::Current => 0xf0e442,
            Self::Found => 0x009e73,
            Self::Refused => 0xd55e00,
            Self::RouteGround => 0xb9dcf2,
            Self::FoundGround => 0xb5e6d4,
        };
        let [_, rgb @ ..] = code.to_be_bytes();
        rgb
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    Small,
    Normal,
}

impl Font {
    pub fn raster(self) -> RasterHeight {
        if self == Self::Small { RasterHeight::Size16 } else { RasterHeight::Size24 }
    }

    pub fn height(self) -> i32 {
        self.raster().val() as i32
    }

    pub fn width_of(self, text: &str) -> i32 {
        (get_raster_width(FontWeight::Bold, self.raster()) * text.chars().count()) as i32
    }
}

pub(super) type Point = (i32, i32);

pub(super) enum Shape {
    Box {
        at: Point,
        size: Point,
        ink: Ink,
    },
    /// Horizontal, vertical or at 45°.
    Stroke {
        from: Point,
        to: Point,
        width: i32,
        ink: Ink,
    },
    Text {
        at: Point,
        font: Font,
        text: String,
    },
}

#[derive(Default)]
pub(super) struct Scene {
    pub width: i32,
    pub height: i32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// Adds another scene with its corner at a point, and grows to hold it.
    pub fn place(&mut self, other: Self, (x, y): Point) {
        let moved = |(across, down): Point| (x + across, y + down);
        (self.width, self.height) =
            (self.width.max(x + other.width), self.height.max(y + other.height));
        self.shapes.extend(other.shapes.into_iter().map(|shape| match shape {
            Shape::Box { at, size, ink } => Shape::Box { at: moved(at), size, ink },
            Shape::Stroke { from, to, width, ink } => {
                Shape::Stroke { from: moved(from), to: moved(to), width, ink }
            }
            Shape::Text { at, font, text } => Shape::Text { at: moved(at), font, text },
        }));
    }

    pub fn text(&mut self, at: Point, font: Font, text: String) {
        self.shapes.push(Shape::Text { at, font, text });
    }

    pub fn fill(&mut self, at: Point, size: Point, ink: Ink) {
        self.shapes.push(Shape::Box { at, size, ink });
    }

    pub fn frame(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        edge: i32,
        ink: Ink,
        inside: Ink,
    ) {
        self.fill((x, y), (width, height), ink);
        self.fill((x + edge, y + edge), (width - 2 * edge, height - 2 * edge), inside);
    }
}

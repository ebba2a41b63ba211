//! What a picture holds, in pixels.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};
use strum::VariantArray;

/// The states have the colours of the stepper's light theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Ink {
    Paper,
    Text,
    Wall,
    Rule,
    Shade,
    Dear,
    Visited,
    DeadEnd,
    Tied,
    Waiting,
    Popped,
    Route,
    Current,
    Found,
    Picked,
    Refused,
    /// Black and white are for text on a state's colour. They do not change with the page's theme.
    Black,
    White,
}

impl Ink {
    pub fn rgb(self) -> [u8; 3] {
        let code: u32 = match self {
            Self::Paper | Self::White => 0xffffff,
            Self::Text | Self::Black => 0x000000,
            Self::Wall => 0x585858,
            Self::Rule => 0xb4b8bf,
            Self::Shade => 0xdadada,
            Self::Dear => 0xd7d7af,
            Self::Visited => 0xafd7ff,
            Self::DeadEnd => 0xffafaf,
            Self::Tied => 0xafffaf,
            Self::Waiting => 0xffaf00,
            Self::Popped => 0xd75f00,
            Self::Route => 0x005fd7,
            Self::Current => 0xffff00,
            Self::Found => 0x00875f,
            Self::Picked => 0xaf00af,
            Self::Refused => 0xd70000,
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
    /// A line that is horizontal, vertical or at 45°.
    Stroke {
        from: Point,
        to: Point,
        width: i32,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: i32,
        ink: Ink,
    },
    Text {
        at: Point,
        font: Font,
        text: String,
        ink: Ink,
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
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
        self.shapes.extend(other.shapes.into_iter().map(|shape| match shape {
            Shape::Box { at, size, ink } => Shape::Box { at: moved(at), size, ink },
            Shape::Stroke { from, to, width, ink } => {
                Shape::Stroke { from: moved(from), to: moved(to), width, ink }
            }
            Shape::Disc { centre, radius, ink } => {
                Shape::Disc { centre: moved(centre), radius, ink }
            }
            Shape::Text { at, font, text, ink } => Shape::Text { at: moved(at), font, text, ink },
        }));
    }

    pub fn text(&mut self, at: Point, font: Font, text: String) {
        self.shapes.push(Shape::Text { at, font, text, ink: Ink::Text });
    }

    pub fn centred(&mut self, (x, y): Point, font: Font, text: String, ink: Ink) {
        let at = (x - font.width_of(&text) / 2, y - font.height() / 2);
        self.shapes.push(Shape::Text { at, font, text, ink });
    }

    /// Draws a line through the corners. Each piece must be horizontal, vertical or at 45°.
    pub fn line(&mut self, corners: &[Point], width: i32, ink: Ink) {
        let strokes = corners.windows(2).filter(|ends| ends[0] != ends[1]);
        self.shapes.extend(strokes.map(|ends| Shape::Stroke {
            from: ends[0],
            to: ends[1],
            width,
            ink,
        }));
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

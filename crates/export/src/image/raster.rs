//! Draws a scene as pixels, with a small palette and a built-in font.

use noto_sans_mono_bitmap::{FontWeight, get_raster};
use strum::VariantArray;

use super::scene::{Font, Ink, Point, Scene, Shape};

/// The palette has this many greys after the inks. They smooth the edges of black text on white.
const GREYS: u8 = 8;
const FIRST_GREY: u8 = Ink::VARIANTS.len() as u8;
pub(super) const TRANSPARENT: u8 = FIRST_GREY + GREYS;

pub(super) fn palette() -> Vec<u8> {
    let greys =
        (0..GREYS).map(|level| [255 - (u32::from(level) * 255 / u32::from(GREYS - 1)) as u8; 3]);
    Ink::VARIANTS
        .iter()
        .copied()
        .map(Ink::rgb)
        .chain(greys)
        .chain([Ink::Paper.rgb()])
        .flatten()
        .collect()
}

pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    /// Indexes into the palette, in reading order.
    pub pixels: Vec<u8>,
    /// Pixels for each unit of the scene.
    scale: f64,
}

impl Canvas {
    pub fn of(scene: &Scene, (width, height): (usize, usize)) -> Self {
        let scale = width as f64 / f64::from(scene.width);
        let mut canvas =
            Self { width, height, pixels: vec![Ink::Paper as u8; width * height], scale };
        for shape in &scene.shapes {
            match *shape {
                Shape::Box { at, size, ink } => canvas.fill(at, size, ink),
                Shape::Stroke { from, to, width, ink } => canvas.stroke(from, to, width, ink),
                Shape::Disc { centre, radius, ink } => canvas.disc(centre, radius, ink),
                Shape::Text { at, font, ref text, ink } => canvas.text(at, font, text, ink),
            }
        }
        canvas
    }

    fn scaled(&self, (x, y): Point) -> Point {
        let scale = |length: i32| (f64::from(length) * self.scale).round() as i32;
        (scale(x), scale(y))
    }

    fn fill(&mut self, (x, y): Point, (width, height): Point, ink: Ink) {
        self.fill_pixels(self.scaled((x, y)), self.scaled((x + width, y + height)), ink);
    }

    fn fill_pixels(&mut self, from: Point, to: Point, ink: Ink) {
        let clip = |from: i32, to: i32, limit: usize| {
            let start = from.clamp(0, limit as i32);
            start as usize..to.clamp(start, limit as i32) as usize
        };
        for row in clip(from.1, to.1, self.height) {
            self.pixels[row * self.width..][clip(from.0, to.0, self.width)].fill(ink as u8);
        }
    }

    fn stroke(&mut self, from: Point, to: Point, width: i32, ink: Ink) {
        let from = self.scaled(from);
        let to = self.scaled(to);
        let width = self.scaled((width, 0)).0.max(1);
        let across = to.0 - from.0;
        let down = to.1 - from.1;
        for along in 0..=across.abs().max(down.abs()) {
            let (x, y) = (
                from.0 + along * across.signum() - width / 2,
                from.1 + along * down.signum() - width / 2,
            );
            self.fill_pixels((x, y), (x + width, y + width), ink);
        }
    }

    fn disc(&mut self, centre: Point, radius: i32, ink: Ink) {
        let (x, y) = self.scaled(centre);
        let (radius, _) = self.scaled((radius, 0));
        for down in -radius..=radius {
            let half = (radius * (radius + 1) - down * down).isqrt();
            self.fill_pixels((x - half, y + down), (x + half + 1, y + down + 1), ink);
        }
    }

    /// Each pixel is a blend of the four nearest in the glyph.
    fn glyph(&mut self, corner: Point, rows: &[Vec<u8>], ink: Ink) {
        let at = |x: f64, y: f64| {
            let known = rows.get(y as usize).and_then(|row| row.get(x as usize));
            known.filter(|_| x >= 0.0 && y >= 0.0).map_or(0.0, |&darkness| f64::from(darkness))
        };
        let (left, top) = self.scaled(corner);
        let size = self.scaled((rows.first().map_or(0, Vec::len) as i32, rows.len() as i32));
        for (across, down) in
            (0..size.1).flat_map(|down| (0..size.0).map(move |across| (across, down)))
        {
            let [x, y] = [across, down].map(|pixel| (f64::from(pixel) + 0.5) / self.scale - 0.5);
            let blend =
                |near: f64, far: f64, along: f64| near + (far - near) * (along - along.floor());
            let row = |y: f64| blend(at(x.floor(), y), at(x.floor() + 1.0, y), x);
            self.darken(
                (left + across, top + down),
                blend(row(y.floor()), row(y.floor() + 1.0), y) as u8,
                ink,
            );
        }
    }

    fn text(&mut self, (mut left, top): Point, font: Font, text: &str, ink: Ink) {
        let glyph = |symbol| get_raster(symbol, FontWeight::Bold, font.raster());
        for symbol in text.chars() {
            let width = font.width_of("m");
            let middle = top + font.height() / 2;
            let from = left + 2;
            let to = left + width - 3;
            let half = (width - 5) / 2;
            // The font has only ASCII, so these three symbols are drawn as shapes.
            match symbol {
                '✗' => [1, -1].into_iter().for_each(|way| {
                    self.stroke(
                        (from, middle - way * half),
                        (from + 2 * half, middle + way * half),
                        2,
                        ink,
                    )
                }),
                '✓' => {
                    self.stroke((from - 1, middle + half - 3), (from + 2, middle + half), 2, ink);
                    self.stroke(
                        (from + 2, middle + half),
                        (to, middle + half - (to - from - 2)),
                        2,
                        ink,
                    );
                }
                '…' => [from - 1, from + half, to]
                    .into_iter()
                    .for_each(|x| self.fill((x, middle + half), (2, 2), ink)),
                _ => {
                    let rows = glyph(symbol)
                        .or_else(|| glyph('?'))
                        .into_iter()
                        .flat_map(|glyph| glyph.rows());
                    self.glyph((left, top), &rows.map(|row| row.to_vec()).collect::<Vec<_>>(), ink);
                }
            }
            left += width;
        }
    }

    fn darken(&mut self, (x, y): Point, darkness: u8, ink: Ink) {
        if !(0..self.width as i32).contains(&x) || !(0..self.height as i32).contains(&y) {
            return;
        }
        let pixel = &mut self.pixels[y as usize * self.width + x as usize];
        match darkness / (u8::MAX / GREYS + 1) {
            level @ 1.. if *pixel == Ink::Paper as u8 && ink == Ink::Text => {
                *pixel = FIRST_GREY + level
            }
            level if level >= GREYS / 2 => *pixel = ink as u8,
            _ => {}
        }
    }
}

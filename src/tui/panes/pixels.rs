//! A drawing in one ink, two pixels to a character. A pixel is about as wide as it is high.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::font;
use super::pen::Pen;
use crate::maze::Direction;

pub(super) struct Pixels {
    area: Rect,
    /// In reading order. `None` leaves a character as it is, if its other half does too.
    dots: Vec<Option<bool>>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, dots: vec![None; 2 * area.area() as usize] }
    }

    fn size(&self) -> (isize, isize) {
        (self.area.width as isize, 2 * self.area.height as isize)
    }

    /// Sets every pixel for which `ink` has an answer. It is asked by the offset from the middle.
    fn shape(&mut self, ink: impl Fn(isize, isize) -> Option<bool>) {
        let (width, height) = self.size();
        for (index, dot) in (0..).zip(&mut self.dots) {
            *dot = ink(index % width - width / 2, index / width - (height - 1) / 2).or(*dot);
        }
    }

    /// A band from the middle to the edge.
    pub fn band(&mut self, direction: Direction) {
        let (down, right) = direction.delta();
        let reach =
            (self.area.height as isize - 2).max(0) / 4 + isize::from(direction.is_diagonal());
        self.shape(|x, y| {
            (x * right + y * down >= -reach && (x * down - y * right).abs() <= reach)
                .then_some(true)
        });
    }

    /// A triangle in the middle.
    pub fn arrow(&mut self, direction: Direction) {
        let ((down, right), half) = (direction.delta(), self.area.height as isize * 2 / 3);
        let tip = half + isize::from(direction.is_diagonal());
        self.shape(|x, y| {
            let (along, across) = (x * right + y * down, (x * down - y * right).abs());
            (along >= 0 && along + across <= tip).then_some(true)
        });
    }

    /// Draws a sign at about half the size of the area. Says whether it knows the sign.
    pub fn sign(&mut self, sign: &str) -> bool {
        let radius = (self.area.height as isize / 2).max(1);
        let (line, dot) = (radius / 4, (radius - 1) / 2);
        let is_inked: &dyn Fn(isize, isize) -> bool = match sign {
            "·" => &|x, y| x.max(y) <= dot,
            "×" => &|x, y| (x - y).abs() <= line,
            "□" => &|x, y| x.max(y) + line >= radius,
            "■" => &|_, _| true,
            "●" => &|x, y| x * x + y * y <= radius * (radius + 1),
            "◆" => &|x, y| x + y <= radius,
            "◇" => &|x, y| (radius - line..=radius).contains(&(x + y)),
            _ => return false,
        };
        self.shape(|x, y| {
            (x.abs().max(y.abs()) <= radius && is_inked(x.abs(), y.abs())).then_some(true)
        });
        true
    }

    /// Writes in the middle, as large as leaves `margin` pixels above and below. Says whether it fits.
    pub fn write(&mut self, text: &str, margin: isize) -> bool {
        let Some((length, set)) = font::set(text) else { return false };
        let ((width, height), length, lines) =
            (self.size(), length as isize, font::HEIGHT as isize);
        let scale = ((height - 2 * margin) / lines).min((width - margin.min(1)) / length);
        if scale < 1 {
            return false;
        }
        let (across, down) = (length * scale, lines * scale);
        let (left, top) =
            ((width - across) / 2 - width / 2, (height - down) / 2 - (height - 1) / 2);
        self.shape(|x, y| {
            let (x, y) = (x - left, y - top);
            let is_near = (-1..=across).contains(&x) && (-1..=down).contains(&y);
            is_near.then(|| {
                x >= 0 && y >= 0 && set.contains(&((x / scale) as usize, (y / scale) as usize))
            })
        });
        true
    }

    pub fn draw(&self, pen: &mut Pen<'_>, style: Style) {
        let width = usize::from(self.area.width);
        for (index, place) in self.area.positions().enumerate() {
            let upper = index / width * 2 * width + index % width;
            let glyph = match (self.dots[upper], self.dots[upper + width]) {
                (None, None) => continue,
                (Some(true), Some(true)) => '█',
                (Some(true), _) => '▀',
                (_, Some(true)) => '▄',
                _ => ' ',
            };
            pen.set(place, glyph, style);
        }
    }
}

//! Spots of colour, which mark the start and the goal.

use mazestep_core::maze::{Coord, Size};

use super::image::{HUES, Image, Pixel, Tones};

/// A colour with more spots than this is part of the drawing.
const MOST_SPOTS: usize = 4;

pub(super) struct Mark {
    pub colour: &'static str,
    pub centre: Coord,
}

/// The top left and bottom right corners of the box around a group of touching pixels.
#[derive(Clone, Copy)]
struct Spot([Coord; 2]);

impl Spot {
    fn touches(self, Self([first, last]): Self) -> bool {
        let Self([own_first, own_last]) = self;
        first.row <= own_last.row + 1
            && own_first.row <= last.row + 1
            && first.col <= own_last.col + 1
            && own_first.col <= last.col + 1
    }

    fn with(self, Self([first, last]): Self) -> Self {
        let Self([own_first, own_last]) = self;
        Self([
            Coord::new(first.row.min(own_first.row), first.col.min(own_first.col)),
            Coord::new(last.row.max(own_last.row), last.col.max(own_last.col)),
        ])
    }

    fn centre(self) -> Coord {
        let Self([first, last]) = self;
        Coord::new((first.row + last.row) / 2, (first.col + last.col) / 2)
    }

    /// A mark is small and round, while a drawn route is long or spreads widely.
    fn is_compact(self, image: &Image) -> bool {
        let Self([first, last]) = self;
        let height = last.row - first.row + 1;
        let width = last.col - first.col + 1;
        let shorter = height.min(width);
        let longer = height.max(width);
        longer < 3 * shorter && longer * 3 <= image.size.rows.max(image.size.cols)
    }
}

/// Finds the marks, and paints floor in their place.
pub(super) fn lift(image: &mut Image, tones: &Tones) -> Vec<Mark> {
    let mut spots: [Vec<Spot>; HUES.len()] = Default::default();
    for at in image.size.coords().filter(|&at| image.at(at).hue > 0) {
        let spots = &mut spots[usize::from(image.at(at).hue)];
        // The top of a letter or an arrow may be in several pieces, which join further down.
        if spots.len() <= 8 * MOST_SPOTS {
            let mut spot = Spot([at, at]);
            while let Some(index) = spots.iter().position(|other| other.touches(spot)) {
                spot = spot.with(spots.swap_remove(index));
            }
            spots.push(spot);
        }
    }
    let mut marks = Vec::new();
    for (hue, spots) in (0..).zip(spots) {
        if spots.len() <= MOST_SPOTS && spots.iter().all(|spot| spot.is_compact(image)) {
            for spot in spots {
                marks.push(Mark { colour: HUES[usize::from(hue)], centre: spot.centre() });
                paint_over(image, spot, hue, tones);
            }
        }
    }
    marks
}

/// Paints a mark and its blurred edge as light as the floor. A wall that it tinted stays dark.
fn paint_over(image: &mut Image, spot: Spot, hue: u8, tones: &Tones) {
    const BLUR: usize = 3;
    let Spot([first, last]) = spot;
    let Size { rows, cols } = image.size;
    let centre = image.at(spot.centre());
    let is_wall = |pixel: Pixel| {
        let is_nearer =
            pixel.luma.abs_diff(tones.dark).saturating_add(20) < pixel.luma.abs_diff(centre.luma);
        centre.hue == hue && pixel.luma < centre.luma && is_nearer
    };
    for row in first.row.saturating_sub(BLUR)..rows.min(last.row + BLUR + 1) {
        let line = &mut image.pixels[row * cols..][..cols];
        for pixel in &mut line[first.col.saturating_sub(BLUR)..cols.min(last.col + BLUR + 1)] {
            if pixel.tint == hue {
                *pixel = if is_wall(*pixel) {
                    Pixel { hue: 0, ..*pixel }
                } else {
                    Pixel { luma: tones.light, hue, ..*pixel }
                };
            }
        }
    }
}

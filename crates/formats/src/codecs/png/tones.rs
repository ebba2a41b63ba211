//! The two tones that a maze is drawn in.

use super::image::{HUES, Image};

/// A pixel belongs to a tone if their brightness differs by at most this much.
const NEAR: u8 = 24;

pub struct Tones {
    pub dark: u8,
    pub light: u8,
    /// Whether nearly every pixel belongs to one of the two tones.
    pub are_two: bool,
}

impl Tones {
    /// Finds the tones.
    /// It also removes the hues of the walls and the floor, as these are not marks.
    pub fn of(image: &mut Image) -> Self {
        let (mut by_luma, mut by_hue) = ([0usize; 256], [[0usize; HUES.len()]; 2]);
        for pixel in &image.pixels {
            // The hue of a dark wall is faint, so only `tint` shows it reliably.
            let hue = if pixel.is_dark() { pixel.tint } else { pixel.hue };
            by_hue[usize::from(pixel.is_dark())][usize::from(hue)] += 1;
        }
        let commonest = |counts: &[usize]| {
            (0..counts.len()).rev().max_by_key(|&index| counts[index]).unwrap_or(0) as u8
        };
        let own = by_hue.map(|counts| commonest(&counts));
        for pixel in &mut image.pixels {
            pixel.hue = if own.contains(&pixel.hue) { 0 } else { pixel.hue };
            by_luma[usize::from(pixel.luma)] += usize::from(pixel.hue == 0);
        }
        let (dark, light) = (commonest(&by_luma[..128]), 128 + commonest(&by_luma[128..]));
        let between =
            (0..=u8::MAX).filter(|luma| luma.abs_diff(dark).min(luma.abs_diff(light)) > NEAR);
        let others: usize = between.map(|luma| by_luma[usize::from(luma)]).sum();
        Self { dark, light, are_two: others * 10 < image.pixels.len() }
    }

    /// The brightness that is `quarters` quarters of the way from dark to light.
    pub fn level(&self, quarters: u8) -> u8 {
        self.dark + (u32::from(self.light - self.dark) * u32::from(quarters) / 4) as u8
    }
}

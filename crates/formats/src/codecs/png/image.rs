//! A PNG's pixels, each as a brightness and a hue.

use std::io::Cursor;

use mazestep_core::maze::{Coord, Size};
use mazestep_core::printable::printable;
use png::{Decoder, Limits, Transformations};

use crate::ReadOptions;
use crate::error::Fault;

/// PNG compression cannot shrink data more than this, so a small file cannot hold a huge image.
const BEST_COMPRESSION: usize = 1032;
/// A pixel counts as coloured if its red, green and blue differ by at least this much.
const LEAST_CHROMA: u8 = 80;
const LEAST_TINT: u8 = 16;

/// Grey comes first, and then the hues in the order of the colour wheel.
pub(super) const HUES: [&str; 7] = ["grey", "red", "yellow", "green", "cyan", "blue", "purple"];

#[derive(Clone, Copy)]
pub struct Pixel {
    pub luma: u8,
    /// An index into [`HUES`].
    pub hue: u8,
    /// Like `hue`, but a faint colour counts too, such as the blurred edge of a mark.
    pub tint: u8,
}

impl Pixel {
    /// A transparent pixel counts as white, like the page behind it.
    fn of(samples: &[u8]) -> Self {
        let (colour, alpha) = match samples {
            [colour @ .., alpha] if samples.len().is_multiple_of(2) => (colour, *alpha),
            colour => (colour, u8::MAX),
        };
        let [red, green, blue] = match *colour {
            _ if alpha < 128 => [u8::MAX; 3],
            [red, green, blue] => [red, green, blue],
            _ => [colour[0]; 3],
        };
        let luma = (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000;
        let most = red.max(green).max(blue);
        let least = red.min(green).min(blue);
        // A channel counts as on if it is nearer to the strongest channel than to the weakest.
        let tint = match [red, green, blue].map(|channel| most - channel < channel - least) {
            _ if most - least < LEAST_TINT => 0,
            [true, false, false] => 1,
            [true, true, _] => 2,
            [false, true, false] => 3,
            [false, true, true] => 4,
            [false, false, _] => 5,
            [true, false, true] => 6,
        };
        Self { luma: luma as u8, hue: if most - least < LEAST_CHROMA { 0 } else { tint }, tint }
    }

    pub fn is_dark(self) -> bool {
        self.luma < 128
    }
}

pub struct Image {
    pub size: Size,
    /// In reading order.
    pub pixels: Vec<Pixel>,
}

impl Image {
    pub fn decode(bytes: &[u8], options: &ReadOptions) -> Result<Self, Fault> {
        let damaged = |error: png::DecodingError| {
            Fault::new(format!("the PNG is damaged: {}", printable(&error.to_string())))
        };
        let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 1 << 28 });
        decoder.set_transformations(Transformations::normalize_to_color8());
        let header = decoder.read_header_info().map_err(damaged)?;
        let (width, height) = (header.width as usize, header.height as usize);
        if let Some(cause) = options.over_limit(height, width) {
            return Err(Fault::new(cause));
        } else if width * height / 8 > bytes.len().saturating_mul(BEST_COMPRESSION) {
            return Err(Fault::new(format!(
                "the PNG claims {width} x {height} pixels, but holds too little data"
            )));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples =
            vec![0; reader.output_buffer_size().ok_or_else(|| Fault::new("the PNG is too large"))?];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let size = Size { rows: frame.height as usize, cols: frame.width as usize };
        Ok(Self { size, pixels: pixels.map(Pixel::of).collect() })
    }

    #[inline]
    pub fn at(&self, coord: Coord) -> Pixel {
        self.pixels[coord.row * self.size.cols + coord.col]
    }

    #[inline]
    pub fn is_dark(&self, coord: Coord) -> bool {
        self.at(coord).is_dark()
    }
}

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
        let mut by_luma = [0usize; 256];
        let mut by_hue = [[0usize; HUES.len()]; 2];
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
        let dark = commonest(&by_luma[..128]);
        let light = 128 + commonest(&by_luma[128..]);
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

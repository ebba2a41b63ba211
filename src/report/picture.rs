//! A step as an SVG or a PNG, and a run as a GIF. All three draw the same scene.

mod board;
mod figure;
mod raster;
mod scene;
mod svg;
#[cfg(test)]
pub(crate) mod tests;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use board::stride;

use crate::view::View;
use raster::Canvas;

/// How long the last frame stays, in hundredths of a second.
const FINAL_PAUSE: u16 = 300;
/// In frames a second. Viewers slow down any frame that is shorter than two hundredths.
pub(crate) const FASTEST_GIF: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Svg,
    Png,
    Gif,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}

pub(crate) fn write_svg(out: &mut dyn Write, name: &str, view: &dyn View) -> io::Result<()> {
    svg::write(out, &figure::draw(name, view))
}

pub(crate) fn write_png(out: &mut dyn Write, name: &str, view: &dyn View) -> io::Result<()> {
    let canvas = Canvas::of(&figure::draw(name, view));
    let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(raster::palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    Ok(writer.finish()?)
}

/// The steps to draw: all from 0 to `last`, or `most` of them evenly spread.
pub(crate) fn sample(last: u64, most: u64) -> Vec<u64> {
    let gaps = last.min(most - 1);
    (0..=gaps)
        .map(|frame| (u128::from(frame) * u128::from(last) / u128::from(gaps.max(1))) as u64)
        .collect()
}

pub(crate) fn write_gif(
    out: &mut dyn Write,
    name: &str,
    view: &mut dyn View,
    steps: &[u64],
    frames_per_second: f64,
    progress: impl Fn(u64),
) -> io::Result<()> {
    let size = figure::draw(name, view);
    let mut encoder =
        gif::Encoder::new(out, size.width as u16, size.height as u16, &raster::palette())
            .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let delay = (100.0 / frames_per_second.min(FASTEST_GIF)).round() as u16;
    let mut previous: Option<Canvas> = None;
    for (index, &step) in steps.iter().enumerate() {
        view.run_mut().seek(step);
        let canvas = Canvas::of(&figure::draw(name, view));
        // Pixels that have not changed are left transparent, which compresses to almost nothing.
        let unchanged = raster::TRANSPARENT;
        let pixels = match &previous {
            Some(old) => canvas
                .pixels
                .iter()
                .zip(&old.pixels)
                .map(|(&new, &old)| if new == old { unchanged } else { new })
                .collect(),
            None => canvas.pixels.clone(),
        };
        let mut frame = gif::Frame::from_indexed_pixels(
            canvas.width as u16,
            canvas.height as u16,
            pixels,
            Some(unchanged),
        );
        frame.dispose = gif::DisposalMethod::Keep;
        frame.delay = if index + 1 == steps.len() { FINAL_PAUSE.max(delay) } else { delay };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        previous = Some(canvas);
        progress(index as u64 + 1);
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

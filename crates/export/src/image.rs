//! A step as an SVG or a PNG, and a run as a GIF. All three draw the same scene.

mod board;
mod figure;
pub(super) mod markup;
mod panels;
mod raster;
mod scene;
mod square;
mod svg;
#[cfg(test)]
pub mod tests;
mod tree;

use std::io::{self, Write};
use std::path::Path;

pub use board::{has_room_for_numbers, stride};
pub use figure::{Caption, Framing, Side};
use mazestep_view::View;
use raster::Canvas;
use scene::Scene;
pub use tree::WHOLE_TREE;

const LONGEST_SIDE: usize = 20_000;
/// How long the last frame stays, in hundredths of a second.
const FINAL_PAUSE: u16 = 300;
/// In frames per second. Viewers slow down any frame that is shorter than 0.02 seconds.
pub const FASTEST_GIF: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Svg,
    Png,
    Gif,
    Html,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

pub struct Picture {
    scene: Scene,
    width: Option<u32>,
}

impl Picture {
    pub fn of_sides(framing: &Framing, sides: &[Side]) -> Self {
        Self { scene: figure::draw(framing, sides), width: framing.width }
    }

    /// Draws each run at `step`, or at its last step if it ends sooner.
    pub fn at(framing: &Framing, views: &mut [Box<dyn View>], step: u64) -> Self {
        views.iter_mut().for_each(|view| _ = view.run_mut().seek(step));
        let sides = views.iter().map(|view| Side {
            view: &**view,
            board: view.board(None, framing.overlay),
            caption: Caption::Step,
        });
        Self::of_sides(framing, &sides.collect::<Vec<_>>())
    }

    /// Draws a picture for each step. All the pictures have the same size.
    pub fn series<'s>(
        framing: &'s Framing,
        views: &'s mut [Box<dyn View>],
        steps: &'s [u64],
    ) -> impl Iterator<Item = Self> + 's {
        let mut size = (0, 0);
        for &step in steps.iter().filter(|_| !framing.panes.is_empty()) {
            let scene = Self::at(framing, views, step).scene;
            size = (size.0.max(scene.width), size.1.max(scene.height));
        }
        steps.iter().map(move |&step| {
            let mut picture = Self::at(framing, views, step);
            picture.scene.place(Scene::default(), size);
            picture
        })
    }

    /// The width and height in pixels.
    fn size(&self) -> io::Result<(usize, usize)> {
        let own = self.scene.width as usize;
        let height = self.scene.height as usize;
        let width = self.width.map_or(own, |width| width as usize);
        let height = (height * width).div_ceil(own);
        if width.max(height) > LONGEST_SIDE {
            return Err(io::Error::other(format!(
                "a side would be over the limit of {LONGEST_SIDE} pixels; try a smaller --width"
            )));
        }
        Ok((width, height))
    }

    fn canvas(&self) -> io::Result<Canvas> {
        Ok(Canvas::of(&self.scene, self.size()?))
    }

    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        let (width, height) = self.size()?;
        let size = format!(r#"width="{width}" height="{height}""#);
        out.write_all(svg::drawing(&self.scene, &size).as_bytes())
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let canvas = self.canvas()?;
        let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(raster::palette());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&canvas.pixels)?;
        Ok(writer.finish()?)
    }
}

/// The steps to draw: all from 0 to `last`, or `most` of them evenly spread.
pub fn sample(last: u64, most: u64) -> Vec<u64> {
    let gaps = last.min(most - 1);
    (0..=gaps)
        .map(|frame| (u128::from(frame) * u128::from(last) / u128::from(gaps.max(1))) as u64)
        .collect()
}

pub fn write_gif(
    out: &mut dyn Write,
    pictures: impl Iterator<Item = Picture>,
    frames_per_second: f64,
    progress: impl Fn(u64),
) -> io::Result<()> {
    let mut pictures = pictures.peekable();
    let (width, height) = pictures.peek().map_or(Ok((1, 1)), Picture::size)?;
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &raster::palette())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let delay = (100.0 / frames_per_second.min(FASTEST_GIF)).round() as u16;
    let mut previous: Option<Canvas> = None;
    for done in 1.. {
        let Some(picture) = pictures.next() else { break };
        let canvas = picture.canvas()?;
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
        frame.delay = if pictures.peek().is_none() { FINAL_PAUSE.max(delay) } else { delay };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        previous = Some(canvas);
        progress(done);
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

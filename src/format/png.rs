//! `png`: light is open and dark is wall, with one square of pixels for each cell.

use std::io::Cursor;

use png::{Decoder, Limits, Transformations};

use super::codec::Codec;
use super::drawing::gcd;
use super::error::Fault;
use super::reading::{Reading, Sketch};
use crate::maze::Coord;

/// A PNG is known by its signature, before any text is decoded.
pub(super) const CODEC: Codec = Codec {
    claims: |_, _| false,
    read: |_, _| Err(Fault::new("this is not a PNG file")),
    write: |_, _| Err("it is only read; `mazestep export` draws pictures"),
    symbol: super::picture::symbol,
};

/// The most that deflate can shrink data, so a file that claims more pixels than this is lying.
const BEST_COMPRESSION: usize = 1032;

pub(super) fn read(
    bytes: &[u8],
    reading: &mut Reading<'_>,
) -> Result<Sketch<'static>, Fault<'static>> {
    let (light, width) = light_pixels(bytes, reading)?;
    let side = cell_side(&light, width);
    if side > 1 {
        reading.inferred.push(format!("a cell is {side} x {side} pixels"));
    }
    let (rows, cols) = (light.len() / width / side, width / side);
    let mut grid = reading.grid(rows, cols)?;
    for (row, pixels) in light.chunks(width).step_by(side).enumerate() {
        for (col, _) in pixels.iter().step_by(side).enumerate().filter(|(_, light)| !**light) {
            grid.set_wall(Coord::new(row, col));
        }
    }
    Ok(Sketch::unmarked(grid))
}

fn light_pixels(bytes: &[u8], reading: &Reading<'_>) -> Result<(Vec<bool>, usize), Fault<'static>> {
    let damaged = |error: png::DecodingError| {
        Fault::new(format!(
            "the PNG is damaged: {}",
            crate::printable::printable(&error.to_string())
        ))
    };
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 1 << 28 });
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = (header.width as usize, header.height as usize);
    if let Some(cause) = reading.options.over_limit(height, width) {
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
    Ok((pixels.map(is_light).collect(), frame.width as usize))
}

/// What is transparent shows the page behind it, which is light.
fn is_light(pixel: &[u8]) -> bool {
    let (colour, alpha) = match pixel {
        [colour @ .., alpha] if pixel.len().is_multiple_of(2) => (colour, *alpha),
        colour => (colour, u8::MAX),
    };
    let luma = match *colour {
        [red, green, blue] => {
            (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000
        }
        _ => u32::from(colour[0]),
    };
    alpha < 128 || luma >= 128
}

/// The side of the largest squares that are each of one shade. A plain image has a cell per pixel.
fn cell_side(light: &[bool], width: usize) -> usize {
    let mut side = 0;
    for (at, &pixel) in light.iter().enumerate() {
        let (row, col) = (at / width, at % width);
        if col > 0 && light[at - 1] != pixel {
            side = gcd(col, side);
        }
        if row > 0 && light[at - width] != pixel {
            side = gcd(row, side);
        }
        if side == 1 {
            break;
        }
    }
    if side == 0 { 1 } else { gcd(gcd(width, side), light.len() / width) }
}

//! `png`: light is open, dark is wall, and a spot of colour marks the start or the goal.

mod blocks;
mod image;
pub mod lattice;
mod spots;

use blocks::Blocks;
use image::{Image, Tones};
use mazestep_core::maze::{Coord, Size};

use super::Codec;
use crate::error::Fault;
use crate::grid::drawing::gcd;
use crate::grid::filling::Filling;
use crate::grid::sheet::{Role, Sheet, Symbol};
use crate::reader::Reader;
use crate::{Format, ReadOptions, style};

/// A PNG is recognised by its first bytes, before any text is decoded, so `read` here only refuses.
pub const CODEC: Codec = Codec {
    read: |_, _| Err(Fault::new("this is not a PNG file")),
    write: |_, _| {
        Err("mazestep can read this format, but cannot write it; `mazestep export` draws pictures")
    },
    symbol: style::symbol,
};

pub const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// If no grid is found in an image this small, each pixel is read as a cell.
const SMALL_SIDE: usize = 128;

pub fn read(bytes: &[u8], reader: &mut Reader<'_>) -> Result<Sheet, Fault> {
    let mut image = Image::decode(bytes, reader.options)?;
    let tones = Tones::of(&mut image);
    let marks = spots::lift(&mut image, &tones);
    let side = square_side(&image);
    let has_both_ends = reader.options.start.is_some() && reader.options.goal.is_some();
    let squares = Size { rows: image.size.rows / side, cols: image.size.cols / side };
    let is_even = tones.are_two
        && lattice::has_narrow_ways(squares, 12, |at| {
            image.is_dark(Coord::new(at.row * side, at.col * side))
        });
    let fitted = (!is_even).then(|| lattice::fit(&image, &tones, side)).flatten();
    let blocks = match fitted {
        Some(blocks) if marks.iter().any(|mark| blocks.is_hidden_by(&image, mark.centre)) => {
            return Err(Fault::new("a spot of colour covers a place where there may be a wall")
                .cure("draw the spot smaller, so that it stays inside its cell"));
        }
        Some(blocks) => {
            let Size { rows, cols } = blocks.size;
            reader.infer(format!("the picture is read as {rows} x {cols} cells, of walls and of the ways between them"));
            blocks
        }
        None if side > 1 || has_both_ends || is_even => Blocks::even(&image, side, reader),
        None if !tones.are_two => {
            return Err(Fault::new(
                "this picture is not a maze of dark walls on light: it has many shades",
            ));
        }
        None if image.size.rows.max(image.size.cols) <= SMALL_SIDE => {
            Blocks::even(&image, side, reader)
        }
        None => {
            let cause = "this picture does not look like a maze: its walls do not lie on a grid of rows and columns";
            return Err(Fault::new(cause).cure(
                "to read each pixel as a cell, give both --start ROW,COL and --goal ROW,COL",
            ));
        }
    };

    let mut filling = Filling::new(Format::Png, blocks.size, reader)?;
    let marked: Vec<(Coord, &str)> =
        marks.iter().map(|mark| (blocks.at_pixel(mark.centre), mark.colour)).collect();
    for coord in blocks.size.coords() {
        let mark = marked.iter().find(|&&(at, _)| at == coord && !blocks.is_dark(coord));
        filling.put(coord, mark.map_or(blocks.name(coord), |&(_, colour)| colour), "")?;
    }
    let is_dark = |symbol: &Symbol| blocks.is_dark(symbol.first_cell());
    let mut sheet = filling.finish(|symbol| match &*symbol.text {
        _ if is_dark(symbol) => Some(Role::Wall),
        colour if marked.iter().all(|&(_, mark)| mark != colour) => Some(Role::Open),
        "green" => Some(Role::Start),
        _ if symbol.count == 1
            && marked.len() == 2
            && marked.iter().any(|&(_, mark)| mark == "green") =>
        {
            Some(Role::Goal)
        }
        _ => None,
    });
    sheet.corners = blocks.corners;
    let ReadOptions { start, goal, .. } = reader.options;
    for (role, words, given) in [(Role::Start, "starts", start), (Role::Goal, "ends", goal)] {
        let marks =
            sheet.symbols.iter().filter(|symbol| symbol.role == Some(role) && given.is_none());
        reader
            .remarks
            .inferred
            .extend(marks.map(|symbol| format!("the route {words} at the {} spot", symbol.text)));
    }
    Ok(sheet)
}

/// The side of the largest squares that are each all dark or all light. It is 1 for a blank image.
fn square_side(image: &Image) -> usize {
    let Size { rows, cols } = image.size;
    let mut side = 0;
    for at in image.size.coords() {
        let differs =
            |row: usize, col: usize| image.is_dark(Coord::new(row, col)) != image.is_dark(at);
        if at.col > 0 && differs(at.row, at.col - 1) {
            side = gcd(at.col, side);
        }
        if at.row > 0 && differs(at.row - 1, at.col) {
            side = gcd(at.row, side);
        }
        if side == 1 {
            break;
        }
    }
    if side == 0 { 1 } else { gcd(gcd(cols, side), rows) }
}

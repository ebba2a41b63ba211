//! The stages from a file's bytes to what its format finds there.

use std::cell::LazyCell;

use super::codec::Found;
use super::error::{Fault, ReadError};
use super::input::Input;
use super::legend::Legend;
use super::reading::{Reading, TITLE};
use super::sheet::Role;
use super::{
    Format, ReadOptions, codecs, conventions, decoration, doubts, frame, guess, list, parts, png,
    table, text,
};
use crate::maze::Size;
use crate::words::counted;

/// Hands what is found to `finish`. A fault of any stage is given its line and column.
pub(super) fn read<T>(
    input: &Input,
    reading: &mut Reading<'_>,
    finish: impl FnOnce(Found, &mut Reading<'_>) -> Result<T, Fault>,
) -> Result<T, ReadError> {
    if input.is_png {
        reading.remarks.origin.format = Some(Format::Png);
        let found = take_part(&[()], reading).and_then(|()| png::read(&input.bytes, reading));
        return Ok(found.and_then(|sheet| finish(Found::Sheet(sheet.into()), reading))?);
    }
    let text = text::decode(&input.bytes, reading)?;
    let found = frame::without_sep_line(&text, reading)
        .and_then(|text| take_part(&mazes_in(text, reading), reading))
        .and_then(|part| find(part, reading));
    found.and_then(|found| finish(found, reading)).map_err(|fault| ReadError::locate(fault, &text))
}

fn find(text: &str, reading: &mut Reading<'_>) -> Result<Found, Fault> {
    let text = decoration::strip(frame::unfence(text, reading)?, reading)?;
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    let format = codecs::detect(text, reading.options);
    reading.remarks.origin.format = Some(format);
    (codecs::of(format).read)(text, reading)
}

fn take_part<T: Copy>(parts: &[T], reading: &mut Reading<'_>) -> Result<T, Fault> {
    let count = parts.len();
    reading.remarks.origin.others = count - 1;
    if count > 1 && reading.options.part.is_none() {
        reading.infer(format!(
            "this is the first of {count} mazes in the file; --part N takes another"
        ));
    }
    parts.get(reading.options.part.unwrap_or(1) - 1).copied().ok_or_else(|| {
        Fault::option(format!("it holds {}", counted(count, "maze")))
            .cure(format!("--part goes from 1 to {count}"))
    })
}

/// How a piece of a text shows itself to be a maze of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    None,
    /// It is large enough.
    Possible,
    /// It has a title, or two gaps in its border, as half a maze might by chance.
    Weak,
    /// It has a size line or marked ends.
    Sure,
}

/// The pieces of a text, where they are mazes by themselves. Otherwise it is all one.
fn mazes_in<'t>(text: &'t str, reading: &mut Reading<'_>) -> Vec<&'t str> {
    let (options, is_part_asked) = (reading.options, reading.options.part.is_some());
    let mut pieces = parts::pieces(text);
    // A contest's input begins with the count of its cases.
    let count = table::lines(text).next().filter(|line| line.trim() == pieces.len().to_string());
    pieces[0] = count.map_or(pieces[0], |line| frame::after(pieces[0], line));
    // How the file is divided must not depend on which part the flags are meant for.
    let options = &ReadOptions { max_cells: options.max_cells, ..ReadOptions::default() };
    let lazy_signs: Vec<_> =
        pieces.iter().map(|&piece| LazyCell::new(move || sign(piece, options))).collect();
    let signs = || lazy_signs.iter().map(|sign| **sign);
    let are_several = pieces.len() > 1
        && (list::all(text).len() > 1
            || signs().all(|sign| sign >= Sign::Weak)
            || signs().filter(|&sign| sign == Sign::Sure).nth(1).is_some());
    let may_be_several = || pieces.len() > 1 && signs().all(|sign| sign >= Sign::Possible);
    if are_several || (is_part_asked && may_be_several()) {
        return pieces;
    } else if may_be_several() {
        reading.infer(format!(
            "its {} blocks of rows are read as one maze; --part N takes one of them",
            pieces.len()
        ));
    }
    vec![text]
}

fn sign(piece: &str, options: &ReadOptions) -> Sign {
    let reading = &mut Reading::new(options);
    let Ok(Found::Sheet(sheet)) = find(piece, reading) else { return Sign::None };
    let Size { rows, cols } = sheet.size;
    let roles = conventions::roles(&sheet, options);
    let (usual, is_in_doubt) =
        (Legend::completing(&roles), doubts::first(&sheet, &roles, options).is_some());
    let is_marked =
        |legend: &Legend| legend.0.contains(&Role::Start) && legend.0.contains(&Role::Goal);
    let guessed = || guess::legend(&sheet, options).filter(|_| is_in_doubt && rows.min(cols) > 2);
    let has_two_gaps = || {
        let legend = guessed().unwrap_or(usual.clone());
        sheet.border().filter(|&coord| legend.0[sheet.index_at(coord)] != Role::Wall).count() == 2
    };
    if is_marked(&usual)
        || (rows > 1 && sheet.numbers.give_the_size(sheet.size))
        || (sheet.lone_symbols().len() == 2
            && sheet.border_symbol().is_some()
            && guessed().is_some())
    {
        Sign::Sure
    } else if rows.min(cols) > 2
        && (reading.remarks.forgiven.contains(&TITLE)
            || has_two_gaps()
            || (guessed().is_some() && sheet.lone_symbols().len() == 2))
    {
        Sign::Weak
    } else if rows.min(cols) > 2 {
        Sign::Possible
    } else {
        Sign::None
    }
}

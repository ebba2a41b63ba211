//! Whether a file holds several mazes, and which of them is taken.

use std::cell::LazyCell;

use super::legend::Legend;
use super::{ambiguity, conventions, guess};
use crate::format::codecs::codec::Found;
use crate::format::error::Fault;
use crate::format::grid::list;
use crate::format::grid::sheet::Role;
use crate::format::reader::{Reader, TITLE};
use crate::format::text::{parts, slices, tokens};
use crate::format::{ReadOptions, codecs};
use crate::maze::Size;
use crate::words::counted;

pub(crate) fn take_part<T: Copy>(parts: &[T], reader: &mut Reader<'_>) -> Result<T, Fault> {
    let count = parts.len();
    reader.remarks.origin.others = count - 1;
    if count > 1 && reader.options.part.is_none() {
        reader.infer(format!(
            "this is the first of {count} mazes in the file; --part N takes another"
        ));
    }
    parts.get(reader.options.part.unwrap_or(1) - 1).copied().ok_or_else(|| {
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
pub(crate) fn mazes_in<'t>(text: &'t str, reader: &mut Reader<'_>) -> Vec<&'t str> {
    let (options, is_part_asked) = (reader.options, reader.options.part.is_some());
    let lists = list::all(text);
    let mut pieces = parts::pieces(text, &lists);
    // A contest's input begins with the count of its cases.
    let count = tokens::lines(text).next().filter(|line| line.trim() == pieces.len().to_string());
    pieces[0] = count.map_or(pieces[0], |line| slices::after(pieces[0], line));
    // How the file is divided must not depend on which part the flags are meant for.
    let options = &ReadOptions { max_cells: options.max_cells, ..ReadOptions::default() };
    let lazy_signs: Vec<_> =
        pieces.iter().map(|&piece| LazyCell::new(move || sign_of_a_maze(piece, options))).collect();
    let signs = || lazy_signs.iter().map(|sign| **sign);
    let are_several = pieces.len() > 1
        && (lists.len() > 1
            || signs().all(|sign| sign >= Sign::Weak)
            || signs().filter(|&sign| sign == Sign::Sure).nth(1).is_some());
    let may_be_several = || pieces.len() > 1 && signs().all(|sign| sign >= Sign::Possible);
    if are_several || (is_part_asked && may_be_several()) {
        return pieces;
    } else if may_be_several() {
        reader.infer(format!(
            "its {} blocks of rows are read as one maze; --part N takes one of them",
            pieces.len()
        ));
    }
    vec![text]
}

fn sign_of_a_maze(piece: &str, options: &ReadOptions) -> Sign {
    let reader = &mut Reader::new(options);
    let Ok(Found::Sheet(sheet)) = codecs::find(piece, reader) else { return Sign::None };
    let Size { rows, cols } = sheet.size;
    let roles = conventions::roles(&sheet, options);
    let (usual, is_in_doubt) =
        (Legend::completing(&roles), ambiguity::first(&sheet, &roles, options).is_some());
    let is_marked =
        |legend: &Legend| legend.0.contains(&Role::Start) && legend.0.contains(&Role::Goal);
    let guessed = || guess::legend(&sheet, options).filter(|_| is_in_doubt && rows.min(cols) > 2);
    let has_two_gaps = || {
        let legend = guessed().unwrap_or(usual.clone());
        sheet.border().filter(|&coord| legend.0[sheet.index_at(coord)] != Role::Wall).count() == 2
    };
    if is_marked(&usual)
        || (rows > 1 && sheet.numbers.include_size(sheet.size))
        || (sheet.lone_symbols().len() == 2
            && sheet.border_symbol().is_some()
            && guessed().is_some())
    {
        Sign::Sure
    } else if rows.min(cols) > 2
        && (reader.remarks.forgiven.contains(&TITLE)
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

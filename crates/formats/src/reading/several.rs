//! Whether a file holds several mazes, and which of them is taken.

use std::cell::LazyCell;

use mazestep_core::words::counted;

use super::conventions;
use crate::codecs::Found;
use crate::error::Fault;
use crate::grid::list;
use crate::grid::sheet::Role;
use crate::reader::{Reader, TITLE};
use crate::text::{parts, slices, tokens};
use crate::{ReadOptions, codecs};

pub fn take_part<T: Copy>(parts: &[T], reader: &mut Reader<'_>) -> Result<T, Fault> {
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

/// How strong the evidence is that a piece of text is a separate maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    None,
    /// It is large enough.
    Possible,
    /// It has a title, two unusual marks or two gaps in its border.
    /// Half a maze may have these too.
    Weak,
    /// It has a size line or marked ends.
    Sure,
}

/// Splits a text into its mazes. If the pieces are not separate mazes, returns the whole text.
pub fn mazes_in<'t>(text: &'t str, reader: &mut Reader<'_>) -> Vec<&'t str> {
    let options = reader.options;
    let is_part_asked = reader.options.part.is_some();
    let lists = list::all(text);
    let mut pieces = parts::pieces(text, &lists);
    // In a programming contest, the input begins with the number of mazes.
    let count = tokens::lines(text).next().filter(|line| line.trim() == pieces.len().to_string());
    pieces[0] = count.map_or(pieces[0], |line| slices::after(pieces[0], line));
    // The flags describe one part only, so they must not change how the file is divided.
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
    let side = sheet.size.rows.min(sheet.size.cols);
    let roles = conventions::roles(&sheet, options).unwrap_or_default();
    let is_marked = roles.contains(&Some(Role::Start)) && roles.contains(&Some(Role::Goal));
    if is_marked || (sheet.size.rows > 1 && sheet.numbers.include_size(sheet.size)) {
        return Sign::Sure;
    } else if side <= 2 {
        return Sign::None;
    }
    let has_marks = sheet.lone_symbols().len() == 2;
    let gaps = sheet.border().filter(|&at| roles[sheet.index_at(at)] != Some(Role::Wall));
    let has_two_gaps = gaps.count() == 2;
    match (has_marks, sheet.border_symbol()) {
        (true, Some(_)) => Sign::Sure,
        _ if has_marks || has_two_gaps || reader.remarks.forgiven.contains(&TITLE) => Sign::Weak,
        _ => Sign::Possible,
    }
}

//! Finds flags that would open a file that was refused.

use super::adjustable::Reading;
use crate::format::codecs::east_south;
use crate::format::error::{ReadError, Remedy};
use crate::format::options::End;
use crate::format::reader::Reader;
use crate::format::text::input::Input;
use crate::format::{Format, ReadOptions, text};
use crate::maze::Grid;

const KINDS: &str = "no way to read this file makes a believable maze. mazestep reads a grid with one \
    symbol for each cell (as text, a spreadsheet or a program's list), rooms drawn with +--+ or with \
    _ and |, pyamaze and Moving AI files, and PNG pictures";

/// Adds the best options that open the file. All but a higher limit are first tested with `opens`.
pub(crate) fn add(
    mut error: ReadError,
    input: &Input,
    given: &ReadOptions,
    opens: impl Fn(&ReadOptions) -> bool,
) -> ReadError {
    if error.fault.remedy == Some(Remedy::MoreCells) && given.max_cells < Grid::MAX_CELLS {
        return error.with_advice(given.clone().with_max_cells(Grid::MAX_CELLS));
    }
    let is_east_south = error.origin.format == Some(Format::EastSouth);
    let reading = Reading::of(input, given).filter(|reading| opens(reading.options()));
    let is_whole = reading.as_ref().is_some_and(|reading| !reading.ends().contains(&None));
    let has_ends_to_ask = error.origin.format.is_some_and(Format::is_course)
        || error.fault.remedy == Some(Remedy::BothEnds);
    if has_ends_to_ask && (is_east_south || !is_whole) {
        let text = text::decode(&input.bytes, &mut Reader::new(given)).unwrap_or_default();
        let size = east_south::likely_size(&text).filter(|_| is_east_south);
        let both = |end: &Option<End>| [end.clone(), Some(End::Unknown)];
        let mut asked = both(&given.goal).into_iter().flat_map(|goal| {
            both(&given.start).map(|start| ReadOptions {
                size,
                start,
                goal: goal.clone(),
                ..given.clone()
            })
        });
        if let Some(options) = asked.find(&opens) {
            return error.with_advice(options);
        }
    }
    match reading {
        Some(reading) => {
            error.note = Some(
                format!("with the flags below, the file is read as: {}", reading.meaning()).into(),
            );
            error.with_advice(reading.options().clone())
        }
        None => {
            error.note = error.origin.has_symbols.then(|| KINDS.into());
            error
        }
    }
}

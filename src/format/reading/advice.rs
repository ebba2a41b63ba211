//! The flags that open a file which was refused.

use super::adjustable::Reading;
use crate::format::codecs::east_south;
use crate::format::error::{ReadError, Remedy};
use crate::format::options::End;
use crate::format::reader::Reader;
use crate::format::text::input::Input;
use crate::format::{Format, ReadOptions, text};
use crate::maze::Grid;

/// The likeliest options that do open the file. Each is tried with `opens`, except a higher limit.
pub(crate) fn after(
    error: &ReadError,
    input: &Input,
    given: &ReadOptions,
    opens: impl Fn(&ReadOptions) -> bool + Copy,
) -> Option<ReadOptions> {
    let surveyed =
        || Reading::of(input, given).map(|survey| survey.options().clone()).filter(opens);
    let is_course = error.origin.format.is_some_and(Format::is_course);
    let asked = || {
        let text = text::decode(&input.bytes, &mut Reader::new(given)).unwrap_or_default();
        let size = east_south::likely_size(&text)
            .filter(|_| error.origin.format == Some(Format::EastSouth));
        let given = &ReadOptions { size, ..given.clone() };
        [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .map(|(start, goal)| {
                let ask = |is_asked: bool, end: &Option<End>| {
                    if is_asked { Some(End::Unknown) } else { end.clone() }
                };
                ReadOptions {
                    start: ask(start, &given.start),
                    goal: ask(goal, &given.goal),
                    ..given.clone()
                }
            })
            .find(opens)
    };
    let larger = || {
        let options = given.clone().with_max_cells(Grid::MAX_CELLS);
        (error.remedy == Some(Remedy::MoreCells) && given.max_cells < Grid::MAX_CELLS)
            .then_some(options)
    };
    let is_whole =
        |options: &ReadOptions| ![&options.start, &options.goal].contains(&&Some(End::Unknown));
    let has_ends_to_ask = is_course || error.remedy == Some(Remedy::BothEnds);
    larger().or_else(|| match surveyed() {
        Some(options) if is_whole(&options) && error.origin.format != Some(Format::EastSouth) => {
            Some(options)
        }
        surveyed => has_ends_to_ask.then(asked).flatten().or(surveyed),
    })
}

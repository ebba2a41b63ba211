//! `mazestep events --as html`.

use super::worksheet::{self, Heading, MOST_ROWS, USUAL_ROWS, Worksheet};
use crate::console::{self, CommandResult, Failure, Out, Status};
use crate::files::file_name;
use crate::job::Job;
use crate::output::batch::Item;
use crate::output::text::task;
use crate::view::Notation;

pub(crate) fn write(
    out: &mut Out,
    item: &Item,
    job: &Job,
    is_blank: bool,
    rows: Option<usize>,
) -> CommandResult {
    let mut view = job.view(1);
    // Its rows hold cells and choices, not calls.
    view.set_notation(Notation { recursive: Some(false), ..Notation::default() });
    let most = rows.filter(|_| !is_blank).unwrap_or(MOST_ROWS);
    let (worksheet, task) = (Worksheet::of(job, most), task::in_full(job));
    if worksheet.goes_on && !is_blank && rows.is_none() {
        return Err(Failure::File(format!(
            "{} has more than {MOST_ROWS} moves\nhelp: --rows N gives the first N",
            item.source.title()
        )));
    }
    let title = item.source.stem();
    // A roster's maze lies in its student's folder.
    let student =
        item.place.as_deref().and_then(|place| place.parent()).map(file_name).unwrap_or_default();
    if item.opens_output.replace(!item.shares_output) {
        worksheet::write_head(out, if item.shares_output { "Worksheets" } else { &title })?;
    }
    let blank_rows = is_blank.then(|| rows.unwrap_or(USUAL_ROWS));
    if let Some((rows, pop)) =
        blank_rows.zip(worksheet.first_pop()).filter(|(rows, pop)| pop > rows)
    {
        let name = item.heading().unwrap_or_else(|| item.source.title());
        console::say(format_args!(
            "note: {name}: the first pop is move {pop}, and the sheet has {rows} rows; --rows gives more"
        ));
    }
    let heading = Heading { title: &title, student: &student, task: &task };
    worksheet.write(out, &heading, &*view, blank_rows)?;
    Ok(Status::of(worksheet.has_found() || worksheet.goes_on))
}

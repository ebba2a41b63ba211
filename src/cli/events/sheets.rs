//! `mazestep events --as html`: writes the sheets, and warns the teacher if any are too short.

use std::cell::RefCell;

use mazestep_core::failure::Failure;
use mazestep_core::printable::{listed_names, printable_path};
use mazestep_core::words::counted;
use mazestep_export::text::task;
use mazestep_export::web::worksheet::{self, Worksheet};
use mazestep_system::files::file_name;
use mazestep_view::Notation;
use mazestep_view::job::{HandMoves, Job};

use crate::cli::batch::Item;
use crate::console::{self, CommandResult, Out, Status};

const FIRST_MOVES: usize = 20;

pub(crate) struct Sheets {
    is_blank: bool,
    rows: Option<usize>,
    /// The name of each sheet that is too short, with the number of rows that it needs.
    too_short: RefCell<Vec<String>>,
}

impl Sheets {
    pub fn new(is_blank: bool, rows: Option<usize>) -> Self {
        Self { is_blank, rows, too_short: RefCell::default() }
    }

    pub fn write(&self, out: &mut Out, item: &Item, job: &Job) -> CommandResult {
        let mut view = job.view(1);
        // A worksheet's rows hold cells and choices, not calls.
        view.set_notation(Notation { recursive: Some(false), ..Notation::default() });
        let moves = HandMoves::of(job, HandMoves::MOST);
        let most = HandMoves::MOST;
        if moves.goes_on && !self.is_blank && self.rows.is_none() {
            return Err(Failure::File(format!(
                "{} has more than {most} moves\nhelp: --rows N gives the first N",
                item.source.title()
            )));
        }
        let count = moves.made.len();
        let is_endless = moves.goes_on;
        let has_found = moves.made.iter().any(|each| each.is_found);
        let title = item.source.stem();
        // A maze that was made from a roster is in a folder with the student's name.
        let student = item
            .place
            .as_deref()
            .and_then(|place| place.parent())
            .map(file_name)
            .unwrap_or_default();
        let mut sheet = Worksheet {
            title: &title,
            student: &student,
            task: task::in_full(job),
            moves,
            holds_paths: job.about().holds_paths,
        };
        // A search with too many moves gets one page, with rows of the usual height.
        sheet.moves.made.truncate(self.rows.unwrap_or(if is_endless {
            FIRST_MOVES
        } else {
            count
        }));
        let rows = self.rows.unwrap_or(sheet.rows_to_hold(if is_endless { 0 } else { count }));
        sheet.moves.goes_on = is_endless || count > rows;
        if sheet.moves.goes_on {
            let name = item.place.as_deref().map_or_else(|| item.source.title(), printable_path);
            self.too_short
                .borrow_mut()
                .push(format!("{name} needs {}{count}", if is_endless { "over " } else { "" }));
        }
        if item.opens_output.replace(!item.shares_output) {
            worksheet::write_head(out, if item.shares_output { "Worksheets" } else { &title })?;
        }
        sheet.write(out, &*view, self.is_blank.then_some(rows))?;
        Ok(Status::of(has_found || is_endless || (sheet.moves.goes_on && !self.is_blank)))
    }

    pub fn warn_of_short_ones(self) {
        let short = self.too_short.into_inner();
        if !short.is_empty() {
            let help = if self.rows.is_some() {
                "without --rows, each sheet has the rows that it needs"
            } else {
                "choose a smaller maze or puzzle"
            };
            console::say(format_args!(
                "warning: the rows end before the search does on {}: {}\nhelp: {help}",
                counted(short.len(), "sheet"),
                listed_names(short)
            ));
        }
    }
}

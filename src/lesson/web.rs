//! A lesson as one web page.

use std::path::Path;

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable_path;
use mazestep_export::web::{MOST_STEPS, Showing, WebPage};
use mazestep_system::save::Guard;
use mazestep_view::seek_all;

use super::{Lesson, Page, html};
use crate::console::{self, CommandResult, Progress, Status};

pub(crate) fn write_web_page(lesson: &Lesson, path: &Path) -> CommandResult {
    let mut web_page = WebPage::default();
    let mut notes = Vec::new();
    let progress = Progress::counter("pages", Some(lesson.pages.len() as u64));
    let folder = Path::new(&lesson.name).parent().unwrap_or(Path::new(""));
    for (number, Page { heading, words, cue, .. }) in (1..).zip(&lesson.pages) {
        if let Some(unread) = &cue.unread {
            let help = "help: put the flags into that page's `mazestep` fence";
            return Err(Failure::File(format!("page {number}: {}\n{help}", unread.message)));
        }
        let mut remarks = Vec::new();
        web_page.add_page(heading, html::of(words, &lesson.pages, folder, &mut remarks));
        if !cue.is_text {
            let mut views = cue.views();
            let clicked = cue.opening.step..=cue.until;
            let last = seek_all(&mut views, MOST_STEPS + 1);
            let showing = Showing {
                name: &cue.source.title(),
                job: &cue.job(),
                opening: &cue.opening,
                views,
                reach: if last <= MOST_STEPS { 0..=last } else { clicked.clone() },
                clicked,
            };
            remarks.extend(web_page.show(showing).map_err(|why| {
                Failure::File(format!(
                    "page {number}: {why}\nhelp: --step and --until choose a page's steps"
                ))
            })?);
        }
        notes.extend(remarks.iter().map(|remark| format!("note: page {number}: {remark}")));
        progress.set(number);
    }
    drop(progress);
    let files = lesson.pages.iter().filter_map(|page| page.cue.source.file());
    let guard = Guard::of(files.chain([lesson.name.clone().into()]));
    console::save(&guard, path, |out| web_page.write(out, &lesson.title))?;
    notes.into_iter().for_each(console::say);
    console::say_to_person(format_args!("Wrote {}. Open it in a browser.", printable_path(path)));
    Ok(Status::Done)
}

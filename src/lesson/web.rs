//! A lesson as one web page.

use super::reading::{Lesson, Page};
use crate::console::{self, CommandResult, Failure, Progress, Status};
use crate::job::Opening;
use crate::output::image::Medium;
use crate::output::web::{Showing, WebPage};
use crate::save::Guard;
use crate::view::seek_all;
use std::path::Path;

/// On a web page, a run of up to so many steps can be explored beyond the page's own.
const WHOLE_RUN: u64 = 600;

pub(crate) fn write_web_page(lesson: &Lesson, path: &Path) -> CommandResult {
    if Medium::of(path) != Some(Medium::Html) {
        return Err(Failure::usage("the name after -o must end in .html"));
    }
    let (mut web_page, progress) =
        (WebPage::default(), Progress::counter("pages", Some(lesson.pages.len() as u64)));
    for (number, Page { heading, prose, cue }) in (1..).zip(&lesson.pages) {
        let (mut views, clicked) = (cue.views(), cue.opening.step..=cue.until);
        let last = seek_all(&mut views, WHOLE_RUN + 1);
        let Opening { panes, overlay, speed, predict, .. } = &cue.opening;
        let showing = Showing {
            heading,
            prose,
            name: &cue.source.title(),
            views,
            reach: if last <= WHOLE_RUN { 0..=last } else { clicked.clone() },
            clicked,
            panes,
            overlay: *overlay,
            speed: speed.per_second(),
            asks: *predict,
        };
        web_page.add(showing).map_err(|why| {
            Failure::File(format!(
                "page {number}: {why}\nhelp: --step and --until choose a page's steps"
            ))
        })?;
        progress.set(number);
    }
    let files = lesson.pages.iter().filter_map(|page| page.cue.source.file());
    let guard = Guard::of(files.chain([lesson.name.clone().into()]));
    console::save(&guard, path, |out| web_page.write(out, &lesson.title))?;
    Ok(Status::Done)
}

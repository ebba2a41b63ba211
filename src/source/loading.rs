//! Opens a maze or a puzzle for a command, and tells the user what was assumed about it.

use std::io::{self, IsTerminal};

use mazestep_core::failure::Failure;
use mazestep_formats::{Document, ReadError};
use mazestep_view::job::{Job, Setup, fit};

use super::Source;
use crate::console::{self, Progress};

fn spinner(source: &Source) -> Option<Progress> {
    // Someone who is typing the maze needs no spinner.
    let is_typed = matches!(source, Source::Stdin) && io::stdin().is_terminal();
    (!is_typed).then(|| Progress::spinner(format!("loading {} (Ctrl-C stops)", source.title())))
}

/// Shows a spinner if loading takes a long time.
pub(crate) fn open(source: &Source, setup: &Setup) -> Result<Job, ReadError> {
    let _progress = spinner(source);
    source.open(&setup.read).map(|job| setup.job(job))
}

/// Like `open`, but accepts only a maze.
pub(crate) fn read(source: &Source, setup: &Setup) -> Result<Document, ReadError> {
    let _progress = spinner(source);
    source.read(&setup.read).map(|document| setup.with_moves(document))
}

pub(crate) fn say_what_was_assumed(document: &Document) {
    let notes = document.inferred().chain(document.doubt_about_walls());
    notes.for_each(console::note);
    document
        .forgiven_line(false)
        .into_iter()
        .for_each(|line| console::say_to_person(format_args!("note: {line}")));
}

/// Opens the source for a console command, and prints notes about what was assumed.
pub(crate) fn load(source: &Source, setup: &Setup) -> Result<Job, Failure> {
    let job = open(source, setup).map_err(|error| source.failure(&error))?;
    if let Some(document) = job.document() {
        say_what_was_assumed(document);
    } else if job.parts() > 1 && setup.read.part.is_none() {
        let parts = job.parts();
        console::note(format_args!(
            "this is the first of {parts} in the file; --part N takes another"
        ));
    }
    Ok(job)
}

/// Like `load`, but also checks that the flags fit the job.
pub(crate) fn load_fitting(source: &Source, setup: &Setup) -> Result<Job, Failure> {
    let job = load(source, setup)?;
    fit::check_job(setup, &job).map(|()| job)
}

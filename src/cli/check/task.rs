//! Opens the maze or the puzzle that answers are graded on.

use std::path::PathBuf;

use mazestep_core::failure::Failure;
use mazestep_formats::{Blame, Format, Origin};
use mazestep_grade::{Demands, Input, Task};
use mazestep_view::job::{Job, Setup, built_in};

use crate::source::{Source, loading};

/// An invalid file in a course format is a task too: the student's program must refuse it. Any
/// other file that cannot be read is an error.
pub(super) fn open(
    source: &Source,
    setup: &Setup,
    demands: &Demands,
) -> Result<(Task, Origin), Failure> {
    let (job, origin) = match loading::open(source, setup) {
        Ok(Job::Maze(document, plan)) => {
            let origin = document.origin().clone();
            (Ok(Job::Maze(document, plan)), origin)
        }
        Ok(Job::Recording(..)) => return Err(Job::refuse_recording()),
        Ok(puzzle) => match demands.for_mazes().next() {
            Some(flag) => return Err(Failure::usage(format!("{flag} applies only to a maze"))),
            None => (Ok(puzzle), Origin::default()),
        },
        Err(error) => {
            let format = error.origin().format.or(setup.read.format);
            if error.blame() != Blame::Content || !format.is_some_and(Format::is_course) {
                return Err(source.failure(&error));
            }
            (Err(error.one_line(&source.title())), error.origin().clone())
        }
    };
    Ok((Task { job, setup: setup.clone(), demands: demands.clone() }, origin))
}

/// What a program is given. A source that is not a file, such as a puzzle's name, becomes text.
pub(super) fn input_of(source: &Source, origin: &Origin) -> Result<Input, Failure> {
    let path = PathBuf::from(source.location());
    let bytes = match (source, &origin.bytes) {
        (Source::File(path), _) if path.is_file() => return copy_of(path.clone()),
        (Source::Puzzle(_), _) if path.is_file() => return copy_of(path),
        (Source::Puzzle(text), _) => {
            let details = text.split_once(':').map_or("", |(_, details)| details);
            format!("{}\n", built_in::sudoku(details).unwrap_or(details)).into()
        }
        (_, Some(bytes)) => bytes.to_vec(),
        (_, None) => {
            return Err(Failure::usage(
                "save a maze of this size in a file, so that the program can read it too",
            ));
        }
    };
    Ok(Input { file: None, bytes })
}

fn copy_of(path: PathBuf) -> Result<Input, Failure> {
    let bytes = std::fs::read(&path).map_err(|error| Failure::cannot("read", &path, &error))?;
    Ok(Input { file: Some(path), bytes })
}

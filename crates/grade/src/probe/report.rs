//! Saves the maze that a probe has found, and says what is known of the failure.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mazestep_core::printable::{file_word, printable, printable_path, shell_word};
use mazestep_system::files::{file_name, is_code};

use super::Counterexample;
use crate::{Grade, MistakeKind, Runner, Task, Verdict, write_verdict};

pub struct Report<'r> {
    pub found: Counterexample,
    pub task: Task,
    pub runner: &'r Runner,
}

impl Report<'_> {
    /// A file name that is unused, or whose file already holds this maze.
    pub fn free_name(&self, model: Option<&Path>) -> PathBuf {
        let ending =
            model.and_then(Path::extension).map_or("txt".into(), |ending| ending.to_string_lossy());
        let names = (1..).map(|number| {
            let stem = if number == 1 { "probe".to_owned() } else { format!("probe-{number}") };
            // A Java copy gets its own folder, because it declares the same class as the original.
            match model.filter(|_| ending == "java") {
                Some(model) => Path::new(&stem).join(file_name(model)),
                None => format!("{stem}.{ending}").into(),
            }
        });
        let is_free = |path: &PathBuf| {
            Some(&**path) != model
                && (!path.exists()
                    || std::fs::read(path).is_ok_and(|held| held == self.found.maze.bytes))
        };
        names.into_iter().find(is_free).unwrap_or_default()
    }

    /// Whether a file's name is written in the program's source.
    fn program_names(&self, name: &str) -> bool {
        let sources = self.runner.program.files().into_iter().filter(|file| is_code(file));
        sources
            .filter_map(|source| std::fs::read_to_string(source).ok())
            .any(|source| source.contains(name))
    }

    pub fn write(
        &self,
        out: &mut impl Write,
        path: &Path,
        model: Option<&Path>,
        is_saved: bool,
    ) -> io::Result<()> {
        let Counterexample { maze, verdict } = &self.found;
        let file = path.to_string_lossy();
        // A copy of the user's own file may hold much more than the maze.
        let shown = maze
            .document
            .to_text(maze.document.format())
            .ok()
            .filter(|text| text.as_bytes() == maze.bytes);
        writeln!(out, "{}", shown.unwrap_or_else(|| maze.document.plain_picture()))?;
        write_verdict(out, None, verdict, &self.task, &file_word(&file))?;
        if is_saved {
            let Task { setup, demands, .. } = &self.task;
            let flags = [
                self.runner.flags(),
                demands.flags(),
                setup.search_flags(),
                vec![setup.read.flags()],
            ]
            .concat()
            .join(" ");
            writeln!(out, "\nThe maze is saved as {}. To see the mistake:", printable_path(path))?;
            writeln!(out, "  mazestep check {} {} --show", shell_word(&file), flags.trim_end())?;
            if let Some(name) = model.map(file_name).filter(|name| self.program_names(name)) {
                writeln!(
                    out,
                    "Your program opens {} by name, so first change that name in it to {}.",
                    printable(&name),
                    printable_path(path)
                )?;
            }
            if let Some(command) = self.runner.program.as_recorded(&file) {
                writeln!(out, "To step through your own program on it:\n  {command}")?;
            }
        }
        Ok(())
    }
}

/// Says that no maze can be blamed. `first` is the verdict on the first maze that was tried.
pub fn write_unread(
    out: &mut impl Write,
    runner: &Runner,
    model: Option<&Path>,
    first: &Verdict,
) -> io::Result<()> {
    use MistakeKind::{Crash, Endless, MissedPath, Recursion, RefusedValid, Segmentation};
    writeln!(out, "Your program's answer did not follow the mazes that it was given.")?;
    writeln!(
        out,
        "Either it does not read the maze, or it goes wrong in the same way on every maze."
    )?;
    match model {
        Some(file) if is_code(file) => writeln!(
            out,
            "It must use the maze in its source code, which is the one that `mazestep FILE` shows."
        )?,
        Some(file) => writeln!(
            out,
            "It must open {} in the current folder, or the file whose name replaces {{}} in the command.",
            printable_path(file)
        )?,
        None => writeln!(out, "{}", runner.how_input_is_given())?,
    }
    // Any other verdict may be about a maze that the program never saw.
    let holds_for_any_maze = first.kind.is_none_or(|kind| {
        [Crash, Endless, MissedPath, Recursion, RefusedValid, Segmentation].contains(&kind)
    });
    if first.grade != Grade::Right && (model.is_some() || holds_for_any_maze) {
        let maze = if model.is_some() { "your own maze" } else { "the first maze" };
        writeln!(out, "\nOn {maze} it is {}", first.summary())?;
        first.lines[1..].iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(())
}

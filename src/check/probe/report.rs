//! Saves the maze that a probe has found, and says what is known of the failure.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Counterexample;
use crate::check::{Grade, MistakeKind, RunFlags, Task, write_verdict};
use crate::files::{file_name, is_code};
use crate::job::Source;
use crate::printable::{printable_path, shell_word};

pub(crate) struct Report<'r> {
    pub found: Counterexample,
    pub task: Task,
    pub running: &'r RunFlags,
    /// The program printed the same output for very different mazes.
    pub is_constant: bool,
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

    /// Whether the program printed the same path for every maze, which a real search cannot do.
    fn ignores_the_maze(&self) -> bool {
        use MistakeKind::{Crash, Endless, MissedPath, Recursion, RefusedValid, Segmentation};
        let is_answer = |kind| {
            ![Crash, Endless, MissedPath, Recursion, RefusedValid, Segmentation].contains(&kind)
        };
        self.is_constant && self.found.verdict.kind.is_some_and(is_answer)
    }

    pub fn write(&self, out: &mut impl Write, path: &Path, is_saved: bool) -> io::Result<()> {
        let (Counterexample { maze, verdict }, source) =
            (&self.found, Source::File(path.to_owned()));
        let how = if is_code(path) {
            "It must use the maze that is written in its source code, which is the one that `mazestep FILE` shows."
        } else {
            self.running.how_input_is_given()
        };
        if self.ignores_the_maze() {
            writeln!(
                out,
                "Your program printed the same path for every maze, so it does not read the maze that it is given.\n{how}"
            )?;
            return if is_saved {
                writeln!(out, "\nOne of those mazes is saved as {}.", printable_path(path))
            } else {
                Ok(())
            };
        }
        // A copy of the user's own file may hold much more than the maze.
        let shown = maze
            .document
            .to_text(maze.document.format())
            .ok()
            .filter(|text| text.as_bytes() == maze.bytes);
        writeln!(out, "{}", shown.unwrap_or_else(|| maze.document.plain_picture()))?;
        write_verdict(out, None, verdict, &self.task, &source)?;
        if self.is_constant && verdict.kind != Some(MistakeKind::Recursion) {
            let first = if verdict.grade == Grade::Wrong {
                "it has this mistake on all of them"
            } else {
                "it does not print its answer"
            };
            writeln!(
                out,
                "\nYour program printed the same for every maze. Either {first}, or it does not read the maze.\n{how}"
            )?;
        }
        if is_saved {
            let Task { setup, demands, .. } = &self.task;
            let flags = [
                self.running.flags(),
                demands.flags(),
                setup.search_flags(),
                vec![setup.read.flags()],
            ]
            .concat()
            .join(" ");
            writeln!(out, "\nThe maze is saved as {}. To see the mistake:", printable_path(path))?;
            writeln!(
                out,
                "  mazestep check {} {} --show",
                shell_word(&source.argument()),
                flags.trim_end()
            )?;
            if let Some(command) =
                self.running.program().and_then(|program| program.as_recorded(&source.argument()))
            {
                writeln!(out, "To step through your own program on it:\n  {command}")?;
            }
        }
        Ok(())
    }
}

//! Adds a page to the end of a lesson file, without changing the text that is already there.

use std::path::Path;
use std::{fs, io};

use mazestep_export::text::table::markdown_text;
use mazestep_system::save::{self, Guard};
use mazestep_view::lesson::markdown::LessonFile;

use super::reading;

pub(crate) struct NewPage {
    pub heading: String,
    pub arguments: String,
    pub maze: Option<String>,
    pub words: String,
}

impl NewPage {
    fn markdown(&self) -> String {
        let fenced = |kind: &str, text: &str| {
            let longest = text.split(|symbol| symbol != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat(longest.max(2) + 1);
            format!("{fence}{kind}\n{}\n{fence}\n\n", text.trim_end_matches('\n'))
        };
        let maze = self.maze.as_ref().map(|maze| fenced("maze", maze)).unwrap_or_default();
        let [heading, words] = [&self.heading, &self.words].map(|text| markdown_text(text));
        format!("## {heading}\n\n{maze}{}{words}\n", fenced("mazestep", &self.arguments))
    }

    /// Returns the number of the new page.
    pub fn append_to(&self, path: &Path) -> io::Result<usize> {
        let held = if save::would_overwrite(path)? { fs::read(path)? } else { Vec::new() };
        let held = String::from_utf8(held).map_err(|_| io::Error::other("it is not UTF-8 text"))?;
        let gap = match held.trim_end_matches(['\r', '\n']).len() {
            0 => "",
            end if end == held.len() => "\n\n",
            _ => "\n",
        };
        let mut addition = format!("{gap}{}", self.markdown());
        if held.contains("\r\n") {
            addition = addition.replace('\n', "\r\n");
        }
        let lesson = LessonFile::parse(&format!("{held}{addition}"))
            .map_err(|fault| io::Error::other(format!("line {}: {}", fault.line, fault.cause)))?;
        let is_last = |line: usize| line > held.lines().count();
        let fence = lesson.pages.last().and_then(|page| page.arguments.as_ref());
        let Some(fence) = fence.filter(|fence| is_last(fence.line)) else {
            return Err(io::Error::other(
                "it ends inside a fence or a comment that is never closed",
            ));
        };
        reading::check_arguments(&fence.text).map_err(io::Error::other)?;
        Guard::default().file(path, |out| write!(out, "{held}{addition}"))?;
        Ok(lesson.pages.len())
    }
}

//! A web page that replays a search. It needs no other file, and contains no search code.
//!
//! What each step changes in the view is stored as data, and the scripts in `player/` lay it out.

mod frames;
mod questions;
mod run;
mod squares;
#[cfg(test)]
mod tests;
mod tree;
pub mod worksheet;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use mazestep_core::printable::markup_text;
use mazestep_core::words::{capitalised, grouped};
use mazestep_view::job::{Job, Opening};
use mazestep_view::{View, race_result, seek_all};
use run::RecordedRun;
use serde::Serialize;
use serde_json::{Value, json};

use super::image::markup;

pub const MOST_STEPS: u64 = 50_000;
const MOST_SQUARES: usize = 201 * 201;
/// In steps per second. A typical screen shows 60 frames per second.
const FASTEST: f64 = 60.0;

/// These files are joined into one script, so each must come after the files that it imports.
const SCRIPTS: [&str; 15] = [
    include_str!("web/player/elements.js"),
    include_str!("web/player/data.js"),
    include_str!("web/player/square.js"),
    include_str!("web/player/board.js"),
    include_str!("web/player/container.js"),
    include_str!("web/player/tree.js"),
    include_str!("web/player/code.js"),
    include_str!("web/player/side.js"),
    include_str!("web/player/timeline.js"),
    include_str!("web/player/words.js"),
    include_str!("web/player/address.js"),
    include_str!("web/player/quiz.js"),
    include_str!("web/player/stage.js"),
    include_str!("web/player/player.js"),
    include_str!("web/player/controls.js"),
];
const STYLE: &str =
    concat!(include_str!("web/player/page.css"), include_str!("web/player/side.css"));

/// The runs of one page.
pub struct Showing<'s> {
    /// The name of the maze or puzzle.
    pub name: &'s str,
    pub job: &'s Job,
    pub opening: &'s Opening,
    pub views: Vec<Box<dyn View>>,
    /// The steps that the user can reach, and the steps that the Next button goes through.
    pub reach: RangeInclusive<u64>,
    pub clicked: RangeInclusive<u64>,
}

/// A single run is stored as a lesson with one page.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    heading: String,
    /// This is the only markup in the data. Everything else is inserted as text.
    html: String,
    runs: Vec<usize>,
    first: u64,
    last: u64,
    step: u64,
    until: u64,
    is_by_line: bool,
    panes: Vec<&'static str>,
    speed: f64,
    notes: Vec<String>,
    /// The result of a race, which is shown at its last step.
    result: Option<String>,
}

#[derive(Default)]
pub struct WebPage {
    pages: Vec<Page>,
    steps: Steps,
}

/// The large part of the data, which is compressed.
#[derive(Default, Serialize)]
struct Steps {
    runs: Vec<RecordedRun>,
    /// The questions of each page that has any, by the page's index.
    questions: BTreeMap<usize, Vec<Value>>,
}

/// Returns a note that says which steps the page holds, or `None` if it holds them all.
fn part(views: &mut [Box<dyn View>], steps: &RangeInclusive<u64>) -> Option<String> {
    views.iter_mut().for_each(|view| view.run_mut().count_ahead(u64::MAX));
    let total = views.iter().map(|view| view.run().counted()).max()?;
    let more = if views.iter().any(|view| view.run().is_cut_short()) { "more than " } else { "" };
    let [first, last, all] = [*steps.start(), *steps.end(), total].map(grouped);
    (*steps != (0..=total) || !more.is_empty())
        .then(|| format!("the web page holds only steps {first} to {last}, of {more}{all} steps"))
}

/// Returns a sentence that says which search a student's log is compared with.
fn comparison(job: &Job, search: &dyn View) -> String {
    let order = job.document().map(|document| document.maze().order());
    let order = order.map(|order| format!(", which tries neighbours in the order {order}"));
    format!("Your log is compared with {}{}.", search.name(), order.unwrap_or_default())
}

impl WebPage {
    /// The page of one run, with as many steps as a page can hold. A note says if that is not all.
    pub fn of_run(
        name: &str,
        job: &Job,
        opening: &Opening,
    ) -> Result<(Self, Option<String>), String> {
        let mut views = opening.views(job, MOST_STEPS + 1);
        let last = seek_all(&mut views, MOST_STEPS);
        let mut web_page = Self::default();
        web_page.add_page("", String::new());
        let clicked = opening.step.min(last)..=last;
        let note =
            web_page.show(Showing { name, job, views, clicked, reach: 0..=last, opening })?;
        Ok((web_page, note))
    }

    pub fn add_page(&mut self, heading: &str, html: String) {
        self.pages.push(Page { heading: heading.to_owned(), html, ..Page::default() });
    }

    /// Puts runs on the last page, and returns a note if the page holds only some of their steps.
    /// An error says what is too large.
    pub fn show(&mut self, showing: Showing) -> Result<Option<String>, String> {
        let Showing { name, job, opening, mut views, reach, clicked } = showing;
        let size = views[0].extent().size;
        if reach.end() - reach.start() > MOST_STEPS {
            let most = grouped(MOST_STEPS);
            return Err(format!(
                "a web page holds at most {most} steps of a run, and this has more"
            ));
        } else if size.rows * size.cols > MOST_SQUARES {
            return Err(format!(
                "a web page holds a maze of at most {} cells, and this has {}; the stepper in a terminal has no such limit",
                grouped(MOST_SQUARES),
                grouped(size.rows * size.cols)
            ));
        }
        let mut page = Page {
            first: *reach.start(),
            last: *reach.end(),
            step: *clicked.start(),
            until: *clicked.end(),
            is_by_line: opening.is_by_line,
            panes: opening.panes.iter().map(Into::into).collect(),
            speed: opening.speed.per_second().min(FASTEST),
            ..self.pages.pop().unwrap_or_default()
        };
        if opening.predict {
            self.steps.questions.insert(self.pages.len(), questions::of(&mut *views[0], clicked));
        }
        let is_race = views.len() > 1;
        for view in &mut views {
            let run = RecordedRun::of(name, &mut **view, &reach, opening.overlay, is_race);
            page.notes.extend(run.lines_end.map(|step| {
                format!("The web page holds the lines only up to step {}.", grouped(step))
            }));
            page.runs.push(self.steps.runs.iter().position(|known| *known == run).unwrap_or_else(
                || {
                    self.steps.runs.push(run);
                    self.steps.runs.len() - 1
                },
            ));
        }
        if let [left, right] = &views[..] {
            page.result = race_result([&**left, &**right]);
            page.notes.extend(opening.log.as_ref().map(|_| comparison(job, &**right)));
        }
        let part = part(&mut views, &reach);
        page.notes.extend(opening.notice.clone());
        page.notes.extend(part.as_ref().map(|part| capitalised(part) + "."));
        self.pages.push(page);
        Ok(part)
    }

    pub fn write(&self, out: &mut dyn Write, title: &str) -> io::Result<()> {
        write_head(out, title, STYLE)?;
        out.write_all(include_str!("web/player/page.html").as_bytes())?;
        let mut gzip = BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
        serde_json::to_writer(&mut gzip, &self.steps)?;
        let steps = BASE64_STANDARD.encode(gzip.into_inner()?.finish()?);
        let data = json!({ "pages": self.pages, "steps": steps }).to_string();
        // `</` could end the script element early, and `<!` could hide its real end.
        let data = data.replace("</", "<\\/").replace("<!", "\\u003c!");
        writeln!(out, "<script type=\"application/json\" id=\"data\">{data}</script>")?;
        writeln!(out, "<script type=\"module\">")?;
        for line in SCRIPTS.iter().flat_map(|script| script.lines()) {
            if !line.starts_with("import ") {
                writeln!(out, "{line}")?;
            }
        }
        writeln!(out, "</script>\n</body>\n</html>")
    }
}

fn write_head(out: &mut dyn Write, title: &str, style: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}{style}</style>
</head>
<body>"#,
        markup_text(title),
        markup::colours()
    )
}

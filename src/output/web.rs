//! One web page that plays what the real search did. It needs no other file, and holds no search.
//!
//! All that the page shows is made here as escaped markup, and `player.js` only chooses among it.

mod recording;
pub(crate) mod worksheet;
pub(crate) mod worksheet_file;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::image::markup;
use crate::printable::{markup_text, printable};
use crate::prose::{Paragraph, Prose, Stress};
use crate::view::{Overlay, Pane, View, race_result};
use crate::words::grouped;
use recording::{Recorder, Recording};

pub(crate) const MOST_STEPS: u64 = 5000;
const MOST_SQUARES: usize = 201 * 201;

/// What one page of a lesson shows. A run by itself is a lesson of one page.
pub(crate) struct Showing<'s> {
    pub heading: &'s str,
    pub prose: &'s Prose,
    /// That of the maze or puzzle.
    pub name: &'s str,
    pub views: Vec<Box<dyn View>>,
    /// The steps that can be reached, and those that the clicker goes through.
    pub reach: RangeInclusive<u64>,
    pub clicked: RangeInclusive<u64>,
    pub panes: &'s [Pane],
    pub overlay: Option<Overlay>,
    pub speed: f64,
    pub asks: bool,
}

#[derive(Serialize)]
struct Page {
    heading: String,
    text: String,
    runs: Vec<usize>,
    first: u64,
    last: u64,
    step: u64,
    until: u64,
    panes: Vec<&'static str>,
    speed: f64,
    asks: bool,
    /// Of a race, at its last step.
    result: String,
}

#[derive(Default, Serialize)]
pub(crate) struct WebPage {
    #[serde(flatten)]
    recorder: Recorder,
    runs: Vec<Recording>,
    pages: Vec<Page>,
}

fn paragraph(paragraph: &Paragraph) -> String {
    let span = |(stress, text): &(Stress, String)| {
        let tag = match stress {
            Stress::None => return markup_text(text),
            Stress::Light => "em",
            Stress::Strong => "strong",
            Stress::Code => "code",
        };
        format!("<{tag}>{}</{tag}>", markup_text(text))
    };
    let class = if paragraph.is_tight { r#" class="tight""# } else { "" };
    format!(
        "<p{class}>{}{}</p>",
        paragraph.marker,
        paragraph.spans.iter().map(span).collect::<String>()
    )
}

/// Lines of code stay whole, in one element that can scroll.
fn block(lines: &[Paragraph]) -> String {
    if !lines[0].is_verbatim {
        return paragraph(&lines[0]);
    }
    let line = |line: &Paragraph| markup_text(&(line.marker.clone() + &line.text())) + "\n";
    format!("<pre>{}</pre>", lines.iter().map(line).collect::<String>())
}

fn text(prose: &Prose) -> String {
    let group = |group: &[Paragraph]| {
        let blocks =
            group.chunk_by(|one, next| one.is_verbatim && next.is_verbatim && next.is_tight);
        let inner: String = blocks.map(block).collect();
        if group[0].quotation > 0 {
            format!("<blockquote hidden>{inner}</blockquote>")
        } else {
            inner
        }
    };
    prose.paragraphs.chunk_by(|one, next| one.quotation == next.quotation).map(group).collect()
}

impl WebPage {
    /// An error says what is too large.
    pub fn add(&mut self, mut showing: Showing) -> Result<(), String> {
        let (first, last) = showing.reach.clone().into_inner();
        let size = showing.views[0].extent().size;
        if last - first > MOST_STEPS {
            return Err(format!(
                "a web page holds at most {MOST_STEPS} steps of a run, and this has more"
            ));
        } else if size.rows * size.cols > MOST_SQUARES {
            return Err(format!(
                "a web page holds a maze of at most {} cells; a picture has no such limit",
                grouped(MOST_SQUARES)
            ));
        }
        let mut runs = Vec::new();
        for (side, view) in showing.views.iter_mut().enumerate() {
            let run = self.recorder.record(
                showing.name,
                &mut **view,
                first..=last,
                showing.overlay,
                showing.asks && side == 0,
            );
            runs.push(self.runs.iter().position(|known| *known == run).unwrap_or_else(|| {
                self.runs.push(run);
                self.runs.len() - 1
            }));
        }
        let result = if let [left, right] = &showing.views[..] {
            race_result([&**left, &**right])
        } else {
            None
        };
        self.pages.push(Page {
            heading: markup_text(showing.heading),
            text: text(showing.prose),
            runs,
            first,
            last,
            step: *showing.clicked.start(),
            until: *showing.clicked.end(),
            panes: showing.panes.iter().map(Into::into).collect(),
            speed: showing.speed.min(60.0),
            asks: showing.asks,
            result: markup_text(&result.unwrap_or_default()),
        });
        Ok(())
    }

    pub fn write(&self, out: &mut dyn Write, title: &str) -> io::Result<()> {
        write_head(out, title, include_str!("web/player.css"))?;
        out.write_all(include_str!("web/player.html").as_bytes())?;
        let data = serde_json::to_string(self)?.replace("</", "<\\/");
        writeln!(out, "<script type=\"application/json\" id=\"data\">{data}</script>")?;
        writeln!(
            out,
            "<script type=\"module\">\n{}</script>\n</body>\n</html>",
            include_str!("web/player.js")
        )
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
        markup_text(&printable(title)),
        markup::inks()
    )
}

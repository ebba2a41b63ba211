//! Saves what is on the screen as a picture, or as a page of a lesson.

use std::path::{Path, PathBuf};

use mazestep_core::printable::{printable_path, reason};
use mazestep_core::words::listed;
use mazestep_export::image::{self, Caption, Framing, Medium, Picture, Side};
use mazestep_formats::{Document, Format};
use mazestep_system::files::is_markdown;
use mazestep_view::job::{Job, Setup};
use mazestep_view::{Comparison, Pane};

use super::saving::{Draft, typed_path};
use crate::lesson::NewPage;
use crate::source::Source;
use crate::tui::app::App;
use crate::tui::reopening;
use crate::tui::screens::session::{Mode, Session};

const PAGE_HELP: &str = "After the name, add --until 16 for a page that goes from here to step 16, or --step 4 for one that goes from step 4 to here.";

impl App {
    pub fn ask_where_to_save_picture(&mut self) {
        let step = self.session.as_ref().map_or(0, |session| session.player.clock());
        let name = format!("{}-step-{step}.png", self.source().stem());
        self.prompt("Save this step as (.png or .svg)", name, save_picture);
    }

    pub fn ask_for_lesson_file(&mut self) {
        self.prompt("Add this view as a page to the lesson", self.lesson_file.clone(), append_page);
        self.on_prompt(|prompt| prompt.help = Some(PAGE_HELP));
    }
}

fn sides(session: &Session) -> Vec<Side<'_>> {
    let side = |index: usize, caption: Caption| Side {
        view: if session.player.is_race() { session.player.view(index) } else { session.view() },
        board: session.board(index),
        caption,
    };
    match (&session.mode, session.asking().and_then(|asking| asking.quiz.question())) {
        (Mode::Compare(comparison), _) => vec![
            side(0, Caption::Verdict(Comparison::TITLES[0], comparison.headline.clone())),
            side(1, Caption::Verdict(Comparison::TITLES[1], String::new())),
        ],
        (_, Some(question)) => vec![side(0, Caption::Question(question.prompt.clone()))],
        _ => (0..session.player.views().count()).map(|index| side(index, Caption::Step)).collect(),
    }
}

fn save_picture(app: &mut App, typed: &str) -> Result<(), String> {
    let Some(session) = app.shown_session() else { return Ok(()) };
    let path = typed_path(app.source(), typed)?;
    let mut bytes = Vec::new();
    let framing = Framing {
        name: app.source().title(),
        panes: session.panes.shown(),
        overlay: session.overlay,
        is_bare: matches!(session.panes.enlarged, Some(Pane::Board | Pane::Tree)),
        width: None,
    };
    let picture = Picture::of_sides(&framing, &sides(session));
    match Medium::of(&path) {
        Some(Medium::Png) => picture.write_png(&mut bytes),
        Some(Medium::Svg) => picture.write_svg(&mut bytes),
        _ => {
            return Err(
                "the name must end in .png or .svg; `mazestep export` makes a GIF or a web page"
                    .to_owned(),
            );
        }
    }
    .map_err(|error| reason(&error))?;
    let is_shown = |pane: Pane| app.body().is_some_and(|body| body.sides[0].room(pane).is_some());
    let is_too_fine =
        session.overlay.is_some() && !image::has_room_for_numbers(session.view().extent().size);
    let left_out = [
        (is_shown(Pane::Paths), "the list of paths"),
        (is_shown(Pane::Cell), "the cell's history"),
        (app.shown_lesson().is_some(), "the lesson's text"),
        (is_too_fine, "the numbers"),
    ];
    let left_out =
        listed(left_out.into_iter().filter(|&(applies, _)| applies).map(|(_, name)| name));
    app.save(path, Draft::Picture { bytes, left_out });
    Ok(())
}

/// The file's path from the lesson's folder, if it is inside that folder and so moves with it.
fn from_lesson(file: &Path, lesson: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(lesson).ok()?.parent()?.canonicalize().ok()?;
    let file = file.canonicalize().ok()?;
    // Forward slashes work on every system.
    Some(file.strip_prefix(folder).ok()?.iter().collect::<Vec<_>>().join("/".as_ref()).into())
}

/// How a lesson refers to the open maze or puzzle, or `None` if it must contain the maze itself.
fn reference(app: &App, session: &Session, lesson: &Path) -> Option<Source> {
    const LARGEST_HELD: usize = 10_000;
    let size = session.view().extent().size;
    let anywhere =
        |file: &Path| from_lesson(file, lesson).or_else(|| std::path::absolute(file).ok());
    match app.source() {
        source if session.is_dirty() || source.is_read_once() => None,
        Source::Made { .. } => None,
        Source::File(file) if size.rows * size.cols > LARGEST_HELD => {
            anywhere(file).map(Source::File)
        }
        Source::File(file) => from_lesson(file, lesson).map(Source::File),
        source @ Source::Puzzle(_) if Path::new(&source.location()).is_file() => Some(
            Source::Puzzle(format!("sudoku:{}", anywhere(source.location().as_ref())?.display())),
        ),
        source => Some(source.clone()),
    }
}

fn new_page(
    app: &App,
    session: &Session,
    lesson: &Path,
    [step, until]: [u64; 2],
) -> Result<NewPage, String> {
    let mut setup = Setup { read: app.list.opened().options.clone(), ..app.setup.clone() };
    let mut job = session.lineup.job.clone();
    let mut maze = None;
    let source = reference(app, session, lesson);
    if source.is_none() {
        let document: &Document = session
            .document()
            .ok_or("a puzzle from standard input has no name to give a lesson")?;
        let redrawn = document
            .redraw_exactly()
            .or_else(|_| document.redraw(Format::Picture).map_err(|error| error.to_string()))?;
        setup.read = redrawn.document.options_to_reopen();
        if let Job::Maze(held, _) = &mut job {
            *held = redrawn.document.with_order(document.maze().order());
        }
        maze = Some(redrawn.text);
    }
    let mut arguments =
        reopening::arguments(&setup, &source.unwrap_or(Source::Stdin), &job, session, step);
    if until > step {
        arguments += &format!(" --until {until}");
    }
    Ok(NewPage {
        heading: format!("{}, step {step}", app.source().title()),
        arguments,
        maze,
        words: "What happens next?".to_owned(),
    })
}

/// Returns the typed name, and the page's first and last step. After the name, `--step N` sets the
/// first step or `--until N` sets the last. The other one is the current step.
fn name_and_steps<'t>(typed: &'t str, session: &Session) -> Result<(&'t str, [u64; 2]), String> {
    let now = session.player.clock();
    let Some((name, flag)) = typed.rsplit_once(" --").filter(|_| !is_markdown(typed.as_ref()))
    else {
        return Ok((typed, [now, now]));
    };
    let [step, until] =
        match flag.split_once([' ', '=']).map(|(flag, number)| (flag, number.trim().parse())) {
            Some(("until", Ok(until))) => [now, until],
            Some(("step", Ok(step))) => [step, now],
            _ => return Err("after the name, write --until or --step and a number".to_owned()),
        };
    match session.player.total().unwrap_or(session.player.counted()) {
        _ if until < step => {
            Err(format!("the page would begin at step {step} and end at step {until}"))
        }
        last if until > last => Err(format!("the last step is {last}")),
        _ => Ok((name.trim_end(), [step, until])),
    }
}

fn append_page(app: &mut App, typed: &str) -> Result<(), String> {
    let Some(session) = app.shown_session() else { return Ok(()) };
    let (typed, steps) = name_and_steps(typed, session)?;
    let path = typed_path(app.source(), typed)?;
    if !is_markdown(&path) {
        return Err("a lesson's name ends in .md".to_owned());
    } else if session.has_log() {
        return Err("a log is not added; write --log FILE into the page's arguments".to_owned());
    }
    let page = new_page(app, session, &path, steps)?
        .append_to(&path)
        .map_err(|error| format!("Nothing was added: {}.", reason(&error)))?;
    app.lesson_file = typed.to_owned();
    app.say(format!(
        "Added page {page} to {0}. `mazestep teach {0}` plays it.",
        printable_path(&path)
    ));
    Ok(())
}

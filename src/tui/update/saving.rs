//! Saving an edited maze or a picture of a step. A failed save changes nothing.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::files::stem;
use crate::format::{Document, Format, ReadOptions, with_text};
use crate::lesson::source::Source;
use crate::lesson::subject::Subject;
use crate::printable::{printable, printable_path, reason};
use crate::save::{self, Guard};
use crate::tui::app::App;
use crate::tui::maze_list::{Item, Loaded};
use crate::tui::popup::{Draft, OnYes, Popup, Purpose};
use crate::tui::session::Session;
use crate::words::counted;

pub(super) fn ask_where(app: &mut App, purpose: Purpose) {
    let Some(session) = app.shown_session() else { return };
    let suggestion = match app.source() {
        source if purpose == Purpose::Picture => {
            format!("{}-step-{}.png", source.stem(), session.transport.clock())
        }
        // The file itself is not offered where it would lose anything.
        Source::File(path) if purpose == Purpose::PlainMaze || loss(app, path).is_some() => {
            let ending = match app.list.opened().options.part {
                Some(part) => format!("-{part}.txt"),
                None if purpose == Purpose::PlainMaze => "-picture.txt".to_owned(),
                None => "-maze.txt".to_owned(),
            };
            path.with_file_name(stem(path) + &ending).to_string_lossy().into_owned()
        }
        source @ Source::File(_) => source.argument(),
        source => format!("{}.txt", source.stem()),
    };
    app.popup = Some(Popup::prompt(purpose, suggestion));
}

/// What a file now holds besides the maze that was opened.
fn loss(app: &App, path: &Path) -> Option<String> {
    const QUOTED: usize = 30;
    let item = app.list.opened();
    let Loaded::Ready(Subject::Maze(opened)) = &item.loaded else { return None };
    let origin = item.source.is_at(path).then(|| opened.origin());
    if let Some(others @ 1..) = origin.map(|origin| origin.others) {
        return Some(format!("its {}", counted(others, "other maze")));
    } else if let Some(format) =
        origin.and_then(|origin| origin.format).filter(|format| !format.is_written())
    {
        return Some(format!("its {format} format"));
    }
    let file = path.is_file().then(|| File::open(path).ok())??;
    let Ok(lines) = with_text(file, |text| opened.other_lines(text)) else {
        return Some("all that it holds".to_owned());
    };
    let first: String = lines.first()?.trim().chars().take(QUOTED).collect();
    let lines = counted(lines.len(), "other line");
    Some(format!("its {lines}, starting with `{}`", printable(&first)))
}

/// The file that a typed name means, if it can be saved to.
pub(super) fn typed_path(open: &Source, text: &str) -> Result<PathBuf, String> {
    // A path that is dropped on a terminal, or copied in a file manager, comes in quotes.
    let unquoted = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let typed = Path::new(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text));
    let path = match (open, typed.strip_prefix("~")) {
        // Text cannot spell every name, so the open file's own is taken as it is.
        (Source::File(own), _) if own.to_string_lossy() == text => own.clone(),
        (_, Ok(rest)) => std::env::home_dir().ok_or("there is no home folder")?.join(rest),
        _ => typed.to_owned(),
    };
    match save::would_overwrite(&path) {
        Ok(_) => Ok(path),
        Err(error) => Err(format!("Cannot save there: {}.", reason(&error))),
    }
}

pub(super) fn prepare_maze(app: &mut App, typed: &str) -> Result<(), String> {
    let Some(document) = app.shown_session().and_then(Session::document) else { return Ok(()) };
    let path = typed_path(app.source(), typed)?;
    match document.redraw_exactly() {
        Ok(redrawn) => save_after_asking(app, path, Draft::Maze(Box::new(redrawn))),
        Err(why) => {
            let redrawn = document.redraw(Format::Picture).map_err(|error| error.to_string())?;
            let loss = redrawn
                .lost
                .map_or("Nothing is lost.".to_owned(), |rule| format!("That loses {rule}."));
            let question = format!("Save it in the picture format? As it is, {why}. {loss}");
            app.popup = Some(Popup::Confirm {
                question,
                on_yes: OnYes::Save(path, Draft::Maze(Box::new(redrawn))),
            });
        }
    }
    Ok(())
}

pub(super) fn prepare_plain_maze(app: &mut App, typed: &str) -> Result<(), String> {
    let Some(document) = app.shown_session().and_then(Session::document) else { return Ok(()) };
    let plain = Document::new(document.maze().clone(), Format::Picture);
    let redrawn = plain.redraw(Format::Picture).map_err(|error| error.to_string())?;
    save_after_asking(app, typed_path(app.source(), typed)?, Draft::Maze(Box::new(redrawn)));
    Ok(())
}

pub(super) fn save_after_asking(app: &mut App, path: PathBuf, draft: Draft) {
    if path.exists() {
        let loss = matches!(draft, Draft::Maze(_)).then(|| loss(app, &path)).flatten();
        let loss = loss.map(|what| format!(", and lose {what}")).unwrap_or_default();
        let question = format!("{} exists. Overwrite it{loss}?", printable_path(&path));
        app.popup = Some(Popup::Confirm { question, on_yes: OnYes::Overwrite(path, draft) });
    } else {
        save(app, &path, draft);
    }
}

pub(super) fn save(app: &mut App, path: &Path, draft: Draft) {
    let bytes = match &draft {
        Draft::Picture { bytes, .. } => bytes,
        Draft::Maze(redrawn) => redrawn.text.as_bytes(),
    };
    let name = printable_path(path);
    if let Err(error) = Guard::default().file(path, |out| out.write_all(bytes)) {
        app.notice = Some(format!(
            "Could not save {name}: {}. Nothing is lost; try another name.",
            reason(&error)
        ));
        return;
    }
    app.notice = Some(match &draft {
        Draft::Picture { left_out, .. } if !left_out.is_empty() => {
            format!("Saved {name}, without {left_out}.")
        }
        _ => format!("Saved {name}."),
    });
    let Draft::Maze(redrawn) = draft else { return };
    let (source, document) = (Source::File(path.to_owned()), redrawn.document);
    let options = document.options_to_reopen();
    if let (Some(start), Some(goal)) = (&options.start, &options.goal) {
        app.notice = Some(format!("Saved {name}. Open it with --start {start} --goal {goal}."));
    }
    if !app.source().is_at(path) {
        app.list.add(source.clone(), Subject::Maze(document.clone()));
        app.list.mark_selected_as_open();
    }
    let options = ReadOptions { max_cells: app.setup.read.max_cells, ..options };
    *app.list.opened_mut() =
        Item::new(source, options, Loaded::Ready(Subject::Maze(document.clone())));
    if let Some(session) = &mut app.session {
        session.adopt_saved(document);
    }
}

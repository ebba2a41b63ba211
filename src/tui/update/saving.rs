//! Saving an edited maze or a picture of a step. A failed save changes nothing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use mazestep_core::printable::{printable, printable_path, reason};
use mazestep_core::words::counted;
use mazestep_formats::{Format, ReadOptions, Redrawn, Template, with_text};
use mazestep_system::files::stem;
use mazestep_system::save::{self, Guard};
use mazestep_view::job::Job;

use crate::source::Source;
use crate::tui::app::App;
use crate::tui::screens::list_item::{Item, Loaded};
use crate::tui::screens::popup::{Command, Draft, Popup, Purpose, Reply};
use crate::tui::screens::session::Session;

pub(super) fn ask_where(item: &Item, session: &Session, purpose: Purpose) -> Reply {
    let suggestion = match &item.source {
        source if purpose == Purpose::Picture => {
            format!("{}-step-{}.png", source.stem(), session.player.clock())
        }
        source if in_place(item, session).is_some() => source.argument(),
        // Suggest another name if overwriting the file would lose anything.
        Source::File(path) if loss(item, path).is_some() => {
            let ending = match item.options.part {
                Some(part) => format!("-{part}.txt"),
                None => "-maze.txt".to_owned(),
            };
            path.with_file_name(stem(path) + &ending).to_string_lossy().into_owned()
        }
        source @ Source::File(_) => source.argument(),
        source => format!("{}.txt", source.stem()),
    };
    Reply::Open(Popup::prompt(purpose, suggestion))
}

/// Reads the open file from disk again, and replaces its maze with the edited one.
fn in_place(item: &Item, session: &Session) -> Option<Draft> {
    let Source::File(path) = &item.source else { return None };
    let bytes = path.is_file().then(|| fs::read(path).ok())??;
    let (bytes, document) =
        Template::of(&bytes, &item.options)?.filled(session.document()?.maze())?;
    Some(Draft::InPlace(bytes, document.into()))
}

/// Describes what overwriting a file would lose, apart from the maze that was opened.
fn loss(item: &Item, path: &Path) -> Option<String> {
    const QUOTED: usize = 30;

    let Loaded::Ready(Job::Maze(opened, _)) = &item.loaded else { return None };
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

/// Turns a typed name into a path, or says why nothing can be saved there.
pub(super) fn typed_path(open: &Source, text: &str) -> Result<PathBuf, String> {
    // A path that is dropped on a terminal, or copied in a file manager, may have quotes.
    let unquoted = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let typed = Path::new(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text));
    let path = match (open, typed.strip_prefix("~")) {
        // Not every file name is valid text, so the open file's own path is reused.
        (Source::File(own), _) if own.to_string_lossy() == text => own.clone(),
        (_, Ok(rest)) => std::env::home_dir().ok_or("there is no home folder")?.join(rest),
        _ => typed.to_owned(),
    };
    match save::would_overwrite(&path) {
        Ok(_) => Ok(path),
        Err(error) => Err(format!("Cannot save there: {}.", reason(&error))),
    }
}

pub(super) fn prepare_maze(item: &Item, session: &Session, typed: &str) -> Result<Reply, String> {
    let Some(document) = session.document() else { return Ok(Reply::Nothing) };
    let path = typed_path(&item.source, typed)?;
    let is_same_kind =
        matches!(&item.source, Source::File(own) if own.extension() == path.extension());
    if is_same_kind && let Some(draft) = in_place(item, session) {
        return Ok(Reply::Do(Command::Save(path, draft)));
    }
    let save = |redrawn: Redrawn| Command::Save(path, Draft::Maze(Box::new(redrawn)));
    Ok(match document.redraw_exactly() {
        Ok(redrawn) => Reply::Do(save(redrawn)),
        Err(why) => {
            let redrawn = document.redraw(Format::Picture).map_err(|error| error.to_string())?;
            let loss = redrawn
                .lost
                .map_or("Nothing is lost.".to_owned(), |rule| format!("That loses {rule}."));
            let question = format!("Save it in the picture format? As it is, {why}. {loss}");
            Reply::Open(Popup::Confirm { question, on_yes: save(redrawn) })
        }
    })
}

pub(super) fn ask_to_overwrite(item: &Item, path: PathBuf, draft: Draft) -> Reply {
    if !path.exists() {
        return Reply::Do(Command::Overwrite(path, draft));
    }
    let name = printable_path(&path);
    let question = match (&draft, loss(item, &path)) {
        (Draft::InPlace(..), _) if item.source.is_at(&path) => {
            format!("Change the edited cells in {name}? The rest of the file stays as it is.")
        }
        (Draft::Picture { .. }, _) | (_, None) => format!("{name} exists. Overwrite it?"),
        (_, Some(loss)) => format!("{name} exists. Overwrite it, and lose {loss}?"),
    };
    Reply::Open(Popup::Confirm { question, on_yes: Command::Overwrite(path, draft) })
}

pub(super) fn save(app: &mut App, path: &Path, draft: Draft) -> Reply {
    let bytes = match &draft {
        Draft::Picture { bytes, .. } | Draft::InPlace(bytes, _) => bytes,
        Draft::Maze(redrawn) => redrawn.text.as_bytes(),
    };
    let name = printable_path(path);
    if let Err(error) = Guard::default().file(path, |out| out.write_all(bytes)) {
        return Reply::Say(format!(
            "Could not save {name}: {}. Nothing is lost; try another name.",
            reason(&error)
        ));
    }
    let (options, document) = match draft {
        Draft::InPlace(_, document) => (app.list.opened_mut().options.clone(), *document),
        Draft::Maze(redrawn) => (redrawn.document.options_to_reopen(), redrawn.document),
        Draft::Picture { left_out, .. } if left_out.is_empty() => {
            return Reply::Say(format!("Saved {name}."));
        }
        Draft::Picture { left_out, .. } => {
            return Reply::Say(format!("Saved {name}, without {left_out}."));
        }
    };
    let source = Source::File(path.to_owned());
    let flags = options.flags();
    let notice = if flags.is_empty() {
        format!("Saved {name}.")
    } else {
        format!("Saved {name}. Open it with {flags}.")
    };
    app.list.opened_mut().is_unsaved = false;
    if !app.source().is_at(path) {
        app.list.add(source.clone(), Job::of_maze(document.clone()));
        app.list.mark_selected_as_open();
    }
    let options = ReadOptions { max_cells: app.setup.read.max_cells, ..options };
    *app.list.opened_mut() =
        Item::new(source, options, Loaded::Ready(Job::of_maze(document.clone())));
    if let Some(session) = &mut app.session {
        session.adopt_saved(document);
    }
    Reply::Say(notice)
}

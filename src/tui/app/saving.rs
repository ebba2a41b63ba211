//! Saving an edited maze or a picture of a step. A failed save changes nothing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use mazestep_core::printable::{printable, printable_path, reason};
use mazestep_core::words::counted;
use mazestep_formats::{Document, Format, ReadOptions, Redrawn, Template, with_text};
use mazestep_system::files::stem;
use mazestep_system::save::{self, Guard};
use mazestep_view::job::Job;

use crate::source::Source;
use crate::tui::app::App;
use crate::tui::screens::list_item::{Item, Loaded};
use crate::tui::screens::session::Session;

/// Data that is ready to be written to a file.
pub(super) enum Draft {
    Picture {
        bytes: Vec<u8>,
        left_out: String,
    },
    Maze(Box<Redrawn>),
    /// The open file's bytes with only the edited cells changed, and the maze that they describe.
    InPlace(Vec<u8>, Box<Document>),
}

fn suggested_name(item: &Item, session: &Session) -> String {
    match &item.source {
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
    }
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
    if text.is_empty() {
        return Err("expected a file name".to_owned());
    }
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

impl App {
    pub fn ask_where_to_save_maze(&mut self) {
        if let Some(session) = &self.session {
            self.prompt(
                "Save the maze as",
                suggested_name(self.list.opened(), session),
                Self::save_maze,
            );
        }
    }

    fn save_maze(&mut self, typed: &str) -> Result<(), String> {
        let Some(session) = &self.session else { return Ok(()) };
        let Some(document) = session.document() else { return Ok(()) };
        let item = self.list.opened();
        let path = typed_path(&item.source, typed)?;
        let is_same_kind =
            matches!(&item.source, Source::File(own) if own.extension() == path.extension());
        if is_same_kind && let Some(draft) = in_place(item, session) {
            self.save(path, draft);
            return Ok(());
        }
        match document.redraw_exactly() {
            Ok(redrawn) => self.save(path, Draft::Maze(redrawn.into())),
            Err(why) => {
                let redrawn =
                    document.redraw(Format::Picture).map_err(|error| error.to_string())?;
                let loss = match redrawn.lost {
                    Some(rule) => format!("That loses {rule}."),
                    None => "Nothing is lost.".to_owned(),
                };
                let question = format!("Save it in the picture format? As it is, {why}. {loss}");
                self.confirm(question, |app| app.save(path, Draft::Maze(redrawn.into())));
            }
        }
        Ok(())
    }

    /// Asks first if that would overwrite a file.
    pub(super) fn save(&mut self, path: PathBuf, draft: Draft) {
        if !path.exists() {
            return self.write(&path, draft);
        }
        let item = self.list.opened();
        let name = printable_path(&path);
        let question = match (&draft, loss(item, &path)) {
            (Draft::InPlace(..), _) if item.source.is_at(&path) => {
                format!("Change the edited cells in {name}? The rest of the file stays as it is.")
            }
            (Draft::Picture { .. }, _) | (_, None) => format!("{name} exists. Overwrite it?"),
            (_, Some(loss)) => format!("{name} exists. Overwrite it, and lose {loss}?"),
        };
        self.confirm(question, move |app| app.write(&path, draft));
    }

    fn write(&mut self, path: &Path, draft: Draft) {
        let bytes = match &draft {
            Draft::Picture { bytes, .. } | Draft::InPlace(bytes, _) => bytes,
            Draft::Maze(redrawn) => redrawn.text.as_bytes(),
        };
        let name = printable_path(path);
        if let Err(error) = Guard::default().file(path, |out| out.write_all(bytes)) {
            let why = reason(&error);
            return self
                .say(format!("Could not save {name}: {why}. Nothing is lost; try another name."));
        }
        self.say(format!("Saved {name}."));
        match draft {
            Draft::InPlace(_, document) => {
                self.go_on_with(path, self.list.opened().options.clone(), *document)
            }
            Draft::Maze(redrawn) => {
                self.go_on_with(path, redrawn.document.options_to_reopen(), redrawn.document)
            }
            Draft::Picture { left_out, .. } if left_out.is_empty() => {}
            Draft::Picture { left_out, .. } => {
                self.say(format!("Saved {name}, without {left_out}."))
            }
        }
    }

    /// Makes the file that was just saved the open one.
    fn go_on_with(&mut self, path: &Path, options: ReadOptions, document: Document) {
        let flags = options.flags();
        if !flags.is_empty() {
            self.say(format!("Saved {}. Open it with {flags}.", printable_path(path)));
        }
        let source = Source::File(path.to_owned());
        let job = Job::of_maze(document.clone());
        self.list.opened_mut().is_unsaved = false;
        if !self.source().is_at(path) {
            self.list.add(source.clone(), job.clone());
            self.list.mark_selected_as_open();
        }
        let options = ReadOptions { max_cells: self.setup.read.max_cells, ..options };
        *self.list.opened_mut() = Item::new(source, options, Loaded::Ready(job));
        self.on_session(|session| session.adopt_saved(document));
    }
}

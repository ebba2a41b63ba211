//! Saving an edited maze or a picture of a step. A failed save changes nothing.

use std::path::{Path, PathBuf};

use super::App;
use super::dialog::{Deed, Popup, Purpose};
use crate::format::{Format, ReadOptions, Redrawn, printable_path};
use crate::lesson::class::stem;
use crate::lesson::source::Source;
use crate::report::picture::{self, Medium, Subject};
use crate::save;
use crate::tui::rescue::Unsaved;
use crate::tui::session::Session;
use crate::tui::shelf::{Item, Loaded};

/// What is ready to be written.
pub(in crate::tui) enum Draft {
    Picture(Vec<u8>),
    Maze(Box<Redrawn>),
}

fn short_name(session: &Session) -> String {
    stem(Path::new(&session.source.title()))
}

impl App {
    pub(super) fn ask_where_to_save(&mut self, purpose: Purpose) {
        let Some(session) = self.stage() else { return };
        let suggestion = match &session.source {
            _ if purpose == Purpose::Picture => {
                format!("{}-step-{}.png", short_name(session), session.replay().step())
            }
            Source::File(path) if session.document.format() == Format::Png => {
                path.with_extension("txt").to_string_lossy().into_owned()
            }
            Source::File(_) => session.source.argument(),
            _ => format!("{}.txt", short_name(session)),
        };
        self.ask(purpose, suggestion);
    }

    /// The file that a typed name means, if it can be saved to.
    pub fn typed_path(&self, text: &str) -> Result<PathBuf, String> {
        // A path that is dropped on a terminal, or copied in a file manager, comes in quotes.
        let unquoted = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
        let typed = Path::new(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text));
        let path = match (self.stage().map(|session| &session.source), typed.strip_prefix("~")) {
            // Text cannot spell every name, so the open file's own is taken as it is.
            (Some(Source::File(own)), _) if own.to_string_lossy() == text => own.clone(),
            (_, Ok(rest)) => std::env::home_dir().ok_or("there is no home folder")?.join(rest),
            _ => typed.to_owned(),
        };
        match save::would_overwrite(&path) {
            Ok(_) => Ok(path),
            Err(error) => Err(format!("Cannot save there: {}.", save::reason(&error))),
        }
    }

    pub(super) fn prepare_picture(&mut self, path: PathBuf) -> Result<(), String> {
        let Some(session) = self.stage() else { return Ok(()) };
        let (subject, mut bytes) =
            (Subject { name: &session.source.title(), document: &session.document }, Vec::new());
        match Medium::of(&path) {
            Some(Medium::Png) => picture::write_png(&mut bytes, &subject, session.replay()),
            Some(Medium::Svg) => picture::write_svg(&mut bytes, &subject, session.replay()),
            _ => {
                return Err(
                    "the name must end in .png or .svg; `mazestep export` makes a GIF".to_owned()
                );
            }
        }
        .map_err(|error| save::reason(&error))?;
        self.save_after_asking(path, Draft::Picture(bytes));
        Ok(())
    }

    pub(super) fn prepare_maze(&mut self, path: PathBuf) -> Result<(), String> {
        let Some(session) = self.stage() else { return Ok(()) };
        match session.document.redraw_exactly() {
            Ok(redrawn) => self.save_after_asking(path, Draft::Maze(Box::new(redrawn))),
            Err(why) => {
                let redrawn =
                    session.document.redraw(Format::Picture).map_err(|error| error.to_string())?;
                let loss = redrawn
                    .lost
                    .map_or("Nothing is lost.".to_owned(), |rule| format!("That loses {rule}."));
                let question = format!("Save it in the picture format? As it is, {why}. {loss}");
                self.popup = Some(Popup::Confirm {
                    question,
                    deed: Deed::Save(path, Draft::Maze(Box::new(redrawn))),
                });
            }
        }
        Ok(())
    }

    pub(super) fn save_after_asking(&mut self, path: PathBuf, draft: Draft) {
        if path.exists() {
            let question = format!("{} exists. Overwrite it?", printable_path(&path));
            self.popup = Some(Popup::Confirm { question, deed: Deed::Overwrite(path, draft) });
        } else {
            self.save(&path, draft);
        }
    }

    pub(super) fn save(&mut self, path: &Path, draft: Draft) {
        let bytes = match &draft {
            Draft::Picture(bytes) => bytes,
            Draft::Maze(redrawn) => redrawn.text.as_bytes(),
        };
        if let Err(error) = save::file(path, |out| out.write_all(bytes)) {
            self.notice = Some(format!(
                "Could not save {}: {}. Nothing is lost; try another name.",
                printable_path(path),
                save::reason(&error)
            ));
            return;
        }
        self.notice = Some(format!("Saved {}.", printable_path(path)));
        let (Draft::Maze(redrawn), Some(session)) = (draft, &mut self.session) else { return };
        let (source, document) = (Source::File(path.to_owned()), redrawn.document);
        let options = document.options_to_reopen();
        if let (Some(start), Some(goal)) = (options.start, options.goal) {
            self.notice = Some(format!(
                "Saved {}. Open it with --start {start} --goal {goal}.",
                printable_path(path)
            ));
        }
        if session.source.argument() == source.argument() {
            self.shelf.items[self.opened] =
                Item { source: source.clone(), loaded: Loaded::Ready(document.clone()) };
        } else {
            self.shelf.add(source.clone(), document.clone());
            self.opened = self.shelf.selected;
        }
        session.adopt_saved(
            source,
            document,
            ReadOptions { max_cells: session.setup.read.max_cells, ..options },
        );
    }

    /// The edits that would be lost if the stepper ended now.
    pub fn unsaved(&self) -> Option<Unsaved> {
        let session = self.session.as_ref().filter(|session| session.editor.is_dirty)?;
        Some(Unsaved { name: short_name(session), document: session.document.clone() })
    }
}

//! Keeps unsaved edits when there is no time to ask about them.

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazestep_core::printable::printable_path;
use mazestep_formats::{Document, Format};
use tempfile::NamedTempFile;

pub(super) struct Unsaved {
    pub name: String,
    pub document: Document,
}

impl Unsaved {
    fn text(&self) -> String {
        let document = &self.document;
        let exact =
            document.redraw_exactly().ok().filter(|_| document.format() != Format::MovingAi);
        exact.map_or_else(|| document.plain_picture(), |redrawn| redrawn.text)
    }

    /// Writes a new file, which is removed again unless it is kept.
    fn draft_in(&self, folder: &Path) -> Option<NamedTempFile> {
        let plain = |symbol: char| if symbol.is_alphanumeric() { symbol } else { '-' };
        let prefix = self.name.chars().take(40).map(plain).collect::<String>() + "-recovered-";
        let mut file =
            tempfile::Builder::new().prefix(&prefix).suffix(".txt").tempfile_in(folder).ok()?;
        file.write_all(self.text().as_bytes()).ok().map(|()| file)
    }

    fn draft(&self) -> Option<NamedTempFile> {
        let here = std::env::current_dir().ok().and_then(|folder| self.draft_in(&folder));
        here.or_else(|| self.draft_in(&std::env::temp_dir()))
    }

    fn rescue(&self) -> String {
        match self.draft().and_then(|draft| draft.keep().ok()) {
            Some((_, path)) => format!("Your unsaved edits are in {}", printable_path(&path)),
            None => format!(
                "Your unsaved edits could not be written to a file, so here they are:\n{}",
                self.text()
            ),
        }
    }
}

#[derive(Default)]
struct Held {
    edits: Vec<Unsaved>,
    /// Windows gives no warning before it closes a window, so there each edit is written at once.
    drafts: Vec<NamedTempFile>,
}

/// Holds the latest edits, so that any thread can save them. They are saved only once.
#[derive(Clone, Default)]
pub(super) struct Rescue(Arc<Mutex<Held>>);

impl Rescue {
    fn held(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold(&self, edits: Vec<Unsaved>) {
        let mut held = self.held();
        let old = held.edits.iter();
        let new = edits.iter();
        if cfg!(windows)
            && !old.map(|old| old.document.maze()).eq(new.map(|new| new.document.maze()))
        {
            held.drafts = edits.iter().filter_map(Unsaved::draft).collect();
        }
        held.edits = edits;
    }

    /// Writes the edits to new files, and returns a message that names them. A second caller waits.
    pub fn write(&self) -> Option<String> {
        let mut held = self.held();
        let messages: Vec<String> = held.edits.iter().map(Unsaved::rescue).collect();
        *held = Held::default();
        (!messages.is_empty()).then(|| messages.join("\n"))
    }
}

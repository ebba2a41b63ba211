//! Keeps unsaved edits when there is no time to ask about them.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::format::{Document, Format};
use crate::printable::printable_path;

pub(super) struct Unsaved {
    pub name: String,
    pub document: Document,
}

/// Holds the latest edits, so that any thread can save them. They are saved only once.
#[derive(Clone, Default)]
pub(super) struct Rescue(Arc<Mutex<Option<Unsaved>>>);

impl Rescue {
    fn held(&self) -> MutexGuard<'_, Option<Unsaved>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold(&self, edits: Option<Unsaved>) {
        *self.held() = edits;
    }

    /// Writes the edits to a new file, and returns a message that names it. A second caller waits.
    pub fn write(&self) -> Option<String> {
        let mut held = self.held();
        let Unsaved { name, document } = held.take()?;
        let exact =
            document.redraw_exactly().ok().filter(|_| document.format() != Format::MovingAi);
        let text = exact.map_or_else(|| document.plain_picture(), |redrawn| redrawn.text);
        let plain = |symbol: char| if symbol.is_alphanumeric() { symbol } else { '-' };
        let prefix = format!("{}-recovered-", name.chars().take(40).map(plain).collect::<String>());
        let write_in = |folder: PathBuf| {
            let mut file =
                tempfile::Builder::new().prefix(&prefix).suffix(".txt").tempfile_in(folder).ok()?;
            file.write_all(text.as_bytes()).ok()?;
            file.keep().ok().map(|(_, path)| path)
        };
        let written = std::env::current_dir().ok().and_then(write_in);
        Some(match written.or_else(|| write_in(std::env::temp_dir())) {
            Some(path) => format!("Your unsaved edits are in {}", printable_path(&path)),
            None => format!(
                "Your unsaved edits could not be written to a file, so here they are:\n{text}"
            ),
        })
    }
}

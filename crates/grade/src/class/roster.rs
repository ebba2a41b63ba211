//! Reads a list of students, as one name per line or as a table, and names a folder for each.

mod columns;
mod entries;
mod gradebook;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use entries::{Entry, Headings};
pub use gradebook::{Gradebook, OldCell};
use mazestep_core::failure::Failure;
use mazestep_core::printable::{listed_names, printable, printable_path};
use mazestep_core::words::{counted, listed};
use mazestep_formats::{first_garbled_line, with_text};
use mazestep_system::files::portable_name;

use super::layout::with_id;
use super::names;
use super::register::{Person, Register};

/// This limit in bytes leaves room for an extension within any system's limit on file names.
const LONGEST_NAME: usize = 150;
/// Real gradebooks are much smaller than this many bytes.
const LARGEST_FILE: u64 = 1 << 28;

pub struct Roster {
    /// A folder name for each student, in order. They are all different, even if case is ignored.
    pub folders: Vec<String>,
    entries: Vec<Entry>,
    headings: Option<Headings>,
    saved: Vec<u8>,
    /// How the file was read.
    pub notes: Vec<String>,
}

impl Roster {
    /// `name_columns` are the headings of the name columns, if the user has chosen them.
    pub fn open(path: &Path, name_columns: Option<&str>) -> Result<Self, Failure> {
        let mut saved = Vec::new();
        let shown = printable_path(path);
        mazestep_system::files::open_input(path)
            .and_then(|input| input.take(LARGEST_FILE).read_to_end(&mut saved))
            .map_err(|error| Failure::cannot("read", path, &error))?;
        let mut roster = Self::read(&saved, name_columns)
            .map_err(|why| Failure::File(format!("{shown}: {why}")))?;
        for note in &mut roster.notes {
            *note = format!("{shown}: {}", printable(note));
        }
        Ok(roster)
    }

    fn read(saved: &[u8], name_columns: Option<&str>) -> Result<Self, String> {
        let roster = with_text(saved, |text| Self::of(text, name_columns));
        Ok(Self { saved: saved.to_vec(), ..roster.map_err(|error| error.cause().to_string())?? })
    }

    /// Each name whose folder had an id or a line number added, with that folder. A name is left
    /// out if another folder has exactly that name.
    pub fn renamed(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs =
            self.folders.iter().filter_map(|folder| Some((with_id(folder)?.0, folder.as_str())));
        pairs.filter(|(name, _)| !self.folders.iter().any(|folder| folder == name))
    }

    pub(super) fn register(&self) -> Register {
        let person = |(entry, folder): (&Entry, &String)| Person {
            shown: folder.clone(),
            name: entry.name.clone(),
            ids: entry.ids.clone(),
            github: entry.github.clone(),
        };
        Register::of_roster(self.entries.iter().zip(&self.folders).map(person).collect())
    }

    fn of(text: &str, name_columns: Option<&str>) -> Result<Self, String> {
        if text.starts_with("PK\u{3}\u{4}") {
            return Err("it is a workbook or a zip\nhelp: save it as \"CSV UTF-8\"".into());
        } else if let Some(line) = first_garbled_line(text) {
            let help = "help: save it as \"CSV UTF-8\", or as UTF-8 text";
            return Err(format!("line {line} is not UTF-8, so its accents would be lost\n{help}"));
        }
        let headings = Headings::find(text, name_columns);
        let (entries, place) = match (&headings, name_columns) {
            (Some(headings), _) => {
                let name = &headings.columns.name;
                let noun = if name.len() == 1 { "column" } else { "columns" };
                (headings.entries(text)?, format!("from the {noun} {}", headings.named(name)))
            }
            (None, Some(chosen)) => {
                return Err(format!(
                    "no line near the top has the headings that --name-column gives: {}",
                    printable(chosen)
                ));
            }
            (None, None) => (entries::list(text)?, "one on each line".to_owned()),
        };
        let (entries, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(Entry::is_student);
        if entries.is_empty() {
            return Err("it holds no names".into());
        }
        let mut notes = vec![format!("{}, {place}", counted(entries.len(), "name"))];
        let above =
            (1..).zip(text.lines()).take(headings.as_ref().map_or(0, |found| found.row.line - 1));
        let titles =
            above.filter(|(_, line)| line.contains(char::is_alphanumeric)).map(|(line, _)| line);
        match titles.chain(others.iter().map(|entry| entry.line)).collect::<Vec<_>>()[..] {
            [] => {}
            [line] => notes.push(format!("line {line} is left out, since it names no student")),
            ref lines => notes
                .push(format!("lines {} are left out, since they name no student", listed(lines))),
        }
        let folders = folders(&entries, &mut notes)?;
        Ok(Self { folders, entries, headings, saved: Vec::new(), notes })
    }
}

/// Makes a name that is valid on every system for a single folder that is not hidden.
fn safe(name: &str) -> String {
    portable_name(name.trim_start_matches(['.', ' ']))
}

/// Names a folder for each student. Students with the same name get their id added, or else their
/// line number.
fn folders(entries: &[Entry], notes: &mut Vec<String>) -> Result<Vec<String>, String> {
    let names: Vec<String> = entries.iter().map(|entry| safe(&entry.name)).collect();
    let mut uses: HashMap<String, usize> = HashMap::new();
    names.iter().for_each(|name| *uses.entry(names::key(name)).or_default() += 1);
    let mut folders = Vec::new();
    let mut lines = HashMap::new();
    let mut twins = Vec::new();
    for (entry, name) in entries.iter().zip(&names) {
        let id = safe(entry.ids.first().map_or("", String::as_str));
        if name.is_empty() || name.len() + id.len() > LONGEST_NAME {
            return Err(format!("line {} cannot be a folder's name", entry.line));
        }
        let is_twin = uses[&names::key(name)] > 1;
        let folder = match id.is_empty() {
            false if is_twin => format!("{name} ({id})"),
            true if is_twin => format!("{name} (line {})", entry.line),
            _ => name.clone(),
        };
        if let Some(earlier) = lines.insert(folder.to_lowercase(), entry.line) {
            return Err(format!("lines {earlier} and {} are the same student", entry.line));
        }
        twins.extend((is_twin && id.is_empty()).then(|| folder.clone()));
        folders.push(folder);
    }
    if !twins.is_empty() {
        notes.push(format!(
            "{} are alike: {}; with a column `id`, their work can be told apart in a download",
            counted(twins.len(), "name"),
            listed_names(twins)
        ));
    }
    Ok(folders)
}

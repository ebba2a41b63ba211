//! A list of students, as a name on each line or as a table, and a folder's name for each.

use std::collections::HashMap;
use std::io::Read;

use regex::Regex;

use super::layout::with_id;
use super::names::Index;
use crate::format::{first_garbled_line, with_text};
use crate::printable::{is_unprintable, listed_names};
use crate::words::counted;

/// Headings in lower case and without blanks, the most trusted first.
const FULL: &[&str] = &[
    "fullname",
    "studentname",
    "name",
    "names",
    "student",
    "students",
    "displayname",
    "sortablename",
];
const GIVEN: &[&str] = &["firstname", "givenname", "givennames", "forename", "first", "given"];
const FAMILY: &[&str] = &["lastname", "familyname", "surname", "last", "family"];
/// The first three are what the downloads of Canvas, Blackboard and Moodle carry.
const IDS: &[&str] = &[
    "id",
    "username",
    "identifier",
    "userid",
    "studentid",
    "idnumber",
    "login",
    "email",
    "emailaddress",
];
/// The rows that Canvas adds to its gradebook.
const NOBODY: &[&str] = &["Points Possible", "Student, Test"];
/// The headings are looked for among so many lines.
const TITLE_LINES: usize = 12;
/// In bytes, which leaves room for an id and an extension within any system's limit.
const LONGEST_NAME: usize = 150;

pub(crate) struct Roster {
    /// One for each student, in order. No two are the same on any system.
    pub folders: Vec<String>,
    pub notes: Vec<String>,
}

struct Entry {
    line: usize,
    name: String,
    id: String,
}

impl Roster {
    pub fn read(input: impl Read) -> Result<Self, String> {
        with_text(input, Self::of).map_err(|error| error.cause().to_string())?
    }

    /// Each name that has been given an id or a line, and is no folder's by itself, with that folder.
    pub fn renamed(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs =
            self.folders.iter().filter_map(|folder| Some((with_id(folder)?.0, folder.as_str())));
        pairs.filter(|(name, _)| !self.folders.iter().any(|folder| folder == name))
    }

    fn of(text: &str) -> Result<Self, String> {
        if text.starts_with("PK\u{3}\u{4}") {
            return Err("it is a workbook or a zip\nhelp: save it as \"CSV UTF-8\"".into());
        } else if let Some(line) = first_garbled_line(text) {
            let help = "help: save it as \"CSV UTF-8\", or as UTF-8 text";
            return Err(format!("line {line} is not UTF-8, so its accents would be lost\n{help}"));
        }
        let mut notes = Vec::new();
        let mut entries = match below_a_title(text) {
            Some((above, entries)) => {
                let titles = (1..)
                    .zip(text.lines())
                    .take(above)
                    .filter(|(_, line)| line.contains(char::is_alphanumeric));
                notes.extend(titles.map(|(line, _)| {
                    format!("line {line} stands above the headings, and is passed over")
                }));
                entries
            }
            None => list(text)?,
        };
        entries.retain(|entry| {
            let is_student = !entry.name.is_empty()
                && !entry.name.starts_with("```")
                && !NOBODY.contains(&entry.name.as_str());
            if !is_student {
                notes.push(format!("line {} names no student, and is passed over", entry.line));
            }
            is_student
        });
        if entries.is_empty() {
            return Err("it holds no names".into());
        }
        let folders = folders(&entries, &mut notes)?;
        Ok(Self { folders, notes })
    }
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A table near the top of a text, and the count of the lines above it.
fn below_a_title(text: &str) -> Option<(usize, Vec<Entry>)> {
    let mut rest = text;
    for (above, line) in text.split_inclusive('\n').take(TITLE_LINES).enumerate() {
        let may_be_headings = !line.trim().is_empty() && !NOBODY.contains(&line.trim());
        if let Some(mut entries) = table(rest).filter(|_| may_be_headings) {
            entries.iter_mut().for_each(|entry| entry.line += above);
            return Some((above, entries));
        }
        rest = &rest[line.len()..];
    }
    None
}

/// The rows under a line of headings, if the text starts with one.
fn table(text: &str) -> Option<Vec<Entry>> {
    let first = text.lines().find(|line| !line.trim().is_empty())?;
    let separator =
        [b'\t', b';', b','].into_iter().max_by_key(|&sign| first.matches(sign as char).count())?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .has_headers(false)
        .from_reader(text.as_bytes());
    let mut rows =
        reader.records().flatten().filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    let headings: Vec<String> = rows
        .next()?
        .iter()
        .map(|heading| heading.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), ""))
        .collect();
    let column = |names: &[&str]| {
        names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
    };
    // Beside a given or a family name, a plain "name" is the other of the two.
    let name = match (column(GIVEN), column(FAMILY), column(FULL)) {
        (Some(given), Some(family), _) => vec![given, family],
        (Some(given), None, Some(rest)) if headings[rest] == "name" => vec![given, rest],
        (None, Some(family), Some(rest)) if headings[rest] == "name" => vec![rest, family],
        (given, family, full) => vec![full.or(family).or(given).or(column(&["username"]))?],
    };
    let id = column(IDS);
    let entry = |row: csv::StringRecord| {
        let cell = |column: usize| row.get(column).unwrap_or_default();
        // Under a lone heading, a comma is part of the name.
        let cells: Vec<&str> = if headings.len() == 1 {
            row.iter().collect()
        } else {
            name.iter().map(|&at| cell(at)).collect()
        };
        Entry {
            line: row.position().map_or(0, |position| position.line() as usize),
            name: tidy(&cells.join(if headings.len() == 1 { "," } else { " " })),
            // Moodle writes "Participant 123".
            id: id
                .and_then(|id| cell(id).split_whitespace().next_back())
                .unwrap_or_default()
                .to_owned(),
        }
    };
    Some(rows.map(entry).collect())
}

fn list(text: &str) -> Result<Vec<Entry>, String> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let other_column = Regex::new(r"[,;\t].*[\d@]|[\d@].*[,;\t]|([,;\t].*){3}")
        .map_err(|error| error.to_string())?;
    if let Some((line, _)) = lines.clone().find(|(_, line)| other_column.is_match(line.trim())) {
        return Err(format!(
            "line {line} has several columns, and no heading says which holds the names\nhelp: head it `name`, or two columns `first name` and `last name`"
        ));
    }
    let entry = |(line, name): (usize, &str)| Entry {
        line,
        name: tidy(&name.replace('"', "")),
        id: String::new(),
    };
    Ok(lines.map(entry).collect())
}

/// A name that every system takes for one visible folder.
fn safe(name: &str) -> String {
    let is_unsafe = |symbol: char| r#"/\:*?"<>|"#.contains(symbol) || is_unprintable(symbol);
    let name = name.replace(is_unsafe, "_");
    let name = name.trim_matches(['.', ' ']);
    let device = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .iter()
        .any(|each| device.eq_ignore_ascii_case(each));
    if is_device { format!("_{name}") } else { name.to_owned() }
}

/// Where names are alike, each is followed by its id. Without ids, the same name is followed by its line.
fn folders(entries: &[Entry], notes: &mut Vec<String>) -> Result<Vec<String>, String> {
    let names: Vec<String> = entries.iter().map(|entry| safe(&entry.name)).collect();
    let index = Index::of(names.iter().map(String::as_str));
    let (mut folders, mut lines) = (Vec::new(), HashMap::new());
    let mut twins = Vec::new();
    for (entry, name) in entries.iter().zip(&names) {
        let id = safe(&entry.id);
        if name.is_empty() || name.len() + id.len() > LONGEST_NAME {
            return Err(format!("line {} cannot be a folder's name", entry.line));
        }
        let is_twin = index.alike(name).len() > 1;
        let folder = match id.is_empty() {
            false if is_twin => format!("{name} ({id})"),
            true if index.find(name).len() > 1 => format!("{name} (line {})", entry.line),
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

//! Finds the students in a roster's text. Text that could be read in two ways is refused.

use std::sync::LazyLock;

use mazestep_core::printable::printable;
use mazestep_core::words::listed;
use regex::Regex;

use super::columns::{Columns, heads_ids, may_head_names};
use super::table::{self, Row, SEPARATORS};

/// The headings are looked for in this many lines at the top.
const TITLE_LINES: usize = 12;
/// Rows that a course system or a spreadsheet adds. The words of each are in alphabetical order.
const NOBODY: &[&str] = &[
    "points possible",
    "student test",
    "demo student",
    "zzdemo zzstudent",
    "average",
    "average class",
    "average overall",
    "mean",
    "median",
    "total",
];
const CHOOSE: &str =
    "help: name the column with --name-column HEADING, or two with --name-column FIRST,LAST";

static SEVERAL_COLUMNS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[,;\t].*[\d@]|[\d@].*[,;\t]|([,;\t].*){3}").expect("the pattern is valid")
});

/// Moodle writes a word before the number, as in `Participant 4712` or `Teilnehmer/in4712`.
static MOODLE_ID: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\D*[ /]\D*(\d+)$").expect("the pattern is valid"));

pub(super) struct Entry {
    pub line: usize,
    /// The index of its row in the table, where the headings are row 0.
    pub row: usize,
    pub name: String,
    /// One for each column of ids, the most trusted first.
    pub ids: Vec<String>,
    pub github: String,
}

/// The row of headings, and how the table under it is written.
pub(super) struct Headings {
    pub row: Row,
    pub separator: u8,
    pub columns: Columns,
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_nobody(name: &str) -> bool {
    let lower = name.to_lowercase();
    let mut words: Vec<&str> =
        lower.split([' ', ',', ':', '"', '\n']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.is_empty() || name.starts_with("```") || NOBODY.contains(&words.join(" ").as_str())
}

impl Entry {
    pub fn is_student(&self) -> bool {
        let is_preview = |text: &String| text.to_lowercase().ends_with("_previewuser");
        !is_nobody(&self.name) && !self.ids.iter().chain([&self.name]).any(is_preview)
    }
}

/// The text from the start of `line`, which is counted from 1.
pub(super) fn from_line(text: &str, line: usize) -> &str {
    &text[text.split_inclusive('\n').take(line - 1).map(str::len).sum()..]
}

impl Headings {
    /// Finds the line near the top with the most known headings. A title may look like a heading.
    pub fn find(text: &str, chosen: Option<&str>) -> Option<Self> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_nobody(line)).take(TITLE_LINES);
        let tries = lines.flat_map(|(line, _)| SEPARATORS.map(|separator| (line, separator)));
        let headings = |(line, separator)| {
            let row = table::rows(from_line(text, line), separator, line).next()?;
            Some(Self { columns: Columns::of(&row.cells, chosen)?, row, separator })
        };
        // In a tie, `max_by_key` gives the last one.
        tries
            .filter_map(headings)
            .max_by_key(|found| (found.columns.understood(), found.row.cells.len()))
    }

    pub fn named(&self, columns: &[usize]) -> String {
        listed(columns.iter().map(|&at| format!("`{}`", printable(self.row.cell(at)))))
    }

    pub fn entries(&self, text: &str) -> Result<Vec<Entry>, String> {
        let rows = table::rows(from_line(text, self.row.line), self.separator, self.row.line);
        let entries: Vec<Entry> = (0..)
            .zip(rows)
            .skip(1)
            .map(|(at, row)| self.entry(at, &row))
            .collect::<Result<_, _>>()?;
        let has_single_word =
            entries.iter().any(|entry| entry.is_student() && !entry.name.contains([' ', ',']));
        match self.columns.rival.filter(|_| has_single_word) {
            Some(rival) => Err(format!(
                "the column {} may hold only a part of each name, and {} the rest\n{CHOOSE}",
                self.named(&self.columns.name),
                self.named(&[rival])
            )),
            None => Ok(entries),
        }
    }

    fn entry(&self, at: usize, row: &Row) -> Result<Entry, String> {
        let line = row.line;
        let width = self.row.cells.len();
        if row.has_open_quote || (width == 1 && row.cell(0).contains('\n')) {
            return Err(format!("line {line} has a quote (\") that is not closed"));
        }
        let name = if width == 1 {
            // If there is only one heading, a comma is part of the name.
            let name = row.cells.join(",");
            if row.cells.len() > 1 && SEVERAL_COLUMNS.is_match(&name) {
                return Err(format!(
                    "line {line} has several columns, but only one has a heading\nhelp: give each column a heading"
                ));
            }
            name
        } else {
            let extra = row.cells.get(width..).unwrap_or_default();
            let is_split =
                |at: &usize| row.cells.get(at + 1).is_some_and(|next| next.starts_with(' '));
            if !extra.concat().trim().is_empty()
                || (!extra.is_empty() && self.columns.name.iter().any(is_split))
            {
                return Err(format!(
                    "line {line} has more cells than there are headings\nhelp: put a name that has a comma in quotes, as in \"Silva, Ana\", and give each column a heading"
                ));
            }
            self.columns.name.iter().map(|&at| row.cell(at)).collect::<Vec<_>>().join(" ")
        };
        let id = |&at: &usize| {
            let cell = row.cell(at);
            if let Some(moodle) = MOODLE_ID.captures(cell) {
                moodle[1].to_owned()
            } else if cell.contains(' ') {
                String::new()
            } else {
                cell.to_owned()
            }
        };
        Ok(Entry {
            line,
            row: at,
            name: tidy(&name),
            ids: self.columns.ids.iter().map(id).collect(),
            github: self.columns.github.map(|at| row.cell(at).to_owned()).unwrap_or_default(),
        })
    }
}

/// A roster without headings has a name on each line.
pub(super) fn list(text: &str) -> Result<Vec<Entry>, String> {
    let entry = |(line, name): (usize, &str)| Entry {
        line,
        row: 0,
        name: tidy(name.replace('"', "").trim_end_matches([',', ';', '\t', ' '])),
        ids: Vec::new(),
        github: String::new(),
    };
    let lines = (1..).zip(text.lines());
    let is_headings = |line: &str| {
        line.split([',', ';', '\t']).filter(|cell| may_head_names(cell)).count() > 1
            || heads_ids(line)
    };
    let mut written = lines.clone().filter(|(_, line)| line.contains(char::is_alphanumeric));
    let table = written.clone().next().filter(|(_, line)| is_headings(line));
    if let Some((line, _)) = table.or(written
        .find(|(_, line)| SEVERAL_COLUMNS.is_match(line.trim_end_matches([',', ';', '\t', ' ']))))
    {
        return Err(format!(
            "line {line} is not just a name, and no heading says which column holds the names\n{CHOOSE}"
        ));
    }
    let entries: Vec<Entry> = lines.map(entry).filter(|entry| !entry.name.is_empty()).collect();
    // A title, or a last line such as "25 students", has a colon or a number, unlike the names.
    let is_odd = |entry: &&Entry| {
        let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        entry.is_student() && (entry.name.contains(':') || entry.name.split(' ').any(is_number))
    };
    let is_second_of_a_name = |entry: &Entry| {
        let name = entry.name.trim_end_matches(|last: char| !last.is_alphabetic());
        entries.iter().filter(|other| other.name.starts_with(name)).count() > 1
    };
    let has_plain_names = entries.iter().any(|entry| !is_odd(&entry));
    let ends = entries.first().into_iter().chain(entries.last());
    match ends.filter(is_odd).find(|entry| has_plain_names && !is_second_of_a_name(entry)) {
        Some(odd) => Err(format!(
            "line {} does not look like a name\nhelp: delete that line, or put the heading `name` directly above the first name",
            odd.line
        )),
        None => Ok(entries),
    }
}

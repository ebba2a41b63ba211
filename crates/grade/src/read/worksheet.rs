//! A table of steps, in CSV or Markdown, which is read by its headings.

use std::ops::Range;

use super::lines::lines_with;

/// This replaces Markdown's `\|` while a row is split into cells.
const ESCAPED_BAR: &str = "\u{1}";

pub struct FilledWorksheet {
    /// There is at least one row, and the rows are in the order of their lines.
    pub rows: Vec<Row>,
    /// The table has the headings that `mazestep events` writes, so it needs a row for every step.
    pub is_ours: bool,
}

pub struct Row {
    /// The row's line, counted from 1.
    pub line: u32,
    pub number: String,
    /// The event and its cell or choice, as in `push 1 2`.
    pub step: String,
    pub container: String,
}

/// The position of each column in a row.
struct Columns {
    number: usize,
    step: Vec<usize>,
    container: Range<usize>,
    is_ours: bool,
}

impl Columns {
    fn of(headings: &csv::StringRecord) -> Option<Self> {
        let headings: Vec<String> = headings
            .iter()
            .map(|heading| heading.trim_matches(['*', '#', ' ']).to_lowercase())
            .collect();
        let at = |name: &str| headings.iter().position(|heading| heading == name);
        let number = at("step")?;
        let event = at("event")?;
        let container = headings
            .iter()
            .position(|heading| pattern!(r"\b(container|stack|queue)\b").is_match(heading))?;
        // Without quotes, the container's entries spill into the next columns that have no heading.
        let next = (container + 1..headings.len()).find(|&next| !headings[next].is_empty());
        let own = at("row")
            .zip(at("col"))
            .map(|(row, col)| vec![row, col])
            .or(at("choice").map(|choice| vec![choice]));
        let others = || {
            (0..headings.len())
                .filter(|at| ![number, event, container].contains(at) && !headings[*at].is_empty())
                .collect()
        };
        Some(Self {
            number,
            is_ours: own.is_some(),
            step: [vec![event], own.unwrap_or_else(others)].concat(),
            container: container..next.unwrap_or(usize::MAX),
        })
    }

    fn row(&self, line: u32, cells: &csv::StringRecord) -> Row {
        let joined = |columns: &mut dyn Iterator<Item = usize>| {
            let text =
                columns.map(|at| cells.get(at).unwrap_or_default()).collect::<Vec<_>>().join(" ");
            text.trim().replace('\n', " ").replace('\\', "").replace(ESCAPED_BAR, "|")
        };
        Row {
            line,
            number: joined(&mut [self.number].into_iter()),
            step: joined(&mut self.step.iter().copied()),
            container: joined(&mut self.container.clone().take_while(|&at| at < cells.len())),
        }
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .quoting(separator != b'|')
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes())
}

pub(super) fn worksheet(text: &str) -> Option<FilledWorksheet> {
    const MOST_TRIED: usize = 100;
    let may_be_headings = pattern!(
        r"(?i)\bevent\b.*\b(container|stack|queue)\b|\b(container|stack|queue)\b.*\bevent\b"
    );
    let (above, separator, columns) =
        lines_with(text, may_be_headings).take(MOST_TRIED).find_map(|(above, line)| {
            b"|,;\t".iter().find_map(|&separator| {
                Some((
                    above,
                    separator,
                    Columns::of(&reader(line, separator).records().next()?.ok()?)?,
                ))
            })
        })?;
    let below = text.splitn(above + 2, '\n').nth(above + 1)?.replace("\\|", ESCAPED_BAR);
    let mut rows = Vec::new();
    for cells in reader(&below, separator).records().flatten() {
        // The position of a record includes any empty lines before it.
        let position = cells.position()?;
        let empty =
            below.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n').count();
        let row = columns.row((above + 1 + position.line() as usize + empty) as u32, &cells);
        // Titles, separator lines and remarks are skipped: they have no number and no full step.
        let has_word = |text: &str| text.contains(char::is_alphanumeric);
        if row.number.parse::<u64>().is_ok() || (has_word(&row.step) && row.step.contains(' ')) {
            rows.push(row);
        }
    }
    (!rows.is_empty()).then_some(FilledWorksheet { rows, is_ours: columns.is_ours })
}

impl FilledWorksheet {
    pub fn row(&self, line: u32) -> Option<&Row> {
        self.rows.get(self.rows.binary_search_by_key(&line, |row| row.line).ok()?)
    }
}

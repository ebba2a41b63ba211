//! Writes a roster again with one column of grades filled in, and every other byte as it was.

use std::sync::LazyLock;

use encoding_rs::UTF_8;
use mazestep_core::failure::Failure;
use mazestep_core::printable::printable;
use mazestep_formats::encode;
use regex::Regex;

use super::Roster;
use super::entries::{Headings, from_line};
use super::table::{self, Row};

/// What Canvas, Blackboard and Brightspace add to the name of an assignment.
static SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r" (\(\d+\)|\[Total Pts.*|\|\d+|Points Grade( <.*)?)$")
        .expect("the pattern is valid")
});
static POINTS_IN_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:Total Pts:(?: up to)?|MaxPoints:) ?([\d.,]+)").expect("the pattern is valid")
});
/// How Moodle and Blackboard write a cell that has no grade yet.
const UNGRADED: [&str; 3] = ["", "-", "Needs Grading"];

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// What a student's cell holds before it is filled in.
pub enum OldCell {
    Empty,
    Number(f64),
    /// A note such as `EX`, which means that the student is excused.
    Other(String),
}

pub struct Gradebook<'r> {
    roster: &'r Roster,
    headings: &'r Headings,
    column: usize,
}

impl<'r> Gradebook<'r> {
    /// `wanted` is a whole heading, one without its system's suffix, or the first words of just one.
    pub fn of(roster: &'r Roster, wanted: &str) -> Result<Self, Failure> {
        let headings = roster.headings.as_ref().ok_or(Failure::usage(
            "--fill needs a roster with headings\nhelp: give --roster the file that your course system exports",
        ))?;
        let all: Vec<usize> = (0..headings.row.cells.len()).collect();
        let (wanted, lower) = (wanted.trim(), wanted.trim().to_lowercase());
        let tests: [&dyn Fn(&str) -> bool; 4] = [
            &|heading| heading == wanted,
            &|heading| heading.to_lowercase() == lower,
            &|heading| SUFFIX.replace(heading, "").to_lowercase() == lower,
            &|heading| {
                let heading = heading.to_lowercase();
                heading.strip_prefix(&lower).is_some_and(|rest| rest.starts_with([' ', ':', ',']))
            },
        ];
        let passing = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            all.iter().copied().filter(|&at| test(headings.row.cell(at))).collect()
        };
        let found =
            tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default();
        let columns = &headings.columns;
        let wanted = printable(wanted);
        let why = match found[..] {
            [column] if columns.name.contains(&column) || columns.ids.contains(&column) => {
                format!(
                    "the column {} says who a student is, so it cannot take grades",
                    headings.named(&found)
                )
            }
            [column] => return Ok(Self { roster, headings, column }),
            [] => format!(
                "the roster has no column `{wanted}`\nhelp: its headings are {}",
                headings.named(&all)
            ),
            _ => format!(
                "`{wanted}` fits the columns {}\nhelp: give --fill more of the heading",
                headings.named(&found)
            ),
        };
        Err(Failure::usage(why))
    }

    pub fn heading(&self) -> String {
        self.headings.named(&[self.column])
    }

    fn rows(&self, text: &str) -> Vec<Row> {
        table::rows(text, self.headings.separator, 1).collect()
    }

    fn saved_rows(&self) -> Vec<Row> {
        self.rows(from_line(&UTF_8.decode(&self.roster.saved).0, self.headings.row.line))
    }

    /// The column's points possible, if the file gives them.
    pub fn points(&self) -> Option<f64> {
        let rows = self.saved_rows();
        let heading = &self.headings.row;
        let in_heading = POINTS_IN_HEADING.captures(heading.cell(self.column));
        let canvas = rows.iter().find(|row| row.cell(0).eq_ignore_ascii_case("points possible"));
        let next = self.column + 1;
        let moodle =
            rows.get(1).filter(|_| heading.cell(next).eq_ignore_ascii_case("maximum grade"));
        let points = in_heading
            .and_then(|found| number(&found[1]))
            .or(canvas.and_then(|row| number(row.cell(self.column))))
            .or(moodle.and_then(|row| number(row.cell(next))));
        points.filter(|&points| points > 0.0)
    }

    /// Each student's cell, in the roster's order.
    pub fn old_cells(&self) -> Vec<OldCell> {
        let rows = self.saved_rows();
        let cells = self.roster.entries.iter().map(|entry| {
            match rows.get(entry.row).map_or("", |row| row.cell(self.column)) {
                cell if UNGRADED.contains(&cell) => OldCell::Empty,
                cell => number(cell).map_or(OldCell::Other(printable(cell)), OldCell::Number),
            }
        });
        cells.collect()
    }

    /// Returns the file with the grades filled in.
    pub fn filled(&self, grades: &[Option<f64>]) -> Result<Vec<u8>, Failure> {
        let saved = &self.roster.saved;
        let (text, encoding, _) = UTF_8.decode(saved);
        let old = from_line(&text, self.headings.row.line);
        let rows = self.rows(old);
        let separator = char::from(self.headings.separator);
        let mark = self.decimal_mark(&rows);
        let mut wanted: Vec<Vec<String>> = rows.iter().map(|row| row.cells.clone()).collect();
        let mut new = text[..text.len() - old.len()].to_owned();
        let mut done = 0;
        for (entry, grade) in self.roster.entries.iter().zip(grades) {
            let (Some(grade), Some(row)) = (grade, rows.get(entry.row)) else { continue };
            let value = grade.to_string().replace('.', mark);
            // If the row is too short, separators are added to reach the column.
            let end = row.places.last().map_or(0, |last| last.end);
            let place = row.places.get(self.column).cloned().unwrap_or(end..end);
            let lacking = (self.column + 1).saturating_sub(row.cells.len());
            let needs_quotes = value.contains(separator)
                || old.get(place.clone()).is_some_and(|was| was.starts_with('"'));
            new += old.get(done..place.start).unwrap_or_default();
            new.extend(std::iter::repeat_n(separator, lacking));
            new += &if needs_quotes { table::quoted(&value) } else { value.clone() };
            done = place.end;
            wanted[entry.row].resize(row.cells.len() + lacking, String::new());
            wanted[entry.row][self.column] = value;
        }
        new += old.get(done..).unwrap_or_default();
        let order_mark = saved.strip_suffix(&encode(&text, encoding)[..]);
        let read_back =
            self.rows(from_line(&new, self.headings.row.line)).into_iter().map(|row| row.cells);
        match order_mark.filter(|_| self.has_its_students(&rows) && read_back.eq(wanted)) {
            Some(order_mark) => Ok([order_mark, &encode(&new, encoding)].concat()),
            None => Err(Failure::File(
                "the roster has stray quotes or unusual characters, so it cannot be written again safely\nhelp: export it again, or save it as \"CSV UTF-8\"".into(),
            )),
        }
    }

    /// The students were read from a cleaned-up text. This checks that its rows match these rows.
    fn has_its_students(&self, rows: &[Row]) -> bool {
        let letters = |text: &str| text.replace(|symbol: char| !symbol.is_alphanumeric(), "");
        self.roster.entries.iter().all(|entry| {
            let name = |row: &Row| {
                self.headings
                    .columns
                    .name
                    .iter()
                    .map(|&at| letters(row.cell(at)))
                    .collect::<String>()
            };
            rows.get(entry.row).is_some_and(|row| {
                name(row) == letters(&entry.name) && !row.cells.concat().contains('\0')
            })
        })
    }

    /// The decimal separator that most numbers use in the column, or else in the file. Numbers such
    /// as `1,000` are ignored, because they may be thousands.
    fn decimal_mark(&self, rows: &[Row]) -> &'static str {
        let decimal = Regex::new(r"^-?\d+[.,](\d\d?|\d{4,}) ?%?$").expect("the pattern is valid");
        let has_commas = |cells: Vec<&str>| {
            let numbers = cells.into_iter().filter(|cell| decimal.is_match(cell));
            let (commas, points): (Vec<_>, Vec<_>) = numbers.partition(|cell| cell.contains(','));
            (commas.len() != points.len()).then_some(commas.len() > points.len())
        };
        let own = rows.iter().map(|row| row.cell(self.column)).collect();
        let all = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.trim()).collect();
        // A file that separates cells with semicolons usually has decimal commas.
        if has_commas(own).or(has_commas(all)).unwrap_or(self.headings.separator == b';') {
            ","
        } else {
            "."
        }
    }
}

//! Tables as aligned text, CSV or Markdown. A user's text is escaped in each of them.

use std::io::{self, Write};

use mazestep_core::printable::printable;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStyle {
    Text,
    Csv,
    /// CSV for a file that a spreadsheet will open directly.
    Excel,
    Markdown,
}

/// Prints CSV and Markdown a row at a time. Text needs every row first, to align them.
pub fn write(
    out: &mut dyn Write,
    style: TableStyle,
    header: Vec<String>,
    rows: &mut dyn Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let columns = header.len();
    let mut rows = std::iter::once(header).chain(rows);
    match style {
        TableStyle::Text => write_aligned(out, columns, rows),
        TableStyle::Csv => write_csv(out, &mut rows),
        TableStyle::Excel => {
            // Without a byte-order mark, Excel reads the file in the local code page.
            out.write_all("\u{feff}".as_bytes())?;
            write_csv(out, &mut rows.map(|row| row.into_iter().map(unchanged_by_excel).collect()))
        }
        TableStyle::Markdown => rows.by_ref().enumerate().try_for_each(|(index, row)| {
            let cells: Vec<String> = row.iter().map(|cell| markdown_text(cell)).collect();
            writeln!(out, "| {} |", cells.join(" | "))?;
            if index == 0 { writeln!(out, "|{}", "---|".repeat(columns)) } else { Ok(()) }
        }),
    }
}

/// Writes a heading that separates a table from the one before it in the same output.
pub fn write_heading(out: &mut impl Write, style: TableStyle, heading: &str) -> io::Result<()> {
    match style {
        TableStyle::Markdown => writeln!(out, "\n## {}\n", markdown_text(heading)),
        _ => write_csv(out, &mut [vec![heading.to_owned()]].into_iter()),
    }
}

pub(super) fn write_csv(
    out: &mut dyn Write,
    rows: &mut dyn Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(out);
    for row in rows {
        writer.write_record(row.iter().map(|cell| spreadsheet_text(cell))).map_err(|error| {
            match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            }
        })?;
    }
    writer.flush()
}

fn write_aligned(
    out: &mut dyn Write,
    columns: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let rows: Vec<Vec<String>> =
        rows.map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or_default();
    let widths: Vec<usize> = (0..columns).map(width).collect();
    for row in &rows {
        let aligned = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column == 0 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        writeln!(out, "{}", aligned.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

/// Excel would turn `007` into 7, `1e5` into 100000 and `1-2` into a date.
fn unchanged_by_excel(cell: String) -> String {
    let is_numeric = cell.starts_with(|symbol: char| symbol.is_ascii_digit())
        && cell.chars().all(|symbol| symbol.is_ascii_digit() || "-/.:eE".contains(symbol));
    let is_whole =
        cell.len() <= 11 && cell.parse::<u64>().is_ok_and(|number| number.to_string() == cell);
    if is_numeric && !is_whole { format!("'{cell}") } else { cell }
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn spreadsheet_text(cell: &str) -> String {
    let text = printable(cell);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub fn markdown_text(cell: &str) -> String {
    let text = printable(cell);
    let mut escaped = String::with_capacity(text.len());
    for (at, symbol) in text.char_indices() {
        let before = text[..at].chars().next_back();
        let after = text[at + symbol.len_utf8()..].chars().next();
        let is_markup = match symbol {
            '\\' | '|' | '*' | '`' | '[' | ']' | '~' | '&' => true,
            // `<1,0>` is not a tag, and an underscore inside a word is not emphasis.
            '<' => !after.is_some_and(|next| next.is_ascii_digit()),
            '_' => {
                !(before.is_some_and(char::is_alphanumeric)
                    && after.is_some_and(char::is_alphanumeric))
            }
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(style: TableStyle, cell: &str) -> String {
        let mut out = Vec::new();
        write(
            &mut out,
            style,
            vec!["name".into(), "n".into()],
            &mut [vec![cell.into(), "1".into()]].into_iter(),
        )
        .unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_name_is_never_a_formula() {
        assert_eq!(table(TableStyle::Csv, "=SUM(A1,B1)"), "name,n\n\"'=SUM(A1,B1)\",1\n");
        assert_eq!(table(TableStyle::Csv, " @x"), "name,n\n' @x,1\n");
    }

    #[test]
    fn a_name_never_breaks_a_markdown_table() {
        assert_eq!(
            table(TableStyle::Markdown, "a|<b>\n_c_d"),
            "| name | n |\n|---|---|\n| a\\|\\<b>\\\\n_c_d | 1 |\n"
        );
    }

    #[test]
    fn wide_letters_stay_aligned_and_escapes_are_shown() {
        assert_eq!(table(TableStyle::Text, "王小明"), "name    n\n王小明  1\n");
        assert!(!table(TableStyle::Text, "\x1b[2J").contains('\x1b'));
    }
}

//! The columns of a table of steps that are not the step itself: its number, and the container.

pub(in crate::check) struct FilledWorksheet<'t> {
    lines: Vec<&'t str>,
    separator: char,
    /// Which fields hold the step's number, and the container.
    columns: [usize; 2],
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let is_between = move |symbol: char| {
        is_quoted ^= symbol == '"';
        symbol == separator && !is_quoted
    };
    line.split(is_between).map(|field| field.trim().trim_matches('"')).collect()
}

pub(in crate::check) fn worksheet(text: &str) -> Option<FilledWorksheet<'_>> {
    let header = pattern!(r"(?im)^\W*step\s*([|,;\t])\W*event\b.*\b(container|stack|queue)\b.*$")
        .captures(text)?;
    let separator = header[1].chars().next()?;
    let names = fields(&header[0], separator);
    let column = |pattern: &regex::Regex| names.iter().position(|name| pattern.is_match(name));
    let columns = [column(pattern!("(?i)^step$"))?, column(pattern!("(?i)container|stack|queue"))?];
    Some(FilledWorksheet { lines: text.lines().collect(), separator, columns })
}

impl FilledWorksheet<'_> {
    /// The step's number and the container, as a line gives them. Lines count from 1.
    pub fn row(&self, line: u32) -> [String; 2] {
        let fields = fields(self.lines.get(line as usize - 1).unwrap_or(&""), self.separator);
        // The container is the last column, and may hold the separator without quotes.
        let [step, held] = self.columns;
        [
            fields.get(step).unwrap_or(&"").to_string(),
            fields.get(held..).unwrap_or_default().join(" ").replace('\\', ""),
        ]
    }
}

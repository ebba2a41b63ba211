//! A lesson's words, as paragraphs for a terminal.

use mazestep_core::printable::{is_unprintable, printable};
use pulldown_cmark::{Alignment, Event, Tag, TagEnd};
use unicode_width::UnicodeWidthStr;

const DEEPEST_INDENT: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stress {
    #[default]
    None,
    Light,
    Strong,
    Struck,
    Code,
}

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    /// A list item's bullet or number, with its indent.
    pub marker: String,
    pub spans: Vec<(Stress, String)>,
    /// There is no blank line before this paragraph, as with list items and lines of code.
    pub is_tight: bool,
    /// It is a line of code or a table's row, which should not be wrapped.
    pub is_verbatim: bool,
    /// The number of the quotation that this paragraph is in, from 1. It is 0 outside a quotation.
    pub quotation: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub paragraphs: Vec<Paragraph>,
    pub quotations: usize,
}

impl Paragraph {
    pub fn text(&self) -> String {
        self.spans.iter().map(|(_, text)| text.as_str()).collect()
    }
}

impl Prose {
    pub fn of(events: &[Event<'_>]) -> Self {
        let mut writer = Writer::default();
        events.iter().cloned().for_each(|event| writer.add(event));
        writer.close(false);
        writer.prose
    }

    /// The width of the longest line of code or table row.
    pub fn verbatim_width(&self) -> usize {
        let verbatim = self.paragraphs.iter().filter(|paragraph| paragraph.is_verbatim);
        verbatim.map(|line| line.marker.len() + line.text().width()).max().unwrap_or(0)
    }
}

/// A terminal does not reorder text, so the characters that set text direction are left out.
pub fn for_terminal(text: &str) -> String {
    let is_direction_mark = |symbol: char| is_unprintable(symbol) && !symbol.is_control();
    printable(&text.replace('\t', "    ").replace(is_direction_mark, ""))
}

/// Gathers Markdown's events into prose.
#[derive(Default)]
struct Writer {
    prose: Prose,
    open: Paragraph,
    stresses: Vec<Stress>,
    /// The next number of each list that is open, if it is numbered.
    lists: Vec<Option<u64>>,
    /// The width of the bullet or number of each item that is open.
    items: Vec<usize>,
    links: Vec<String>,
    quote_depth: usize,
    is_verbatim: bool,
    /// The cells of the table that is open, by row.
    table: Vec<Vec<String>>,
    alignments: Vec<Alignment>,
}

impl Writer {
    fn say(&mut self, stress: Stress, text: &str) {
        self.open.spans.push((stress, for_terminal(text)));
    }

    fn indent(&self) -> String {
        " ".repeat(self.items.iter().sum::<usize>().min(DEEPEST_INDENT))
    }

    fn say_verbatim(&mut self, line: &str) {
        self.say(Stress::Code, line);
        self.open.is_verbatim = true;
        self.close(true);
    }

    fn close(&mut self, next_is_tight: bool) {
        if self.open.spans.is_empty() {
            self.open.is_tight &= next_is_tight;
        } else {
            let next = Paragraph { is_tight: next_is_tight, ..Paragraph::default() };
            let quotation = if self.quote_depth > 0 { self.prose.quotations } else { 0 };
            // The later paragraphs of a list item line up under its first words.
            if self.open.marker.is_empty() {
                self.open.marker = self.indent();
            }
            self.prose
                .paragraphs
                .push(Paragraph { quotation, ..std::mem::replace(&mut self.open, next) });
        }
    }

    fn close_table(&mut self) {
        let mut rows = std::mem::take(&mut self.table);
        let width = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell| cell.width())
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
        rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        for row in rows {
            let padded = |((cell, width), alignment): ((&String, &usize), &Alignment)| {
                let spare = width - cell.width();
                let before = match alignment {
                    Alignment::Right => spare,
                    Alignment::Center => spare / 2,
                    Alignment::Left | Alignment::None => 0,
                };
                format!("{}{cell}{}", " ".repeat(before), " ".repeat(spare - before + 2))
            };
            let line: String = row.iter().zip(&widths).zip(&self.alignments).map(padded).collect();
            self.say_verbatim(line.trim_end());
        }
        self.close(false);
    }

    fn add(&mut self, event: Event<'_>) {
        let stress = self.stresses.last().copied().unwrap_or_default();
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) if self.is_verbatim => {
                text.lines().for_each(|line| self.say_verbatim(line));
            }
            Event::Text(text) => self.say(stress, &text),
            Event::Code(text) => self.say(Stress::Code, &text),
            Event::TaskListMarker(is_done) => {
                self.say(stress, if is_done { "[x] " } else { "[ ] " })
            }
            Event::SoftBreak => self.say(stress, " "),
            Event::HardBreak => self.close(true),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Strikethrough => self.stresses.push(Stress::Struck),
            Tag::Emphasis => self.stresses.push(Stress::Light),
            Tag::Strong | Tag::Heading { .. } => self.stresses.push(Stress::Strong),
            Tag::Link { dest_url, .. } => self.links.push(dest_url.into_string()),
            Tag::CodeBlock(_) => {
                self.close(false);
                self.is_verbatim = true;
            }
            Tag::BlockQuote(_) => {
                self.close(false);
                self.prose.quotations += usize::from(self.quote_depth == 0);
                self.quote_depth += 1;
            }
            Tag::List(first) => {
                self.close(!self.lists.is_empty());
                self.lists.push(first);
            }
            Tag::Item => {
                let bullet = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "- ".to_owned(),
                };
                self.open.marker = self.indent() + &bullet;
                self.items.push(bullet.len());
            }
            Tag::Table(alignments) => {
                self.close(false);
                self.alignments = alignments;
            }
            Tag::TableHead | Tag::TableRow => self.table.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        if matches!(
            tag,
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Heading(_)
        ) {
            self.stresses.pop();
        }
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Image => {}
            TagEnd::TableHead | TagEnd::TableRow => {}
            TagEnd::TableCell => {
                let cell = self.open.text();
                self.open.spans.clear();
                if let Some(row) = self.table.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Table => self.close_table(),
            TagEnd::Link => {
                if let Some(address) =
                    self.links.pop().filter(|address| !self.open.text().ends_with(address))
                {
                    self.say(Stress::None, &format!(" ({address})"));
                }
            }
            TagEnd::Item => self.close(true),
            TagEnd::List(_) => self.close(self.lists.len() > 1),
            _ => self.close(false),
        }
        match tag {
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item => drop(self.items.pop()),
            TagEnd::BlockQuote(_) => self.quote_depth -= 1,
            TagEnd::CodeBlock => self.is_verbatim = false,
            _ => {}
        }
    }
}

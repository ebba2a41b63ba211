//! A lesson file: Markdown in which each `##` heading starts a page.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::footnotes;

/// Unicode promises that this is no character, so no text has it.
const HIDDEN_BRACKET: &str = "\u{fdd0}";

/// A page's Markdown, without its heading and its fences.
pub type Words = Vec<Event<'static>>;

pub struct LessonFile {
    /// The text of the lesson's `#` heading, if it has one.
    pub title: Option<String>,
    pub pages: Vec<WrittenPage>,
}

#[derive(Default)]
pub struct WrittenPage {
    pub heading: String,
    pub words: Words,
    /// The stepper's arguments.
    pub arguments: Option<Fence>,
    pub maze: Option<Fence>,
}

#[derive(Clone)]
pub struct Fence {
    /// The line of the opening backticks, counting from 1.
    pub line: usize,
    pub text: String,
}

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl LessonFile {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let text = &without_html_blocks(text);
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let start = front_matter(text).len();
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_FOOTNOTES;
        let mut events = Parser::new_ext(&text[start..], options)
            .into_offset_iter()
            .map(|(event, range)| (with_brackets(event), start + range.start..start + range.end));
        let mut title = None;
        let mut pages = Vec::new();
        let mut page = WrittenPage::default();
        let mut depth = 0;
        while let Some((event, range)) = events.next() {
            let line = ends.partition_point(|&end| end < range.start) + 1;
            let mut inside = |end: TagEnd| {
                let inner = events
                    .by_ref()
                    .map(|(event, _)| event)
                    .take_while(|event| *event != Event::End(end));
                inner.collect::<Vec<_>>()
            };
            match &event {
                Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) if depth == 0 => {
                    let next = WrittenPage {
                        heading: plain(inside(TagEnd::Heading(HeadingLevel::H2))),
                        ..WrittenPage::default()
                    };
                    pages.push(std::mem::replace(&mut page, next));
                }
                Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })
                    if title.is_none() && pages.is_empty() =>
                {
                    page.heading = plain(inside(TagEnd::Heading(HeadingLevel::H1)));
                    title = Some(page.heading.clone());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind)))
                    if ["mazestep", "maze"].contains(&kind.trim().to_lowercase().as_str()) =>
                {
                    let source = text[range].trim_end();
                    if source.lines().count() < 2 || !source.ends_with(&source[..3]) {
                        return Err(Fault { line, cause: "this fence is never closed".into() });
                    }
                    let text = plain(inside(TagEnd::CodeBlock));
                    let slot = if kind.trim().eq_ignore_ascii_case("maze") {
                        &mut page.maze
                    } else {
                        &mut page.arguments
                    };
                    if slot.replace(Fence { line, text }).is_some() {
                        return Err(Fault {
                            line,
                            cause: format!(
                                "a page has only one `{}` fence; start another with a ## heading",
                                kind.trim()
                            ),
                        });
                    }
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind)))
                    if strsim::damerau_levenshtein(kind, "mazestep") <= 2 =>
                {
                    return Err(Fault { line, cause: "did you mean a `mazestep` fence?".into() });
                }
                Event::Start(Tag::HtmlBlock) => {
                    let words =
                        outside_comments(&plain(inside(TagEnd::HtmlBlock))).ok_or(Fault {
                            line,
                            cause: "a comment is never closed with -->".into(),
                        })?;
                    if !words.is_empty() {
                        let start = Tag::Paragraph;
                        let end = TagEnd::Paragraph;
                        let words = Event::Text(words.into());
                        page.words.extend([Event::Start(start), words, Event::End(end)]);
                    }
                }
                // A comment is the teacher's private note. Any other HTML is shown as plain text.
                Event::InlineHtml(html) if html.starts_with("<!--") => {}
                Event::InlineHtml(html) => page.words.push(Event::Text(html.to_string().into())),
                _ => {
                    depth += i32::from(matches!(event, Event::Start(_)))
                        - i32::from(matches!(event, Event::End(_)));
                    page.words.push(event.into_static());
                }
            }
        }
        pages.push(page);
        footnotes::write_out(&mut pages);
        // The text before the first `##` heading is a page only if it has something to show.
        let opening = &pages[0];
        let has_view = opening.arguments.is_some() || opening.maze.is_some();
        let has_words = opening.words.iter().any(|event| *event != Event::Rule);
        if !has_view && (!has_words || pages.len() == 1) {
            pages.remove(0);
        }
        Ok(Self { title, pages })
    }
}

/// Hides the `<` of a tag at the start of a line. Markdown would take it for the start of a block
/// of HTML, which swallows the headings after it.
fn without_html_blocks(text: &str) -> String {
    let hidden = |line: &str| {
        let rest = line
            .trim_start_matches(|sign: char| " \t>-*+.)".contains(sign) || sign.is_ascii_digit());
        let is_link = rest.split([' ', '>']).next().is_some_and(|word| word.contains([':', '@']));
        if rest.starts_with('<') && !rest.starts_with("<!--") && !is_link {
            line.replacen('<', HIDDEN_BRACKET, 1)
        } else {
            line.to_owned()
        }
    };
    text.split_inclusive('\n').map(hidden).collect()
}

fn with_brackets(event: Event<'_>) -> Event<'_> {
    match event {
        Event::Text(text) => Event::Text(text.replace(HIDDEN_BRACKET, "<").into()),
        Event::Code(text) => Event::Code(text.replace(HIDDEN_BRACKET, "<").into()),
        _ => event,
    }
}

/// Returns the settings for other tools, between two `---` lines at the very top. If those lines
/// have a page between them, they are horizontal rules instead.
fn front_matter(text: &str) -> &str {
    let parser = Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    let block = match parser.into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(_)), range)) => &text[..range.end],
        _ => "",
    };
    let holds_page = block.lines().any(|line| line.starts_with("## ") || line.starts_with("```"));
    if holds_page { "" } else { block }
}

/// Returns only the text, without formatting such as bold or italics.
pub fn plain(events: Vec<Event<'_>>) -> String {
    let text = |event| match event {
        Event::InlineHtml(html) if html.starts_with("<!--") => "".into(),
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => "".into(),
    };
    events.into_iter().map(|event| text(event).into_string()).collect()
}

/// Returns the text outside HTML comments, or `None` if a comment is never closed.
fn outside_comments(html: &str) -> Option<String> {
    let mut outside = String::new();
    let mut rest = html;
    while let Some((before, comment)) = rest.split_once("<!--") {
        outside += before;
        rest = comment.split_once("-->")?.1;
    }
    Some((outside + rest).split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::prose::Prose;

    #[test]
    fn a_page_has_its_words_its_quotations_and_its_fences() {
        let text = "---\nby: me\n---\n# Title\n\n## One *two*\n\n```mazestep\nclassic\n```\n\n<!-- slowly\nnow --> Hi\n\nSee <b> \x1b and\n[it](u).\n\n- a\n- b\n\n> yes\n>\n> ## no page\n\nthen\n\n> again\n\n## Next\n```\n## code\n```\n";
        let LessonFile { title, pages } = LessonFile::parse(text).unwrap();
        assert_eq!(
            (title.as_deref(), pages.len(), pages[0].heading.as_str()),
            (Some("Title"), 2, "One two")
        );
        let fence = pages[0].arguments.as_ref().unwrap();
        assert_eq!((fence.line, fence.text.as_str()), (8, "classic\n"));
        let said: Vec<_> = Prose::of(&pages[0].words)
            .paragraphs
            .iter()
            .map(|each| format!("{}{}{}", each.quotation, each.marker, each.text()))
            .collect();
        assert_eq!(
            said,
            [
                "0Hi",
                "0See <b> \\u{1b} and it (u).",
                "0- a",
                "0- b",
                "1yes",
                "1no page",
                "0then",
                "2again"
            ]
        );
    }

    #[test]
    fn a_rule_above_a_heading_hides_no_page() {
        for top in ["", "---\n", "---\nby: me\n---\n"] {
            let text = format!("{top}## A\n\n---\n## B\nWords.\n\n---\n## C\n");
            let pages = LessonFile::parse(&text).unwrap().pages;
            let headings: Vec<_> = pages.iter().map(|page| &page.heading).collect();
            assert_eq!(headings, ["A", "B", "C"], "{top}");
        }
    }

    #[test]
    fn html_never_joins_pages() {
        for html in ["<script>", "<br>", "  <pre>a", "- <div>", "<?php", "<![CDATA["] {
            let pages =
                LessonFile::parse(&format!("## A\n{html}\n## B\n> hidden\n")).unwrap().pages;
            let [first, second] = [0, 1].map(|page| Prose::of(&pages[page].words));
            assert!(html.ends_with(&first.paragraphs[0].text()), "{html}");
            assert_eq!(second.quotations, 1);
        }
    }

    #[test]
    fn a_footnote_is_on_the_page_that_names_it() {
        let text = "## A\nSee[^1].\n\n## B\n- [x] done\n\n[^1]: Knuth\n\n[^2]: Spare\n";
        let pages = LessonFile::parse(text).unwrap().pages;
        let said = |page: &WrittenPage| {
            Prose::of(&page.words).paragraphs.iter().map(|each| each.text()).collect::<Vec<_>>()
        };
        assert_eq!(said(&pages[0]), ["See[1].", "[1] Knuth"]);
        assert_eq!(said(&pages[1]), ["[x] done", "[2] Spare"]);
    }

    #[test]
    fn a_table_is_aligned() {
        let text = "## A\n| search | peak |\n|-|-|\n| **dfs** | 5 |\n| 王 |\n\nSo.";
        let pages = LessonFile::parse(text).unwrap().pages;
        let lines: Vec<_> = Prose::of(&pages[0].words)
            .paragraphs
            .iter()
            .map(|line| (line.text(), line.is_tight))
            .collect();
        let expected = [
            ("search  peak", false),
            ("------  ----", true),
            ("dfs     5", true),
            ("王", true),
            ("So.", false),
        ];
        assert_eq!(lines, expected.map(|(text, is_tight)| (text.to_owned(), is_tight)));
    }

    #[test]
    fn lists_keep_their_nesting_and_columns_their_alignment() {
        let text = "## A\n1. one\n   - two\n\n     more\n     - three\n2. four\n\n| n | calls |\n|:-:|-:|\n| 100 | 7 |";
        let prose = Prose::of(&LessonFile::parse(text).unwrap().pages[0].words);
        let lines: Vec<_> =
            prose.paragraphs.iter().map(|line| line.marker.clone() + &line.text()).collect();
        assert_eq!(
            lines,
            [
                "1. one",
                "   - two",
                "     more",
                "     - three",
                "2. four",
                " n   calls",
                "---  -----",
                "100      7"
            ]
        );
    }

    #[test]
    fn what_is_left_open_misspelt_or_repeated_is_a_fault() {
        for (text, line) in [
            ("## A\n<!-- x\n## B\n", 2),
            ("## A\n```mazstep\nclassic\n```\n", 2),
            ("## A\n\n```maze\nS.G\n## B\n", 3),
            ("## A\n```maze\nS.G\n```\n```maze\nS.G\n```\n", 5),
        ] {
            assert_eq!(LessonFile::parse(text).err().map(|fault| fault.line), Some(line));
        }
    }
}

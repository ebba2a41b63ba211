//! A lesson file: Markdown in which each `##` heading starts a page.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::prose::{Prose, Writer};

pub(crate) struct LessonFile {
    /// From its `#` heading, if it has one.
    pub title: Option<String>,
    pub pages: Vec<WrittenPage>,
}

#[derive(Default)]
pub(crate) struct WrittenPage {
    pub heading: String,
    pub prose: Prose,
    /// The stepper's arguments.
    pub arguments: Option<Fence>,
    pub maze: Option<Fence>,
}

#[derive(Clone)]
pub(crate) struct Fence {
    /// That of its opening backticks, from 1.
    pub line: usize,
    pub text: String,
}

#[derive(Debug)]
pub(crate) struct Fault {
    pub line: usize,
    pub cause: String,
}

impl LessonFile {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let start = front_matter(text).len();
        let mut events = Parser::new_ext(&text[start..], Options::ENABLE_TABLES)
            .into_offset_iter()
            .map(|(event, range)| (event, start + range.start..start + range.end));
        let (mut title, mut pages) = (None, Vec::new());
        let (mut page, mut writer, mut depth) = (WrittenPage::default(), Writer::default(), 0);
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
                    pages.push(WrittenPage {
                        prose: std::mem::take(&mut writer).finish(),
                        ..std::mem::replace(&mut page, next)
                    });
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
                    let texts = inside(TagEnd::CodeBlock).into_iter();
                    let text = texts
                        .filter_map(|event| {
                            if let Event::Text(text) = event {
                                Some(text.into_string())
                            } else {
                                None
                            }
                        })
                        .collect();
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
                Event::Start(Tag::HtmlBlock)
                    if text[range.clone()]
                        .rsplit_once("<!--")
                        .is_some_and(|(_, rest)| !rest.contains("-->")) =>
                {
                    return Err(Fault { line, cause: "a comment is never closed with -->".into() });
                }

                _ => {
                    depth += i32::from(matches!(event, Event::Start(_)))
                        - i32::from(matches!(event, Event::End(_)));
                    writer.add(event);
                }
            }
        }
        pages.push(WrittenPage { prose: writer.finish(), ..page });
        // What stands before the first heading is a page only if it has something to show.
        let opening = &pages[0];
        let has_view = opening.arguments.is_some() || opening.maze.is_some();
        if !has_view && (opening.prose.paragraphs.is_empty() || pages.len() == 1) {
            pages.remove(0);
        }
        Ok(Self { title, pages })
    }
}

/// Settings for other tools, between two `---` at the very top. Two rules around a page are none.
fn front_matter(text: &str) -> &str {
    let parser = Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    let block = match parser.into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(_)), range)) => &text[..range.end],
        _ => "",
    };
    let holds_page = block.lines().any(|line| line.starts_with("## ") || line.starts_with("```"));
    if holds_page { "" } else { block }
}

fn plain(events: Vec<Event<'_>>) -> String {
    let mut writer = Writer::default();
    events.into_iter().for_each(|event| writer.add(event));
    writer.finish().paragraphs.iter().map(|paragraph| paragraph.text()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let said: Vec<_> = pages[0]
            .prose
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
    fn a_table_is_aligned() {
        let text = "## A\n| search | peak |\n|-|-|\n| **dfs** | 5 |\n| 王 |\n\nSo.";
        let pages = LessonFile::parse(text).unwrap().pages;
        let lines: Vec<_> =
            pages[0].prose.paragraphs.iter().map(|line| (line.text(), line.is_tight)).collect();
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

//! Turns footnotes into ordinary words. Only one page is seen at a time, so a footnote goes to the
//! end of each page that names it.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::markdown::{Words, WrittenPage};

struct Footnote {
    name: String,
    words: Words,
    /// The page on which it was written. It stays there if no page names it.
    page: usize,
}

fn take_footnotes(pages: &mut [WrittenPage]) -> Vec<Footnote> {
    let mut footnotes = Vec::new();
    for (page, written) in pages.iter_mut().enumerate() {
        let mut events = std::mem::take(&mut written.words).into_iter();
        while let Some(event) = events.next() {
            let Event::Start(Tag::FootnoteDefinition(name)) = event else {
                written.words.push(event);
                continue;
            };
            let mut words: Words = (events.by_ref())
                .take_while(|event| *event != Event::End(TagEnd::FootnoteDefinition))
                .collect();
            let start = usize::from(words.first() == Some(&Event::Start(Tag::Paragraph)));
            words.insert(start, Event::Text(format!("[{name}] ").into()));
            footnotes.push(Footnote { name: name.into_string(), words, page });
        }
    }
    footnotes
}

pub(super) fn write_out(pages: &mut [WrittenPage]) {
    for Footnote { name, words, page } in take_footnotes(pages) {
        let reference = Event::FootnoteReference(name.into());
        let mut naming: Vec<usize> =
            (0..pages.len()).filter(|&page| pages[page].words.contains(&reference)).collect();
        naming.extend(naming.is_empty().then_some(page));
        naming.into_iter().for_each(|page| pages[page].words.extend(words.clone()));
    }
    for event in pages.iter_mut().flat_map(|page| &mut page.words) {
        if let Event::FootnoteReference(name) = event {
            *event = Event::Text(format!("[{name}]").into());
        }
    }
}

//! An answer that was typed into Canvas or Moodle, which deliver it as a web page.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// The elements that separate lines. Any other element, such as `span`, may be inside a word.
const BLOCKS: &[&str] = &[
    "blockquote",
    "br",
    "dd",
    "div",
    "dt",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "hr",
    "li",
    "ol",
    "p",
    "pre",
    "table",
    "tr",
    "ul",
];

/// The lines that the student typed.
pub(super) fn text_of(page: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut hidden_until = None;
    let mut has_begun = false;
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name).into_owned(), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name).into_owned(), false),
            Token::String(words) if hidden_until.is_none() => {
                text += &String::from_utf8_lossy(words);
                has_begun |= !words.trim_ascii().is_empty();
                continue;
            }
            _ => continue,
        };
        // Canvas puts the assignment's title above the student's text.
        let is_title = name == "title" || (name == "h1" && !has_begun);
        if hidden_until.is_some() {
            hidden_until.take_if(|until| !opens && *until == name);
        } else if opens && (is_title || name == "script" || name == "style") {
            hidden_until = Some(name);
        } else if BLOCKS.contains(&name.as_str()) {
            text.push('\n');
        } else if name == "td" || name == "th" {
            text.push(' ');
        }
    }
    let lines = text.lines().filter(|line| !line.trim_ascii().is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_students_own_words_are_kept() {
        let page = "<title>No path</title><style>p {}</style>\n<h1>No <b>path</b></h1><div>
            <p><span>ES</span>E &rarr; &#60;1,2&#x3e;<br>next</p><h1>mine</h1><!-- no path -->";
        assert_eq!(super::text_of(page), "ESE → <1,2>\nnext\nmine");
    }
}

//! Turns a page's words into HTML that cannot run code or fetch anything.

use std::fs;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazestep_core::printable::{printable, reason};
use mazestep_view::lesson::markdown::{Words, plain};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Tag, TagEnd, html};

use super::Page;

const LARGEST_IMAGE: u64 = 10 << 20;

/// The scheme of an address, such as `https`. A relative address has no scheme.
fn scheme(address: &str) -> Option<String> {
    let (before, _) = address.split_once(':')?;
    Some(before.to_ascii_lowercase()).filter(|before| !before.contains(['/', '?', '#']))
}

fn is_safe_link(address: &str) -> bool {
    match scheme(address) {
        Some(scheme) => ["http", "https", "mailto"].contains(&&*scheme),
        None => !address.starts_with("//"),
    }
}

/// Returns an image as a `data:` address, or the reason why it is left out. A web page is sent to
/// other people, so it must not include files from outside the lesson's folder.
fn embedded(address: &str, folder: &Path) -> Result<String, String> {
    let outside = || "it is not in the lesson's folder".to_owned();
    if scheme(address).is_some() || address.starts_with("//") {
        return Err(outside());
    }
    let real = |path: &Path| path.canonicalize().map_err(|error| reason(&error));
    let folder = real(&Path::new(".").join(folder))?;
    let path = real(&folder.join(&*percent_decode_str(address).decode_utf8_lossy()))?;
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let kind = match &*ending {
        _ if !path.starts_with(&folder) || !path.is_file() => return Err(outside()),
        "png" | "gif" | "webp" | "jpeg" => &ending,
        "jpg" => "jpeg",
        "svg" => "svg+xml",
        _ => return Err("it is not a PNG, JPEG, GIF, WebP or SVG file".to_owned()),
    };
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_IMAGE) {
        return Err(format!("it is larger than {} MiB", LARGEST_IMAGE >> 20));
    }
    let bytes = fs::read(&path).map_err(|error| reason(&error))?;
    Ok(format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)))
}

/// The letters and digits of a heading. Tools differ in how they write the rest in a link to it.
fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|symbol| symbol.is_alphanumeric()).collect()
}

/// The address of the page that has the heading which `#the-lists` names.
fn page_address(anchor: &str, pages: &[Page]) -> Option<String> {
    let wanted = letters(&percent_decode_str(anchor).decode_utf8_lossy());
    let has_it = |page: &Page| {
        let inner = page.words.split(|event| matches!(event, Event::Start(Tag::Heading { .. })));
        let text = |after: &[Event<'_>]| {
            let is_inside = |event: &&Event<'_>| !matches!(event, Event::End(TagEnd::Heading(_)));
            plain(after.iter().take_while(is_inside).cloned().collect())
        };
        letters(&page.heading) == wanted
            || inner.skip(1).any(|after| letters(&text(after)) == wanted)
    };
    Some(format!("#page={}", pages.iter().position(has_it)? + 1))
}

/// A link or an image that is left out keeps its words, and adds a line to `left_out`.
pub(super) fn of(
    words: &Words,
    pages: &[Page],
    folder: &Path,
    left_out: &mut Vec<String>,
) -> String {
    // This says whether each open link or image is kept.
    let mut open: Vec<bool> = Vec::new();
    let events = words.iter().cloned().filter_map(|mut event| {
        let fault = match &mut event {
            Event::TaskListMarker(is_done) => {
                return Some(Event::Text(if *is_done { "☑ " } else { "☐ " }.into()));
            }
            Event::Start(Tag::Link { dest_url, .. })
                if dest_url.starts_with('#') && !dest_url.contains('=') =>
            {
                let outcome = page_address(dest_url, pages).map(|page| *dest_url = page.into());
                outcome.is_none().then(|| {
                    format!("the link to {dest_url} is left out: no heading has that name")
                })
            }
            Event::Start(Tag::Link { dest_url, .. }) => (!is_safe_link(dest_url)).then(|| {
                format!("the link to {dest_url} is left out: it is not http, https or mailto")
            }),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let outcome = embedded(dest_url, folder).map(|data| *dest_url = data.into());
                outcome.err().map(|why| format!("the image {dest_url} is left out: {why}"))
            }
            Event::End(TagEnd::Link | TagEnd::Image) => return open.pop()?.then_some(event),
            _ => return Some(event),
        };
        open.push(fault.is_none());
        left_out.extend(fault.as_deref().map(printable));
        fault.is_none().then_some(event)
    });
    let mut markup = String::new();
    html::push_html(&mut markup, events);
    markup
}

#[cfg(test)]
mod tests {
    use mazestep_view::lesson::markdown::LessonFile;

    use super::*;

    fn written(text: &str, folder: &Path) -> (String, Vec<String>) {
        let pages = LessonFile::parse(&format!("## A\n{text}")).unwrap().pages;
        let mut left_out = Vec::new();
        (of(&pages[0].words, &[], folder, &mut left_out), left_out)
    }

    #[test]
    fn only_links_that_cannot_run_are_kept() {
        for address in
            ["https://a.b/c", "HTTP://a.b", "mailto:a@b.c", "week2.html", "a/b:c", "#page=2"]
        {
            let (markup, left_out) = written(&format!("[it]({address})"), Path::new(""));
            assert!(markup.contains("<a href") && left_out.is_empty(), "{address}");
        }
        for address in [
            "javascript:f()",
            "<java&#9;script:f()>",
            "< JavaScript:f()>",
            "data:text/html,a",
            "//a.b",
            "file:///a",
        ] {
            let (markup, left_out) = written(&format!("[it]({address})"), Path::new(""));
            assert_eq!((markup.as_str(), left_out.len()), ("<p>it</p>\n", 1), "{address}");
        }
    }

    #[test]
    fn only_images_in_the_lessons_folder_are_embedded() {
        let top = tempfile::tempdir().unwrap();
        let folder = top.path().join("week 1");
        fs::create_dir(&folder).unwrap();
        for name in ["week 1/my tree.png", "week 1/notes.txt", "private.png"] {
            fs::write(top.path().join(name), "abc").unwrap();
        }
        let (markup, _) = written("[![a tree](my%20tree.png)](big.html)", &folder);
        assert!(markup.contains(r#"<img src="data:image/png;base64,YWJj" alt="a tree" /></a>"#));
        for address in ["../private.png", "notes.txt", "none.png", "https://a.b/c.png"] {
            let (markup, left_out) = written(&format!("![a tree]({address})"), &folder);
            assert_eq!((markup.as_str(), left_out.len()), ("<p>a tree</p>\n", 1), "{address}");
        }
    }

    #[test]
    fn html_stays_text_and_a_comment_is_never_shown() {
        let text = "<script>f()</script>\n\nA <b>b <!-- secret -->\n\n<!-- secret\n-->\n";
        assert_eq!(
            written(text, Path::new("")).0,
            "<p>&lt;script&gt;f()&lt;/script&gt;</p>\n<p>A &lt;b&gt;b </p>\n"
        );
    }
}

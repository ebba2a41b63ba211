//! Each way of saving a file gives the same maze as the clean file.

use super::*;

pub(super) type Change = fn(&str) -> Vec<u8>;

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> Vec<u8> {
    text.lines()
        .enumerate()
        .flat_map(|(index, line)| (change(index, line) + "\n").into_bytes())
        .collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub(super) const EVEN_STRICTLY: [(&str, Change); 7] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no final line end", |text| text.trim_end().into()),
    ("empty lines", |text| format!("\n{}\n", text.replace('\n', "\n\n")).into()),
    ("trailing spaces", |text| text.replace('\n', "  \n").into()),
    ("indentation", |text| each_line(text, |_, line| format!("    {line}"))),
    ("tab indentation", |text| each_line(text, |_, line| format!("\t{line}"))),
];

pub(super) const FORGIVEN: [(&str, Change); 13] = [
    ("an underlined title", |text| format!("The first maze\n--------------\n{text}").into()),
    ("a date", |text| format!("Homework\n2026-03-14\n{text}").into()),
    ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("UTF-16 LE", |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
    ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
    ("a Windows-1251 title", |text| {
        [b"\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2\n", text.as_bytes()].concat()
    }),
    ("a title", |text| format!("Lab 3: Maze 2\n{text}").into()),
    ("a heading", |text| format!("# Test maze\n\n{text}").into()),
    ("a title that starts with a number", |text| {
        format!("2 ways to go wrong\n==================\n{text}").into()
    }),
    ("a Windows-1252 title", |text| [b"Caf\xe9 \x96 maze\n", text.as_bytes()].concat()),
    ("a note", |text| format!("{text}\nStart at the left. Due 1 May.\n").into()),
    ("a fence", |text| format!("Try this:\n```text\n{text}```\nGood luck\n").into()),
    ("a last Ctrl-Z", |text| format!("{text}\x1a").into()),
];

const SEPARATORS: [(&str, Change); 7] = [
    ("tabs", |text| text.replace(' ', "\t").into()),
    ("commas", |text| text.replace(' ', ", ").into()),
    ("semicolons", |text| text.replace(' ', ";").into()),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
    ("several spaces", |text| text.replace(' ', "   ").into()),
    ("quotes and padding", |text| {
        each_line(text, |_, line| format!("\"{}\",,", line.replace(' ', "\",\"")))
    }),
    ("lower case", |text| text.to_lowercase().into()),
];

fn assert_same(text: &str, (name, change): (&str, Change), options: &ReadOptions) {
    let read = Document::read(&change(text)[..], options)
        .unwrap_or_else(|error| panic!("{name}: {error}\n{text}"));
    assert_eq!(
        (read.format(), read.maze()),
        (document(text).format(), document(text).maze()),
        "{name}\n{text}"
    );
}

#[test]
fn any_file_may_be_saved_in_any_way() {
    let strict = ReadOptions::default().with_strict(true);
    for text in SAMPLES {
        EVEN_STRICTLY.into_iter().for_each(|change| assert_same(text, change, &strict));
        for (name, change) in FORGIVEN {
            assert_same(text, (name, change), &ReadOptions::default());
            assert!(Document::read(&change(text)[..], &strict).is_err(), "{name}\n{text}");
        }
        let lost: Change = |text| {
            each_line(text, |index, line| format!("{}{line}", if index > 0 { "   " } else { "" }))
        };
        assert_same(
            text,
            ("a first line that lost its indentation", lost),
            &ReadOptions::default(),
        );
    }
}

#[test]
fn cells_may_have_anything_between_them() {
    for text in [CLASSIC, CIRCUIT, MATRIX, "S . #\n# . G\n"] {
        SEPARATORS
            .into_iter()
            .for_each(|change| assert_same(text, change, &ReadOptions::default()));
    }
    let packed: Change = |text| {
        each_line(text, |_, line| if line.len() > 3 { line.replace(' ', "") } else { line.into() })
    };
    for text in [CLASSIC, CIRCUIT, MATRIX] {
        assert_same(text, ("packed", packed), &ReadOptions::default());
    }
}

#[test]
fn a_markdown_rule_is_not_a_wall() {
    for text in [EAST_SOUTH, POSTS, PICTURE, CLASSIC] {
        assert_same(
            text,
            ("rules", |text| format!("Maze\n-------\n{text}\n---\nnote").into()),
            &ReadOptions::default(),
        );
    }
}

#[test]
fn what_was_forgiven_is_said() {
    assert_eq!(
        document("Board\n1,2\n1,2").forgiven_line(false).as_deref(),
        Some("the file has a title and commas, which is accepted")
    );
    assert_eq!(document(CIRCUIT).forgiven_line(false), None);
}

#[test]
fn another_encoding_is_refused_with_what_to_do() {
    for text in SAMPLES {
        let no_break_spaces = text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte });
        for bytes in [utf16(text, u16::to_le_bytes), no_break_spaces.collect()] {
            if bytes != text.as_bytes() {
                let error = Document::read(&bytes[..], &ReadOptions::default()).unwrap_err();
                assert!(error.to_string().contains("UTF-8"), "{text}: {error}");
            }
        }
    }
}

#[test]
fn a_cell_that_is_not_utf8_is_refused_and_never_taken_as_open() {
    for title in [&b"Maze"[..], "Voilà".as_bytes(), b"f\xa0cil"] {
        let bytes = [title, b"\n#####\n#S\xdbG#\n#####\n"].concat();
        let error = Document::read(&bytes[..], &ReadOptions::default()).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(3), Some(3)));
    }
}

//! A recording as a file: one line that says what it is, and then the recorder's facts.

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use super::facts::{Facts, Status};

const VERSION: u64 = 2;
const MAKER: &str = "mazestep";
const LAST_LINE: &str = r#"["end","recording"]"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Python,
    Java,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }
}

/// The settings and the status of a recording, which the facts do not give.
#[derive(Clone, Debug)]
pub struct Choices {
    pub language: Language,
    pub follow: Option<String>,
    pub board: Option<String>,
    pub max_steps: usize,
    pub status: Status,
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u64,
    recording: String,
    language: String,
    follow: Option<String>,
    board: Option<String>,
    max_steps: usize,
    status: Status,
}

/// Decides from the first line of a file.
pub fn is_recording(head: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    let first = text.trim_start().lines().next().unwrap_or_default();
    first.starts_with('{') && first.replace(' ', "").contains(&format!(r#""recording":"{MAKER}""#))
}

pub(super) fn write(
    out: &mut dyn Write,
    choices: &Choices,
    write_facts: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let Choices { language, follow, board, max_steps, status } = choices.clone();
    let language = <&str>::from(language).to_owned();
    serde_json::to_writer(
        &mut *out,
        &FirstLine {
            version: VERSION,
            recording: MAKER.to_owned(),
            language,
            follow,
            board,
            max_steps,
            status,
        },
    )?;
    writeln!(out)?;
    write_facts(out)?;
    writeln!(out, "{LAST_LINE}")
}

/// An error says what is wrong with the file.
pub(super) fn read(mut input: impl Read) -> Result<(Facts, Choices), String> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(|error| mazestep_core::printable::reason(&error))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.trim().is_empty());
    let damaged = |number: usize| format!("line {number} of this recording is damaged");
    let (number, first) = lines.next().unwrap_or_default();
    let first: serde_json::Value = serde_json::from_str(first).map_err(|_| damaged(number))?;
    if first["version"].as_u64() > Some(VERSION) {
        return Err("this recording was made by a newer version of mazestep".to_owned());
    }
    let FirstLine { language, follow, board, max_steps, status, .. } =
        serde_json::from_value(first).map_err(|_| damaged(number))?;
    let language = [Language::Python, Language::Java]
        .into_iter()
        .find(|&known| <&str>::from(known) == language)
        .ok_or_else(|| damaged(number))?;
    if !text.trim_end().ends_with(LAST_LINE) {
        return Err("the end of this recording is missing".to_owned());
    }
    let mut facts = Facts::default();
    match lines.find(|(_, line)| !facts.read_line(line)) {
        Some((number, _)) => Err(damaged(number)),
        None => Ok((facts, Choices { language, follow, board, max_steps, status })),
    }
}

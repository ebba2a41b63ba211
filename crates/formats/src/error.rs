//! Why a file was refused, and where.

use std::ops::Range;
use std::{fmt, io};

use mazestep_core::printable::{printable, reason};

use super::name::Format;
use super::reader::Origin;
use crate::{Interview, ReadOptions};

/// How many characters are shown on each side of a fault in a long line.
const CONTEXT: usize = 40;

/// Quotes part of a file for a message, and shortens it if it is long.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(CONTEXT).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("`{}{cut}`", printable(&shown))
}

/// What is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The file could not be read.
    Io,
    Content,
    /// The file may be good, but an option does not suit it.
    Option,
}

/// A part of the decoded text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// This is `None` if the part is not in the text.
    pub offset: Option<usize>,
    pub length: usize,
}

/// The address of the decoded text.
/// Each stage gets slices of the text, and this finds their offsets.
#[derive(Clone, Copy, Default)]
pub struct Whole {
    address: usize,
    length: usize,
    /// If this describes a copy of part of the text, the offset of that part. Otherwise 0.
    offset: usize,
}

impl Whole {
    pub fn of(text: &str) -> Self {
        Self { address: text.as_ptr().addr(), length: text.len(), offset: 0 }
    }

    /// Returns a `Whole` that finds slices of `copy` as if they were in `part`. Every byte of the
    /// copy must be at the same position as in the part.
    pub fn through(self, copy: &str, part: &str) -> Self {
        Self { offset: self.span(part).offset.unwrap_or(0), ..Self::of(copy) }
    }

    pub fn span(self, part: &str) -> Span {
        let within = part.as_ptr().addr().checked_sub(self.address).filter(|&at| at <= self.length);
        Span { offset: within.map(|at| self.offset + at), length: part.len() }
    }

    pub fn fault(self, part: &str, cause: impl Into<String>) -> Fault {
        Fault::at(self.span(part), cause)
    }

    pub fn fault_after(self, part: &str, cause: impl Into<String>) -> Fault {
        self.fault(&part[part.trim_end().len()..][..0], cause)
    }
}

/// A refusal that points into the decoded text.
#[derive(Clone, Debug)]
pub struct Fault {
    at: Span,
    cause: String,
    cure: Option<String>,
    blame: Blame,
    /// The symbols that have no role, and the flags that would give them one.
    question: Option<String>,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self::at(Span::default(), cause)
    }

    pub fn at(at: Span, cause: impl Into<String>) -> Self {
        Self { at, cause: cause.into(), cure: None, blame: Blame::Content, question: None }
    }

    pub fn option(cause: impl Into<String>) -> Self {
        Self { blame: Blame::Option, ..Self::new(cause) }
    }

    /// Turns a fault in what the file's symbols mean into a question.
    pub fn asking(self, question: impl FnOnce() -> String) -> Self {
        Self { question: (self.blame == Blame::Content).then(question), ..self }
    }

    pub fn cure(self, cure: impl Into<String>) -> Self {
        Self { cure: Some(cure.into()), ..self }
    }
}

#[derive(Debug)]
struct Place {
    line: usize,
    column: usize,
    /// The printable part of the line around the fault, which is at `span`.
    excerpt: String,
    span: Range<usize>,
}

impl Place {
    fn find(text: &str, part: Span) -> Option<Self> {
        let (before, rest) = text.split_at_checked(part.offset?)?;
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = rest.split('\n').next().unwrap_or_default();
        let (fault, tail) = tail.split_at_checked(part.length.min(tail.len()))?;
        let column = head.chars().count() + 1;
        let shown = |text: &str, skip: usize| {
            let kept: String = text.chars().skip(skip).take(CONTEXT).collect();
            printable(&kept.replace('\t', " "))
        };
        let skipped = (column - 1).saturating_sub(CONTEXT);
        let mut excerpt =
            String::from(if skipped > 0 { "..." } else { "" }) + &shown(head, skipped);
        let start = excerpt.len();
        excerpt += &shown(fault, 0);
        let span = start..excerpt.len();
        if fault.chars().nth(CONTEXT).is_none() {
            excerpt += &shown(tail, 0);
        }
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Some(Self { line, column, excerpt, span })
    }
}

/// Why a file was refused. It displays as one line, with the line and column if they are known.
#[derive(Debug)]
pub struct ReadError {
    pub(super) fault: Box<Fault>,
    place: Option<Box<Place>>,
    pub(super) origin: Origin,
}

impl ReadError {
    pub(super) fn locate(mut fault: Fault, text: &str) -> Self {
        let place = Place::find(text, fault.at).map(Box::new);
        if place.as_ref().is_some_and(|place| place.excerpt.contains('\u{fffd}')) {
            fault = fault.cure("this line is not UTF-8; save the file as UTF-8");
        }
        Self { fault: fault.into(), place, origin: Origin::default() }
    }

    /// Whether the grid was found, so that the stepper can ask what its symbols mean.
    pub fn is_a_question(&self) -> bool {
        self.fault.question.is_some() && self.origin.bytes.is_some()
    }

    /// The questions whose answers would let the file be read, if any would.
    pub fn interview(&self, options: &ReadOptions) -> Option<Interview> {
        let needed = self.origin().interview(options, false).filter(|_| self.is_a_question())?;
        needed.question().map_or_else(|| self.origin().interview(options, true), |_| Some(needed))
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// A refusal that blames the content of the file, without a line and column.
    pub fn of_file(cause: String, cure: String) -> Self {
        Fault::new(cause).cure(cure).into()
    }

    pub fn of_option(cause: String, cure: String) -> Self {
        Fault::option(cause).cure(cure).into()
    }

    /// Replaces the cure and drops the question, because no flag helps if the file is not a maze.
    pub fn with_only_cure(self, cure: String) -> Self {
        Self { place: self.place, ..Fault { question: None, ..self.fault.cure(cure) }.into() }
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    pub fn blame(&self) -> Blame {
        self.fault.blame
    }

    pub fn cause(&self) -> &str {
        &self.fault.cause
    }

    /// The cause and its cure, without the place.
    pub fn reason(&self) -> String {
        match &self.fault.cure {
            Some(cure) => format!("{}; {cure}", self.fault.cause),
            None => self.fault.cause.clone(),
        }
    }

    /// Formats the error as `FILE:LINE:COL: cause`.
    pub fn one_line(&self, file: &str) -> String {
        let gap = if self.place.is_some() { "" } else { " " };
        format!("{}:{gap}{self}", printable(file))
    }

    /// Like `one_line`, for a grader that needs a place. A fault of the whole file is put at 1:1.
    pub fn one_line_with_place(&self, file: &str) -> String {
        let line = self.line().unwrap_or(1);
        let column = self.column().unwrap_or(1);
        format!("{}:{line}:{column}: {}", printable(file), self.reason())
    }

    /// The cause, then the faulty line with a caret under the fault, then advice on what to do.
    pub fn with_caret(&self, file: &str) -> String {
        use std::fmt::Write;

        use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
        let mut text = printable(file);
        if let Some(place) = &self.place {
            let _ = write!(text, ":{}:{}", place.line, place.column);
        }
        let _ = write!(text, ": {}", self.fault.cause);
        if let Some(place) = &self.place {
            let caret = AnnotationKind::Primary.span(place.span.clone());
            let snippet = Snippet::source(&place.excerpt).line_start(place.line).annotation(caret);
            let group = Group::with_level(Level::ERROR).element(snippet);
            let _ = write!(text, "\n{}", Renderer::plain().render(&[group]));
        }
        // A Moving AI map lacks only its ends, and its own advice says how to give them.
        let question =
            self.fault.question.as_ref().filter(|_| self.origin.format != Some(Format::MovingAi));
        if let Some(cure) = self.fault.cure.as_ref().filter(|_| question.is_none()) {
            let _ = write!(text, "\nhelp: {cure}");
        }
        if let Some(question) = question {
            let _ = write!(text, "\n{question}");
        } else if let Some(format) = self
            .origin
            .format
            .filter(|format| format.has_fixed_symbols() && self.blame() == Blame::Content)
        {
            let _ = write!(
                text,
                "\nnote: this was read in the {format} format. If it is another kind of maze, name its walls with --walls"
            );
        }
        text
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}:{}: ", place.line, place.column)?;
        }
        f.write_str(&self.reason())
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Fault { blame: Blame::Io, ..Fault::new(reason(&error)) }.into()
    }
}

/// Converts a fault of the whole file, which has no line and column.
impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::locate(Fault { at: Span::default(), ..fault }, "")
    }
}

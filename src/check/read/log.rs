//! Steps, such as `push 1,2` or `(1, 2) popped`.

use regex::Regex;

use super::cells::{bracketed, path_word, starts_list};
use super::scan::lines_with;
use super::spot::Spot;
use crate::search::EventKind;

/// A log may have millions of these, so each is kept small.
pub(in crate::check) struct LogEntry {
    /// Counted from 1.
    pub line: u32,
    pub kind: EventKind,
    has_spot: bool,
    spot: Spot,
}

impl LogEntry {
    /// A `pop` may come alone.
    pub fn spot(&self) -> Option<Spot> {
        self.has_spot.then_some(self.spot)
    }
}

pub(in crate::check) struct Log {
    pub events: Vec<LogEntry>,
    /// The kinds of event that it has.
    pub kinds: Vec<EventKind>,
}

impl Log {
    /// The lines of its text that hold no step.
    pub fn other_lines(&self, text: &str) -> String {
        let mut logged = self
            .events
            .chunk_by(|one, next| one.line == next.line)
            .map(|events| events[0].line)
            .peekable();
        let others = (1..)
            .zip(text.split_inclusive('\n'))
            .filter(|(line, _)| logged.next_if_eq(line).is_none());
        others.map(|(_, line)| line).collect()
    }
}

fn verb() -> &'static Regex {
    pattern!(
        r"(?i-u)\b(?:already |not |is |total |cells )?(?:push|enqueu|pop|dequeu|visit|found)(?:e|ed|ing|ped|ping)?\b"
    )
}

/// `None` for what only describes a cell, such as "already visited".
fn kind_of(verb: &str) -> Option<EventKind> {
    let begins =
        |stem: &str| verb.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem));
    let stems = [
        ("push", EventKind::Push),
        ("enqueu", EventKind::Push),
        ("pop", EventKind::Pop),
        ("dequeu", EventKind::Pop),
        ("visit", EventKind::Visit),
        ("found", EventKind::Found),
    ];
    stems.into_iter().find(|(stem, _)| begins(stem)).map(|(_, kind)| kind)
}

pub(in crate::check) fn log(text: &str) -> Option<Log> {
    let mut log = Log { events: Vec::new(), kinds: Vec::new() };
    for (index, line) in lines_with(text, verb()) {
        read_line(line, |kind, spot| {
            let (has_spot, spot) = (spot.is_some(), spot.unwrap_or(Spot(0, 0)));
            log.events.push(LogEntry { line: index as u32 + 1, kind, has_spot, spot });
            if !log.kinds.contains(&kind) {
                log.kinds.push(kind);
            }
        });
    }
    // "Found the exit at (4, 5)" is chatter unless there are steps around it.
    Some(log).filter(|log| log.kinds.iter().any(|&kind| kind != EventKind::Found))
}

fn read_line(line: &str, mut take: impl FnMut(EventKind, Option<Spot>)) {
    let cell = pattern!(
        r#"(?i)^[^0-9\n]{0,24}?-?[0-9]{1,9}[ ,;|"]*(?:[ ,;|]|c|col|column|y)[ "=:]*-?[0-9]{1,9}\b"#
    );
    let path_word_end = std::cell::LazyCell::new(|| path_word().find(line).map(|word| word.end()));
    let mut verbs = verb().find_iter(line).enumerate().peekable();
    while let Some((index, verb)) = verbs.next() {
        let Some(kind) = kind_of(verb.as_str()) else { continue };
        let next = verbs.peek().map(|(_, next)| next.start());
        let (before, after) =
            (&line[..verb.start()], &line[verb.end()..next.unwrap_or(line.len())]);
        let named = cell.find(after);
        // "Path found: <1,0>, <1,1>" and "Visited: <1,0>, <1,1>" are lists, not steps.
        let may_be_list = matches!(kind, EventKind::Found | EventKind::Visit)
            || (!before.is_empty() && path_word_end.is_some_and(|end| end <= before.len()));
        if may_be_list && named.is_some_and(|named| starts_list(after, named.end())) {
            continue;
        }
        let is_alone = index == 0 && next.is_none() && !after.contains(char::is_alphanumeric);
        let named = named.or_else(|| is_alone.then(|| bracketed().find(before)).flatten());
        let is_bare_pop =
            || kind == EventKind::Pop && is_alone && before.split_whitespace().nth(2).is_none();
        match named.and_then(|named| Spot::written_in(named.as_str())) {
            None if !is_bare_pop() => {}
            spot => take(kind, spot),
        }
    }
}

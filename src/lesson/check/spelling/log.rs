//! Steps, such as `push 1,2` or `(1, 2) popped`.

use super::Spot;
use super::cells::{bracketed, names_path, starts_list};
use crate::search::EventKind;

pub(in crate::lesson::check) struct Logged {
    /// Counted from 1.
    pub line: usize,
    pub kind: EventKind,
    /// A `pop` may come alone.
    pub spot: Option<Spot>,
}

pub(in crate::lesson::check) struct Log {
    pub events: Vec<Logged>,
    /// All of the text, if it holds no log.
    pub other_lines: String,
}

pub(in crate::lesson::check) fn log(text: &str) -> Log {
    let mut log = Log { events: Vec::new(), other_lines: String::new() };
    for (index, line) in text.lines().enumerate() {
        let before = log.events.len();
        log.events.extend(events_in(line).into_iter().map(|(kind, spot)| Logged {
            line: index + 1,
            kind,
            spot,
        }));
        if log.events.len() == before {
            log.other_lines.extend([line, "\n"]);
        }
    }
    // "Found the exit at (4, 5)" is chatter unless there are steps around it.
    if log.events.iter().all(|event| event.kind == EventKind::Found) {
        return Log { events: Vec::new(), other_lines: text.to_owned() };
    }
    log
}

fn events_in(line: &str) -> Vec<(EventKind, Option<Spot>)> {
    let verb = pattern!(
        r"(?i)\b(already |not |is |total |cells )?(?:(push|enqueu)|(pop|dequeu)|(visit)|found)(?:e|ed|ing|ped|ping)?\b"
    );
    let cell = pattern!(
        r#"(?i)^[^0-9\n]{0,24}?(-?[0-9]{1,9})[ ,;|"]*(?:[ ,;|]|c|col|column|y)[ "=:]*(-?[0-9]{1,9})\b"#
    );
    let verbs: Vec<_> = verb.captures_iter(line).collect();
    let mut events = Vec::new();
    for (index, verb) in verbs.iter().enumerate().filter(|(_, verb)| verb.get(1).is_none()) {
        let end = verbs.get(index + 1).map_or(line.len(), |next| next.get_match().start());
        let (before, after) =
            (&line[..verb.get_match().start()], &line[verb.get_match().end()..end]);
        let kinds = [(2, EventKind::Push), (3, EventKind::Pop), (4, EventKind::Visit)];
        let kind = kinds
            .into_iter()
            .find(|(group, _)| verb.get(*group).is_some())
            .map_or(EventKind::Found, |(_, kind)| kind);
        let named = cell.captures(after);
        // "Path found: <1,0>, <1,1>" and "Visited: <1,0>, <1,1>" are lists, not steps.
        let may_be_list = matches!(kind, EventKind::Found | EventKind::Visit) || names_path(before);
        if may_be_list
            && named.as_ref().is_some_and(|named| starts_list(after, named.get_match().end()))
        {
            continue;
        }
        let is_alone = verbs.len() == 1 && !after.contains(char::is_alphanumeric);
        let named = named.or_else(|| bracketed().captures(before).filter(|_| is_alone));
        let is_bare_pop =
            kind == EventKind::Pop && is_alone && before.split_whitespace().count() < 3;
        match named.as_ref().and_then(Spot::captured) {
            None if !is_bare_pop => {}
            spot => events.push((kind, spot)),
        }
    }
    events
}

//! Reads what a program says in words, such as "no path". A claim counts only if it ends its
//! clause, apart from words like "from the start". It must not follow a word like "not" or "if".

use regex::Regex;

use super::lines::lines_with;
use super::spot::Spot;

/// Only this many matching lines are read, because an endless program says nothing new after that.
const MOST_LINES: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claims {
    pub no_path: bool,
    pub solved: bool,
    pub invalid: bool,
    /// The output contains a stack trace or another sign of a crash.
    pub crashed: bool,
    /// The line of the last "no path" or "invalid file", counted from 1.
    pub line: usize,
}

fn no_path() -> &'static Regex {
    pattern!(
        r"(?imx) \b(no|0|zero)\s+((valid|possible|such|feasible|safe|available|legal|viable|complete|shortest|best)\s+)?
            (path|solution|way(\s+out)?|exit|route|trace|escape|subset|combination|tour)s?\b
        | \b(unsolvable|unreachable|impossible|trapped|not\s+(solvable|reachable|possible))\b
        | \b(can\s?not|could\s+not|did\s+not|can't|couldn't|didn't|unable\s+to|failed\s+to)\s+
            (be\s+(solved|reached|found)|(solve|reach|escape)(\s+(the|this|it))?(\s+\w+)?|find\s+(a|an|any|the)\s+(\w+\s+)?(path|way(\s+out)?|exit|solution|route))\b
        | \b(path|solution|exit|route|goal)\s+(was\s+|does\s+|is\s+)?(not|n't|doesn't)\s+(found|exist)\b
        | ^\s*((path|solution|route)\s*[:=]\s*)?(none|null|\[\s*\])\s*$
        | ^\s*(found|solved|solvable)\s*[:=]\s*false\b"
    )
}

fn solved() -> &'static Regex {
    pattern!(
        r"(?ix) \bsolved\b | \b(exit|goal|path|solution|way\s+out)\s+(was\s+)?(reached|found|exists)\b
        | \b(has|is|found)\s+(a|the)\s+(path|solution|way\s+out|exit)\b"
    )
}

fn invalid() -> &'static Regex {
    pattern!(
        r"(?ix) \b(invalid|malformed|bad|wrong|incorrect|illegal)(\s+(file|format|maze|board|input))+\b
        | \b(file|format|maze|board|input)\b[^.;!]{0,60}?\b(is|was|seems|looks)\s+(invalid|malformed|not\s+valid)\b"
    )
}

/// Whether the line plainly states the claim. Every match is then replaced with "not", so that a
/// later pattern does not match the same words.
fn take_claims(line: &mut String, claim: &Regex) -> bool {
    let unsettles = pattern!(r"(?i)\b(no|not|never|if|whether|when|unless|until)\b|n't\b");
    let rest = pattern!(
        r"(?ix) ^(\s+(is|was|were|are|has|been|could|can|be|found|exists?|available|possible|at\s+all|successfully))*
        (\s+(for|in|from|to|through|between|out|of|on|at|because|as|with)\b.*)?[\s\W]*$"
    );
    let is_break = |symbol: char| ".;!:".contains(symbol);
    let mut is_said = false;
    let mut kept = String::new();
    let mut from = 0;
    for found in claim.find_iter(line) {
        let before =
            line[..found.start()].rsplit([',', '.', ';', '!', ':']).next().unwrap_or_default();
        let after = line[found.end()..].split(is_break).next().unwrap_or_default();
        // A comma starts another clause, unless it is inside a cell's brackets.
        let after = after
            .split_once(", ")
            .filter(|(head, _)| !head.contains(['(', '<', '[']))
            .map_or(after, |(head, _)| head);
        is_said |= !unsettles.is_match(before) && !after.contains('?') && rest.is_match(after);
        kept += &line[from..found.start()];
        kept += " not ";
        from = found.end();
    }
    *line = kept + &line[from..];
    is_said
}

pub fn claims(text: &str) -> Claims {
    let topic = pattern!(
        r"(?i)path|subset|combination|tour|solu|solv|way|exit|route|trace|escape|reach|possible|trapped|found|none|null|\[\s*\]|valid|malformed|bad|wrong|incorrect|illegal|exception|fault|panicked"
    );
    // Stack traces and compiler errors quote source code, and that code is not a claim.
    let is_quoted = pattern!(
        r"^\s+.*(\b(raise|throws?|print\w*|return)\b.*[(;]|symbol:)|\bthrows? (new )?Invalid"
    );
    let crash = pattern!(r"(?i)traceback \(|exception in thread|segmentation fault|panicked at");
    let mut claims = Claims::default();
    let lines =
        lines_with(text, topic).filter(|(_, line)| line.len() < 1000 && !is_quoted.is_match(line));
    for (index, line) in lines.take(MOST_LINES) {
        let line = &mut line.to_owned();
        claims.crashed |= crash.is_match(line);
        if line.contains("InvalidFileFormatException") | take_claims(line, invalid()) {
            claims.invalid = true;
            claims.line = index + 1;
        }
        if take_claims(line, no_path()) {
            // "No path" may be the exception's message at the end of a stack trace.
            claims.no_path = true;
            claims.crashed = false;
            claims.line = index + 1;
        }
        claims.solved |= take_claims(line, solved());
    }
    claims
}

impl Claims {
    pub fn say_no_path(self) -> bool {
        self.no_path && !self.solved && !self.crashed && !self.invalid
    }

    pub fn say_invalid(self) -> bool {
        self.invalid && !self.solved
    }
}

/// The lines below an east-south report's drawing.
pub struct Statistics<'t> {
    pub dimensions: Option<Spot>,
    pub goal: Option<Spot>,
    /// The `path:` line, and the next line too if the moves are printed there.
    pub path_lines: Option<&'t str>,
}

pub fn statistics(text: &str) -> Statistics<'_> {
    let pair = |pattern: &Regex| Spot::written_in(pattern.find_iter(text).last()?.as_str());
    Statistics {
        dimensions: pair(pattern!(
            r"(?i)(?:dimensions|maze size)[^0-9\n]*?(-?[0-9]{1,9})[^0-9\n]+?(-?[0-9]{1,9})"
        )),
        goal: pair(pattern!(
            r"(?i)(?:coord|found (?:the )?(?:#|goal|exit)|goal (?:is|at|found))[^0-9\n]*?(-?[0-9]{1,9})[^0-9\n]+?(-?[0-9]{1,9})"
        )),
        path_lines: pattern!(r"(?i)\bpath *[:=]\s*[^\n]*")
            .find_iter(text)
            .last()
            .map(|line| line.as_str()),
    }
}

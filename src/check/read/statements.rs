//! What a program says in words.

use regex::Regex;

use super::scan::lines_with;
use super::spot::Spot;

/// The line that says there is no path, unless later lines take it back. An empty text says so too.
pub(in crate::check) fn no_path_line(text: &str) -> Option<usize> {
    let denies = pattern!(
        r"(?imx) \b(no|0|zero)\s+(\w+\s+)?(path|solution|way|exit|route|trace|escape)s?\b
        | \b(unsolvable|unreachable|impossible|trapped)\b
        | (not|n't|unable\s+to|failed\s+to)\s+(be\s+)?(solv|reach|escape|find\s+(a|an|any|the)\s+(path|way|exit|solution|route))
        | \b(path|solution|exit|route)\s+(was\s+|does\s+)?not\s+(found|exist)
        | ^\s*((path|solution|route)\s*[:=]\s*)?(none|null|\[\s*\])\s*$"
    );
    // Said on the way, of one cell or of further paths.
    let is_local = pattern!(
        r"(?i)\b(yet|here|north|east|south|west|backtrack\w*|dead end|given|other|more|further|shorter|better)\b"
    );
    let takes_back = pattern!(
        r"(?im)^\W*(maze )?solved\b|(exit|goal) (reached|found)|traceback|exception|segmentation fault|panicked"
    );
    let said = lines_with(text, denies).filter(|(_, line)| !is_local.is_match(line)).last();
    let Some((said, _)) = said else { return text.trim().is_empty().then_some(0) };
    let mut later = lines_with(text, takes_back).filter(|&(index, _)| index > said);
    later.all(|(_, line)| denies.is_match(line)).then_some(said)
}

pub(in crate::check) fn says_invalid(text: &str) -> bool {
    let refuses = pattern!(
        r"(?ix) InvalidFileFormatException
        | \b(invalid|malformed|bad|wrong|incorrect|illegal)\s+(\w+\s+)?(file|format|maze|board|input)\b
        | \b(file|format|maze|board|input)\b.{0,60}\b(invalid|malformed|not\s+valid)\b"
    );
    // A compiler quotes the source, and a bad file name is not a bad file.
    let is_something_else = pattern!(r"(?i)\bthrows? (new )?Invalid|\bsymbol:|\bfile ?name\b");
    lines_with(text, refuses).any(|(_, line)| !is_something_else.is_match(line))
}

/// The lines below an east-south report's drawing.
pub(in crate::check) struct Statistics<'t> {
    pub dimensions: Option<Spot>,
    pub goal: Option<Spot>,
    /// With the next line, where the moves may be.
    pub path_lines: Option<&'t str>,
}

pub(in crate::check) fn statistics(text: &str) -> Statistics<'_> {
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

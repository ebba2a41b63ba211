//! The part of a program's source that is shown, with how often each line ran.

use std::ops::Range;

use mazestep_record::{Line, Site, SiteKind};

use super::RecordingView;
use crate::code::Code;

/// The code pane gets at most this many lines.
const SOURCE_LINES: usize = 36;
const LONGEST_LINE: usize = 400;

/// The counts to show for the statements that begin on one line.
fn runs(statements: &[&Site]) -> Vec<u32> {
    match statements {
        [test, body, ..] if test.kind == SiteKind::If && body.kind != SiteKind::If => {
            vec![test.counts[0], body.counts[0]]
        }
        _ => Vec::from_iter(statements.iter().map(|site| site.counts[0]).max()),
    }
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

fn place_among(line: Line, file: usize, numbers: &Range<usize>) -> Option<usize> {
    (line.file() == file && numbers.contains(&line.number())).then(|| line.number() - numbers.start)
}

impl RecordingView {
    /// The lines of the function that contains `line`, or else the part of the file around it.
    fn source_around(&self, line: Line) -> Range<usize> {
        let program = &self.position.recording.program;
        let length = program.sources[line.file()].lines.len();
        let (first, last) = program.function_at(line).map_or((1, length), |function| {
            (function.lines.start().number().max(1), function.lines.end().number().min(length))
        });
        // Long code scrolls by half a page at a time.
        let page = (line.number().saturating_sub(first + SOURCE_LINES / 4)) / (SOURCE_LINES / 2)
            * (SOURCE_LINES / 2);
        let first = (first + page).min((last + 1).saturating_sub(SOURCE_LINES).max(first));
        first..(first + SOURCE_LINES).min(last + 1)
    }

    fn is_known(&self, line: Line) -> bool {
        let source = self.position.recording.program.sources.get(line.file());
        source.is_some_and(|source| (1..=source.lines.len()).contains(&line.number()))
    }

    /// The line that runs, or else the line where the picked call waits.
    pub(super) fn marked_line(&self, picked: Option<usize>) -> Option<Line> {
        let position = &self.position;
        let waiting = picked.and_then(|entry| position.waiting_line(position.frame_of(entry)?));
        waiting.or(position.line()).filter(|&line| self.is_known(line))
    }

    /// The line that the shown part of the source is chosen around.
    pub(super) fn central_line(&self, picked: Option<usize>) -> Option<Line> {
        let trace = self.position.trace();
        let functions = &self.position.recording.program.functions;
        let first_call = trace.nodes.first().and_then(|node| node.function);
        let candidates = (self.marked_line(picked).into_iter())
            .chain(first_call.map(|function| *functions[function as usize].lines.start()))
            .chain(trace.steps.iter().map(|step| step.line));
        candidates.chain([Line(1)]).find(|&line| self.is_known(line))
    }

    /// The width that the lines of the search need, as `code_of` writes them.
    pub fn code_width(&self) -> usize {
        *self.code_width.get_or_init(|| {
            let recording = &self.position.recording;
            let program = &recording.program;
            let moments = recording.trace.lines.moments.iter().take(20_000);
            let lines = moments.map(|moment| program.sites[moment.statement as usize].line());
            let lines = lines.chain(recording.trace.steps.iter().take(2000).map(|step| step.line));
            let width = |line: Line| {
                let text = program.source_of(line);
                4 + indent(text).div_ceil(2) + text.trim().chars().count()
            };
            lines.map(width).max().unwrap_or(0)
        })
    }

    /// The number of the line at a place in `code_of`.
    pub fn line_number(&self, picked: Option<usize>, place: usize) -> Option<usize> {
        self.source_around(self.central_line(picked)?).nth(place)
    }

    /// The line that called the running call, if another call of the search waits there.
    pub(super) fn calling_line(&self) -> Option<Line> {
        let trace = self.position.trace();
        let node = trace.node(self.position.current()?);
        node.function.and(node.parent).and(trace.step(node.push)).map(|step| step.line)
    }

    /// `picked` is the selected entry of the stack.
    pub fn code_of(&self, picked: Option<usize>) -> Code {
        let Some(line) = self.central_line(picked) else {
            return Code { title: "no source".to_owned(), ..Code::default() };
        };
        let numbers = self.source_around(line);
        let place = |own: Line| place_among(own, line.file(), &numbers);
        let waiting = self.calling_line().filter(|_| picked.is_none()).and_then(place);
        Code {
            marked: self.marked_line(picked).and_then(place),
            waiting: waiting.map(|line| (line, self.position.held.len() - 1)),
            ..self.code_in(line.file(), numbers.clone())
        }
    }

    /// These lines of a file, with their counts and without marks.
    pub(super) fn code_in(&self, file: usize, numbers: Range<usize>) -> Code {
        let program = &self.position.recording.program;
        let source = &program.sources[file];
        let texts = &source.lines
            [(numbers.start - 1).min(numbers.end.saturating_sub(1))..numbers.end.saturating_sub(1)];
        let margin = texts
            .iter()
            .filter(|text| !text.trim().is_empty())
            .map(|text| indent(text))
            .min()
            .unwrap_or(0);
        // The indentation is halved to leave room for the board.
        let digits = (numbers.end - 1).to_string().len();
        let written = |(number, text): (usize, &String)| {
            format!(
                "{number:>digits$} {:1$}{2}",
                "",
                indent(text).saturating_sub(margin).div_ceil(2),
                text.trim().chars().take(LONGEST_LINE).collect::<String>()
            )
        };
        let mut statements = vec![Vec::new(); numbers.len()];
        for site in program.sites.iter().filter(|site| site.kind.is_statement()) {
            if let Some(place) = place_among(site.line(), file, &numbers) {
                statements[place].push(site);
            }
        }
        Code {
            title: source.name.clone(),
            lines: numbers.clone().zip(texts).map(written).collect(),
            runs: statements.iter().map(|statements| runs(statements)).collect(),
            ..Code::default()
        }
    }
}

//! The running search's code, with the line of the last event marked, and that where calls wait.

use mazestep_core::words::{counted, shortened};
use mazestep_view::{Code, State, View};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::Word;
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;
use crate::tui::layout::{inside, scrolled};
use crate::tui::screens::session::Session;
use crate::tui::theme::Tone;

/// "×12", "×12 ×0" or "×35k"
fn times(runs: &[u32]) -> String {
    let times = |&runs: &u32| match runs {
        ..10_000 => format!("×{runs}"),
        10_000..1_000_000 => format!("×{}k", runs / 1000),
        _ => format!("×{}M", runs / 1_000_000),
    };
    runs.iter().map(times).collect::<Vec<_>>().join(" ")
}

fn code_of(session: &Session, view: &dyn View) -> Code {
    let picked = session.selection.entry();
    view.program().map_or_else(|| view.code(), |program| program.code_of(picked))
}

/// A line of code may break after a space, or after the opening bracket of a call.
fn words_of_code(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut before = ' ';
    let ends_word = move |symbol: char| {
        let follows_name = std::mem::replace(&mut before, symbol).is_alphanumeric();
        symbol == ' ' || (symbol == '(' && follows_name)
    };
    Box::new(text.split_inclusive(ends_word).map(Word::from))
}

/// The rows of the code, each with its place in it. A program's long lines are wrapped.
fn all_rows(code: &Code, width: u16) -> Vec<(usize, String)> {
    let mut rows = Vec::new();
    for (index, text) in code.lines.iter().enumerate() {
        let runs = code.runs.get(index).filter(|runs| !runs.is_empty());
        let margin = runs.map_or(0, |runs| times(runs).width() + 1);
        let width = usize::from(width).saturating_sub(2 + margin);
        if text.width() > width && (!code.runs.is_empty() || Some(index) == code.marked) {
            let code_start = text.find(|symbol: char| !symbol.is_ascii_digit() && symbol != ' ');
            let indent = " ".repeat((code_start.unwrap_or(0) + 3).min(width / 3));
            let options = textwrap::Options::new(width.max(8))
                .subsequent_indent(&indent)
                .word_separator(textwrap::WordSeparator::Custom(words_of_code))
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            rows.extend(textwrap::wrap(text, options).into_iter().map(|row| (index, row.into())));
        } else {
            rows.push((index, shortened(text.clone(), width)));
        }
    }
    rows
}

pub(super) fn rows_wanted(session: &Session, width: u16) -> usize {
    all_rows(&code_of(session, session.view()), width).len()
}

/// The rows from the first that is in view. Both marks stay in view where they can, and the whole
/// running line always.
fn rows(code: &Code, room: Rect) -> Vec<(usize, String)> {
    let height = usize::from(room.height);
    let mut rows = all_rows(code, room.width);
    let lowest = code.waiting.map(|(line, _)| line).max(code.marked);
    let last = rows.iter().rposition(|&(index, _)| Some(index) == lowest).unwrap_or(0);
    let running = rows.iter().position(|&(index, _)| Some(index) == code.marked).unwrap_or(0);
    let length = rows.iter().filter(|&&(index, _)| Some(index) == code.marked).count();
    let above = usize::from(height > length + 1);
    rows.split_off(scrolled(last, rows.len(), height).min(running.saturating_sub(above)))
}

/// The number of a recorded program's line under the mouse.
pub(in crate::tui) fn line_at(session: &Session, area: Rect, at: Position) -> Option<usize> {
    let room = Some(inside(area)).filter(|room| room.contains(at))?;
    let rows = rows(&code_of(session, session.view()), room);
    let (place, _) = rows.get(usize::from(at.y - room.y))?;
    session.player.program()?.line_number(session.selection.entry(), *place)
}

pub(super) fn draw(pen: &mut Pen<'_>, session: &Session, view: &dyn View, area: Rect) {
    let code = code_of(session, view);
    let Code { missing, marked, waiting, .. } = code;
    let room = pen.pane(area, &format!("Code · {}", code.title));
    let height = usize::from(room.height);
    let rows = rows(&code, room);
    let is_cut = rows.len() > height;
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (row, (index, text)) in rows.iter().enumerate() {
        let runs = code.runs.get(*index).filter(|runs| !runs.is_empty());
        let is_first = row == 0 || rows[row - 1].0 != *index;
        let mut line = Line::from(match Some(*index) {
            here if here == marked => Span::styled(
                format!("{} {text} ", if is_first { '▸' } else { ' ' }),
                Style::new().bold().reversed(),
            ),
            here if here == waiting.map(|(line, _)| line) => Span::styled(
                format!("{} {text} ", if is_first { '…' } else { ' ' }),
                pen.theme.area(State::OnRoute),
            ),
            _ if runs.is_some_and(|runs| runs[0] == 0) => {
                pen.styled(format!("  {text}"), Tone::Faint)
            }
            _ => format!("  {text}").into(),
        });
        if let Some(runs) = runs.filter(|_| is_first) {
            let gap = usize::from(room.width).saturating_sub(line.width());
            line.push_span(pen.styled(format!("{:>gap$}", times(runs)), Tone::Faint));
        }
        lines.push(line);
    }
    if height > 2 * lines.len() && !view.is_program() {
        room.rows().skip(1).step_by(2).zip(lines).for_each(|(row, line)| pen.lines(row, [line]));
    } else {
        pen.lines(room, lines);
    }
    match (missing, waiting) {
        (Some(language), _) => {
            pen.footnote(area, &format!("no {} for this form", language.title()))
        }
        (_, Some((_, calls))) => {
            pen.footnote(area, &format!("… {} to resume", counted(calls, "call")))
        }
        _ if is_cut => pen.footnote(area, "↓ more"),
        _ if view.is_program() => {}
        _ => pen.footnote(area, "L language"),
    }
}

//! The running search's code, with the line of the last event marked, and that where calls wait.

use mazestep_core::words::{counted, shortened};
use mazestep_view::{Code, State, View};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::tui::layout::scrolled;

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let Code { title, missing, lines, marked, waiting } = view.code();
    let room = pen.pane(area, &format!("Code · {title}"));
    let height = usize::from(room.height);
    let resumes = waiting.map(|(line, _)| line);
    // Both marks stay in view where they can, and the running line always.
    let first = scrolled(resumes.max(marked).unwrap_or(0), lines.len(), height)
        .min(marked.unwrap_or(0).saturating_sub(usize::from(height > 2)));
    let is_cut = first + height < lines.len();
    let width = usize::from(room.width).saturating_sub(2);
    // The running line is shown whole, however long it is.
    let rows = |(index, text): (usize, String)| -> Vec<(usize, String)> {
        let options = textwrap::Options::new(width.max(8)).subsequent_indent("      ");
        if Some(index) == marked {
            textwrap::wrap(&text, options).into_iter().map(|row| (index, row.into())).collect()
        } else {
            vec![(index, shortened(text, width))]
        }
    };
    let line = |(index, text): (usize, String)| match Some(index) {
        here if here == marked => {
            Span::styled(format!("▸ {text} "), Style::new().bold().reversed())
        }
        here if here == resumes => {
            Span::styled(format!("… {text} "), pen.theme.area(State::OnRoute))
        }
        _ => format!("  {text}").into(),
    };
    let lines: Vec<Line<'_>> = lines
        .into_iter()
        .enumerate()
        .skip(first)
        .flat_map(rows)
        .map(line)
        .map(Line::from)
        .collect();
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

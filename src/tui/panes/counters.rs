//! The run's totals so far, and a plot.

use mazestep_view::{Plot, View};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};

use super::pen::Pen;
use crate::tui::theme::Tone;

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let room = pen.pane(area, "Counters");
    let [numbers, plot] =
        Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(room);
    let [visits, peak, pushes, pops] = view.counts();
    let line = |(left, right): (String, String)| Line::from(format!(" {left:<15} {right}"));
    let first = view.first_find().map(|text| Line::from(format!(" {text}")));
    pen.lines(numbers, [(pushes, pops), (visits, peak)].map(line).into_iter().chain(first));
    if !plot.is_empty() {
        let Plot { values, title, is_growing } = view.plot();
        let width = usize::from(plot.width);
        let peaks = values
            .chunks(values.len().div_ceil(width).max(1))
            .filter_map(|stretch| stretch.iter().copied().max());
        let bar = if is_growing { 1 } else { (width / values.len().max(1)).clamp(1, 8) };
        // A wide bar leaves a gap before the next one. A very short bar is still visible.
        let most = values.iter().copied().max().unwrap_or(0);
        let least = most.div_ceil(8 * u64::from(plot.height));
        let columns = peaks.flat_map(|peak| {
            (0..bar)
                .map(move |x| if x > 1 && x + 1 == bar || peak == 0 { 0 } else { peak.max(least) })
        });
        Sparkline::default()
            .data(columns)
            .style(pen.theme.style(Tone::Accent))
            .render(plot, pen.buffer);
        pen.footnote(area, &title);
    }
}

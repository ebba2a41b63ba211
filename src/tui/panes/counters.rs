//! The run's totals so far, and a plot of the container's size over time.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};

use super::pen::Pen;
use crate::tui::theme::Role;
use crate::view::View;

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let room = pen.pane(area, "Counters");
    let [numbers, plot] =
        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(room);
    let [visits, peak, pushes, pops] = view.counts();
    let line = |(left, right): (String, String)| Line::from(format!(" {left:<15} {right}"));
    pen.lines(numbers, [(pushes, pops), (visits, peak)].map(line));
    if !plot.is_empty() {
        let sizes = view.run().sizes();
        let columns = sizes
            .chunks(sizes.len().div_ceil(plot.width.into()).max(1))
            .filter_map(|stretch| stretch.iter().copied().max());
        Sparkline::default()
            .data(columns)
            .style(pen.theme.style(Role::Accent))
            .render(plot, pen.buffer);
        pen.footnote(area, &format!("size of the {} so far", view.container().name()));
    }
}

//! The run's totals so far, and a plot of the container's size over time.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};

use super::pen::Pen;
use crate::tui::theme::Role;
use crate::view::View;
use crate::words::grouped;

pub(super) fn draw(pen: &mut Pen<'_>, view: &dyn View, area: Rect) {
    let room = pen.pane(area, "Counters");
    let [numbers, plot] =
        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(room);
    let run = view.run().measurements();
    let line = |left: &str, one: u64, right: &str, other: u64| {
        Line::from(format!(" {left} {:<10}  {right} {}", grouped(one), grouped(other)))
    };
    pen.lines(
        numbers,
        [
            line("pushes", run.pushes(), "pops", run.pops()),
            line("visits", run.visits(), "peak", run.peak()),
        ],
    );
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

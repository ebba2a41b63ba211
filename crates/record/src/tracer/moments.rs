//! Cuts the facts into the moments of each line, and keeps the frames.

use super::Tracer;
use crate::facts::Call;
use crate::lines::{Beginning, Ending, Frame, Moment};
use crate::sites::SiteKind;
use crate::values::Value;

/// A frame that has not ended.
#[derive(Clone, Copy, Default)]
pub(super) struct OpenFrame {
    pub frame: u32,
    statement: Option<u32>,
    last_moment: Option<u32>,
}

impl Tracer<'_> {
    /// The index that the moment under way will get, if it will be kept.
    pub(super) fn moment_index(&self) -> Option<u32> {
        let is_kept = self.moment.is_some() && self.has_searched;
        is_kept.then_some(self.trace.lines.moments.len() as u32)
    }

    fn begin_moment(&mut self, beginning: Beginning) {
        let open = self.open[self.running];
        let Some(statement) = open.statement.filter(|_| !self.trace.lines.is_cut) else { return };
        let edits = self.machine.edits.count();
        let output = self.trace.output.len() as u32;
        self.moment = Some(Moment {
            statement,
            frame: open.frame,
            previous: open.last_moment,
            beginning,
            ending: Ending::Statement,
            notes: 0..0,
            edits: edits..edits,
            output: output..output,
            steps: self.trace.steps.len() as u32,
        });
    }

    pub(super) fn end_moment(&mut self, ending: Ending) {
        let Some(mut moment) = self.moment.take().filter(|_| self.has_searched) else { return };
        let lines = &mut self.trace.lines;
        let steps = self.trace.steps.len() as u32;
        moment.edits.end = self.machine.edits.count();
        moment.output.end = self.trace.output.len() as u32;
        let is_empty =
            moment.notes.is_empty() && moment.edits.is_empty() && moment.output.is_empty();
        // A line that only called a function without a result has nothing more to show.
        if moment.beginning == Beginning::AfterCall
            && ending == Ending::Statement
            && is_empty
            && moment.steps == steps
            && lines.moments.last().is_none_or(|last| {
                matches!(lines.frame(last.frame).result, None | Some(Value::Void | Value::Null))
            })
        {
            return;
        }
        let depth = lines.frame(moment.frame).depth as usize;
        if let Some(open) = self.open.get_mut(depth) {
            open.last_moment = Some(lines.moments.len() as u32);
        }
        lines.moments.push(Moment { ending, steps, ..moment });
    }

    pub(super) fn begin_statement(&mut self, site: u32) {
        self.end_moment(Ending::Statement);
        self.open[self.running].statement = Some(site);
        self.begin_moment(Beginning::Statement);
    }

    pub(super) fn add_notes(&mut self, first: u32, end: u32) {
        if let Some(Moment { notes, .. }) = &mut self.moment {
            *notes = if notes.start < notes.end { notes.start..end } else { first..end };
        }
    }

    pub(super) fn run_in(&mut self, depth: usize) {
        self.end_moment(Ending::Statement);
        self.running = depth.min(self.open.len() - 1);
        self.begin_moment(Beginning::Statement);
        // If the next fact begins a statement, this one had already finished.
        self.is_resuming = true;
    }

    pub(super) fn open_frame(&mut self, call: Call) -> u32 {
        let frame = self.trace.lines.frames.len() as u32;
        let OpenFrame { frame: caller, statement, .. } = self.open[self.running];
        self.trace.lines.frames.push(Frame {
            call: Some(call),
            caller,
            statement: statement.filter(|_| !self.trace.lines.is_cut),
            depth: self.open.len() as u32,
            result: None,
        });
        self.running = self.open.len();
        self.open.push(OpenFrame { frame, ..OpenFrame::default() });
        frame
    }

    /// A function that ends without a `return` gets a moment of its own for that.
    pub(super) fn reach_end_of_frame(&mut self, result: Option<Value>) {
        let statement = self.moment.as_ref().map(|moment| moment.statement as usize);
        let kind = statement.map(|site| self.machine.program.sites[site].kind);
        if result.is_some() && kind != Some(SiteKind::Return) {
            self.end_moment(Ending::Statement);
            self.begin_moment(Beginning::End);
        }
    }

    pub(super) fn close_frame(&mut self, result: Option<Value>) {
        self.end_moment(Ending::Return);
        if let Some(open) = self.open.pop() {
            self.trace.lines.frames[open.frame as usize].result = result;
        }
        self.running = self.open.len() - 1;
        self.begin_moment(Beginning::AfterCall);
    }
}

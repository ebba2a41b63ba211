//! A recording for a viewer that holds all of it at once, as a web page does.

use mazestep_record::Line;

use super::RecordingView;
use crate::code::Code;

/// A file's index, and the index of one of its lines.
pub type Place = (usize, usize);

fn place(line: Line) -> Place {
    (line.file(), line.number().saturating_sub(1))
}

impl RecordingView {
    pub fn sources(&self) -> Vec<Code> {
        let sources = self.position.recording.program.sources.iter().enumerate();
        sources.map(|(file, source)| self.code_in(file, 1..source.lines.len() + 1)).collect()
    }

    /// The line that runs, or else the line where the picked call waits.
    pub fn running_place(&self, picked: Option<usize>) -> Option<Place> {
        self.marked_line(picked).map(place)
    }

    pub fn waiting_place(&self) -> Option<Place> {
        self.calling_line().map(place)
    }

    /// The place to show before any line has run.
    pub fn first_place(&self) -> Place {
        self.central_line(None).map(place).unwrap_or_default()
    }

    /// The number of the stop that is shown, as `stops` lists them.
    pub fn stop(&self) -> Option<usize> {
        self.stops().iter().position(|&stop| stop == (self.position.now, self.position.moment))
    }

    /// Goes to the next line that runs before the next step, and says if there was one. A line
    /// that takes a step is shown as that step. With `only_stops`, most lines are passed over.
    pub fn go_to_line_before_step(&mut self, only_stops: bool) -> bool {
        let stops = self.stops();
        let position = &self.position;
        let trace = position.trace();
        let (_, after) = position.moments_around();
        let first = position.own_moment().filter(|_| position.moment.is_none()).unwrap_or(after);
        let taking = trace.step(position.now + 1).and_then(|step| step.moment);
        let is_wanted = |moment: u32| {
            stops.contains(&(position.now, Some(moment)))
                || (!only_stops && moment >= after && Some(moment) != taking)
        };
        let next = (first..trace.lines.moments.len() as u32)
            .take_while(|&moment| trace.lines.moment(moment).steps <= position.now)
            .filter(|&moment| trace.lines.moment(moment).steps == position.now)
            .find(|&moment| is_wanted(moment));
        next.map(|moment| self.position.seek_moment(moment)).is_some()
    }
}

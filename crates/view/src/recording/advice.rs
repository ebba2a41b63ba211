//! The hints, the crash and what was seen of a failed search, and the way to each.

use mazestep_core::replay::Run;
use mazestep_record::{Hint, StepKind};

use super::RecordingView;
use super::position::Position;

/// A step, and perhaps a line that belongs to it.
pub type Stop = (u32, Option<u32>);

impl Position {
    /// The hint that is shown here, and its place among the hints.
    pub fn hint(&self) -> Option<(usize, &Hint)> {
        let mut hints = self.recording.advice.hints.iter().enumerate();
        hints.find(|(_, hint)| (hint.step, hint.moment) == (self.now, self.moment))
    }
}

impl RecordingView {
    /// The hints, most likely first, and then the crash or the line where the search turned back.
    pub fn stops(&self) -> Vec<Stop> {
        let trace = self.position.trace();
        let advice = &self.position.recording.advice;
        let mut stops: Vec<Stop> =
            advice.hints.iter().map(|hint| (hint.step, hint.moment)).collect();
        if trace.steps.last().is_some_and(|step| step.kind == StepKind::Error) {
            stops.push((trace.steps.len() as u32, None));
        }
        if let Some(moment) = advice.observation.as_ref().and_then(|observation| observation.moment)
        {
            stops.push((trace.lines.moment(moment).steps, Some(moment)));
        }
        stops.dedup();
        stops
    }

    pub fn ending_leads_to_a_line(&self) -> bool {
        self.position
            .recording
            .advice
            .observation
            .as_ref()
            .is_some_and(|seen| seen.moment.is_some())
    }

    pub fn go_to_hint(&mut self) -> Result<(), String> {
        let stops = self.stops();
        let position = &mut self.position;
        let here = stops.iter().rposition(|&stop| stop == (position.now, position.moment));
        match stops.get(here.map_or(0, |here| (here + 1) % stops.len())) {
            Some(&(_, Some(moment))) => position.seek_moment(moment),
            Some(&(step, None)) => _ = position.seek(step.into()),
            None => return Err("There is no hint about this run, and it did not crash.".to_owned()),
        }
        Ok(())
    }

    /// What a button that goes from stop to stop says.
    pub fn lead(&self) -> String {
        let advice = &self.position.recording.advice;
        match advice.hints.len() {
            0 if advice.observation.is_some() => "See where it turned back".to_owned(),
            0 => "See the crash".to_owned(),
            1 => "See the hint".to_owned(),
            count => format!("See the {count} hints"),
        }
    }

    /// What the first screen says about the hints that it does not show.
    pub fn note_on_hints(&self) -> Option<String> {
        let advice = &self.position.recording.advice;
        match (advice.hints.len(), self.position.hint()) {
            (0, _) if advice.observation.is_some() => {
                Some("Press End to see how the search ended.".to_owned())
            }
            (0, _) | (1, Some(_)) => None,
            (1, None) => Some("There is a hint about this run. Press H to see it.".to_owned()),
            (count, _) => Some(format!(
                "There are {count} hints about this run. Press H to go from one to the next."
            )),
        }
    }
}

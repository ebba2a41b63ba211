//! Moves from line to line. A move that cannot be made returns the reason.

use mazestep_record::{Ending, Explainer, Line, Lines};

use super::RecordingView;
use super::position::Position;

type Moved = Result<(), String>;

impl Position {
    fn lines(&self) -> &Lines {
        &self.trace().lines
    }

    pub fn explainer(&self) -> Explainer<'_> {
        Explainer { recording: &self.recording, heap: &self.heap }
    }

    /// The moment that is shown, or else the one that took the step that is shown.
    pub fn own_moment(&self) -> Option<u32> {
        self.moment.or(self.last()?.moment)
    }

    /// Whether lines have run since the last step, so that one step back is that step itself.
    pub fn is_past_its_step(&self) -> bool {
        self.moment.is_some() && self.moment != self.last().and_then(|step| step.moment)
    }

    /// The moments before this place in the run end before the first number, and those after it
    /// begin at the second.
    pub fn moments_around(&self) -> (u32, u32) {
        let moments = &self.lines().moments;
        let first_later = || moments.partition_point(|moment| moment.steps <= self.now) as u32;
        match self.own_moment() {
            Some(own) => (own, own + 1),
            None if self.now == 0 => (0, 0),
            None => (first_later(), first_later()),
        }
    }

    pub fn line(&self) -> Option<Line> {
        let of_moment = self.moment.map(|moment| self.explainer().line(moment));
        of_moment.or(self.last().map(|step| step.line))
    }

    /// The frame whose variables are shown.
    pub fn frame(&self) -> u32 {
        let of_moment = self.moment.map(|moment| self.lines().shown_frame(moment));
        of_moment.or(self.last().map(|step| step.frame)).unwrap_or(0)
    }

    /// The frame of an entry of the stack, if the entry is a call.
    pub fn frame_of(&self, entry: usize) -> Option<u32> {
        let node = self.trace().node(*self.held.get(entry)?);
        node.function.and(self.trace().step(node.push)).map(|step| step.frame)
    }

    pub fn function(&self, frame: u32) -> Option<&str> {
        let call = self.lines().frame(frame).call?;
        Some(&self.recording.program.functions[call.function as usize].name)
    }

    /// The line where a frame waits for the call that it made.
    pub fn waiting_line(&self, frame: u32) -> Option<Line> {
        let mut callees = self.lines().callers(self.frame()).map(|frame| self.lines().frame(frame));
        let statement = callees.find(|callee| callee.caller == frame)?.statement?;
        Some(self.recording.program.sites[statement as usize].line())
    }

    /// Goes to the nearest moment, in one direction, that `is_wanted`.
    pub fn find_moment(
        &mut self,
        is_forward: bool,
        is_wanted: impl Fn(&Self, u32) -> bool,
        lack: &str,
    ) -> Moved {
        let (before, after) = self.moments_around();
        let count = self.lines().moments.len() as u32;
        let is_wanted = |moment: &u32| is_wanted(self, *moment);
        let is_past_the_cut = self.lines().is_cut && self.own_moment().is_none() && after == count;
        let found = match is_forward {
            true => (after..count).find(is_wanted),
            false => (0..before).rfind(is_wanted).filter(|_| !is_past_the_cut),
        };
        let reason = match found {
            Some(moment) => {
                self.seek_moment(moment);
                return Ok(());
            }
            None if self.recording.program.sites.is_empty() => {
                "This recording has no lines. Record the program again to get them."
            }
            None if is_past_the_cut || (is_forward && self.lines().is_cut) => {
                "The run is long, so its later lines are not kept. → and ← still go through its steps."
            }
            None => lack,
        };
        Err(reason.to_owned())
    }
}

impl RecordingView {
    pub fn is_on_a_line(&self) -> bool {
        self.position.moment.is_some()
    }

    pub fn is_past_its_step(&self) -> bool {
        self.position.is_past_its_step()
    }

    pub fn step_line(&mut self, is_forward: bool) -> Moved {
        let lack = if is_forward { "No line runs after this." } else { "The search begins here." };
        self.position.find_moment(is_forward, |_, _| true, lack)
    }

    /// Goes to the next line, but not into a call.
    pub fn step_over(&mut self) -> Moved {
        let depth_at = |position: &Position, moment: u32| {
            position.lines().frame(position.lines().moment(moment).frame).depth
        };
        let own = self.position.own_moment();
        let depth = own.map_or(u32::MAX, |own| depth_at(&self.position, own));
        let is_outside = |position: &Position, moment| depth_at(position, moment) <= depth;
        self.position.find_moment(
            true,
            is_outside,
            "The run ends before the next line of this call.",
        )
    }

    /// Goes to where the running call returns. From there it goes to where its caller returns.
    pub fn step_out(&mut self) -> Moved {
        let lines = self.position.lines();
        let frame = lines.frame(self.position.frame());
        let own = self.position.own_moment().map(|own| lines.moment(own));
        let has_returned = own
            .is_some_and(|own| own.ending == Ending::Return && own.frame == self.position.frame());
        let depth = frame.depth - u32::from(has_returned && frame.depth > 0);
        let is_its_end = |position: &Position, moment| {
            let moment = position.lines().moment(moment);
            matches!(moment.ending, Ending::Return | Ending::Crash)
                && position.lines().frame(moment.frame).depth <= depth
        };
        self.position.find_moment(true, is_its_end, "No call returns after this.")
    }

    /// Goes to the next time that a line of the shown file ran, or else to the first time.
    pub fn go_to_line(&mut self, picked: Option<usize>, number: usize) -> Moved {
        let file = self.central_line(picked).map_or(0, Line::file);
        let sites = &self.position.recording.program.sites;
        let is_there = |line: Line| line.file() == file && line.number() == number;
        let statements: Vec<u32> = (0..)
            .zip(sites)
            .filter(|(_, site)| site.kind.is_statement() && is_there(site.line()))
            .map(|(index, _)| index)
            .collect();
        let has_run = statements.iter().any(|&site| sites[site as usize].counts[0] > 0);
        let moments = &self.position.lines().moments;
        let (_, after) = self.position.moments_around();
        let found = (after..moments.len() as u32)
            .chain(0..after)
            .find(|&moment| statements.contains(&moments[moment as usize].statement));
        match found {
            Some(moment) => {
                self.position.seek_moment(moment);
                Ok(())
            }
            None if sites.is_empty() => self.step_line(true),
            None if statements.is_empty() => Err(format!("No statement begins on line {number}.")),
            None if !has_run => Err(format!("Line {number} never ran.")),
            None if self.position.lines().is_cut => Err(format!(
                "Line {number} ran, but not in the part of the run whose lines are kept."
            )),
            None => Err(format!("Line {number} ran only before the search began.")),
        }
    }
}

//! The lines of a run, which lie between its steps.
//!
//! A line that calls a function is shown in pieces: up to the call, and after its return. Each
//! such piece is a [`Moment`], and shows the state at its end.

use std::ops::Range;

use super::facts::Call;
use super::values::Value;

/// One call of any of the program's functions. Frame 0 is the code outside all functions.
#[derive(Default)]
pub struct Frame {
    pub call: Option<Call>,
    pub caller: u32,
    /// The caller's statement that made the call.
    pub statement: Option<u32>,
    pub depth: u32,
    /// `None` until it returns, and if an exception ends it.
    pub result: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginning {
    Statement,
    /// This frame has just ended. It is the frame of the moment before.
    AfterCall,
    /// The function has no statement left to run.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Statement,
    /// It calls this frame.
    Call(u32),
    Return,
    Crash,
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub statement: u32,
    pub frame: u32,
    /// The moment before in the same frame.
    pub previous: Option<u32>,
    pub beginning: Beginning,
    pub ending: Ending,
    pub notes: Range<u32>,
    pub edits: Range<u32>,
    pub output: Range<u32>,
    /// How many steps have begun by its end.
    pub steps: u32,
}

#[derive(Default)]
pub struct Lines {
    pub frames: Vec<Frame>,
    /// They begin at the search's first step.
    pub moments: Vec<Moment>,
    /// The run had more lines than are kept.
    pub is_cut: bool,
}

impl Lines {
    pub fn frame(&self, index: u32) -> &Frame {
        &self.frames[index as usize]
    }

    pub fn moment(&self, index: u32) -> &Moment {
        &self.moments[index as usize]
    }

    /// A frame, then its caller, and so on down to frame 0.
    pub fn callers(&self, frame: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(frame), |&frame| (frame > 0).then(|| self.frame(frame).caller))
    }

    /// A moment, and then the earlier moments of the same run of its statement.
    pub fn pieces(&self, index: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(index), |&index| {
            let moment = self.moment(index);
            moment.previous.filter(|_| moment.beginning == Beginning::AfterCall)
        })
    }

    /// The frame whose variables are shown at a moment.
    pub fn shown_frame(&self, index: u32) -> u32 {
        match self.moment(index).ending {
            Ending::Call(callee) => callee,
            _ => self.moment(index).frame,
        }
    }
}

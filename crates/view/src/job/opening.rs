//! What is shown when a maze or a puzzle opens: in the stepper, in a picture or on a web page.

use std::rc::Rc;
use std::sync::Arc;

use mazestep_core::replay::{LONGEST_FORECAST, PlayableLog};
use strum::{IntoStaticStr, VariantArray};

use super::kinds::{Approach, Job};
use super::speed::Speed;
use crate::{Comparison, Notation, Overlay, Pane, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
    Projector,
    Mono,
    Ascii,
}

#[derive(Clone, Default)]
pub struct Opening {
    pub step: u64,
    pub speed: Speed,
    pub panes: Vec<Pane>,
    pub notation: Notation,
    pub rival: Option<Approach>,
    pub overlay: Option<Overlay>,
    pub theme: Option<ThemeName>,
    pub predict: bool,
    /// Whether a clicker goes through a recording line by line.
    pub is_by_line: bool,
    /// Whether to list all shortest paths at once, as the circuit course's GUI does.
    pub list_all_paths: bool,
    /// A verdict on a student's answer: in words, or as their path beside a right one.
    pub notice: Option<String>,
    pub comparison: Option<Rc<Comparison>>,
    /// The student's own steps, to play beside the search.
    pub log: Option<Arc<PlayableLog>>,
}

impl Opening {
    /// A recording opens with its source and its tree, at the step that explains a crash.
    pub fn suited_to(self, job: &Job) -> Self {
        let Some(recording) = job.recording() else { return self };
        let panes = if self.panes.is_empty() {
            vec![Pane::Code, Pane::Tree, Pane::Variables, Pane::Output]
        } else {
            self.panes
        };
        Self {
            panes,
            step: if self.step == 0 { recording.advice.first_step.into() } else { self.step },
            ..self
        }
    }

    /// Returns the runs to show, each at step 0.
    pub fn views(&self, job: &Job, max_steps: u64) -> Vec<Box<dyn View>> {
        let theirs = self.log.clone().map(|log| job.log_view(log));
        let rival = self.rival.and_then(|rival| job.with(rival));
        let mut views: Vec<_> = theirs
            .into_iter()
            .chain([job].into_iter().chain(&rival).map(|job| job.view(max_steps)))
            .collect();
        for view in &mut views {
            view.set_notation(self.notation);
            view.run_mut().count_ahead(LONGEST_FORECAST);
        }
        views
    }
}

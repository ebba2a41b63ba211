//! What is shown when a maze or a puzzle opens: in the stepper, in a picture or on a web page.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::speed::Speed;
use super::subject::{Job, Rival};
use crate::check::Verdict;
use crate::replay::PlayableLog;
use crate::view::{Notation, Overlay, Pane, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ThemeName {
    Dark,
    Light,
    Projector,
    Mono,
    Ascii,
}

#[derive(Clone, Default)]
pub(crate) struct Opening {
    pub step: u64,
    pub speed: Speed,
    pub panes: Vec<Pane>,
    pub notation: Notation,
    pub rival: Option<Rival>,
    pub overlay: Option<Overlay>,
    pub theme: Option<ThemeName>,
    pub predict: bool,
    /// List every shortest path from the start, as the circuit course's GUI does.
    pub list_all_paths: bool,
    /// A student's mistake to show.
    pub verdict: Option<Verdict>,
    /// Their own steps, to play beside the search.
    pub log: Option<Arc<PlayableLog>>,
}

impl Opening {
    /// The runs that it shows, at step 0.
    pub fn views(&self, job: &Job, max_steps: u64) -> Vec<Box<dyn View>> {
        let theirs = self.log.clone().map(|log| job.log_view(log));
        let rival = self.rival.and_then(|rival| job.with(rival));
        let mut views: Vec<_> = theirs
            .into_iter()
            .chain([job].into_iter().chain(&rival).map(|job| job.view(max_steps)))
            .collect();
        views.iter_mut().for_each(|view| view.set_notation(self.notation));
        views
    }
}

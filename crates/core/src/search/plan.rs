//! Which search to run, with which options.

use std::fmt;

use super::about::{About, LineRole, Marking, Options, Verbs};
use super::table::Algorithm;

/// A search with its options. An option that does not fit the search has no effect.
///
/// ```
/// use mazestep::search::{Algorithm, Marking, Plan};
///
/// let plan = Plan::from(Algorithm::Dfs).with_marking(Marking::Push);
/// assert_eq!(plan.algorithm(), Algorithm::Dfs);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub algorithm: Algorithm,
    pub marking: Option<Marking>,
    pub prune: bool,
}

impl From<Algorithm> for Plan {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, marking: None, prune: false }
    }
}

impl Plan {
    /// The search that this plan runs.
    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    /// Sets when `dfs` and `bfs` mark a cell.
    #[must_use]
    pub fn with_marking(self, marking: Marking) -> Self {
        Self { marking: Some(marking), ..self }
    }

    /// With pruning, an exhaustive search stops extending a path once it has as many moves as the
    /// best path found so far.
    #[must_use]
    pub fn with_pruning(self, prune: bool) -> Self {
        Self { prune, ..self }
    }

    pub fn with_algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    pub fn about(self) -> &'static About {
        self.algorithm.about()
    }

    /// The marking that will be used, if the search accepts one.
    pub fn marking(self) -> Option<Marking> {
        self.about().marking.map(|default| self.marking.unwrap_or(default))
    }

    /// The marking, if it differs from the search's default.
    pub fn unusual_marking(self) -> Option<Marking> {
        self.marking().filter(|&marking| Some(marking) != self.about().marking)
    }

    pub fn prunes(self) -> bool {
        self.prune && self.about().finds_all
    }

    pub(super) fn options(self) -> Options {
        Options { marks_on_push: self.marking() == Some(Marking::Push), prunes: self.prunes() }
    }

    /// The most steps that a run may take. `max_steps` applies only to searches that need a limit.
    pub fn step_limit(self, max_steps: u64) -> u64 {
        if self.about().needs_bound { max_steps } else { u64::MAX }
    }

    pub fn pseudocode(self) -> Vec<(LineRole, String)> {
        let container = self.about().container;
        let verbs = Verbs::of(self.about().container);
        let words = [
            ("{container}", container.name()),
            ("{push}", verbs.push),
            ("{pushed}", verbs.pushed),
            ("{pop}", verbs.pop),
        ];
        let filled = |text: &str| {
            words.iter().fold(text.to_owned(), |text, (blank, word)| text.replace(blank, word))
        };
        (self.about().code)(self.options())
            .into_iter()
            .map(|(line, text)| (line, filled(text)))
            .collect()
    }
}

/// The name and the options that take effect, as they are typed after `-a`.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marking = match self.unusual_marking() {
            Some(Marking::Push) => " --mark push",
            Some(Marking::Pop) => " --mark pop",
            None => "",
        };
        write!(f, "{}{marking}{}", self.algorithm, if self.prunes() { " --prune" } else { "" })
    }
}

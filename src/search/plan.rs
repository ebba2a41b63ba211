//! Which search to run, with which options, and what kind of search that is.

use std::{fmt, str::FromStr};

use super::{Algorithm, Line};

/// From when `dfs` and `bfs` refuse to push a cell again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marking {
    /// From its push, as `bfs` does by default.
    Push,
    /// From its pop and visit, as `dfs` does by default.
    Pop,
}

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
    pub(crate) algorithm: Algorithm,
    pub(crate) marking: Option<Marking>,
    pub(crate) prune: bool,
}

impl From<Algorithm> for Plan {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, marking: None, prune: false }
    }
}

impl Plan {
    /// The search.
    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    /// Sets when `dfs` and `bfs` mark a cell.
    #[must_use]
    pub fn with_marking(self, marking: Marking) -> Self {
        Self { marking: Some(marking), ..self }
    }

    /// Stops an exhaustive search from extending a path as long as the best one found.
    #[must_use]
    pub fn with_pruning(self, prune: bool) -> Self {
        Self { prune, ..self }
    }

    pub(crate) fn with_algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    pub(crate) fn about(self) -> &'static About {
        self.algorithm.about()
    }

    /// The marking in force, for a search that has one.
    pub(crate) fn marking(self) -> Option<Marking> {
        self.about().marking.map(|default| self.marking.unwrap_or(default))
    }

    /// The marking, where it is not the search's own.
    pub(crate) fn unusual_marking(self) -> Option<Marking> {
        self.marking().filter(|&marking| Some(marking) != self.about().marking)
    }

    pub(crate) fn prunes(self) -> bool {
        self.prune && self.about().exhaustive
    }

    pub(crate) fn pseudocode(self) -> Vec<(Line, String)> {
        let container = self.about().container.name();
        let lines = (self.about().code)(self).into_iter();
        lines.map(|(line, text)| (line, text.replace("{container}", container))).collect()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContainerKind {
    Stack,
    Queue,
    PriorityQueue,
}

impl ContainerKind {
    pub fn title(self) -> &'static str {
        ["Stack", "Queue", "Priority queue"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["stack", "queue", "priority queue"][self as usize]
    }

    /// What the next entry out is called.
    pub fn outlet(self) -> &'static str {
        ["top", "front", "next"][self as usize]
    }
}

/// What the container holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    CurrentPath,
    CellsToTry,
    PartialPaths,
}

/// All that the rest of the program knows of a search without running it.
pub(crate) struct About {
    pub name: &'static str,
    pub summary: &'static str,
    pub container: ContainerKind,
    pub family: Family,
    /// Tries every route, so it may visit a cell many times and find many paths.
    pub exhaustive: bool,
    /// The default, for a search that takes `--mark`.
    pub marking: Option<Marking>,
    /// The search to set beside it: the same loop over another container, where there is one.
    pub rival: Algorithm,
    /// `{container}` stands for the container's name.
    pub code: fn(Plan) -> Vec<(Line, &'static str)>,
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.about().name)
    }
}

/// No search has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no search called {0:?}")]
pub struct ParseAlgorithmError(String);

impl FromStr for Algorithm {
    type Err = ParseAlgorithmError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().find(|algorithm| algorithm.about().name == name);
        known.copied().ok_or_else(|| ParseAlgorithmError(name.into()))
    }
}

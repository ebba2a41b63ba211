//! Checks a log against the rules of a stack or a queue, in any order of neighbours.

use std::collections::{HashSet, VecDeque};

use mazestep_core::maze::{Goal, Moves};
use mazestep_core::search::{Algorithm, EventKind};
use mazestep_formats::course;

use crate::mistake::MistakeKind;
use crate::read::{Log, LogEntry, LogVerbs, Spot};
use crate::{Assignment, Verdict};

/// A kind of search whose rules a log may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Its stack is the route. With `unmarks`, it unmarks a cell when it leaves it.
    Backtracker { unmarks: bool },
    /// It holds the cells to try. With `repeats`, it may push a cell that is already waiting.
    Frontier { is_queue: bool, repeats: bool },
}

use Kind::{Backtracker, Frontier};

const KINDS: [(Algorithm, Kind); 7] = [
    (Algorithm::Backtrack, Backtracker { unmarks: false }),
    (Algorithm::Backtrack, Backtracker { unmarks: true }),
    (Algorithm::Dfs, Frontier { is_queue: false, repeats: false }),
    (Algorithm::Dfs, Frontier { is_queue: false, repeats: true }),
    (Algorithm::Bfs, Frontier { is_queue: true, repeats: false }),
    (Algorithm::Bfs, Frontier { is_queue: true, repeats: true }),
    (Algorithm::BacktrackAll, Backtracker { unmarks: true }),
];

/// The kind of mistake, and the words that follow "at line 7, your program pushes <1,2>, ".
type Broken = (MistakeKind, String);

/// Returns `None` for a search with other rules, such as Dijkstra's. `is_answered` is true if the
/// output also contains a right answer.
pub(super) fn grade(assignment: &Assignment, log: &Log, is_answered: bool) -> Option<Verdict> {
    let own = assignment.plan.algorithm();
    let is_free = !assignment.fixed_search && own == Algorithm::Backtrack;
    let kinds = KINDS.into_iter().filter(|&(algorithm, _)| {
        algorithm == own || (is_free && algorithm != Algorithm::BacktrackAll)
    });
    let mut verdicts = kinds.map(|(_, kind)| Walk::new(assignment, log, kind).follow(is_answered));
    let first = verdicts.next()?;
    Some(
        verdicts.fold(
            first,
            |best, verdict| if verdict.progress > best.progress { verdict } else { best },
        ),
    )
}

/// A cell on a backtracker's stack, and the neighbours that it has tried.
struct Frame {
    cell: Spot,
    tried: Vec<Spot>,
}

struct Walk<'w> {
    assignment: &'w Assignment,
    log: &'w Log,
    kind: Kind,
    moves: Moves,
    /// The cells that may not be pushed.
    marked: HashSet<Spot>,
    has_reached_goal: bool,
    route: Vec<Frame>,
    /// A frontier's entries. The log does not show the order of the cells within one batch.
    waiting: VecDeque<Vec<Spot>>,
    /// The cell that a frontier took out last. `due` holds its neighbours that are not pushed yet.
    current: Spot,
    due: Vec<Spot>,
    expanded: HashSet<Spot>,
}

impl<'w> Walk<'w> {
    fn new(assignment: &'w Assignment, log: &'w Log, kind: Kind) -> Self {
        let start = Spot::from(assignment.maze().start());
        let mut walk = Self {
            assignment,
            log,
            kind,
            moves: Moves::new(assignment.maze()),
            marked: HashSet::new(),
            has_reached_goal: false,
            route: Vec::new(),
            waiting: VecDeque::new(),
            current: start,
            due: Vec::new(),
            expanded: HashSet::new(),
        };
        // When cells are numbered by rooms, the search begins in the room behind the entrance.
        let is_door = assignment.numbering.is_by_rooms && (start.0 % 2 == 0 || start.1 % 2 == 0);
        let start = walk.beside(start).first().copied().filter(|_| is_door).unwrap_or(start);
        walk.enter(start);
        walk.expand(start);
        walk
    }

    fn has(&self, kind: EventKind) -> bool {
        self.log.kinds.contains(&kind)
    }

    fn beside(&self, spot: Spot) -> Vec<Spot> {
        let maze = self.assignment.maze();
        let cell = spot.coord().and_then(|at| maze.grid().cell(at));
        cell.into_iter()
            .flat_map(|cell| self.moves.neighbours(cell))
            .map(|next| maze.coord(next).into())
            .collect()
    }

    /// The cells that one step of the log can reach.
    fn neighbours(&self, spot: Spot) -> Vec<Spot> {
        let mut cells = self.beside(spot);
        if self.assignment.numbering.is_by_rooms {
            let beyond = |door: Spot| {
                Some(Spot(2 * door.0 - spot.0, 2 * door.1 - spot.1))
                    .filter(|room| self.beside(door).contains(room))
            };
            cells = cells.into_iter().filter_map(beyond).collect();
        }
        cells
    }

    fn is_goal(&self, spot: Spot) -> bool {
        let is_goal =
            |spot: Spot| spot.coord().is_some_and(|at| self.assignment.maze().is_goal_at(at));
        is_goal(spot)
            || (self.assignment.numbering.is_by_rooms && self.beside(spot).into_iter().any(is_goal))
    }

    /// Explains why `to` cannot be pushed from `from`.
    fn refusal(&self, from: Spot, to: Spot) -> Broken {
        let grid = self.assignment.maze().grid();
        match to.coord().filter(|&at| grid.contains(at)) {
            None => (MistakeKind::Outside, "which is outside the maze.".to_owned()),
            Some(at) if !grid.is_open(at) => (
                MistakeKind::ThroughWall,
                format!(
                    "which is {}.",
                    course::of(self.assignment.document.format()).wall_words[0]
                ),
            ),
            _ if self.marked.contains(&to) || self.neighbours(from).contains(&to) => (
                MistakeKind::Revisit,
                "where your program has been already. Are visited cells marked?".to_owned(),
            ),
            _ => (
                MistakeKind::Jump,
                format!("but your program is at {from}, and cannot get there in one move."),
            ),
        }
    }

    fn follow(mut self, is_answered: bool) -> Verdict {
        let events = &self.log.events;
        let start = self.current;
        // The search begins at the start, whether or not the log shows its push and its pop.
        let is_opening = |event: &LogEntry| match event.kind {
            EventKind::Pop => {
                matches!(self.kind, Frontier { .. })
                    && event.spot().is_none_or(|spot| spot == start)
            }
            _ => event.spot() == Some(start),
        };
        let mut index =
            events.iter().take(self.log.kinds.len()).take_while(|event| is_opening(event)).count();
        while let Some(event) = events.get(index) {
            let taken = match self.kind {
                _ if event.kind == EventKind::Found => self.found(event).map(|()| 1),
                Backtracker { .. } => self.backtrack(event, events.get(index + 1)),
                Frontier { .. } => self.spread(event).map(|()| 1),
            };
            match taken {
                Ok(count) => index += count,
                Err((kind, why)) => {
                    let verb = match event.kind {
                        EventKind::Push if self.log.verbs == LogVerbs::Container => "pushes",
                        EventKind::Pop if self.log.verbs == LogVerbs::Container => "pops",
                        EventKind::Pop => "leaves",
                        _ => "goes to",
                    };
                    let cell = event.spot().map_or("a cell".to_owned(), |spot| spot.to_string());
                    return broken(
                        kind,
                        format!("at line {}, your program {verb} {cell}, {why}", event.line),
                        index,
                    );
                }
            }
        }
        self.at_the_end(is_answered)
    }

    fn at_the_end(&self, is_answered: bool) -> Verdict {
        let untried = match self.kind {
            Backtracker { .. } => self.route.iter().rev().find_map(|frame| self.way_on(frame)),
            Frontier { .. } => {
                self.due.iter().chain(self.waiting.iter().flatten()).copied().find(|cell| {
                    !self.expanded.contains(cell)
                        && self
                            .neighbours(*cell)
                            .iter()
                            .chain([cell])
                            .any(|next| !self.marked.contains(next))
                })
            }
        };

        // A program may test for the goal before it pushes.
        let is_done = !self.wants_all()
            && (self.has_reached_goal || (is_answered && self.stands_beside_goal()));
        match untried.filter(|_| !is_done) {
            Some(cell) => broken(
                MistakeKind::StopsShort,
                format!("your log stops early: {cell} is still to be tried."),
                self.log.events.len(),
            ),
            None => {
                let name = match self.kind {
                    Backtracker { .. } => "a backtracker",
                    Frontier { is_queue: true, .. } => "a search with a queue",
                    Frontier { .. } => "a search with a stack",
                };
                Verdict {
                    progress: usize::MAX,
                    ..Verdict::right(format!("your log keeps the rules of {name}."))
                }
            }
        }
    }

    fn stands_beside_goal(&self) -> bool {
        let here = self
            .route
            .last()
            .filter(|_| matches!(self.kind, Backtracker { .. }))
            .map_or(self.current, |top| top.cell);
        self.neighbours(here).into_iter().any(|next| self.is_goal(next))
    }

    fn found(&mut self, event: &LogEntry) -> Result<(), Broken> {
        self.has_reached_goal |=
            self.stands_beside_goal() && event.spot().is_some_and(|spot| self.is_goal(spot));
        self.has_reached_goal.then_some(()).ok_or((
            MistakeKind::StopsShort,
            "and says that it has found the goal, but it has not.".to_owned(),
        ))
    }

    fn enter(&mut self, cell: Spot) {
        self.marked.insert(cell);
        self.has_reached_goal |= self.is_goal(cell);
        self.route.push(Frame { cell, tried: Vec::new() });
    }

    fn way_on(&self, frame: &Frame) -> Option<Spot> {
        let is_new = |next: &Spot| !self.marked.contains(next) && !frame.tried.contains(next);
        let ends_here = self.is_goal(frame.cell) && *self.assignment.maze().goal() != Goal::Border;
        self.neighbours(frame.cell).into_iter().find(is_new).filter(|_| !ends_here)
    }

    fn leave(&mut self) {
        if let Some(top) = self.route.pop().filter(|_| self.kind == Backtracker { unmarks: true }) {
            self.marked.remove(&top.cell);
        }
    }

    /// Returns how many events it has used.
    fn backtrack(&mut self, event: &LogEntry, next: Option<&LogEntry>) -> Result<usize, Broken> {
        let Some(top) = self.route.last() else {
            return Err((MistakeKind::WrongStep, "but its stack is empty.".to_owned()));
        };
        let here = top.cell;
        let cell = event.spot().unwrap_or(top.cell);
        let is_next = |kind: EventKind| {
            next.is_some_and(|next| {
                next.kind == kind && next.spot().is_none_or(|spot| spot == cell)
            })
        };
        let entering = if self.has(EventKind::Push) { EventKind::Push } else { EventKind::Visit };
        match event.kind {
            kind if kind == entering => self.go_to(cell, is_next(EventKind::Pop)),
            _ if cell != here => {
                Err((MistakeKind::WrongStep, format!("but {here} is on top of its stack.")))
            }
            EventKind::Pop if is_next(EventKind::Push) => Ok(2),
            EventKind::Pop => match self.way_on(top).filter(|_| !self.is_unwinding()) {
                Some(way) => Err((
                    MistakeKind::MissedPath,
                    format!("but it is not stuck: {way} is open and not visited."),
                )),
                None => {
                    self.leave();
                    Ok(1)
                }
            },
            _ => Ok(1),
        }
    }

    /// After the goal, recursion returns through every call.
    fn is_unwinding(&self) -> bool {
        self.has_reached_goal && !self.wants_all()
    }

    fn wants_all(&self) -> bool {
        self.assignment.plan.about().finds_all || self.assignment.demands.every_route
    }

    fn go_to(&mut self, cell: Spot, returns_at_once: bool) -> Result<usize, Broken> {
        let has_pops = self.has(EventKind::Pop);
        // A recursive function may be called on any neighbour, and reject it inside the call.
        let may_look = (self.log.verbs >= LogVerbs::Calls || !self.has(EventKind::Push))
            && (returns_at_once || !has_pops);
        let reach = 1 + u32::from(self.assignment.numbering.is_by_rooms);
        let first = self.route.last().map_or(cell, |top| top.cell);
        while let Some(top) = self.route.last() {
            let is_untried = !top.tried.contains(&cell);
            let is_stuck = self.way_on(top).is_none();
            let is_clear =
                self.neighbours(top.cell).contains(&cell) && !self.marked.contains(&cell);
            let is_near = top.cell.touches(cell) || top.cell.distance(cell) == reach;
            if is_clear && self.is_unwinding() && *self.assignment.maze().goal() != Goal::Border {
                return Err((
                    MistakeKind::PastGoal,
                    "but it has reached the goal already.".to_owned(),
                ));
            } else if is_untried
                && (is_clear
                    || (may_look
                        && is_near
                        && (self.marked.contains(&cell)
                            || self.refusal(top.cell, cell).0 != MistakeKind::Jump)))
            {
                if let Some(top) = self.route.last_mut() {
                    top.tried.push(cell);
                }
                if is_clear {
                    self.enter(cell);
                }
                return Ok(if is_clear || !has_pops { 1 } else { 2 });
            } else if has_pops || !is_stuck {
                return Err(self.refusal(top.cell, cell));
            }
            self.leave();
        }
        Err(self.refusal(first, cell))
    }

    fn expand(&mut self, cell: Spot) {
        let repeats = matches!(self.kind, Frontier { repeats: true, .. });
        (self.current, self.due) = (cell, self.neighbours(cell));
        self.expanded.insert(cell);
        self.due.retain(|next| !if repeats { &self.expanded } else { &self.marked }.contains(next));
    }

    fn hold(&mut self, batch: Vec<Spot>) {
        self.marked.extend(&batch);
        self.has_reached_goal |=
            self.has(EventKind::Push) && batch.iter().any(|&cell| self.is_goal(cell));
        self.waiting.push_back(batch);
    }

    /// Takes out the next entry. The log may skip an entry that has already been expanded.
    fn take_out(&mut self, named: Option<Spot>) -> Result<(), Broken> {
        let is_queue = matches!(self.kind, Frontier { is_queue: true, .. });
        while let Some(mut batch) =
            if is_queue { self.waiting.pop_front() } else { self.waiting.pop_back() }
        {
            let Some(at) = batch.iter().position(|&cell| named.is_none_or(|named| named == cell))
            else {
                let Some(next) = batch.iter().find(|cell| !self.expanded.contains(cell)) else {
                    continue;
                };
                let place =
                    if is_queue { "at the front of its queue" } else { "on top of its stack" };
                return Err((MistakeKind::WrongStep, format!("but {next} is {place}.")));
            };
            let cell = batch.remove(at);
            if !batch.is_empty() {
                if is_queue {
                    self.waiting.push_front(batch)
                } else {
                    self.waiting.push_back(batch)
                }
            }
            self.has_reached_goal |= self.is_goal(cell);
            if !self.expanded.contains(&cell) {
                self.expand(cell);
            }
            return Ok(());
        }
        Err((MistakeKind::WrongStep, "but no such cell is waiting.".to_owned()))
    }

    fn spread(&mut self, event: &LogEntry) -> Result<(), Broken> {
        let taking = [EventKind::Pop, EventKind::Visit].into_iter().find(|&kind| self.has(kind));
        match (event.kind, event.spot()) {
            (EventKind::Push, Some(cell)) => {
                while taking.is_none() && self.due.is_empty() && self.take_out(None).is_ok() {}
                let at = self
                    .due
                    .iter()
                    .position(|&due| due == cell)
                    .ok_or_else(|| self.refusal(self.current, cell))?;
                self.due.remove(at);
                self.hold(vec![cell]);
                Ok(())
            }
            (kind, named) if Some(kind) == taking => {
                let due = std::mem::take(&mut self.due);
                match due.iter().find(|cell| !self.marked.contains(cell)) {
                    _ if !self.has(EventKind::Push) => self.hold(due),
                    Some(cell) if !self.has_reached_goal => {
                        return Err((
                            MistakeKind::MissedPath,
                            format!(
                                "but it has not pushed {cell}, a neighbour of {}.",
                                self.current
                            ),
                        ));
                    }
                    _ => {}
                }
                self.take_out(named)
            }
            // A cell may be called visited when it is pushed, or when it is taken out.
            (_, Some(cell)) if !self.marked.contains(&cell) && !self.due.contains(&cell) => {
                Err(self.refusal(self.current, cell))
            }
            _ => Ok(()),
        }
    }
}

/// `kept` is the number of events in the log before the wrong one.
pub(super) fn broken(kind: MistakeKind, what: String, kept: usize) -> Verdict {
    Verdict { progress: kept, breaks_a_rule: true, ..Verdict::wrong(kind, what) }
}

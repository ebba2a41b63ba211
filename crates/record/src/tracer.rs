//! Turns the facts into steps, after what to follow has been chosen.

mod entries;
mod moments;
mod usage;
mod variables;

use std::collections::{BTreeMap, HashMap, VecDeque};

use mazestep_core::replay::Fate;
use moments::OpenFrame;
use usage::Usage;

use super::array_container::ArrayContainer;
use super::facts::{Call, Fact, Facts, Line};
use super::follow::{Followed, Role, Survey};
use super::lines::{Ending, Frame, Moment};
use super::memory::Machine;
use super::naming::Naming;
use super::show::{Wording, Writer};
use super::sites::SiteKind;
use super::trace::{Change, Giving, Node, Step, StepKind, Trace};
use super::values::{Kind, Value};
use crate::{Choices, Language};

/// What a followed container holds.
#[derive(Default)]
struct Entries {
    /// The entries, oldest first, each with its node.
    held: VecDeque<(Value, u32)>,
    has_begun: bool,
    /// Whether new entries go to the front of the list, as with `push` on a Java deque.
    grows_at_front: bool,
    /// The values that were overwritten since the length last changed, and their replacements. A
    /// heap moves its entries, so only the difference shows what was added or removed.
    old: Vec<Value>,
    new: Vec<Value>,
}

/// A step shows at most this many of the latest results of helpers.
const MOST_HELPERS: usize = 10;
const LONGEST_GIVEN: usize = 40;

/// The role of an open call in the search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Followed(u32),
    Helper,
    /// A method of the followed container, or a function that such a method has called.
    Inside(Option<Role>),
}

pub(super) struct Tracer<'f> {
    machine: Machine<'f>,
    followed: &'f Followed,
    /// It is empty unless the followed container is an array with an index.
    array: &'f ArrayContainer,
    survey: &'f Survey,
    language: Language,
    trace: Trace,
    /// The role of each call in `machine.calls`.
    parts: Vec<Part>,
    /// The followed calls that are open, with their depths.
    waiting: Vec<(u32, usize)>,
    entries: Entries,
    /// The helpers' results since the last step, each with the depth of its caller.
    helpers: Vec<(Call, Value, usize)>,
    /// The place of each object, or `None` if the followed code cannot reach it.
    places: HashMap<u32, Option<u32>>,
    objects: u32,
    usages: BTreeMap<u32, Usage>,
    limit: usize,
    is_over_limit: bool,
    /// Whether there has been a step other than a print.
    has_searched: bool,
    /// The frame at each depth, and the depth of the one that is running.
    open: Vec<OpenFrame>,
    running: usize,
    moment: Option<Moment>,
    is_resuming: bool,
    /// For each helper that has begun since the last push or pop, its depth and its first object.
    /// What a helper does to its own new objects is not a step.
    helpers_objects: Vec<(usize, u32)>,
}

impl<'f> Tracer<'f> {
    pub fn run(
        facts: &'f Facts,
        survey: &'f Survey,
        followed: &'f Followed,
        array: &'f ArrayContainer,
        &Choices { language, max_steps: limit, .. }: &Choices,
    ) -> Trace {
        let mut tracer = Self {
            machine: Machine::new(&facts.program),
            followed,
            array,
            survey,
            language,
            trace: Trace::default(),
            parts: Vec::new(),
            waiting: Vec::new(),
            entries: Entries { has_begun: !array.moves.is_empty(), ..Entries::default() },
            helpers: Vec::new(),
            places: HashMap::new(),
            objects: 0,
            usages: BTreeMap::new(),
            limit,
            is_over_limit: false,
            has_searched: false,
            open: vec![OpenFrame::default()],
            running: 0,
            moment: None,
            is_resuming: false,
            helpers_objects: Vec::new(),
        };
        tracer.trace.lines.frames.push(Frame::default());
        // Calls that are ended by an uncaught exception or an exit get no pop.
        let last_return = facts
            .list
            .iter()
            .rposition(|fact| matches!(fact, Fact::Call(_) | Fact::Return(_, Some(_))));
        let mut is_unwinding = false;
        let mut moves = array.moves.iter().peekable();
        for (index, &fact) in facts.list.iter().enumerate() {
            while let Some(next) = moves.next_if(|next| next.fact == index) {
                match next.entry {
                    Some(entry) => tracer.push_entry(entry, next.line),
                    None => tracer.pop_entry(Value::Void, array.is_queue, next.line),
                }
            }
            is_unwinding |= matches!(fact, Fact::Return(_, None)) && Some(index) > last_return;
            // The crash is shown as it happened, and not after the `finally` blocks above it.
            if !is_unwinding || matches!(fact, Fact::Print(..)) {
                tracer.take(fact);
            }
            let trace = &mut tracer.trace;
            if trace.search_start.is_none() {
                let first = trace.steps.last().filter(|step| step.kind != StepKind::Print);
                trace.search_start = first.map(|step| (index, step.line));
            }
            if tracer.is_over_limit {
                tracer.trace.cut_at = Some(index + 1);
                break;
            }
        }
        if let Some(crash) = facts.program.crash.as_ref().filter(|_| !tracer.is_over_limit) {
            tracer.add_step(StepKind::Error, crash.line, None);
            tracer.trace.cut_at = tracer.is_over_limit.then_some(facts.list.len());
            tracer.end_moment(Ending::Crash);
        }
        if !tracer.is_over_limit {
            tracer.end_moment(Ending::Statement);
        }
        let kept = tracer.trace.lines.moments.len() as u32;
        for step in tracer.trace.steps.iter_mut().rev().take_while(|step| step.moment >= Some(kept))
        {
            step.moment = None;
        }
        tracer.trace.containers = tracer.containers();
        tracer.find_scratch();
        Trace { edits: tracer.machine.edits, ..tracer.trace }
    }

    fn take(&mut self, fact: Fact) {
        if std::mem::take(&mut self.is_resuming) && matches!(fact, Fact::Statement(_)) {
            self.moment = None;
        }
        match fact {
            Fact::Statement(site) => self.begin_statement(site),
            Fact::Notes(first, end) => {
                self.add_notes(first, end);
                self.note_yields(first, end);
            }
            Fact::In(depth) => self.run_in(depth as usize),
            Fact::Cut => {
                self.end_moment(Ending::Statement);
                self.trace.lines.is_cut = true;
            }
            Fact::Call(call) => self.enter(call),
            Fact::Return(line, value) => self.leave(line, value),
            Fact::Helper(call, _, value) if self.part_of(call) == Part::Helper => {
                self.note_helper(call, value)
            }
            Fact::Helper(call, line, value) => {
                self.enter(call);
                self.leave(line, Some(value));
            }
            Fact::New { object, line } => {
                self.objects = object + 1;
                self.trace.made.push((self.machine.edits.count(), line));
                self.note_new(object, line);
            }
            Fact::Print(line, text) => {
                let is_more =
                    self.trace.steps.last().is_some_and(|last| last.kind == StepKind::Print);
                if is_more || self.add_step(StepKind::Print, line, None) {
                    self.trace.output.push_str(self.machine.program.values.text(text));
                    self.extend_step();
                }
            }
            Fact::Splice { line, .. } | Fact::Keyed { line, .. } => {
                self.push_first_entries(fact, line);
                if let Some(edit) = self.machine.apply(fact).filter(|_| line.0 > 0) {
                    self.note_list_use(edit, line);
                    self.note_edit(edit, line);
                }
            }
            Fact::Variable { .. } => _ = self.machine.apply(fact),
        }
    }

    fn part_of(&self, call: Call) -> Part {
        match self.followed {
            Followed::Calls { functions, .. } if functions.contains(&call.function) => {
                Part::Followed(self.trace.nodes.len() as u32)
            }
            Followed::Container { object, .. } => {
                let program = self.machine.program;
                let is_own = program.functions[call.function as usize].is_method
                    && program.values.group(call.arguments).1[0] == Value::Object(*object);
                match (self.parts.last(), Role::of(program, call).filter(|_| is_own)) {
                    (Some(Part::Inside(_)), _) => Part::Inside(None),
                    (_, Some((role, _))) => Part::Inside(Some(role)),
                    _ => Part::Helper,
                }
            }
            Followed::Calls { .. } => Part::Helper,
        }
    }

    fn enter(&mut self, call: Call) {
        let part = self.part_of(call);
        let caller = self.depth();
        if part == Part::Inside(Some(Role::Put)) && !self.has_lines() {
            self.push_argument(call);
        }
        self.machine.enter(call);
        self.parts.push(part);
        let frame = self.open_frame(call);
        if part == Part::Helper {
            self.helpers_objects.push((self.parts.len(), self.first_own_object(call)));
        }
        if let Part::Followed(node) = part {
            let parent = self.waiting.last().map(|&(parent, _)| parent);
            self.waiting.push((node, self.parts.len()));
            // The helpers that the caller ran just before this call are shown with its push.
            self.helpers.iter_mut().for_each(|(.., depth)| {
                *depth =
                    if *depth == caller && parent.is_some() { self.parts.len() } else { usize::MAX }
            });
            self.push(Some(call.function), Value::Group(call.arguments), parent, call.line);
            self.note_copies(call, parent);
        }
        self.end_moment(Ending::Call(frame));
    }

    /// The object that a constructor fills in is its own too.
    fn first_own_object(&self, call: Call) -> u32 {
        let program = self.machine.program;
        match program.values.group(call.arguments).1 {
            &[Value::Object(made), ..]
                if program.functions[call.function as usize].is_special
                    && made + 1 == self.objects =>
            {
                made
            }
            _ => self.objects,
        }
    }

    fn leave(&mut self, line: Line, value: Option<Value>) {
        let (Some(&part), Some(&call)) = (self.parts.last(), self.machine.calls.last()) else {
            return;
        };
        self.reach_end_of_frame(value);
        if let Part::Followed(node) = part {
            // An exception has no `return` line, so use the last known line of the call.
            let reached =
                self.trace.steps.last().and_then(|last| last.node).filter(|&child| child != node);
            let line = if value.is_some() {
                line
            } else {
                reached
                    .and_then(|child| self.trace.step(self.trace.node(child).push))
                    .map_or(call.line, |step| step.line)
            };
            self.pop(node, value, line);
            self.waiting.pop();
        }
        self.close_frame(value);
        self.helpers_objects.pop_if(|&mut (depth, _)| depth == self.parts.len());
        self.parts.pop();
        self.machine.calls.pop();
        if let Some(value) = value {
            self.note_method_use(call, value);
        }
        match (part, value) {
            (Part::Helper, Some(value)) => self.note_helper(call, value),
            (Part::Inside(Some(Role::Put)), Some(_)) if self.has_lines() => {
                self.push_argument(call)
            }
            (Part::Inside(Some(Role::Take)), Some(value)) => {
                self.pop_entry(value, self.is_queue_method(call), call.line)
            }
            _ => {}
        }
    }

    fn note_helper(&mut self, call: Call, value: Value) {
        let program = self.machine.program;
        let is_of_container = matches!(self.followed, Followed::Container { object, .. } if program.values.group(call.arguments).1.first() == Some(&Value::Object(*object)));
        // Python's None is not a result if the helper was called to change or print something.
        let lines = &program.functions[call.function as usize].lines;
        let has_acted = self.trace.steps.last().is_some_and(|last| lines.contains(&last.line));
        let is_result = value != Value::Void && (value != Value::Null || !has_acted);
        let is_special = program.functions[call.function as usize].is_special;
        if is_result && !is_special && !is_of_container && self.parts.len() == self.depth() {
            self.helpers.drain(..self.helpers.len().saturating_sub(MOST_HELPERS - 1));
            self.helpers.push((call, value, self.parts.len()));
        }
    }

    /// The call depth whose variables the followed code sees.
    fn depth(&self) -> usize {
        match (self.followed, self.waiting.last()) {
            (Followed::Calls { .. }, Some(&(_, depth))) => depth,
            _ => {
                self.parts.len()
                    - self
                        .parts
                        .iter()
                        .rev()
                        .take_while(|part| matches!(part, Part::Inside(_)))
                        .count()
            }
        }
    }

    /// Returns false, and adds nothing, if the limit on steps has been reached.
    fn add_step(&mut self, kind: StepKind, line: Line, node: Option<u32>) -> bool {
        self.is_over_limit |= self.trace.steps.len() == self.limit;
        if self.is_over_limit {
            return false;
        }
        let depth = self.depth();
        let last = self.trace.steps.last().copied();
        let own = self.helpers.drain(..).filter(|&(.., caller)| caller == depth);
        self.trace.helpers.extend(own.map(|(call, value, _)| (call, value)));
        let (pushes, held, peak) =
            last.map_or((0, 0, 0), |last| (last.pushes, last.held, last.peak));
        let is_push = u32::from(kind == StepKind::Push);
        let is_pop = u32::from(kind == StepKind::Pop);
        let held = held + is_push - is_pop;
        let current = self.waiting.iter().rev().nth(is_pop as usize).map(|&(node, _)| node);
        self.has_searched |= kind != StepKind::Print;
        if is_push + is_pop > 0 {
            self.helpers_objects.clear();
        }
        self.trace.steps.push(Step {
            kind,
            line,
            node,
            current,
            depth: depth as u32,
            frame: self.open[self.running].frame,
            moment: None,
            edits: 0,
            changes: 0,
            helpers: self.trace.helpers.len() as u32,
            output: 0,
            pushes: pushes + is_push,
            held,
            peak: peak.max(held),
        });
        self.extend_step();
        if last.is_none() {
            self.trace.first_edits =
                self.machine.edits.count().saturating_sub(u32::from(kind != StepKind::Print));
        }
        true
    }

    /// Makes everything that has happened so far a part of the last step.
    fn extend_step(&mut self) {
        let moment = self.moment_index();
        if let Some(step) = self.trace.steps.last_mut() {
            step.moment = moment;
            step.frame = self.open[self.running].frame;
            step.edits = self.machine.edits.count();
            step.changes = self.trace.changes.len() as u32;
            step.output = self.trace.output.len() as u32;
        }
    }

    fn push(
        &mut self,
        function: Option<u32>,
        value: Value,
        parent: Option<u32>,
        line: Line,
    ) -> Option<u32> {
        let index = self.trace.nodes.len() as u32;
        if !self.add_step(StepKind::Push, line, Some(index)) {
            return None;
        }
        let naming = Naming {
            writer: Writer { memory: self.machine.memory(), language: self.language },
            program: self.machine.program,
            varies: &self.survey.varies,
        };
        let caller = parent.and_then(|parent| self.trace.nodes.get(parent as usize));
        let texts = naming.texts_that_may_change(function, value, caller);
        let push = self.trace.steps.len() as u32;
        let objects = self.objects;
        let below = self.entries.newest();
        self.trace.nodes.push(Node {
            function,
            value,
            texts,
            result: None,
            gave: None,
            is_true: false,
            is_found: false,
            has_given: false,
            has_entered: false,
            parent,
            below,
            children: 0,
            push,
            pop: u32::MAX,
            last_child: 0,
            objects,
            fate: Fate::Visited,
            cell: None,
        });
        if index == 0 {
            self.trace.search_edits = self.machine.edits.count();
            self.note_variables();
        }
        Some(index)
    }

    fn pop(&mut self, index: u32, result: Option<Value>, line: Line) {
        if self.add_step(StepKind::Pop, line, Some(index)) {
            let node = &mut self.trace.nodes[index as usize];
            node.pop = self.trace.steps.len() as u32;
            node.result = result;
            node.is_true = result.is_some_and(|result| self.machine.memory().is_true(result));
            if let Some(result) = result.filter(|result| !result.is_scalar()) {
                self.note_given(index, Giving::Returns, result);
            }
        }
    }

    /// Keeps the text of a value that may change later. A call's first yield stands for all.
    fn note_given(&mut self, node: u32, giving: Giving, value: Value) {
        let writer = Writer { memory: self.machine.memory(), language: self.language };
        if let Some(node) = self.trace.nodes.get_mut(node as usize)
            && (node.gave.is_none() || giving == Giving::Returns)
        {
            let is_object = matches!(writer.memory.open(value), Some((Kind::Class(_), _)));
            let wording = if is_object { Wording::Full } else { Wording::Plain };
            node.gave = Some(Box::new((giving, writer.show(value, wording, LONGEST_GIVEN))));
        }
    }

    fn note_yields(&mut self, first: u32, end: u32) {
        let program = self.machine.program;
        let running = self.running.checked_sub(1).and_then(|depth| self.parts.get(depth));
        if let Some(&Part::Followed(node)) = running {
            for note in &program.noted[first as usize..end as usize] {
                if program.sites[note.site as usize].kind == SiteKind::Yield {
                    self.note_given(node, Giving::Yields, note.value);
                }
            }
        }
    }

    fn note_edit(&mut self, edit: u32, line: Line) {
        let object = self.machine.edits.get(edit).object;
        if self.array.objects.contains(&object) {
            return;
        } else if matches!(self.followed, Followed::Container { object: own, .. } if *own == object)
        {
            return self.note_container_edit(edit, line);
        }
        // Changes before the search only set it up, so they are not steps.
        let is_searching = !self.trace.nodes.is_empty()
            || matches!(self.followed, Followed::Calls { functions, .. } if functions.is_empty());
        let is_helpers_own =
            self.helpers_objects.first().is_some_and(|&(_, first)| object >= first);
        if !is_searching || is_helpers_own || matches!(self.parts.last(), Some(Part::Inside(_))) {
            return;
        }
        let Some(place) = self.place_of(object) else { return };

        let last = self.trace.steps.last();
        let edited = self.machine.edits.get(edit);
        let is_again = |change: &Change| {
            let earlier = self.machine.edits.get(change.edit);
            earlier.object == object
                && (earlier.at == edited.at || earlier.old.len() != earlier.new.len())
                && edited.new.is_empty() == earlier.new.is_empty()
        };
        let earlier = self.trace.changes_of(self.trace.steps.len() as u32);
        let is_more = last.is_some_and(|last| last.kind == StepKind::Set && last.line == line)
            && self.helpers.is_empty()
            && !earlier.iter().rev().take(8).any(is_again);
        if is_more || self.add_step(StepKind::Set, line, None) {
            self.trace.changes.push(Change { edit, step: self.trace.steps.len() as u32, place });
            self.extend_step();
            self.count_change(place, edit);
        }
    }
}

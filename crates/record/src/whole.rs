//! A recording, with all that has been worked out from its facts.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::io::{self, Read, Write};

use mazestep_core::failure::Failure;
use mazestep_core::printable::printable;
use mazestep_core::search::ContainerKind;
use mazestep_core::words::listed;

use super::array_container::ArrayContainer;
use super::boards::ProgramBoard;
use super::facts::{Facts, Line, Program, Status};
use super::file::{self, Choices};
use super::follow::{Followed, Survey};
use super::grid::Grid;
use super::hints::Advice;
use super::memory::{Heap, Memory};
use super::naming::Naming;
use super::picture::Picture;
use super::sharing::{History, Shared};
use super::show::Writer;
use super::trace::{StepKind, Trace};
use super::tracer::Tracer;
use super::tree::Discipline;
use super::values::Value;
use super::writing::{LEFT_OUT, write_facts};

pub struct Recording {
    pub program: Program,
    pub choices: Choices,
    pub followed: Followed,
    pub trace: Trace,
    pub discipline: Discipline,
    pub grid: Option<Grid>,
    /// The best board comes first.
    pub boards: Vec<ProgramBoard>,
    /// The variables that only collect results.
    pub(super) results: HashSet<usize>,
    pub advice: Advice,
    survey: Survey,
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recording").field("followed", &self.followed).finish_non_exhaustive()
    }
}

fn unknown(flag: &str, wanted: &str, what: &str, names: Vec<String>) -> Failure {
    let known = if names.is_empty() {
        format!("this run has no {what}")
    } else {
        format!("it can be one of these: {}", listed(names))
    };
    Failure::Usage(format!(
        "{flag} {} is not a {what} in this run\nhelp: {known}",
        printable(wanted)
    ))
}

/// Whether a program that is still running has gone past the limit on steps.
pub fn has_more_steps(facts: &Facts, choices: &Choices) -> bool {
    let survey = Survey::of(facts);
    let followed = survey.choose(facts, choices.follow.as_deref());
    followed.is_ok_and(|followed| {
        let no_array = ArrayContainer::default();
        Tracer::run(facts, &survey, &followed, &no_array, choices).cut_at.is_some()
    })
}

impl Recording {
    pub fn with_history(
        mut facts: Facts,
        mut choices: Choices,
    ) -> Result<(Self, History), Failure> {
        let survey = Survey::of(&facts);
        let wanted = choices.follow.as_deref();
        let chosen = survey.choose(&facts, wanted);
        let has_no_search = match &chosen {
            Ok(Followed::Calls { are_recursive, .. }) => !are_recursive && wanted.is_none(),
            other => other.is_err(),
        };
        let array = (has_no_search.then(|| ArrayContainer::find(&mut facts)).flatten())
            .filter(|array| wanted.is_none_or(|wanted| wanted == array.name))
            .unwrap_or_default();
        let as_container = array.first_array.map(|object| {
            Ok(Followed::Container {
                object,
                name: array.name.clone(),
                is_used_in_recursion: false,
            })
        });
        let followed = as_container.unwrap_or(chosen).map_err(|names| {
            unknown("--follow", wanted.unwrap_or_default(), "function, stack or queue", names)
        })?;
        let mut trace = Tracer::run(&facts, &survey, &followed, &array, &choices);
        let Facts { program, list, statements, .. } = facts;
        if trace.cut_at.is_some() {
            choices.status = Status::Stopped;
        }

        let mut start = Heap::default();
        start.seek(&program.values, &trace.edits, trace.search_edits);
        let memory = Memory { values: &program.values, heap: &start };
        let writer = Writer { memory, language: choices.language };
        let naming = Naming { writer, program: &program, varies: &survey.varies };
        let Picture { mut discipline, grid, boards, results } =
            Picture::of(naming, &followed, &mut trace);
        if array.is_queue {
            discipline.container = ContainerKind::Queue;
        }
        let advice = Advice::default();
        let mut recording = Self {
            program,
            choices,
            followed,
            trace,
            discipline,
            grid,
            boards,
            results,
            advice,
            survey,
        };
        recording.advice = Advice::of(&recording);
        recording.board_named(recording.choices.board.as_deref())?;
        Ok((recording, History { facts: list, statements }))
    }

    /// An error says what is wrong with the file.
    pub fn read(input: impl Read) -> Result<Self, String> {
        let (facts, choices) = file::read(input)?;
        Self::with_history(facts, choices)
            .map(|(recording, _)| recording)
            .map_err(|_| "this recording is damaged: it lacks what its first line names".to_owned())
    }

    /// Writes only what may be shared. `home` is the user's home folder, which is written as `~`.
    pub fn write(&self, out: &mut dyn Write, history: &History, home: &str) -> io::Result<()> {
        // If facts are left out, save what was followed, or reading could choose something else.
        let follow = match &self.followed {
            _ if self.trace.cut_at.is_none() || self.trace.nodes.is_empty() => {
                self.choices.follow.clone()
            }
            Followed::Calls { functions, .. } => Some(
                functions
                    .iter()
                    .map(|&function| &*self.program.functions[function as usize].name)
                    .collect::<Vec<_>>()
                    .join(","),
            ),
            Followed::Container { name, .. } => Some(name.clone()),
        };
        let choices = Choices { follow, ..self.choices.clone() };
        file::write(out, &choices, |out| {
            write_facts(out, &Shared::of(&self.program, &self.trace, history), home)
        })
    }

    /// Says what someone who is sent this recording can see.
    pub fn contents(&self) -> String {
        let Program { sources, values, .. } = &self.program;
        let files = sources.iter().filter(|source| !source.lines.is_empty());
        let files = listed(files.map(|source| &source.name));
        let mut names = BTreeSet::new();
        for edit in (0..self.trace.edits.count()).map(|index| self.trace.edits.get(index)) {
            // The variables are stored after the objects.
            if edit.object as usize >= values.objects.len() {
                for variable in edit.new.chunks(2) {
                    if let [Value::Text(name), value] = *variable
                        && !matches!(value, Value::Word(word) if values.text(word) == LEFT_OUT)
                    {
                        names.insert(name);
                    }
                }
            }
        }
        if names.is_empty() {
            return format!("the source of {files}, and the output");
        }
        let names = listed(names.into_iter().map(|name| printable(values.text(name))));
        format!("the source of {files}, the output, and the variables {names}")
    }

    /// Returns the board with that name, or else the run's default board if it has one.
    pub fn board_named(&self, wanted: Option<&str>) -> Result<Option<usize>, Failure> {
        let Some(wanted) = wanted.or(self.choices.board.as_deref()) else {
            return Ok(self.boards.first().filter(|board| !board.is_aside).map(|_| 0));
        };
        let plain = wanted.trim_start_matches("self.").trim_start_matches("this.");
        let exact = self.boards.iter().position(|board| board.name == plain);
        let found = exact
            .or(self.boards.iter().position(|board| board.name.rsplit('.').next() == Some(plain)));
        found.map(Some).ok_or_else(|| {
            unknown(
                "--board",
                wanted,
                "list, set or map",
                self.boards.iter().map(|board| board.name.clone()).collect(),
            )
        })
    }

    /// Moves a heap to the end of a step.
    pub fn seek(&self, heap: &mut Heap, step: u32) {
        let edits = self.trace.step(step).map_or(self.trace.first_edits, |step| step.edits);
        heap.seek(&self.program.values, &self.trace.edits, edits);
    }

    /// Moves a heap to the end of a moment of a line.
    pub fn seek_moment(&self, heap: &mut Heap, moment: u32) {
        heap.seek(
            &self.program.values,
            &self.trace.edits,
            self.trace.lines.moment(moment).edits.end,
        );
    }

    pub fn naming<'h>(&'h self, heap: &'h Heap) -> Naming<'h> {
        let memory = Memory { values: &self.program.values, heap };
        Naming {
            writer: Writer { memory, language: self.choices.language },
            program: &self.program,
            varies: &self.survey.varies,
        }
    }

    /// The followed function that was called most.
    pub fn function(&self) -> Option<&str> {
        let mut calls = vec![0; self.program.functions.len()];
        self.trace
            .nodes
            .iter()
            .filter_map(|node| node.function)
            .for_each(|function| calls[function as usize] += 1);
        let (function, _) = calls
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, calls)| **calls > 0)
            .max_by_key(|(_, calls)| **calls)?;
        Some(&self.program.functions[function].name)
    }

    pub fn is_recursive(&self) -> bool {
        matches!(self.followed, Followed::Calls { are_recursive: true, .. })
    }

    /// Whether the program has functions, but ended without a call or any other step.
    pub fn only_defines(&self) -> bool {
        self.has_finished() && self.trace.steps.is_empty() && !self.program.functions.is_empty()
    }

    pub fn has_finished(&self) -> bool {
        self.choices.status == Status::Finished
    }

    pub fn container(&self) -> Option<&str> {
        if let Followed::Container { name, .. } = &self.followed { Some(name) } else { None }
    }

    /// The names of the stacks and queues. The followed one comes first.
    pub fn container_names(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.container());
        for container in &self.trace.containers {
            if !names.contains(&&*container.name) {
                names.push(&container.name);
            }
        }
        names
    }

    pub fn grid_name(&self) -> Option<&str> {
        Some(&self.trace.variables[self.grid.as_ref()?.variable].name)
    }

    /// Returns "line 12", and adds the file's name if it is not the first file.
    pub fn place(&self, line: Line) -> Option<String> {
        let source = self.program.sources.get(line.file()).filter(|_| line.number() > 0)?;
        Some(if line.file() == 0 {
            format!("line {}", line.number())
        } else {
            format!("line {} of {}", line.number(), source.name)
        })
    }

    /// The text after a step's kind in `events`. The heap must be at that step.
    pub fn event(&self, heap: &Heap, number: u32) -> String {
        let (naming, Some(step)) = (self.naming(heap), self.trace.step(number)) else {
            return String::new();
        };
        match (step.kind, step.node.map(|node| self.trace.node(node))) {
            (StepKind::Pop, Some(node)) if node.function.is_some() => {
                let name = naming.node(&self.trace, node).name;
                match (node.result, naming.result(node)) {
                    (None, _) => format!("{name} raised an exception"),
                    (_, Some(result)) => format!("{name} -> {result}"),
                    _ => name,
                }
            }
            (_, Some(node)) => naming.node(&self.trace, node).name,
            (StepKind::Set, _) => self
                .trace
                .changes_of(number)
                .iter()
                .map(|change| naming.change(&self.trace, change).code)
                .collect::<Vec<_>>()
                .join("; "),
            (StepKind::Print, _) => {
                printable(&serde_json::Value::from(self.trace.printed(number)).to_string())
            }
            _ => self
                .program
                .crash
                .as_ref()
                .map(|crash| {
                    format!("{}: {}", crash.name, crash.message)
                        .trim_end_matches([':', ' '])
                        .to_owned()
                })
                .unwrap_or_default(),
        }
    }
}

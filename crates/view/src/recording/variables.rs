//! The variables of a call, as lines of text.

use std::collections::HashMap;

use mazestep_core::words::listed;
use mazestep_record::{Kind, LEFT_OUT, Value, Wording};

use super::RecordingView;

const LONGEST_VALUE: usize = 120;
const WHOLE_VALUE: usize = 20_000;
const MOST_ITEMS: usize = 1000;
const MOST_CALLERS: usize = 8;

impl RecordingView {
    /// The names and values in a scope, with the fields of `self` or `this` in place of the object.
    fn scope(&self, depth: usize) -> Vec<(String, Value)> {
        let writer = self.position.naming().writer;
        let memory = writer.memory;
        let name = |name: Value| writer.show(name, Wording::Plain, 40);
        let mut variables = Vec::new();
        let mut fields = Vec::new();
        for pair in memory.items(memory.scope(depth)).chunks(2) {
            let own = name(pair[0]);
            match memory.open(pair[1]) {
                Some((Kind::Class(_), items)) if ["self", "this"].contains(&&*own) => {
                    fields.extend(items.chunks(2).map(|field| (own.clone(), field)));
                }
                _ if writer.show(pair[1], Wording::Full, 8) == LEFT_OUT => {}
                _ => variables.push((own, pair[1])),
            }
        }
        for (owner, field) in fields {
            let own = name(field[0]);
            let is_taken = variables.iter().any(|(other, _)| *other == own);
            variables.push((if is_taken { format!("{owner}.{own}") } else { own }, field[1]));
        }
        variables
    }

    /// Unless `is_whole`, long values are cut, and what is drawn elsewhere is left out.
    fn written(&self, mut variables: Vec<(String, Value)>, is_whole: bool) -> Vec<String> {
        let recording = &self.position.recording;
        let writer = self.position.naming().writer;
        let board = self.board.as_ref().map(|(board, _)| &recording.boards[*board]);
        let mut drawn = recording.container_names();
        drawn.extend(board.map(|board| &*board.name));
        drawn.extend(recording.grid_name().filter(|_| board.is_some_and(|board| board.is_on_grid)));
        let is_drawn = |name: &str| drawn.contains(&name);
        let room = if is_whole { WHOLE_VALUE } else { LONGEST_VALUE };
        // Simple values go first, as they change most. Capitalised names (constants) go last.
        variables.sort_by_key(|(name, value)| {
            (name.starts_with(char::is_uppercase), !value.is_scalar(), !is_drawn(name))
        });
        let mut lines = Vec::new();
        for (index, (name, value)) in variables.iter().enumerate() {
            let can_change = matches!(value, Value::Object(_));
            let same = variables[..index].iter().find(|(_, other)| can_change && other == value);
            match same {
                Some((other, _)) => lines.push(format!("{name} is another name for {other}")),
                // The picture of a stack of the program's own does not show how it is made.
                None if is_drawn(name) && !is_whole => {
                    if let Some((Kind::Class(_), fields)) = writer.memory.open(*value) {
                        for field in fields.chunks(2) {
                            let own = writer.show(field[0], Wording::Plain, 40);
                            // Inside its methods, the field is listed already.
                            if !variables.contains(&(own.clone(), field[1])) {
                                let shown = writer.show(field[1], Wording::Full, room);
                                lines.push(format!("{name}.{own} = {shown}"));
                            }
                        }
                    }
                }
                None => {
                    let shown = writer.show(*value, Wording::Full, room);
                    lines.push(format!("{name} = {shown}"));
                }
            }
            if let Some((one, other)) = self.repeated_item(*value).filter(|_| same.is_none()) {
                lines.insert(0, format!("{name}[{other}] is another name for {name}[{one}]"));
            }
        }
        lines
    }

    /// The first two positions in a list that hold the very same list, as `[row] * 3` does.
    fn repeated_item(&self, list: Value) -> Option<(usize, usize)> {
        let memory = self.position.naming().writer.memory;
        let is_list = |value: Value| memory.open(value).is_some_and(|(kind, _)| kind == Kind::List);
        let items = if is_list(list) { memory.items(list) } else { &[] };
        let mut positions = HashMap::new();
        (items.iter().enumerate().take(MOST_ITEMS))
            .filter(|&(_, &item)| matches!(item, Value::Object(_)) && is_list(item))
            .find_map(|(position, item)| Some((positions.insert(item, position)?, position)))
    }

    /// The waiting calls of the functions that a frame's function is defined in, innermost first.
    fn enclosing(&self, frame: u32) -> Vec<u32> {
        let lines = &self.position.trace().lines;
        let functions = &self.position.recording.program.functions;
        let source =
            |frame: u32| Some(&functions[lines.frame(frame).call?.function as usize].lines);
        let mut frames = vec![frame];
        for caller in lines.callers(frame) {
            let inner = frames.last().and_then(|&inner| source(inner));
            if let (Some(outer), Some(inner)) = (source(caller), inner)
                && outer.start() < inner.start()
                && inner.end() <= outer.end()
            {
                frames.push(caller);
            }
        }
        frames.split_off(1)
    }

    fn shown_frame(&self, picked: Option<usize>) -> u32 {
        picked.and_then(|entry| self.position.frame_of(entry)).unwrap_or(self.position.frame())
    }

    /// The variables of the running call, or of the picked one, and then the others that it sees.
    pub fn variables_of(&self, picked: Option<usize>, is_whole: bool) -> Vec<String> {
        let position = &self.position;
        let frame = self.shown_frame(picked);
        let mut variables: Vec<(String, Value)> = Vec::new();
        for frame in [frame].into_iter().chain(self.enclosing(frame)).chain([0]) {
            for variable in self.scope(position.trace().lines.frame(frame).depth as usize) {
                if variables.iter().all(|(name, _)| *name != variable.0) {
                    variables.push(variable);
                }
            }
        }
        self.written(variables, is_whole)
    }

    /// The variables that belong to an entry of the stack alone, if the entry is a call.
    pub fn own_variables(&self, entry: usize) -> Option<Vec<String>> {
        let frame = self.position.trace().lines.frame(self.position.frame_of(entry)?);
        Some(self.written(self.scope(frame.depth as usize), false))
    }

    /// The name of the function whose variables `variables_of` lists.
    pub fn function_of(&self, picked: Option<usize>) -> Option<&str> {
        self.position.function(self.shown_frame(picked))
    }

    /// The variables of the waiting calls that are not on the stack, and so cannot be picked there.
    pub fn variables_of_callers(&self) -> Vec<String> {
        let position = &self.position;
        let lines = &position.trace().lines;
        let shown: Vec<u32> = (0..position.held.len().min(MOST_CALLERS + 1))
            .filter_map(|entry| position.frame_of(entry))
            .chain(self.enclosing(position.frame()))
            .collect();
        let callers = lines.callers(position.frame()).skip(1).take(MOST_CALLERS);
        let of_caller = |frame: u32| {
            let function = position.function(frame).filter(|_| !shown.contains(&frame))?;
            let variables = self.written(self.scope(lines.frame(frame).depth as usize), false);
            let place = position.recording.place(position.waiting_line(frame)?)?;
            (!variables.is_empty())
                .then(|| format!("{function} waits on {place}, with {}", listed(variables)))
        };
        callers.filter_map(of_caller).collect()
    }
}

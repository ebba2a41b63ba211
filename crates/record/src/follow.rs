//! Chooses what is followed: the recursive functions, or the busiest stack or queue.

use std::collections::{BTreeMap, BTreeSet};

use mazestep_core::printable::printable;

use super::facts::{Call, Fact, Facts, Line, Program};
use super::memory::Machine;
use super::sites::{Site, SiteKind};
use super::values::{Kind, Value};

/// The method names that `Role::of` knows for a user's own stack or queue: putting, then taking.
const CONTAINER_METHODS: [[&str; 14]; 2] = [
    [
        "push",
        "enqueue",
        "add",
        "put",
        "store",
        "offer",
        "insert",
        "append",
        "addlast",
        "addfirst",
        "pushback",
        "pushfront",
        "enque",
        "enq",
    ],
    [
        "pop",
        "dequeue",
        "remove",
        "get",
        "retrieve",
        "poll",
        "take",
        "popleft",
        "removelast",
        "removefirst",
        "popback",
        "popfront",
        "deque",
        "deq",
    ],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Put,
    Take,
}

impl Role {
    /// Whether a method's name alone says that its object is a stack or a queue.
    pub fn is_declared(program: &Program, call: Call) -> bool {
        ["push", "enqueue"].contains(&&*program.functions[call.function as usize].name)
    }

    /// What a call does to the object that it is made on, if that is a container.
    pub fn of(program: &Program, call: Call) -> Option<(Self, u32)> {
        let function = &program.functions[call.function as usize];
        match *program.values.group(call.arguments).1 {
            [Value::Object(object), ref rest @ ..] if function.is_method => {
                let (role, names) = if rest.is_empty() {
                    (Self::Take, CONTAINER_METHODS[1])
                } else {
                    (Self::Put, CONTAINER_METHODS[0])
                };
                let letters = || {
                    function
                        .name
                        .bytes()
                        .filter(|&letter| letter != b'_')
                        .map(|letter| letter.to_ascii_lowercase())
                };
                names.iter().any(|name| name.bytes().eq(letters())).then_some((role, object))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Followed {
    Calls { functions: BTreeSet<u32>, are_recursive: bool },
    Container { object: u32, name: String, is_used_in_recursion: bool },
}

#[derive(Clone, Copy, Default)]
struct Use {
    pushes: usize,
    pops: usize,
    /// The number of pushes that were made outside any recursive function.
    outside: usize,
    /// The indexes of the facts for the container's first use and its first pop.
    first: usize,
    first_pop: Option<usize>,
    /// Whether the container's type, or a method's name, says that it is a stack or a queue.
    is_declared: bool,
}

/// What a first reading of the facts shows.
pub(super) struct Survey {
    /// How many times each function was called.
    pub calls: Vec<usize>,
    recursive: BTreeSet<u32>,
    /// Whether each argument varies, indexed by function and then by parameter.
    pub varies: Vec<Vec<bool>>,
    containers: BTreeMap<u32, Use>,
}

impl Survey {
    pub fn of(facts: &Facts) -> Self {
        let Program { functions, values, .. } = &facts.program;
        let mut calls = vec![0; functions.len()];
        let mut recursive = BTreeSet::new();
        let same = || {
            functions
                .iter()
                .map(|function| vec![false; function.parameters.len()])
                .collect::<Vec<_>>()
        };
        let mut from_parent = same();
        let mut from_previous = same();
        let mut waiting = vec![Vec::new(); functions.len()];
        let mut previous = vec![None; functions.len()];
        let mut open = Vec::new();
        for fact in &facts.list {
            if let Fact::Call(Call { function, arguments, .. })
            | Fact::Helper(Call { function, arguments, .. }, ..) = *fact
            {
                let index = function as usize;
                let is_special = functions[index].is_special;
                calls[index] += usize::from(!is_special);
                let (other, varies) = match waiting[index].last() {
                    Some(&parent) => (Some(parent), &mut from_parent[index]),
                    None => (previous[index].replace(arguments), &mut from_previous[index]),
                };
                let pairs = values
                    .group(arguments)
                    .1
                    .iter()
                    .zip(values.group(other.unwrap_or(arguments)).1);
                varies.iter_mut().zip(pairs).for_each(|(varies, (new, old))| *varies |= new != old);
                recursive.extend((!waiting[index].is_empty() && !is_special).then_some(function));
                if matches!(fact, Fact::Call(_)) {
                    waiting[index].push(arguments);
                    open.push(index);
                }
            } else if let (Fact::Return(..), Some(&index)) = (fact, open.last()) {
                waiting[index].pop();
                open.pop();
            }
        }
        let varies = (0..).zip(from_parent.into_iter().zip(from_previous));
        let varies = varies
            .map(
                |(function, (parent, previous))| {
                    if recursive.contains(&function) { parent } else { previous }
                },
            )
            .collect();
        Self { containers: uses(facts, &recursive), calls, recursive, varies }
    }

    /// The containers that entries went into, the busiest first.
    fn ranked(&self) -> Vec<(u32, Use)> {
        let mut ranked: Vec<(u32, Use)> =
            self.containers.iter().map(|(&object, &each)| (object, each)).collect();
        ranked.sort_by_key(|(_, each)| {
            (each.pops == 0, std::cmp::Reverse(each.pushes + each.pops), each.first)
        });
        ranked
    }

    /// `wanted` holds names separated by commas. An error lists the names that can be followed.
    pub fn choose(&self, facts: &Facts, wanted: Option<&str>) -> Result<Followed, Vec<String>> {
        let functions = &facts.program.functions;
        let ranked = self.ranked();
        let called =
            || (0..functions.len() as u32).filter(|&function| self.calls[function as usize] > 0);
        let calls = |functions: BTreeSet<u32>| Followed::Calls {
            are_recursive: !functions.is_disjoint(&self.recursive),
            functions,
        };
        let container = |&(object, each): &(u32, Use), name: String| Followed::Container {
            object,
            name,
            is_used_in_recursion: each.outside < each.pushes,
        };

        if let Some(wanted) = wanted {
            let plain = wanted.trim_start_matches("self.").trim_start_matches("this.");
            let named: BTreeSet<u32> = called()
                .filter(|&function| {
                    plain.split(',').any(|name| name == functions[function as usize].name)
                })
                .collect();
            if !named.is_empty() {
                return Ok(calls(named));
            }
            let names = container_names(facts, &ranked[..ranked.len().min(50)]);
            let is_wanted = |name: &String| name == plain || name.rsplit('.').next() == Some(plain);
            let found = ranked.iter().zip(&names).find(|(_, name)| is_wanted(name));
            let all: BTreeSet<String> = called()
                .map(|function| functions[function as usize].name.clone())
                .chain(names.clone())
                .collect();
            return found
                .map(|(each, name)| container(each, name.clone()))
                .ok_or_else(|| all.into_iter().collect());
        }

        let recursive_calls: usize =
            self.recursive.iter().map(|&function| self.calls[function as usize]).sum();
        let is_search =
            |(_, each): &&(u32, Use)| each.pushes > 0 && (each.pops > 0 || each.is_declared);
        let wins = |(_, each): &&(u32, Use)| recursive_calls == 0 || each.outside > recursive_calls;
        Ok(match ranked.iter().filter(is_search).find(wins) {
            Some(busiest) => container(busiest, container_names(facts, &[*busiest]).concat()),
            None if recursive_calls > 0 => calls(self.recursive.clone()),
            None => calls(called().collect()),
        })
    }
}

fn uses(facts: &Facts, recursive: &BTreeSet<u32>) -> BTreeMap<u32, Use> {
    let (program, mut uses, mut open) =
        (&facts.program, BTreeMap::<u32, Use>::new(), Vec::<bool>::new());
    for (index, fact) in facts.list.iter().enumerate() {
        let is_inside = open.last() == Some(&true);
        let used = match *fact {
            Fact::Call(call) | Fact::Helper(call, ..) => {
                if matches!(fact, Fact::Call(_)) {
                    open.push(is_inside || recursive.contains(&call.function));
                }
                let is_declared = Role::is_declared(program, call);
                Role::of(program, call).map(|(role, object)| {
                    (object, if role == Role::Put { 1 } else { -1 }, is_declared)
                })
            }
            Fact::Return(..) => open.pop().and(None),
            Fact::Splice { object, gone, items, line, .. } if line.0 > 0 => {
                let kind = program.values.group(program.values.objects[object as usize]).0;
                let growth = program.values.group(items).1.len() as i64 - i64::from(gone);
                // A search takes one entry at a time, so removing several is not a pop.
                (kind != Kind::Builder && (growth > 0 || growth == -1)).then_some((
                    object,
                    growth,
                    kind == Kind::Deque,
                ))
            }
            _ => None,
        };
        if let Some((object, growth, is_declared)) = used {
            let each = uses.entry(object).or_insert(Use { first: index, ..Use::default() });
            let pushes = growth.max(0) as usize;
            (each.pushes, each.pops) = (each.pushes + pushes, each.pops + usize::from(growth < 0));
            each.outside += if is_inside { 0 } else { pushes };
            each.is_declared |= is_declared;
            each.first_pop = each.first_pop.or((growth < 0).then_some(index));
        }
    }
    uses
}

/// `todo` for a line that calls `todo.pop()`.
fn receiver_on(program: &Program, line: Line) -> Option<String> {
    let is_call = |site: &&Site| matches!(site.kind, SiteKind::Call | SiteKind::Unused);
    let mut calls = program.sites.iter().filter(is_call);
    let call = calls.find(|site| program.sites[site.statement as usize].lines().contains(&line))?;
    let &Value::Text(callee) = call.pieces.first()? else { return None };
    Some(printable(program.values.text(callee).rsplit_once('.')?.0))
}

/// Returns each container's name in the code that first takes an entry from it.
fn container_names(facts: &Facts, containers: &[(u32, Use)]) -> Vec<String> {
    let mut machine = Machine::new(&facts.program);
    let mut names = vec!["stack".to_owned(); containers.len()];
    let moment = |each: &Use| each.first_pop.unwrap_or(each.first);
    let last = containers.iter().map(|(_, each)| moment(each)).max();
    for (index, &fact) in facts.list.iter().enumerate().take(last.map_or(0, |last| last + 1)) {
        for (name, (object, _)) in
            names.iter_mut().zip(containers).filter(|(_, (_, each))| moment(each) == index)
        {
            let scopes: Vec<usize> = (0..=machine.calls.len()).rev().take(8).chain([0]).collect();
            if let Some((path, _)) = machine.memory().find(&scopes, *object) {
                *name = machine.memory().name(&path);
            } else if let Fact::Splice { line, .. } = fact
                && let Some(receiver) = receiver_on(&facts.program, line)
            {
                *name = receiver;
            }
        }
        machine.apply(fact);
    }
    names
}

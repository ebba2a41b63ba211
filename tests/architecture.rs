//! Holds the imports of `src/` to the order in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// A module's path from the crate's root.
type Module = Vec<String>;

#[derive(Default)]
struct Imports {
    used: Vec<Module>,
    /// By the name that it passes on.
    passed_on: BTreeMap<String, Module>,
}

/// `a::{b, c::{d}}` as `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<String> {
    static INNERMOST: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([\w:]*)\{([^{}]*)\}").unwrap());
    static NOISE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r" as \w+|\s").unwrap());
    let mut tree = NOISE.replace_all(tree, "").into_owned();
    while let Some(group) = INNERMOST.captures(&tree) {
        let paths = group[2]
            .split(',')
            .filter(|path| !path.is_empty())
            .map(|path| format!("{}{path}", &group[1]));
        tree = tree.replacen(&group[0], &paths.collect::<Vec<_>>().join(","), 1);
    }
    tree.split(',').map(String::from).collect()
}

fn imports_of(module: &Module, text: &str) -> Imports {
    let (mut imports, code) =
        (Imports::default(), text.split("#[cfg(test)]\nmod tests {").next().unwrap());
    static STATEMENTS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"(?m)^ *(pub\S*(?: \S+\))? )?use ([^;]+);|^[^/\n]*[^ /] ?(?-u:\b)(crate::[\w:]+)",
        )
        .unwrap()
    });
    for statement in STATEMENTS.captures_iter(code) {
        for written in expand(statement.get(2).or(statement.get(3)).unwrap().as_str()) {
            let mut path = module.clone();
            for part in written.split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    _ => path.push(part.to_owned()),
                }
            }
            match statement.get(1) {
                Some(_) => drop(imports.passed_on.insert(path[path.len() - 1].clone(), path)),
                // Another crate's name reads as a child that does not exist, and so as the module itself.
                None => imports.used.push(path),
            }
        }
    }
    imports
}

fn gather(folder: &Path, parent: &Module, modules: &mut BTreeMap<Module, Imports>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = [&parent[..], std::slice::from_ref(&name)].concat();
        if ["tests", "testing", "lib", "main"].contains(&name.as_str()) {
        } else if path.is_dir() {
            gather(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(module.clone(), imports_of(&module, &fs::read_to_string(path).unwrap()));
        }
    }
}

/// For each file, the files that define what it uses.
fn uses() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut modules);
    let home = |path: &Module| {
        let mut path = path.clone();
        loop {
            let length = (1..=path.len()).rfind(|&length| modules.contains_key(&path[..length]))?;
            match path.get(length).and_then(|name| modules[&path[..length]].passed_on.get(name)) {
                // A macro is passed on under its own name.
                Some(origin) if *origin != path => path = origin.clone(),
                _ => return Some(path[..length].to_vec()),
            }
        }
    };
    let homes = |(module, imports): (&Module, &Imports)| {
        (
            module.clone(),
            imports.used.iter().filter_map(home).filter(|used| used != module).collect(),
        )
    };
    modules.iter().map(homes).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = uses();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500);
    let is_outside_circles = |left: &BTreeMap<Module, BTreeSet<Module>>, module: &Module| {
        left[module].iter().all(|used| !left.contains_key(used))
            || left.values().all(|used| !used.contains(module))
    };
    while let Some(module) = left.keys().find(|module| is_outside_circles(&left, module)).cloned() {
        left.remove(&module);
    }
    assert!(
        left.is_empty(),
        "{:?}",
        left.keys().map(|module| module.join("::")).collect::<Vec<_>>()
    );
}

#[test]
fn a_folder_uses_only_those_above_it_in_the_manual() {
    let page = include_str!("../docs/architecture.md");
    let rows = Regex::new(r"(?m)^\| `(\w+)(?:/|\.rs)` \|").unwrap();
    let order: Vec<&str> =
        rows.captures_iter(page).map(|row| row.get(1).unwrap().as_str()).collect();
    let row = |module: &Module| {
        order
            .iter()
            .position(|name| *name == module[0])
            .unwrap_or_else(|| panic!("{module:?} has no row"))
    };
    for (module, used) in uses() {
        used.iter().for_each(|used| assert!(row(used) <= row(&module), "{module:?} uses {used:?}"));
    }
}

#[test]
fn no_painter_knows_a_search_or_a_format() {
    let painters = uses().into_iter().filter(|(module, _)| {
        ["tui::panes", "output::image"].iter().any(|painter| module.join("::").starts_with(painter))
    });
    // These name the kinds of event and of container, which `view` passes on.
    let harmless = ["search::event", "search::about", "search::verbs", "replay::tree"];
    let mut count = 0;
    for (module, used) in painters {
        count += 1;
        for used in used.iter().filter(|used| !harmless.contains(&used.join("::").as_str())) {
            assert!(
                !["search", "format", "replay", "puzzle"].contains(&used[0].as_str()),
                "{module:?} uses {used:?}"
            );
        }
    }
    assert!(count > 20);
}

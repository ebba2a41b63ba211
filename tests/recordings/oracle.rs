//! Holds every value of a recording to what a debugger sees, before every line.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use mazestep_record::{Beginning, Explainer, Heap, Kind, Recording, Value, Wording};

use super::{MAZESTEP, run, text};

const ORACLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/oracle");

type Snapshot = (usize, HashMap<String, String>);

/// The state before each statement. Loop heads are left out, as a debugger may stop inside them.
fn recorded(recording: &Recording) -> Vec<Snapshot> {
    let lines = &recording.trace.lines;
    let mut heap = Heap::default();
    let mut snapshots = Vec::new();
    for (index, moment) in (0..).zip(&lines.moments).skip(1) {
        recording.seek_moment(&mut heap, index - 1);
        let line = Explainer { recording, heap: &heap }.line(index).number();
        let source = &recording.program.sources[0].lines[line - 1];
        if moment.beginning != Beginning::Statement || source.trim().starts_with("for ") {
            continue;
        }
        let writer = recording.naming(&heap).writer;
        let memory = writer.memory;
        let [globals, locals] = [0, lines.frame(moment.frame).depth as usize]
            .map(|depth| memory.items(memory.scope(depth)));
        let name = |name: Value| writer.show(name, Wording::Plain, 99);
        let this = locals.chunks(2).find(|pair| name(pair[0]) == "this");
        let fields = match this.and_then(|pair| memory.open(pair[1])) {
            Some((Kind::Class(_), fields)) => fields,
            _ => &[],
        };
        let pairs = [globals, fields, locals].into_iter().flat_map(|scope| scope.chunks(2));
        let shown = pairs.map(|pair| (name(pair[0]), writer.show(pair[1], Wording::Full, 9999)));
        snapshots.push((line, shown.collect()));
    }
    snapshots
}

fn seen_by_oracle(folder: &Path, program: &str, scratch: &Path) -> Vec<Snapshot> {
    let report = scratch.join("report");
    let [classes, report_name] = [scratch, &report].map(|path| path.to_str().unwrap());
    let ran = match program.strip_suffix(".java") {
        Some(class) => {
            let oracle = format!("{ORACLES}/Oracle.java");
            run(folder, &["javac", "-g", "-d", classes, program, &oracle]);
            run(folder, &["java", "-cp", classes, "Oracle", class, classes, report_name])
        }
        None => {
            run(folder, &["python3", "-B", &format!("{ORACLES}/oracle.py"), program, report_name])
        }
    };
    assert!(ran.status.success(), "{}", text(&ran.stderr));
    let snapshot = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let variables = fields[1..].chunks(2).map(|pair| (pair[0].into(), pair[1].into()));
        (fields[0].parse().unwrap(), variables.collect())
    };
    fs::read_to_string(report).unwrap().lines().map(snapshot).collect()
}

#[test]
#[ignore = "needs python3, numpy and java; .ci/run runs it"]
fn every_value_is_what_a_debugger_sees() {
    let own = Path::new(ORACLES).join("programs");
    let programs = ["changes.py", "arrays.py", "Changes.java"].map(|name| (&*own, name));
    let examples = ["queens.py", "knapsack.py", "colouring.py", "Permutations.java"];
    for (folder, program) in
        programs.into_iter().chain(examples.map(|name| (super::examples(), name)))
    {
        let scratch = tempfile::tempdir().unwrap();
        let saved = scratch.path().join("saved.jsonl");
        run(folder, &[MAZESTEP, "run", program, "-o", saved.to_str().unwrap()]);
        let ours = recorded(&Recording::read(&*fs::read(saved).unwrap()).unwrap());
        let mut theirs = seen_by_oracle(folder, program, scratch.path());
        theirs.retain(|(line, _)| ours.iter().any(|(own, _)| own == line));
        assert!(theirs.len() >= ours.len() && ours.len() > 20, "{program}");
        let mut compared = 0;
        // A recording's lines begin with the search, so the two are matched from the end.
        for ((line, shown), (true_line, truth)) in
            ours.iter().zip(&theirs[theirs.len() - ours.len()..])
        {
            assert_eq!(line, true_line, "{program}");
            // An argument that the search never uses is not saved.
            let saved = shown.iter().filter(|(_, value)| *value != "...");
            for (name, value) in saved.filter(|(name, _)| truth.contains_key(*name)) {
                assert_eq!(*value, truth[name], "`{name}` before line {line} of {program}");
                compared += 1;
            }
        }
        assert!(compared > 20, "{program}");
    }
}

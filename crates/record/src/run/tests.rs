//! These need Python or a JDK, so only `.ci/run` runs them.

use std::collections::BTreeSet;

use mazestep_testing::seeded;
use proptest::prelude::*;

use super::{Recorded, Run};
use crate::{Kind, Value};

fn record(name: &str, source: &str) -> Recorded {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    let follow = Some("go".to_owned());
    let run =
        Run { program: path, follow, max_steps: 1_000_000, keeps_output: true, ..Run::default() };
    run.record(&mut |_| ()).unwrap()
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_hint_names_the_path_that_is_not_undone_before_a_mark() {
    let source = "marks, path = [0, 0, 0, 0], []\ndef go(n):\n    if n > 3 or marks[n]: return False\n    marks[n] = 1\n    path.append(n)\n    return n == 3 or (n == 0 and go(1) or go(9)) or (n == 0 and go(3))\ngo(0)\nprint(path)";
    let words = &record("p.py", source).recording.advice.hints[0].words;
    assert!(words.contains("line 5") && words.contains("`path`"), "{words}");
}

/// Each `@` in these statements is replaced by a small number.
const PYTHON: [&str; 20] = [
    "a.append(@)",
    "a.insert(@, n)",
    "a += [@, n]",
    "a[@ % len(a)] = n",
    "a[-1] += @",
    "a[0], a[-1] = a[-1], a[0]",
    "x = len(a) > 2 and a.pop()",
    "a[1:@] = [n, n]",
    "a.sort()",
    "a.reverse()",
    "heapq.heappush(a, @)",
    "if len(a) > 2: heapq.heappop(a)",
    "g[@ % 2][n % 2] = @",
    "g[n % 2].append(@)",
    "put(g[1], @)",
    "s.add(@)",
    "s.discard(@)",
    "s |= {n, @}",
    "d[@] = n",
    "[d.pop(k, 0) for k in (@, @)]",
];
const JAVA: [&str; 16] = [
    "a.add(@);",
    "a.add(0, n);",
    "a.set(@ % a.size(), n);",
    "if (a.size() > 2) a.remove(a.size() - 1);",
    "Collections.sort(a);",
    "Collections.swap(a, 0, 1);",
    "a.addAll(List.of(@, n));",
    "g[@ % 2][n % 2] = @;",
    "g[n % 2][0]++;",
    "Arrays.fill(g[1], @);",
    "put(g[1], @);",
    "s.add(@);",
    "s.remove(@);",
    "d.put(@, n);",
    "d.merge(@, 1, Integer::sum);",
    "d.remove(@);",
];

fn statements(all: &'static [&'static str], count: usize) -> impl Strategy<Value = Vec<String>> {
    let filled = |(text, numbers): (&str, [u8; 2])| {
        numbers
            .iter()
            .fold(text.to_owned(), |text, number| text.replacen('@', &(number % 6).to_string(), 1))
    };
    prop::collection::vec((prop::sample::select(all), any::<[u8; 2]>()).prop_map(filled), count)
}

/// Writes a container as its numbers with spaces between them. A set or a map is sorted.
fn numbers(items: &[Value], kind: Kind, replayed: &dyn Fn(Value) -> Vec<Value>) -> String {
    let number = |&item: &Value| match item {
        Value::Int(number) => number.to_string(),
        row => numbers(&replayed(row), Kind::List, replayed),
    };
    let entries = items
        .chunks(kind.width())
        .map(|entry| entry.iter().map(number).collect::<Vec<_>>().join(" "));
    if kind.is_sequence() {
        entries.collect::<Vec<_>>()
    } else {
        entries.collect::<BTreeSet<_>>().into_iter().collect()
    }
    .join(" ")
}

/// Applies only the `set` steps to the containers as they were first seen.
fn check_replay(Recorded { recording, output, .. }: &Recorded) {
    let trace = &recording.trace;
    let heap = crate::Heap::default();
    let memory = recording.naming(&heap).writer.memory;
    let replayed = |object: Value| {
        let mut items = memory.items(object).to_vec();
        for edit in trace
            .changes
            .iter()
            .map(|change| trace.edits.get(change.edit))
            .filter(|edit| Value::Object(edit.object) == object)
        {
            assert_eq!(
                items
                    .splice(edit.at..edit.at + edit.old.len(), edit.new.iter().copied())
                    .collect::<Vec<_>>(),
                edit.old
            );
        }
        items
    };
    let state = ["a", "g", "s", "d"].map(|name| {
        let first = trace.variables.iter().find(|variable| variable.name == name).unwrap().first;
        numbers(&replayed(first), memory.open(first).unwrap().0, &replayed)
    });
    let printed = String::from_utf8_lossy(output);
    let real: Vec<String> = printed
        .lines()
        .map(|line| {
            line.split(|symbol: char| !symbol.is_ascii_digit())
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        })
        .collect();
    assert!(trace.changes.len() > 10 && recording.program.notes.is_empty());
    assert_eq!(real, state);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    #[ignore = "needs python3; .ci/run runs it"]
    fn the_set_steps_lead_to_a_python_programs_last_state(body in statements(&PYTHON, 14)) {
let before = body[..7].join("\n    ");
let after = body[7..].join("\n    ");
        check_replay(&record("p.py", &format!(
            "import heapq\ng, d = [[0, 0], [0, 0]], {{}}\ndef put(row, v): row[0] = v\ndef go(n, a, s):\n    {before}\n    if n: go(n - 1, a, s)\n    {after}\n\
             a, s = [1, 2, 3], set()\ngo(3, a, s)\nprint(a, g, sorted(s), sorted(d.items()), sep='\\n')"
        )));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    #[ignore = "needs java; .ci/run runs it"]
    fn the_set_steps_lead_to_a_java_programs_last_state(body in statements(&JAVA, 60)) {
let before = body[..30].join("\n");
let after = body[30..].join("\n");
        check_replay(&record("P.java", &format!(
            "import java.util.*; class P {{ static int[][] g = new int[2][2]; static Map<Integer, Integer> d = new TreeMap<>();\n\
             static void put(int[] row, int v) {{ row[0] = v; }}\n\
             static void go(int n, List<Integer> a, Set<Integer> s) {{\n{before}\nif (n > 0) go(n - 1, a, s);\n{after} }}\n\
             public static void main(String[] x) {{ var a = new ArrayList<>(List.of(1, 2, 3)); var s = new TreeSet<Integer>(); go(3, a, s);\n\
             System.out.println(a + \"\\n\" + Arrays.deepToString(g) + \"\\n\" + s + \"\\n\" + d); }} }}"
        )));
    }
}

//! Each kind of hint, on a small program. A comment such as `# hint: shared` stands on the line
//! that the hint must name. A program without that comment is right, and must get no hint.

use std::fs;

use serde_json::{Value, json};

use super::{MAZESTEP, run};

fn summary(name: &str, source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let ran = run(folder.path(), &[MAZESTEP, "run", name, "--json", "--max-steps", "3000"]);
    serde_json::from_slice(&ran.stdout).unwrap()
}

fn assert_hints(name: &str, source: &str) {
    let marked = (1..).zip(source.lines());
    let expected: Vec<Value> = marked
        .filter_map(|(number, line)| Some(json!([line.split_once(" hint: ")?.1, number])))
        .collect();
    let summary = summary(name, source);
    let hints = summary["hints"].as_array().unwrap();
    let given: Vec<Value> = hints.iter().map(|hint| json!([hint["kind"], hint["line"]])).collect();
    assert_eq!(given, expected, "{source}\n{hints:?}");
}

const SUBSETS: &str = "
found = []
def pick(i, chosen):
    if i == 3:
        SAVE
        return
    chosen.append(i)
    pick(i + 1, chosen)
    chosen.pop()
    pick(i + 1, chosen)
pick(0, [])
print(found)
";

const FILL: &str = "
grid = [list(row) for row in ['..#.', '.##.', '#...']]
def fill(r, c):
    if BOUNDS
        return
    if REFUSE
        return
    grid[r][c] = 'o'
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        fill(r + dr, c + dc)
fill(0, 0)
print(grid)
";

const SPREAD: &str = "
grid = ['....'] * 4
queue, seen = [(0, 0)], set()
while queue:
    r, c = TAKE
    LATE
    for nr, nc in [(r + 1, c), (r, c + 1)]:
        if nr < 4 and nc < 4 and grid[nr][nc] == '.' and (nr, nc) not in seen:
            EARLY
            queue.append((nr, nc))
";

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_slip_in_python_gets_its_hint_and_the_right_program_gets_none() {
    let fill = |bounds, refuse| FILL.replace("BOUNDS", bounds).replace("REFUSE", refuse);
    let inside = "not (0 <= r < 3 and 0 <= c < 4):";
    let spread = |take, late, early| {
        SPREAD.replace("TAKE", take).replace("LATE", late).replace("EARLY", early)
    };
    for source in [
        SUBSETS.replace("SAVE", "found.append(chosen[:])"),
        SUBSETS.replace("SAVE", "found.append(chosen)  # hint: shared"),
        fill(inside, "grid[r][c] != '.':"),
        fill(inside, "grid[r][c] == '#' or 'o':  # hint: always-same"),
        fill("not (-3 <= r < 3 and -4 <= c < 4):  # hint: off-grid", "grid[r][c] != '.':"),
        spread("queue.pop(0)", "", "seen.add((nr, nc))"),
        spread("queue.pop(0)", "seen.add((r, c))  # hint: repeated-work", ""),
        spread("queue.pop()  # hint: order", "", "seen.add((nr, nc))"),
    ] {
        assert_hints("p.py", &source);
    }
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_search_that_never_marks_is_told_of_its_unused_set() {
    let source = "
links = {'a': ['b'], 'b': ['c'], 'c': ['b']}
todo, visited = [('a', 0)], {'a'}
while todo:
    page, clicks = todo.pop(0)
    for other in links[page]:
        if other not in visited:  # hint: repeats
            todo.append((other, clicks + 1))
";
    assert_hints("p.py", source);
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_failed_search_says_which_test_turned_it_away() {
    let source = "
hall = ['....G', '.###.']
seen = set()
def go(r, c):
    if r < 0 or c < 0 or r >= len(hall) or c >= len(hall):
        return False
    if hall[r][c] == '#' or (r, c) in seen:
        return False
    if hall[r][c] == 'G':
        return True
    seen.add((r, c))
    return go(r, c + 1) or go(r + 1, c) or go(r, c - 1) or go(r - 1, c)
print(go(0, 0))
";
    let summary = summary("p.py", source);
    let observation = summary["observation"].as_str().unwrap();
    assert!(observation.contains("`c >= len(hall)` is `2 >= 2`"), "{observation}");
    assert_eq!(summary["hints"], json!([]));
}

#[test]
#[ignore = "needs java; .ci/run runs it"]
fn a_flag_that_java_never_clears_is_not_undone() {
    let source = "
public class P {
    static boolean[] used = new boolean[3];
    static void arrange(String word) {
        if (word.length() == 3) System.out.println(word);
        for (int i = 0; i < 3; i++) {
            if (used[i]) continue;
            used[i] = true; SET
            arrange(word + i);
            CLEAR
        }
    }
    public static void main(String[] args) { arrange(\"\"); }
}
";
    assert_hints("P.java", &source.replace("SET", "").replace("CLEAR", "used[i] = false;"));
    assert_hints("P.java", &source.replace("SET", "// hint: not-undone").replace("CLEAR", ""));
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_memo_is_told_only_of_an_argument_that_its_answer_depends_on() {
    let source = "
coins, memo = [1, 2, 5], {}
def ways(amount, i, depth):
    if amount <= 0 or i == 3:
        return int(amount == 0)
    if KEY not in memo:
        memo[KEY] = ways(amount - coins[i], i, depth + 1) + ways(amount, i + 1, depth + 1)HINT
    return memo[KEY]
print(ways(9, 0, 0))
";
    assert_hints("p.py", &source.replace("KEY", "(amount, i)").replace("HINT", ""));
    assert_hints("p.py", &source.replace("KEY", "amount").replace("HINT", "  # hint: memo-key"));
}

#[test]
#[ignore = "needs python3 and java; .ci/run runs it"]
fn a_loop_that_leaves_entries_behind_is_pointed_out() {
    let source = "
def is_balanced(text):
    opened = []
    for symbol in text:
        if symbol == '(':
            opened.append(symbol)
        elif not opened or opened.pop() != '(':
            return False
    return ANSWER
print(is_balanced('(())()'), is_balanced('(()'))
";
    assert_hints("p.py", &source.replace("ANSWER", "not opened"));
    assert_hints("p.py", &source.replace("ANSWER", "True  # hint: left-over"));

    let source = "
public class P {
    public static void main(String[] args) {
        java.util.Stack<Integer> pile = new java.util.Stack<>();
        for (int n = 0; n < 6; n++) pile.push(n);
        int count = pile.size();
        for (int i = 0; i < BOUND
            System.out.println(pile.pop());
    }
}
";
    assert_hints("P.java", &source.replace("BOUND", "count; i++)"));
    assert_hints("P.java", &source.replace("BOUND", "pile.size(); i++) // hint: left-over"));
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn the_name_of_a_search_says_which_entry_it_should_take() {
    let source = "
def NAME(todo):
    while todo:
        n = todo.pop()HINT
        if n < 4:
            todo.append(2 * n)
            todo.append(2 * n + 1)
NAME([1])
";
    assert_hints("p.py", &source.replace("NAME", "dfs").replace("HINT", ""));
    assert_hints("p.py", &source.replace("NAME", "bfs").replace("HINT", "  # hint: order"));
}

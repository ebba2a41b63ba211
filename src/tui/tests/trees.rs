//! The search tree, and the walk along the answer.

use super::*;

#[test]
fn a_tree_is_whole_wherever_some_layout_fits() {
    for (name, search, width, leaves) in [
        ("classic", "", 80, 1),
        ("circuit", "", 120, 4),
        ("subsets:abc", "", 80, 8),
        ("subsets:abcd", "", 100, 16),
    ] {
        let bench = Bench::running(name, search)
            .resized(width, 30)
            .press("t End")
            .hides("folded")
            .hides("in part");
        let (left, _) = bench.find("╭ Tree");
        let signs = |line: &str| line.chars().skip(left.into()).filter(|&sign| sign == '◆').count();
        // The tree's own legend has one more `◆`.
        assert_eq!(
            bench.screen().lines().map(signs).sum::<usize>(),
            leaves + 1,
            "{}",
            bench.screen()
        );
    }
}

#[test]
fn a_node_keeps_its_place_as_the_tree_grows() {
    let bench = Bench::open("subsets:abc").resized(120, 35).press("4 Right*9");
    let place = bench.find("skip c");
    assert_eq!(bench.press("Right*9").find("skip c"), place);
}

#[test]
fn choosing_a_node_jumps_to_its_step() {
    let bench = Bench::open("subsets:abc").press("End 4 Enter").shows("Choose a node first");
    let bench = bench.press("Down*4 Enter").shows("CHOOSE skip c").shows("step 9 /").press("End");
    let node = bench.find("skip a");
    bench.drag(&[node]).shows("CHOOSE skip a");
}

#[test]
fn a_folded_branch_is_unfolded_and_panned() {
    let bench = Bench::open("subsets:abcdefg").press("End 4").shows("+n folded").hides("in part");
    let bench = bench.press("Down X").shows("in part");
    let before = bench.screen();
    let bench = bench.press("Shift-Right Shift-Down");
    assert_ne!(bench.screen(), before);
    bench.press("X").hides("in part");
}

#[test]
fn enter_walks_the_answer_without_the_dead_ends() {
    let walk = |name: &str, presses: usize| {
        let mut bench = Bench::open(name);
        let mut heads = Vec::new();
        for _ in 0..presses {
            bench = bench.press("Enter");
            heads.push(bench.session().view().sentence().event.unwrap().1);
        }
        (bench, heads.join(" "))
    };
    let (bench, heads) = walk("classic", 4);
    assert_eq!(heads, "VISIT <1,0> VISIT <1,1> VISIT <1,2> VISIT <2,2>");
    bench.press("Backspace").shows("VISIT <1,2>");
    assert_eq!(walk("queens:4", 5).1, "EXPLORE 0,1 EXPLORE 1,3 EXPLORE 2,0 EXPLORE 3,2 FOUND 3,2");
    Bench::open("no-way-out").press("Enter").shows("finds no path");
}

#[test]
fn the_counts_of_folded_branches_do_not_touch() {
    let bench = Bench::running("queens:8", "backtrack-all").resized(100, 30);
    bench.press("End 4").shows("+226 +264 +264");
}

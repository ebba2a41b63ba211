//! The decision tree. Each node is named by its choice. Refused candidates are leaves called stubs.

use foldhash::HashMap;
use mazestep_core::puzzle::{Choice, Outlook, PuzzleEngine};
use mazestep_core::replay::{Fate, Growth, Playback, Run, Tree};
use mazestep_core::search::{EventKind, Item};

use super::progress::Progress;

/// In a tree with more nodes than this, only the nodes on the route show their stubs.
const MOST_WITH_STUBS: usize = 600;
/// More refusals in a row than this are shown as a number.
const MOST_CROSSES: usize = 4;

fn crosses(refused: usize) -> Option<String> {
    match refused {
        0 => None,
        1..=MOST_CROSSES => Some("✗".repeat(refused)),
        _ => Some(format!("{refused}✗")),
    }
}

/// Returns the full label and the short label. The root has no choice.
fn labels(progress: &Progress, choice: Option<Choice>) -> [String; 2] {
    match choice {
        Some(choice) => [progress.instance.choice(choice), progress.shown().candidate_name(choice)],
        None => ["root".to_owned(), "*".to_owned()],
    }
}

pub(super) fn growth(progress: &Progress) -> Growth {
    let growth = Growth::of(&progress.playback, |placed| labels(progress, placed.choice));
    let tried = progress.attempt().filter(|_| growth.fate != Some(Fate::Pruned));
    let refused = tried.iter().flat_map(|attempt| &attempt.tried).filter(|tried| !tried.is_allowed);
    Growth {
        refused: crosses(refused.count()),
        current: growth.current.filter(|_| growth.fate != Some(Fate::Found)),
        ..growth
    }
}

pub(super) fn of(progress: &Progress, playback: &Playback<PuzzleEngine>) -> Tree {
    let engine = playback.engine();
    // A large tree has the same few choices many times, and copying a label is quicker than making it.
    let mut known = HashMap::default();
    let mut tree = Tree::of(playback, &mut |placed| {
        known.entry(placed.index()).or_insert_with(|| labels(progress, placed.choice)).clone()
    });
    tree.has_ended |= playback.last().is_some_and(|last| last.kind == EventKind::Found);
    let is_small = tree.shown.len() <= MOST_WITH_STUBS;
    let mut nodes: Vec<(usize, Vec<Choice>)> =
        tree.shown.first().map(|&root| (root, Vec::new())).into_iter().collect();
    while let Some((node, made)) = nodes.pop() {
        let Outlook::Fill(slot) = progress.outlook(&made) else { continue };
        let branch = tree.branches[node].clone();
        let is_finished = matches!(branch.fate, Fate::DeadEnd | Fate::Exhausted)
            || (made.is_empty() && playback.has_ended() && engine.search.choices().is_empty());
        let mut real = branch.children.iter().peekable();
        let mut children = Vec::new();
        let mut refused = 0;
        let flush = |tree: &mut Tree, children: &mut Vec<usize>, refused: usize| {
            children.extend(crosses(refused).map(|label| tree.add_stub(node, label)));
        };
        for tried in progress.candidates(&made, slot) {
            let number = engine.placed(Some(tried.choice)).index();
            if let Some(&child) = real.next_if(|&&child| tree.branches[child].index == number) {
                flush(&mut tree, &mut children, std::mem::take(&mut refused));
                children.push(child);
                if is_small || tree.branches[child].is_on_route {
                    nodes.push((child, [&made[..], &[tried.choice]].concat()));
                }
            }
            refused += usize::from(!tried.is_allowed);
        }
        flush(&mut tree, &mut children, if is_finished { refused } else { 0 });
        tree.branches[node].children = children;
    }
    tree
}

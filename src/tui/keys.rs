//! Looks up keys in the table that the footer, the help and the manual are also made from.

mod context;
mod table;

pub(super) use context::{Context, Needs};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use table::TABLE;

use super::app::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    Shift(KeyCode),
}

type Call = fn(&mut App);

pub(super) struct Binding {
    /// The names of the keys, as shown in the help.
    pub label: &'static str,
    pub help: &'static str,
    /// The key and the word to show in the footer. Only a few bindings have them.
    pub hint: Option<(&'static str, &'static str)>,
    pub needs: Needs,
    keys: &'static [(Key, Call)],
}

pub(super) struct Group {
    pub title: &'static str,
    contexts: &'static [Context],
    bindings: &'static [Binding],
}

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        let has = |modifier| event.modifiers.contains(modifier);
        match event.code {
            // Windows also reports key releases.
            _ if event.kind == KeyEventKind::Release => None,
            // Windows reports a symbol typed with AltGr as Control + Alt + that symbol.
            KeyCode::Char(symbol)
                if has(KeyModifiers::CONTROL | KeyModifiers::ALT)
                    && !symbol.is_ascii_alphanumeric()
                    && symbol != ' ' =>
            {
                Some(Self::Char(symbol))
            }
            // Keys with other modifiers, such as Alt, belong to the terminal or the desktop.
            _ if !(KeyModifiers::CONTROL | KeyModifiers::SHIFT).contains(event.modifiers) => None,
            KeyCode::Char(letter) if has(KeyModifiers::CONTROL) => Some(Self::Ctrl(letter)),
            KeyCode::Char(letter) => Some(Self::Char(letter)),
            code if has(KeyModifiers::SHIFT) => Some(Self::Shift(code)),
            code => Some(Self::Code(code)),
        }
    }

    fn unshifted(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            Self::Ctrl(letter) => Self::Ctrl(letter.to_ascii_lowercase()),
            Self::Code(code) | Self::Shift(code) => Self::Code(code),
        }
    }
}

/// The key groups of a context. If two groups bind the same key, the earlier one wins.
pub(super) fn groups(context: Context) -> impl Iterator<Item = &'static Group> {
    let also = if matches!(context, Context::Lesson | Context::Program) {
        Context::Watch
    } else {
        context
    };
    TABLE
        .iter()
        .filter(move |group| group.contexts.contains(&context) || group.contexts.contains(&also))
}

fn lookup_exactly(context: Context, key: Key) -> Option<(&'static Binding, Call)> {
    groups(context).flat_map(|group| group.bindings).find_map(|binding| {
        let &(_, call) = binding.keys.iter().find(|(bound, _)| *bound == key)?;
        Some((binding, call))
    })
}

/// Shift and Caps Lock matter only where the table gives them a meaning.
pub(super) fn lookup(context: Context, key: Key) -> Option<(&'static Binding, Call)> {
    lookup_exactly(context, key).or_else(|| lookup_exactly(context, key.unshifted()))
}

impl Group {
    /// The bindings to list: those that can work now, and that no earlier binding hides.
    pub fn offered(&self, context: Context, app: &App) -> Vec<&'static Binding> {
        let is_offered = |binding: &&Binding| {
            let first = lookup(context, binding.keys[0].0);
            first.is_some_and(|(first, _)| std::ptr::eq(first, *binding)) && app.has(binding.needs)
        };
        self.bindings.iter().filter(is_offered).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;

    #[test]
    fn the_manual_lists_the_key_table() {
        let mut page = String::from(
            "# Keys\n\n```sh\nmazestep classic\n```\n\nThis opens the stepper. Press `?` there for the main keys, and `?` again for every key that works at that moment. This page lists all of them.\n",
        );
        let mut groups: Vec<&Group> = TABLE.iter().collect();
        groups.sort_by_key(|group| group.title != "Stepping");
        for group in groups {
            write!(page, "\n## {}\n\n| Keys | Action |\n|---|---|\n", group.title).unwrap();
            for binding in group.bindings {
                writeln!(page, "| `{}` | {} |", binding.label, binding.help).unwrap();
            }
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &page).unwrap();
        }
        assert_eq!(
            std::fs::read_to_string(path).unwrap(),
            page,
            "run the tests with UPDATE_DOCS=1"
        );
    }

    #[test]
    fn no_key_is_bound_twice_while_watching() {
        let keys: Vec<Key> = groups(Context::Watch)
            .flat_map(|group| group.bindings)
            .flat_map(|binding| binding.keys)
            .map(|(key, _)| *key)
            .collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?}");
        }
    }

    #[test]
    fn a_letter_has_one_meaning() {
        // These do the same thing on several screens: h j k l are the arrows, and so on.
        let shared = "hjkl aeimqvwC";
        // These groups take what is typed as text: a maze's S and G, or y and n.
        let typed = [("Editing", 'S'), ("Yes or no", 'n')];
        let mut seen = Vec::new();
        for group in TABLE {
            for (key, _) in group.bindings.iter().flat_map(|binding| binding.keys) {
                if let Key::Char(letter @ ('a'..='z' | 'A'..='Z')) = *key
                    && !shared.contains(letter)
                    && !typed.contains(&(group.title, letter))
                {
                    assert!(!seen.contains(&letter), "{letter} in {}", group.title);
                    seen.push(letter);
                }
            }
        }
    }

    #[test]
    fn modifiers_count_only_where_they_mean_something() {
        use KeyCode::{Backspace, Char, Enter, Right};
        let [none, control, alt, shift] =
            [KeyModifiers::NONE, KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT];
        for (context, code, modifiers, expected) in [
            (Context::Watch, Char('C'), control, Some("Ctrl-C Ctrl-Z")),
            (Context::Prompt, Char('C'), control | shift, Some("Ctrl-C Ctrl-Z")),
            (Context::Watch, Char('Q'), none, Some("q")),
            (Context::Prompt, Backspace, shift, Some("Backspace Ctrl-U")),
            (Context::Prompt, Enter, shift, Some("Enter")),
            (Context::Watch, Char('T'), shift, Some("T")),
            (Context::Watch, Char(']'), control | alt, Some("] [")),
            (Context::Watch, Char('q'), alt, None),
            (Context::Watch, Char('q'), control | alt, None),
            (Context::Watch, Char('q'), KeyModifiers::SUPER, None),
            (Context::Watch, Right, alt, None),
        ] {
            let key = Key::of(KeyEvent::new(code, modifiers));
            let found = key.and_then(|key| lookup(context, key));
            assert_eq!(found.map(|(binding, _)| binding.label), expected, "{code:?} {modifiers:?}");
        }
    }

    #[test]
    fn a_release_does_nothing() {
        let key = |kind| KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind);
        assert!(Key::of(key(KeyEventKind::Press)).is_some());
        assert_eq!(Key::of(key(KeyEventKind::Release)), None);
    }
}

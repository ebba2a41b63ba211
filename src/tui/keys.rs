//! Looks up keys in the table that the footer, the help and the manual are also made from.

mod binding;
mod table;

pub(super) use binding::Context;
use binding::{Binding, Group, Key};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use table::TABLE;

use super::action::Action;

/// The key groups of a context. If two groups bind the same key, the earlier one wins.
pub(super) fn groups(context: Context) -> impl Iterator<Item = &'static Group> {
    let also = if context == Context::Lesson { Context::Watch } else { context };
    TABLE
        .iter()
        .filter(move |group| group.contexts.contains(&context) || group.contexts.contains(&also))
}

fn lookup(context: Context, key: Key) -> Option<Action> {
    let mut bound =
        groups(context).flat_map(|group| group.bindings).flat_map(|binding| binding.keys);
    bound.find(|(bound, _)| *bound == key).map(|&(_, action)| action)
}

impl Binding {
    /// Whether this binding's first key runs its action in this context, and `offered` allows it.
    pub fn applies(&self, context: Context, offered: impl Fn(Action) -> bool) -> bool {
        self.keys
            .first()
            .is_none_or(|&(key, action)| lookup(context, key) == Some(action) && offered(action))
    }
}

pub(super) fn action(context: Context, event: KeyEvent) -> Option<Action> {
    // Windows also reports key releases.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let [control, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT]
        .map(|modifier| event.modifiers.contains(modifier));
    // Windows reports a symbol typed with AltGr as Control + Alt + that symbol.
    let is_alt_gr =
        |symbol: char| control && alt && !symbol.is_ascii_alphanumeric() && symbol != ' ';
    let key = match event.code {
        KeyCode::Char(symbol) if is_alt_gr(symbol) => Key::Char(symbol),
        // Keys with other modifiers, such as Alt, belong to the terminal or the desktop.
        _ if !(KeyModifiers::CONTROL | KeyModifiers::SHIFT).contains(event.modifiers) => {
            return None;
        }
        KeyCode::Char(letter) if control => Key::Ctrl(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        code if shift => Key::Shift(code),
        code => Key::Code(code),
    };
    match key {
        Key::Char(letter) if context == Context::Prompt => Some(Action::Type(letter)),
        _ => lookup(context, key).or_else(|| lookup(context, key.unshifted())),
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;

    #[test]
    fn the_manual_lists_the_key_table() {
        let mut page = String::from(
            "# Keys\n\n```sh\nmazestep classic\n```\n\nThis opens the stepper. Press `?` there to list the keys that work at that moment. This page lists all of them.\n",
        );
        for group in TABLE {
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
    fn modifiers_count_only_where_they_mean_something() {
        use KeyCode::{Backspace, Char, Enter, Right};
        let [none, control, alt, shift] =
            [KeyModifiers::NONE, KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT];
        for (context, code, modifiers, expected) in [
            (Context::Watch, Char('C'), control, Some(Action::Quit)),
            (Context::Prompt, Char('C'), control | shift, Some(Action::Quit)),
            (Context::Watch, Char('Q'), none, Some(Action::Quit)),
            (Context::Prompt, Backspace, shift, Some(Action::Erase)),
            (Context::Prompt, Enter, shift, Some(Action::Choose)),
            (Context::Watch, Char('T'), shift, Some(Action::NextTheme)),
            (Context::Prompt, Char('\\'), control | alt, Some(Action::Type('\\'))),
            (Context::Watch, Char('q'), alt, None),
            (Context::Watch, Char('q'), control | alt, None),
            (Context::Watch, Char('q'), KeyModifiers::SUPER, None),
            (Context::Watch, Right, alt, None),
            (Context::Prompt, Char('b'), alt, None),
        ] {
            assert_eq!(
                action(context, KeyEvent::new(code, modifiers)),
                expected,
                "{code:?} {modifiers:?}"
            );
        }
    }

    #[test]
    fn a_release_does_nothing() {
        let key = |kind| KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind);
        assert!(action(Context::Watch, key(KeyEventKind::Press)).is_some());
        assert_eq!(action(Context::Watch, key(KeyEventKind::Release)), None);
    }
}

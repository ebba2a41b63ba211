//! Cuts a whole program, or its search function, from a listing's files.

use std::collections::BTreeSet;

use mazestep_core::search::EventKind;
use strum::{IntoStaticStr, VariantArray};

/// The two files of a listing, in Python and then in Java.
macro_rules! files {
    ($python:literal, $java:literal) => {
        [
            include_str!(concat!("python/", $python, ".py")),
            include_str!(concat!("java/", $java, ".java")),
        ]
    };
}
pub(super) use files;

pub struct Listing {
    pub(super) language: Language,
    /// The file with the search. `shared` is the file of helpers that it uses.
    pub(super) own: &'static str,
    pub(super) shared: &'static str,
    /// The names whose blocks are kept.
    pub(super) conditions: Vec<&'static str>,
}

/// A search function, without the lines that print.
#[derive(Default)]
pub struct Function {
    pub lines: Vec<String>,
    /// Each event and the index of the line that causes it, from top to bottom.
    pub events: Vec<(EventKind, usize)>,
    /// The index of each line where the function calls itself, from top to bottom.
    pub calls: Vec<usize>,
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The event that a line prints, if that is what it does.
fn reported(line: &str) -> Option<EventKind> {
    let (name, _) = line.trim().strip_prefix("report(\"")?.split_once('"')?;
    EventKind::ALL.into_iter().find(|kind| kind.name() == name)
}

impl Listing {
    /// A file's lines, with its blocks kept, dropped or replaced.
    fn lines_of(&self, file: &str, data: &str) -> Vec<String> {
        // `blocks` says whether each open block is kept.
        let mut lines = Vec::new();
        let mut blocks = Vec::new();
        for line in file.lines() {
            let comment = ["# ", "// "].iter().find_map(|sign| line.trim().strip_prefix(sign));
            match comment.map(|words| (words, words.strip_prefix("if "))) {
                Some(("end", _)) => drop(blocks.pop()),
                Some(("data", _)) => {
                    blocks.push(false);
                    lines.extend(
                        data.lines().map(|row| format!("{}{row}", &line[..indent_of(line)])),
                    );
                }
                Some((_, Some(name))) => blocks.push(self.conditions.contains(&name)),
                _ if blocks.contains(&false) => {}
                _ => {
                    lines.push(line.replace("solve_all(", "solve(").replace("solveAll(", "solve("))
                }
            }
        }
        lines
    }

    /// Makes a single source file that needs only the language's standard library.
    pub fn program(&self, data: &str) -> String {
        let mut imports = BTreeSet::new();
        let [own, shared] = [self.own, self.shared].map(|file| {
            let mut lines = self.lines_of(file, data);
            let is_import =
                |line: &mut String| line.starts_with("import ") || line.starts_with("from ");
            imports.extend(lines.extract_if(.., is_import));
            lines.join("\n")
        });
        let imports = |sign: &str| {
            let is_shared = |line: &str| {
                ["maze", "puzzle"].iter().any(|name| line.starts_with(&format!("from {name} ")))
            };
            imports
                .iter()
                .filter(|line| line.starts_with(sign) && !is_shared(line))
                .cloned()
                .collect::<Vec<_>>()
        };
        let imports = [imports("import"), imports("from")].concat().join("\n");
        let (parts, gap) = match (self.language, own.split_once('\n'), shared.split_once('\n')) {
            // The search's own first line says what the program is, and the search runs last.
            (Language::Python, Some((about, search)), Some((_, shared))) => (
                vec![
                    format!("{about}\n\n{imports}").trim().to_owned() + "\n\n" + shared.trim(),
                    search.to_owned(),
                ],
                "\n\n\n",
            ),
            // Java runs the first class in a file.
            _ => (vec![imports, own.clone(), shared.clone()], "\n\n"),
        };
        let parts: Vec<&str> =
            parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect();
        parts.join(gap) + "\n"
    }

    pub fn function(&self) -> Function {
        let file = self.lines_of(self.own, "");
        let Some(head) = file.iter().position(|line| line.contains(" solve(")) else {
            return Function::default();
        };
        let margin = indent_of(&file[head]);
        let inner = file[head + 1..].iter().take_while(|line| indent_of(line) > margin).count();
        let source = &file[head..=head + inner + usize::from(self.language == Language::Java)];
        let mut function = Function::default();
        for (index, line) in source.iter().enumerate() {
            let next = function.lines.len();
            if let Some(kind) = reported(line) {
                // A report belongs to the line before it. But if it comes just before a return, or
                // just after another report, it belongs to the next line.
                let following =
                    source.get(index + 1).filter(|next| indent_of(next) == indent_of(line));
                let is_early = following.is_some_and(|line| line.trim().starts_with("return "));
                let is_second = reported(&source[index - 1]).is_some();
                function.events.push((kind, if is_early || is_second { next } else { next - 1 }));
                continue;
            }
            if index > 0 && line.contains("solve(") {
                function.calls.push(next);
            }
            // The indentation is halved to leave room for the board.
            function.lines.push(format!(
                "{:1$}{2}",
                "",
                (indent_of(line) - margin) / 2,
                line.trim()
            ));
        }
        function
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    Pseudo,
    Python,
    Java,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Self::Pseudo => "pseudocode",
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }

    pub(crate) fn truth(self, value: bool) -> &'static str {
        match (self, value) {
            (Self::Python, true) => "True",
            (Self::Python, false) => "False",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    /// Pseudocode has no listing.
    pub(super) fn choose<T>(self, [python, java]: [T; 2]) -> Option<T> {
        match self {
            Self::Pseudo => None,
            Self::Python => Some(python),
            Self::Java => Some(java),
        }
    }
}

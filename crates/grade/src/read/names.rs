//! How a log names the target of each step: a cell, or a puzzle's choice.

use mazestep_core::puzzle::Form;
use mazestep_core::search::Label;
use mazestep_view::job::Job;

use super::spot::Spot;

/// The cell or the choice that a step of a log acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Cell(Spot),
    /// An index into the list of names.
    Choice(u32),
}

impl Target {
    pub fn cell(self) -> Option<Spot> {
        if let Self::Cell(spot) = self { Some(spot) } else { None }
    }
}

pub enum Names {
    Cells,
    /// The names are sorted. A Sudoku has all names like `4,5=7`, which programs write in
    /// many ways.
    Choices {
        names: Vec<String>,
        are_digits: bool,
    },
}

impl Names {
    pub fn of(job: &Job) -> Self {
        let Job::Puzzle(instance, _) = job else { return Self::Cells };
        let mut names: Vec<String> = match instance.form {
            Form::Columns | Form::Cells(_) => return Self::Cells,
            Form::Digits(_) => (0..729)
                .map(|all| format!("{},{}={}", all / 81, all / 9 % 9, all % 9 + 1))
                .collect(),
            Form::Sequence(_) | Form::Set(_) | Form::Sum(_) => {
                instance.all_choices().map(|choice| instance.choice(choice)).collect()
            }
        };
        names.sort_unstable();
        names.dedup();
        Self::Choices { names, are_digits: matches!(instance.form, Form::Digits(_)) }
    }

    /// The target that is named near the beginning of `text`, and the position where its name ends.
    pub fn first_in(&self, text: &str) -> Option<(Target, usize)> {
        match self {
            Self::Cells => {
                let cell = pattern!(
                    r#"(?i)^[^0-9\n]{0,24}?-?[0-9]{1,9}[ \t,;|"]*(?:[ \t,;|]|c|col|column|y)[ "=:]*-?[0-9]{1,9}\b"#
                );
                let found = cell.find(text)?;
                Some((Target::Cell(Spot::written_in(found.as_str())?), found.end()))
            }
            Self::Choices { are_digits: true, .. } => {
                let at_cell = pattern!(r"^\D{0,24}([0-8])\D{1,3}([0-8])\D{1,6}([1-9])\b");
                let digit_first =
                    pattern!(r"^\D{0,24}([1-9]) (?:at|in|from) \D?([0-8])\D{1,3}([0-8])\b");
                let (found, order) = digit_first
                    .captures(text)
                    .map(|found| (found, [2, 3, 1]))
                    .or_else(|| Some((at_cell.captures(text)?, [1, 2, 3])))?;
                let [row, col, digit] = order.map(|group| &found[group]);
                Some((
                    self.target(&Label::Words(format!("{row},{col}={digit}"))),
                    found.get(0)?.end(),
                ))
            }
            Self::Choices { names, .. } => {
                let rest = text
                    .rsplit("\"choice\":")
                    .next()?
                    .trim_start_matches([' ', '\t', ':', ',', '|', '"', '\'', '(']);
                let is_named = |name: &String| {
                    rest.strip_prefix(name)
                        .is_some_and(|after| !after.starts_with(char::is_alphanumeric))
                };
                let (index, name) = (0..)
                    .zip(names)
                    .filter(|(_, name)| is_named(name))
                    .max_by_key(|(_, name)| name.len())?;
                Some((Target::Choice(index), text.len() - rest.len() + name.len()))
            }
        }
    }

    /// The target's name as it is printed in a list of events.
    pub fn plain(&self, target: Target) -> String {
        match (self, target) {
            (_, Target::Cell(Spot(row, col))) => format!("{row},{col}"),
            (Self::Choices { names, .. }, Target::Choice(index)) => names[index as usize].clone(),
            (Self::Cells, Target::Choice(_)) => String::new(),
        }
    }

    /// The target's name as it is written in a sentence.
    pub fn show(&self, target: Target) -> String {
        target.cell().map_or_else(|| self.plain(target), |spot| spot.to_string())
    }

    /// The target of a step of the reference search.
    pub fn target(&self, label: &Label) -> Target {
        match (self, label) {
            (_, &Label::Cell(cell)) => Target::Cell(cell.into()),
            (Self::Cells, Label::Words(words)) => {
                Target::Cell(Spot::written_in(words).unwrap_or(Spot(-1, -1)))
            }
            (Self::Choices { names, .. }, Label::Words(words)) => {
                Target::Choice(names.binary_search(words).unwrap_or_default() as u32)
            }
        }
    }

    /// Everything that a text names, in order.
    pub fn all_in(&self, mut text: &str) -> Vec<Target> {
        let mut targets = Vec::new();
        while let Some((target, end)) = self.first_in(text) {
            targets.push(target);
            text = text[end..].trim_start_matches([')', '>', ']']);
        }
        targets
    }
}

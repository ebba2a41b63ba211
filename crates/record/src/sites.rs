//! The places in a program's source that a recorder reports on: statements, and parts of them.

use std::ops::RangeInclusive;

use super::facts::Line;
use super::values::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SiteKind {
    /// A statement whose condition chooses the next line.
    If,
    /// The head of a loop over items.
    For,
    Return,
    /// Any other statement.
    Do,
    /// Tests joined by `and`, `or` and `not`.
    Condition,
    Test,
    /// A test that stands under a `not`.
    Negated,
    /// An operand of a test.
    Value,
    Read,
    Write,
    Call,
    /// A call whose result is thrown away.
    Unused,
    /// What a generator yields.
    Yield,
}

impl SiteKind {
    pub fn is_statement(self) -> bool {
        matches!(self, Self::If | Self::For | Self::Return | Self::Do)
    }

    pub fn is_test(self) -> bool {
        matches!(self, Self::Test | Self::Negated)
    }
}

pub struct Site {
    pub kind: SiteKind,
    pub statement: u32,
    /// A statement has its first and last line. A condition or a test has its source, as texts and
    /// the numbers of inner sites. A subscript has its container and keys, and a call its callee
    /// and arguments, each as a text.
    pub pieces: Vec<Value>,
    /// The condition that a test is part of.
    pub condition: Option<u32>,
    /// How often a statement ran or a test was false, and how often a test was true.
    pub counts: [u32; 2],
}

impl Site {
    pub fn lines(&self) -> RangeInclusive<Line> {
        match self.pieces[..] {
            [Value::Int(first), Value::Int(last)] if self.kind.is_statement() => {
                Line(first as u32)..=Line(last as u32)
            }
            _ => Line(0)..=Line(0),
        }
    }

    pub fn line(&self) -> Line {
        *self.lines().start()
    }
}

/// What a site gave when it ran. A subscript gives a tuple of its container and its keys.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub site: u32,
    pub value: Value,
}

/// Adds a site, unless it refers to one that does not come before it.
pub(super) fn add(
    sites: &mut Vec<Site>,
    kind: SiteKind,
    statement: u32,
    pieces: &[Value],
) -> Option<()> {
    let own = sites.len() as u32;
    let is_in_statement = match sites.get(statement as usize) {
        Some(site) => site.kind.is_statement(),
        None => kind.is_statement() && statement == own,
    };
    if !kind.is_statement() {
        for &piece in pieces {
            if let Value::Int(inner) = piece {
                sites.get_mut(inner as usize)?.condition = Some(own);
            }
        }
    }
    let site = Site { kind, statement, pieces: pieces.to_vec(), condition: None, counts: [0; 2] };
    is_in_statement.then(|| sites.push(site))
}

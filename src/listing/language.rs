//! The languages that code is shown in.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Language {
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

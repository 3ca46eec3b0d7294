//! What a puzzle of each level takes.

use std::ops::RangeInclusive;

/// The steps that the easiest puzzle may take, besides one for each hidden card.
const SPARE_STEPS: usize = 2;

/// The simplest reasoning that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    FewSteps = 1,
    Chain = 2,
    Counting = 3,
    Supposing = 4,
}

impl Level {
    pub fn numbered(number: u32) -> Option<Self> {
        [Self::FewSteps, Self::Chain, Self::Counting, Self::Supposing]
            .into_iter()
            .find(|&level| level as u32 == number)
    }

    pub(super) fn is_of_single_steps(self) -> bool {
        matches!(self, Self::FewSteps | Self::Chain)
    }

    /// How long the argument may be, for an envelope of `hidden` cards. Past the upper ends it is a chore.
    pub(super) fn steps(self, hidden: u32) -> RangeInclusive<usize> {
        let few = hidden as usize + SPARE_STEPS;
        match self {
            Self::FewSteps => 1..=few,
            Self::Chain => 2 * few..=3 * few,
            Self::Counting => 1..=4 * few,
            Self::Supposing => 1..=6 * few,
        }
    }
}

//! The comments of a log that is ready to fill in.

use crate::text::counted;

/// A comment, without its `#`. These are only ever part of a log's text, so they have no codes.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Hint<'a> {
    #[error("check each hand's size")]
    CheckSizes,
    #[error("list the {} left over", counted(*count, "card"))]
    ListFaceUp { count: u32 },
    #[error("For your own notepad, fill in these two lines and take away their #.")]
    FillInOwnHand,
    #[error("{kind}: {}", cards.join(", "))]
    Kind { kind: &'a str, cards: Vec<&'a str> },
    #[error("Groups: {}", groups.join(", "))]
    Groups { groups: Vec<&'a str> },
    #[error("One event a line, in the order played:")]
    EventsFollow,
}

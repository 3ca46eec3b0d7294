//! Why a card trick cannot be designed, or its layouts read.

use serde::Serialize;

use crate::text::listed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum TrickCause {
    #[error("a trick needs at least one card and two rows")]
    TrickTooSmall,
    #[error("this is past the limit of {most} cards")]
    TrickTooLarge { most: usize },
    #[error("there is no layout here")]
    NoLayout,
    /// `cards` has the first few.
    #[error("the layout that starts here lacks {}", listed(cards, "and"))]
    LayoutLacksCards { cards: Vec<String> },
    #[error("`{typed}` is in this layout twice")]
    TwiceInLayout { typed: String },
    #[error("`{typed}` is not in the first layout")]
    NotInFirstLayout { typed: String },
}

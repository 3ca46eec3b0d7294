//! A turn, or an entry between turns, as plain data: what `table` reports and an edit takes.

mod from_record;
mod story;
mod to_record;

use serde::{Deserialize, Serialize};

use super::values::is_default;
use crate::Count;
pub(crate) use story::told_in_full;
pub use story::turns_in_full;
pub(super) use story::{story_in_full, story_of};

/// Something that happened. A list of cards may name groups and question cards too.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum HappeningData {
    /// Passes are implied, unless one is given. With no replies, the answer was missed or is yet to come.
    Suggestion {
        player: String,
        cards: Vec<String>,
        /// How many more cards were named, and not heard.
        #[serde(default, skip_serializing_if = "is_default")]
        unheard: u32,
        #[serde(default)]
        replies: Vec<ReplyData>,
    },
    /// `shown` is those of the cards counted that the asker is known to have seen.
    Question {
        player: String,
        asked: String,
        cards: Vec<String>,
        count: CountData,
        #[serde(default)]
        shown: Vec<String>,
    },
    /// A question to everyone.
    Poll { player: String, cards: Vec<String>, answers: Vec<PollAnswer> },
    /// `cards` is null if nobody heard them, and `silent` if only the accuser knows them.
    Accusation {
        player: String,
        cards: Option<Vec<String>>,
        right: bool,
        #[serde(default)]
        silent: bool,
    },
    /// Questions come on offer to a player, or to `table`.
    Draw { holder: String, questions: Vec<OfferData> },
    /// All the questions of a player, or of `table`, go.
    Discard { holder: String },
    /// Everyone learns how many of some cards a holder has.
    Holding { holder: String, cards: Vec<String>, count: CountData },
    /// One player sees some of a holder's cards: these `cards`, or else so many as `count`.
    Glimpse { holder: String, viewer: String, cards: Option<Vec<String>>, count: Option<u32> },
    /// The player takes no more turns, and goes on answering.
    Resignation { player: String },
    /// The player takes no more turns, and is no longer asked.
    Departure { player: String },
    /// A turn that ended in a corridor. `toward` is a room, or the square on which it ended, such as `H8`.
    Walk { player: String, steps: Option<u32>, toward: Option<String> },
    /// Everyone learns that no player has any of these cards.
    Unheld { cards: Vec<String> },
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "reply", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum ReplyData {
    Shows { player: String, card: Option<String> },
    Passes { player: String },
    Skipped { player: String },
    Nobody {},
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct PollAnswer {
    player: String,
    has_any: bool,
    /// Only where the player said more than yes or no. It then stands in place of `has_any`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    count: Option<CountData>,
}

/// A number, "some" for at least one, or a bound.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = r#"expected a count: a number, "some", {"at_least": 2} or {"at_most": 1}"#)]
pub(super) enum CountData {
    Exactly(u32),
    Vague(Vague),
    AtLeast { at_least: u32 },
    AtMost { at_most: u32 },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum Vague {
    Some,
}

/// A question by its name, such as "ACL", "red pair" or "free choice", or by its cards.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a question: its name, or a list of cards")]
pub(super) enum OfferData {
    Name(String),
    Cards(Vec<String>),
}

impl From<Count> for CountData {
    fn from(count: Count) -> Self {
        match count {
            Count::Exactly(count) => Self::Exactly(count),
            Count::Some => Self::Vague(Vague::Some),
            Count::AtLeast(at_least) => Self::AtLeast { at_least },
            Count::AtMost(at_most) => Self::AtMost { at_most },
        }
    }
}

impl From<CountData> for Count {
    fn from(count: CountData) -> Self {
        match count {
            CountData::Exactly(count) => Self::Exactly(count),
            CountData::Vague(Vague::Some) => Self::Some,
            CountData::AtLeast { at_least } => Self::AtLeast(at_least),
            CountData::AtMost { at_most } => Self::AtMost(at_most),
        }
    }
}

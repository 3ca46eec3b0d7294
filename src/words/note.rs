//! What the reader of a log assumed, that the writer may not have meant.

use serde::Serialize;

use crate::text::listed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Note {
    #[error("this line is taken as the log's title")]
    TakenAsTitle,
    /// `sizes` is in seat order.
    #[error("the hands are taken to have {} cards", listed(sizes.iter().map(u32::to_string), "and"))]
    SizesAssumed { sizes: Vec<u32> },
    #[error("`{typed}` is taken as the name of one player")]
    TakenAsOnePlayer { typed: String },
    #[error("this line is about one table, and is passed over")]
    UndealtCardsPassedOver,
    #[error("`{typed}` is taken as the name of one card")]
    TakenAsOneCard { typed: String },
    #[error("`{typed}` is taken as a remark, and is passed over")]
    TakenAsRemark { typed: String },
    #[error("`{typed}` is taken as the cards {}", listed(cards, "and"))]
    TakenAsLetters { typed: String, cards: Vec<String> },
    #[error("`a` is taken as the card {card}")]
    ArticleTakenAsCard { card: String },
    #[error("`{kind}` is taken as one more kind of card, beside the game's {}", listed(kinds, "and"))]
    KindAdded { kind: String, kinds: Vec<String> },
    #[error(
        "the players take their turns in another order than this, and passes are worked out from this one"
    )]
    AskersOutOfOrder,
    #[error("this is not taken as the answer to the suggestion above, so nobody is taken to have passed")]
    NotTakenAsReply,
    #[error("this is taken to hold for {} too", listed(players, "and"))]
    NobodyIncludes { players: Vec<String> },
    #[error("your hand is not in the log")]
    OwnHandMissing,
    #[error("nothing is learnt here about {}", listed(players, "and"))]
    PlayersSkipped { players: Vec<String> },
    #[error("{asker}'s question to everyone about {subject} has no answer from {}", listed(players, "and"))]
    AnswersMissing { asker: String, subject: String, players: Vec<String> },
}

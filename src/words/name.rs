//! Why a name cannot be given, or a name or a list of cards cannot be read.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum NameCause {
    #[error("a name is missing")]
    EmptyName,
    #[error("this name is past the limit of {most} characters")]
    NameTooLong { most: usize },
    #[error("`{name}` cannot be a name: no name holds # / , ; : ( ) or a control character")]
    NameWithPunctuation { name: String },
    #[error("no player can be called `{name}`, which has its own meaning in a game")]
    NameReserved { name: String },
    #[error(
        "no player can be called `{name}`, since words such as `asks`, `has` and `shows` say what happened"
    )]
    NameWithVerb { name: String },
    #[error("only the notepad's owner can be called `{name}`")]
    NameMeansOwner { name: String },
    #[error("the name `{name}` is used twice")]
    NameTaken { name: String },

    /// `one` and `other` are as a log would have them.
    #[error("`{typed}` could mean `{one}` or `{other}`")]
    Ambiguous { typed: String, one: String, other: String },
    #[error("a player's name is missing")]
    PlayerMissing,
    #[error("the log does not say who you are")]
    MeMissing,
    #[error("unknown player `{typed}`")]
    UnknownPlayer { typed: String },

    #[error("unknown card `{typed}`")]
    UnknownCard { typed: String },
    #[error("expected cards here")]
    ExpectedCards,
    #[error("expected one card here")]
    ExpectedOneCard,
    #[error("expected a card, not `{typed}`")]
    PunctuationForCard { typed: String },
    #[error("{card} is named twice")]
    CardNamedTwice { card: String },
    #[error("too many of these words could be titles or cards")]
    TitlesOrCards,
    #[error("`{typed}` means every card of its kind, and stands next to one card")]
    KindBesideCard { typed: String },
    #[error("no card is in each of `{typed}`")]
    GroupsShareNoCard { typed: String },
    /// The letters of the cards `first` and `second` also spell `card`.
    #[error("{first}{second} inside a run could mean `{card}` or `{first}, {second}`")]
    AmbiguousRun { card: String, first: String, second: String },
}

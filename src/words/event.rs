//! Why an event cannot be read, or makes no sense in its game.

use serde::Serialize;

use crate::text::{counted, listed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum EventCause {
    #[error("this line is empty")]
    EmptyLine,
    #[error("this line is no event")]
    NotAnEvent,
    #[error("unknown verb `{typed}`")]
    UnknownVerb { typed: String },
    #[error("this turn is not complete")]
    BriefTurnUnfinished,
    #[error("`{typed}` is no card or player that fits here")]
    NotInBriefTurn { typed: String },
    #[error("the answer is missing")]
    AnswerMissing,
    #[error("the answer runs into the cards")]
    AnswerRunsIntoCards,
    #[error("this answer has no suggestion")]
    AnswerWithoutSuggestion,
    #[error("`{typed}` is no answer to a suggestion")]
    UnknownReply { typed: String },
    #[error("an answer does not repeat the suggestion's cards")]
    AnswerWithCards,
    #[error("`{typed}` is no answer to a question to everyone")]
    UnknownPollAnswer { typed: String },
    #[error("a player shows one card in answer")]
    SeveralCardsShown,
    #[error("an accusation that was heard only in part says nothing of the cards")]
    AccusationPartlyHeard,
    #[error("expected `wrong` or `right`")]
    ExpectedWrongOrRight,
    #[error("expected a player, `about` and cards")]
    ExpectedAbout,
    #[error("expected a count")]
    ExpectedCount,
    #[error("a `has` line has no colon")]
    ColonAfterHas,
    #[error("`{typed}` could name a card, or count unseen ones")]
    CardOrUnseenCount { typed: String },
    #[error("`{typed}` could name {}, or count among {}", named.join(", "), counted.join(", "))]
    CardsOrCount { typed: String, named: Vec<String>, counted: Vec<String> },
    #[error("the questions that were drawn are missing")]
    DrawsNothing,
    #[error("`discards` empties the whole offer, and names nothing")]
    WordsAfterDiscards,
    #[error("nothing follows `resigns`")]
    WordsAfterResigns,
    #[error("`leaves` says that a player is out of the game, and nothing follows it")]
    WordsAfterLeaves,
    #[error("expected a number of steps, or `toward` and a room")]
    ExpectedWalk,

    #[error("this player, card or event is not of this game")]
    ForeignToEvent,
    #[error("this names no cards")]
    NoCards,
    #[error("this game has no cards face up")]
    NoCardsFaceUp,
    #[error("this game has no cards face down")]
    NoCardsFaceDown,
    #[error("this names {}, but the envelope holds {hidden}", counted(*named, "card"))]
    NotEnvelopeSize { named: u32, hidden: u32 },
    /// `kinds` has each kind of which there is not just one card.
    #[error("this names {}, but the envelope holds {ONE_OF_EACH}", wrong_kinds(kinds))]
    NotOneOfEach { kinds: Vec<KindCount> },
    #[error("the count cannot be more than the {} in question", counted(*most, "card"))]
    CountTooHigh { most: u32 },
    #[error("{player} cannot answer their own question")]
    AnswersOwnSuggestion { player: String },
    #[error("{player} answers twice")]
    AnswersTwice { player: String },
    #[error("{card} was not suggested")]
    NotSuggested { card: String },
    #[error("in this game only the first player who can, shows")]
    SecondShow,
    #[error("in this game only two players show, one on each side of the asker")]
    ThirdShow,
    #[error("this names {}, but a suggestion names {expected}", counted(*named, "card"))]
    NotSuggestionSize { named: u32, expected: u32 },
    #[error("{card} was not asked about")]
    NotAskedAbout { card: String },
    #[error("{card} is not a room")]
    WalksTowardNoRoom { card: String },
    #[error("{square} is no corridor square of this game's board")]
    NotACorridor { square: String },
    #[error("this says both that nobody shows and that somebody does")]
    NobodyAndSomebody,
    #[error("{player} cannot show cards to themselves")]
    ShowsSelf { player: String },
    #[error("only a player or the table has questions on offer")]
    NotATaker,
    #[error("no question of this game is about {}", listed(cards, "and"))]
    UnknownOffer { cards: Vec<String> },
    #[error("this game has no question about one group, so it has no free choice")]
    NoFreeChoice,
}

/// How many cards of a kind are named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct KindCount {
    pub kind: String,
    pub count: u32,
}

/// What an envelope holds where its cards go by kinds.
pub(crate) const ONE_OF_EACH: &str = "one of each kind";

/// "more than one suspect and no weapon".
pub(crate) fn wrong_kinds(kinds: &[KindCount]) -> String {
    let phrase = |wrong: &KindCount| match wrong.count {
        0 => format!("no {}", wrong.kind.to_lowercase()),
        _ => format!("more than one {}", wrong.kind.to_lowercase()),
    };
    listed(kinds.iter().map(phrase), "and")
}

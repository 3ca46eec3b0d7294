//! Why a deck cannot be made, or a table set up.

use serde::Serialize;

use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum SetupCause {
    #[error("the deck is past the limit of {most} cards")]
    TooManyCards { most: usize },
    #[error("the deck is past the limit of {most} names for cards and groups")]
    TooManyNames { most: usize },
    #[error("`{name}` needs at least one card of this deck")]
    SetWithoutCards { name: String },

    #[error("this is past the limit of {most} players")]
    TooManyPlayers { most: usize },
    #[error("this game is for {} players, not {found}", span(*fewest, *most))]
    WrongPlayerCount { fewest: usize, most: usize, found: usize },
    #[error("a deck of {cards} cannot have {hidden} hidden")]
    CannotHide { hidden: u32, cards: u32 },
    #[error("these face-up cards leave too few for the envelope")]
    TooManyFaceUp,
    #[error("only {} can lie face down", counted(*most, "card"))]
    TooManyFaceDown { most: u32 },
    #[error("the hand sizes add up to {given}, but there are {dealt} cards to deal")]
    SizesDoNotAddUp { given: u64, dealt: u32 },
    #[error("at this table {} left over, face up", cards_are(*count))]
    FaceUpMissing { count: u32 },
    #[error("{}, but {player} was dealt {size}", counted(*found, "card"))]
    HandOfWrongSize { player: String, size: u32, found: u32 },
    #[error("{}, but {player} was dealt {fewest} or {most}", counted(*found, "card"))]
    HandOfNeitherSize { player: String, fewest: u32, most: u32, found: u32 },
    #[error("{players} players need {players} different pawns, and this has {found}")]
    WrongPawnCount { players: usize, found: usize },
    /// `owner` is null if the card is face up.
    #[error("{card} is also {}", place_of_card(owner.as_deref()))]
    CardInTwoPlaces { card: String, owner: Option<String> },
    #[error("this leaves no {kind} for the envelope")]
    NothingHidden { kind: String },
    #[error("this player or card is not of this game")]
    ForeignToSetup,
}

fn span(fewest: usize, most: usize) -> String {
    if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") }
}

fn cards_are(count: u32) -> String {
    if count == 1 { "1 card is".into() } else { format!("{count} cards are") }
}

/// Where a card is: with its owner, or else face up.
pub(crate) fn place_of_card(owner: Option<&str>) -> String {
    match owner {
        Some(owner) => format!("in {owner}'s hand"),
        None => "face up".into(),
    }
}

//! What can be wrong with the lines of a log's header.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum HeaderCause {
    #[error("the header cannot be read")]
    UnreadableHeader,
    #[error("the header is past the limit of {most} lines")]
    HeaderTooLong { most: usize },
    #[error("this header line comes after an event")]
    HeaderAfterEvent,
    #[error("this header line has no colon")]
    ColonMissing,
    #[error("this looks like a header line without its colon")]
    TitleLikeHeader,
    #[error("unknown key `{typed}`")]
    UnknownKey { typed: String },
    #[error("a name is missing before the colon")]
    KeyNeedsName,
    #[error("this key is already on line {line}")]
    KeyTwice { line: usize },
    #[error("expected a number here")]
    ExpectedNumber,
    #[error("`{typed}` is not a choice here")]
    UnknownChoice { typed: String },
    #[error("there is no format 0")]
    FormatZero,
    #[error("this log is in format `{typed}`, and this version reads format {newest}")]
    NewerFormat { typed: String, newest: u32 },

    #[error("the log does not say which game it is")]
    GameMissing,
    #[error("unknown game `{typed}`")]
    UnknownGame { typed: String },
    #[error("expected a range of players from 1 to {most}")]
    ExpectedSeats { most: usize },
    #[error("expected the cards that two players put aside")]
    ExpectedPileForTwo,
    #[error("unknown form of question")]
    UnknownQuestionForm,
    #[error("this is past the limit of {most} free choices")]
    TooManyFreeChoices { most: u32 },
    #[error("a suggestion cannot name more than the deck's {most} cards")]
    SuggestionTooLarge { most: u32 },
    #[error("expected a number of dice from 1 to {most}")]
    ExpectedDice { most: u32 },

    #[error("the `map` lines give the board too")]
    BoardTwice,
    #[error("expected `map {row}` here, since the rows are numbered from the top")]
    ExpectedMapRow { row: u32 },
    #[error("this row has no squares")]
    EmptyMapRow,
    #[error("the map is past the limit of {most} by {most} squares")]
    MapTooLarge { most: usize },
    #[error("`{typed}` on {square} is no mark of a map")]
    UnknownMapMark { square: String, typed: String },
    #[error("the arrow on {square} points at no room")]
    DoorToNowhere { square: String },
    #[error("the suspect on {square} has another start too")]
    StartTwice { square: String },
    #[error("no corridor joins {spot} to all the rooms")]
    CutOff { spot: String },
    #[error("the board has {drawn} rooms, and the deck has {cards}")]
    RoomsDiffer { drawn: usize, cards: u32 },
    #[error("this game has no board")]
    PassagesWithoutBoard,
    #[error("expected the letters of two rooms of the map")]
    ExpectedPassage,

    #[error("`{typed}` is almost the name of this game's `{kind}`")]
    AlmostAKind { typed: String, kind: String },
    #[error("this kind has no cards")]
    EmptyKind,
    #[error("there is no kind `{typed}`")]
    UnknownKind { typed: String },
    #[error("this is past the limit of {most} titles")]
    TooManyTitles { most: usize },
    #[error("a title is up to {most} words, without punctuation")]
    #[serde(rename = "title_not_one_word")]
    NotATitle { most: usize },

    #[error("the log does not say who plays")]
    PlayersMissing,
    #[error("expected a name, and a hand size in brackets")]
    ExpectedHandSize,
    #[error("{card} is no suspect, and has no pawn")]
    NotAPawn { card: String },
    #[error("this does not say whose hand it is")]
    HandWithoutOwner,
    #[error("{player}'s hand is given twice")]
    HandTwice { player: String },
}

//! What can be wrong with a contest's file.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum ContestCause {
    #[error("expected {item}")]
    ExpectedItem { item: ContestItem },
    #[error("expected {item}, from {least} to {most}")]
    ExpectedNumberInRange { item: ContestItem, least: usize, most: usize },
    #[error("expected {item}, from {first} to {last}")]
    ExpectedLetterInRange { item: ContestItem, first: char, last: char },
    #[error("the file is empty: expected {item}")]
    EmptyFile { item: ContestItem },
    #[error("the file ends after this line, without {item}")]
    FileEndsEarly { item: ContestItem },
    #[error("{card} is here twice")]
    LetterTwice { card: char },
    #[error("expected {expected} cards, not {found}")]
    WrongLetterCount { expected: u32, found: u32 },
    #[error("the answers end at the first card shown, or the third `-`")]
    AnswersGoOn,
    #[error("{card} is in this grid twice")]
    TwiceInGrid { card: usize },
    #[error("no deal fits the answers up to here")]
    AnswersFitNoDeal,
    #[error("this answer cannot be true: player {player} holds {held} of these cards")]
    UntrueCount { player: usize, held: u32 },
    #[error("this cannot be written as a game")]
    NotAGame,
}

/// Something that a contest's format calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ContestItem {
    #[error("the end of the file")]
    EndOfFile,
    #[error("a card")]
    Card,

    #[error("the number of suggestions")]
    SuggestionCount,
    #[error("your five cards")]
    OwnHand,
    #[error("all of its suggestions")]
    AllSuggestions,
    #[error("a suspect, a weapon, a room and the answers")]
    Suggestion,
    #[error("a suspect")]
    Suspect,
    #[error("a weapon")]
    Weapon,
    #[error("a room")]
    Room,
    #[error("answers up to a `*`, a letter or a third `-`")]
    AllAnswers,
    #[error("`-`, `*` or a card")]
    Answer,

    #[error("the number of turns")]
    TurnCount,
    #[error("the hands")]
    Hands,
    #[error("three hands of five letters, and the gang of three")]
    HandsAndGang,
    #[error("all of its game's turns")]
    AllTurns,
    #[error("a player, three letters and a count, as in `2 BJK 0`")]
    Interrogation,
    #[error("a player")]
    Player,
    #[error("a count")]
    Count,

    #[error("the number of cases")]
    CaseCount,
    #[error("all of its cases")]
    AllCases,
    #[error("the chosen row")]
    ChosenRow,
    #[error("the rest of the grid")]
    RestOfGrid,
    #[error("a row of four numbers")]
    GridRow,
}

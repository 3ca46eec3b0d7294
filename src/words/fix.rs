//! The likely fix for a `Problem`.

use serde::Serialize;

use crate::text::listed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum Fix {
    // Any file.
    #[error("save it as plain text, in UTF-8")]
    SaveAsText,
    #[error("delete it")]
    DeleteCharacter,
    /// `name` is of a card, a group, a kind, a holder, a game or a verb.
    #[error("did you mean {name}?")]
    DidYouMean { name: String },

    // The form of a header.
    #[error("did you mean `{key}`?")]
    DidYouMeanKey { key: &'static str },
    #[error("to keep it as a remark, start the line with #")]
    MakeItARemark,
    #[error("write it as `key: value`")]
    WriteKeyAndValue,
    #[error("as in `cards Room: Hall, Study`")]
    NameTheKind,
    #[error("keep one of the two")]
    KeepOne,
    #[error("write it in digits")]
    WriteDigits,
    #[error("write {}", listed(choices.iter().map(|choice| format!("`{choice}`")), "or"))]
    WriteAChoice { choices: Vec<&'static str> },
    #[error("move it above line {line}")]
    MoveAboveLine { line: usize },
    #[error("write `format: 1`")]
    WriteFirstFormat,
    #[error("use a newer whodunit")]
    Upgrade,
    #[error("put a colon after `{typed}`; or, if it is a title, start it with #")]
    PutColonAfter { typed: String },
    #[error("if it is an event, move it below the header")]
    MoveBelowHeader,
    #[error("if it is a header line, put its colon in")]
    PutColonIn,
    #[error("if it is a header line, start it with `{key}:`")]
    StartWithKey { key: &'static str },

    // The game and its deck.
    #[error("start with a line such as `game: clue`, or list a deck with `cards KIND: a, b, c`")]
    NameTheGame,
    #[error("a log never names another file: copy that game's lines into this header")]
    CopyGameLines,
    #[error("the games are {}", listed(games, "and"))]
    ChooseAGame { games: Vec<&'static str> },
    #[error("as in `seats: 3 to 6`")]
    WriteSeats,
    #[error("write `one of each`, or a number in digits")]
    WriteHidden,
    #[error("write `2 face down`, or `no`")]
    WritePileForTwo,
    #[error("write `cards {kind}:` to replace it, or give a new kind a clearly different name")]
    ReplaceOrRenameKind { kind: String },
    /// `added` is the kind that the log adds, and `kind` the one that it was likely meant for.
    #[error("`cards {added}:` adds a kind to the game; `cards {kind}:` replaces the {}s", kind.to_lowercase())]
    ReplaceKind { added: String, kind: String },
    #[error("for two cards, put a comma between them; for one, write `&`")]
    SeparateOrJoinCards,
    #[error("no name can hold a #; if this is a remark, put a space after the #")]
    LeaveHashOut,
    #[error("the rest of the built-in game counts too")]
    CountBuiltInCards,
    #[error("list them, with commas between")]
    ListCards,
    #[error("put commas between titles")]
    SeparateTitles,
    #[error("hide at least one card, and leave some to deal")]
    HideSomeCards,
    #[error("write `board: classic`, or draw one with the lines `map 1:`, `map 2:` and so on")]
    DrawBoard,
    #[error(
        "write a, b, c for the rooms in deck order, `.` for a corridor, `^`, `v`, `<` or `>` before a door, \
         1, 2, 3 for the starts, and `-` for the rest"
    )]
    UseMapMarks,
    #[error("give every room a door, join the corridors, and write `-` where no pawn can go")]
    JoinCorridors,
    #[error("say which kind of card they are, as in `rooms: Place`")]
    NameRoomKind,
    #[error("as in `passages: a to i, c to g`")]
    WritePassages,

    // The players and their hands.
    #[error("add a line such as `players: Ann, Bob, Cy`")]
    AddPlayers,
    #[error("as in `Bob (4)`, or `Bob (?)` if nobody noted it")]
    WriteHandSize,
    #[error("name a suspect for each player, in seat order and with commas between")]
    ListPawns,
    #[error("if play goes that way, so do the answers: put the `players:` line in the order {}", players.join(", "))]
    ReorderPlayers { players: Vec<String> },
    #[error("give this player another name")]
    RenamePlayer,
    #[error(
        "put a comma, and no `and`, between players; if it is one player, add their hand size in brackets"
    )]
    SeparatePlayers,
    #[error("put commas between the names; or, for a house rule, add `seats: {seats}`")]
    SeparatePlayersOrAddSeats { seats: usize },
    #[error("for a house rule, add `seats: {seats}`")]
    AddSeats { seats: usize },
    #[error("list them on a `face up:` line, or add `odd cards: dealt`")]
    ListFaceUp,
    #[error("correct a size, or give undealt cards on a `face up:` or `face down:` line")]
    CorrectSizes,
    /// `line` is the `players:` line with every size written out.
    #[error("wrong sizes give wrong deductions, so check them and write `{line}`")]
    ConfirmSizes { line: String },
    #[error("add a `me:` line with your name")]
    AddMeForHand,
    #[error("add a `me:` line to the header")]
    AddMe,
    #[error("add a `hand:` line with your cards")]
    AddHand,
    #[error("write `{player} ({size})` on the `players:` line if the deal began elsewhere")]
    StateHandSize { player: String, size: u32 },
    #[error("list the whole hand, and check the `players:` line")]
    ListWholeHand,
    #[error("check the cards against the real hands")]
    CheckHands,

    // Names, and lists of cards.
    #[error("write the one that you mean")]
    WriteTheOneMeant,
    #[error("the players are {}", listed(players, "and"))]
    ChooseAPlayer { players: Vec<String> },
    #[error("the cards are {}", cards.join(", "))]
    ChooseACard { cards: Vec<String> },
    #[error("did you mean {name}? A card can be cut short, to three letters or more")]
    WriteMoreLetters { name: String },
    /// `near` is a card or group of this game that is spelt almost the same.
    #[error("{typed} is in {}: check the `game:` line{}", listed(games, "and"), or_else(near.as_deref()))]
    CheckGame { typed: String, games: Vec<&'static str>, near: Option<String> },
    #[error("leave the titles out")]
    LeaveTitlesOut,
    #[error("a title goes straight before its card")]
    PutTitleBeforeCard,
    #[error("one of the two may be a slip for another card")]
    CheckRepeatedCard,
    #[error("for the cards in any of them, put commas between")]
    SeparateGroups,
    #[error("put commas between the cards")]
    SeparateCards,
    #[error("letters run together only as the whole list, so put commas between them")]
    SeparateLetters,
    #[error("for cards that a holder lacks, write `has none of`")]
    WriteNoneOf,
    #[error("for at least one of several cards, write `has some of`")]
    WriteSomeOf,
    #[error("write `1 of` for exactly one, or `some of` for at least one")]
    WriteOneOf,
    #[error("leave this word out")]
    LeaveWordOut,
    #[error("leave it out, or put a comma between")]
    LeaveKindOut,
    #[error("if you mean the cards, write them in capitals; a remark starts with #")]
    CapitaliseLetters,
    #[error("if you do not mean that card, leave the word out; if you do, write `A`")]
    CapitaliseOrDropA,

    // Events.
    #[error("the verbs are {}", listed(verbs, "and"))]
    ChooseAVerb { verbs: Vec<&'static str> },
    #[error(
        "an event is a player and a verb, and the verbs are {}; a remark starts with #",
        listed(verbs, "and")
    )]
    WriteAnEvent { verbs: Vec<&'static str> },
    #[error(
        "in brief, a turn is who suggested, each card, and then who showed and any card that you saw, or `nobody`"
    )]
    WriteBriefSuggestion,
    #[error("in brief, a turn is who asked, whom, about what, and the answer")]
    WriteBriefQuestion,
    #[error("a header line goes in the file, above the events")]
    MoveIntoHeader,
    #[error("end with a colon and the count, as in `: 2`")]
    EndWithCount,
    #[error("end with `: wrong` or `: right`")]
    EndWithWrongOrRight,
    #[error("name the cards, or write `1 card`")]
    EndWithCards,
    #[error("as in `Bob has 2 of A, B, C`")]
    WriteHolding,
    #[error("as in `Ann asks Bob about A, C, L: 2`")]
    WriteQuestion,
    #[error("write a number, `at least` or `at most` and a number, `some`, `none`, or the cards shown")]
    WriteCount,
    #[error("give each player's answer, as in `: Bob some, Cy none, Dee 2`")]
    WritePollAnswers,
    #[error("write `Cy shows`, `Cy shows` and the card, `Cy passes`, `Cy skipped` or `nobody shows`")]
    WriteReply,
    #[error(
        "put an answer after its suggestion's colon, or straight below it; otherwise write `Bob reveals Rope` if all saw it, or `Bob shows Ann: Rope`"
    )]
    JoinAnswerToSuggestion,
    #[error(
        "write `has some of` for a player who showed one of these cards, and `has none of` for one who passed"
    )]
    WriteSomeOrNoneOf,
    #[error("put a colon after the last card")]
    PutColonAfterCards,
    #[error("put others on a line such as `Cy shows Ann: Rope`")]
    WriteGlimpse,
    #[error(
        "add `answering: everyone` to the header if all who can, show; or `answering: both sides` if the nearest on each side of the asker does"
    )]
    AddAnsweringEveryone,
    #[error("name one of the suggested cards, or none")]
    NameASuggestedCard,
    #[error("check who answered")]
    CheckWhoAnswered,
    #[error("once one pass is written out, write every pass")]
    WriteEveryPass,
    #[error(
        "its answers count as one turn if they follow one another, each `some` or `none`, with one asker and group"
    )]
    KeepAnswersTogether,
    #[error("`odd cards: face up` or `odd cards: face down` leaves undealt what cannot be shared equally")]
    StateOddCards,
    #[error("wrong sizes give wrong deductions, so check them and give each player's `size`")]
    GiveSizes,
    #[error("give them on a `face up:` or `face down:` line of the header")]
    AddUndealtCards,
    #[error("check the count, and that no card is left out")]
    CheckCount,
    #[error("look for a card that is left out or mistyped")]
    CheckCards,
    #[error("name every card of a suggestion, with `?` for one that you did not hear")]
    AddCardOrUnheard,
    #[error("leave the cards out, as in `Dee accuses: wrong`")]
    LeaveCardsOut,
    #[error("for an accusation, write `accuses`")]
    WriteAccuses,
    #[error("write `has all of`; or for not all of them, `has at most 1 of` or the like")]
    WriteAllOrAtMost,
    #[error("if it is the answer to the suggestion, write `{reply}`")]
    WriteAsReply { reply: String },
    #[error("if you mean only those who answered, write `has none of` for each of them")]
    NameWhoLacks,
    #[error("for the card, write `{card},` with the comma")]
    PutCommaAfterCard { card: String },
    #[error("write `has all of` before names, or list the cards that are counted")]
    WriteAllOf,
    #[error("list them with `/` between")]
    ListOffers,
    #[error("check it against the card, and put `/` between questions")]
    CheckOffer,
    #[error("end the line there; a question that is asked leaves by itself")]
    EndAfterDiscards,
    #[error("for a pawn that leaves a room, write `walks`")]
    EndAfterLeaves,
    #[error("as in `Ann walks 7 toward Hall`")]
    WriteWalk,

    // Contests and tricks.
    #[error("check the numbers of cases and turns above")]
    CheckCaseCounts,
    #[error("write a row a line, and a blank line between layouts")]
    WriteLayouts,
    #[error("every layout has the same cards, and only layouts have a blank line between them")]
    MatchLayouts,
}

fn or_else(near: Option<&str>) -> String {
    match near {
        Some(name) => format!("; or did you mean {name}?"),
        None => String::new(),
    }
}

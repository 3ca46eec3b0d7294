//! What is in the box: a deck, and how it is dealt and asked about.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Asking, Deck, TurnRules};
use crate::CardSet;
use crate::board::Board;
use crate::holder::MAX_PLAYERS;

/// What the envelope holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hidden {
    /// One card of each kind.
    OneOfEach,
    /// Any cards, this many.
    Any(u32),
}

/// Who answers a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answering {
    /// The first player who can show a card.
    First,
    /// Every player who can.
    Everyone,
    /// The nearest who can on each side of the asker.
    BothSides,
}

impl Answering {
    /// How many cards can be shown for one suggestion, at a table of any size.
    pub(crate) fn most_shows(self) -> usize {
        match self {
            Self::First => 1,
            Self::BothSides => 2,
            Self::Everyone => MAX_PLAYERS,
        }
    }
}

/// What becomes of the cards that are left over from equal hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OddCards {
    /// They are dealt, so hands differ.
    Dealt,
    /// They lie face up on the table.
    FaceUp,
    /// They lie face down, as the pile.
    FaceDown,
}

/// A game as it comes in the box, or with house rules. Cloning it is cheap.
///
/// ```
/// use whodunit::{Answering, Rules};
///
/// let rules = Rules::built_in("clue").unwrap().with_answering(Answering::Everyone);
/// assert_eq!(rules.deck().cards().len(), 21);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The built-in game whose deck this has.
    pub(crate) name: Option<&'static str>,
    pub(crate) about: String,
    pub(crate) deck: Arc<Deck>,
    pub(crate) hidden: Hidden,
    pub(crate) answering: Answering,
    pub(crate) odd_cards: OddCards,
    pub(crate) seats: RangeInclusive<usize>,
    /// If two can play a game whose seats begin at three: how many cards they put face down.
    pub(crate) pile_for_two: Option<u32>,
    pub(crate) turns: Arc<TurnRules>,
    /// It has this deck's rooms.
    pub(crate) board: Option<Arc<Board>>,
}

impl Rules {
    /// Rules like Clue's for any deck: one of each kind is hidden, the first who can shows a card, and
    /// all other cards are dealt.
    pub fn new(deck: Deck) -> Self {
        Self {
            name: None,
            about: String::new(),
            deck: Arc::new(deck),
            hidden: Hidden::OneOfEach,
            answering: Answering::First,
            odd_cards: OddCards::Dealt,
            seats: 1..=MAX_PLAYERS,
            pile_for_two: None,
            turns: Arc::default(),
            board: None,
        }
    }

    /// Changes what the envelope holds.
    #[must_use]
    pub fn with_hidden(self, hidden: Hidden) -> Self {
        Self { hidden, ..self }
    }

    /// Changes who answers a suggestion.
    #[must_use]
    pub fn with_answering(self, answering: Answering) -> Self {
        Self { answering, ..self }
    }

    /// Changes what becomes of odd cards.
    #[must_use]
    pub fn with_odd_cards(self, odd_cards: OddCards) -> Self {
        Self { odd_cards, ..self }
    }

    /// The name of the built-in game whose deck this has.
    pub fn name(&self) -> Option<&str> {
        self.name
    }

    /// A line about the game, for people. It may be empty.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// What people call the game: its line, up to any comma.
    pub(crate) fn title(&self) -> &str {
        self.about.split(',').next().unwrap_or_default()
    }

    /// The cards.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// What the envelope holds.
    pub fn hidden(&self) -> Hidden {
        self.hidden
    }

    /// Who answers a suggestion.
    pub fn answering(&self) -> Answering {
        self.answering
    }

    /// What becomes of odd cards.
    pub fn odd_cards(&self) -> OddCards {
        self.odd_cards
    }

    /// Whether players ask by suggesting an envelope, as in Clue.
    pub fn has_suggestions(&self) -> bool {
        self.turns.allows(Asking::Suggestions)
    }

    /// Whether the questions that a player picks say something of their notes. One about a whole group is
    /// worth asking whatever they know.
    pub(crate) fn has_telling_questions(&self) -> bool {
        let is_about_few = |asking: &Asking| {
            matches!(asking, Asking::Suggestions | Asking::QuestionCards | Asking::AnyCards(_))
        };
        self.turns.asking.iter().any(is_about_few)
    }

    /// The board, unless a house rule leaves pawns no part: each suggestion has to name one room.
    pub(crate) fn board(&self) -> Option<&Board> {
        let names_a_room = self.hidden == Hidden::OneOfEach && self.turns.suggests_any.is_none();
        let only_suggests = self.turns.asking == [Asking::Suggestions] && self.turns.on_offer.is_none();
        self.board.as_deref().filter(|_| names_a_room && only_suggests)
    }

    /// The suspects that have a start on the board. They are the kind called Suspect, or else the first
    /// that is not the rooms.
    pub(crate) fn pawns(&self) -> CardSet {
        let Some(board) = self.board() else { return CardSet::EMPTY };
        let kinds = self.deck.kinds();
        let first_other = || kinds.iter().position(|kind| kind.cards() != board.rooms());
        let Some(kind) = self.deck.kind_named("suspect").or_else(first_other) else { return CardSet::EMPTY };
        let numbered = kinds[kind].cards().iter().enumerate();
        numbered.filter(|&(number, _)| board.map().start(number).is_some()).map(|(_, card)| card).collect()
    }

    /// The same board for another deck's `rooms`, if there are as many.
    pub(crate) fn board_with(&self, rooms: CardSet) -> Option<Arc<Board>> {
        let board = self.board.as_ref()?;
        if board.rooms() == rooms {
            return Some(board.clone());
        }
        Board::new(board.map().clone(), rooms).ok().map(Arc::new)
    }

    /// How many can play with the usual deal.
    pub fn seats(&self) -> RangeInclusive<usize> {
        self.seats.clone()
    }

    /// How many can play at all. It is wider than [`seats`](Self::seats) where two play by putting some
    /// cards face down.
    pub fn table_sizes(&self) -> RangeInclusive<usize> {
        if self.pile_for(2).is_some() { 2..=*self.seats.end() } else { self.seats() }
    }

    /// How many sit at a table that the program sets: four, or as near as the game allows.
    pub(crate) fn usual_players(&self) -> usize {
        4.clamp(*self.seats.start(), *self.seats.end())
    }

    /// The cards that lie face down, if this many are too few for the usual deal and can play all the same.
    pub(crate) fn pile_for(&self, players: usize) -> Option<u32> {
        self.pile_for_two.filter(|_| players == 2 && *self.seats.start() == 3)
    }

    /// What a question about these cards is called: a question card as it is printed, or its groups.
    pub(crate) fn subject_name(&self, cards: CardSet) -> String {
        let printed = self.turns.question_cards.iter().find(|question| question.cards() == cards);
        let name = self.deck.group_phrase(cards).or_else(|| Some(printed?.name().to_owned()));
        let name = name.or_else(|| self.deck.kind_phrase(cards));
        name.unwrap_or_else(|| self.deck.names(cards).join(", "))
    }

    /// The sets that the envelope is drawn from, each with the number of cards that it gives.
    pub(crate) fn envelope_parts(&self) -> Vec<(CardSet, u32)> {
        match self.hidden {
            Hidden::OneOfEach => self.deck.kinds().iter().map(|kind| (kind.cards(), 1)).collect(),
            Hidden::Any(count) => vec![(self.deck.cards(), count)],
        }
    }

    /// The same for what a suggestion names.
    pub(crate) fn suggestion_parts(&self) -> Vec<(CardSet, u32)> {
        match self.turns.suggests_any {
            Some(count) => vec![(self.deck.cards(), count)],
            None => self.envelope_parts(),
        }
    }

    /// The cards that can be shown for a suggestion of which only `heard` are known.
    pub(crate) fn showable(&self, heard: CardSet, unheard: u32) -> CardSet {
        if unheard == 0 {
            return heard;
        }
        let unfilled =
            self.suggestion_parts().into_iter().filter(|&(part, count)| (heard & part).len() < count);
        heard | unfilled.map(|(part, _)| part).collect::<CardSet>()
    }

    pub(crate) fn envelope_size(&self) -> u32 {
        match self.hidden {
            Hidden::OneOfEach => self.deck.kinds().len() as u32,
            Hidden::Any(count) => count,
        }
    }

    /// How many cards are left over when this many players get equal hands.
    pub(crate) fn odd_count(&self, players: usize) -> u32 {
        self.deck.cards().len().saturating_sub(self.envelope_size()) % players.max(1) as u32
    }
}

//! Seats the players and works out how many cards each holder has.

use std::ops::RangeInclusive;

use super::names::{self, NameError};
use super::{Game, OddCards, Rules};
use crate::holder::{ByHolder, MAX_PLAYERS};
use crate::text::{Lexicon, counted};
use crate::{CardSet, Holder, Player};

/// A table before it is checked. [`start`](Self::start) makes it a [`Game`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    rules: Rules,
    players: Vec<(String, Option<u32>)>,
    face_up: Option<CardSet>,
    face_down: Option<u32>,
}

/// Why a table cannot be set up so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described by their variants")]
pub enum SetupError {
    /// The name of the player in `seat` cannot be used.
    #[error("{error}")]
    #[non_exhaustive]
    Name { seat: usize, error: NameError },
    /// There are more than 12 players.
    #[error("this is past the limit of {MAX_PLAYERS} players")]
    TooManyPlayers,
    /// The game is not for this many players.
    #[error("this game is for {} players, not {found}", span(allowed))]
    #[non_exhaustive]
    Seats { allowed: RangeInclusive<usize>, found: usize },
    /// The deck cannot fill the envelope and leave a card over.
    #[error("a deck of {cards} cannot have {hidden} hidden")]
    #[non_exhaustive]
    Hidden { hidden: u32, cards: u32 },
    /// The face-up cards leave too few for the envelope, or are of another deck.
    #[error("these face-up cards leave too few for the envelope")]
    FaceUp,
    /// More cards lie face down than there are.
    #[error("only {} can lie face down", counted(*most, "card"))]
    #[non_exhaustive]
    FaceDown { most: u32 },
    /// The hand sizes do not add up.
    #[error("the hand sizes add up to {given}, but there are {dealt} cards to deal")]
    #[non_exhaustive]
    Sizes { given: u64, dealt: u32 },
    /// The rules lay the odd cards face up, and they were not given.
    #[error("at this table {} left over, face up", if *count == 1 { "1 card is".into() } else { format!("{count} cards are") })]
    #[non_exhaustive]
    FaceUpMissing { count: u32 },
    /// A hand has the wrong number of cards.
    #[error("{}, but {name} was dealt {size}", counted(*found, "card"))]
    #[non_exhaustive]
    HandSize { name: String, size: u32, found: u32 },
    /// A hand has a card that is known to be elsewhere.
    #[error("{card} is also {place}")]
    #[non_exhaustive]
    CardTwice { card: String, place: String },
    /// The known hands leave no card of some kind for the envelope.
    #[error("this leaves no {kind} for the envelope")]
    #[non_exhaustive]
    NothingHidden { kind: String },
    /// A player or a card belongs to another game.
    #[error("this player or card is not of this game")]
    Foreign,
}

fn span(range: &RangeInclusive<usize>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{} to {}", range.start(), range.end())
    }
}

/// A checked table.
#[derive(Clone, Debug)]
pub(super) struct Seating {
    pub rules: Rules,
    pub names: Vec<String>,
    pub lexicon: Lexicon<Player>,
    /// The order of answering: by seat, except while a repair is being tried.
    pub order: [Player; MAX_PLAYERS],
    pub sizes: ByHolder<u32>,
    pub face_up: CardSet,
    /// Whether unequal hands were worked out from the seats, and not given.
    pub sizes_assumed: bool,
}

impl Game {
    /// The same game, with these names for the players in seat order. Any past their end keep their own.
    pub(crate) fn renamed(&self, names: &[String]) -> Result<Self, SetupError> {
        let seat = |player: Player| {
            (
                names.get(player.index()).map_or(self.name(player), String::as_str).into(),
                Some(self.size(player)),
            )
        };
        let setup = Setup { players: self.players().map(seat).collect(), ..Setup::new(self.rules().clone()) };
        let seating = setup.face_up(self.face_up()).face_down(self.size(Holder::Pile)).start()?.seating;
        Ok(Self { seating, ..self.clone() })
    }
}

impl Setup {
    /// A table with no players yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, players: Vec::new(), face_up: None, face_down: None }
    }

    /// Seats players, in the order in which they answer. The cards left are dealt to them in turn.
    pub fn players(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.players.extend(names.into_iter().map(|name| (name.into(), None)));
        self
    }

    /// Seats a player who has this many cards.
    pub fn player_with(mut self, name: impl Into<String>, cards: u32) -> Self {
        self.players.push((name.into(), Some(cards)));
        self
    }

    /// Lays these cards face up.
    pub fn face_up(self, cards: CardSet) -> Self {
        Self { face_up: Some(cards), ..self }
    }

    /// Leaves this many cards face down, as the pile.
    pub fn face_down(self, cards: u32) -> Self {
        Self { face_down: Some(cards), ..self }
    }

    /// Checks the table, and begins a game with no events.
    pub fn start(self) -> Result<Game, SetupError> {
        if self.players.len() > MAX_PLAYERS {
            return Err(SetupError::TooManyPlayers);
        }
        let (mut names, mut lexicon) = (Vec::new(), Lexicon::default());
        for (seat, (name, _)) in self.players.iter().enumerate() {
            let name = names::checked_player(name).map_err(|error| SetupError::Name { seat, error })?;
            if lexicon.add(&name, Player::at(seat), false).is_err() {
                return Err(SetupError::Name { seat, error: NameError::Taken(name) });
            }
            names.push(name);
        }
        if !self.rules.seats.contains(&names.len()) {
            return Err(SetupError::Seats { allowed: self.rules.seats(), found: names.len() });
        }
        let (sizes, sizes_assumed) = self.sizes()?;
        let face_up = self.face_up.unwrap_or_default();
        Ok(Game::new(Seating {
            rules: self.rules,
            names,
            lexicon,
            order: std::array::from_fn(Player::at),
            sizes,
            face_up,
            sizes_assumed,
        }))
    }

    fn sizes(&self) -> Result<(ByHolder<u32>, bool), SetupError> {
        let (deck, hidden, face_up) =
            (self.rules.deck.cards(), self.rules.envelope_size(), self.face_up.unwrap_or_default());
        if hidden == 0 || hidden >= deck.len() {
            return Err(SetupError::Hidden { hidden, cards: deck.len() });
        }
        let starved = |&(cards, count): &(CardSet, u32)| (cards - face_up).len() < count;
        if !face_up.is_subset(deck) || self.rules.envelope_parts().iter().any(starved) {
            return Err(SetupError::FaceUp);
        }
        let (most, mut pile) = (deck.len() - hidden - face_up.len(), self.face_down.unwrap_or(0));
        let dealt = most.checked_sub(pile).ok_or(SetupError::FaceDown { most })?;
        let given: u64 = self.players.iter().filter_map(|player| player.1).map(u64::from).sum();
        let unsized_hands = self.players.iter().filter(|player| player.1.is_none()).count() as u32;
        if given > dealt.into() || (unsized_hands == 0 && given < dealt.into()) {
            return Err(SetupError::Sizes { given, dealt });
        }
        let left = dealt - given as u32;
        let (each, mut odd) = (left / unsized_hands.max(1), left % unsized_hands.max(1));
        if odd > 0 && self.face_up.is_none() && self.face_down.is_none() {
            match self.rules.odd_cards {
                OddCards::Dealt => {}
                OddCards::FaceUp => return Err(SetupError::FaceUpMissing { count: odd }),
                OddCards::FaceDown => (pile, odd) = (odd, 0),
            }
        }
        let mut sizes = ByHolder::default();
        (sizes[Holder::Envelope], sizes[Holder::Table], sizes[Holder::Pile]) = (hidden, face_up.len(), pile);
        let mut in_turn = (0..).map(|turn| each + u32::from(turn < odd));
        for (seat, player) in self.players.iter().enumerate() {
            sizes[Player::at(seat).into()] = player.1.or_else(|| in_turn.next()).unwrap_or(each);
        }
        Ok((sizes, odd > 0))
    }
}

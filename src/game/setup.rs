//! Seats the players and works out how many cards each holder has.

use super::names::{self, NameError};
use super::{Game, OddCards, PlayerSet, Rules, Seating, SetupError};
use crate::holder::{ByHolder, MAX_PLAYERS};
use crate::text::Lexicon;
use crate::{Card, CardSet, Holder, Player};

/// A table before it is checked. [`start`](Self::start) makes it a [`Game`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    rules: Rules,
    seats: Vec<Seat>,
    face_up: Option<CardSet>,
    face_down: Option<u32>,
    /// Whether nobody noted which of the players without a size got the odd cards.
    odd_cards_unnoted: bool,
    pawns: Vec<Card>,
}

#[derive(Clone, Debug)]
struct Seat {
    name: String,
    /// `None` for a share of what the others leave.
    size: Option<u32>,
}

/// How many cards each holder gets.
struct Shares {
    sizes: ByHolder<u32>,
    /// Whether unequal hands were worked out from the seats.
    assumed: bool,
    unnoted: PlayerSet,
}

impl Game {
    /// `None` if nobody noted whether `player` got an odd card.
    pub(crate) fn noted_size(&self, player: Player) -> Option<u32> {
        (!self.seating().unnoted.contains(player)).then(|| self.size(player))
    }

    /// The same game, with these names for the players in seat order. Any past their end keep their own.
    pub(crate) fn renamed(&self, names: &[String]) -> Result<Self, SetupError> {
        let mut setup = Setup::new(self.rules().clone()).pawns(self.seating().pawns.clone());
        for player in self.players() {
            let name = names.get(player.index()).map_or(self.name(player), String::as_str);
            setup = match self.noted_size(player) {
                Some(size) => setup.player_with(name, size),
                None => setup.player_of_unknown_size(name),
            };
        }
        let table = setup.face_up(self.face_up()).face_down(self.size(Holder::Pile)).start()?;
        Ok(self.with_seating(table.seating().clone()))
    }
}

impl Setup {
    /// A table with no players yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seats: Vec::new(),
            face_up: None,
            face_down: None,
            odd_cards_unnoted: false,
            pawns: Vec::new(),
        }
    }

    /// Seats players, in the order in which they answer. The cards left are dealt to them in turn.
    pub fn players(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.seats.extend(names.into_iter().map(|name| Seat { name: name.into(), size: None }));
        self
    }

    /// Seats a player who has this many cards.
    pub fn player_with(mut self, name: impl Into<String>, cards: u32) -> Self {
        self.seats.push(Seat { name: name.into(), size: Some(cards) });
        self
    }

    /// Seats a player whose number of cards nobody noted. All players without a size then share the cards
    /// that are left as evenly as can be, and any of them may have the odd ones.
    pub fn player_of_unknown_size(self, name: impl Into<String>) -> Self {
        Self { odd_cards_unnoted: true, ..self.players([name]) }
    }

    /// Gives each player a pawn, in seat order; or with none, leaves the board out.
    pub(crate) fn pawns(self, pawns: Vec<Card>) -> Self {
        Self { pawns, ..self }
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
    ///
    /// # Errors
    /// If a name cannot be used, the game is not for this many players, or the cards do not add up.
    pub fn start(self) -> Result<Game, SetupError> {
        if self.seats.len() > MAX_PLAYERS {
            return Err(SetupError::TooManyPlayers);
        }
        let mut names = Vec::new();
        let mut lexicon = Lexicon::default();
        for (seat, Seat { name, .. }) in self.seats.iter().enumerate() {
            let name = names::checked_player(name).map_err(|error| SetupError::Name { seat, error })?;
            if lexicon.add(&name, Player::at(seat), false).is_err() {
                return Err(SetupError::Name { seat, error: NameError::Taken(name) });
            }
            names.push(name);
        }
        if !self.rules.seats.contains(&names.len()) && self.rules.pile_for(names.len()).is_none() {
            return Err(SetupError::Seats { allowed: self.rules.table_sizes(), found: names.len() });
        }
        let different_pawns = self.pawns.iter().copied().collect::<CardSet>().len() as usize;
        if !self.pawns.is_empty() && (different_pawns != names.len() || self.pawns.len() != names.len()) {
            let found = if different_pawns == names.len() { self.pawns.len() } else { different_pawns };
            return Err(SetupError::Pawns { players: names.len(), found });
        }
        let shares = self.shares()?;
        Ok(Game::new(Seating {
            rules: self.rules,
            names,
            lexicon,
            order: std::array::from_fn(Player::at),
            sizes: shares.sizes,
            unnoted: shares.unnoted,
            pawns: self.pawns,
            face_up: self.face_up.unwrap_or_default(),
            sizes_assumed: shares.assumed,
        }))
    }

    /// How many cards are neither in the envelope nor face up.
    fn cards_to_share(&self) -> Result<u32, SetupError> {
        let deck = self.rules.deck.cards();
        let hidden = self.rules.envelope_size();
        if hidden == 0 || hidden >= deck.len() {
            return Err(SetupError::Hidden { hidden, cards: deck.len() });
        }
        let face_up = self.face_up.unwrap_or_default();
        let is_starved = |&(part, count): &(CardSet, u32)| (part - face_up).len() < count;
        if !face_up.is_subset(deck) || self.rules.envelope_parts().iter().any(is_starved) {
            return Err(SetupError::FaceUp);
        }
        Ok(deck.len() - hidden - face_up.len())
    }

    fn shares(&self) -> Result<Shares, SetupError> {
        let most = self.cards_to_share()?;
        let mut pile = self.face_down.or(self.rules.pile_for(self.seats.len())).unwrap_or(0);
        let dealt = most.checked_sub(pile).ok_or(SetupError::FaceDown { most })?;

        // The players without a size share what the others leave.
        let given: u64 = self.seats.iter().filter_map(|seat| seat.size).map(u64::from).sum();
        let sharers = self.seats.iter().filter(|seat| seat.size.is_none()).count() as u32;
        if given > dealt.into() || (sharers == 0 && given < dealt.into()) {
            return Err(SetupError::Sizes { given, dealt });
        }
        let left = dealt - given as u32;
        let each = left / sharers.max(1);
        let mut odd = left % sharers.max(1);
        if odd > 0 && !self.odd_cards_unnoted && self.face_up.is_none() && self.face_down.is_none() {
            match self.rules.odd_cards {
                OddCards::Dealt => {}
                OddCards::FaceUp => return Err(SetupError::FaceUpMissing { count: odd }),
                OddCards::FaceDown => pile += std::mem::take(&mut odd),
            }
        }

        let assumed = odd > 0 && !self.odd_cards_unnoted;
        let mut unnoted = PlayerSet::default();
        let mut sizes = ByHolder::default();
        sizes[Holder::Envelope] = self.rules.envelope_size();
        sizes[Holder::Table] = self.face_up.unwrap_or_default().len();
        sizes[Holder::Pile] = pile;
        for (place, seat) in self.seats.iter().enumerate() {
            sizes[Player::at(place).into()] = match seat.size {
                Some(size) => size,
                None if odd > 0 && self.odd_cards_unnoted => {
                    unnoted.insert(Player::at(place));
                    each + 1
                }
                None if odd > 0 => {
                    odd -= 1;
                    each + 1
                }
                None => each,
            };
        }
        Ok(Shares { sizes, assumed, unnoted })
    }
}

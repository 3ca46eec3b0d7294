//! Decks, rules, events and viewpoints. Nothing here knows the syntax of a log.

mod deck;
mod event;
mod facts;
mod legal;
mod names;
mod odds;
mod question;
mod rules;
mod setup;
mod sight;
mod view;

use std::sync::Arc;

pub(crate) use deck::Meaning;
pub use deck::{Deck, DeckError, NamedSet};
pub use event::{Count, Event, EventId, Reply};
pub use legal::EventError;
pub use names::NameError;
pub use odds::{Notepad, Odds, OpenFact};
pub(crate) use question::Form;
pub use question::Question;
pub use rules::{Answering, Hidden, OddCards, Rules};
pub(crate) use rules::{Asking, Turns};
use setup::Seating;
pub use setup::{Setup, SetupError};
pub(crate) use sight::Glimpse;
pub(crate) use view::first_true;
pub use view::{View, ViewError, Viewpoint};

use crate::holder::ByHolder;
use crate::{CardSet, Holder, Player};

/// A table and what has happened at it. See the [crate's examples](crate).
#[derive(Clone, Debug)]
pub struct Game {
    seating: Arc<Seating>,
    me: Option<Player>,
    hands: ByHolder<Option<CardSet>>,
    events: Vec<(EventId, Event)>,
    next_id: usize,
}

impl Game {
    fn new(seating: Seating) -> Self {
        Self {
            seating: Arc::new(seating),
            me: None,
            hands: ByHolder::default(),
            events: Vec::new(),
            next_id: 0,
        }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.seating.rules
    }

    /// The cards.
    pub fn deck(&self) -> &Deck {
        self.rules().deck()
    }

    /// The players, in the order in which they answer.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        (0..self.seating.names.len()).map(Player::at)
    }

    /// The player with this name, in any letter case, with or without accents.
    pub fn player(&self, name: &str) -> Option<Player> {
        self.seating.lexicon.find(name)
    }

    /// Every holder that has cards: the players, then the table, the pile and the envelope.
    pub fn holders(&self) -> Vec<Holder> {
        let all = self.players().map(Holder::from).chain([Holder::Table, Holder::Pile, Holder::Envelope]);
        all.filter(|&holder| self.size(holder) > 0).collect()
    }

    /// A player's name, or `table`, `pile` or `envelope`; `?` for a player of another game.
    pub fn name(&self, holder: impl Into<Holder>) -> &str {
        match holder.into() {
            Holder::Player(player) => self.seating.names.get(player.index()).map_or("?", String::as_str),
            Holder::Table => "table",
            Holder::Pile => "pile",
            Holder::Envelope => "envelope",
        }
    }

    /// How many cards a holder has.
    pub fn size(&self, holder: impl Into<Holder>) -> u32 {
        self.seating.sizes[holder.into()]
    }

    /// The cards that lie face up.
    pub fn face_up(&self) -> CardSet {
        self.seating.face_up
    }

    /// Whose notepad this is.
    pub fn me(&self) -> Option<Player> {
        self.me
    }

    /// Says whose notepad this is.
    pub fn set_me(&mut self, player: Player) -> Result<(), SetupError> {
        self.me = Some(self.players().find(|&seated| seated == player).ok_or(SetupError::Foreign)?);
        Ok(())
    }

    /// A player's whole hand, if it was given.
    pub fn hand(&self, player: Player) -> Option<CardSet> {
        self.hands[player.into()]
    }

    /// Gives a player's whole hand.
    pub fn set_hand(&mut self, player: Player, cards: CardSet) -> Result<(), SetupError> {
        if player.index() >= self.players().len() || !cards.is_subset(self.deck().cards()) {
            return Err(SetupError::Foreign);
        }
        if cards.len() != self.size(player) {
            return Err(SetupError::HandSize {
                name: self.name(player).into(),
                size: self.size(player),
                found: cards.len(),
            });
        }
        let mut seen = cards;
        let hands = self
            .players()
            .filter(|&other| other != player)
            .filter_map(|other| Some((Some(other), self.hand(other)?)));
        for (owner, theirs) in hands.chain([(None, self.face_up())]) {
            if let Some(card) = (theirs & cards).first() {
                let place = owner.map_or("face up".into(), |owner| format!("in {}'s hand", self.name(owner)));
                return Err(SetupError::CardTwice { card: self.deck().name(card).into(), place });
            }
            seen |= theirs;
        }
        let used_up = self.deck().kinds().iter().find(|kind| kind.cards().is_subset(seen));
        if let Some(kind) = used_up.filter(|_| self.rules().hidden == Hidden::OneOfEach) {
            return Err(SetupError::NothingHidden { kind: kind.name().to_lowercase() });
        }
        self.hands[player.into()] = Some(cards);
        Ok(())
    }

    /// The events, in the order played.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (EventId, &Event)> + ExactSizeIterator {
        self.events.iter().map(|(id, event)| (*id, event))
    }

    /// The event with this identity, unless it was taken back.
    pub fn event(&self, id: EventId) -> Option<&Event> {
        Some(&self.events[self.position(id)?].1)
    }

    /// Adds an event at the end. It has to make sense, but need not be true.
    pub fn push(&mut self, event: Event) -> Result<EventId, EventError> {
        self.check(&event)?;
        let id = EventId(self.next_id);
        self.next_id += 1;
        self.events.push((id, event));
        Ok(id)
    }

    /// Takes back the last event.
    pub fn pop(&mut self) -> Option<Event> {
        self.events.pop().map(|(_, event)| event)
    }

    /// Takes back any event.
    pub fn remove(&mut self, id: EventId) -> Option<Event> {
        Some(self.events.remove(self.position(id)?).1)
    }

    /// Puts another event in the place of one, and returns the old one.
    pub fn replace(&mut self, id: EventId, event: Event) -> Result<Event, EventError> {
        self.check(&event)?;
        let position = self.position(id).ok_or(EventError::Foreign)?;
        Ok(std::mem::replace(&mut self.events[position].1, event))
    }

    /// A copy of the game in which `event` has happened too.
    pub fn what_if(&self, event: Event) -> Result<Self, EventError> {
        let mut game = self.clone();
        game.push(event)?;
        Ok(game)
    }

    fn position(&self, id: EventId) -> Option<usize> {
        self.events.binary_search_by_key(&id, |&(id, _)| id).ok()
    }

    /// The other players, in the order in which they answer `asker`.
    pub(crate) fn after(&self, asker: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        let (seats, order) = (self.players().len(), self.seating.order);
        let start = order.iter().position(|&player| player == asker).unwrap_or(0);
        (1..seats).map(move |step| order[(start + step) % seats])
    }

    /// The same players answering in another order or holding other numbers of cards, to test a doubt
    /// about the set-up. `None` if a given hand has another size.
    pub(crate) fn reseated(&self, seats: &[(Player, u32)]) -> Option<Self> {
        let mut seating = Seating::clone(&self.seating);
        for (place, &(player, size)) in seats.iter().enumerate() {
            self.hand(player).is_none_or(|hand| hand.len() == size).then_some(())?;
            (seating.order[place], seating.sizes[player.into()]) = (player, size);
        }
        Some(Self { seating: Arc::new(seating), ..self.clone() })
    }

    pub(crate) fn player_lexicon(&self) -> &crate::text::Lexicon<Player> {
        &self.seating.lexicon
    }

    /// Whether unequal hands were worked out from the seats, and not given.
    pub(crate) fn sizes_assumed(&self) -> bool {
        self.seating.sizes_assumed
    }
}

/// Games are equal when their tables, hands and events are, whatever the events' identities.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.seating, &other.seating);
        (&ours.rules, &ours.names, ours.sizes, ours.face_up)
            == (&theirs.rules, &theirs.names, theirs.sizes, theirs.face_up)
            && (self.me, self.hands) == (other.me, other.hands)
            && self.events().map(|(_, event)| event).eq(other.events().map(|(_, event)| event))
    }
}

impl Eq for Game {}

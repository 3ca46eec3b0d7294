//! A table and the record of what has happened at it.

use std::sync::{Arc, OnceLock};

use super::{Deck, Entry, Event, EventError, EventId, Hidden, Rules, Seating, SetupError};
use crate::holder::ByHolder;
use crate::{CardSet, Holder, Player};

/// A table and what has happened at it. See the [crate's examples](crate).
#[derive(Clone, Debug)]
pub struct Game {
    seating: Arc<Seating>,
    me: Option<Player>,
    hands: ByHolder<Option<CardSet>>,
    /// In the order played, which is also the order of their identities.
    recorded: Vec<Recorded>,
    next_id: usize,
}

#[derive(Clone, Debug)]
struct Recorded {
    id: EventId,
    entry: Entry,
    /// The public form, made when a program first asks for it.
    event: OnceLock<Event>,
}

impl Recorded {
    fn new(id: EventId, entry: Entry) -> Self {
        Self { id, entry, event: OnceLock::new() }
    }

    fn event(&self) -> &Event {
        self.event.get_or_init(|| self.entry.to_event())
    }
}

/// The table.
impl Game {
    pub(super) fn new(seating: Seating) -> Self {
        Self {
            seating: Arc::new(seating),
            me: None,
            hands: ByHolder::default(),
            recorded: Vec::new(),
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
        self.seating.players()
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
    ///
    /// # Errors
    /// If the player is of another game.
    pub fn set_me(&mut self, player: Player) -> Result<(), SetupError> {
        if !self.is_seated(player) {
            return Err(SetupError::Foreign);
        }
        self.me = Some(player);
        Ok(())
    }

    /// A player's whole hand, if it was given.
    pub fn hand(&self, player: Player) -> Option<CardSet> {
        self.hands[player.into()]
    }

    /// Gives a player's whole hand.
    ///
    /// # Errors
    /// If the hand has the wrong size, has a card that is known to be elsewhere, leaves no card of some
    /// kind for the envelope, or is of another game.
    pub fn set_hand(&mut self, player: Player, cards: CardSet) -> Result<(), SetupError> {
        if !self.is_seated(player) || !cards.is_subset(self.deck().cards()) {
            return Err(SetupError::Foreign);
        }
        let size = self.size(player);
        if cards.len() != size {
            return Err(SetupError::HandSize { name: self.name(player).into(), size, found: cards.len() });
        }
        let mut placed = cards;
        for (holder, theirs) in self.placed_apart_from(player) {
            if let Some(card) = (theirs & cards).first() {
                let owner = (holder != Holder::Table).then(|| self.name(holder));
                return Err(SetupError::card_twice(self.deck().name(card), owner));
            }
            placed |= theirs;
        }
        let used_up = self.deck().kinds().iter().find(|kind| kind.cards().is_subset(placed));
        if let Some(kind) = used_up
            && self.rules().hidden == Hidden::OneOfEach
        {
            return Err(SetupError::NothingHidden { kind: kind.name().to_lowercase() });
        }
        self.hands[player.into()] = Some(cards);
        Ok(())
    }

    /// The other hands that are given, and the face-up cards.
    fn placed_apart_from(&self, player: Player) -> Vec<(Holder, CardSet)> {
        let others = self.players().filter(|&other| other != player);
        let hands = others.filter_map(|other| Some((other.into(), self.hand(other)?)));
        hands.chain([(Holder::Table, self.face_up())]).collect()
    }

    pub(crate) fn is_seated(&self, player: Player) -> bool {
        player.index() < self.players().len()
    }

    pub(crate) fn seating(&self) -> &Arc<Seating> {
        &self.seating
    }

    /// The other players, in the order in which they answer `asker`.
    pub(crate) fn after(&self, asker: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        self.seating.after(asker)
    }

    /// The same hands and events at another table.
    pub(super) fn with_seating(&self, seating: Arc<Seating>) -> Self {
        Self { seating, ..self.clone() }
    }

    /// The same players answering in another order or holding other numbers of cards, to test a doubt
    /// about the set-up. `None` if a given hand has another size.
    pub(crate) fn reseated(&self, seats: &[(Player, u32)]) -> Option<Self> {
        let mut seating = Seating::clone(&self.seating);
        for (place, &(player, size)) in seats.iter().enumerate() {
            if self.hand(player).is_some_and(|hand| hand.len() != size) {
                return None;
            }
            seating.order[place] = player;
            seating.sizes[player.into()] = size;
        }
        Some(self.with_seating(Arc::new(seating)))
    }

    /// A copy for `me`, with only the hands that `keeps_hand` picks, and each entry as `rewrite` gives it.
    pub(crate) fn rewritten(
        &self,
        me: Option<Player>,
        keeps_hand: impl Fn(Player) -> bool,
        rewrite: impl Fn(&Entry) -> Option<Entry>,
    ) -> Self {
        let mut hands = ByHolder::default();
        for player in self.players().filter(|&player| keeps_hand(player)) {
            hands[player.into()] = self.hand(player);
        }
        let recorded = self.entries().filter_map(|(id, entry)| Some(Recorded::new(id, rewrite(entry)?)));
        Self { seating: self.seating.clone(), me, hands, recorded: recorded.collect(), next_id: self.next_id }
    }
}

/// The record.
impl Game {
    /// The events, in the order played.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (EventId, &Event)> + ExactSizeIterator {
        self.recorded.iter().map(|recorded| (recorded.id, recorded.event()))
    }

    /// The event with this identity, unless it was taken back.
    pub fn event(&self, id: EventId) -> Option<&Event> {
        Some(self.recorded[self.index_of(id)?].event())
    }

    /// Adds an event at the end. It has to make sense, but need not be true.
    ///
    /// # Errors
    /// If the event makes no sense in this game.
    pub fn push(&mut self, event: Event) -> Result<EventId, EventError> {
        self.enter(event.into_entry())
    }

    /// Takes back the last event.
    pub fn pop(&mut self) -> Option<Event> {
        Some(self.recorded.pop()?.entry.to_event())
    }

    /// Takes back any event.
    pub fn remove(&mut self, id: EventId) -> Option<Event> {
        let index = self.index_of(id)?;
        Some(self.recorded.remove(index).entry.to_event())
    }

    /// Puts another event in the place of one, and returns the old one.
    ///
    /// # Errors
    /// If the new event makes no sense in this game, or there is no event `id`.
    pub fn replace(&mut self, id: EventId, event: Event) -> Result<Event, EventError> {
        let entry = event.into_entry();
        self.check(&entry)?;
        let index = self.index_of(id).ok_or(EventError::Foreign)?;
        let old = std::mem::replace(&mut self.recorded[index], Recorded::new(id, entry));
        Ok(old.entry.to_event())
    }

    /// A copy of the game in which `event` has happened too.
    ///
    /// # Errors
    /// If the event makes no sense in this game.
    pub fn what_if(&self, event: Event) -> Result<Self, EventError> {
        let mut game = self.clone();
        game.push(event)?;
        Ok(game)
    }

    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = (EventId, &Entry)> + ExactSizeIterator {
        self.recorded.iter().map(|recorded| (recorded.id, &recorded.entry))
    }

    pub(crate) fn entry(&self, id: EventId) -> Option<&Entry> {
        Some(&self.recorded[self.index_of(id)?].entry)
    }

    /// Adds an entry at the end, if it makes sense.
    pub(crate) fn enter(&mut self, entry: Entry) -> Result<EventId, EventError> {
        self.check(&entry)?;
        let id = EventId(self.next_id);
        self.next_id += 1;
        self.recorded.push(Recorded::new(id, entry));
        Ok(id)
    }

    fn index_of(&self, id: EventId) -> Option<usize> {
        self.recorded.binary_search_by_key(&id, |recorded| recorded.id).ok()
    }
}

/// Games are equal when their tables, hands and events are, whatever the events' identities.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let ours = self.entries().map(|(_, entry)| entry);
        let theirs = other.entries().map(|(_, entry)| entry);
        self.seating == other.seating && self.me == other.me && self.hands == other.hands && ours.eq(theirs)
    }
}

impl Eq for Game {}

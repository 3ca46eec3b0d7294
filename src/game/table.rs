//! A game: its table, and the hands that are known.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::record::Recorded;
use super::{Deck, Entry, EventId, Hidden, Rules, Seating, SetupError};
use crate::holder::ByHolder;
use crate::{CardSet, Deal, Holder, Player};

/// A table and what has happened at it. See the [crate's examples](crate).
#[derive(Clone, Debug)]
pub struct Game {
    seating: Arc<Seating>,
    me: Option<Player>,
    hands: ByHolder<Option<CardSet>>,
    /// In the order played, which is also the order of their identities.
    pub(super) recorded: Vec<Recorded>,
    /// The entry at which each player who has left first did.
    pub(super) departures: Vec<(EventId, Player)>,
    pub(super) next_id: usize,
}

impl Game {
    pub(super) fn new(seating: Seating) -> Self {
        Self {
            seating: Arc::new(seating),
            me: None,
            hands: ByHolder::default(),
            recorded: Vec::new(),
            departures: Vec::new(),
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

    /// How many cards a holder has; where nobody noted that, the most that it can be.
    pub fn size(&self, holder: impl Into<Holder>) -> u32 {
        self.seating.sizes[holder.into()]
    }

    /// The fewest and the most cards that a holder can have been dealt. They differ, by one, only where nobody
    /// noted who got the odd cards.
    pub fn size_range(&self, holder: impl Into<Holder>) -> RangeInclusive<u32> {
        self.seating.size_range(holder.into())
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
        let sizes = self.sizes_left_for(player);
        if !sizes.contains(&cards.len()) {
            return Err(SetupError::hand_size(self.name(player), sizes, cards.len()));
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

    /// The sizes that the other given hands leave possible for `player`'s.
    pub(crate) fn sizes_left_for(&self, player: Player) -> RangeInclusive<u32> {
        let (mut fewest_of_others, mut most_of_others) = (0, 0);
        for other in self.after(player) {
            let given = self.hand(other).map(CardSet::len);
            fewest_of_others += given.unwrap_or(*self.size_range(other).start());
            most_of_others += given.unwrap_or(self.size(other));
        }
        let dealt = self.seating.dealt();
        let (fewest, most) = self.size_range(player).into_inner();
        fewest.max(dealt.saturating_sub(most_of_others))..=most.min(dealt.saturating_sub(fewest_of_others))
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

    /// The same game, where the sizes of the hands are no guess.
    pub(crate) fn with_sizes_given(&self) -> Self {
        self.with_seating(Arc::new(Seating { sizes_assumed: false, ..Seating::clone(&self.seating) }))
    }

    /// The same players under `rules`, with `face_up` turned up from the pile and with `pawns` in seat order.
    pub(crate) fn laid_with(&self, rules: &Rules, face_up: CardSet, pawns: CardSet) -> Self {
        if rules.odd_cards == self.rules().odd_cards && face_up.is_empty() && pawns.is_empty() {
            return self.clone();
        }
        let mut seating = Seating::clone(&self.seating);
        seating.rules = rules.clone();
        seating.face_up = face_up;
        seating.sizes[Holder::Table] = face_up.len();
        seating.sizes[Holder::Pile] -= face_up.len();
        seating.pawns = pawns.iter().collect();
        self.with_seating(Arc::new(seating))
    }

    /// The same table before any event, with the hands of `deal`, which has to fit it.
    pub(crate) fn dealt_anew(&self, deal: &Deal) -> Self {
        let mut hands = ByHolder::default();
        for player in self.players() {
            hands[player.into()] = Some(deal.hand(player));
        }
        let seating = self.seating.clone();
        Self { seating, me: self.me, hands, recorded: Vec::new(), departures: Vec::new(), next_id: 0 }
    }

    /// The same game with no pawns.
    pub(crate) fn without_board(&self) -> Self {
        self.with_seating(Arc::new(Seating { pawns: Vec::new(), ..Seating::clone(&self.seating) }))
    }

    /// The same players answering in another order or holding other numbers of cards, to test a doubt
    /// about the set-up. `None` if a given hand has another size.
    pub(crate) fn reseated(&self, seats: &[(Player, u32)]) -> Option<Self> {
        let mut seating = Seating::clone(&self.seating);
        for (place, &(player, size)) in seats.iter().enumerate() {
            seating.order[place] = player;
            seating.sizes[player.into()] = size;
            if self.hand(player).is_some_and(|hand| !seating.size_range(player.into()).contains(&hand.len()))
            {
                return None;
            }
        }
        Some(self.with_seating(Arc::new(seating)))
    }

    /// The game as it stood just before `event`.
    pub(crate) fn before(&self, event: EventId) -> Self {
        let mut game = self.clone();
        game.recorded.truncate(self.entries().take_while(|&(id, _)| id != event).count());
        game.find_departures();
        game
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
        let seating = self.seating.clone();
        let departures = Vec::new();
        let mut game =
            Self { seating, me, hands, recorded: recorded.collect(), departures, next_id: self.next_id };
        game.find_departures();
        game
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

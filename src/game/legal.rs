//! Whether an entry can be said at all in a game. Whether it can be true is the engine's question, and
//! whether it came in turn is never asked, since people skip turns.

use super::{Asking, Count, Entry, EventError, Game, Hidden, Offer, PlayerSet, Reply};
use crate::board::Spot;
use crate::words::KindCount;
use crate::{Card, CardSet, Holder, Player};

impl Game {
    pub(crate) fn check(&self, entry: &Entry) -> Result<(), EventError> {
        if let Some(cards) = entry.cards() {
            self.check_cards(cards)?;
        }
        if let Some(actor) = entry.actor() {
            self.check_holder(actor.into())?;
        }
        match *entry {
            Entry::Suggests { asker, cards, unheard, ref replies } => {
                self.check_suggested(cards, unheard)?;
                let showable = self.rules().showable(cards, unheard);
                for reply in 0..replies.len() {
                    self.check_reply(asker, showable, replies, reply)?;
                }
                Ok(())
            }
            Entry::Accuses { naming, .. } => match naming.cards() {
                Some(cards) => self.check_envelope(cards),
                None => Ok(()),
            },
            Entry::Asks { asked, cards, count, .. } => self.check_count(asked.into(), cards, count),
            Entry::Polls { asker, cards, ref answers } => self.check_poll(asker, cards, answers),
            Entry::Looks { asker, asked, cards, shown } => {
                self.check_cards(shown)?;
                match (shown - cards).first() {
                    Some(card) => Err(EventError::NotAskedAbout { card: self.deck().name(card).into() }),
                    None => self.check_glimpse(asked.into(), asker),
                }
            }
            Entry::Has { holder, cards, count } => self.check_count(holder, cards, count),
            Entry::NobodyHas { .. } => Ok(()),
            Entry::Shows { holder, viewer, .. } => self.check_glimpse(holder, viewer),
            Entry::ShowsUnseen { count: 0, .. } => Err(EventError::NoCards),
            Entry::ShowsUnseen { holder, viewer, count } => {
                self.check_glimpse(holder, viewer)?;
                let most = self.size(holder);
                if count > most { Err(EventError::CountTooHigh { most }) } else { Ok(()) }
            }
            Entry::Draws { ref offers, .. } if offers.is_empty() => Err(EventError::NoCards),
            Entry::Draws { taker, ref offers } => {
                self.check_taker(taker)?;
                for &offer in offers {
                    self.check_offer(offer)?;
                }
                Ok(())
            }
            Entry::Discards { taker } => self.check_taker(taker),
            Entry::Resigns { player } | Entry::Leaves { player } => self.check_holder(player.into()),
            Entry::Walks { toward, .. } => toward.map_or(Ok(()), |spot| self.check_spot(spot)),
        }
    }

    fn check_cards(&self, cards: CardSet) -> Result<(), EventError> {
        if cards.is_empty() {
            Err(EventError::NoCards)
        } else if cards.is_subset(self.deck().cards()) {
            Ok(())
        } else {
            Err(EventError::Foreign)
        }
    }

    fn check_holder(&self, holder: Holder) -> Result<(), EventError> {
        match holder {
            Holder::Player(player) if !self.is_seated(player) => Err(EventError::Foreign),
            Holder::Table | Holder::Pile if self.size(holder) == 0 => Err(EventError::NoSuchHolder(holder)),
            _ => Ok(()),
        }
    }

    fn check_taker(&self, taker: Holder) -> Result<(), EventError> {
        match taker {
            Holder::Player(_) => self.check_holder(taker),
            Holder::Table => Ok(()),
            Holder::Pile | Holder::Envelope => Err(EventError::NotATaker),
        }
    }

    pub(crate) fn check_offer(&self, offer: Offer) -> Result<(), EventError> {
        match offer {
            Offer::FreeChoice if self.rules().turns.allows(Asking::OneGroup) => Ok(()),
            Offer::FreeChoice => Err(EventError::NoFreeChoice),
            Offer::About(cards) if self.rules().can_ask_about(cards) => Ok(()),
            Offer::About(cards) => Err(EventError::NoSuchQuestion { cards: self.deck().owned_names(cards) }),
        }
    }

    fn check_count(&self, holder: Holder, cards: CardSet, count: Count) -> Result<(), EventError> {
        if count.fits(cards) {
            self.check_holder(holder)
        } else {
            Err(EventError::CountTooHigh { most: cards.len() })
        }
    }

    fn check_poll(
        &self,
        asker: Player,
        cards: CardSet,
        answers: &[(Player, Count)],
    ) -> Result<(), EventError> {
        let mut answered = PlayerSet::default();
        for (reply, &(asked, count)) in answers.iter().enumerate() {
            self.check_count(asked.into(), cards, count)?;
            if asked == asker {
                return Err(EventError::OwnSuggestion { reply, name: self.name(asked).into() });
            }
            if answered.contains(asked) {
                return Err(EventError::AnswersTwice { reply, name: self.name(asked).into() });
            }
            answered.insert(asked);
        }
        if answered.is_empty() { Err(EventError::NoCards) } else { Ok(()) }
    }

    fn check_spot(&self, spot: Spot) -> Result<(), EventError> {
        match spot {
            Spot::Room(card) => self.check_room(card),
            Spot::Square(square) if self.rules().board().is_some_and(|board| board.is_corridor(square)) => {
                Ok(())
            }
            Spot::Square(square) => Err(EventError::NotACorridor { square: square.to_string() }),
        }
    }

    /// In a deck that has no rooms, any card may stand for one.
    fn check_room(&self, card: Card) -> Result<(), EventError> {
        self.check_cards(card.into())?;
        let rooms = self.deck().rooms();
        if rooms.is_empty() || rooms.contains(card) {
            return Ok(());
        }
        Err(EventError::NotARoom { card: self.deck().name(card).into() })
    }

    fn check_glimpse(&self, holder: Holder, viewer: Player) -> Result<(), EventError> {
        self.check_holder(holder)?;
        self.check_holder(viewer.into())?;
        if holder == viewer.into() { Err(EventError::ShowsSelf(self.name(viewer).into())) } else { Ok(()) }
    }

    /// Checks that `cards`, with so many that were not heard, can be what a suggestion names.
    pub(crate) fn check_suggested(&self, cards: CardSet, unheard: u32) -> Result<(), EventError> {
        let named = cards.len().saturating_add(unheard);
        match self.rules().turns.suggests_any {
            Some(expected) if named == expected => Ok(()),
            Some(expected) => Err(EventError::SuggestionSize { named, expected }),
            None => self.check_part_of_envelope(cards, unheard),
        }
    }

    pub(crate) fn check_envelope(&self, cards: CardSet) -> Result<(), EventError> {
        self.check_part_of_envelope(cards, 0)
    }

    fn check_part_of_envelope(&self, cards: CardSet, unheard: u32) -> Result<(), EventError> {
        let named = cards.len().saturating_add(unheard);
        let hidden = self.rules().envelope_size();
        if self.rules().hidden == Hidden::OneOfEach {
            let mut wrong = Vec::new();
            for kind in self.deck().kinds() {
                let count = (kind.cards() & cards).len();
                if count > 1 || (count == 0 && unheard == 0) {
                    wrong.push(KindCount { kind: kind.name().into(), count });
                }
            }
            if !wrong.is_empty() {
                return Err(EventError::not_one_of_each(named, hidden, wrong));
            }
        }
        if named == hidden { Ok(()) } else { Err(EventError::not_envelope_size(named, hidden)) }
    }

    /// Checks `replies[reply]` against the cards that can be shown, and the replies before it.
    pub(crate) fn check_reply(
        &self,
        asker: Player,
        cards: CardSet,
        replies: &[Reply],
        reply: usize,
    ) -> Result<(), EventError> {
        let this = replies[reply];
        let earlier = &replies[..reply];
        if let Some(player) = this.player() {
            self.check_holder(player.into())?;
        }
        let name = || this.player().map_or("nobody", |player| self.name(player)).to_owned();
        if this.player() == Some(asker) {
            return Err(EventError::OwnSuggestion { reply, name: name() });
        }
        if earlier.iter().any(|other| other.player() == this.player()) {
            return Err(EventError::AnswersTwice { reply, name: name() });
        }
        let shows_before = earlier.iter().filter(|reply| reply.is_show()).count();
        match this {
            Reply::Shows(_, Some(card)) if !cards.contains(card) => {
                Err(EventError::NotSuggested { reply, card: self.deck().name(card).into() })
            }
            Reply::Nobody if shows_before > 0 => Err(EventError::NobodyAndSomebody { reply }),
            Reply::Shows(..) if earlier.contains(&Reply::Nobody) => {
                Err(EventError::NobodyAndSomebody { reply })
            }
            Reply::Shows(..) if shows_before == self.rules().answering.most_shows() => match shows_before {
                1 => Err(EventError::SecondShow { reply }),
                _ => Err(EventError::ThirdShow { reply }),
            },
            Reply::Shows(..) | Reply::Passes(_) | Reply::Nobody | Reply::Skipped(_) => Ok(()),
        }
    }
}

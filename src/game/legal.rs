//! Whether an entry can be said at all in a game. Whether it can be true is the engine's question, and
//! whether it came in turn is never asked, since people skip turns.

use super::{Asking, Count, Entry, EventError, Game, Hidden, Offer, Reply};
use crate::words::KindCount;
use crate::{CardSet, Holder, Player};

impl Game {
    pub(crate) fn check(&self, entry: &Entry) -> Result<(), EventError> {
        if let Some(cards) = entry.cards() {
            self.check_cards(cards)?;
        }
        if let Some(actor) = entry.actor() {
            self.check_holder(actor.into())?;
        }
        match *entry {
            Entry::Suggests { asker, cards, ref replies } => {
                self.check_envelope(cards)?;
                for reply in 0..replies.len() {
                    self.check_reply(asker, cards, replies, reply)?;
                }
                Ok(())
            }
            Entry::Accuses { naming, .. } => match naming.cards() {
                Some(cards) => self.check_envelope(cards),
                None => Ok(()),
            },
            Entry::Asks { asked, cards, count, .. } => self.check_count(asked.into(), cards, count),
            Entry::Has { holder, cards, count } => self.check_count(holder, cards, count),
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
            Entry::Resigns { player } => self.check_holder(player.into()),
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
        match count {
            Count::Exactly(count) if count > cards.len() => {
                Err(EventError::CountTooHigh { most: cards.len() })
            }
            _ => self.check_holder(holder),
        }
    }

    fn check_glimpse(&self, holder: Holder, viewer: Player) -> Result<(), EventError> {
        self.check_holder(holder)?;
        self.check_holder(viewer.into())?;
        if holder == viewer.into() { Err(EventError::ShowsSelf(self.name(viewer).into())) } else { Ok(()) }
    }

    pub(crate) fn check_envelope(&self, cards: CardSet) -> Result<(), EventError> {
        match self.rules().hidden {
            Hidden::Any(size) if size == cards.len() => Ok(()),
            Hidden::Any(size) => Err(EventError::not_envelope_size(cards.len(), size)),
            Hidden::OneOfEach => self.check_one_of_each(cards),
        }
    }

    fn check_one_of_each(&self, cards: CardSet) -> Result<(), EventError> {
        let mut wrong = Vec::new();
        for kind in self.deck().kinds() {
            let count = (kind.cards() & cards).len();
            if count != 1 {
                wrong.push(KindCount { kind: kind.name().into(), count });
            }
        }
        if wrong.is_empty() {
            return Ok(());
        }
        Err(EventError::not_one_of_each(cards.len(), self.rules().envelope_size(), wrong))
    }

    /// Checks `replies[reply]` against the suggestion and the replies before it.
    fn check_reply(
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
        let shown_before = earlier.iter().any(|reply| reply.is_show());
        match this {
            Reply::Shows(_, Some(card)) if !cards.contains(card) => {
                Err(EventError::NotSuggested { reply, card: self.deck().name(card).into() })
            }
            Reply::Nobody if shown_before => Err(EventError::NobodyAndSomebody { reply }),
            Reply::Shows(..) if earlier.contains(&Reply::Nobody) => {
                Err(EventError::NobodyAndSomebody { reply })
            }
            Reply::Shows(..) if shown_before && self.seating().first_show_ends() => {
                Err(EventError::SecondShow { reply })
            }
            Reply::Shows(..) | Reply::Passes(_) | Reply::Nobody => Ok(()),
        }
    }
}

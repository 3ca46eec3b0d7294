//! How often an entry like some other is what really happened. A reading gains by making an odd entry
//! ordinary, and loses by the reverse.

use crate::course::Course;
use crate::explain::Account;
use crate::explain::tuning::share;
use crate::game::Entry;
use crate::{CardSet, EventId, Player, Reply};

/// What the record leads one to expect of one entry.
pub(super) struct Expectation<'a> {
    account: &'a Account,
    /// Just before it, if the rules limit who asks what.
    course: Option<Course>,
    /// Who put the question after it.
    next_asker: Option<Player>,
}

impl<'a> Expectation<'a> {
    pub fn of(account: &'a Account, id: EventId) -> Self {
        let game = &account.game;
        let turns = &game.rules().turns;
        let is_limited = turns.on_offer.is_some() || turns.answerer_asks_next;
        let later = game.entries().skip_while(|&(other, _)| other != id).skip(1);
        let next_turn = later.map(|(_, entry)| entry).find(|entry| entry.actor().is_some());
        Self {
            account,
            course: is_limited.then(|| Course::before(game, id)),
            next_asker: next_turn.and_then(Entry::asker),
        }
    }

    /// It is 1 for an ordinary entry.
    pub fn usualness(&self, entry: &Entry) -> f64 {
        match *entry {
            Entry::Asks { asker, asked, cards, .. } | Entry::Looks { asker, asked, cards, .. } => {
                self.of_subject(asker, cards) * self.of_roles(asker, asked)
            }
            Entry::Suggests { asker, ref replies, .. } if self.account.writer.is_some() => {
                replies.iter().map(|&reply| self.of_reply(asker, reply)).product()
            }
            _ => 1.0,
        }
    }

    fn of_subject(&self, asker: Player, cards: CardSet) -> f64 {
        let printed = &self.account.game.rules().turns.question_cards;
        let is_listed = printed.is_empty() || printed.iter().any(|question| question.cards() == cards);
        let is_off_offer = self.course.as_ref().is_some_and(|course| {
            course.missing_offers(asker) == Some(0) && !course.is_on_offer(asker, cards)
        });
        unless(is_listed, share::UNLISTED_QUESTION) * unless(!is_off_offer, share::NOT_ON_OFFER)
    }

    /// Where whoever answers asks next, the turns on either side name both players.
    fn of_roles(&self, asker: Player, asked: Player) -> f64 {
        let Some(course) =
            self.course.as_ref().filter(|_| self.account.game.rules().turns.answerer_asks_next)
        else {
            return 1.0;
        };
        let was_due = course.turns() == 0 || course.next_player() == Some(asker);
        let asks_next = !course.takes_turns(asked) || self.next_asker.is_none_or(|next| next == asked);
        unless(was_due, share::OUT_OF_TURN) * unless(asks_next, share::OUT_OF_TURN)
    }

    /// A writer notes the cards that they saw, and can hardly note any others.
    fn of_reply(&self, asker: Player, reply: Reply) -> f64 {
        let Reply::Shows(shower, card) = reply else { return 1.0 };
        let is_seen = self.account.writer.is_some_and(|writer| writer == asker || writer == shower);
        match (is_seen, card) {
            (true, None) => share::SEEN_AND_UNNAMED,
            (false, Some(_)) => share::NAMED_AND_UNSEEN,
            _ => 1.0,
        }
    }
}

fn unless(is_ordinary: bool, rarity: f64) -> f64 {
    if is_ordinary { 1.0 } else { rarity }
}

//! How each entry moves play on.

use super::offers::Offers;
use super::pawns::Pawns;
use super::value::{Asked, Course};
use crate::game::{Accusing, Entry, Offer, PlayerSet, Replies, TurnCounter};
use crate::{CardSet, Count, EventId, Game, Holder, Player};

impl Course {
    /// The course of a game up to its last event.
    pub fn of(game: &Game) -> Self {
        Self::after(game, game.entries().map(|(_, entry)| entry))
    }

    /// The same up to just before `event`.
    pub(crate) fn before(game: &Game, event: EventId) -> Self {
        Self::after(game, game.entries().take_while(|&(id, _)| id != event).map(|(_, entry)| entry))
    }

    /// The same before the first event.
    pub(crate) fn at_the_start(game: &Game) -> Self {
        Self::after(game, std::iter::empty())
    }

    fn after<'a>(game: &Game, entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut course = Self {
            seating: game.seating().clone(),
            counter: TurnCounter::default(),
            due: Player::at(0),
            asked: None,
            accused: PlayerSet::default(),
            resigned: PlayerSet::default(),
            absent: PlayerSet::default(),
            winner: None,
            offers: Offers::default(),
            pawns: Pawns::at_the_start(game.seating()),
            walker: None,
        };
        for entry in entries {
            course.follow(entry);
        }
        course
    }

    /// Moves on by one entry, which has to make sense in the game.
    pub(crate) fn follow(&mut self, entry: &Entry) {
        let turns_before = self.turns();
        self.counter.count(&self.seating.rules, entry);
        let opens_turn = self.turns() > turns_before;
        if opens_turn {
            self.walker = None;
        }
        if let Some(asked) = &mut self.asked {
            // Whatever happens next, the time to answer has passed.
            asked.yet_to_answer = PlayerSet::default();
        }
        match *entry {
            Entry::Suggests { asker, cards, ref replies, .. } => {
                let replies =
                    Replies { seating: &self.seating, asker, absent: self.absent, written: replies };
                let yet_to_answer = replies.yet_to_answer();
                self.pass_over_until(asker, turns_before);
                self.pawns.hear_suggestion(&self.seating, asker, cards);
                self.hear_question(asker, cards, yet_to_answer);
            }
            Entry::Asks { asker, asked, cards, count } => {
                if opens_turn {
                    self.hear_question(asker, cards, PlayerSet::default());
                }
                self.hear_count(asked, cards, count);
            }
            Entry::Polls { asker, cards, ref answers } => {
                self.hear_question(asker, cards, PlayerSet::default());
                for &(asked, count) in answers {
                    self.hear_count(asked, cards, count);
                }
            }
            Entry::Looks { asker, asked, cards, shown } => {
                self.hear_question(asker, cards, PlayerSet::default());
                self.hear_count(asked, cards, self.seating.rules.count_of_look(shown));
            }
            Entry::Accuses { accuser, right, .. } => self.hear_accusation(accuser, right),
            Entry::Draws { taker, ref offers } => self.draw(taker, offers),
            Entry::Discards { taker } => {
                self.offers.discard(taker);
                if let Holder::Player(player) = taker {
                    self.end_turn_unasked(player);
                }
            }
            Entry::Resigns { player } => self.resigned.insert(player),
            Entry::Leaves { player } => {
                self.resigned.insert(player);
                self.absent.insert(player);
            }
            Entry::Walks { player, steps, toward } => {
                self.pass_over_until(player, turns_before);
                self.pawns.hear_walk(&self.seating, player, steps, toward);
                self.end_turn_unasked(player);
                self.walker = Some(player);
            }
            Entry::Has { .. } | Entry::NobodyHas { .. } | Entry::Shows { .. } | Entry::ShowsUnseen { .. } => {
            }
        }
    }

    /// Moves on to the turn of `player`, as if those before them had only walked.
    pub(crate) fn skip_to(&mut self, player: Player) {
        // Anyone may have begun.
        if self.turns() == 0 || !self.takes_turns(player) {
            return;
        }
        while let Some(next) = self.next_player().filter(|&next| next != player) {
            self.follow(&Entry::Walks { player: next, steps: None, toward: None });
        }
    }

    /// Marks the pawns of those whose turns before `mover`'s are not in the record.
    fn pass_over_until(&mut self, mover: Player, turns_before: usize) {
        // Anyone may have begun.
        if turns_before == 0 {
            return;
        }
        for player in self.seating.starting_at(self.due).take_while(|&player| player != mover) {
            self.pawns.hear_nothing_of(player);
        }
    }

    fn hear_question(&mut self, asker: Player, cards: CardSet, yet_to_answer: PlayerSet) {
        let offer = self.offer_for(asker, cards);
        // Only a full offer shows that the question was not in it.
        let was_last_question =
            offer.is_none() && self.missing_offers(asker) == Some(0) && self.may_ask_last_question(asker);
        if let Some(offer) = offer {
            self.offers.use_up(asker, offer);
        }
        self.asked = Some(Asked { asker, cards, yet_to_answer, was_last_question });
        self.pass_turn_from(asker);
    }

    fn hear_count(&mut self, asked: Player, cards: CardSet, count: Count) {
        if self.rules().chips.is_some() {
            self.offers.pay(asked, cards, count);
        }
        if self.rules().answerer_asks_next {
            self.due = asked;
        }
    }

    fn end_turn_unasked(&mut self, player: Player) {
        self.asked = None;
        self.pass_turn_from(player);
    }

    fn hear_accusation(&mut self, accuser: Player, right: bool) {
        let is_any_time = self.rules().accusing() == Accusing::AnyTime;
        // Whoever put a last question still has to accuse after a rival has cut in.
        self.asked =
            self.asked.filter(|asked| is_any_time && asked.was_last_question && asked.asker != accuser);
        if right {
            self.winner = self.winner.or(Some(accuser));
        } else {
            self.accused.insert(accuser);
        }
        // One that can be made at any time leaves the order as it was.
        if !is_any_time {
            self.pass_turn_from(accuser);
        }
    }

    fn draw(&mut self, taker: Holder, offers: &[Offer]) {
        if let Some(asked) = &mut self.asked
            && asked.was_last_question
            && taker == asked.asker.into()
        {
            // They replace a card, so the question came from one after all. Only a free choice can be that.
            asked.was_last_question = false;
            self.offers.use_up(asked.asker, Offer::FreeChoice);
        }
        self.offers.draw(taker, offers);
    }

    fn pass_turn_from(&mut self, player: Player) {
        self.due = self.seating.after(player).next().unwrap_or(player);
    }
}

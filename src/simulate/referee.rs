//! Runs one game: holds the deal, and tells each seat only what it would see.

use super::offers::Offers;
use super::{Forfeit, Played, Strategy};
use crate::random::Random;
use crate::{Card, CardSet, Deal, Event, Game, Holder, Player, Question, Viewpoint};

/// A game that nobody can finish ends here.
const MOST_TURNS: u32 = 500;

struct Seat {
    strategy: Box<dyn Strategy>,
    seen: Game,
    questions: Vec<Question>,
    /// Whether they still take turns. Everyone goes on answering.
    playing: bool,
}

pub(super) struct Referee {
    played: Played,
    seats: Vec<Seat>,
    offers: Offers,
    peeks: Random,
}

impl Referee {
    pub fn new(
        record: Game,
        deal: Deal,
        strategies: Vec<Box<dyn Strategy>>,
        offers: Offers,
        peeks: Random,
    ) -> Self {
        let seat = |(player, strategy)| Seat {
            strategy,
            seen: record.seen_by(player),
            questions: record.questions(player),
            playing: true,
        };
        let turns_of = vec![0; strategies.len()];
        let seats = record.players().zip(strategies).map(seat).collect();
        Self {
            played: Played { record, deal, winner: None, turns: 0, turns_of, forfeits: Vec::new() },
            seats,
            offers,
            peeks,
        }
    }

    pub fn play(mut self) -> Played {
        let (mut next, answerer_next) = (Player::at(0), self.played.record.rules().turns.answerer_asks_next);
        while let Some(&asker) = self.still_playing(next).first().filter(|_| self.played.winner.is_none()) {
            let questions = self.offers.choose(&self.seats[asker.index()].questions);
            if questions.is_empty() || self.played.turns == MOST_TURNS {
                self.still_playing(asker).into_iter().for_each(|player| self.hear_accusation(player, true));
                break;
            }
            let asked = self.hear_question(asker, &questions).and_then(|question| question.asked());
            // Where a turn comes only by being asked, nobody has to wait for one to accuse.
            let accusers =
                self.still_playing(asker).into_iter().filter(|&player| answerer_next || player == asker);
            accusers.for_each(|player| self.hear_accusation(player, false));
            next =
                asked.filter(|_| answerer_next).or(self.played.record.after(asker).next()).unwrap_or(asker);
        }
        self.played
    }

    fn still_playing(&self, first: Player) -> Vec<Player> {
        [first]
            .into_iter()
            .chain(self.played.record.after(first))
            .filter(|player| self.seats[player.index()].playing)
            .collect()
    }

    fn hear_question(&mut self, asker: Player, questions: &[Question]) -> Option<Question> {
        let seat = &mut self.seats[asker.index()];
        let choice = seat.strategy.ask(&seat.seen, questions);
        let question = self.allow(
            asker,
            choice,
            |question| questions.contains(question),
            "it asked a question that was not on offer",
        )?;
        let (table, deal) = (self.played.record.clone(), self.played.deal.clone());
        let pending = Event::Suggests { asker, cards: question.cards, replies: Vec::new() };
        for event in table.answer(&deal, asker, question, |shower, cards| {
            self.hear_card(shower, cards, &pending).or(cards.first())
        }) {
            self.announce(event);
        }
        // No question tells the pile from the envelope, so each turn brings a look at one of its cards.
        if let Some(card) = self.peeks.card(deal.hand(Holder::Pile)) {
            self.announce(Event::Shows { holder: Holder::Pile, viewer: asker, cards: card.into() });
        }
        self.played.turns += 1;
        self.played.turns_of[asker.index()] += 1;
        Some(question)
    }

    fn hear_card(&mut self, shower: Player, cards: CardSet, suggestion: &Event) -> Option<Card> {
        if cards.len() == 1 || self.played.forfeits.iter().any(|forfeit| forfeit.0 == shower) {
            return None;
        }
        let seat = &mut self.seats[shower.index()];
        let choice = seat.strategy.show(&seat.seen.what_if(suggestion.clone()).ok()?, cards);
        self.allow(shower, choice, |&card| cards.contains(card), "it showed a card that it could not show")
    }

    fn hear_accusation(&mut self, accuser: Player, last_chance: bool) {
        if self.played.winner.is_some() {
            return;
        }
        let seat = &mut self.seats[accuser.index()];
        let choice = seat.strategy.accuse(&seat.seen, last_chance);
        let accusation = |cards| Event::Accuses {
            accuser,
            cards,
            right: cards == self.played.deal.hand(Holder::Envelope),
        };
        let choice = choice.map(|cards| {
            cards.map(accusation).map(|event| (self.played.record.check(&event).is_ok(), event))
        });
        let is_legal = |choice: &Option<(bool, Event)>| choice.as_ref().is_none_or(|choice| choice.0);
        if let Some(Some((_, event))) =
            self.allow(accuser, choice, is_legal, "it accused cards that no envelope holds")
        {
            self.seats[accuser.index()].playing = false;
            self.played.winner = matches!(event, Event::Accuses { right: true, .. }).then_some(accuser);
            self.announce(event);
        }
    }

    /// The choice, or `None` after putting its maker out of the game.
    fn allow<T>(
        &mut self,
        player: Player,
        choice: Result<T, Forfeit>,
        is_legal: impl Fn(&T) -> bool,
        foul: &str,
    ) -> Option<T> {
        let choice =
            choice.and_then(|choice| if is_legal(&choice) { Ok(choice) } else { Err(Forfeit::new(foul)) });
        let forfeit = |forfeit| {
            self.seats[player.index()].playing = false;
            self.played.forfeits.push((player, forfeit));
        };
        choice.map_err(forfeit).ok()
    }

    fn announce(&mut self, event: Event) {
        const LEGAL: &str = "the referee announces only legal events";
        for (player, seat) in self.played.record.players().zip(&mut self.seats) {
            seat.seen.push(event.seen_from(Viewpoint::Player(player))).expect(LEGAL);
        }
        self.offers.note(&event);
        self.played.record.push(event).expect(LEGAL);
    }
}

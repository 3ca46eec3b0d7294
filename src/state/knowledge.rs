//! All that one seat knows, even while a suggestion is going round.
//!
//! The record has a suggestion only once it is answered. Before that, everyone can see who has passed and who is
//! picking a card.

use super::stage::Stage;
use super::{Actor, State};
use crate::engine::Position;
use crate::game::{Entry, Form, PlayerSet, Responders, Response};
use crate::{Answering, Budget, Game, Player, Question, Reply, View, Viewpoint};

impl State {
    /// As [`seen_by`](Self::seen_by), with the replies so far to the suggestion that is being answered.
    pub fn known_to(&self, seat: Player) -> Game {
        let mut known = self.record.seen_by(seat);
        if let Some(entry) = self.suggestion_so_far(seat) {
            known.enter(entry).expect("true replies make sense");
        }
        known
    }

    /// The facts of [`known_to`](Self::known_to), with no copy of the record.
    pub(crate) fn position_of(&self, seat: Player) -> Position {
        let viewpoint = Viewpoint::Player(seat);
        let mut position = View { game: &self.record, viewpoint, budget: Budget::default() }.position();
        if let Some(entry) = self.suggestion_so_far(seat) {
            for fact in self.record.facts_of_next(&entry, viewpoint) {
                position.add(fact);
            }
        }
        position
    }

    /// The suggestion that is being answered, as `seat` has seen it go round.
    pub(crate) fn suggestion_so_far(&self, seat: Player) -> Option<Entry> {
        let Stage::Showing(suggestion) = &self.stage else { return None };
        let asker = suggestion.asker;
        let question = Question { form: Form::Suggestion, cards: suggestion.cards };
        let responders = Responders::new(self.record.seating(), asker, self.course.absent());
        let mut replies = Vec::new();
        for (player, response) in responders.responses(question, &self.deal) {
            let shown = suggestion.replies.iter().find(|reply| reply.player() == Some(player));
            replies.push(match shown {
                _ if response == Response::Pass => Reply::Passes(player),
                Some(&shown) if seat == asker || seat == player => shown,
                _ => Reply::Shows(player, None),
            });
            if self.actor() == Actor::Seat(player) {
                break;
            }
        }
        let has_pass = replies.iter().any(|reply| reply.is_pass());
        if self.actor() == Actor::Seat(seat) && (has_pass || replies.len() == 1) {
            // Their own reply is still to come, which is how a log asks for advice on it.
            replies.pop();
        } else if !has_pass && self.record.rules().answering != Answering::First {
            // Shows alone would imply that the others passed.
            let heard: PlayerSet = replies.iter().filter_map(|reply| reply.player()).collect();
            replies.extend(
                self.record.after(asker).filter(|&player| !heard.contains(player)).map(Reply::Skipped),
            );
        }
        Some(Entry::suggests(asker, suggestion.cards, replies))
    }
}

//! Questions to everyone, gathered from the entries of their answers.

use super::{Asking, Count, Entry, EventId, Game, Timeline};
use crate::{CardSet, Player};

/// A turn of yes-or-no answers, in a game that has a question to everyone.
#[derive(Debug)]
pub(crate) struct Poll {
    pub turn: usize,
    pub asker: Player,
    pub cards: CardSet,
    /// At least one.
    pub answers: Vec<EventId>,
    pub unanswered: Vec<Player>,
    /// False for a lone `none`, which may as well be one player's count.
    pub is_certain: bool,
}

impl Game {
    /// In the order of play.
    pub(crate) fn polls(&self) -> Vec<Poll> {
        if !self.rules().turns.allows(Asking::EveryoneAboutGroup) {
            return Vec::new();
        }
        let timeline = Timeline::of(self);
        let mut polls: Vec<Poll> = Vec::new();
        for (id, entry) in self.entries() {
            let Entry::Asks { asker, asked, cards, count } = *entry else { continue };
            if !count.is_yes_or_no() {
                continue;
            }
            let turn = timeline.when(id).turn();
            match polls.last_mut() {
                Some(poll) if poll.turn == turn => {
                    poll.answers.push(id);
                    poll.unanswered.retain(|&player| player != asked);
                    poll.is_certain = true;
                }
                _ => polls.push(Poll {
                    turn,
                    asker,
                    cards,
                    answers: vec![id],
                    unanswered: self.after(asker).filter(|&player| player != asked).collect(),
                    is_certain: count == Count::Some,
                }),
            }
        }
        polls
    }
}

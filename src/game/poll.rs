//! Questions to everyone, gathered from the entries of their answers.

use super::{Asking, Count, Entry, EventId, Game, PlayerSet, Timeline};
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
            let (asker, cards, answered, is_certain): (_, _, PlayerSet, _) = match *entry {
                Entry::Asks { asker, asked, cards, count } if count.is_yes_or_no() => {
                    (asker, cards, [asked].into_iter().collect(), count == Count::Some)
                }
                Entry::Polls { asker, cards, ref answers } => {
                    (asker, cards, answers.iter().map(|&(asked, _)| asked).collect(), true)
                }
                _ => continue,
            };
            let absent = self.absent_at(id);
            let is_awaited = |&player: &Player| !answered.contains(player) && !absent.contains(player);
            let turn = timeline.when(id).turn();
            match polls.last_mut() {
                Some(poll) if poll.turn == turn => {
                    poll.answers.push(id);
                    poll.unanswered.retain(is_awaited);
                    poll.is_certain = true;
                }
                _ => {
                    let unanswered = self.after(asker).filter(is_awaited).collect();
                    polls.push(Poll { turn, asker, cards, answers: vec![id], unanswered, is_certain });
                }
            }
        }
        polls
    }
}

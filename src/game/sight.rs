//! Who saw what: a game as one player could have written it down.

use super::{Event, Game, Reply, Viewpoint};
use crate::holder::ByHolder;
use crate::{Holder, Player};

impl Event {
    /// The event without the cards that `player` did not see.
    pub(crate) fn seen_by(&self, player: Player) -> Self {
        let sees = |viewer: Player, holder: Holder| Viewpoint::Player(player).sees(viewer, holder);
        match *self {
            Self::Suggests { asker, cards, ref replies } => {
                let seen = |&reply: &Reply| match reply {
                    Reply::Shows(shower, _) if !sees(asker, shower.into()) => Reply::Shows(shower, None),
                    reply => reply,
                };
                Self::Suggests { asker, cards, replies: replies.iter().map(seen).collect() }
            }
            Self::Shows { holder, viewer, cards } if !sees(viewer, holder) => {
                Self::ShowsUnseen { holder, viewer, count: cards.len() }
            }
            _ => self.clone(),
        }
    }
}

impl Game {
    /// The game as `player`'s own notepad: no other hand, and no card that they did not see.
    pub fn seen_by(&self, player: Player) -> Self {
        let mut hands = ByHolder::default();
        hands[player.into()] = self.hand(player);
        let events = self.events().map(|(id, event)| (id, event.seen_by(player))).collect();
        Self {
            seating: self.seating.clone(),
            me: self.players().find(|&seated| seated == player),
            hands,
            events,
            next_id: self.next_id,
        }
    }
}

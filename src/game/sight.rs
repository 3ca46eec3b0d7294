//! Who saw what: a game as one player could have written it down.

use super::{Asking, Count, Event, EventId, Game, Reply, Viewpoint};
use crate::holder::ByHolder;
use crate::{CardSet, Holder, Player};

/// Cards that one player saw, and that the record does not name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glimpse {
    pub event: EventId,
    pub viewer: Player,
    pub holder: Holder,
    /// The viewer saw `count` of the holder's cards among these.
    pub among: CardSet,
    pub count: u32,
}

impl Event {
    /// The event without the cards that `viewpoint` did not see.
    pub(crate) fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        let sees = |viewer: Player, holder: Holder| viewpoint.sees(viewer, holder);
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
    /// Cards shown in answer to a question may follow on a line of their own. That is one glimpse, not two.
    pub(crate) fn unrecorded_glimpses(&self) -> Vec<Glimpse> {
        let rules = self.rules();
        let looks = if rules.turns.asking.contains(&Asking::TwoGroups) {
            rules.subjects(Asking::TwoGroups)
        } else {
            Vec::new()
        };
        let (mut glimpses, mut this_turn) = (Vec::new(), Vec::<Glimpse>::new());
        for (id, event) in self.events() {
            if event.actor().is_some() {
                glimpses.append(&mut this_turn);
            }
            let glimpse = |viewer, holder, among, count| Glimpse { event: id, viewer, holder, among, count };
            let answered = |viewer, holder| {
                this_turn.iter().position(|pending| (pending.viewer, pending.holder) == (viewer, holder))
            };
            match *event {
                Event::Suggests { asker, cards, ref replies } => {
                    let unnamed = replies
                        .iter()
                        .filter(|reply| matches!(reply, Reply::Shows(_, None)))
                        .filter_map(|reply| reply.player());
                    this_turn.extend(unnamed.map(|shower| glimpse(asker, shower.into(), cards, 1)));
                }
                Event::Asks { asker, asked, cards, count: Count::Exactly(count @ 1..) }
                    if asker != asked && looks.contains(&cards) =>
                {
                    this_turn.push(glimpse(asker, asked.into(), cards, count));
                }
                Event::Shows { holder, viewer, cards } => {
                    if let Some(index) =
                        answered(viewer, holder).filter(|&index| cards.is_subset(this_turn[index].among))
                    {
                        this_turn.remove(index);
                    }
                }
                Event::ShowsUnseen { holder, viewer, count }
                    if answered(viewer, holder).is_none_or(|index| this_turn[index].count != count) =>
                {
                    glimpses.push(glimpse(viewer, holder, self.deck().cards(), count));
                }
                _ => {}
            }
        }
        glimpses.append(&mut this_turn);
        glimpses
    }

    /// The game as `player`'s own notepad: no other hand, and no card that they did not see.
    pub fn seen_by(&self, player: Player) -> Self {
        self.seen_from(Viewpoint::Player(player))
    }

    pub(crate) fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        let mut hands = ByHolder::default();
        let own = self.players().filter(|&player| viewpoint.sees(player, player.into()));
        own.for_each(|player| hands[player.into()] = self.hand(player));
        let events = self.events().map(|(id, event)| (id, event.seen_from(viewpoint))).collect();
        let me = self.players().find(|&player| viewpoint == Viewpoint::Player(player));
        Self { seating: self.seating.clone(), me, hands, events, next_id: self.next_id }
    }
}

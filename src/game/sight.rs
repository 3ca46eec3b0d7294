//! Who saw what: a game as one player could have written it down.

use super::{Asking, Count, Entry, EventId, Game, Naming, Reply, Rules, TurnCounter, Viewpoint};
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

impl Naming {
    pub(super) fn heard_by(self, viewpoint: Viewpoint, accuser: Player) -> Self {
        match self {
            Self::Silently(_) if !viewpoint.is_privy_to(accuser) => Self::Unheard,
            Self::Aloud(_) | Self::Silently(_) | Self::Unheard => self,
        }
    }
}

impl Entry {
    /// The entry without the cards that `viewpoint` did not see.
    fn seen_from(&self, viewpoint: Viewpoint, rules: &Rules) -> Self {
        match *self {
            Self::Suggests { asker, cards, unheard, ref replies } => {
                let seen = |&reply: &Reply| match reply {
                    Reply::Shows(shower, _) if !viewpoint.sees(asker, shower.into()) => {
                        Reply::Shows(shower, None)
                    }
                    reply => reply,
                };
                Self::Suggests { asker, cards, unheard, replies: replies.iter().map(seen).collect() }
            }
            Self::Looks { asker, asked, cards, shown } if !viewpoint.sees(asker, asked.into()) => {
                Self::Asks { asker, asked, cards, count: rules.count_of_look(shown) }
            }
            Self::Shows { holder, viewer, cards } if !viewpoint.sees(viewer, holder) => {
                Self::ShowsUnseen { holder, viewer, count: cards.len() }
            }
            Self::Accuses { accuser, naming, right } => {
                Self::Accuses { accuser, naming: naming.heard_by(viewpoint, accuser), right }
            }
            Self::Asks { .. }
            | Self::Polls { .. }
            | Self::Looks { .. }
            | Self::Has { .. }
            | Self::NobodyHas { .. }
            | Self::Shows { .. }
            | Self::ShowsUnseen { .. }
            | Self::Draws { .. }
            | Self::Discards { .. }
            | Self::Resigns { .. }
            | Self::Leaves { .. }
            | Self::Walks { .. } => self.clone(),
        }
    }
}

impl Game {
    /// The game as `player`'s own notepad: no other hand, and no card that they did not see.
    pub fn seen_by(&self, player: Player) -> Self {
        self.seen_from(Viewpoint::Player(player))
    }

    pub(crate) fn seen_from(&self, viewpoint: Viewpoint) -> Self {
        self.struck_out(viewpoint, self.players().find(|&player| viewpoint == Viewpoint::Player(player)))
    }

    /// The same, where a notepad that was somebody else's becomes nobody's.
    pub(crate) fn narrowed_to(&self, viewpoint: Viewpoint) -> Self {
        self.struck_out(viewpoint, self.me().filter(|&me| viewpoint.is_privy_to(me)))
    }

    fn struck_out(&self, viewpoint: Viewpoint, me: Option<Player>) -> Self {
        self.rewritten(
            me,
            |player| viewpoint.is_privy_to(player),
            |entry| Some(entry.seen_from(viewpoint, self.rules())),
        )
    }

    /// Every glimpse whose cards the record lacks.
    pub(crate) fn unrecorded_glimpses(&self) -> Vec<Glimpse> {
        let rules = self.rules();
        let mut search = GlimpseSearch::default();
        if rules.turns.allows(Asking::TwoGroups) {
            search.looks = rules.subjects(Asking::TwoGroups).listing();
        }
        let mut counter = TurnCounter::default();
        for (id, entry) in self.entries() {
            let turns_before = counter.turns();
            if counter.count(rules, entry).turn() > turns_before {
                search.end_turn();
            }
            search.read(rules, id, entry);
        }
        search.end_turn();
        search.found
    }
}

/// Cards shown in answer to a question may be named on a later line, before the next turn. That is one
/// glimpse and not two, so each waits until its turn is over.
#[derive(Default)]
struct GlimpseSearch {
    /// The subjects of the questions whose asker sees the cards.
    looks: Vec<CardSet>,
    waiting: Vec<Glimpse>,
    found: Vec<Glimpse>,
}

impl GlimpseSearch {
    fn end_turn(&mut self) {
        self.found.append(&mut self.waiting);
    }

    fn waiting_for(&self, viewer: Player, holder: Holder) -> Option<usize> {
        self.waiting.iter().position(|glimpse| glimpse.viewer == viewer && glimpse.holder == holder)
    }

    fn read(&mut self, rules: &Rules, event: EventId, entry: &Entry) {
        match *entry {
            Entry::Suggests { asker: viewer, cards, unheard, ref replies } => {
                let among = rules.showable(cards, unheard);
                for &reply in replies {
                    if let Reply::Shows(shower, None) = reply {
                        self.waiting.push(Glimpse { event, viewer, holder: shower.into(), among, count: 1 });
                    }
                }
            }
            Entry::Asks { asker: viewer, asked, cards: among, count } => {
                if let Count::Exactly(count @ 1..) = count
                    && viewer != asked
                    && self.looks.contains(&among)
                {
                    self.waiting.push(Glimpse { event, viewer, holder: asked.into(), among, count });
                }
            }
            Entry::Shows { holder, viewer, cards } => {
                if let Some(index) = self.waiting_for(viewer, holder)
                    && cards.is_subset(self.waiting[index].among)
                {
                    self.waiting.remove(index);
                }
            }
            Entry::ShowsUnseen { holder, viewer, count } => {
                let waiting = self.waiting_for(viewer, holder);
                let is_the_answer = waiting.is_some_and(|index| self.waiting[index].count == count);
                if !is_the_answer {
                    self.found.push(Glimpse { event, viewer, holder, among: rules.deck().cards(), count });
                }
            }
            Entry::Polls { .. }
            | Entry::Looks { .. }
            | Entry::Accuses { .. }
            | Entry::Has { .. }
            | Entry::NobodyHas { .. }
            | Entry::Draws { .. }
            | Entry::Discards { .. }
            | Entry::Resigns { .. }
            | Entry::Leaves { .. }
            | Entry::Walks { .. } => {}
        }
    }
}

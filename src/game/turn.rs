//! Turns, as people count them: a question with all its answers, an accusation, a walk, or a swap of questions.
//!
//! Any other entry, such as a peek or a card that was dropped, stands between turns and has no number.

use serde::Serialize;

use super::{Asking, Count, Entry, EventId, Game, PlayerSet, Reply, Rules};
use crate::{CardSet, Holder, Player};

/// Where an event stands among the turns, which count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum When {
    /// It is part of this turn.
    On(usize),
    /// It is no turn, and follows this one; 0 if it comes before the first.
    After(usize),
}

impl When {
    /// The turn that it is part of, or follows.
    pub fn turn(self) -> usize {
        match self {
            Self::On(turn) | Self::After(turn) => turn,
        }
    }
}

/// Counts turns as entries come. This is the one place that knows where a turn begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnCounter {
    turns: usize,
    open: Option<OpenQuestion>,
}

/// The last turn's question, while the next entry could be more of its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
struct OpenQuestion {
    asker: Player,
    cards: CardSet,
    rest: Rest,
}

/// What may still come of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Rest {
    /// The others' answers to a question to everyone. These players have given theirs.
    Poll(PlayerSet),
    /// The card that each of these players showed for a suggestion.
    CardFrom(PlayerSet),
    /// The cards behind this player's count.
    CardsCounted(Player, u32),
}

impl TurnCounter {
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Counts the next entry.
    pub fn count(&mut self, rules: &Rules, entry: &Entry) -> When {
        if let Some(open) = &mut self.open
            && open.takes(entry)
        {
            return When::On(self.turns);
        }
        self.open = OpenQuestion::of(rules, entry);
        if turn_taker(entry).is_none() {
            return When::After(self.turns);
        }
        self.turns += 1;
        When::On(self.turns)
    }
}

/// Whose turn `entry` would open.
fn turn_taker(entry: &Entry) -> Option<Player> {
    match *entry {
        Entry::Discards { taker: Holder::Player(player) } => Some(player),
        _ => entry.actor(),
    }
}

impl OpenQuestion {
    fn of(rules: &Rules, entry: &Entry) -> Option<Self> {
        let rest = match *entry {
            Entry::Suggests { ref replies, .. } => {
                let unnamed = replies.iter().filter(|reply| matches!(reply, Reply::Shows(_, None)));
                Rest::CardFrom(unnamed.filter_map(|reply| reply.player()).collect())
            }
            Entry::Asks { asked, count, .. }
                if count.is_yes_or_no() && rules.turns.allows(Asking::EveryoneAboutGroup) =>
            {
                Rest::Poll([asked].into_iter().collect())
            }
            Entry::Polls { ref answers, .. } => Rest::Poll(answers.iter().map(|&(asked, _)| asked).collect()),
            Entry::Asks { asked, count: Count::Exactly(count), .. } => Rest::CardsCounted(asked, count),
            _ => return None,
        };
        let cards = match *entry {
            Entry::Suggests { cards, unheard, .. } => rules.showable(cards, unheard),
            _ => entry.cards()?,
        };
        Some(Self { asker: entry.actor()?, cards, rest })
    }

    /// Whether `entry` is more of this question's answer. If so, that part cannot come again.
    fn takes(&mut self, entry: &Entry) -> bool {
        match *entry {
            Entry::Asks { asker, asked, cards, count } => {
                asker == self.asker
                    && cards == self.cards
                    && count.is_yes_or_no()
                    && self.takes_poll_of(asked)
            }
            Entry::Shows { holder: Holder::Player(shower), viewer, cards } => {
                viewer == self.asker && cards.is_subset(self.cards) && self.takes_cards(shower, cards.len())
            }
            Entry::ShowsUnseen { holder: Holder::Player(shower), viewer, count } => {
                viewer == self.asker && self.takes_cards(shower, count)
            }
            _ => false,
        }
    }

    fn takes_poll_of(&mut self, asked: Player) -> bool {
        match &mut self.rest {
            Rest::Poll(answered) if !answered.contains(asked) => {
                answered.insert(asked);
                true
            }
            _ => false,
        }
    }

    fn takes_cards(&mut self, shower: Player, shown: u32) -> bool {
        match &mut self.rest {
            Rest::CardFrom(showers) if shown == 1 && showers.contains(shower) => {
                showers.remove(shower);
                true
            }
            Rest::CardsCounted(asked, unseen) if *asked == shower && shown <= *unseen => {
                *unseen -= shown;
                true
            }
            _ => false,
        }
    }
}

/// A turn with all its entries, or one entry that stands between turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Happening {
    pub when: When,
    /// At least one.
    pub events: Vec<EventId>,
}

/// Where each event of a game stands.
#[derive(Clone, Debug)]
pub(crate) struct Timeline(Vec<(EventId, When)>);

impl Timeline {
    pub fn of(game: &Game) -> Self {
        let mut counter = TurnCounter::default();
        let mut places = Vec::with_capacity(game.entries().len());
        for (id, entry) in game.entries() {
            places.push((id, counter.count(game.rules(), entry)));
        }
        Self(places)
    }

    /// An event of another game stands before the first turn.
    pub fn when(&self, event: EventId) -> When {
        let index = self.0.binary_search_by_key(&event, |&(id, _)| id);
        index.map_or(When::After(0), |index| self.0[index].1)
    }

    /// The turns, and what stands between them, in order.
    pub fn happenings(&self) -> Vec<Happening> {
        let mut happenings: Vec<Happening> = Vec::new();
        for &(id, when) in &self.0 {
            match happenings.last_mut() {
                Some(last) if last.when == when && matches!(when, When::On(_)) => last.events.push(id),
                _ => happenings.push(Happening { when, events: vec![id] }),
            }
        }
        happenings
    }
}

//! The entries of one happening, as data.

use super::{HappeningData, OfferData, PollAnswer, ReplyData};
use crate::game::{Entry, Naming, Offer};
use crate::{CardSet, Count, Game, Holder, Player, Reply};

impl HappeningData {
    /// `entries` are those of one happening, so any after the first are more of its answer.
    pub fn of(game: &Game, entries: &[&Entry]) -> Option<Self> {
        let name = |holder: Holder| game.name(holder).to_owned();
        let names = |cards| game.deck().owned_names(cards);
        let (&first, rest) = entries.split_first()?;
        Some(match *first {
            Entry::Suggests { asker, cards, ref replies } => Self::Suggestion {
                player: name(asker.into()),
                cards: names(cards),
                replies: replies.iter().map(|&reply| ReplyData::of(game, reply, rest)).collect(),
            },
            Entry::Asks { asker, cards, count, .. } if is_poll(count, rest) => Self::Poll {
                player: name(asker.into()),
                cards: names(cards),
                answers: entries.iter().filter_map(|entry| PollAnswer::of(game, entry)).collect(),
            },
            Entry::Asks { asker, asked, cards, count } => Self::Question {
                player: name(asker.into()),
                asked: name(asked.into()),
                cards: names(cards),
                count: count.into(),
                shown: names(shown_by(asked, rest)),
            },
            Entry::Accuses { accuser, naming, right } => Self::Accusation {
                player: name(accuser.into()),
                cards: naming.cards().map(names),
                right,
                silent: matches!(naming, Naming::Silently(_)),
            },
            Entry::Has { holder, cards, count } => {
                Self::Holding { holder: name(holder), cards: names(cards), count: count.into() }
            }
            Entry::Shows { holder, viewer, cards } => Self::Glimpse {
                holder: name(holder),
                viewer: name(viewer.into()),
                cards: Some(names(cards)),
                count: None,
            },
            Entry::ShowsUnseen { holder, viewer, count } => Self::Glimpse {
                holder: name(holder),
                viewer: name(viewer.into()),
                cards: None,
                count: Some(count),
            },
            Entry::Draws { taker, ref offers } => {
                let questions = offers.iter().map(|&offer| OfferData::of(game, offer)).collect();
                Self::Draw { holder: name(taker), questions }
            }
            Entry::Discards { taker } => Self::Discard { holder: name(taker) },
            Entry::Resigns { player } => Self::Resignation { player: name(player.into()) },
        })
    }
}

pub(super) fn is_poll(first_count: Count, rest: &[&Entry]) -> bool {
    first_count.is_yes_or_no() && rest.iter().any(|entry| entry.is_question())
}

/// The cards that `entries` name `shower` as showing.
pub(super) fn shown_by(shower: Player, entries: &[&Entry]) -> CardSet {
    let shown = entries.iter().filter_map(|entry| match **entry {
        Entry::Shows { holder, cards, .. } if holder == shower.into() => Some(cards),
        _ => None,
    });
    shown.collect()
}

impl ReplyData {
    /// The card may be named on a later line, among `rest`.
    fn of(game: &Game, reply: Reply, rest: &[&Entry]) -> Self {
        match reply {
            Reply::Shows(shower, card) => {
                let card = card.or(shown_by(shower, rest).first());
                Self::Shows {
                    player: game.name(shower).into(),
                    card: card.map(|card| game.deck().name(card).into()),
                }
            }
            Reply::Passes(player) => Self::Passes { player: game.name(player).into() },
            Reply::Nobody => Self::Nobody {},
        }
    }
}

impl PollAnswer {
    fn of(game: &Game, entry: &Entry) -> Option<Self> {
        let Entry::Asks { asked, count, .. } = *entry else { return None };
        Some(Self { player: game.name(asked).into(), has_any: count == Count::Some })
    }
}

impl OfferData {
    fn of(game: &Game, offer: Offer) -> Self {
        match offer {
            Offer::About(cards) => Self::Cards(game.deck().owned_names(cards)),
            Offer::FreeChoice => Self::Name(Offer::FREE_CHOICE.into()),
        }
    }
}

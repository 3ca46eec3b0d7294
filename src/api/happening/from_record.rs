//! The entries of one happening, as data.

use super::{HappeningData, OfferData, PollAnswer, ReplyData};
use crate::game::{Entry, Naming, Offer};
use crate::{CardSet, Count, Game, Holder, Player, Reply};

impl HappeningData {
    /// `entries` are those of one happening, so any after the first are more of its answer.
    pub fn of(game: &Game, entries: &[&Entry]) -> Option<Self> {
        let name = |holder: Holder| game.name(holder).to_owned();
        let names = |cards| game.deck().owned_names(cards);
        let poll = |asker: Player, cards| Self::Poll {
            player: name(asker.into()),
            cards: names(cards),
            answers: poll_answers(entries).into_iter().map(|answer| PollAnswer::of(game, answer)).collect(),
        };
        let (&first, rest) = entries.split_first()?;
        Some(match *first {
            Entry::Suggests { asker, cards, unheard, ref replies } => Self::Suggestion {
                player: name(asker.into()),
                cards: names(cards),
                unheard,
                replies: replies.iter().map(|&reply| ReplyData::of(game, reply, rest)).collect(),
            },
            Entry::Asks { asker, cards, count, .. } if is_poll(count, rest) => poll(asker, cards),
            Entry::Polls { asker, cards, .. } => poll(asker, cards),
            Entry::Looks { asker, asked, cards, shown } => Self::Question {
                player: name(asker.into()),
                asked: name(asked.into()),
                cards: names(cards),
                count: game.rules().count_of_look(shown).into(),
                shown: names(shown),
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
            Entry::Leaves { player } => Self::Departure { player: name(player.into()) },
            Entry::Walks { player, steps, toward } => Self::Walk {
                player: name(player.into()),
                steps,
                toward: toward.map(|spot| spot.name(game.deck())),
            },
            Entry::NobodyHas { cards } => Self::Unheld { cards: names(cards) },
        })
    }
}

pub(super) fn is_poll(first_count: Count, rest: &[&Entry]) -> bool {
    first_count.is_yes_or_no() && rest.iter().any(|entry| entry.is_question())
}

/// What each player said to a question to everyone, on one line or on several.
pub(super) fn poll_answers(entries: &[&Entry]) -> Vec<(Player, Count)> {
    let mut all = Vec::new();
    for entry in entries {
        match **entry {
            Entry::Asks { asked, count, .. } => all.push((asked, count)),
            Entry::Polls { ref answers, .. } => all.extend(answers),
            _ => {}
        }
    }
    all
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
            Reply::Skipped(player) => Self::Skipped { player: game.name(player).into() },
            Reply::Nobody => Self::Nobody {},
        }
    }
}

impl PollAnswer {
    fn of(game: &Game, (asked, count): (Player, Count)) -> Self {
        Self {
            player: game.name(asked).into(),
            has_any: count.fewest() > 0,
            count: (!count.is_yes_or_no()).then(|| count.into()),
        }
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

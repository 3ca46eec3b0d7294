//! What an event may really have been, if it holds one slip.
//!
//! The four kinds of slip are taken to be equally common, and each kind's chance is split over the ways in
//! which it can be made.

use crate::{Answering, Card, CardSet, Count, Event, Game, Holder, Player, Reply};

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Someone passed who could have shown a card.
    FalsePass,
    /// A count, or the outcome of an accusation, is wrong.
    WrongCount,
    /// The wrong player is named.
    WrongPlayer,
    /// A wrong card is named.
    WrongCard,
    /// A hand size is wrong.
    HandSizes,
    /// Two players are listed in each other's seats.
    SeatOrder,
    /// No one slip accounts for the line.
    Other,
}

pub(super) struct Variant {
    pub event: Event,
    pub slip: Slip,
    /// The chance of writing the recorded event if this one happened.
    pub chance: f64,
}

/// How much rarer a question is that the rules do not list.
const UNLISTED_QUESTION: f64 = 0.01;

pub(super) fn variants(game: &Game, recorded: &Event) -> Vec<Variant> {
    let mut variants = Vec::new();
    let mut add = |slip: Slip, share: f64, events: Vec<Event>| {
        let events: Vec<Event> =
            events.into_iter().filter(|event| event != recorded && game.check(event).is_ok()).collect();
        let chance = if slip == Slip::FalsePass { share } else { share / events.len() as f64 };
        variants.extend(events.into_iter().map(|event| Variant { event, slip, chance }));
    };
    let players = || game.players();
    let holders = || game.holders().into_iter();
    match *recorded {
        Event::Suggests { asker, cards, ref replies } => {
            let with = |replies: Vec<Reply>| Event::Suggests { asker, cards, replies };
            add(Slip::FalsePass, 1.0, false_passes(game, asker, replies).into_iter().map(with).collect());
            let changed = |change: &dyn Fn(Player, Option<Card>) -> Vec<Reply>| -> Vec<Event> {
                let at = |(index, reply): (usize, &Reply)| {
                    let others = if let Reply::Shows(player, card) = *reply {
                        change(player, card)
                    } else {
                        Vec::new()
                    };
                    others
                        .into_iter()
                        .map(move |other| with([&replies[..index], &[other], &replies[index + 1..]].concat()))
                };
                replies.iter().enumerate().flat_map(at).collect()
            };
            add(
                Slip::WrongPlayer,
                0.75,
                changed(&|_, card| players().map(|other| Reply::Shows(other, card)).collect()),
            );
            add(Slip::WrongPlayer, 0.05, changed(&|player, _| vec![Reply::Passes(player), Reply::Nobody]));
            add(
                Slip::WrongPlayer,
                0.2,
                players().map(|asker| Event::Suggests { asker, cards, replies: replies.clone() }).collect(),
            );
            add(
                Slip::WrongCard,
                0.25,
                changed(&|player, card| {
                    card.map_or(Vec::new(), |_| {
                        cards.iter().map(|other| Reply::Shows(player, Some(other))).collect()
                    })
                }),
            );
            let swapped = swaps(game, cards).map(|(old, new)| {
                let renamed = |&reply: &Reply| match reply {
                    Reply::Shows(player, card) if card == Some(old) => Reply::Shows(player, Some(new)),
                    reply => reply,
                };
                Event::Suggests {
                    asker,
                    cards: (cards - old) | new,
                    replies: replies.iter().map(renamed).collect(),
                }
            });
            add(Slip::WrongCard, 0.75, swapped.collect());
        }
        Event::Asks { asker, asked, cards, count } => {
            let asks = |asked, cards, count| Event::Asks { asker, asked, cards, count };
            for (share, counts) in other_counts(count, cards) {
                add(
                    Slip::WrongCount,
                    share,
                    counts.into_iter().map(|count| asks(asked, cards, count)).collect(),
                );
            }
            add(Slip::WrongPlayer, 0.9, game.after(asker).map(|asked| asks(asked, cards, count)).collect());
            add(Slip::WrongPlayer, 0.1, vec![Event::Asks { asker: asked, asked: asker, cards, count }]);
            add(
                Slip::WrongCard,
                1.0,
                other_sets(game, cards).into_iter().map(|cards| asks(asked, cards, count)).collect(),
            );
        }
        Event::Has { holder, cards, count } => {
            for (share, counts) in other_counts(count, cards) {
                add(
                    Slip::WrongCount,
                    share,
                    counts.into_iter().map(|count| Event::Has { holder, cards, count }).collect(),
                );
            }
            add(
                Slip::WrongPlayer,
                1.0,
                holders().map(|holder: Holder| Event::Has { holder, cards, count }).collect(),
            );
            add(
                Slip::WrongCard,
                1.0,
                other_sets(game, cards)
                    .into_iter()
                    .map(|cards| Event::Has { holder, cards, count })
                    .collect(),
            );
        }
        Event::Shows { holder, viewer, cards } => {
            add(
                Slip::WrongPlayer,
                1.0,
                holders().map(|holder| Event::Shows { holder, viewer, cards }).collect(),
            );
            add(
                Slip::WrongCard,
                1.0,
                swaps(game, cards)
                    .map(|(old, new)| Event::Shows { holder, viewer, cards: (cards - old) | new })
                    .collect(),
            );
        }
        Event::Accuses { accuser, cards, right } => {
            add(Slip::WrongCount, 0.2, vec![Event::Accuses { accuser, cards, right: !right }]);
            add(
                Slip::WrongCard,
                1.0,
                swaps(game, cards)
                    .map(|(old, new)| Event::Accuses { accuser, cards: (cards - old) | new, right })
                    .collect(),
            );
        }
        Event::ShowsUnseen { .. } => {}
    }
    let listed = &game.rules().turns.question_cards;
    let oddness = |event: &Event| {
        if matches!(event, Event::Asks { cards, .. } if !listed.is_empty() && !listed.contains(cards)) {
            UNLISTED_QUESTION
        } else {
            1.0
        }
    };
    variants.iter_mut().for_each(|variant| variant.chance *= oddness(&variant.event) / oddness(recorded));
    variants
}

/// The replies if one of those who passed had shown a card.
fn false_passes(game: &Game, asker: Player, replies: &[Reply]) -> Vec<Vec<Reply>> {
    let all: Vec<Reply> = game.spelt_out(asker, replies).collect();
    let everyone = game.rules().answering == Answering::Everyone;
    let written_out = replies.iter().any(|reply| matches!(reply, Reply::Passes(_)));
    let showing = |(index, reply): (usize, &Reply)| {
        let Reply::Passes(player) = *reply else { return None };
        let mut replies =
            [&all[..index], &[Reply::Shows(player, None)], if everyone { &all[index + 1..] } else { &[] }]
                .concat();
        replies.retain(|reply| written_out || reply.is_show());
        Some(replies)
    };
    all.iter().enumerate().filter_map(showing).collect()
}

/// Counts that are off by one, and those that are further off, each with its share.
fn other_counts(count: Count, cards: CardSet) -> [(f64, Vec<Count>); 2] {
    let Count::Exactly(count) = count else { return [(1.0, vec![Count::Exactly(0)]), (0.0, Vec::new())] };
    let (near, far): (Vec<u32>, Vec<u32>) = (0..=cards.len()).partition(|other| other.abs_diff(count) == 1);
    [(0.9, near), (0.1, far)].map(|(share, counts)| (share, counts.into_iter().map(Count::Exactly).collect()))
}

/// Each card, with each card that could be named in its place.
pub(super) fn swaps(game: &Game, cards: CardSet) -> impl Iterator<Item = (Card, Card)> + use<> {
    let others = game.deck().cards() - cards;
    cards.iter().flat_map(move |old| others.iter().map(move |new| (old, new)))
}

/// For a group, or two side by side, the others like it. For a list, those with one other card.
fn other_sets(game: &Game, cards: CardSet) -> Vec<CardSet> {
    let named = [crate::game::Asking::OneGroup, crate::game::Asking::TwoGroups]
        .map(|asking| game.rules().subjects(asking));
    let alike = named.into_iter().find(|sets| sets.contains(&cards));
    alike.unwrap_or_else(|| swaps(game, cards).map(|(old, new)| (cards - old) | new).collect())
}

//! Plants slips in a truthful game.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};
use whodunit::simulate::Played;
use whodunit::{Count, Event, Game, Log, Player, Reply};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    FalsePass,
    WrongCount,
    WrongPlayer,
    WrongCard,
    HandCard,
    SeatOrder,
    HandSizes,
}

/// What is written when the slip of this kind is made. `roll` picks among the ways to make it.
pub fn slipped(game: &Game, played: &Played, truth: &Event, kind: Kind, roll: usize) -> Option<Event> {
    let me = game.me()?;
    let other_player = game.players().cycle().nth(roll)?;
    let other_cards = |cards: whodunit::CardSet| {
        let old = cards.iter().nth(roll % 3)?;
        let others = game.deck().kinds().iter().find(|kind| kind.cards().contains(old))?.cards() - cards;
        Some((old, others.iter().cycle().nth(roll / 3)?))
    };
    match (truth.clone(), kind) {
        (Event::Suggests { asker, cards, replies }, _) => {
            let (shower, card) =
                if let Reply::Shows(shower, card) = replies[0] { (Some(shower), card) } else { (None, None) };
            let (cards, reply) = match kind {
                Kind::FalsePass => {
                    let later = game
                        .players()
                        .cycle()
                        .skip(shower?.index() + 1)
                        .take_while(|&player| player != asker);
                    let mut able = later
                        .filter_map(|player| Some((player, (played.deal.hand(player) & cards).first()?)));
                    (
                        cards,
                        able.next().map_or(Reply::Nobody, |(player, card)| {
                            Reply::Shows(player, [asker, player].contains(&me).then_some(card))
                        }),
                    )
                }
                Kind::WrongPlayer => (cards, Reply::Shows(shower.map(|_| other_player)?, card)),
                _ => {
                    let (old, new) = other_cards(cards)?;
                    (
                        (cards - old) | new,
                        shower.map_or(Reply::Nobody, |shower| {
                            Reply::Shows(shower, card.map(|card| if card == old { new } else { card }))
                        }),
                    )
                }
            };
            Some(Event::Suggests { asker, cards, replies: vec![reply] })
        }
        (Event::Asks { asker, asked, cards, count: Count::Exactly(count) }, Kind::WrongCount) => {
            Some(Event::Asks {
                asker,
                asked,
                cards,
                count: Count::Exactly((count + 2 * (roll as u32 % 2)).checked_sub(1)?),
            })
        }
        (Event::Asks { asker, cards, count, .. }, Kind::WrongPlayer) => {
            (other_player != asker).then_some(Event::Asks { asker, asked: other_player, cards, count })
        }
        (Event::Asks { asker, asked, cards, count }, Kind::WrongCard) => other_cards(cards)
            .map(|(old, new)| Event::Asks { asker, asked, cards: (cards - old) | new, count }),
        _ => None,
    }
}

/// The game with a slip of this kind in its header, if that can be read.
pub fn with_header_slip(game: &Game, kind: Kind, random: &mut impl Rng) -> Option<Game> {
    let hand = game.hand(game.me()?)?;
    let mut seats: Vec<(Player, u32)> = game.players().map(|player| (player, game.size(player))).collect();
    let [one, other] = [(); 2].map(|()| random.random_range(0..seats.len()));
    let mut cards = hand;
    match (kind, random.random_range(0..4)) {
        (Kind::HandCard, _) => {
            cards =
                (hand - hand.iter().choose(random)?) | (game.deck().cards() - hand).iter().choose(random)?;
        }
        (Kind::HandSizes, _) => (seats[one].1, seats[other].1) = (seats[other].1, seats[one].1),
        (_, 0) => seats[1..].reverse(),
        (_, 1) => seats[1..].shuffle(random),
        _ => seats.swap(one, other),
    }
    let seats: Vec<String> =
        seats.iter().map(|&(player, size)| format!("{} ({size})", game.name(player))).collect();
    let rewritten = |line: &str| match line.split_once(':') {
        Some(("players", _)) => format!("players: {}\n", seats.join(", ")),
        Some(("hand", _)) => format!("hand: {}\n", game.deck().names(cards).join(", ")),
        _ => format!("{line}\n"),
    };
    let log = Log::parse(&game.to_string().lines().map(rewritten).collect::<String>()).ok()?;
    (log.game() != game).then(|| log.game().clone())
}

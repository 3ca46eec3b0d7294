//! Data about a happening, as entries.

use super::{HappeningData, OfferData, PollAnswer, ReplyData};
use crate::api::setup::{card_named, cards_named};
use crate::board::Spot;
use crate::game::{Asking, Entry, Naming, Offer, PlayerSet};
use crate::rejection::Rejection;
use crate::words::Failure;
use crate::{CardSet, Count, Game, Player, Reply};

impl HappeningData {
    /// Whether they make sense is checked when they are written.
    pub fn entries(&self, game: &Game) -> Result<Vec<Entry>, Rejection> {
        let player_named = |name: &str| game.parse_player(name);
        let holder_named = |name: &str| game.parse_holder(name);
        let cards_of = |names: &[String]| cards_named(game.deck(), names);
        let entry = match self {
            Self::Suggestion { player, cards, unheard, replies } => Entry::Suggests {
                asker: player_named(player)?,
                cards: cards_of(cards)?,
                unheard: *unheard,
                replies: replies.iter().map(|reply| reply.reply(game)).collect::<Result<_, _>>()?,
            },
            Self::Question { player, asked, cards, count, shown } => {
                let players = [player_named(player)?, player_named(asked)?];
                return question(game, players, cards_of(cards)?, (*count).into(), cards_of(shown)?);
            }
            Self::Poll { player, cards, answers } => {
                return poll(game, player_named(player)?, cards_of(cards)?, answers);
            }
            Self::Accusation { player, cards, right, silent } => {
                let naming = match cards {
                    Some(cards) if *silent => Naming::Silently(cards_of(cards)?),
                    Some(cards) => Naming::Aloud(cards_of(cards)?),
                    None => Naming::Unheard,
                };
                Entry::Accuses { accuser: player_named(player)?, naming, right: *right }
            }
            Self::Draw { holder, questions } => Entry::Draws {
                taker: holder_named(holder)?,
                offers: questions.iter().map(|question| question.offer(game)).collect::<Result<_, _>>()?,
            },
            Self::Discard { holder } => Entry::Discards { taker: holder_named(holder)? },
            Self::Holding { holder, cards, count } => {
                Entry::Has { holder: holder_named(holder)?, cards: cards_of(cards)?, count: (*count).into() }
            }
            Self::Glimpse { holder, viewer, cards, count } => {
                let holder = holder_named(holder)?;
                let viewer = player_named(viewer)?;
                match (cards, *count) {
                    (Some(cards), None) => Entry::Shows { holder, viewer, cards: cards_of(cards)? },
                    (None, Some(count)) => Entry::ShowsUnseen { holder, viewer, count },
                    _ => return Err(Failure::BadGlimpse.into()),
                }
            }
            Self::Resignation { player } => Entry::Resigns { player: player_named(player)? },
            Self::Departure { player } => Entry::Leaves { player: player_named(player)? },
            Self::Walk { player, steps, toward } => Entry::Walks {
                player: player_named(player)?,
                steps: *steps,
                toward: toward
                    .as_ref()
                    .map(|name| Spot::room_or_square(card_named(game.deck(), name), name))
                    .transpose()?,
            },
            Self::Unheld { cards } => Entry::NobodyHas { cards: cards_of(cards)? },
        };
        Ok(vec![entry])
    }
}

fn question(
    game: &Game,
    [asker, asked]: [Player; 2],
    cards: CardSet,
    count: Count,
    shown: CardSet,
) -> Result<Vec<Entry>, Rejection> {
    let mut entries = vec![Entry::Asks { asker, asked, cards, count }];
    if !shown.is_empty() {
        if !matches!(count, Count::Exactly(_)) && count == game.rules().count_of_look(shown) {
            return Ok(vec![Entry::Looks { asker, asked, cards, shown }]);
        }
        let is_within_count = matches!(count, Count::Exactly(count) if shown.len() <= count);
        if !is_within_count || !shown.is_subset(cards) {
            return Err(Failure::ShownOffQuestion.into());
        }
        entries.push(Entry::Shows { holder: asked.into(), viewer: asker, cards: shown });
    }
    Ok(entries)
}

fn poll(game: &Game, asker: Player, cards: CardSet, answers: &[PollAnswer]) -> Result<Vec<Entry>, Rejection> {
    let mut counts = Vec::new();
    for answer in answers {
        let yes_or_no = if answer.has_any { Count::Some } else { Count::Exactly(0) };
        counts.push((game.parse_player(&answer.player)?, answer.count.map_or(yes_or_no, Count::from)));
    }
    let answered: PlayerSet = counts.iter().map(|&(asked, _)| asked).collect();
    if answered.is_empty() || answered.len() < answers.len() {
        return Err(Failure::BadPoll.into());
    }
    // With an entry for each answer, a mistake is traced to the player who made it.
    let join_up = game.rules().turns.allows(Asking::EveryoneAboutGroup)
        && counts.iter().all(|(_, count)| count.is_yes_or_no());
    if join_up {
        return Ok(counts
            .into_iter()
            .map(|(asked, count)| Entry::Asks { asker, asked, cards, count })
            .collect());
    }
    Ok(vec![Entry::Polls { asker, cards, answers: counts }])
}

impl ReplyData {
    fn reply(&self, game: &Game) -> Result<Reply, Rejection> {
        Ok(match self {
            Self::Shows { player, card } => {
                let card = card.as_ref().map(|name| card_named(game.deck(), name));
                Reply::Shows(game.parse_player(player)?, card.transpose()?)
            }
            Self::Passes { player } => Reply::Passes(game.parse_player(player)?),
            Self::Skipped { player } => Reply::Skipped(game.parse_player(player)?),
            Self::Nobody {} => Reply::Nobody,
        })
    }
}

impl OfferData {
    fn offer(&self, game: &Game) -> Result<Offer, Rejection> {
        Ok(match self {
            Self::Name(name) if name.trim().eq_ignore_ascii_case(Offer::FREE_CHOICE) => Offer::FreeChoice,
            Self::Name(name) => Offer::About(game.deck().parse_cards(name)?),
            Self::Cards(names) => Offer::About(cards_named(game.deck(), names)?),
        })
    }
}

//! Data about a happening, as entries.

use super::{HappeningData, OfferData, PollAnswer, ReplyData};
use crate::api::setup::cards_named;
use crate::game::{Entry, Naming, Offer, PlayerSet};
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
            Self::Suggestion { player, cards, replies } => Entry::Suggests {
                asker: player_named(player)?,
                cards: cards_of(cards)?,
                replies: replies.iter().map(|reply| reply.reply(game)).collect::<Result<_, _>>()?,
            },
            Self::Question { player, asked, cards, count, shown } => {
                let players = [player_named(player)?, player_named(asked)?];
                return question(players, cards_of(cards)?, (*count).into(), cards_of(shown)?);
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
        };
        Ok(vec![entry])
    }
}

fn question(
    [asker, asked]: [Player; 2],
    cards: CardSet,
    count: Count,
    shown: CardSet,
) -> Result<Vec<Entry>, Rejection> {
    let mut entries = vec![Entry::Asks { asker, asked, cards, count }];
    if !shown.is_empty() {
        let is_within_count = matches!(count, Count::Exactly(count) if shown.len() <= count);
        if !is_within_count || !shown.is_subset(cards) {
            return Err(Failure::ShownOffQuestion.into());
        }
        entries.push(Entry::Shows { holder: asked.into(), viewer: asker, cards: shown });
    }
    Ok(entries)
}

fn poll(game: &Game, asker: Player, cards: CardSet, answers: &[PollAnswer]) -> Result<Vec<Entry>, Rejection> {
    let mut answered = PlayerSet::default();
    let mut entries = Vec::new();
    for answer in answers {
        let asked = game.parse_player(&answer.player)?;
        answered.insert(asked);
        let count = if answer.has_any { Count::Some } else { Count::Exactly(0) };
        entries.push(Entry::Asks { asker, asked, cards, count });
    }
    if answered.is_empty() || answered.len() < answers.len() {
        return Err(Failure::BadPoll.into());
    }
    Ok(entries)
}

impl ReplyData {
    fn reply(&self, game: &Game) -> Result<Reply, Rejection> {
        Ok(match self {
            Self::Shows { player, card } => {
                let card = card
                    .as_ref()
                    .map(|name| game.deck().card(name).map_or_else(|| game.deck().parse_card(name), Ok));
                Reply::Shows(game.parse_player(player)?, card.transpose()?)
            }
            Self::Passes { player } => Reply::Passes(game.parse_player(player)?),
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

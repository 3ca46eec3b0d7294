//! Which card to show.

use std::cmp::Reverse;

use super::Adviser;
use crate::game::Entry;
use crate::{Card, CardSet, Game, Holder, Player, Reply, Viewpoint};

impl Adviser {
    /// The card to show, if the game ends on a rival's suggestion that this player has yet to answer.
    pub fn card_to_show(&self) -> Option<Card> {
        let (_, suggested) = self.course.awaits_answer_of(self.me)?;
        least_telling(&self.game, suggested & self.game.hand(self.me)?)
    }
}

/// Of `cards`, the one that tells the last suggestion's asker least: one that they have seen, else one that
/// all have ruled out, else one from the kind with most left to rule out, and shown to others if possible.
pub(crate) fn least_telling(game: &Game, cards: CardSet) -> Option<Card> {
    let me = game.me()?;
    let (_, suggestion) = game.entries().next_back()?;
    let seen = shown_to(game, me, suggestion.actor()?);
    let seen_by_any: CardSet = game.players().map(|viewer| shown_to(game, me, viewer)).collect();
    let public = game.view(Viewpoint::Public).ok()?.quick_notepad();
    let suspected = public.map_or(game.deck().cards(), |notepad| notepad.may_have(Holder::Envelope)) - seen;
    let left_in_kind = |card: Card| {
        let kind = game.deck().kinds().iter().find(|kind| kind.cards().contains(card));
        kind.map(|kind| (kind.cards() & suspected).len())
    };
    cards.iter().min_by_key(|&card| {
        let is_news = !seen.contains(card);
        let is_secret = !seen_by_any.contains(card);
        (is_news, suspected.contains(card), Reverse(left_in_kind(card)), is_secret)
    })
}

/// The cards that `me` is recorded as showing to `viewer`.
pub(super) fn shown_to(game: &Game, me: Player, viewer: Player) -> CardSet {
    let hand = game.hand(me).unwrap_or_default();
    let mut shown = CardSet::EMPTY;
    for (_, entry) in game.entries() {
        match *entry {
            Entry::Suggests { asker, cards, ref replies } if asker == viewer => {
                shown |= shown_in_reply(me, cards & hand, replies);
            }
            Entry::Shows { holder, viewer: to, cards } if to == viewer && holder == me.into() => {
                shown |= cards
            }
            _ => {}
        }
    }
    shown
}

/// The card that `me` showed out of `choices`, if the replies name it or there was only one.
fn shown_in_reply(me: Player, choices: CardSet, replies: &[Reply]) -> CardSet {
    match replies.iter().find(|reply| reply.player() == Some(me)) {
        Some(&Reply::Shows(_, Some(card))) => card.into(),
        Some(Reply::Shows(_, None)) if !choices.has_several() => choices,
        _ => CardSet::EMPTY,
    }
}

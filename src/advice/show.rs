//! Which card to show.

use std::cmp::Reverse;

use super::rivals::shown_to;
use crate::{Card, CardSet, Game, Holder, Viewpoint};

/// Of `cards`, the one that tells the last suggestion's asker least: one that they have seen, else one that
/// all have ruled out, else one from the kind with most left to rule out, and shown to others if possible.
pub(crate) fn least_telling(game: &Game, cards: CardSet) -> Option<Card> {
    let (me, asker) = (game.me()?, game.events().next_back()?.1.actor()?);
    let public = game.view(Viewpoint::Public).ok()?.quick_notepad();
    let seen = shown_to(game, me, asker);
    let suspected = public.map_or(game.deck().cards(), |notepad| notepad.may_have(Holder::Envelope)) - seen;
    let seen_by_any: CardSet = game.players().map(|viewer| shown_to(game, me, viewer)).collect();
    let left_in_kind = |card: Card| {
        game.deck()
            .kinds()
            .iter()
            .find(|kind| kind.cards().contains(card))
            .map(|kind| (kind.cards() & suspected).len())
    };
    cards.iter().min_by_key(|&card| {
        (
            !seen.contains(card),
            suspected.contains(card),
            Reverse(left_in_kind(card)),
            !seen_by_any.contains(card),
        )
    })
}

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

/// Of `cards`, the one that tells the last suggestion's asker least.
pub(crate) fn least_telling(game: &Game, cards: CardSet) -> Option<Card> {
    let (_, suggestion) = game.entries().next_back()?;
    Secrets::of(game)?.least_telling_first(suggestion.actor()?, cards).first().copied()
}

/// What the others may know of the hand of the notepad's owner.
pub(crate) struct Secrets<'a> {
    game: &'a Game,
    me: Player,
    seen_by_any: CardSet,
    /// The cards that public knowledge has not ruled out.
    suspected: CardSet,
}

impl<'a> Secrets<'a> {
    /// `None` for a spectator's notepad.
    pub fn of(game: &'a Game) -> Option<Self> {
        let me = game.me()?;
        let public = game.view(Viewpoint::Public).ok()?.quick_notepad();
        Some(Self {
            game,
            me,
            seen_by_any: game.players().map(|viewer| shown_to(game, me, viewer)).collect(),
            suspected: public.map_or(game.deck().cards(), |notepad| notepad.may_have(Holder::Envelope)),
        })
    }

    /// `cards` in the order in which to show them to `asker`: one that they have seen, else one that all have
    /// ruled out, else one from the kind with most left to rule out, and shown to others if possible.
    pub fn least_telling_first(&self, asker: Player, cards: CardSet) -> Vec<Card> {
        let seen = shown_to(self.game, self.me, asker);
        let suspected = self.suspected - seen;
        let left_in_kind = |card: Card| {
            let kind = self.game.deck().kinds().iter().find(|kind| kind.cards().contains(card));
            kind.map(|kind| (kind.cards() & suspected).len())
        };
        let mut order: Vec<Card> = cards.iter().collect();
        tiny_sort::stable::sort_by_key(&mut order, |&card| {
            let is_news = !seen.contains(card);
            let is_secret = !self.seen_by_any.contains(card);
            (is_news, suspected.contains(card), Reverse(left_in_kind(card)), is_secret)
        });
        order
    }
}

/// The cards that `me` is recorded as showing to `viewer`.
pub(super) fn shown_to(game: &Game, me: Player, viewer: Player) -> CardSet {
    let hand = game.hand(me).unwrap_or_default();
    let mut shown = CardSet::EMPTY;
    for (_, entry) in game.entries() {
        match *entry {
            Entry::Suggests { asker, cards, unheard, ref replies } if asker == viewer => {
                shown |= shown_in_reply(me, game.rules().showable(cards, unheard) & hand, replies);
            }
            Entry::Looks { asker, asked, shown: cards, .. } if asker == viewer && asked == me => {
                shown |= cards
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
